//! `misspelled-term`: a non-word one slip from a term, or a name split in two.

use foldhash::{HashMap, HashSet};

use super::Finding;
use crate::facts::{Marks, Sighting, WordId};
use crate::glossary::Rank;
use crate::index::matcher::Matcher;
use crate::index::{Index, ListedTerm};
use crate::language::casing::{self, Casing};
use crate::language::{ENGLISH, dictionary, fit, inflection, kinds};

const SHORTEST: usize = 6;
const LONGEST: usize = 25;

pub fn check(index: &Index) -> Vec<Finding> {
    let is_name = |entry: &&ListedTerm| {
        let name = &entry.term.name;
        !entry.term.is_rejected
            && name.len() <= LONGEST
            && name.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !kinds::looks_like_acronym(name)
    };
    let names: Vec<ListedTerm> = index.entries.iter().filter(is_name).copied().collect();
    let mut findings = slips(index, &names);
    findings.extend(splits(index, &names));
    findings
}

/// `word` and each word that is one letter shorter. Two words one slip apart have one of these in common.
fn shortenings(word: &str) -> impl Iterator<Item = u128> {
    // Five bits a letter.
    let pack = |letters: &[u8]| letters.iter().fold(0_u128, |packed, letter| packed << 5 | u128::from(letter & 31));
    let whole = pack(word.as_bytes());
    let without =
        move |from_end: usize| whole & ((1 << (5 * from_end)) - 1) | whole >> (5 * from_end + 5) << (5 * from_end);
    (0..word.len()).map(without).chain([whole])
}

fn slips(index: &Index, names: &[ListedTerm]) -> Vec<Finding> {
    let words = index.words;
    // One slip leaves the first three letters or the last two as they were.
    let outline = |letters: &[u8]| letters.iter().fold(0_u32, |packed, letter| packed << 8 | u32::from(letter | 32));
    let long_names = names.iter().map(|entry| entry.term.name.as_bytes()).filter(|name| name.len() >= SHORTEST);
    let outlines: HashSet<u32> =
        long_names.flat_map(|name| [outline(&name[..3]), outline(&name[name.len() - 2..])]).collect();
    let is_suspect = |&id: &WordId| {
        let text = words.text(id);
        index.usage.count(id) > 0
            && (SHORTEST..=LONGEST).contains(&text.len())
            && index.lists(id).is_empty()
            && (outlines.contains(&outline(&text.as_bytes()[..3]))
                || outlines.contains(&outline(&text.as_bytes()[text.len() - 2..])))
            && words.casing(id) != Casing::Capitals
            && text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !index.usage.is_seen_as(id, Sighting::Inline)
            && !dictionary::is_ordinary(text)
    };
    // Sorted pairs, since a map would need a list for each of very many keys.
    let is_long = |(_, entry): &(usize, &ListedTerm)| entry.term.name.len() >= SHORTEST;
    let keyed = names
        .iter()
        .enumerate()
        .filter(is_long)
        .flat_map(|(number, entry)| shortenings(&entry.term.name).map(move |key| (key, number)));
    let mut keys: Vec<(u128, usize)> = keyed.collect();
    keys.sort_unstable();
    let mut meant = HashMap::<WordId, Vec<ListedTerm>>::default();
    for id in words.ids().take_while(|_| !keys.is_empty()).filter(is_suspect) {
        let with_key = |key| {
            keys[keys.partition_point(|(other, _)| *other < key)..]
                .iter()
                .take_while(move |(other, _)| *other == key)
                .take(16)
        };
        for entry in shortenings(words.text(id)).flat_map(with_key).map(|(_, number)| names[*number]) {
            let entries = meant.entry(id).or_default();
            if is_slip(index, id, &entry.term.name) && !entries.iter().any(|known| known.term.name == entry.term.name) {
                entries.push(entry);
            }
        }
    }
    meant.retain(|_, entries| !entries.is_empty());

    let mut findings = Vec::new();
    let is_meant: Vec<bool> = words.ids().map(|id| meant.contains_key(&id)).collect();
    for (word, each) in index.usage.of_unusual(&is_meant) {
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

/// One letter added, lost, changed or swapped, where that makes no other form of the word and no word of the project.
fn is_slip(index: &Index, id: WordId, name: &str) -> bool {
    let (written, name_lower) = (index.words.text(id).to_ascii_lowercase(), name.to_ascii_lowercase());
    let shared = written.bytes().zip(name_lower.bytes()).take_while(|(a, b)| a == b).count();
    let is_other_ending = shared + 1 >= written.len().max(name.len())
        && [&written, &name_lower].iter().any(|word| word.ends_with(['s', 'd', 'r']));
    let is_dropped_s =
        written.len() < name.len() && !dictionary::is_ordinary(name) && !Casing::of(name).has_inner_capital();
    let is_other_name = index.words.casing(id) == Casing::Mixed
        && fit::parts(index.words.text(id)).iter().all(|part| dictionary::is_ordinary(part.text));
    let uses_of_name: usize =
        [name, &name_lower].iter().filter_map(|text| index.words.get(text)).map(|id| index.usage.count(id)).sum();
    strsim::osa_distance(&written, &name_lower) == 1
        && shared > 0
        && (!is_other_ending || is_dropped_s)
        && !is_other_name
        && is_easy_slip(&written, &name_lower, shared)
        && index.usage.count(id) <= 3.max(uses_of_name / 10)
}

/// A changed letter is a slip only if the keys touch or the letters sound alike: `Wikimedia` is no slip for `Wikipedia`.
fn is_easy_slip(written: &str, name: &str, at: usize) -> bool {
    if written.len() != name.len() || written[at + 1..] != name[at + 1..] {
        return true;
    }
    let [one, other] = [written, name].map(|word| char::from(word.as_bytes()[at]));
    let key = |letter| ENGLISH.keyboard_rows.iter().enumerate().find_map(|(row, keys)| Some((row, keys.find(letter)?)));
    let keys_touch = key(one)
        .zip(key(other))
        .is_some_and(|(one, other)| one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1);
    keys_touch || ENGLISH.sound_alikes.iter().any(|letters| letters.contains(one) && letters.contains(other))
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
