//! The config's path patterns that match nothing, which is nearly always a typo.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Project;
use crate::base::{Problem, did_you_mean, paths};
use crate::source::walk;

impl Project {
    /// `files` are all that were listed. A run on a part of the project cannot tell.
    pub(super) fn idle_patterns(&self, files: &[PathBuf]) -> Vec<Problem> {
        let base = &self.scope.base;
        let Some(config) = self.scope.config.as_ref().filter(|_| self.scope.sources.contains(base)) else {
            return Vec::new();
        };
        let names = || files.iter().map(|path| paths::relative(path, base));
        let mut notices = Vec::new();
        for (key, globs) in self.config.patterns() {
            for pattern in globs.unmatched(names()) {
                let name = pattern.trim_start_matches("./").trim_matches('/');
                // A build's output is there on some days only, and to exclude what is ignored anyway is no mistake.
                let is_unlisted = |path: &Path| self.files.is_draft(path) || walk::would_leave_out(path, base);
                if key != "exclude" || name.is_empty() || name.starts_with("..") || !is_unlisted(&base.join(name)) {
                    let message = format!("`{pattern}` in `{key}` matches no file{}", advice(name, names()));
                    notices.push(Problem::in_file(config, message));
                }
            }
        }
        notices
    }
}

fn advice(pattern: &str, names: impl Iterator<Item = String>) -> String {
    if pattern.contains('\\') {
        return format!("; write `{}`, since `\\` is an escape", pattern.replace('\\', "/"));
    }
    let mut known = BTreeSet::new();
    for name in names {
        match pattern.contains('/') {
            true => known.extend(Path::new(&name).ancestors().map(|each| each.to_string_lossy().into_owned())),
            false => known.extend(name.split('/').map(str::to_owned)),
        }
    }
    // Any longer or shorter path would pass for a typo too.
    did_you_mean(pattern, known.iter().map(String::as_str).filter(|name| name.len().abs_diff(pattern.len()) <= 2))
}
