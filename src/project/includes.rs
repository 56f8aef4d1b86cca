//! What pages get from other files: the files that they include, and the text of the substitutions that they use.

use std::path::{Component, Path, PathBuf};

use foldhash::HashMap;

use super::Project;
use super::jobs::Job;
use crate::base::paths;
use crate::glossary::Hint;
use crate::prose::{self, Markup};

/// Where site generators look for an included file, below the page's folder or one above it.
const FOLDERS: [&str; 5] = ["", "_includes", "partials", "includes", "snippets"];

impl Project {
    /// Finds the file of each include, and returns a job for each that is a page only because one includes it.
    /// Only listed files count, so nothing outside the project is read, and none twice.
    pub(super) fn resolve_includes(&mut self, only: Option<&Path>) -> Vec<Job> {
        let mut added = Vec::new();
        for document in self.corpus.documents.iter_mut().filter(|each| only.is_none_or(|path| each.path == path)) {
            let Some((markup, facts)) = &mut document.page else { continue };
            for (include, target) in facts.includes.iter_mut().filter(|(_, target)| target.is_none()) {
                *target = find(&include.path, &document.path, &self.scope.base, &self.listed);
                let Some(path) = target.as_ref().filter(|path| include.is_whole && !self.jobs.contains_key(*path))
                else {
                    continue;
                };
                let name = paths::relative(path, &self.scope.base);
                let is_left_out = self.config.exclude.matches(&name) || self.config.markup.of(path).is_some();
                if !is_left_out && !prose::is_never_a_page(path) && !prose::is_code_or_data(&paths::extension(path)) {
                    let markup = Some(if *markup == Markup::Notebook { Markup::Markdown } else { *markup });
                    let finds_glossaries = self.config.find_glossaries && !self.request.no_find_glossaries;
                    let glossary = finds_glossaries.then(|| (Hint::default(), path.clone()));
                    let job = Job { path: path.clone(), name, markup, is_page: true, glossary };
                    self.jobs.insert(path.clone(), job.clone());
                    added.push(job);
                }
            }
        }
        added
    }

    /// Makes a definition of each `|name| (ACRONYM)` whose name some page gives a text that spells the acronym.
    pub(super) fn resolve_substitutions(&mut self) {
        if self.corpus.pages().all(|(_, facts)| !facts.substitutions.may_define()) {
            return;
        }
        let mut texts = HashMap::<String, Vec<String>>::default();
        for (name, text) in self.corpus.pages().flat_map(|(_, facts)| facts.substitutions.texts()) {
            let known = texts.entry(name.to_owned()).or_default();
            known.extend((known.len() < 8 && !known.iter().any(|each| each == text)).then(|| text.to_owned()));
        }
        for (_, facts) in self.corpus.documents.iter_mut().filter_map(|document| document.page.as_mut()) {
            facts.substitutions.define(&mut facts.definitions, &texts);
        }
    }
}

/// The listed file that `written` names, from the page's folder or else the nearest one above it.
fn find(written: &str, page: &Path, base: &Path, listed: &[PathBuf]) -> Option<PathBuf> {
    let (below, is_from_page) = (written.trim_start_matches('/'), written.starts_with('.'));
    let folders = page.ancestors().skip(1).take_while(|folder| folder.starts_with(base));
    let folders = folders.take(if is_from_page { 1 } else { usize::MAX });
    let mut places =
        folders.flat_map(|folder| FOLDERS.iter().map(move |name| normalised(&folder.join(name).join(below))));
    places.find(|path| listed.binary_search(path).is_ok())
}

/// Without `.` and `..`, by its text alone.
pub fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = normal.pop(),
            part => normal.push(part),
        }
    }
    normal
}
