//! The terms that the docs write in several ways: in another case, or with other spaces or hyphens.

mod compounds;
mod letters;
mod split;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

pub use compounds::compounds;
pub use split::split;

use crate::facts::{Marks, Token, WordId};
use crate::index::{Index, Occurrence};
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection};

/// Where a capital may be owed to the place, and not to the term.
pub const ASKS_FOR_CAPITALS: Marks =
    Marks::IN_HEADING.union(Marks::IN_HEADWORD).union(Marks::IN_LINK).union(Marks::EMPHASISED).union(Marks::IN_CAPTION);
pub const NOT_PROSE: Marks = Marks::IDENTIFIER.union(Marks::AT_SYMBOL).union(Marks::PROMPTED);

/// One way to write a term, in the singular or the plural.
pub struct Variant {
    /// In the singular, if some use is.
    pub text: String,
    /// In page order.
    pub uses: Vec<Occurrence>,
}

/// What all spellings of a term share: `peerpod` for `Peer-Pods`.
pub fn key(written: &str) -> String {
    singular(written).replace([' ', '-'], "").to_lowercase()
}

/// With its last word in the singular.
pub fn singular(written: &str) -> String {
    let (head, last) = written.split_at(written.rfind([' ', '-']).map_or(0, |at| at + 1));
    [head, &inflection::singular(last)].concat()
}

/// Whether words side by side are one term, and not parts of a longer name or a verb with its object.
pub fn is_one_term(index: &Index, each: &Occurrence) -> bool {
    let (phrase, words) = (each.phrase(index), index.words);
    if phrase.is_joined() || phrase.first().has(NOT_PROSE | Marks::AFTER_QUOTE) {
        return false;
    }
    let [first, .., last] = each.words(index) else { return true };
    let is_lower = |token: &Token| words.casing(token.word) == Casing::Lower;
    let is_loose = |token: &Token| {
        index.lists(token.word).contains(Lists::FUNCTION) && !words.casing(token.word).has_inner_capital()
    };
    let is_used_as_verb = ENGLISH.verb_cues.has(phrase.word_before()) || dictionary::is_article(phrase.word_after());
    // `set up` is a verb beside its noun, and `may be` is no `maybe`.
    let is_phrase = match last.has(Marks::AFTER_SPACE) {
        true => is_loose(first) || is_loose(last) || is_used_as_verb && is_lower(first),
        false => is_loose(last) && is_used_as_verb,
    };
    let is_parted = (first.marks ^ last.marks).intersects(Marks::IN_LINK | Marks::EMPHASISED | Marks::QUOTED);
    let [one, other] = [first, last].map(|token| words.text(words.lower(token.word)));
    let has_own_sense =
        || ENGLISH.loose_compounds.iter().any(|own| own.0 == one && own.1 == inflection::singular(other));
    // A standard or a yearly release is cited both ways: `RFC 3986`.
    let is_numbered = other.len() > 2 && other.bytes().all(|byte| byte.is_ascii_digit());
    !is_phrase && !is_parted && !is_numbered && !has_own_sense()
}

/// Each word, and whether a hyphen leads to it.
fn shape(index: &Index, each: &Occurrence) -> [Option<(WordId, bool)>; 3] {
    let part =
        |nth: usize| each.words(index).get(nth).map(|token| (token.word, nth > 0 && token.has(Marks::AFTER_HYPHEN)));
    [0, 1, 2].map(part)
}

fn by_shape(index: &Index, uses: Vec<Occurrence>) -> Vec<Vec<Occurrence>> {
    let mut alike = HashMap::<_, Vec<Occurrence>>::default();
    uses.into_iter().for_each(|each| alike.entry(shape(index, &each)).or_default().push(each));
    alike.into_values().collect()
}

/// The uses of each shape, which share a hash, as the terms that have several variants.
fn by_term(index: &Index, shapes: Vec<Vec<Occurrence>>) -> Vec<Vec<Variant>> {
    if shapes.len() < 2 {
        return Vec::new();
    }
    let mut written: Vec<_> = shapes.into_iter().map(|uses| (uses[0].written(index), uses)).collect();
    written.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
    let mut terms = BTreeMap::<String, BTreeMap<String, Variant>>::new();
    for (text, uses) in written {
        let variants = terms.entry(key(&text)).or_default();
        variants.entry(singular(&text)).or_insert(Variant { text, uses: Vec::new() }).uses.extend(uses);
    }
    let in_order = |variants: BTreeMap<String, Variant>| {
        let mut variants: Vec<Variant> = variants.into_values().collect();
        variants.iter_mut().for_each(|variant| variant.uses.sort_by_key(|each| (each.page, each.tokens.start)));
        variants.sort_by_key(|variant| Reverse(variant.uses.len()));
        variants
    };
    terms.into_values().filter(|variants| variants.len() > 1).map(in_order).collect()
}

/// `spelling` in the number that `written` has.
pub fn in_number_of(written: &str, spelling: &str) -> String {
    let length = |text: &str| text.replace([' ', '-'], "").len();
    match length(written).cmp(&length(spelling)) {
        std::cmp::Ordering::Less => singular(spelling),
        std::cmp::Ordering::Equal => spelling.to_owned(),
        std::cmp::Ordering::Greater => inflection::plural(spelling),
    }
}
