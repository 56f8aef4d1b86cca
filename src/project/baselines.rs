//! Writing and pruning baselines. Entries for the files and rules that a run leaves out are kept.

use std::path::PathBuf;

use super::settings::Settings;
use super::{Project, known};
use crate::base::{Problem, Result};
use crate::findings::baseline::Baseline;
use crate::source::{self, write};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Renewal {
    /// Record every current finding.
    Write,
    /// Remove what has been fixed, and add nothing.
    Prune,
}

pub struct Renewed {
    pub path: PathBuf,
    pub findings: usize,
    pub removed: usize,
    pub problems: Vec<Problem>,
}

/// Renews the baseline that `settings` choose for `project`, if it has one. The other `projects` may share the file.
pub fn renew(
    project: &Project,
    projects: &[Project],
    settings: &Settings,
    renewal: Renewal,
) -> Result<Option<Renewed>> {
    let Some(path) = project.baseline_path(&settings.baseline) else { return Ok(None) };
    let (mut diagnostics, problems) = project.findings(&settings.selection, |_| true);
    // A rule that did not finish would seem to have been obeyed everywhere.
    if let Some(problem) = problems.iter().find(|problem| problem.path.is_none()) {
        return Err(problem.clone());
    }
    let folder = known::folder_of(&path);
    let is_new_file = renewal == Renewal::Write && path.metadata().ok().is_none_or(|metadata| metadata.len() == 0);
    let mut baseline = if is_new_file { Baseline::default() } else { known::read(&path)? };
    let before = baseline.entries.len();
    if renewal == Renewal::Prune {
        let mut is_known = baseline.knows(&diagnostics, &folder, |path| project.files.exists(path)).into_iter();
        diagnostics.retain(|_| is_known.next() == Some(true));
    }
    diagnostics.retain(|each| project.scope.reports_on(&each.place.path));
    baseline.entries.retain(|entry| {
        let file = source::absolute(&folder.join(&entry.file));
        let is_unread = project.problems.iter().chain(&problems).any(|problem| problem.path.as_ref() == Some(&file));
        let is_of_another = projects.iter().any(|other| other.scope.base != project.scope.base && other.reads(&file));
        !project.scope.reports_on(&file) || is_unread || is_of_another || settings.selection.leaves_out(&entry.rule)
    });
    baseline.entries.extend(Baseline::of(&diagnostics, &folder).entries);
    write::replace(&path, baseline.to_text().as_bytes())?;
    let findings = baseline.entries.len();
    Ok(Some(Renewed { path, findings, removed: before.saturating_sub(findings), problems }))
}
