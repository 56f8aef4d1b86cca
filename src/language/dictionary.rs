//! The word lists in `data/`, which `build.rs` compiles into one table.

use super::word_table;

bitflags::bitflags! {
    /// The lists that hold a word.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Lists: u64 {
        const EVERYDAY = 1;
        const RARER = 1 << 1;
        const NAME = 1 << 2;
        const COMPUTING = 1 << 3;
        const SMALL = 1 << 4;
        const FUNCTION = 1 << 5;
        const NOT_ACRONYM = 1 << 6;
        const CLIPPED = 1 << 7;
        const SPOKEN_BOTH_WAYS = 1 << 8;
    }
}

static TABLE: &[u8; word_table::SLOTS * 8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.bin"));

/// The lists that hold `word`, in any case.
pub fn lists(word: &str) -> Lists {
    lists_by_hash(word_table::hash(word))
}

/// As [`lists`], for many words. Their first slots are all fetched before any is looked at, so that the waits for
/// memory overlap.
pub fn lists_of_each<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Lists> {
    let hashes: Vec<u64> = words.map(word_table::hash).collect();
    let firsts: Vec<u64> = hashes.iter().map(|&hash| slot(word_table::first_slot(hash))).collect();
    let lists = |(hash, first)| if first == 0 { Lists::empty() } else { lists_by_hash(hash) };
    hashes.into_iter().zip(firsts).map(lists).collect()
}

fn slot(at: usize) -> u64 {
    u64::from_le_bytes(TABLE.as_chunks().0[at])
}

fn lists_by_hash(hash: u64) -> Lists {
    Lists::from_bits_retain(slot(word_table::find(hash, slot)) & word_table::LIST_BITS)
}

pub fn is_small(word: &str) -> bool {
    word.len() <= 4 && lists(word).contains(Lists::SMALL)
}

pub fn is_article(word: &str) -> bool {
    ["a", "an", "the"].iter().any(|article| word.eq_ignore_ascii_case(article))
}

pub fn is_function_word(word: &str) -> bool {
    word.len() <= 9 && lists(word).contains(Lists::FUNCTION)
}

/// Whether `word` is ordinary English, in any case. That takes in the words of computing, but not names.
pub fn is_ordinary(word: &str) -> bool {
    let found = lists(word);
    // The rarer two-letter entries are plurals of letters, such as `ts`.
    found.intersects(Lists::EVERYDAY | Lists::COMPUTING | Lists::FUNCTION)
        || found.contains(Lists::RARER) && word.len() > 2
        || is_inflected_computing_word(word)
}

fn is_inflected_computing_word(word: &str) -> bool {
    ["s", "es", "d", "ed", "ing"].iter().any(|ending| {
        let at = word.len().saturating_sub(ending.len());
        at >= 3
            && word.get(at..).is_some_and(|end| end.eq_ignore_ascii_case(ending))
            && lists(&word[..at]).contains(Lists::COMPUTING)
    })
}

/// Whether `word` is an everyday verb with `ing`. The lists lack many: `messaging`.
pub fn is_gerund(word: &str) -> bool {
    let is_verb = |verb: &str| lists(verb).contains(Lists::EVERYDAY);
    word.strip_suffix("ing").is_some_and(|stem| stem.len() > 3 && (is_verb(stem) || is_verb(&format!("{stem}e"))))
}
