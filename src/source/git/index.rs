//! Where git's index and the disk differ on which files there are.

use std::path::{Path, PathBuf};

use super::command::{git, path_from, records, work_tree};
use super::stored::Stored;
use crate::base::Result;

/// The files that git neither tracks nor ignores, in submodules too. One user's own ignore rules do not count, since CI
/// has none.
pub fn drafts(top: &Path) -> Result<Vec<PathBuf>> {
    let mut all = paths(top, &["ls-files", "-z", "--others", "--exclude-per-directory=.gitignore"])?;
    if top.join(".gitmodules").exists() {
        let stored = Stored::of(top, records(&git(top, &["ls-files", "-z", "--stage"], b"")?));
        for (submodule, _) in stored.submodules() {
            all.extend(drafts(submodule)?);
        }
    }
    Ok(all)
}

/// The files below `folder` that were added though an ignore rule matches them.
pub fn ignored_but_tracked(folder: &Path) -> Result<Vec<PathBuf>> {
    let Some(top) = work_tree(folder) else { return Ok(Vec::new()) };
    let all = paths(top, &["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"])?;
    Ok(all.into_iter().filter(|path| path.starts_with(folder)).collect())
}

/// The files that a sparse checkout leaves off the disk.
pub fn not_checked_out(top: &Path) -> Result<Stored<'_>> {
    let listing = git(top, &["ls-files", "-z", "-t", "--stage"], b"")?;
    let mut stored = Stored::of(top, records(&listing).filter_map(|record| record.strip_prefix(b"S ")));
    stored.entries.retain(|(path, _)| path.symlink_metadata().is_err());
    Ok(stored)
}

fn paths(top: &Path, args: &[&str]) -> Result<Vec<PathBuf>> {
    Ok(records(&git(top, args, b"")?).map(|name| top.join(path_from(name))).collect())
}
