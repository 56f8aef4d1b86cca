//! The terms that two glossaries describe differently. The rule and the `conflicts` command both go by this.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::senses::MOST_COMPARED;
use super::{Index, ListedTerm};
use crate::glossary::description::{Gist, Likeness};
use crate::glossary::{Rank, Term};
use crate::language::casing::Casing;
use crate::language::{forms, inflection};

pub struct Disputed<'a> {
    /// The highest rank first.
    pub entries: Vec<Description<'a>>,
    /// At least one, the least alike first.
    pub differences: Vec<Difference>,
}

pub struct Description<'a> {
    pub entry: ListedTerm<'a>,
    pub text: &'a str,
    pub gist: Gist,
}

/// One glossary's entry, and the nearest to it in the glossary that is furthest from it. Both are indexes of entries.
pub struct Difference {
    pub own: usize,
    pub rival: usize,
    pub likeness: Likeness,
}

/// The least alike first. Built-in glossaries take no part, nor do entries that hold only for some paths.
pub fn all<'a>(index: &Index<'a>) -> Vec<Disputed<'a>> {
    let takes_part = |entry: &&ListedTerm| {
        let term = entry.term;
        let is_described = term.definition.as_deref().is_some_and(|text| text.contains(char::is_alphanumeric));
        is_described && entry.glossary.rank != Rank::Builtin && !term.is_rejected && term.paths.is_empty()
    };
    let mut by_name = BTreeMap::<String, Vec<ListedTerm>>::new();
    for entry in index.entries.iter().filter(takes_part) {
        by_name.entry(key(&entry.term.name)).or_default().push(*entry);
    }
    let mut disputed: Vec<Disputed> = by_name.into_values().filter_map(dispute).collect();
    disputed.sort_by(|one, other| one.differences[0].likeness.cmp(&other.differences[0].likeness));
    disputed
}

/// `Edge-Nodes` is `edge node`, but `IT` is not `it`.
fn key(name: &str) -> String {
    let word = |word: &str| match Casing::of(word).has_inner_capital() {
        true => inflection::acronym(word).to_owned(),
        false => forms::fold(word),
    };
    name.split([' ', '-']).map(word).collect()
}

fn dispute(mut listed: Vec<ListedTerm>) -> Option<Disputed> {
    listed.iter().find(|entry| entry.glossary.origin != listed[0].glossary.origin)?;
    listed.sort_by_key(|entry| (Reverse(entry.glossary.rank), &entry.glossary.origin));
    let names: Vec<&Term> = listed.iter().take(MOST_COMPARED).map(|entry| entry.term).collect();
    let entries: Vec<Description> = listed
        .into_iter()
        .filter_map(|entry| Some((entry, entry.term.definition.as_deref()?)))
        .map(|(entry, text)| Description { entry, text, gist: Gist::new(text, &names) })
        .collect();
    let numbers: Vec<usize> = (0..entries.len()).collect();
    let glossary = |number: usize| entries[number].entry.glossary;
    let glossaries: Vec<&[usize]> =
        numbers.chunk_by(|&one, &next| glossary(one).origin == glossary(next).origin).collect();
    // A glossary may list several senses, and two agree if they share one.
    let nearest = |own: &[usize], theirs: &[usize]| {
        let pairs = own
            .iter()
            .take(MOST_COMPARED)
            .flat_map(|&own| theirs.iter().take(MOST_COMPARED).map(move |&rival| (own, rival)));
        let differences = pairs.map(|(own, rival)| Difference {
            own,
            rival,
            likeness: entries[own].gist.likeness(&entries[rival].gist),
        });
        differences.max_by(|one, other| one.likeness.cmp(&other.likeness))
    };
    // Where a higher glossary has spoken, the lower ones answer to it and not to each other.
    let furthest = |(nth, own): (usize, &&[usize])| {
        let rivals =
            glossaries[..nth].iter().take(MOST_COMPARED).filter(|rival| glossary(rival[0]).rank == glossary(0).rank);
        rivals.filter_map(|rival| nearest(own, rival)).min_by(|one, other| one.likeness.cmp(&other.likeness))
    };
    let mut differences: Vec<Difference> =
        glossaries.iter().enumerate().filter_map(furthest).filter(|each| each.likeness != Likeness::Same).collect();
    differences.sort_by(|one, other| one.likeness.cmp(&other.likeness));
    (!differences.is_empty()).then_some(Disputed { entries, differences })
}
