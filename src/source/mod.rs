//! Files as bytes and as text: finding, reading, decoding and writing them.

pub mod decode;
pub mod files;
pub mod git;
pub mod lines;
pub mod scan;
pub mod walk;
pub mod write;

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::sync::LazyLock;

/// A range of UTF-8 bytes in a file's decoded text, which has no BOM. The only coordinate inside the program.
pub type Span = std::ops::Range<usize>;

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
    relative(path, working_directory())
}

/// `path` from `base`, with forward slashes.
pub fn relative(path: &Path, base: &Path) -> String {
    let text = match plainly_below(path, base).map_or_else(|| path.strip_prefix(base), Ok) {
        Ok(below) => below.to_string_lossy().into_owned(),
        Err(_) if path.is_relative() => path.to_string_lossy().into_owned(),
        Err(_) => pathdiff::diff_paths(path, base).as_deref().unwrap_or(path).to_string_lossy().into_owned(),
    };
    match text {
        text if text.is_empty() => ".".to_owned(),
        text if cfg!(windows) => text.replace('\\', "/"),
        text => text,
    }
}

/// The rest of `path`, if it starts with `base` letter for letter. That is much quicker to tell than by components.
fn plainly_below<'a>(path: &'a Path, base: &Path) -> Option<&'a Path> {
    let base = base.to_str().filter(|base| !base.is_empty())?;
    path.to_str()?.strip_prefix(base)?.strip_prefix(MAIN_SEPARATOR).map(Path::new)
}

/// Whether `path` is `base` or lies below it.
pub fn is_within(path: &Path, base: &Path) -> bool {
    plainly_below(path, base).is_some() || path.starts_with(base)
}

/// The file's name in lower case.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The file's extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Tells whether a file changed within one run. Never stored.
pub fn digest(text: &str) -> u64 {
    use std::hash::BuildHasher;
    foldhash::quality::FixedState::default().hash_one(text)
}

/// A hash that is the same in every release and on every machine (FNV-1a), for fingerprints that users keep.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
