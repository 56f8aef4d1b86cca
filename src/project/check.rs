//! A check: from a project and settings to the findings that are news. Every command and the language server use it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Project;
use super::known::Known;
use super::settings::Settings;
use crate::base::{Problem, Result};
use crate::findings::{Diagnostic, Selection};

#[derive(Default)]
pub struct Checked {
    /// The findings to report.
    pub new: Vec<Diagnostic>,
    /// How many a baseline or a past revision held back.
    pub known: usize,
    pub problems: Vec<Problem>,
}

/// A check that can be run again after the project has changed.
pub struct Check<'a> {
    selection: &'a Selection,
    only: Option<&'a BTreeSet<PathBuf>>,
    known: Known,
}

impl<'a> Check<'a> {
    pub fn new(project: &Project, settings: &'a Settings) -> Result<Self> {
        Ok(Self { selection: &settings.selection, only: settings.only.as_ref(), known: Known::of(project, settings)? })
    }

    pub fn run(&self, project: &Project) -> Checked {
        let is_reported =
            |path: &Path| self.only.map_or_else(|| project.scope.reports_on(path), |only| only.contains(path));
        // Old findings are matched over the whole project, or one that moved could excuse a new one.
        let (all, problems) = project.findings(self.selection, |path| !self.known.is_empty() || is_reported(path));
        let verdicts = self.known.knows(&all, &project.files);
        let mut checked = Checked { problems, ..Checked::default() };
        for (each, is_known) in all.into_iter().zip(verdicts).filter(|(each, _)| is_reported(&each.place.path)) {
            if is_known { checked.known += 1 } else { checked.new.push(each) }
        }
        checked
    }
}

impl Project {
    pub fn check(&self, settings: &Settings) -> Result<Checked> {
        Ok(Check::new(self, settings)?.run(self))
    }
}
