//! The terms that the docs write in several ways: in another case, or with other spaces or hyphens.
//!
//! Runs of words are compared by a hash of their letters, which can be had from the hashes of the words. So
//! `data set` meets `dataset` with no text being joined.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::Context;
use crate::facts::{Marks, Token, WordId};
use crate::index::{Index, Occurrence};
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection};

/// Where a capital may be owed to the place, and not to the term.
pub const ASKS_FOR_CAPITALS: Marks =
    Marks::IN_HEADING.union(Marks::IN_HEADWORD).union(Marks::IN_LINK).union(Marks::EMPHASISED).union(Marks::IN_CAPTION);
const NOT_PROSE: Marks = Marks::IDENTIFIER.union(Marks::AT_SYMBOL).union(Marks::PROMPTED);
const LEAD_BEYOND_DOUBT: usize = 20;

/// One way to write a term, in the singular or the plural.
pub struct Variant {
    /// In the singular, if some use is.
    pub text: String,
    /// In page order.
    pub uses: Vec<Occurrence>,
}

/// A polynomial hash of letters in lower case, and the factor that makes room for them after other letters.
#[derive(Clone, Copy)]
struct Letters {
    hash: u32,
    shift: u32,
}

impl Letters {
    fn of(bytes: impl Iterator<Item = u8>) -> Self {
        const BASE: u32 = 0x9E37_79B1;
        let letters = bytes.map(|byte| Self { hash: u32::from(byte | 32).wrapping_mul(BASE), shift: BASE });
        letters.fold(Self { hash: 0, shift: 1 }, Self::then)
    }

    fn then(self, next: Self) -> Self {
        let hash = self.hash.wrapping_mul(next.shift).wrapping_add(next.hash);
        Self { hash, shift: self.shift.wrapping_mul(next.shift) }
    }

    /// For each word, its letters, and those that it has in the singular. A cheap singular will do to find candidates.
    fn of_words(index: &Index) -> Vec<[Self; 2]> {
        let both = |id| {
            let bytes = index.words.text(id).as_bytes();
            let whole = Self::of(bytes.iter().copied());
            match bytes {
                [_, _, .., b'i', b'e', b's'] => {
                    [whole, Self::of(bytes[..bytes.len() - 3].iter().copied().chain(*b"y"))]
                }
                [_, .., last, b's'] if *last != b's' => [whole, Self::of(bytes[..bytes.len() - 1].iter().copied())],
                _ => [whole; 2],
            }
        };
        index.words.ids().map(both).collect()
    }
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

/// The terms that stand both as two words and as one, and the nouns that English writes as two and the docs also
/// hyphenate. Each has its variants, the commonest first.
pub fn compounds(index: &Index) -> Vec<Vec<Variant>> {
    let (words, letters) = (index.words, Letters::of_words(index));
    let mut wholes: Vec<(u32, WordId)> = words
        .ids()
        .filter(|&id| words.length(id) > 3 && !index.usage.of(id).is_empty())
        .map(|id| (letters[id.index()][1].hash, id))
        .collect();
    wholes.sort_unstable_by_key(|(hash, _)| *hash);
    let standard =
        ENGLISH.split_compounds.iter().map(|each| Letters::of(each.bytes().filter(|byte| *byte != b' ')).hash);
    let standard: HashSet<u32> = standard.collect();
    // Nearly every pair of words is no compound, and one bit tells so.
    let (mut bits, bit) = (vec![0_u64; 1 << 14], |hash: u32| ((hash >> 18) as usize, 1_u64 << (hash >> 12 & 63)));
    for (slot, mask) in wholes.iter().map(|(hash, _)| hash).chain(&standard).map(|&hash| bit(hash)) {
        bits[slot] |= mask;
    }
    let mut found = HashMap::<u32, Vec<Occurrence>>::default();
    let wholes_with = |hash: u32| {
        wholes[wholes.partition_point(|(own, _)| *own < hash)..].iter().take_while(move |(own, _)| *own == hash)
    };
    for (page, facts) in index.pages() {
        for (at, [first, second]) in facts.tokens.array_windows().enumerate() {
            let hash = letters[first.word.index()][0].then(letters[second.word.index()][1]).hash;
            let (slot, mask) = bit(hash);
            if bits[slot] & mask != 0 && second.has(Marks::IN_PHRASE) {
                let is_wanted = standard.contains(&hash) || wholes_with(hash).next().is_some();
                is_wanted.then(|| found.entry(hash).or_default().push(Occurrence { page, tokens: at..at + 2 }));
            }
        }
    }
    let terms = |(hash, mut uses): (u32, Vec<Occurrence>)| {
        let has_hyphen = uses.iter().any(|each| each.words(index)[1].has(Marks::AFTER_HYPHEN));
        if !has_hyphen && wholes_with(hash).next().is_none() {
            return Vec::new();
        }
        uses.retain(|each| is_one_term(index, each));
        let (open, mut shapes) = (uses.len(), by_shape(index, uses));
        for (_, word) in wholes_with(hash).take_while(|_| open > 0) {
            // Where one word leads by far, no use of it needs a closer look.
            let leads = index.usage.count(*word) > open * LEAD_BEYOND_DOUBT;
            let closed = index.usage.of(*word).iter().map(|&each| Occurrence::from(each));
            shapes.push(closed.filter(|each| leads || is_one_term(index, each)).collect());
        }
        shapes.retain(|uses| !uses.is_empty());
        by_term(index, shapes)
    };
    found.into_iter().flat_map(terms).collect()
}

/// Every term of up to three words that has several variants and no team's glossary or well-known name to settle it.
/// The one with most uses outside its commonest variant comes first.
pub fn split(index: &Index) -> Vec<Vec<Variant>> {
    let (words, letters) = (index.words, Letters::of_words(index));
    let is_main = |token: &Token| {
        (words.length(token.word) > 1 || token.has(Marks::AFTER_HYPHEN))
            && !token.has(NOT_PROSE | Marks::BORROWED)
            && (!index.lists(token.word).contains(Lists::FUNCTION) || token.has(Marks::AFTER_HYPHEN))
    };
    let mut found = HashMap::<u32, Vec<Occurrence>>::default();
    for (page, facts) in index.pages().filter(|(page, _)| index.is_maintained(*page)) {
        for (end, last) in facts.tokens.iter().enumerate().filter(|(_, last)| is_main(last)) {
            let mut run = letters[last.word.index()][1];
            for start in (end.saturating_sub(2)..=end).rev() {
                if start < end {
                    if !facts.tokens[start + 1].has(Marks::IN_PHRASE) || !is_main(&facts.tokens[start]) {
                        break;
                    }
                    run = letters[facts.tokens[start].word.index()][0].then(run);
                }
                found.entry(run.hash).or_default().push(Occurrence { page, tokens: start..end + 1 });
            }
        }
    }
    let chosen = index.entries.iter().filter(|entry| entry.glossary.is_chosen());
    let settled: HashSet<String> = chosen.flat_map(|entry| entry.term.spellings()).map(key).collect();
    let terms = |mut uses: Vec<Occurrence>| {
        uses.retain(|each| is_one_term(index, each) && is_writers_choice(index, each));
        // A link or italics may have a title's capitals, so they only add to a spelling that plain text has.
        let is_set_off = |each: &Occurrence| each.words(index)[0].has(Marks::IN_LINK | Marks::EMPHASISED);
        let is_lower =
            |each: &Occurrence| each.words(index).iter().all(|token| words.casing(token.word) == Casing::Lower);
        let plain: HashSet<_> = uses.iter().filter(|each| !is_set_off(each)).map(|each| shape(index, each)).collect();
        uses.retain(|each| is_lower(each) || plain.contains(&shape(index, each)));
        by_term(index, by_shape(index, uses))
    };
    let mut terms: Vec<_> = found.into_values().filter(|uses| uses.len() > 2).flat_map(terms).collect();
    terms.iter_mut().for_each(|variants| drop_other_words(index, variants));
    terms.retain(|variants| minority(variants) > 1 && !settled.contains(&key(&variants[0].text)));
    let listed: HashSet<String> = terms.iter().map(|variants| key(&variants[0].text)).collect();
    terms.retain(|variants| !varying_parts(variants).any(|part| listed.contains(&key(part))));
    terms.sort_by_cached_key(|variants| (Reverse(minority(variants)), variants[0].text.clone()));
    terms
}

/// What is left of a term without a first or last word that is the same in every variant: `pod VM` of `pod VM image`.
fn varying_parts(variants: &[Variant]) -> impl Iterator<Item = &str> {
    let all = |test: &dyn Fn(&str) -> bool| variants.iter().all(|variant| test(&variant.text));
    let text = &variants[0].text;
    let after_first = text.split_once(' ').filter(|(first, _)| all(&|other| other.starts_with(&format!("{first} "))));
    let before_last = text.rsplit_once(' ').filter(|(_, last)| all(&|other| other.ends_with(&format!(" {last}"))));
    after_first.map(|(_, rest)| rest).into_iter().chain(before_last.map(|(rest, _)| rest))
}

fn minority(variants: &[Variant]) -> usize {
    variants.iter().skip(1).map(|variant| variant.uses.len()).sum()
}

/// It is all of a term in a sentence, and has no capital that its place asks for.
fn is_writers_choice(index: &Index, each: &Occurrence) -> bool {
    let (context, words) = (Context(each.phrase(index)), index.words);
    let is_plain = |token: &Token| words.casing(token.word) == Casing::Lower;
    let is_capitalised = |token: &Token| words.casing(token.word) == Casing::Capitalised;
    let first = context.first();
    let may_be_asked_for = first.has(Marks::IN_HEADING | Marks::IN_HEADWORD | Marks::IN_CAPTION)
        && each.words(index).iter().any(is_capitalised)
        || first.has(Marks::STARTS_SENTENCE) && is_capitalised(&first);
    // In `Service Mesh Operator`, the capitals of `Service Mesh` are the longer name's.
    let is_part = context.is_beside_name() && !each.words(index).iter().all(is_plain);
    let is_governed = index.names().is_exactly(each.page, &each.tokens);
    context.is_in_sentence() && !may_be_asked_for && !is_part && !is_governed && !context.is_in_command()
}

/// Leaves out the variants that are other words: `Pod` beside `pod`, `MUST` beside `must`, a field beside its
/// description, and `real-time` before a noun beside `real time`.
fn drop_other_words(index: &Index, variants: &mut Vec<Variant>) {
    let is_english = |variant: &Variant| {
        let mut words = variant.text.split([' ', '-']);
        words.all(|word| Casing::of(word) == Casing::Lower && dictionary::is_ordinary(word))
    };
    let has_spaced = variants.iter().any(|variant| variant.text.contains(' ') && is_english(variant));
    let has_word = variants.iter().any(|variant| !variant.text.contains([' ', '-']) && is_english(variant));
    for variant in variants.iter_mut() {
        let is_one_word = !variant.text.contains([' ', '-']);
        let has_capital = variant.text.contains(char::is_uppercase);
        if has_spaced && variant.text.contains('-') && !has_capital {
            variant.uses.retain(|each| Context(each.phrase(index)).ends_noun_phrase());
        }
        if is_one_word && has_capital && (has_word || has_spaced && Casing::of(&variant.text) == Casing::Mixed) {
            variant.uses.clear();
        }
    }
    variants.retain(|variant| !variant.uses.is_empty());
    variants.sort_by_key(|variant| Reverse(variant.uses.len()));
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

/// Whether the writer chose the case of this one word. Where a capital may be a sentence's, a title's or a longer
/// name's, or an ordinary word has it as a term does (`the Pod`), it says nothing.
pub fn shows_its_case(index: &Index, context: &Context) -> bool {
    let (first, words) = (context.first(), index.words);
    let may_be_asked_for = first.has(ASKS_FOR_CAPITALS | Marks::STARTS_SENTENCE);
    match words.casing(first.word) {
        Casing::Lower => !first.has(NOT_PROSE | Marks::AFTER_QUOTE) && !context.is_joined(),
        Casing::Capitalised if index.is_ordinary(first.word) => {
            let is_name =
                |other: &Token| words.casing(other.word) != Casing::Lower && !other.has(Marks::STARTS_SENTENCE);
            !may_be_asked_for
                && !ENGLISH.determiners.has(context.word_before())
                && !context.is_joined()
                && ![context.before(), context.after()].iter().flatten().any(is_name)
                && context.is_in_sentence()
        }
        Casing::Capitalised => {
            let is_mostly_lower = index.usage.count(words.lower(first.word)) > index.usage.count(first.word);
            !(is_mostly_lower && (may_be_asked_for || first.has(Marks::IN_CELL)) || context.is_beside_name())
        }
        Casing::Capitals | Casing::Mixed => true,
    }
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
