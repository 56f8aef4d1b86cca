//! Running the `git` command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::base::{Problem, Result};
use crate::source::working_directory;

/// The top of the git work tree that holds `path`.
pub fn work_tree(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// What git prints in the work tree at `top`.
pub fn git(top: &Path, args: &[&str], input: &[u8]) -> Result<Vec<u8>> {
    let failed = |error| Problem::new(format!("cannot run git, which --since and --tracked need: {error}"));
    let mut command = Command::new("git");
    // A repository's config can name any program as its monitor, and a linter must run none.
    command.arg("-C").arg(top).args(["-c", "core.fsmonitor="]).args(args);
    // A hook is told of the repository that is being committed to, which is not that of a submodule.
    if work_tree(working_directory()) != Some(top) {
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    }
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(failed)?;
    let stdin = child.stdin.take().filter(|_| !input.is_empty());
    let output = std::thread::scope(|scope| {
        // If git stops reading, its exit status says why.
        stdin.map(|mut stdin| scope.spawn(move || stdin.write_all(input)));
        child.wait_with_output()
    })
    .map_err(failed)?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(Problem::new(format!("git {}: {}", args[0], String::from_utf8_lossy(&output.stderr).trim()))),
    }
}

/// What a command prints under `-z`.
pub fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|record| !record.is_empty())
}

#[cfg(unix)]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    use std::os::unix::ffi::OsStrExt;
    std::ffi::OsStr::from_bytes(bytes).into()
}

#[cfg(not(unix))]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).split('/').collect()
}
