//! A check: from a project and settings to the findings that are news. Every command and the language server use it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Project;
use super::known::Known;
use super::settings::Settings;
use crate::base::{Problem, Result, Severity};
use crate::findings::blame::Age;
use crate::findings::{Diagnostic, Selection};
use crate::language::count;
use crate::source;

#[derive(Default)]
pub struct Checked {
    /// The findings to report.
    pub new: Vec<Diagnostic>,
    /// Those that a baseline or a past revision held back.
    pub known: Vec<Diagnostic>,
    pub problems: Vec<Problem>,
    pub notices: Vec<Problem>,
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
        let (all, problems) = project.findings_after(self.known.defined_acronyms(), self.selection, |path| {
            !self.known.is_empty() || is_reported(path)
        });
        let (mut checked, mut unadopted) = (Checked { problems, ..Checked::default() }, 0);
        let is_wanted =
            |each: &Diagnostic| is_reported(&each.place.path) && self.selection.has_term(&each.term, each.place.text());
        for (each, age) in self.known.judge(all, project).into_iter().filter(|(each, _)| is_wanted(each)) {
            unadopted += usize::from(age == Age::FoundByUpgrade);
            match age {
                Age::Known => checked.known.push(each),
                Age::New => checked.new.push(each),
                Age::FoundByUpgrade | Age::Repeated => {
                    checked.new.push(Diagnostic { severity: Severity::Note, is_excused: true, ..each })
                }
            }
        }
        checked.problems.extend(project.contradictions());
        checked
            .notices
            .extend(self.known.outdated().filter(|_| unadopted > 0).map(|path| how_to_adopt(path, unadopted)));
        checked
    }
}

fn how_to_adopt(baseline: &Path, findings: usize) -> Problem {
    let command = format!("glosslint check --write-baseline {}", source::display(baseline));
    Problem::in_file(
        baseline,
        format!(
            "newer checks than this baseline covers made {}, shown as notes; `{command}` adopts them",
            count(findings, "finding")
        ),
    )
}

impl Project {
    pub fn check(&self, settings: &Settings) -> Result<Checked> {
        Ok(Check::new(self, settings)?.run(self))
    }
}
