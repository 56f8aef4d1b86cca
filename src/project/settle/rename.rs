//! Renaming a term in the pages, the native glossaries and the baseline of some projects.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::entries;
use crate::base::{Problem, Result, Span};
use crate::findings::{self, Place};
use crate::fix::Rewrite;
use crate::fix::rename::{self, File, Obstacle, Outcome, Reading, Renaming};
use crate::glossary::{Rank, Term};
use crate::index::{Document, Text};
use crate::project::Project;
use crate::prose::Markup;
use crate::source::{self, decode};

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
    let (files, owners) = read(projects, &longer, &renaming)?;
    let outcomes = rename::plan(&renaming, &files)?;
    let (mut renamed, mut changes) = (Renamed::default(), vec![Vec::new(); projects.len()]);
    let real: BTreeSet<&Path> =
        files.iter().filter(|file| file.is_wanted && file.reading.is_some()).map(|file| &*file.path).collect();
    for ((file, outcome), owner) in files.iter().zip(outcomes).zip(owners) {
        // A page that is also read through a link is renamed once, where it lies.
        if dunce::canonicalize(&file.path).is_ok_and(|target| target != file.path && real.contains(&*target)) {
            continue;
        }
        changes[owner].extend(rewrite(&projects[owner], file, &outcome)?);
        renamed.add(file, outcome, &renaming);
    }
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
        changes.retain(|change| {
            !renamed.changes.iter().any(|other| other.path == change.path && other.after == change.after)
        });
        renamed.changes.extend(changes);
    }
    Ok(renamed)
}

impl Renamed {
    fn add(&mut self, file: &File, outcome: Outcome, renaming: &Renaming) {
        self.places += outcome.places;
        self.anchors += outcome.anchors;
        self.links += outcome.links;
        self.pending += usize::from(outcome.is_pending);
        if file.is_wanted && !renaming.traces(&file.path.file_name().unwrap_or_default().to_string_lossy()).is_empty() {
            self.leftovers.push(Leftover { file: file.shown.clone(), place: None, why: Obstacle::FileName });
        }
        let is_notebook = file.reading.is_some_and(|reading| reading.markup == Markup::Notebook);
        self.leftovers.extend(placed(
            &file.path,
            outcome.text.as_ref().unwrap_or(&file.text),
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

/// Every file of the projects in order of path, and for each the number of its project.
fn read<'a>(
    projects: &'a [Project],
    longer: &'a [Vec<String>],
    renaming: &Renaming,
) -> Result<(Vec<File<'a>>, Vec<usize>)> {
    let mut all = BTreeMap::<PathBuf, (usize, Option<(usize, Reading)>)>::new();
    for (owner, project) in projects.iter().enumerate() {
        for path in project.scope.sources.iter().flat_map(|folder| project.files.list(folder).0) {
            all.entry(path).or_insert((owner, None));
        }
        let (index, fields) = (project.index(), &project.config.markup.front_matter);
        for (id, document) in project.corpus.documents.iter().enumerate() {
            let Some((markup, _)) = document.page else { continue };
            let reading =
                Reading { markup, fields, longer_terms: &longer[owner], is_changelog: index.is_changelog(id) };
            all.insert(document.path.clone(), (owner, Some((id, reading))));
        }
    }
    let file = |(path, (owner, page)): (PathBuf, (usize, Option<(usize, Reading<'a>)>))| {
        let project = &projects[owner];
        let text = match page {
            Some((id, _)) => project.text(id)?.to_string(),
            // An image, say, has no links.
            None => project.files.text(&path).ok().filter(|text| renaming.may_be_in(text)).unwrap_or_default(),
        };
        let (shown, is_wanted) = (source::display(&path), project.scope.reports_on(&path));
        Ok((File { path, shown, text, reading: page.map(|(_, reading)| reading), is_wanted }, owner))
    };
    Ok(Vec::from_iter(all).into_par_iter().map(file).collect::<Result<Vec<_>>>()?.into_iter().unzip())
}

fn rewrite(project: &Project, file: &File, outcome: &Outcome) -> Result<Option<Rewrite>> {
    let Some(text) = outcome.text.as_ref().filter(|text| **text != file.text) else { return Ok(None) };
    let refusal = |why: &str| Problem::in_file(&file.path, format!("cannot rename: {why}; no file was changed"));
    let before = project.files.bytes(&file.path)?;
    if decode::decode(before.clone()).map_err(refusal)?.0 != file.text {
        return Err(refusal("it changed since it was read"));
    }
    let after = decode::encode_like(&before, text).map_err(refusal)?;
    Ok(Some(Rewrite { path: file.path.clone(), before, after, fixes: outcome.places }))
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
