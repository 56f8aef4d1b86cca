//! Which pages are in another language than English, in letters that English has.

use crate::facts::{Facts, Marks, Vocabulary};
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;

/// How many of a page's words are looked at, and how many of those must be in lower case to tell anything.
const SAMPLE: usize = 96;
const LEAST: usize = 8;

/// The dictionary lacks about one in ten lower-case words of technical English, and most of any other language's.
pub fn is_foreign(facts: &Facts, words: &Vocabulary, lists: &[Lists]) -> bool {
    let sample = facts.tokens.iter().step_by(1 + facts.tokens.len() / SAMPLE);
    let plain = sample.filter(|token| {
        token.has(Marks::AFTER_SPACE)
            && !token.has(Marks::IDENTIFIER | Marks::SLUG)
            && words.casing(token.word) == Casing::Lower
    });
    let plain =
        plain.filter(|token| words.length(token.word) > 2 && words.text(token.word).starts_with(char::is_alphabetic));
    let count = |(all, unknown), is_unknown| (all + 1, unknown + usize::from(is_unknown));
    let (all, unknown) = plain.map(|token| lists[token.word.index()].is_empty()).fold((0, 0), count);
    all >= LEAST && unknown * 2 > all
}
