//! `inconsistent-casing`: a name of the project's own, in another case than it usually has.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::Finding;
use super::habit::{self, Habit, STEADY, Tally};
use super::occurrence::Occurrence;
use crate::base::Edition;
use crate::facts::{Marks, Phrase, Sighting, WordId};
use crate::index::Index;
use crate::knowledge::acronyms;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection, kinds};

/// A spelling that leads by so many to one needs no other support.
const OVERWHELMING: usize = 50;

pub fn check(index: &Index) -> Vec<Finding> {
    let words = index.words;
    let usual_for = usual_spellings(index);
    let mut is_wanted = vec![false; words.ids().len()];
    usual_for.iter().flat_map(|(odd, usual)| [odd, usual]).for_each(|word| is_wanted[word.index()] = true);

    let mut tallies = HashMap::<WordId, Tally>::default();
    let mut odd = BTreeMap::<&str, (WordId, Vec<Occurrence>)>::new();
    for (page, facts) in index.pages() {
        for (at, token, _) in facts.marked(&is_wanted).filter(|(_, token, _)| !token.has(Marks::IDENTIFIER)) {
            let each = Occurrence { page, tokens: at..at + 1 };
            if !each.phrase(index).is_in_slug() && shows_its_case(index, &each.phrase(index)) {
                if index.shows_habits(page) {
                    tallies.entry(token.word).or_default().add(index, &each);
                }
                if usual_for.contains_key(&token.word) {
                    odd.entry(words.text(token.word)).or_insert((token.word, Vec::new())).1.push(each);
                }
            }
        }
    }
    let findings = |(word, uses): (WordId, Vec<Occurrence>)| {
        let usual = usual_for[&word];
        let (tally, wanted) = (tallies.get(&usual)?, words.text(usual));
        let habit = Habit::of(tally, uses.len())?.min(most_telling(index, word, usual));
        let is_only_initial = casing::capitalise(words.text(word)) == casing::capitalise(wanted);
        let edition = if is_only_initial || !index.lists(word).is_empty() { Edition::SECOND } else { Edition::FIRST };
        let (mut faults, mut unclear) = (Vec::new(), Vec::new());
        for on_page in uses.chunk_by(|one, next| one.page == next.page) {
            for each in on_page.iter().filter(|each| !index.is_spoken_for(each.page, each.tokens.start)) {
                let phrase = each.phrase(index);
                let support = match () {
                    () if on_page.len() >= STEADY => Support::None,
                    () if habit == Habit::Settled && tally.shares_noun_with(index, &phrase) => Support::SameNoun,
                    () if tally.uses >= OVERWHELMING * uses.len() => Support::Numbers,
                    () => Support::None,
                };
                match is_fault(index, &phrase, usual, support) {
                    true if index.is_small() || is_sure_in_large_docs(index, &phrase, wanted, support) => {
                        faults.push(each.clone())
                    }
                    is_fault if is_fault || may_be_fault(index, &phrase) => unclear.push(each.clone()),
                    _ => {}
                }
            }
        }
        let report = |habit, uses: Vec<Occurrence>| {
            habit::findings(index, wanted, tally, habit, uses.into_iter().map(|each| (each, wanted.to_owned())))
        };
        let findings = report(habit, faults).into_iter().map(move |finding| finding.since(edition));
        Some(findings.chain(report(Habit::Leaning, unclear).into_iter().map(|finding| finding.since(Edition::SECOND))))
    };
    odd.into_values().filter_map(findings).flatten().collect()
}

/// For each word that may be miscased, the commoner spelling of its letters.
fn usual_spellings(index: &Index) -> HashMap<WordId, WordId> {
    let (words, count) = (index.words, |id: WordId| index.usage.count(id));
    let mut commonest = HashMap::<WordId, WordId>::default();
    for id in words.ids().filter(|&id| words.casing(id) != Casing::Lower && count(id) > 1 && words.text(id).len() > 1) {
        let best = commonest.entry(words.lower(id)).or_insert(id);
        *best = std::cmp::max_by_key(*best, id, |&id| (count(id), words.text(id)));
    }
    let usual_for = |id: WordId| {
        let (lower, best) = (words.lower(id), commonest.get(&words.lower(id)).copied());
        let usual = best.filter(|&best| count(best) >= count(lower)).unwrap_or(lower);
        (count(usual) * 2 >= count(id) * 5 && is_miscased(index, id, usual)).then_some((id, usual))
    };
    words.ids().filter(|&id| count(id) > 0).filter_map(usual_for).collect()
}

/// Whether `other` is `usual` in another case, rather than another thing.
fn is_miscased(index: &Index, other: WordId, usual: WordId) -> bool {
    let words = index.words;
    // An ordinary word takes capitals in titles and labels, so only the reverse can be told.
    if !index.lists(other).is_empty() && words.casing(usual) == Casing::Lower
        || index.lists(other).contains(Lists::FUNCTION)
        || ENGLISH.prefixes.has(words.text(other))
        || words.casing(other) == Casing::Lower && dictionary::is_gerund(words.text(other))
    {
        return false;
    }
    let (text, wanted) = (words.text(other), words.text(usual));
    let is_code = |id| index.usage.is_seen_as(id, Sighting::Inline);
    let is_ordinary = dictionary::is_ordinary(text);
    let is_slight = text.len() <= 2 && !text.contains(|c: char| c.is_ascii_digit())
        || text.starts_with(|c: char| c.is_ascii_digit());
    let is_own_acronym = words.casing(other).has_inner_capital()
        && (index.is_known(inflection::acronym(text)) || acronyms::is_listed(text));
    let is_plural = (inflection::acronym(text) == text) != (inflection::acronym(wanted) == wanted)
        && words.casing(other).has_inner_capital();
    let is_other_name = words.casing(usual) == Casing::Capitals
        && (kinds::is_proper_name(text) || is_ordinary && words.casing(other) == Casing::Capitalised);
    let is_constant = words.casing(usual) == Casing::Capitals
        && is_code(usual)
        && !index.is_known(wanted)
        && !acronyms::is_listed(wanted);
    let is_identifier = words.casing(other) != Casing::Lower
        && (is_code(other)
            || kinds::is_field_name(text)
            || kinds::is_field_name(wanted)
                && casing::capitalise(text) == text
                && words.casing(other) == Casing::Mixed);
    let is_shout =
        words.casing(other) == Casing::Capitals && (is_ordinary || index.usage.is_seen_as(other, Sighting::Part));
    // `QuerySet` beside `queryset` is a type.
    let is_identifier = is_identifier || words.casing(usual) == Casing::Lower && kinds::is_camel_case_name(text);
    // `BedTools` is the plural of a class `BedTool`, beside the product `BEDTools`.
    let singular_uses =
        |word: &str| word.strip_suffix('s').and_then(|one| words.get(one)).map_or(0, |one| index.usage.count(one));
    let is_plural = is_plural
        || words.casing(other) == Casing::Mixed
            && singular_uses(text) > singular_uses(wanted).max(index.usage.count(other));
    !(is_slight || is_own_acronym || is_plural || is_other_name || is_constant || is_identifier || is_shout)
}

/// Whether the writer chose this use's case. Where a capital may be a sentence's, a title's or a longer name's, or an
/// ordinary word has it as a term does (`the Pod`), it says nothing.
fn shows_its_case(index: &Index, phrase: &Phrase) -> bool {
    let first = phrase.first();
    match index.words.casing(first.word) {
        Casing::Lower => !phrase.is_literal(),
        Casing::Capitalised if dictionary::is_ordinary(index.words.text(first.word)) => {
            let is_term = ENGLISH.determiners.has(phrase.word_before())
                || phrase.is_joined()
                || !phrase.is_in_sentence()
                || [phrase.before(), phrase.after()]
                    .iter()
                    .flatten()
                    .any(|other| index.words.casing(other.word) != Casing::Lower && !other.has(Marks::STARTS_SENTENCE));
            !first.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING | Marks::IN_LINK | Marks::EMPHASISED) && !is_term
        }
        Casing::Capitalised => {
            let is_only_initial = index.usage.count(index.words.lower(first.word)) > index.usage.count(first.word);
            let may_be_asked_for = first
                .has(Marks::STARTS_SENTENCE | Marks::IN_HEADING | Marks::IN_LINK | Marks::EMPHASISED | Marks::IN_CELL);
            !(is_only_initial && may_be_asked_for || phrase.is_beside_name())
        }
        Casing::Capitals | Casing::Mixed => true,
    }
}

/// Writers drop capitals by a slip. One who adds them may mean a type or a product, and an everyday word may be meant.
fn most_telling(index: &Index, other: WordId, usual: WordId) -> Habit {
    let (own, wanted) = (index.words.casing(other), index.words.casing(usual));
    let adds_capitals = wanted == Casing::Lower || wanted == Casing::Capitalised && own == Casing::Mixed;
    // A program is often named after its acronym: `ghc`.
    let may_be_tool =
        own == Casing::Lower && wanted == Casing::Capitals && index.usage.is_seen_as(other, Sighting::Inline);
    let may_be_identifier = own == Casing::Lower && kinds::is_field_name(index.words.text(usual))
        || wanted == Casing::Capitals && kinds::is_camel_case_name(index.words.text(other));
    if adds_capitals
        || may_be_tool
        || may_be_identifier
        || index.lists(other).intersects(Lists::EVERYDAY | Lists::COMPUTING)
        || own == Casing::Lower && index.lists(other).contains(Lists::RARER) && !index.is_small()
    {
        Habit::Leaning
    } else {
        Habit::Settled
    }
}

/// What shows, beyond a lead of ten to one, that a use means the name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Support {
    None,
    /// See [`OVERWHELMING`].
    Numbers,
    /// See [`Tally::shares_noun_with`].
    SameNoun,
}

fn is_fault(index: &Index, phrase: &Phrase, usual: WordId, support: Support) -> bool {
    let first = phrase.first();
    if phrase.is_in_hyphenated_name() || first.has(Marks::AT_SYMBOL | Marks::AFTER_SLASH) {
        return false;
    }
    match index.words.casing(first.word) {
        Casing::Lower if phrase.is_in_typed_heading() => false,
        Casing::Lower if support == Support::SameNoun => !first.has(Marks::QUOTED | Marks::IN_LINK),
        // A word that is also English, or also code, needs the sentence to say that the name is meant.
        Casing::Lower
            if !index.lists(first.word).is_empty() || index.usage.is_seen_as(first.word, Sighting::Inline) =>
        {
            (phrase.reads_as_name() || phrase.modifies_noun() && !index.lists(first.word).contains(Lists::EVERYDAY))
                && !first.has(Marks::QUOTED)
        }
        // A product's package, service and command have its name in lower case.
        Casing::Lower if !kinds::looks_like_acronym(index.words.text(usual)) && !index.is_small() => {
            phrase.reads_as_name() && !first.has(Marks::QUOTED | Marks::IN_LINK)
        }
        // A link's text often gives the name as its address has it.
        Casing::Lower => phrase.is_in_sentence() && !phrase.is_set_off() && !first.has(Marks::QUOTED | Marks::IN_LINK),
        Casing::Capitals => {
            let has_small_letters =
                phrase.neighbours(1).any(|other| index.words.casing(other.word) != Casing::Capitals);
            (phrase.is_in_sentence() || first.has(Marks::IN_HEADING) && has_small_letters)
                && !index.is_in_a_shout(phrase)
        }
        Casing::Capitalised | Casing::Mixed => true,
    }
}

/// Large docs also have a name's letters as a program, a folder, a keyword, a label or another word. Nearly all of those
/// are in one case throughout, so where either spelling is, the count alone proves nothing.
fn is_sure_in_large_docs(index: &Index, phrase: &Phrase, usual: &str, support: Support) -> bool {
    let first = phrase.first();
    match index.words.casing(first.word) {
        Casing::Lower => {
            let is_code = index.usage.is_seen_as(first.word, Sighting::Inline);
            let is_prose = phrase.is_inside_sentence()
                && (!is_code || phrase.is_in_noun_phrase())
                && !phrase.nouns_after().any(|noun| ENGLISH.typed_nouns.has(&inflection::singular(noun)));
            // No program is named in the plural.
            let is_plural = inflection::acronym(usual) != usual;
            (support == Support::SameNoun || is_prose && (support == Support::Numbers || is_plural))
                && !first.has(Marks::IN_LINK)
                && !phrase.shares_sentence_with(usual)
        }
        own => {
            let is_label = !phrase.is_in_sentence() && !first.has(Marks::IN_HEADING)
                || first.has(Marks::EMPHASISED) && phrase.is_set_off();
            !is_label && (support != Support::None || ![own, Casing::of(usual)].contains(&Casing::Capitals))
        }
    }
}

/// A name that is no English word, in lower case, where the project's command or address of that name may be meant.
fn may_be_fault(index: &Index, phrase: &Phrase) -> bool {
    let first = phrase.first();
    index.words.casing(first.word) == Casing::Lower
        && index.lists(first.word).is_empty()
        && !phrase.is_set_off()
        && !first.has(Marks::QUOTED | Marks::IN_LINK)
        && (phrase.is_inside_sentence() || first.has(Marks::IN_HEADING) && phrase.before().is_some())
}
