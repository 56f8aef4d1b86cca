//! Which commit a report is of.

use std::process::{Command, Stdio};

use crate::output::html::Commit;
use crate::project::Project;

impl Project {
    /// `None` outside a repository, before its first commit, or without git. A report is of use all the same.
    pub fn commit(&self) -> Option<Commit> {
        let git = |arguments: &[&str]| {
            let mut command = Command::new("git");
            command.arg("--no-optional-locks").arg("-C").arg(&self.scope.base).args(arguments).stdin(Stdio::null());
            let output = command.output().ok().filter(|output| output.status.success())?;
            Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        };
        let id = git(&["rev-parse", "--short=10", "--verify", "--quiet", "HEAD"])?;
        // An earlier report is likely to lie there untracked.
        let changes = git(&["status", "--porcelain", "--untracked-files=no", "--", "."])?;
        Some(Commit { id, has_changes: !changes.is_empty() })
    }
}
