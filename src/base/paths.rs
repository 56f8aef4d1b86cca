//! Paths as text. Nothing here looks at the disk.

use std::path::{MAIN_SEPARATOR, Path};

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
