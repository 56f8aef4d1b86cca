//! Which of a project's words are one name in two cases, and which uses show the writer's choice.

use foldhash::HashMap;

use crate::facts::{Marks, Phrase, Sighting, WordId};
use crate::index::Index;
use crate::knowledge::acronyms;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection, kinds};
use crate::rules::habit::Habit;

/// For each word that may be miscased, the commoner spelling of its letters.
pub fn usual_spellings(index: &Index) -> HashMap<WordId, WordId> {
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
pub fn shows_its_case(index: &Index, phrase: &Phrase) -> bool {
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
pub fn most_telling(index: &Index, other: WordId, usual: WordId) -> Habit {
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
