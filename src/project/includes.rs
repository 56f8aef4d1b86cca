//! What pages get from other files: the files that they include, and the text of the substitutions that they use.

use std::cell::OnceCell;
use std::path::{Component, Path, PathBuf};

use super::Project;
use super::jobs::Job;
use crate::base::paths;
use crate::facts::substitutions::{Shorts, Texts};
use crate::glossary::Hint;
use crate::prose::{self, Include, Markup};
use crate::source::{git, walk};

/// Where site generators look for an included file, below the page's folder or one above it.
const FOLDERS: [&str; 5] = ["", "_includes", "partials", "includes", "snippets"];

impl Project {
    /// Finds the file of each include, and returns a job for each that is a page only because one includes it.
    pub(super) fn resolve_includes(&mut self, only: Option<&Path>) -> Vec<Job> {
        let (mut added, mut documents) = (Vec::new(), std::mem::take(&mut self.corpus.documents));
        let top = OnceCell::new();
        for document in documents.iter_mut().filter(|each| only.is_none_or(|path| each.path == path)) {
            let Some((markup, facts)) = &mut document.page else { continue };
            for (include, target) in facts.includes.iter_mut().filter(|(_, target)| target.is_none()) {
                *target = self.find(&include.path, &document.path, top.get_or_init(|| self.top()));
                if let Some(job) = target.as_ref().and_then(|path| self.job_for_included(path, include, *markup)) {
                    self.jobs.insert(job.path.clone(), job.clone());
                    added.push(job);
                }
            }
        }
        self.corpus.documents = documents;
        added
    }

    /// The folder that includes may not leave. With no config to mark the project's end, that is its repository.
    fn top(&self) -> PathBuf {
        let base = &self.scope.base;
        git::work_tree(base).filter(|_| self.scope.config.is_none()).unwrap_or(base).to_owned()
    }

    /// The file that `written` names, from the page's folder or else the nearest one above it.
    fn find(&self, written: &str, page: &Path, top: &Path) -> Option<PathBuf> {
        let is_from_page = written.starts_with("./") || written.starts_with("../");
        let folders = page.ancestors().skip(1).take_while(|folder| folder.starts_with(top));
        let folders = folders.take(if is_from_page { 1 } else { usize::MAX });
        let below = written.trim_start_matches('/');
        let mut places = folders.flat_map(|folder| FOLDERS.iter().map(move |name| folder.join(name).join(below)));
        let is_listed = |path: &PathBuf| self.listed.binary_search(path).is_ok();
        let listed = places.clone().map(|path| normalised(&path)).find(is_listed);
        listed.or_else(|| places.find_map(|path| Some(normalised(&path)).filter(|path| self.is_unlisted(path, top))))
    }

    /// Whether `path` is a file that the walk did not come to: a page in a hidden folder, or a file beside the folders
    /// that were named. One that git ignores is not there on every machine, and a link may lead anywhere.
    fn is_unlisted(&self, path: &Path, top: &Path) -> bool {
        let is_wanted = match walk::is_passed_over(path, top) {
            true => self.config.markup.of(path).is_some(),
            false => !self.scope.sources.iter().any(|folder| path.starts_with(folder)),
        };
        is_wanted
            && self.files.exists(path)
            && !self.files.is_folder(path)
            && dunce::canonicalize(path).as_deref().unwrap_or(path).starts_with(top)
            && !walk::is_ignored(path, top)
    }

    /// `host` is the markup of the page that includes it, which is also its own unless its name tells another.
    fn job_for_included(&self, path: &Path, include: &Include, host: Markup) -> Option<Job> {
        if self.jobs.contains_key(path) {
            return None;
        }
        let name = paths::relative(path, &self.scope.base);
        let is_prose = !prose::is_never_a_page(path) && !prose::is_code_or_data(&paths::extension(path));
        let markup = match (self.config.markup.of(path), host) {
            _ if self.config.exclude.matches(&name) => return None,
            (Some(own), _) => Some(own).filter(|_| self.config.include.allows(&name))?,
            (None, Markup::Openapi) => Markup::on_request(path).filter(|own| *own == host)?,
            // A part of a file of no known kind may be a comment in a program.
            (None, _) if !is_prose || !include.is_whole && !prose::is_template(&paths::extension(path)) => return None,
            (None, Markup::Notebook) => Markup::Markdown,
            (None, Markup::Python) => Markup::Rst,
            (None, _) => host,
        };
        let finds_glossaries = self.config.find_glossaries && !self.request.no_find_glossaries;
        let glossary = (finds_glossaries && markup != Markup::Openapi).then(|| (Hint::default(), path.to_owned()));
        Some(Job { path: path.to_owned(), name, markup: Some(markup), is_page: true, glossary })
    }

    /// Makes a definition of each `|name| (ACRONYM)` whose name some page gives a text that spells the acronym.
    pub(super) fn resolve_substitutions(&mut self) {
        let (mut texts, mut shorts) = (Texts::default(), Shorts::default());
        for (name, text) in self.corpus.pages().flat_map(|(_, facts)| facts.substitutions.texts()) {
            let known = texts.entry(name.to_owned()).or_default();
            known.extend((known.len() < 8 && !known.iter().any(|each| each == text)).then(|| text.to_owned()));
        }
        for (_, facts) in self.corpus.documents.iter_mut().filter_map(|document| document.page.as_mut()) {
            facts.substitutions.define_uses(&mut facts.definitions, &texts, &mut shorts);
        }
        for (_, facts) in self.corpus.documents.iter_mut().filter_map(|document| document.page.as_mut()) {
            facts.substitutions.define_texts(&mut facts.definitions, &shorts);
        }
    }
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
