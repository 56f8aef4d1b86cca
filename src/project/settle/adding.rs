//! Which glossary gets which part of an entry.
//!
//! A long form is corrected wherever readers see it. A new entry goes to one glossary, and the native one takes what
//! that cannot hold.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::published::{Draft, is_native};
use crate::base::{Problem, Result};
use crate::findings::Entry;
use crate::fix::Rewrite;
use crate::glossary::{Rank, Term};
use crate::knowledge::acronyms;
use crate::language::casing::{self, Casing};
use crate::language::forms::Form;
use crate::language::{dictionary, squeeze};
use crate::output::entry::{Published, Wanted, Written};
use crate::project::Project;

/// What becomes of another long form that the term has in a glossary.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum OtherLongForm {
    /// As `Replace` for a near miss in a glossary that readers see, and else as `Keep`.
    #[default]
    Judge,
    /// It is wrong. Of several senses, the nearest is.
    Replace,
    /// It is another sense.
    Keep,
}

pub struct Adding<'a> {
    project: &'a Project,
    target: PathBuf,
    /// The user named the target for this command, so no other glossary will do.
    is_demanded: bool,
    drafts: BTreeMap<PathBuf, Draft<'a>>,
    /// What is left for the native glossary.
    pub native: Vec<(Entry, OtherLongForm)>,
    /// The long forms that were replaced, each with its glossary.
    pub corrected: Vec<(PathBuf, String)>,
    /// The long forms that stay beside a new one.
    pub other_senses: Vec<String>,
    /// Why a glossary that readers see was left as it was.
    pub notices: Vec<Problem>,
}

impl<'a> Adding<'a> {
    pub fn new(project: &'a Project, target: PathBuf, is_demanded: bool) -> Self {
        let (drafts, native, corrected, other_senses, notices) = Default::default();
        Self { project, target, is_demanded, drafts, native, corrected, other_senses, notices }
    }

    pub fn add(&mut self, entry: &Entry, other: OtherLongForm) -> Result<()> {
        // A spelling alone is nothing to show readers, and only a native entry holds the pages to it in full.
        if !entry.explains() && !self.is_demanded {
            self.native.push((entry.clone(), other));
            return Ok(());
        }
        let glossaries = self.project.corpus.documents.iter().filter_map(|each| Some((each, each.glossary.as_ref()?)));
        let listing = glossaries.filter(|(_, glossary)| senses(&glossary.terms, &entry.name).next().is_some());
        let (mut is_spelled_out_natively, mut published) = (false, Vec::new());
        for (document, glossary) in listing {
            is_spelled_out_natively |=
                glossary.rank == Rank::Native && senses(&glossary.terms, &entry.name).any(|term| term.long.is_some());
            published.extend(self.project.is_editable(document).then_some(&document.path));
        }
        let other = if other == OtherLongForm::Judge && is_spelled_out_natively { OtherLongForm::Keep } else { other };
        let mut is_overruled = false;
        for path in published.into_iter().filter(|path| !self.is_demanded || **path == self.target).collect::<Vec<_>>()
        {
            is_overruled |= !self.correct(path, entry, other)?;
        }
        // A native entry outranks the others, so it has to follow.
        let is_published = !is_native(&self.target) && !is_overruled && self.publish(entry)?;
        let is_enough = is_published && !(is_spelled_out_natively && entry.long.is_some());
        match is_enough {
            true if entry.avoid.is_empty() && entry.also.is_empty() && entry.case.is_none() => {}
            true => self.native.push((Entry { long: None, definition: None, ..entry.clone() }, other)),
            false => self.native.push((entry.clone(), other)),
        }
        Ok(())
    }

    fn draft(&mut self, path: &Path) -> Result<&mut Draft<'a>> {
        use std::collections::btree_map::Entry::{Occupied, Vacant};
        Ok(match self.drafts.entry(path.to_owned()) {
            Occupied(draft) => draft.into_mut(),
            Vacant(place) => place.insert(Draft::open(self.project, path)?),
        })
    }

    /// Says whether the glossary took the change.
    fn edit(&mut self, path: &Path, name: &str, change: impl FnOnce(&Published) -> Written) -> Result<bool> {
        let Err(why) = self.draft(path)?.edit(change) else { return Ok(true) };
        let problem = Problem::in_file(path, format!("`{name}` was not written here: {why}"));
        if self.is_demanded {
            return Err(problem);
        }
        self.notices.push(problem);
        Ok(false)
    }

    /// Replaces the long form that `entry` shows to be wrong, if the glossary has one. False if that fails.
    fn correct(&mut self, path: &Path, entry: &Entry, other: OtherLongForm) -> Result<bool> {
        let Some(long) = entry.long.as_deref() else { return Ok(true) };
        let terms = &self.draft(path)?.terms;
        let long = &in_style_of(terms, long);
        let own: Vec<(usize, &str)> = senses(terms, &entry.name)
            .filter_map(|term| Some((terms.element_offset(term)?, term.long_text()?)))
            .collect();
        let Some((at, old)) = replaced(&entry.name, long, &own, other).map(|nth| (own[nth].0, own[nth].1.to_owned()))
        else {
            return Ok(true);
        };
        let project = self.project;
        let is_done = self.edit(path, &entry.name, |glossary| {
            let term = &glossary.terms[at];
            if glossary.is_link_target(term) && is_linked(project, &old) {
                return Err(format!("links may lead to `{old}`; `glosslint rename` changes it together with them"));
            }
            glossary.amend(term, Wanted { name: &entry.name, long: Some(long), definition: None })
        })?;
        self.corrected.extend(is_done.then(|| (path.to_owned(), old)));
        Ok(is_done)
    }

    /// Completes the term's entry in the target, or adds one. Says whether the target now has all that is for readers.
    fn publish(&mut self, entry: &Entry) -> Result<bool> {
        let (target, definition) = (self.target.clone(), entry.definition.as_deref().map(squeeze));
        let terms = &self.draft(&target)?.terms;
        let long = entry.long.as_ref().map(|long| in_style_of(terms, long));
        let mut wanted = Wanted { name: &entry.name, long: long.as_deref(), definition: definition.as_deref() };
        let all: Vec<&Term> = senses(terms, &entry.name).collect();
        let own = match wanted.long {
            Some(long) => {
                let same = all.iter().find(|term| term.long_forms().any(|own| is_same(own, long)));
                same.or_else(|| all.iter().find(|term| term.long.is_none()))
            }
            None if all.len() > 1 && wanted.definition.is_some() => {
                return Err(Problem::in_file(&target, super::entries::which_sense(&entry.name)));
            }
            None => all.first(),
        };
        let Some(own) = own.copied() else {
            let other_senses = all.iter().filter_map(|term| term.long_text()).map(str::to_owned).collect();
            self.other_senses = other_senses;
            return self.edit(&target, &entry.name, |glossary| glossary.add(wanted));
        };
        wanted.long = wanted.long.filter(|_| own.long.is_none());
        wanted.definition =
            wanted.definition.filter(|new| !own.definition.as_ref().is_some_and(|old| old.ends_with(new)));
        let (at, name) = (terms.element_offset(own).unwrap_or_default(), own.name.clone());
        let amend = |glossary: &Published| glossary.amend(&glossary.terms[at], Wanted { name: &name, ..wanted });
        Ok(wanted.long.or(wanted.definition).is_none() || self.edit(&target, &entry.name, amend)?)
    }

    pub fn changes(&mut self) -> impl Iterator<Item = Rewrite> {
        std::mem::take(&mut self.drafts).into_values().filter_map(Draft::into_change)
    }
}

/// The entries for `name`. A headword may have a capital that the term has not.
fn senses<'t>(terms: &'t [Term], name: &str) -> impl Iterator<Item = &'t Term> {
    let is_named = move |term: &&Term| crate::fix::rename::is_headword_of(&term.name, name);
    terms.iter().filter(|term| !term.is_rejected && term.paths.is_empty()).filter(is_named)
}

/// `long` with a first capital, if the glossary's long forms all have one and it starts with a plain word.
fn in_style_of(terms: &[Term], long: &str) -> String {
    let mut others = terms.iter().filter_map(Term::long_text);
    let has_capitals = others.clone().nth(1).is_some() && others.all(|other| !other.starts_with(char::is_lowercase));
    let first = long.split([' ', '-']).next().unwrap_or_default();
    let is_plain = Casing::of(first) == Casing::Lower && dictionary::is_ordinary(first);
    if has_capitals && is_plain { casing::capitalise(long) } else { long.to_owned() }
}

fn is_same(one: &str, other: &str) -> bool {
    one == other || Form::new(one).is_variant_of(&Form::new(other))
}

/// Which of a glossary's long forms for `name`, each after its number, `new` takes the place of.
fn replaced(name: &str, new: &str, own: &[(usize, &str)], other: OtherLongForm) -> Option<usize> {
    let form = Form::new(new);
    let same = own.iter().position(|(_, long)| is_same(long, new));
    let nearest = (0..own.len()).max_by_key(|&nth| Form::new(own[nth].1).likeness(&form))?;
    let is_near_miss = |old: &Form| old.likeness(&form) > 0 && !acronyms::are_homonyms(name, old, &form);
    match (other, same) {
        (OtherLongForm::Replace, Some(same)) => (own[same].1 != new).then_some(same),
        (OtherLongForm::Replace, None) => Some(nearest),
        (OtherLongForm::Judge, None) => Some(nearest).filter(|&nth| is_near_miss(&Form::new(own[nth].1))),
        _ => None,
    }
}

/// Whether some page has `headword` as an anchor, or at the end of a reference.
fn is_linked(project: &Project, headword: &str) -> bool {
    let words: Vec<String> =
        headword.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(regex::escape).collect();
    let pattern = format!(r"(?i){}|[`<\[]{}[^\n]{{0,12}}[`>\]]", words.join("[-_]+"), words.join(r"\W+"));
    let Ok(pattern) = regex::Regex::new(&pattern) else { return true };
    project.corpus.pages().any(|(page, _)| project.text(page).is_ok_and(|text| pattern.is_match(&text)))
}
