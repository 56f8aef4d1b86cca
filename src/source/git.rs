//! Reading a past revision through the `git` command. Nothing here writes to the work tree or the index.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::files::{Files, MAX_BYTES};
use crate::problem::{Problem, Result};

/// The top of the git work tree that holds `path`.
pub fn work_tree(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// The `wanted` files of the repository that holds `folder`, where the current branch left `revision`.
pub fn snapshot(folder: &Path, revision: &str, wanted: impl Fn(&Path) -> bool) -> Result<Files> {
    let top = work_tree(folder).ok_or_else(|| {
        Problem::in_file(folder, "--since needs a git repository, and this is not in one; use --baseline instead")
    })?;
    let commit = merge_base(top, revision)?;
    let listing = git(top, &["ls-tree", "-r", "-z", "--long", "--full-tree", &commit], b"")?;
    let (mut paths, mut request, mut links) = (Vec::new(), String::new(), Vec::new());
    for entry in listing.split(|&byte| byte == 0) {
        let Some(tab) = memchr::memchr(b'\t', entry) else { continue };
        let (head, path) = (String::from_utf8_lossy(&entry[..tab]), top.join(path_from(&entry[tab + 1..])));
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["120000", ..] if wanted(&path) => links.push(path),
            // A submodule's pages are not in this repository's history, so they count as unchanged.
            ["160000", ..] if path.is_dir() => {
                links.extend(super::walk::list(&path).0.into_iter().filter(|p| wanted(p)))
            }
            [_, "blob", id, size] if size.parse().is_ok_and(|size: u64| size <= MAX_BYTES) && wanted(&path) => {
                request.extend([id, "\n"]);
                paths.push(path);
            }
            _ => {}
        }
    }
    let blobs = git(top, &["cat-file", "--batch"], request.as_bytes())?;
    let mut rest = blobs.as_slice();
    let mut contents = BTreeMap::new();
    for path in paths {
        let blob =
            next_blob(&mut rest).ok_or_else(|| Problem::in_file(&path, format!("git has no copy at {commit}")))?;
        contents.insert(path, blob.to_vec());
    }
    for link in links {
        let then = dunce::canonicalize(&link).ok().and_then(|target| contents.get(&target).cloned());
        if let Some(bytes) = then.or_else(|| Files::default().bytes(&link).ok()) {
            contents.insert(link, bytes);
        }
    }
    Ok(Files::snapshot(top.to_owned(), contents))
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
    ask(&["merge-base", &commit, "HEAD"]).map_err(|_| {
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
