//! Listing a folder as git would see it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use crate::base::Problem;

/// Links to folders are not followed, so a loop cannot trap the walk. Links to files are listed.
pub fn list(folder: &Path) -> (Vec<PathBuf>, Vec<Problem>) {
    let (mut paths, mut problems) = (Vec::new(), Vec::new());
    let walk = WalkBuilder::new(folder)
        .require_git(folder.ancestors().any(|above| above.join(".git").exists()))
        // One user's own ignore rules would make the hook disagree with CI.
        .git_global(false)
        .filter_entry(|entry| entry.depth() == 0 || !is_passed_over_name(entry.file_name()))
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

/// Whether the walk from `folder` would pass over `path` whatever the ignore files say.
pub fn is_passed_over(path: &Path, folder: &Path) -> bool {
    path.strip_prefix(folder).is_ok_and(|below| below.iter().any(is_passed_over_name))
}

fn is_passed_over_name(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "node_modules" || name == "site-packages"
}
