//! The files that are pages only if the user names them: Python modules and OpenAPI descriptions.

use std::path::Path;

use super::Project;
use super::jobs::{self, Job};
use crate::base::paths;
use crate::prose::{self, Markup};

impl Project {
    /// Adds the Python and OpenAPI files that the command line or `include` names.
    pub(super) fn add_requested(&mut self) {
        let patterns = jobs::requesting(&self.config.include);
        for path in if patterns.is_empty() { &self.scope.targets } else { &self.listed } {
            let Some(markup) = Markup::on_request(path).filter(|_| !self.jobs.contains_key(path)) else { continue };
            let name = paths::relative(path, &self.scope.base);
            // Any YAML file may be named by a hook or an editor, and only the top file of an API says what it is.
            let is_named = || self.scope.targets.contains(path) && (markup == Markup::Python || self.is_openapi(path));
            if self.listed.binary_search(path).is_ok()
                && !self.config.exclude.matches(&name)
                && (patterns.matches(&name) || is_named())
            {
                self.jobs.insert(
                    path.clone(),
                    Job { path: path.clone(), name, markup: Some(markup), is_page: true, glossary: None },
                );
            }
        }
    }

    pub(super) fn is_openapi(&self, path: &Path) -> bool {
        self.files.text(path).is_ok_and(|text| prose::is_openapi(&text))
    }
}
