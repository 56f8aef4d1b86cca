//! Writing the files of one change, all or none, and taking that back.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;

use crate::base::{Problem, Result};
use crate::fix::Rewrite;
use crate::source::files::Files;
use crate::source::{signals, write};

/// A rename may reach more folders than a process can hold open.
const MOST_LOCKS: usize = 64;

/// Files that have been written, each with whether it was made for that.
#[derive(Default)]
pub struct Saved(Vec<(Rewrite, bool)>);

/// If a file cannot be written, or has changed since it was read, those before it are put back as they were.
pub fn save(changes: &[Rewrite]) -> Result<Saved> {
    let _locks = lock(changes.iter());
    write_all(changes)
}

/// As [`save`], but `None` if some file has changed since it was read, so that the change can be worked out again.
pub fn save_unless_stale(changes: &[Rewrite]) -> Result<Option<Saved>> {
    let _locks = lock(changes.iter());
    let is_stale = |change: &Rewrite| Files::default().bytes(&change.path).is_ok_and(|now| now != change.before);
    if changes.iter().any(is_stale) { Ok(None) } else { write_all(changes).map(Some) }
}

/// Keeps any other glosslint from writing between our comparing a file and replacing it. The folders are locked, since
/// a file is replaced by another or does not exist yet; Windows locks no folder, so there one file stands for all.
fn lock<'a>(changes: impl Iterator<Item = &'a Rewrite>) -> Vec<File> {
    if cfg!(windows) {
        return locked(File::create(std::env::temp_dir().join("glosslint.lock"))).into_iter().collect();
    }
    let folder = |change: &Rewrite| {
        Some(dunce::canonicalize(&change.path).as_ref().unwrap_or(&change.path).parent()?.to_owned())
    };
    // In one order, so that two runs never wait for each other.
    let folders: BTreeSet<PathBuf> = changes.filter_map(folder).collect();
    folders.iter().take(MOST_LOCKS).filter_map(|folder| locked(File::open(folder))).collect()
}

/// On a file system without locks, the comparison alone guards a file.
fn locked(file: std::io::Result<File>) -> Option<File> {
    file.ok().filter(|file| file.lock().is_ok())
}

fn write_all(changes: &[Rewrite]) -> Result<Saved> {
    let (mut saved, _hold) = (Saved::default(), signals::hold());
    for change in changes {
        let is_new = change.before.is_empty() && !change.path.exists();
        let written = match is_new {
            true => write::replace(&change.path, &change.after),
            // A file that is reached by two paths has already been written.
            false if holds(change, &change.after) => continue,
            false => write::replace_unchanged(&change.path, &change.before, &change.after),
        };
        if let Err(mut problem) = written {
            match saved.put_back() {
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
        let _locks = lock(self.0.iter().map(|(change, _)| change));
        self.put_back()
    }

    fn put_back(&self) -> Result<()> {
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
