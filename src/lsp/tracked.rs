//! One project, kept up to date. While its config or a glossary is broken, the last good reading stays in use.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use lsp_types::MessageType;

use super::client;
use super::stamps::Stamps;
use crate::base::Problem;
use crate::findings::Diagnostic;
use crate::language::count;
use crate::project::{Project, Request, Scope, Settings};
use crate::source::files::Files;

pub struct Tracked {
    scope: Scope,
    /// `None` until it has been loaded once.
    pub project: Option<Project>,
    /// The findings in the open files.
    pub findings: Vec<Diagnostic>,
    stamps: Stamps,
    /// Why the last load failed.
    refusal: Option<Problem>,
    /// Why each of these files could not be read again.
    unreadable: BTreeMap<PathBuf, Problem>,
}

impl Tracked {
    pub fn new(scope: Scope) -> Self {
        let (project, findings, stamps, refusal, unreadable) = Default::default();
        Self { scope, project, findings, stamps, refusal, unreadable }
    }

    pub fn may_read(&self, path: &Path) -> bool {
        self.stamps.has(path)
    }

    /// Takes in the `changed` files, and with `scans` whatever else the disk shows. Says whether anything was read.
    pub fn update(&mut self, files: &Files, changed: &BTreeSet<PathBuf>, scans: bool) -> bool {
        let mut changed: BTreeSet<PathBuf> = changed.iter().filter(|path| self.may_read(path)).cloned().collect();
        let is_config_changed =
            |changed: &BTreeSet<PathBuf>, stamps: &Stamps| stamps.configs.iter().any(|path| changed.contains(path));
        let mut needs_load = false;
        if scans || is_config_changed(&changed, &self.stamps) {
            // Taken before the files are read, so that a write in between shows next time.
            let stamps = Stamps::take(
                &self.scope,
                files,
                self.project.as_ref().map_or(&BTreeSet::new(), |project| &project.rule_files),
            );
            changed.extend(stamps.changed_since(&self.stamps).cloned());
            needs_load = !stamps.has_the_files_of(&self.stamps);
            self.stamps = stamps;
        }
        let is_untried = self.project.is_none() && self.refusal.is_none();
        let may_be_repaired = self
            .refusal
            .iter()
            .filter_map(|problem| problem.path.as_ref())
            .any(|broken| changed.iter().any(|path| path.starts_with(broken)));
        if needs_load || is_untried || may_be_repaired || is_config_changed(&changed, &self.stamps) {
            self.load(files);
            if self.refusal.is_some() {
                self.reread(files, &changed);
            }
            return true;
        }
        self.reread(files, &changed)
    }

    fn load(&mut self, files: &Files) {
        match Project::load(self.scope.clone(), &Request::default(), files.clone()) {
            Ok(project) => {
                let (pages, glossaries) = (project.corpus.pages().count(), project.corpus.glossaries());
                let terms = glossaries.iter().map(|(_, terms)| terms).sum();
                let folder = self.scope.base.display();
                client::log(MessageType::INFO, format!("{folder}: {}, {}", count(pages, "page"), count(terms, "term")));
                if !project.rule_files.iter().all(|path| self.may_read(path)) {
                    self.stamps = Stamps::take(&self.scope, files, &project.rule_files);
                }
                (self.project, self.refusal) = (Some(project), None);
                self.unreadable.clear();
            }
            Err(problem) => self.refusal = Some(problem),
        }
    }

    fn reread(&mut self, files: &Files, paths: &BTreeSet<PathBuf>) -> bool {
        let Some(project) = &mut self.project else { return false };
        project.files = files.clone();
        let paths: Vec<&PathBuf> = paths.iter().filter(|path| project.reads(path)).collect();
        for &path in &paths {
            match project.reread(path) {
                Ok(()) => self.unreadable.remove(path),
                Err(problem) => self.unreadable.insert(path.clone(), problem),
            };
        }
        !paths.is_empty()
    }

    pub fn check(&mut self, files: &Files, open: &[PathBuf]) {
        // A related page may have been written since it was read. Once it is read again, its places can be found.
        for _ in 0..2 {
            let Some(project) = &self.project else { return };
            let only = open.iter().filter(|path| !self.unreadable.contains_key(*path)).cloned().collect();
            let checked = project.check(&Settings { only: Some(only), ..Settings::default() }).unwrap_or_default();
            let unplaced = checked.problems;
            self.findings = checked.new;
            if unplaced.is_empty() {
                return;
            }
            self.reread(files, &unplaced.into_iter().filter_map(|problem| problem.path).collect());
        }
    }

    /// The project, if its facts of `path` are those of the current text.
    pub fn current(&self, path: &Path) -> Option<&Project> {
        self.project.as_ref().filter(|_| !self.unreadable.contains_key(path))
    }

    /// What would stop `glosslint check`, or keeps it from reading a file.
    pub fn errors(&self) -> Vec<Problem> {
        let of_project = self.project.iter().flat_map(|project| {
            let is_reported =
                |problem: &&Problem| problem.path.as_ref().is_some_and(|path| self.unreadable.contains_key(path));
            project
                .problems
                .iter()
                .filter(move |problem| !is_reported(problem))
                .cloned()
                .chain(project.empty_glossaries())
        });
        self.refusal.iter().chain(self.unreadable.values()).cloned().chain(of_project).collect()
    }
}
