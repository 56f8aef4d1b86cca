//! `misspelled-term`: a non-word one slip from a term, or a name split in two.

use foldhash::{HashMap, HashSet};

use super::Finding;
use crate::facts::{Marks, WordId};
use crate::glossary::Rank;
use crate::index::matcher::Matcher;
use crate::index::{Index, ListedTerm};
use crate::language::casing::{self, Casing};
use crate::language::{dictionary, fit, inflection, kinds};

const SHORTEST: usize = 6;

pub fn check(index: &Index) -> Vec<Finding> {
    let is_name = |entry: &&ListedTerm| {
        let name = &entry.term.name;
        !entry.term.is_rejected
            && name.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !kinds::looks_like_acronym(name)
    };
    let names: Vec<ListedTerm> = index.entries.iter().filter(is_name).copied().collect();
    let mut findings = slips(index, &names);
    findings.extend(splits(index, &names));
    findings
}

fn slips(index: &Index, names: &[ListedTerm]) -> Vec<Finding> {
    let words = index.words;
    let mut meant = HashMap::<WordId, Vec<ListedTerm>>::default();
    for &entry in names.iter().filter(|entry| entry.term.name.len() >= SHORTEST) {
        for id in index.slips_of(&entry.term.name) {
            let entries = meant.entry(id).or_default();
            entries.extend(
                (entries.len() < 16 && entries.iter().all(|known| known.term.name != entry.term.name)).then_some(entry),
            );
        }
    }

    let mut findings = Vec::new();
    for (word, each) in index.usage.of_unusual(meant.keys().copied()) {
        let (page, at) = (each.page(), each.token());
        let Some(facts) = index.document(page).facts() else { continue };
        let (entries, written) = (&meant[&word], words.text(word));
        let is_term = index.mentions.covers(page, at);
        let Some(&entry) = entries.iter().find(|entry| !is_term && entry.term.paths.allows(&index.document(page).name))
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
        findings.push(finding.fix((entries.len() == 1).then_some(wanted), false, facts.tokens[at].marks));
    }
    findings
}

/// A glossary's initial capital may be only the headword's.
fn in_case_of(written: &str, entry: ListedTerm) -> String {
    let name = &entry.term.name;
    match Casing::of(name) {
        Casing::Capitalised if entry.glossary.rank == Rank::Other && written.starts_with(char::is_lowercase) => {
            name.to_lowercase()
        }
        Casing::Lower if written.starts_with(char::is_uppercase) && dictionary::is_ordinary(name) => {
            casing::capitalise(name)
        }
        _ => name.clone(),
    }
}

/// `Git Hub` for `GitHub`. Two ordinary words that the project also writes in lower case, such as `data flow`, are
/// plain English in any case.
fn splits(index: &Index, names: &[ListedTerm]) -> Vec<Finding> {
    let mut matcher = Matcher::new(index.words);
    for entry in names.iter().filter(|entry| Casing::of(&entry.term.name) == Casing::Mixed) {
        // `resyncInterval` is a field, and `resync interval` its description.
        if let [first, second] = &fit::parts(&entry.term.name)[..]
            && (Casing::of(first.text) != Casing::Lower || first.text.len() <= 3)
        {
            matcher.add(&format!("{} {}", first.text, second.text), *entry);
        }
    }
    let (mut findings, mut plain_english) = (Vec::new(), HashSet::<&str>::default());
    for (page, facts) in index.pages() {
        matcher.each(facts, |found| {
            let (entry, is_plural) = matcher.meanings(found.node)[0];
            let (tokens, written) = (&facts.tokens[found.tokens()], facts.written(found.tokens(), index.words));
            let is_word = |text: &str| dictionary::is_ordinary(text) || index.is_known(text);
            let are_words = tokens.iter().all(|token| is_word(index.words.text(token.word)));
            if are_words && index.words.casing(tokens[1].word) == Casing::Lower {
                plain_english.insert(&entry.term.name);
            }
            // A longer name explains the capitals of two ordinary words.
            let next = facts.tokens.get(found.tokens().end).filter(|next| next.has(Marks::AFTER_SPACE));
            let is_in_longer_name =
                are_words && next.is_some_and(|next| index.words.casing(next.word) == Casing::Capitalised);
            if !is_in_longer_name
                && !index.is_in_glossary(&written)
                && entry.term.paths.allows(&index.document(page).name)
            {
                let wanted = if is_plural { inflection::plural(&entry.term.name) } else { entry.term.name.clone() };
                let message = format!("`{written}` is one word: `{wanted}`");
                let finding = Finding::new(page, facts.span(found.tokens(), index.words), &entry.term.name, message);
                findings.push(finding.help(format!("write `{wanted}`")).entry(entry).fix(
                    Some(wanted),
                    false,
                    facts.marks(found.tokens()),
                ));
            }
        });
    }
    findings.retain(|finding| !plain_english.contains(finding.term.as_str()));
    findings
}
