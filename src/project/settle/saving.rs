//! Writing the files of one change, all or none, and taking that back.

use std::fs;

use crate::base::{Problem, Result};
use crate::fix::Rewrite;
use crate::source::files::Files;
use crate::source::write;

/// Files that have been written, each with whether it was made for that.
#[derive(Default)]
pub struct Saved(Vec<(Rewrite, bool)>);

/// If a file cannot be written, or has changed since it was read, those before it are put back as they were.
pub fn save(changes: &[Rewrite]) -> Result<Saved> {
    let mut saved = Saved::default();
    for change in changes {
        let is_new = change.before.is_empty() && !change.path.exists();
        let written = match is_new {
            true => write::replace(&change.path, &change.after),
            // A file that is reached by two paths has already been written.
            false if holds(change, &change.after) => continue,
            false => write::replace_unchanged(&change.path, &change.before, &change.after),
        };
        if let Err(mut problem) = written {
            match saved.undo() {
                Ok(()) if changes.len() == 1 => {}
                Ok(()) => problem.message.push_str(", and so was every other file"),
                Err(stuck) => {
                    let stuck = stuck.shown_from(crate::source::working_directory());
                    problem.message.push_str(&format!("; other files have changed, and cannot be put back: {stuck}"));
                }
            }
            return Err(problem);
        }
        saved.0.push((change.clone(), is_new));
    }
    Ok(saved)
}

impl Saved {
    /// Puts every file back, unless one has been edited since.
    pub fn undo(&self) -> Result<()> {
        let edited = self.0.iter().find(|(change, _)| !holds(change, &change.after));
        if let Some((change, _)) = edited {
            return Err(Problem::in_file(&change.path, "cannot undo: it has changed since; it was left as it was"));
        }
        self.0.iter().rev().try_for_each(|(change, is_new)| match is_new {
            true => fs::remove_file(&change.path).map_err(|error| Problem::io(&change.path, "remove", &error)),
            false => write::replace_unchanged(&change.path, &change.after, &change.before),
        })
    }
}

fn holds(change: &Rewrite, bytes: &[u8]) -> bool {
    Files::default().bytes(&change.path).is_ok_and(|now| now == bytes)
}
