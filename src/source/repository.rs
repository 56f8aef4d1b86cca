//! Every text file of a repository, also those that a check passes over.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::files::Files;
use super::{decode, git, walk, working_directory};
use crate::base::{Problem, Result};

/// Git takes a file for binary if it has a NUL among this many bytes at its start.
const SNIFFED_BYTES: u64 = 8000;

/// The git work tree that holds `path`, or else `path` itself.
pub fn top(path: &Path) -> &Path {
    git::work_tree(path).unwrap_or(path)
}

/// The files that git tracks or would track, hidden ones too, and the folders that could not be listed. Outside git,
/// the files in the working directory count as well if that is above `top`, since a README lies there.
pub fn list(top: &Path) -> (Vec<PathBuf>, Vec<Problem>) {
    let (mut paths, mut problems) = (git::ignored_but_tracked(top).unwrap_or_default(), Vec::new());
    if git::work_tree(top).is_none() && top.starts_with(working_directory()) {
        paths.extend(walk::beside(working_directory()));
    }
    let mut walk = WalkBuilder::new(top);
    walk.hidden(false).ignore(false).git_global(false).require_git(git::work_tree(top).is_some());
    walk.filter_entry(|entry| ![".git", "node_modules", "site-packages"].iter().any(|name| entry.file_name() == *name));
    for entry in walk.build() {
        match entry {
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) => problems.extend(error.io_error().map(|_| Problem::new(format!("cannot list {error}")))),
        }
    }
    paths.retain(|path| path.is_file());
    (paths, problems)
}

/// `None` for a binary file.
pub fn text(path: &Path, files: &Files) -> Result<Option<String>> {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SNIFFED_BYTES).read_to_end(&mut start));
    read.map_err(|error| Problem::io(path, "read", &error))?;
    if start.contains(&0) && encoding_rs::Encoding::for_bom(&start).is_none() {
        return Ok(None);
    }
    Ok(decode::decode(files.bytes(path)?).ok().map(|(text, _)| text))
}
