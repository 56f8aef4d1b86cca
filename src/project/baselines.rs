//! Writing and pruning baselines. Entries for the files and rules that a run leaves out are kept.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::settings::{BaselineChoice, Settings};
use super::{Project, known};
use crate::base::{Problem, Result};
use crate::findings::baseline::{Baseline, CHECKS, KnownFinding};
use crate::findings::blame::Past;
use crate::fix::Rewrite;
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
    let is_of_another =
        |file: &Path| projects.iter().any(|other| other.scope.base != project.scope.base && other.reads(file));
    let (renewed, text) = draft(project, path, settings, renewal, is_of_another)?;
    write::replace(&renewed.path, text.as_bytes())?;
    Ok(Some(renewed))
}

/// The change that removes what has been fixed from the config's baseline, if anything has been.
pub fn pruned(project: &Project) -> Result<Option<Rewrite>> {
    let Some(path) = project.baseline_path(&BaselineChoice::Configured) else { return Ok(None) };
    let nested = project.nested.iter().filter_map(|config| config.parent());
    let is_of_another = |file: &Path| nested.clone().any(|folder| file.starts_with(folder));
    let before = project.files.bytes(&path);
    let (Renewed { path, .. }, text) = draft(project, path, &Settings::default(), Renewal::Prune, is_of_another)?;
    let (before, after) = (before?, text.into_bytes());
    Ok((before != after).then_some(Rewrite { path, before, after, fixes: 0 }))
}

/// What the baseline at `path` is to hold.
fn draft(
    project: &Project,
    path: PathBuf,
    settings: &Settings,
    renewal: Renewal,
    is_of_another: impl Fn(&Path) -> bool,
) -> Result<(Renewed, String)> {
    let (mut diagnostics, problems) = project.findings(&settings.selection, |_| true);
    // A rule that did not finish would seem to have been obeyed everywhere.
    if let Some(problem) = problems.iter().find(|problem| problem.path.is_none()) {
        return Err(problem.clone());
    }
    let folder = known::folder_of(&path);
    let is_new_file = renewal == Renewal::Write && path.metadata().ok().is_none_or(|metadata| metadata.len() == 0);
    let mut baseline =
        if is_new_file { Baseline { checks: CHECKS, ..Baseline::default() } } else { known::read(&path)? };
    let before = baseline.entries.len();
    let is_kept = |name: &str| {
        let file = source::absolute(&folder.join(name));
        let is_unread = project.problems.iter().chain(&problems).any(|problem| problem.path.as_ref() == Some(&file));
        !project.scope.reports_on(&file) || is_unread || is_of_another(&file)
    };
    let is_left_out = |entry: &KnownFinding| is_kept(&entry.file) || settings.selection.leaves_out(&entry.rule);
    let matched =
        Past::new(&baseline, &folder, &project.corpus).matches(&diagnostics, |path| project.files.exists(path));
    let mut is_known = matched.iter().map(|entry| entry.is_some() || renewal == Renewal::Write);
    diagnostics.retain(|each| is_known.next() == Some(true) && project.scope.reports_on(&each.place.path));
    baseline.entries.retain(is_left_out);
    let index = project.index();
    let now =
        Baseline::of(&diagnostics, &index, &folder, |path| renewal == Renewal::Prune || project.scope.reports_on(path));
    if renewal == Renewal::Prune {
        forget_what_is_fixed(&mut baseline, &now, is_kept);
    } else if settings.selection.select.is_empty() && settings.selection.ignore.is_empty() || is_new_file {
        baseline.pages.retain(|page| is_kept(&page.page));
        baseline.pages.extend(now.pages);
        // The newer checks are adopted only when they have been run on all that the baseline covers.
        if project.scope.sources.iter().all(|source| project.scope.reports_on(source)) {
            baseline.checks = CHECKS;
        }
    }
    baseline.entries.extend(now.entries);
    let findings = baseline.entries.len();
    Ok((Renewed { path, findings, removed: before.saturating_sub(findings), problems }, baseline.to_text()))
}

/// An acronym that has been defined since is news if it loses its definition again, and so is a wording that has gone.
fn forget_what_is_fixed(baseline: &mut Baseline, now: &Baseline, is_kept: impl Fn(&str) -> bool) {
    let left: HashSet<&String> =
        now.pages.iter().flat_map(|page| page.unexplained.iter().chain(&page.spelled)).collect();
    for page in baseline.pages.iter_mut().filter(|page| !is_kept(&page.page)) {
        page.unexplained.retain(|acronym| left.contains(acronym));
        page.spelled.retain(|wording| left.contains(wording));
    }
}
