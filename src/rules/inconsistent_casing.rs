//! `inconsistent-casing`: a name that no glossary has, cased two ways.

use foldhash::{HashMap, HashSet};

use super::Finding;
use crate::facts::{Sighting, WordId};
use crate::index::{DocumentId, Index};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{inflection, kinds};

pub fn check(index: &Index) -> Vec<Finding> {
    let words = index.words;
    let mut spellings = HashMap::<WordId, Vec<WordId>>::default();
    for id in words.ids().filter(|&id| {
        index.usage.count(id) > 0 && words.text(id).len() > 2 && !index.lists(id).contains(Lists::EVERYDAY)
    }) {
        spellings.entry(words.lower(id)).or_default().push(id);
    }
    let mut usual_for: Vec<Option<WordId>> = vec![None; words.ids().len()];
    let mut first_use: HashMap<WordId, Option<(DocumentId, usize)>> = HashMap::default();
    for (lower, spellings) in spellings.into_iter().filter(|(_, spellings)| spellings.len() > 1) {
        let rank = |&id: &WordId| {
            {
                // Writers drop capitals far more often than they add them.
                let weight = if words.casing(id).has_inner_capital() { 3 } else { 1 };
                (
                    index.is_known(words.text(id)),
                    index.usage.count(id) * weight,
                    words.casing(id).has_inner_capital(),
                    words.text(id),
                )
            }
        };
        let Some(usual) =
            spellings.iter().copied().max_by_key(rank).filter(|_| !dictionary::is_ordinary(words.text(lower)))
        else {
            continue;
        };
        for other in spellings.into_iter().filter(|&other| is_miscased(index, other, usual)) {
            usual_for[other.index()] = Some(usual);
            first_use.insert(usual, None);
        }
    }
    let mut is_wanted: Vec<bool> = usual_for.iter().map(Option::is_some).collect();
    first_use.keys().for_each(|usual| is_wanted[usual.index()] = true);

    let (mut odd, mut seen) = (Vec::new(), HashSet::default());
    for (word, each) in index.usage.of_unusual(&is_wanted) {
        let (page, at) = (each.page(), each.token());
        let Some(facts) = index.document(page).facts() else { continue };
        let is_free = || {
            !facts.phrase(at..at + 1, words).is_literal()
                && !facts.phrase(at..at + 1, index.words).is_joined()
                && !index.mentions.covers(page, at)
        };
        match usual_for[word.index()] {
            None => _ = first_use.entry(word).or_default().get_or_insert((page, at)),
            Some(usual) if is_free() && seen.insert((page, word)) => odd.push((page, facts, at, usual)),
            Some(_) => {}
        }
    }
    let finding = |(page, facts, at, usual): (DocumentId, &crate::facts::Facts, usize, WordId)| {
        let (written, wanted) = (words.text(facts.tokens[at].word), words.text(usual));
        let (other_page, other_at) = first_use[&usual]?;
        let finding =
            Finding::new(page, index.span(facts, at), wanted, format!("`{written}` is written `{wanted}` elsewhere"));
        let finding = finding.help("write it one way; a glossary entry would have the rest fixed");
        Some(finding.related(
            other_page,
            index.span(index.document(other_page).facts()?, other_at),
            format!("here it is `{wanted}`"),
        ))
    };
    odd.into_iter().filter_map(finding).collect()
}

/// Whether `other` is `usual` in another case, rather than another thing or a sentence's first word.
fn is_miscased(index: &Index, other: WordId, usual: WordId) -> bool {
    let (text, wanted) = (index.words.text(other), index.words.text(usual));
    let is_only_initial = casing::capitalise(text) == casing::capitalise(wanted);
    let is_own_acronym = index.words.casing(other).has_inner_capital() && index.is_known(inflection::acronym(text));
    let is_plural = (inflection::acronym(text) == text) != (inflection::acronym(wanted) == wanted)
        && index.words.casing(other) != Casing::Lower;
    // A spelling that the project also shows as code is a command, a field or a value.
    let is_code = |id| index.usage.is_seen_as(id, Sighting::Inline);
    let is_command =
        is_code(other) && index.words.casing(other) == Casing::Lower && !text.contains(|c: char| c.is_ascii_digit());
    let is_name = kinds::is_proper_name(text) && index.words.casing(usual) == Casing::Capitals;
    let is_constant = is_code(usual)
        && index.words.casing(usual) == Casing::Capitals
        && !index.is_known(wanted)
        && !wanted.contains(|c: char| c.is_ascii_digit());
    let is_field = kinds::is_field_name(text);
    let is_quantity = text.starts_with(|c: char| c.is_ascii_digit());
    !is_constant
        && !is_field
        && !is_quantity
        && !is_only_initial
        && !is_own_acronym
        && !is_plural
        && !is_command
        && !is_name
}
