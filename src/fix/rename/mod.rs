//! Renaming a term in a project's text. The pages are reworded first, and then the links follow their headings. Where
//! a link cannot, its heading is kept and its page is done again.

mod anchors;
mod file;
mod following;
mod layout;
mod leftovers;
mod links;
mod obstacle;
mod page;
mod routes;
mod uses;
mod wording;

use rayon::prelude::*;

pub use file::{File, Reading};
pub use obstacle::Obstacle;
pub use page::{long_form, plain_text};
pub use wording::{Renaming, is_headword_of};

use crate::base::{Problem, Result, Span, guarded};
use following::Following;
use page::{Draft, Kept};

/// What becomes of one file.
#[derive(Default)]
pub struct Outcome {
    /// `None` if it stays as it is.
    pub text: Option<String>,
    pub places: usize,
    /// How many headings have a new anchor.
    pub anchors: usize,
    /// How many links follow a heading.
    pub links: usize,
    /// Where the old name still stands afterwards, and why.
    pub leftovers: Vec<(Span, Obstacle)>,
    /// It is not to be renamed, and has the old name in its prose.
    pub is_pending: bool,
}

/// One outcome for each of the `files`, which are in order of path.
pub fn plan(renaming: &Renaming, files: &[File]) -> Result<Vec<Outcome>> {
    let mut kept = vec![Kept::default(); files.len()];
    let draft = |file: &File, kept: &Kept| guard(file, || page::draft(renaming, file, kept));
    let mut drafts: Vec<Option<Draft>> =
        files.par_iter().map(|file| draft(file, &Kept::default())).collect::<Result<_>>()?;
    let followed = loop {
        let Following { followed, stuck } = following::follow(renaming, files, &drafts);
        if stuck.is_empty() {
            break followed;
        }
        for (at, headings) in stuck {
            drafts[at].iter().for_each(|draft| draft.keep(headings.clone(), &mut kept[at]));
            drafts[at] = draft(&files[at], &kept[at])?;
        }
    };
    let outcome = |(at, file): (usize, &File)| {
        let (draft, followed) = (drafts[at].as_ref(), followed.get(&at));
        let text = followed.map(|(text, _)| text).or(draft.map(|draft| &draft.text));
        let left = guard(file, || leftovers::find(renaming, file, text.unwrap_or(&file.text), &kept[at]))?;
        Ok(Outcome {
            text: text.cloned(),
            places: draft.map_or(0, |draft| draft.places),
            anchors: draft.map_or(0, |draft| draft.before.moved(&draft.after)),
            links: followed.map_or(0, |(_, links)| *links),
            is_pending: !file.is_wanted && left.iter().any(|(_, obstacle)| *obstacle == Obstacle::Markup),
            leftovers: if file.is_wanted { left } else { Vec::new() },
        })
    };
    files.par_iter().enumerate().map(outcome).collect()
}

fn guard<T>(file: &File, work: impl FnOnce() -> T) -> Result<T> {
    guarded(work).map_err(|cause| Problem::in_file(&file.path, format!("cannot rename: {cause}")))
}
