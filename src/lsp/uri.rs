//! `file:` URIs.

use std::path::{Path, PathBuf};

/// The path that a URI names, or `None` if it names no file on this machine, as `untitled:` ones do not.
pub fn to_path(uri: &str) -> Option<PathBuf> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    let path = match (host, decode(path)) {
        ("" | "localhost", path) if cfg!(windows) => path.get(1..)?.to_vec(),
        ("" | "localhost", path) => path,
        (host, path) if cfg!(windows) => [b"//", host.as_bytes(), &path].concat(),
        _ => return None,
    };
    path_of(path).filter(|path| path.is_absolute())
}

pub fn of_path(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut uri = String::from(match bytes {
        [b'\\', b'\\', ..] => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    });
    for &byte in bytes {
        match byte {
            b'\\' if cfg!(windows) => uri.push('/'),
            _ if byte.is_ascii_alphanumeric() || b"/-._~:".contains(&byte) => uri.push(byte.into()),
            _ => uri.push_str(&format!("%{byte:02X}")),
        }
    }
    uri
}

fn decode(text: &str) -> Vec<u8> {
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    bytes
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> Option<PathBuf> {
    Some(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into())
}

#[cfg(not(unix))]
fn path_of(bytes: Vec<u8>) -> Option<PathBuf> {
    String::from_utf8(bytes).ok().map(PathBuf::from)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn paths_survive_the_way_out_and_back() {
        let path = Path::new("/my docs/100%/ü#1?.md");
        assert_eq!(of_path(path), "file:///my%20docs/100%25/%C3%BC%231%3F.md");
        assert_eq!(to_path(&of_path(path)).as_deref(), Some(path));
    }

    #[test]
    fn only_local_files_have_a_path() {
        for uri in ["file:/a/ü 5%.md", "FILE://localhost/a/%c3%bc%205%25.md"] {
            assert_eq!(to_path(uri), Some("/a/ü 5%.md".into()));
        }
        for uri in ["untitled:Untitled-1", "git:/a.md", "file://", "file:a.md", ""] {
            assert_eq!(to_path(uri), None);
        }
    }
}
