//! Files that git holds, and taking out just those that are wanted.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::command::{git, path_from, records, work_tree};
use crate::base::limits::MAX_BYTES;
use crate::base::{Problem, Result};

pub struct Stored<'a> {
    pub top: &'a Path,
    pub(super) entries: Vec<(PathBuf, Kind)>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Kind {
    File { id: String },
    Link,
    Submodule { commit: String },
}

impl<'a> Stored<'a> {
    /// From the records of `ls-tree` or of `ls-files --stage`: `MODE [TYPE] ID [STAGE]\tPATH`.
    pub(super) fn of<'r>(top: &'a Path, records: impl Iterator<Item = &'r [u8]>) -> Self {
        let entry = |record: &[u8]| {
            let tab = memchr::memchr(b'\t', record)?;
            let kind = match str::from_utf8(&record[..tab]).ok()?.split(' ').collect::<Vec<_>>()[..] {
                ["120000", ..] => Kind::Link,
                ["160000", "commit", id] | ["160000", id, _] => Kind::Submodule { commit: id.to_owned() },
                [_, "blob", id] | [_, id, "0"] => Kind::File { id: id.to_owned() },
                _ => return None,
            };
            Some((top.join(path_from(&record[tab + 1..])), kind))
        };
        Self { top, entries: records.filter_map(entry).collect() }
    }

    /// The files of `commit`, in the repository at `top`.
    pub fn at(top: &'a Path, commit: &str) -> Result<Self> {
        Ok(Self::of(top, records(&git(top, &["ls-tree", "-r", "-z", "--full-tree", commit], b"")?)))
    }

    /// Whether there is a file at `path`, or any below it.
    pub fn has(&self, path: &Path) -> bool {
        self.entries.iter().any(|(each, _)| each.starts_with(path))
    }

    pub fn links(&self) -> impl Iterator<Item = &PathBuf> {
        self.entries.iter().filter(|(_, kind)| *kind == Kind::Link).map(|(path, _)| path)
    }

    /// Those that are checked out, each with its commit.
    pub fn submodules(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.entries.iter().filter_map(|(path, kind)| match kind {
            Kind::Submodule { commit } if work_tree(path) == Some(path) => Some((path.as_path(), commit.as_str())),
            _ => None,
        })
    }

    /// The `wanted` files, less those over the size limit. No other is touched, since a partial clone would download it.
    pub fn contents(&self, wanted: impl Fn(&Path) -> bool) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
        let files = self.entries.iter().filter_map(|(path, kind)| match kind {
            Kind::File { id } if wanted(path) => Some((path, id.as_str())),
            _ => None,
        });
        let files: Vec<(&PathBuf, &str)> = files.collect();
        if files.is_empty() {
            return Ok(BTreeMap::new());
        }
        let ask = |args: &[&str], files: &[(&PathBuf, &str)]| {
            git(self.top, args, files.iter().flat_map(|(_, id)| [id, "\n"]).collect::<String>().as_bytes())
        };
        // `cat-file` would download what a partial clone lacks file by file. This does it in one go.
        if git(self.top, &["config", "--get-regexp", r"\.promisor$|^extensions\.partialclone$"], b"").is_ok() {
            let _ = ask(&["pack-objects", "--stdout", "--quiet", "--window=0"], &files);
        }
        let (headers, mut small) = (ask(&["cat-file", "--batch-check"], &files)?, Vec::new());
        for (file, header) in files.iter().zip(headers.split(|&byte| byte == b'\n')) {
            let size = size_in(header).ok_or_else(|| no_copy(file.0))?;
            small.extend((size as u64 <= MAX_BYTES).then_some(*file));
        }
        let blobs = ask(&["cat-file", "--batch"], &small)?;
        let mut rest = blobs.as_slice();
        let content = |(path, _): (&PathBuf, _)| {
            let blob = next_blob(&mut rest).ok_or_else(|| no_copy(path))?;
            Ok((path.clone(), self.in_lfs(&blob).unwrap_or(blob)))
        };
        small.into_iter().map(content).collect()
    }

    /// The file that `blob` points to, if it is a pointer of Git LFS and that file has been downloaded.
    fn in_lfs(&self, blob: &[u8]) -> Option<Vec<u8>> {
        let pointer = str::from_utf8(blob.strip_prefix(b"version ")?).ok()?;
        let id = pointer.lines().take(16).find_map(|line| line.strip_prefix("oid sha256:"))?;
        let id = Some(id).filter(|id| id.len() == 64 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        let folder = git(self.top, &["rev-parse", "--git-common-dir"], b"").ok()?;
        let objects = self.top.join(path_from(folder.trim_ascii_end())).join("lfs/objects");
        let path = objects.join(&id[..2]).join(&id[2..4]).join(id);
        path.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() <= MAX_BYTES)?;
        std::fs::read(path).ok()
    }
}

fn no_copy(path: &Path) -> Problem {
    Problem::in_file(path, "git has no copy of it; in a partial clone, git must be able to reach the remote")
}

/// Reads `ID blob SIZE`.
fn size_in(header: &[u8]) -> Option<usize> {
    str::from_utf8(header).ok()?.split_whitespace().nth(2)?.parse().ok()
}

/// Takes one `ID blob SIZE\nBYTES\n` record off the front of `rest`.
fn next_blob(rest: &mut &[u8]) -> Option<Vec<u8>> {
    let start = memchr::memchr(b'\n', rest)? + 1;
    let end = start + size_in(&rest[..start])?;
    let blob = rest.get(start..end)?.to_vec();
    *rest = rest.get(end + 1..)?;
    Some(blob)
}
