//! Every distinct word of a project, numbered.

use foldhash::HashMap;
use hashbrown::HashTable;

use crate::base::Span;
use crate::base::limits::MAX_WORDS;
use crate::language::casing::Casing;
use crate::language::inflection;

/// Numbers depend on which thread read which page, so nothing that is shown may be ordered by them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordId(u32);

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Vocabulary {
    text: String,
    words: Vec<Word>,
    /// Words of under sixteen bytes are their own keys, so that looking one up compares no string.
    short: HashTable<Short>,
    long: HashMap<Box<str>, WordId>,
}

#[derive(Debug, Clone, Copy)]
struct Word {
    start: usize,
    length: u32,
    lower: WordId,
    singular: WordId,
    casing: Casing,
}

#[derive(Debug, Clone, Copy)]
struct Short {
    /// The word, padded with zeros.
    key: [u64; 2],
    id: WordId,
    has_inner_capital: bool,
}

/// Masks for the first bytes of sixteen. A load is cheaper than a wide shift.
const FIRST_BYTES: [u128; 16] = {
    let (mut masks, mut count) = ([0; 16], 0);
    while count < 16 {
        masks[count] = (1 << (8 * count)) - 1;
        count += 1;
    }
    masks
};

/// The key of `word`, if it is short. Two loads that overlap take it in, since a copy of unknown length is a call.
#[inline(always)]
fn key(word: &str) -> Option<[u64; 2]> {
    let (bytes, bits) = (word.as_bytes(), 8 * word.len().min(16) as u32);
    if let (Some(first), Some(last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let high = u64::from_le_bytes(*last).unbounded_shr(128 - bits);
        return (bytes.len() < 16).then_some([u64::from_le_bytes(*first), high]);
    }
    let low = match (bytes.first_chunk(), bytes.last_chunk()) {
        (Some(first), Some(last)) => {
            u64::from(u32::from_le_bytes(*first)) | u64::from(u32::from_le_bytes(*last)) << (bits - 32)
        }
        _ => bytes.iter().rfold(0, |low, &byte| low << 8 | u64::from(byte)),
    };
    Some([low, 0])
}

fn hash([low, high]: [u64; 2]) -> u64 {
    let product = u128::from(low ^ 0x243F_6A88_85A3_08D3) * u128::from(high ^ 0x9E37_79B9_7F4A_7C15);
    (product >> 64) as u64 ^ product as u64
}

impl Default for Vocabulary {
    fn default() -> Self {
        // A hundred pages have about this many.
        const WORDS: usize = 7000;
        Self {
            text: String::with_capacity(WORDS * 8),
            words: Vec::with_capacity(WORDS),
            short: HashTable::with_capacity(WORDS),
            long: HashMap::default(),
        }
    }
}

impl Vocabulary {
    #[inline(always)]
    fn find_short(&self, key: [u64; 2]) -> Option<&Short> {
        self.short.find(hash(key), |short| (short.key[0] ^ key[0]) | (short.key[1] ^ key[1]) == 0)
    }

    #[inline(always)]
    fn find(&self, word: &str) -> Option<(WordId, bool)> {
        match key(word) {
            Some(key) => self.find_short(key).map(|short| (short.id, short.has_inner_capital)),
            None => self.long.get(word).map(|&id| (id, self.casing(id).has_inner_capital())),
        }
    }

    /// As [`Vocabulary::intern_at`], but only for a word that is short and known. It calls nothing, so that a loop of it
    /// keeps the table in registers and overlaps its waits for memory.
    #[inline(always)]
    pub fn known_at(&self, text: &[u8], start: usize, length: usize) -> Option<(WordId, bool)> {
        let bytes = u128::from_le_bytes(*text.get(start..start + 16)?.first_chunk()?) & FIRST_BYTES.get(length)?;
        self.find_short([bytes as u64, (bytes >> 64) as u64]).map(|short| (short.id, short.has_inner_capital))
    }

    pub fn get(&self, word: &str) -> Option<WordId> {
        Some(self.find(word)?.0)
    }

    /// The number of a short word with an `s` added.
    pub fn get_plural(&self, word: &str) -> Option<WordId> {
        let mut key = key(word).filter(|_| word.len() < 15)?;
        key[word.len() / 8] |= u64::from(b's') << (8 * (word.len() % 8));
        Some(self.find_short(key)?.id)
    }

    fn intern(&mut self, word: &str) -> WordId {
        self.get(word).unwrap_or_else(|| self.insert(word).0)
    }

    /// The number of the word at `range`, which is added if it is new, and whether it has a capital inside.
    #[inline(always)]
    pub fn intern_at(&mut self, text: &str, range: Span) -> (WordId, bool) {
        let word = &text[range];
        self.find(word).unwrap_or_else(|| self.insert(word))
    }

    #[cold]
    fn insert(&mut self, word: &str) -> (WordId, bool) {
        if self.is_full() {
            return (WordId(0), false);
        }
        let (id, casing) = (WordId(self.words.len() as u32), Casing::of(word));
        let has_inner_capital = casing.has_inner_capital();
        self.words.push(Word { start: self.text.len(), length: word.len() as u32, lower: id, singular: id, casing });
        self.text.push_str(word);
        match key(word) {
            Some(key) => {
                _ = self.short.insert_unique(hash(key), Short { key, id, has_inner_capital }, |short| hash(short.key))
            }
            None => _ = self.long.insert(word.into(), id),
        }
        if casing != Casing::Lower {
            self.words[id.index()].lower = self.intern(&word.to_lowercase());
        }
        if has_inner_capital && inflection::acronym(word).len() < word.len() {
            self.words[id.index()].singular = self.intern(inflection::acronym(word));
        }
        (id, has_inner_capital)
    }

    /// Once it is, it takes no new word, and the facts that were gathered with it must not be used.
    pub fn is_full(&self) -> bool {
        self.words.len() > MAX_WORDS
    }

    /// Adds the words of `other`, and returns their new numbers in the order of their old ones.
    pub fn absorb(&mut self, other: &Self) -> Vec<WordId> {
        other
            .words
            .iter()
            .map(|word| self.intern_at(&other.text, word.start..word.start + word.length as usize).0)
            .collect()
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = WordId> + use<> {
        (0..self.words.len() as u32).map(WordId)
    }

    pub fn text(&self, id: WordId) -> &str {
        let word = &self.words[id.index()];
        &self.text[word.start..word.start + word.length as usize]
    }

    /// Of its text, in bytes.
    pub fn length(&self, id: WordId) -> usize {
        self.words[id.index()].length as usize
    }

    /// The same word in lower case.
    pub fn lower(&self, id: WordId) -> WordId {
        self.words[id.index()].lower
    }

    /// `NPU` for `NPUs`; any other word itself.
    pub fn singular(&self, id: WordId) -> WordId {
        self.words[id.index()].singular
    }

    pub fn casing(&self, id: WordId) -> Casing {
        self.words[id.index()].casing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_of_any_length_has_one_number_however_it_is_looked_up() {
        let (text, mut words) = ("abcdefghijklmnopqrs".to_owned() + &" ".repeat(16), Vocabulary::default());
        for length in 1..=19 {
            let (id, _) = words.intern_at(&text, 19 - length..19);
            let known = words.known_at(text.as_bytes(), 19 - length, length);
            assert_eq!((words.text(id), known == Some((id, false))), (&text[19 - length..19], length < 16));
            assert_eq!(words.get_plural(&text[19 - length..18]), (length < 16).then_some(id));
        }
    }
}
