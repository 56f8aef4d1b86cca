//! `misspelled-term`: a non-word one slip from a term, or a name split in two.

use foldhash::HashMap;

use super::Finding;
use crate::facts::{Marks, Sighting, WordId};
use crate::glossary::Rank;
use crate::index::matcher::Matcher;
use crate::index::{Entry, Index};
use crate::language::dictionary::{self, Lists};
use crate::language::fit;
use crate::language::shape::{self, Shape};

const SHORTEST: usize = 6;
const LONGEST: usize = 32;

pub fn check(index: &Index) -> Vec<Finding> {
    let is_name = |entry: &&Entry| {
        let name = &entry.term.name;
        !entry.term.is_rejected
            && name.len() <= LONGEST
            && name.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !shape::looks_like_acronym(name)
    };
    let names: Vec<Entry> = index.entries.iter().filter(is_name).copied().collect();
    let mut findings = slips(index, &names);
    findings.extend(splits(index, &names));
    findings
}

/// `word` and each word that is one letter shorter. Two words one slip apart have one of these in common.
fn shortenings(word: &str) -> impl Iterator<Item = u64> {
    (0..=word.len()).map(|skip| {
        crate::source::stable_hash(word.bytes().enumerate().filter(|(at, _)| *at != skip).map(|(_, byte)| byte | 32))
    })
}

fn slips(index: &Index, names: &[Entry]) -> Vec<Finding> {
    let words = index.words;
    let is_suspect = |&id: &WordId| {
        let text = words.text(id);
        index.usage.count(id) > 0
            && (SHORTEST..=LONGEST).contains(&text.len())
            && index.lists(id).is_empty()
            && words.shape(id) != Shape::Capitals
            && text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !index.usage.is_seen_as(id, Sighting::Inline)
            && !dictionary::is_ordinary(text)
    };
    let mut suspects = HashMap::<u64, Vec<WordId>>::default();
    for id in words.ids().take_while(|_| !names.is_empty()).filter(is_suspect) {
        shortenings(words.text(id)).for_each(|key| suspects.entry(key).or_default().push(id));
    }
    let mut meant = HashMap::<WordId, Vec<Entry>>::default();
    for entry in names.iter().filter(|entry| entry.term.name.len() >= SHORTEST) {
        for &id in shortenings(&entry.term.name).filter_map(|key| suspects.get(&key)).flatten() {
            let entries = meant.entry(id).or_default();
            if entries.len() < 4
                && is_slip(index, id, &entry.term.name)
                && !entries.iter().any(|known| known.term.name == entry.term.name)
            {
                entries.push(*entry);
            }
        }
    }
    meant.retain(|_, entries| !entries.is_empty());

    let mut findings = Vec::new();
    let is_meant: Vec<bool> = words.ids().map(|id| meant.contains_key(&id)).collect();
    for (page, facts) in index.pages().take_while(|_| !meant.is_empty()) {
        let mentions = index.mentions.on(page);
        for (at, token) in
            facts.tokens.iter().enumerate().filter(|(_, token)| is_meant[token.word.index()] && !token.has(Marks::SLUG))
        {
            let (entries, written) = (&meant[&{ token.word }], words.text(token.word));
            let is_term = mentions
                .get(mentions.partition_point(|found| found.tokens.end <= at))
                .is_some_and(|found| found.tokens.contains(&at));
            let Some(&entry) =
                entries.iter().find(|entry| !is_term && entry.term.paths.allows(&index.document(page).name))
            else {
                continue;
            };
            let wanted = in_case_of(written, entry);
            let finding = Finding::new(
                page,
                index.span(facts, at),
                &entry.term.name,
                format!("`{written}` looks like a misspelling of `{wanted}`"),
            );
            let finding = finding.help(format!("write `{wanted}`, or add `{written}` to the glossary")).entry(entry);
            findings.push(finding.fix((entries.len() == 1).then_some(wanted), false, token.marks));
        }
    }
    findings
}

/// One letter added, lost, changed or swapped, where that makes no other form of the word and no word of the project.
fn is_slip(index: &Index, id: WordId, name: &str) -> bool {
    let (written, name_lower) = (index.words.text(id).to_ascii_lowercase(), name.to_ascii_lowercase());
    let shared = written.bytes().zip(name_lower.bytes()).take_while(|(a, b)| a == b).count();
    let is_other_ending = shared + 1 >= written.len().max(name.len())
        && [&written, &name_lower].iter().any(|word| word.ends_with(['s', 'd', 'r']));
    let is_dropped_s =
        written.len() < name.len() && !dictionary::is_ordinary(name) && !Shape::of(name).has_inner_capital();
    let is_other_name = index.words.shape(id) == Shape::Mixed
        && fit::parts(index.words.text(id)).iter().all(|part| dictionary::is_ordinary(part.text));
    let uses_of_name: usize =
        [name, &name_lower].iter().filter_map(|text| index.words.get(text)).map(|id| index.usage.count(id)).sum();
    strsim::osa_distance(&written, &name_lower) == 1
        && shared > 0
        && (!is_other_ending || is_dropped_s)
        && !is_other_name
        && index.usage.count(id) <= 3.max(uses_of_name / 10)
}

/// A glossary's initial capital may be only the headword's.
fn in_case_of(written: &str, entry: Entry) -> String {
    let name = &entry.term.name;
    match Shape::of(name) {
        Shape::Capitalised if entry.glossary.rank == Rank::Other && written.starts_with(char::is_lowercase) => {
            name.to_lowercase()
        }
        Shape::Lower if written.starts_with(char::is_uppercase) && dictionary::is_ordinary(name) => {
            shape::capitalise(name)
        }
        _ => name.clone(),
    }
}

/// `Git Hub` for `GitHub`. Words in lower case, such as `data flow`, are plain English.
fn splits(index: &Index, names: &[Entry]) -> Vec<Finding> {
    let mut matcher = Matcher::new(index.words);
    for entry in names.iter().filter(|entry| Shape::of(&entry.term.name) == Shape::Mixed) {
        if let [first, second] = &fit::parts(&entry.term.name)[..] {
            matcher.add(&format!("{} {}", first.text, second.text), *entry);
        }
    }
    let mut by_name = std::collections::BTreeMap::<&str, Vec<Finding>>::new();
    for (page, facts) in index.pages() {
        matcher.each(facts, |found| {
            let (entry, is_plural) = matcher.meanings(found.node)[0];
            let (tokens, written) =
                (&facts.tokens[found.tokens.clone()], facts.written(found.tokens.clone(), index.words));
            let are_words = tokens
                .iter()
                .all(|token| index.lists(token.word).intersects(Lists::EVERYDAY | Lists::RARER | Lists::COMPUTING));
            // Title case, or a longer name, explains the capitals of two ordinary words.
            let is_capitalised =
                |at: usize| facts.tokens.get(at).is_some_and(|token| index.words.shape(token.word) != Shape::Lower);
            let is_in_longer_name = facts.tokens.get(found.tokens.end).is_some_and(|next| next.has(Marks::AFTER_SPACE))
                && is_capitalised(found.tokens.end);
            let is_english = are_words
                && (index.words.shape(tokens[1].word) == Shape::Lower
                    || tokens[0].has(Marks::IN_HEADING | Marks::IN_LINK)
                    || is_in_longer_name);
            if is_english || index.is_in_glossary(&written) || !entry.term.paths.allows(&index.document(page).name) {
                return;
            }
            let wanted = format!("{}{}", entry.term.name, if is_plural { "s" } else { "" });
            let finding = Finding::new(
                page,
                facts.span(found.tokens.clone(), index.words),
                &entry.term.name,
                format!("`{written}` is one word: `{wanted}`"),
            );
            let finding = finding.help(format!("write `{wanted}`")).entry(entry).fix(
                Some(wanted),
                false,
                facts.marks(found.tokens),
            );
            by_name.entry(&entry.term.name).or_default().push(finding);
        });
    }
    by_name.into_values().flatten().collect()
}
