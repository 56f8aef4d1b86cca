//! What a printed command must say to reach a project as it was read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Project;
use crate::base::paths;
use crate::findings::Commands;
use crate::source;

impl Project {
    pub(super) fn commands(&self) -> Commands {
        let (base, request) = (&self.scope.base, &self.request);
        let shown = |path: &Path| paths::relative(path, &self.commands_run_in);
        // With no config of its own, a command that is run above another project would mean that one.
        let is_above_another = self.scope.config.is_none() && !self.nested.is_empty();
        let elsewhere = |path: &Path| (path != self.commands_run_in || is_above_another).then(|| shown(path));
        let given = |path: &PathBuf| match super::jobs::builtin_name(path) {
            Some(_) => path.to_string_lossy().into_owned(),
            None => shown(&source::absolute(path)),
        };
        let target = self.target_glossary();
        let document = self.corpus.documents.iter().find(|document| Some(&document.path) == target.as_ref());
        let is_found = document.and_then(|document| document.glossary.as_ref()).is_some_and(|each| !each.is_chosen());
        let new_folder = target.as_deref().and_then(Path::parent).filter(|_| document.is_none());
        let glossary_root = elsewhere(new_folder.filter(|_| self.scope.config.is_none()).unwrap_or(base));
        Commands {
            folder: elsewhere(base),
            into: target.as_deref().filter(|_| glossary_root.is_some() && !self.nested.is_empty()).map(shown),
            glossary_root,
            paths: match &self.own_paths()[..] {
                [only] => elsewhere(only).into_iter().collect(),
                several => several.iter().map(|path| shown(path)).collect(),
            },
            root: request.root.as_ref().map(given),
            config: request.config.as_ref().map(given),
            glossaries: request.glossaries.iter().map(given).collect(),
            finds_glossaries: !request.no_find_glossaries,
            found_glossary: target.as_deref().filter(|_| is_found).map(shown),
        }
    }

    /// The fewest folders and files that hold all of its pages, and none of the projects that lie inside it.
    fn own_paths(&self) -> Vec<&Path> {
        if self.nested.is_empty() {
            return self.scope.sources.iter().map(PathBuf::as_path).collect();
        }
        let shared: BTreeSet<&Path> = self.nested.iter().flat_map(|config| config.ancestors()).collect();
        let is_own = |path: &&Path| {
            !shared.contains(path) && self.scope.sources.iter().any(|source| paths::is_within(path, source))
        };
        let pages = self.corpus.pages().map(|(id, _)| &self.corpus.documents[id].path);
        BTreeSet::from_iter(pages.filter_map(|page| page.ancestors().take_while(is_own).last())).into_iter().collect()
    }
}
