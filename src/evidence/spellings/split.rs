//! The split spellings that `conflicts`, the report and `review` list for a person to decide.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::letters::Letters;
use super::{NOT_PROSE, Variant, by_shape, by_term, is_one_term, key, shape};
use crate::evidence::Context;
use crate::facts::{Marks, Token};
use crate::index::{Index, Occurrence};
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};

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
