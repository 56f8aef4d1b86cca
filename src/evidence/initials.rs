//! A phrase whose initials spell an acronym that nobody defined.

use foldhash::HashMap;

use super::Context;
use crate::facts::{Marks, Token};
use crate::index::{Index, Occurrence};
use crate::knowledge::acronyms;
use crate::language::ENGLISH;
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;
use crate::language::forms::Form;

/// For each of `acronyms` that has one, the phrase that spells it on the pages that use it. Any letters fit some
/// phrase by chance, so it must be the only one that is a standard long form, a name in title case or a whole noun phrase.
pub fn likely_long_forms<'a>(index: &Index, acronyms: impl Iterator<Item = &'a str>) -> HashMap<&'a str, Occurrence> {
    // Five bits a letter.
    let pack = |key: u32, letter: u8| key << 5 | u32::from(letter & 31);
    let mut by_page = HashMap::<_, Vec<(u32, &str)>>::default();
    for acronym in
        acronyms.filter(|text| (3..=6).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_uppercase()))
    {
        for uses in index.usage.by_page(index.words.get(acronym)) {
            by_page.entry(uses[0].page()).or_default().push((acronym.bytes().fold(0, pack), acronym));
        }
    }
    let initial = |id| {
        let is_main = index.words.casing(id) != Casing::Capitals
            && index.lists(id).intersects(!Lists::NAME)
            && !index.lists(id).contains(Lists::FUNCTION);
        index.words.text(id).bytes().next().filter(|first| is_main && first.is_ascii_alphabetic()).unwrap_or(0)
    };
    let initials: Vec<u8> = index.words.ids().map(initial).collect();
    let mut found = HashMap::<&str, Vec<Occurrence>>::default();
    for (page, wanted) in by_page {
        // A bit for the last three letters of each spares most words the search.
        let mut endings = [0_u64; 512];
        wanted.iter().for_each(|(key, _)| endings[*key as usize >> 6 & 511] |= 1 << (key & 63));
        let (tokens, mut key) = (&index.facts(page).tokens, 0);
        for (at, token) in tokens.iter().enumerate() {
            key = pack(key * u32::from(token.has(Marks::IN_PHRASE)), initials[token.word.index()]);
            if endings[key as usize >> 6 & 511] & 1 << (key & 63) != 0 {
                for (_, acronym) in
                    wanted.iter().filter(|(own, acronym)| key & ((1 << (5 * acronym.len())) - 1) == *own)
                {
                    found.entry(acronym).or_default().push(Occurrence { page, tokens: at + 1 - acronym.len()..at + 1 });
                }
            }
        }
    }
    found.into_iter().filter_map(|(acronym, phrases)| Some((acronym, likeliest(index, acronym, phrases)?))).collect()
}

fn likeliest(index: &Index, acronym: &str, mut phrases: Vec<Occurrence>) -> Option<Occurrence> {
    phrases.sort_by_key(|each| (each.page, each.tokens.start));
    let is_capitalised = |token: &Token| index.words.casing(token.word) == Casing::Capitalised;
    let is_whole_name = |each: &&Occurrence| {
        let context = Context(each.phrase(index));
        each.words(index).iter().all(is_capitalised)
            && !context.first().has(Marks::IN_HEADING)
            && !context.is_beside_name()
            && !context.is_joined()
    };
    let is_standard = |each: &&Occurrence| acronyms::is_standard(acronym, &Form::new(&each.written(index)));
    let only = |fitting: Vec<&Occurrence>| {
        let first = Form::new(&fitting.first()?.written(index)).key;
        fitting.iter().all(|each| Form::new(&each.written(index)).key == first).then(|| fitting[0].clone())
    };
    let standard = phrases.iter().take(if acronyms::is_listed(acronym) { 64 } else { 0 }).filter(is_standard);
    let is_whole_noun_phrase = |each: &&Occurrence| {
        let context = Context(each.phrase(index));
        ENGLISH.determiners.has(context.word_before()) && !context.is_before_noun() && !context.is_joined()
    };
    only(standard.collect()).or_else(|| only(phrases.iter().filter(is_whole_name).collect())).or_else(|| {
        only(phrases.iter().filter(is_whole_noun_phrase).collect()).filter(|_| !acronyms::is_listed(acronym))
    })
}
