//! Listing a folder as git would see it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use crate::base::Problem;

/// Links to folders are not followed, so a loop cannot trap the walk. Links to files are listed.
pub fn list(folder: &Path) -> (Vec<PathBuf>, Vec<Problem>) {
    let (mut paths, mut problems) = (Vec::new(), Vec::new());
    let (root, top) = (folder.to_owned(), folder.as_os_str().len());
    let walk = WalkBuilder::new(folder)
        .require_git(folder.ancestors().any(|above| above.join(".git").exists()))
        // One user's own ignore rules would make the hook disagree with CI.
        .git_global(false)
        .hidden(false)
        .filter_entry(move |entry| match entry.file_type().is_some_and(|kind| kind.is_dir()) {
            true => entry.depth() == 0 || !is_passed_over_name(entry.file_name()) || is_vale_home(entry.file_name()),
            // Few paths have a hidden part, and that is quicker to tell than by their components.
            false if has_hidden_part(&entry.path().as_os_str().as_encoded_bytes()[top..]) => {
                !is_passed_over(entry.path(), &root)
            }
            false => !is_passed_over_name(entry.file_name()),
        })
        .build();
    for entry in walk {
        match entry {
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_dir()) => {}
            Ok(entry) if entry.path_is_symlink() && entry.path().is_dir() => {}
            Ok(entry) => paths.push(entry.into_path()),
            Err(error) if error.io_error().is_none() => {}
            Err(error) => problems.push(Problem::new(format!("cannot list {error}"))),
        }
    }
    // The order of `Path`, with no parsing of components for each comparison.
    paths.sort_by_cached_key(|path| {
        path.as_os_str()
            .as_encoded_bytes()
            .iter()
            .map(|&byte| if std::path::is_separator(byte.into()) { 0 } else { byte })
            .collect::<Vec<u8>>()
    });
    (paths, problems)
}

/// The files in `folder` itself, hidden ones too.
pub fn beside(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

/// Whether the walk from `folder` would pass over `path` whatever the ignore files say.
pub fn is_passed_over(path: &Path, folder: &Path) -> bool {
    let is_closed = |name: &OsStr| is_passed_over_name(name) && !(is_vale_home(name) && is_vale_list(path));
    path.strip_prefix(folder).is_ok_and(|below| below.iter().any(is_closed))
}

/// A hidden folder that Vale's vocabularies are kept in. Nothing else in it is listed.
pub fn is_vale_home(name: &OsStr) -> bool {
    name == ".vale" || name == ".github"
}

fn is_vale_list(path: &Path) -> bool {
    path.ends_with("accept.txt") || path.ends_with("reject.txt")
}

fn has_hidden_part(path: &[u8]) -> bool {
    path.starts_with(b".")
        || path.array_windows().any(|&[one, next]| std::path::is_separator(one.into()) && next == b'.')
}

fn is_passed_over_name(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "node_modules" || name == "site-packages"
}
