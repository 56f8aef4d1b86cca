//! Files as bytes and as text: finding, reading, decoding and writing them.

pub mod decode;
pub mod files;
pub mod git;
pub mod globs;
pub mod lines;
pub mod repository;
pub mod scan;
pub mod signals;
pub mod walk;
pub mod write;
pub mod yaml;

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use crate::base::paths;

static WORKING_DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| dunce::canonicalize(".").unwrap_or_default());

pub fn working_directory() -> &'static Path {
    &WORKING_DIRECTORY
}

/// The absolute path, with links resolved in its folders but not in the file's own name. It need not exist.
pub fn absolute(path: &Path) -> PathBuf {
    let path = working_directory().join(path);
    if path.is_dir() {
        return dunce::canonicalize(&path).unwrap_or(path);
    }
    match (path.parent(), path.components().next_back()) {
        (Some(parent), Some(Component::Normal(name))) => absolute(parent).join(name),
        _ => path,
    }
}

/// A path as output shows it: relative to the working directory, with forward slashes.
pub fn display(path: &Path) -> String {
    paths::relative(path, working_directory())
}
