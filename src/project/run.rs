//! The whole of `glosslint check`: every project checked or fixed, and one outcome.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Project;
use super::fixing::{Fixed, Fixing};
use super::settings::Settings;
use crate::base::{Problem, Result};
use crate::fix::Rewrite;
use crate::output::check::{Outcome, ProjectSummary};
use crate::source::{self, git};

#[derive(Default)]
pub struct Run {
    pub outcome: Outcome,
    pub changes: Vec<Rewrite>,
    /// How many headings have a new anchor, and how many links follow a heading.
    pub anchors: usize,
    pub links: usize,
    /// How many fixes were not made, since their findings are old news.
    pub fixable_known: usize,
    pub problems: Vec<Problem>,
    pub notices: Vec<Problem>,
}

pub fn run(projects: &mut [Project], settings: &Settings, fixing: Option<Fixing>) -> Result<Run> {
    let mut run = Run::default();
    run.outcome.repository = repository(projects);
    for project in projects {
        let Fixed { mut checked, changes, anchors, links } = match fixing {
            Some(fixing) => project.fix(settings, fixing)?,
            None => Fixed { checked: project.check(settings)?, ..Fixed::default() },
        };
        checked.problems.extend(project.missing_glossaries());
        let outcome = &mut run.outcome;
        let pages = project.corpus.pages().map(|(id, _)| &project.corpus.documents[id].path);
        outcome.files += pages.filter(|path| project.scope.reports_on(path)).count();
        outcome.known += checked.known.len();
        let old = checked.known.iter().chain(checked.new.iter().filter(|each| each.is_excused));
        run.fixable_known +=
            old.filter(|each| fixing.is_some_and(|fixing| !fixing.takes_old && fixing.allows(each))).count();
        outcome.fixed += changes.iter().map(|change| change.fixes).sum::<usize>();
        outcome.is_incomplete |= !project.problems.is_empty() || !checked.problems.is_empty();
        outcome.diagnostics.extend(checked.new);
        outcome.projects.push(summary(project));
        (run.anchors, run.links) = (run.anchors + anchors, run.links + links);
        run.changes.extend(changes);
        run.problems.extend(checked.problems);
        run.notices.extend(checked.notices);
    }
    Ok(run)
}

impl Run {
    /// Fills in [`Outcome::stored`].
    pub fn read_stored_bytes(&mut self, projects: &[Project]) {
        let Outcome { diagnostics, stored, .. } = &mut self.outcome;
        let places =
            diagnostics.iter().flat_map(|each| each.related.iter().map(|(place, _)| place).chain([&each.place]));
        for path in places.map(|place| &place.path) {
            let read = || projects.iter().find(|project| project.reads(path))?.files.bytes(path).ok();
            stored.entry(path.clone()).or_insert_with(|| read().unwrap_or_default());
        }
    }
}

/// The changes as `git apply` takes them in the working directory: once for each file, and none through a link.
/// What a link leads to outside that folder is left out, with a notice.
pub fn patch(changes: Vec<Rewrite>, notices: &mut Vec<Problem>) -> Vec<Rewrite> {
    let (here, mut by_file) = (source::working_directory(), BTreeMap::new());
    for change in changes {
        let path = dunce::canonicalize(&change.path).unwrap_or_else(|_| change.path.clone());
        if change.path.starts_with(here) && !path.starts_with(here) {
            let message = format!("left out of the diff: it is a link to {}", source::display(&path));
            notices.push(Problem::in_file(&change.path, message));
        } else if path == change.path || !by_file.contains_key(&path) {
            by_file.insert(path.clone(), Rewrite { path, ..change });
        }
    }
    by_file.into_values().collect()
}

/// The working directory's repository if it holds the projects, as it does a submodule's; or else their own.
fn repository(projects: &[Project]) -> PathBuf {
    let here = source::working_directory();
    let base = projects.first().map_or(here, |project| &project.scope.base);
    git::work_tree(here).filter(|top| base.starts_with(top)).or_else(|| git::work_tree(base)).unwrap_or(here).to_owned()
}

fn summary(project: &Project) -> ProjectSummary {
    ProjectSummary {
        folder: source::display(&project.scope.base),
        pages: project.corpus.pages().count(),
        skipped: project.skipped(),
        glossaries: project
            .corpus
            .glossaries()
            .into_iter()
            .map(|(path, terms)| (source::display(path), terms))
            .collect(),
    }
}
