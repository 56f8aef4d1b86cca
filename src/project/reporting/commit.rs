//! Which commit a report is of.

use std::collections::BTreeSet;
use std::path::Path;

use crate::output::html::Commit;
use crate::project::{Project, jobs};
use crate::source::files::Files;
use crate::source::git::Revision;

impl Project {
    /// `None` outside a repository, before its first commit, or without git. A report is of use all the same.
    ///
    /// `git status` would count files that are no part of the docs, and run the filters that the repository names.
    pub fn commit(&self) -> Option<Commit> {
        let Revision { commit, files: stored } = Revision::open(&self.scope.base, "HEAD").ok()?;
        let read = self.corpus.documents.iter().map(|document| document.path.as_path());
        let read: BTreeSet<&Path> =
            read.chain(self.scope.config.as_deref()).filter(|path| path.starts_with(stored.top)).collect();
        let then = Files::at_revision(&stored, &|path| read.contains(path)).ok()?;
        // Git may have changed the line ends in checking a file out.
        let content = |files: &Files, path: &Path| {
            files.bytes(path).ok().map(|bytes| bytes.into_iter().filter(|&byte| byte != b'\r').collect::<Vec<_>>())
        };
        let may_be_read = jobs::may_be_read(&self.scope, &self.request, &self.config);
        let deleted = stored.contents(|path| may_be_read(path) && !self.files.exists(path)).ok()?;
        let has_changes =
            !deleted.is_empty() || read.iter().any(|path| content(&then, path) != content(&self.files, path));
        Some(Commit { id: commit.chars().take(10).collect(), has_changes })
    }
}
