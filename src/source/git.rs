//! Reading a past revision through the `git` command. Nothing here writes to the work tree or the index.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::files::Files;
use crate::base::limits::MAX_BYTES;
use crate::base::{Problem, Result};

/// The top of the git work tree that holds `path`.
pub fn work_tree(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// A repository as it was where the current branch left some revision.
pub struct Revision<'a> {
    top: &'a Path,
    commit: String,
    entries: Vec<(PathBuf, Kind)>,
}

enum Kind {
    File { id: String },
    Link,
    Submodule,
}

impl<'a> Revision<'a> {
    /// Of the repository that holds `folder`. If that folder has been renamed since, its files have today's paths.
    pub fn open(folder: &'a Path, revision: &str) -> Result<Self> {
        let top = work_tree(folder).ok_or_else(|| {
            Problem::in_file(folder, "--since needs a git repository, and this is not in one; use --baseline instead")
        })?;
        let commit = merge_base(top, revision)?;
        let listing = git(top, &["ls-tree", "-r", "-z", "--long", "--full-tree", &commit], b"")?;
        let mut entries: Vec<_> = listing.split(|&byte| byte == 0).filter_map(|line| entry(top, line)).collect();
        if !entries.iter().any(|(path, _)| path.starts_with(folder))
            && let Some(former) = former_path(top, &commit, folder)?
        {
            for (path, _) in &mut entries {
                if let Ok(below) = path.strip_prefix(&former) {
                    *path = folder.join(below);
                }
            }
        }
        Ok(Self { top, commit, entries })
    }

    /// The `wanted` files.
    pub fn files(&self, wanted: impl Fn(&Path) -> bool) -> Result<Files> {
        let (mut paths, mut request, mut links) = (Vec::new(), String::new(), Vec::new());
        for (path, kind) in &self.entries {
            match kind {
                Kind::File { id } if wanted(path) => {
                    request.extend([id, "\n"]);
                    paths.push(path.clone());
                }
                Kind::Link if wanted(path) => links.push(path.clone()),
                // A submodule's pages are not in this repository's history, so they count as unchanged.
                Kind::Submodule if path.is_dir() => {
                    links.extend(super::walk::list(path).0.into_iter().filter(|path| wanted(path)))
                }
                _ => {}
            }
        }
        let blobs = git(self.top, &["cat-file", "--batch"], request.as_bytes())?;
        let mut rest = blobs.as_slice();
        let mut contents = BTreeMap::new();
        for path in paths {
            let missing = || Problem::in_file(&path, format!("git has no copy at {}", self.commit));
            let blob = next_blob(&mut rest).ok_or_else(missing)?;
            contents.insert(path, blob.to_vec());
        }
        for link in links {
            let then = dunce::canonicalize(&link).ok().and_then(|target| contents.get(&target).cloned());
            if let Some(bytes) = then.or_else(|| Files::default().bytes(&link).ok()) {
                contents.insert(link, bytes);
            }
        }
        Ok(Files::snapshot(self.top.to_owned(), contents))
    }
}

/// Reads one `MODE TYPE ID SIZE\tPATH` record.
fn entry(top: &Path, line: &[u8]) -> Option<(PathBuf, Kind)> {
    let tab = memchr::memchr(b'\t', line)?;
    let kind = match str::from_utf8(&line[..tab]).ok()?.split_whitespace().collect::<Vec<_>>()[..] {
        ["120000", ..] => Kind::Link,
        ["160000", ..] => Kind::Submodule,
        [_, "blob", id, size] if size.parse::<u64>().ok()? <= MAX_BYTES => Kind::File { id: id.to_owned() },
        _ => return None,
    };
    Some((top.join(path_from(&line[tab + 1..])), kind))
}

/// The folder at `commit` that most of the files now in `folder` were moved from.
fn former_path(top: &Path, commit: &str, folder: &Path) -> Result<Option<PathBuf>> {
    // Unlike `git diff`, this never refreshes the index.
    let renames = git(top, &["diff-index", "--cached", "-M", "-z", "--name-status", "--diff-filter=R", commit], b"")?;
    let fields: Vec<&[u8]> = renames.split(|&byte| byte == 0).collect();
    let mut votes = BTreeMap::<PathBuf, usize>::new();
    for record in fields.chunks_exact(3) {
        let [old, new] = [record[1], record[2]].map(|path| top.join(path_from(path)));
        if let Ok(below) = new.strip_prefix(folder)
            && let Some(former) = old.ancestors().nth(below.iter().count()).filter(|_| old.ends_with(below))
        {
            *votes.entry(former.to_owned()).or_default() += 1;
        }
    }
    Ok(votes.into_iter().max_by_key(|(_, votes)| *votes).map(|(former, _)| former))
}

fn merge_base(top: &Path, revision: &str) -> Result<String> {
    let ask = |args: &[&str]| git(top, args, b"").map(|out| String::from_utf8_lossy(&out).trim().to_owned());
    let shallow = ask(&["rev-parse", "--is-shallow-repository"])? == "true";
    let advice = |otherwise: &'static str| match shallow {
        true => "this clone is shallow, so run `git fetch --unshallow` (in CI: `fetch-depth: 0`, or `GIT_DEPTH: 0`)",
        false => otherwise,
    };
    let commit = ask(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")])
        .map_err(|_| {
            let advice = advice("check the name, or run `git fetch` and name the remote branch, as in `origin/main`");
            Problem::new(format!("git knows no revision `{revision}`; {advice}"))
        })?;
    // While a merge is being made, what it brings in is not this branch's doing.
    let merging = ask(&["merge-base", &commit, "HEAD", "MERGE_HEAD"]);
    merging.or_else(|_| ask(&["merge-base", &commit, "HEAD"])).map_err(|_| {
        let advice = advice("name a revision that this branch started from");
        Problem::new(format!("`{revision}` and HEAD have no commit in common; {advice}"))
    })
}

/// Takes one `ID blob SIZE\nBYTES\n` record off the front of `rest`.
fn next_blob<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let start = memchr::memchr(b'\n', rest)? + 1;
    let size: usize = str::from_utf8(&rest[..start]).ok()?.split_whitespace().nth(2)?.parse().ok()?;
    let blob = rest.get(start..start + size)?;
    *rest = rest.get(start + size + 1..)?;
    Some(blob)
}

fn git(top: &Path, args: &[&str], input: &[u8]) -> Result<Vec<u8>> {
    let failed = |error| Problem::new(format!("cannot run git, which --since needs: {error}"));
    let mut command = Command::new("git");
    command.arg("-C").arg(top).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(failed)?;
    let stdin = child.stdin.take();
    let output = std::thread::scope(|scope| {
        // If git stops reading, its exit status says why.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
        child.wait_with_output()
    })
    .map_err(failed)?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(Problem::new(format!("git {}: {}", args[0], String::from_utf8_lossy(&output.stderr).trim()))),
    }
}

#[cfg(unix)]
fn path_from(bytes: &[u8]) -> PathBuf {
    use std::os::unix::ffi::OsStrExt;
    std::ffi::OsStr::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_from(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).split('/').collect()
}
