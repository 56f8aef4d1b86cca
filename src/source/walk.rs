//! Listing a folder as git would see it.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use ignore::gitignore::Gitignore;

use super::git;
use crate::base::Problem;

#[derive(Default)]
pub struct Listing {
    /// Sorted.
    pub paths: Vec<PathBuf>,
    /// Links to folders, which are not followed.
    pub linked_folders: Vec<PathBuf>,
    /// The folders that could not be listed.
    pub problems: Vec<Problem>,
    /// Why a tracked file that `.gitignore` matches may be missing.
    pub notice: Option<Problem>,
}

/// Links to folders are not followed, so a loop cannot trap the walk. Links to files are listed.
pub fn list(folder: &Path) -> Listing {
    let (mut listing, tracked) = rayon::join(|| walk(folder, None), || git::ignored_but_tracked(folder));
    let mut tracked = tracked.map_err(|cause| listing.notice = without_git(folder, &cause)).unwrap_or_default();
    sort(&mut listing.paths);
    sort(&mut listing.linked_folders);
    tracked.retain(|path| listing.paths.binary_search(path).is_err());
    let ways: BTreeSet<PathBuf> = tracked.iter().flat_map(|path| path.ancestors()).map(Path::to_owned).collect();
    if !ways.is_empty() {
        listing.paths.extend(walk(folder, Some(ways)).paths);
        sort(&mut listing.paths);
    }
    listing
}

fn without_git(folder: &Path, cause: &Problem) -> Option<Problem> {
    let rules = git::work_tree(folder)?.join(".gitignore");
    let cause = cause.message.lines().next().unwrap_or_default();
    let message = format!("no page that it matches is checked, not even one that git tracks ({cause})");
    rules.exists().then(|| Problem::in_file(&rules, message))
}

/// With `only`, just these files and folders, whatever git's ignore rules say. `.ignore` files always hold.
fn walk(folder: &Path, only: Option<BTreeSet<PathBuf>>) -> Listing {
    let mut listing = Listing::default();
    let (root, top) = (folder.to_owned(), folder.as_os_str().len());
    let walk = WalkBuilder::new(folder)
        .require_git(git::work_tree(folder).is_some())
        .git_ignore(only.is_none())
        .git_exclude(only.is_none())
        // One user's own ignore rules would make the hook disagree with CI.
        .git_global(false)
        .hidden(false)
        .filter_entry(move |entry| match entry.file_type().is_some_and(|kind| kind.is_dir()) {
            _ if only.as_ref().is_some_and(|only| !only.contains(entry.path())) => false,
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
            Ok(entry) if entry.path_is_symlink() && entry.path().is_dir() => {
                listing.linked_folders.push(entry.into_path())
            }
            Ok(entry) => listing.paths.push(entry.into_path()),
            Err(error) if error.io_error().is_none() => {}
            Err(error) => listing.problems.push(Problem::new(format!("cannot list {error}"))),
        }
    }
    listing
}

/// In the order of `Path`, with no parsing of components for each comparison.
fn sort(paths: &mut [PathBuf]) {
    paths.sort_by_cached_key(|path| {
        path.as_os_str()
            .as_encoded_bytes()
            .iter()
            .map(|&byte| if std::path::is_separator(byte.into()) { 0 } else { byte })
            .collect::<Vec<u8>>()
    });
}

/// Whether a walk would leave out `path`, which need not exist, for its name or for a `.gitignore` above it.
pub fn would_leave_out(path: &Path, folder: &Path) -> bool {
    is_passed_over(path, folder) || is_ignored(path, git::work_tree(folder).unwrap_or(folder))
}

/// Whether a `.gitignore` between `top` and `path` matches it.
pub fn is_ignored(path: &Path, top: &Path) -> bool {
    let ignores = |above: &Path| {
        Gitignore::new(above.join(".gitignore")).0.matched_path_or_any_parents(path, !path.is_file()).is_ignore()
    };
    path.ancestors().skip(1).take_while(|above| above.starts_with(top)).any(ignores)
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
