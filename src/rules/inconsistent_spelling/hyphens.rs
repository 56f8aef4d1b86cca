//! A hyphen in a noun that English and the project write as two words: `open a pull-request`.

use super::compounds::Uses;
use crate::facts::{Marks, Phrase};
use crate::index::Index;
use crate::language::casing::Casing;
use crate::language::dictionary;
use crate::rules::Finding;
use crate::rules::habit::{self, Habit, Tally};
use crate::rules::occurrence::Occurrence;

pub fn check(index: &Index, uses: &Uses) -> Option<Vec<Finding>> {
    let spelling = uses.standard.filter(|spelling| spelling.contains(' '))?;
    let has_hyphen = |each: &&Occurrence| super::last(index, each).has(Marks::AFTER_HYPHEN);
    let is_noun = |each: &&Occurrence| is_noun(index, &each.phrase(index));
    let odd: Vec<&Occurrence> = uses.split.iter().filter(has_hyphen).filter(is_noun).collect();
    odd.first()?;
    let mut tally = Tally::default();
    let usual = uses.split.iter().filter(|each| !has_hyphen(each) && index.shows_habits(each.page));
    usual.filter(is_noun).for_each(|each| tally.add(index, each));
    let habit = Habit::of(&tally, habit::against(index, odd.iter().copied()))?;
    let free = odd.into_iter().filter(|each| !index.is_spoken_for(each.page, each.tokens.start));
    let faults = free.map(|each| (each.clone(), each.written(index).replace('-', " ")));
    Some(habit::findings(index, spelling, &tally, habit, faults))
}

/// It ends a noun phrase of a sentence. Before another noun a hyphen is right, and an option or a value has one anywhere.
fn is_noun(index: &Index, phrase: &Phrase) -> bool {
    let (first, after) = (phrase.first(), phrase.word_after());
    let ends_phrase = match phrase.next() {
        Some(next) if next.has(Marks::AFTER_SPACE) => {
            dictionary::is_function_word(after) && !matches!(after, "and" | "or")
        }
        next => next.is_none_or(|next| next.has(Marks::STARTS_SENTENCE)),
    };
    ends_phrase
        && index.words.casing(first.word) == Casing::Lower
        && dictionary::is_ordinary(phrase.word_before())
        && !phrase.is_joined()
        && !first.has(Marks::AT_SYMBOL | Marks::IN_LINK | Marks::EMPHASISED)
}
