//! Renaming a term in a project's text.

mod leftovers;
mod obstacle;
mod units;
mod usage;
mod uses;
mod wording;

use rayon::prelude::*;

pub use obstacle::Obstacle;
pub use units::{long_form, plain_text};
pub use wording::{Renaming, is_headword_of};

use super::headings::{self, Edited, File, Role};
use crate::base::{Result, Span};

/// What is asked for one file.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// The old name is to go from it. In other pages only links change.
    pub is_wanted: bool,
    /// The glossaries' other terms that have the old name inside.
    pub longer_terms: &'a [String],
}

/// What becomes of one file.
pub struct Outcome {
    pub edited: Edited,
    /// Where the old name still stands afterwards, and why.
    pub leftovers: Vec<(Span, Obstacle)>,
    /// It is not to be renamed, and has the old name in its prose.
    pub is_pending: bool,
}

/// One outcome for each of the `files`, which are in order of path and have a task each.
pub fn plan(renaming: &Renaming, files: &[File], tasks: &[Task]) -> Result<Vec<Outcome>> {
    let units = |(file, task): (&File, &Task)| match file.reading.filter(|_| task.is_wanted && file.role == Role::Page)
    {
        Some(reading) => file.guard(|| units::find(renaming, reading, task.longer_terms, &file.text)),
        None => Ok(Vec::new()),
    };
    let units = files.par_iter().zip(tasks).map(units).collect::<Result<Vec<_>>>()?;
    let outcome = |((file, task), edited): ((&File, &Task), Edited)| {
        let left = file.guard(|| leftovers::find(renaming, file, task.longer_terms, &edited))?;
        let is_pending = !task.is_wanted && left.iter().any(|(_, obstacle)| *obstacle == Obstacle::Markup);
        Ok(Outcome { edited, is_pending, leftovers: if task.is_wanted { left } else { Vec::new() } })
    };
    files.par_iter().zip(tasks).zip(headings::edit(files, &units)?).map(outcome).collect()
}
