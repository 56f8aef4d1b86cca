//! Whether one use in the rarer case is a fault, and how surely.

use crate::base::Confidence;
use crate::facts::{Marks, Phrase, Sighting, WordId};
use crate::index::Index;
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;
use crate::language::{ENGLISH, inflection, kinds};
use crate::rules::habit::{Habit, STEADY, Tally};

/// A spelling that leads by so many to one needs no other support.
const OVERWHELMING: usize = 50;

/// What shows, beyond a lead of ten to one, that a use means the name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Support {
    None,
    /// See [`OVERWHELMING`].
    Numbers,
    /// See [`Tally::shares_noun_with`].
    SameNoun,
}

impl Support {
    /// For one of `odd` uses in all, of which `on_page` share its page.
    pub fn of(index: &Index, phrase: &Phrase, usual: &Tally, habit: Habit, odd: usize, on_page: usize) -> Self {
        match () {
            () if on_page >= STEADY => Self::None,
            () if habit == Habit::Settled && usual.shares_noun_with(index, phrase) => Self::SameNoun,
            () if usual.uses >= OVERWHELMING * odd => Self::Numbers,
            () => Self::None,
        }
    }
}

/// `None` if it is no fault.
pub fn judge(index: &Index, phrase: &Phrase, usual: WordId, support: Support) -> Option<Confidence> {
    let is_plain = index.is_small() && !index.usage.is_seen_as(phrase.first().word, Sighting::Inline);
    match is_fault(index, phrase, usual, support) {
        true if is_plain || is_sure_among_namesakes(index, phrase, index.words.text(usual), support) => {
            Some(Confidence::Sure)
        }
        is_fault => (is_fault || may_be_fault(index, phrase)).then_some(Confidence::Possible),
    }
}

fn is_fault(index: &Index, phrase: &Phrase, usual: WordId, support: Support) -> bool {
    let first = phrase.first();
    if phrase.is_in_hyphenated_name() || first.has(Marks::AT_SYMBOL | Marks::AFTER_SLASH) {
        return false;
    }
    match index.words.casing(first.word) {
        Casing::Lower if phrase.is_in_typed_heading() || ENGLISH.namesake_nouns.has(phrase.word_after()) => false,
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

/// Large docs, and any that show the word as code, also have a name's letters as a program, a folder, a keyword, a label
/// or another word. Nearly all of those are in one case throughout, so where either spelling is, the count alone proves
/// nothing.
fn is_sure_among_namesakes(index: &Index, phrase: &Phrase, usual: &str, support: Support) -> bool {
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
