//! Which long forms of an acronym are at fault. The rule and the `conflicts` command both go by this.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Index;
use super::senses::{Acronym, MOST_COMPARED, Sense, Site};
use crate::glossary::Rank;
use crate::knowledge::acronyms;
use crate::language::dictionary;

/// An acronym with clashing long forms.
pub struct Conflict<'i, 'a> {
    pub short: &'a str,
    /// The best backed first.
    pub senses: Vec<&'i Sense<'a>>,
    /// Some long form is at fault. Otherwise they are likely homonyms that no glossary speaks of.
    pub is_likely_error: bool,
}

impl<'i, 'a> Conflict<'i, 'a> {
    pub fn sites(&self) -> impl Iterator<Item = &'i Site<'a>> {
        self.senses.iter().flat_map(|sense| &sense.sites)
    }
}

/// Every conflict: the likely errors first, and of those the nearest misses. Declared senses are no conflict.
pub fn all<'i, 'a>(index: &'i Index<'a>) -> Vec<Conflict<'i, 'a>> {
    let conflict = |(short, acronym): (&&'a str, &'i Acronym<'a>)| {
        let senses: Vec<&Sense> = acronym.sure_senses().collect();
        let is_likely_error = !faults(index, acronym).is_empty();
        let is_undeclared = senses.len() > 1 && senses.iter().all(|sense| sense.rank().is_none());
        (is_likely_error || is_undeclared).then_some(Conflict { short, senses, is_likely_error })
    };
    let mut conflicts: Vec<Conflict> = index.acronyms.iter().filter_map(conflict).collect();
    conflicts.sort_by_cached_key(|conflict| {
        let nearest = conflict
            .senses
            .iter()
            .skip(1)
            .take(MOST_COMPARED)
            .map(|other| conflict.senses[0].form.likeness(&other.form))
            .max();
        std::cmp::Reverse((conflict.is_likely_error, nearest))
    });
    conflicts
}

/// A long form that is at odds with others.
pub struct Fault<'i, 'a> {
    pub site: &'i Site<'a>,
    /// An index into the acronym's senses.
    pub sense: usize,
    pub against: Against<'i, 'a>,
}

pub enum Against<'i, 'a> {
    /// The entries that hold where it stands, one for each sense.
    Glossary(Vec<&'i Site<'a>>),
    /// Other glossaries of its own rank.
    Peers,
    /// Other pages: the standard wording, or the one that most have, or if there is none, the nearest other.
    Pages { rival: &'i Sense<'a>, lead: Lead },
}

/// What a rival wording has on its side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Majority,
    /// It is the standard wording, or the only one with no unknown word.
    Standard,
    None,
}

pub fn faults<'i, 'a>(index: &Index<'a>, acronym: &'i Acronym<'a>) -> Vec<Fault<'i, 'a>> {
    if acronym.senses.len() < 2 {
        return Vec::new();
    }
    let sites =
        || acronym.senses.iter().enumerate().flat_map(|(sense, each)| each.sites.iter().map(move |site| (sense, site)));
    let declared = Declared::new(sites());
    let mut faults = Vec::new();
    let mut free = vec![Vec::new(); acronym.senses.len()];
    for (sense, site) in sites().filter(|(_, site)| site.is_sure() && site.rank() != Some(Rank::Builtin)) {
        let holding = declared.holding(&index.document(site.document).name);
        let against = match site.entry() {
            None if holding.is_empty() => {
                free[sense].push(site);
                continue;
            }
            Some(entry) if !entry.term.paths.is_empty() => continue,
            Some(entry) if holding.first().is_none_or(|(_, top)| top.rank() <= site.rank()) => {
                if !declared.is_at_odds_with_peer(&entry.glossary.origin, entry.glossary.rank) {
                    continue;
                }
                Against::Peers
            }
            _ if declared.accepts(sense, &holding) => continue,
            // An entry's other spellings are fine as its long form too.
            _ if holding
                .iter()
                .filter_map(|(_, each)| each.entry())
                .flat_map(|entry| &entry.term.also)
                .any(|also| also.eq_ignore_ascii_case(site.long)) =>
            {
                continue;
            }
            _ => Against::Glossary(holding.iter().map(|(_, site)| *site).collect()),
        };
        faults.push(Fault { site, sense, against });
    }
    between_pages(acronym, &free, &mut faults);
    faults
}

/// With no glossary to go by, only wordings that share a main word are at fault. The others may be homonyms.
fn between_pages<'i, 'a>(acronym: &'i Acronym<'a>, free: &[Vec<&'i Site<'a>>], faults: &mut Vec<Fault<'i, 'a>>) {
    let used = || (0..free.len()).filter(|&sense| !free[sense].is_empty());
    let rivals: Vec<usize> = used().take(MOST_COMPARED).collect();
    let backing = |sense: &Sense| {
        let is_english = sense.label.split([' ', '-']).all(dictionary::is_ordinary);
        (acronyms::is_standard(acronym.short, &sense.form), sense.sites.len(), is_english)
    };
    for sense in used() {
        let own = &acronym.senses[sense];
        let near = rivals
            .iter()
            .filter(|&&other| other != sense)
            .map(|&other| &acronym.senses[other])
            .filter(|other| is_near_miss(acronym.short, own, other));
        let Some(rival) = near.rev().max_by_key(|other| backing(other)) else { continue };
        if backing(rival) >= backing(own) {
            let lead = match () {
                () if rival.sites.len() > own.sites.len() => Lead::Majority,
                () if backing(rival) > backing(own) => Lead::Standard,
                () => Lead::None,
            };
            faults.extend(free[sense].iter().map(|site| Fault {
                site,
                sense,
                against: Against::Pages { rival, lead },
            }));
        }
    }
}

fn is_near_miss(short: &str, one: &Sense, other: &Sense) -> bool {
    one.form.likeness(&other.form) > 0 && !acronyms::are_homonyms(short, &one.form, &other.form)
}

/// What the glossaries say of one acronym.
struct Declared<'i, 'a> {
    /// One site for each sense, rank and set of paths.
    entries: Vec<(usize, &'i Site<'a>)>,
    /// The rank and senses of each glossary, leaving out entries that hold only for some paths.
    glossaries: BTreeMap<&'a Path, (Rank, BTreeSet<usize>)>,
    /// For each sense, the senses that some glossary lists beside it.
    beside: BTreeMap<usize, BTreeSet<usize>>,
}

impl<'i, 'a> Declared<'i, 'a> {
    fn new(sites: impl Iterator<Item = (usize, &'i Site<'a>)>) -> Self {
        let mut declared = Self { entries: Vec::new(), glossaries: BTreeMap::new(), beside: BTreeMap::new() };
        let mut seen = BTreeSet::new();
        for (sense, site, entry) in sites.filter_map(|(sense, site)| Some((sense, site, site.entry()?))) {
            if seen.insert((sense, entry.glossary.rank, entry.term.paths.patterns())) {
                declared.entries.push((sense, site));
            }
            if entry.term.paths.is_empty() {
                declared
                    .glossaries
                    .entry(&entry.glossary.origin)
                    .or_insert((entry.glossary.rank, BTreeSet::new()))
                    .1
                    .insert(sense);
            }
        }
        declared.entries.truncate(256);
        for (_, senses) in declared.glossaries.values().filter(|(rank, _)| *rank != Rank::Builtin) {
            senses
                .iter()
                .for_each(|&sense| declared.beside.entry(sense).or_default().extend(senses.iter().take(MOST_COMPARED)));
        }
        declared
    }

    /// The entries of the highest rank that hold for the file `name`, one for each sense.
    fn holding(&self, name: &str) -> Vec<(usize, &'i Site<'a>)> {
        let holds = |(_, site): &&(usize, &Site)| site.entry().is_some_and(|entry| entry.term.paths.allows(name));
        let top = self.entries.iter().filter(holds).filter_map(|(_, site)| site.rank()).max();
        let mut holding: Vec<_> =
            self.entries.iter().filter(holds).filter(|(_, site)| site.rank() == top).copied().collect();
        holding.dedup_by_key(|(sense, _)| *sense);
        holding
    }

    /// A second sense that a lower glossary lists beside an accepted one is accepted too.
    fn accepts(&self, sense: usize, holding: &[(usize, &Site)]) -> bool {
        holding
            .iter()
            .any(|(held, _)| *held == sense || self.beside.get(&sense).is_some_and(|beside| beside.contains(held)))
    }

    fn is_at_odds_with_peer(&self, origin: &Path, rank: Rank) -> bool {
        let Some((_, own)) = self.glossaries.get(origin) else { return false };
        self.glossaries.values().take(256).any(|(other_rank, senses)| *other_rank == rank && senses.is_disjoint(own))
    }
}
