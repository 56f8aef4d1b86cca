//! Replacing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::signals;
use crate::base::{Problem, Result};

/// Writes `bytes` atomically. A link stays a link, and an existing file keeps its mode and owner.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, bytes, None)
}

/// As [`replace`], unless the file no longer holds `expected`.
pub fn replace_unchanged(path: &Path, expected: &[u8], bytes: &[u8]) -> Result<()> {
    write(path, bytes, Some(expected))
}

fn write(path: &Path, bytes: &[u8], expected: Option<&[u8]>) -> Result<()> {
    let attempt = || -> io::Result<()> {
        let target = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        match fs::metadata(&target) {
            // A device or a pipe, such as /dev/stdout, must not be renamed over.
            Ok(metadata) if !metadata.is_file() => return fs::write(&target, bytes),
            Ok(metadata) if metadata.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            _ => {}
        }
        // An interruption would leave the temporary file behind.
        let _hold = signals::hold();
        let mut file = AtomicWriteFile::open(&target)?;
        if fs::metadata(&target).is_ok_and(|old| file.metadata().is_ok_and(|new| owner(&new) != owner(&old))) {
            return Err(io::Error::other("its owner or group would change; run glosslint as its owner"));
        }
        file.write_all(bytes)?;
        match expected {
            Some(expected) if fs::read(&target)? != expected => Err(io::Error::other("it changed since it was read")),
            _ => file.commit(),
        }
    };
    attempt().map_err(|error| {
        let mut problem = Problem::io(path, "write", &error);
        problem.message.push_str("; it was left as it was");
        problem
    })
}

/// Only root can give a file away, so anyone else's copy may have another.
#[cfg(unix)]
fn owner(metadata: &fs::Metadata) -> Option<(u32, u32)> {
    use std::os::unix::fs::MetadataExt;
    Some((metadata.uid(), metadata.gid()))
}

#[cfg(not(unix))]
fn owner(_: &fs::Metadata) -> Option<(u32, u32)> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("page.md");
        fs::write(&path, "edited meanwhile").unwrap();
        let problem = replace_unchanged(&path, b"as read", b"fixed").unwrap_err();
        assert!(problem.message.contains("changed since it was read"), "{problem:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "edited meanwhile");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
