//! Renaming a term in the pages, the native glossaries and the baseline of some projects.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entries;
use crate::base::{Problem, Result, Span};
use crate::findings::{self, Place};
use crate::fix::Rewrite;
use crate::fix::headings::{File, Role};
use crate::fix::rename::{self, Obstacle, Outcome, Renaming, Task};
use crate::glossary::{Rank, Term};
use crate::index::{Document, Text};
use crate::project::site::Site;
use crate::project::{BaselineChoice, Project};
use crate::prose::Markup;
use crate::source;

/// Nothing has been written yet.
#[derive(Default)]
pub struct Renamed {
    pub changes: Vec<Rewrite>,
    pub places: usize,
    /// How many headings have a new anchor, and how many links follow a heading.
    pub anchors: usize,
    pub links: usize,
    pub leftovers: Vec<Leftover>,
    /// How many pages outside the paths still use the old name. While any does, the glossary stays as it is.
    pub pending: usize,
    pub notices: Vec<Problem>,
}

pub struct Leftover {
    /// As output shows it.
    pub file: String,
    /// `None` for the file's own name.
    pub place: Option<Arc<Place>>,
    pub why: Obstacle,
}

pub fn rename(projects: &[Project], old: &str, new: &str) -> Result<Renamed> {
    let renaming = Renaming::new(old, new, &Vec::from_iter(projects.iter().flat_map(terms)))?;
    let longer: Vec<Vec<String>> = projects.iter().map(|project| longer_terms(project, &renaming)).collect();
    let site = Site::read(projects, &renaming.sieve())?;
    let own_files: BTreeSet<PathBuf> = projects.iter().flat_map(settings_files).collect();
    let task = |(file, &owner): (&File, &usize)| Task {
        is_wanted: match file.role {
            Role::Other => {
                !own_files.contains(&file.path) && projects.iter().any(|each| each.scope.reports_on(&file.path))
            }
            _ => projects[owner].scope.reports_on(&file.path),
        },
        longer_terms: &longer[owner],
    };
    let tasks: Vec<Task> = site.files.iter().zip(&site.owners).map(task).collect();
    let (mut renamed, mut changes) = (Renamed::default(), vec![Vec::new(); projects.len()]);
    for (at, outcome) in rename::plan(&renaming, &site.files, &tasks)?.into_iter().enumerate() {
        changes[site.owners[at]].extend(site.rewrite(at, &outcome.edited)?);
        renamed.add(&site.files[at], tasks[at], outcome, &renaming);
    }
    renamed.notices = site.notices;
    let is_used = renamed.places + renamed.pending + renamed.leftovers.len() > 0;
    if !is_used && !projects.iter().flat_map(terms).any(|term| is_about(term, &renaming)) {
        return Err(Problem::new(format!("cannot rename `{}`: no page or glossary here has it", renaming.old)));
    }
    for ((project, mut changes), longer) in projects.iter().zip(changes).zip(&longer) {
        if renamed.pending == 0 {
            let makes_entry = changes.iter().any(|change| change.fixes > 0);
            changes.extend(glossary_changes(project, &renaming, longer, makes_entry)?);
        }
        renamed.leftovers.extend(in_data_glossaries(project, &renaming));
        project.complete(&mut changes)?;
        // Projects may share a glossary.
        let planned: BTreeSet<_> = renamed.changes.iter().map(|other| (&other.path, &other.after)).collect();
        changes.retain(|change| !planned.contains(&(&change.path, &change.after)));
        renamed.changes.extend(changes);
    }
    Ok(renamed)
}

/// The config, the baseline and the glossaries that are no pages. They may well name the old name afterwards.
fn settings_files(project: &Project) -> impl Iterator<Item = PathBuf> {
    let glossaries = project.corpus.documents.iter().filter(|each| each.page.is_none() && each.glossary.is_some());
    let others = project.scope.config.clone().into_iter().chain(project.baseline_path(&BaselineChoice::Configured));
    glossaries.map(|each| each.path.clone()).chain(others)
}

impl Renamed {
    fn add(&mut self, file: &File, task: Task, outcome: Outcome, renaming: &Renaming) {
        self.places += outcome.edited.places;
        self.anchors += outcome.edited.anchors;
        self.links += outcome.edited.links;
        self.pending += usize::from(outcome.is_pending);
        if task.is_wanted && !renaming.traces(&file.path.file_name().unwrap_or_default().to_string_lossy()).is_empty() {
            self.leftovers.push(Leftover { file: file.shown.clone(), place: None, why: Obstacle::FileName });
        }
        let is_notebook = file.reading.is_some_and(|reading| reading.markup == Markup::Notebook);
        self.leftovers.extend(placed(
            &file.path,
            outcome.edited.text.as_ref().unwrap_or(&file.text),
            is_notebook,
            outcome.leftovers,
        ));
    }
}

/// One for each line and reason.
fn placed(path: &Path, text: &str, is_notebook: bool, mut left: Vec<(Span, Obstacle)>) -> Vec<Leftover> {
    left.sort_by_key(|(span, _)| (span.start, span.end));
    left.dedup_by_key(|(span, _)| span.clone());
    let (file, spans) = (source::display(path), left.iter().map(|(span, _)| span.clone()).collect());
    let places = if left.is_empty() { Vec::new() } else { findings::locate(path, &file, text, is_notebook, spans) };
    let mut left: Vec<_> = places.into_iter().zip(left).collect();
    left.dedup_by(|(later, (_, why)), (kept, (_, its))| {
        !why.is_in_prose() && why == its && later.start.line == kept.start.line
    });
    left.into_iter().map(|(place, (_, why))| Leftover { file: file.clone(), place: Some(place), why }).collect()
}

fn terms(project: &Project) -> impl Iterator<Item = &Term> {
    project
        .corpus
        .documents
        .iter()
        .filter_map(|document| document.glossary.as_ref())
        .flat_map(|glossary| &glossary.terms)
}

fn is_about(term: &Term, renaming: &Renaming) -> bool {
    term.spellings().chain(term.avoided()).any(|spelling| rename::is_headword_of(spelling, &renaming.old))
}

/// `thread pool` is a term of its own, whatever becomes of `pool`. So is a long form that must keep its words.
fn longer_terms(project: &Project, renaming: &Renaming) -> Vec<String> {
    let of_term = |term: &Term| {
        let long = term
            .long_text()
            .filter(|long| renaming.may_be_in(long) && rename::long_form(renaming, &term.name, long).is_none());
        term.spellings()
            .chain(long)
            .filter(|each| !renaming.traces(each).is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    terms(project).flat_map(of_term).collect()
}

fn is_native(document: &Document) -> bool {
    document.glossary.as_ref().is_some_and(|glossary| glossary.rank == Rank::Native)
}

/// Each native glossary has its entries renamed, and the one that decisions go in gets one if none has any.
fn glossary_changes(
    project: &Project,
    renaming: &Renaming,
    longer: &[String],
    makes_entry: bool,
) -> Result<Vec<Rewrite>> {
    let natives = project.corpus.documents.iter().filter(|document| is_native(document));
    let mut entries = natives.clone().flat_map(|document| &document.glossary).flat_map(|glossary| &glossary.terms);
    let has_entry = entries.any(|term| {
        term.paths.patterns().is_empty()
            && (term.name == renaming.new || rename::is_headword_of(&term.name, &renaming.old))
    });
    let main = project.native_glossary().filter(|_| makes_entry && !has_entry);
    let paths: BTreeSet<&PathBuf> = natives.map(|document| &document.path).chain(&main).collect();
    let mut changes = Vec::new();
    for path in paths {
        let edit = |document: &mut _| entries::rename(document, renaming, longer, main.as_ref() == Some(path));
        changes.extend(entries::edited(&project.files, path, edit)?);
    }
    changes.extend(project.config_change(&[], main.as_deref())?);
    Ok(changes)
}

/// The entries for the old name in a table, a workbook or another tool's file.
fn in_data_glossaries(project: &Project, renaming: &Renaming) -> Vec<Leftover> {
    let of_document = |document: &Document| {
        let (Text::Kept(text), Some(glossary)) = (&document.text, &document.glossary) else { return Vec::new() };
        let is_old = |term: &&Term| !term.is_rejected && rename::is_headword_of(&term.name, &renaming.old);
        let terms = glossary.terms.iter().filter(is_old).filter(|_| glossary.rank == Rank::Other);
        placed(&document.path, text, false, terms.map(|term| (term.span.clone(), Obstacle::Data)).collect())
    };
    project.corpus.documents.iter().flat_map(of_document).collect()
}
