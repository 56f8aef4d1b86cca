//! Every distinct word of a project, numbered.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::language::shape::{self, Shape};
use crate::source::Span;

/// Numbers depend on which thread read which page, so nothing that is shown may be ordered by them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordId(u32);

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Default)]
pub struct Vocabulary {
    text: String,
    words: Vec<Word>,
    table: HashTable<WordId>,
    /// The short words last seen, by their bytes. Most words of a page are found here, with no string compared.
    recent: Vec<Recent>,
}

#[derive(Debug, Clone, Copy)]
struct Word {
    start: usize,
    length: u32,
    lower: WordId,
    singular: WordId,
    shape: Shape,
}

#[derive(Debug, Clone, Copy)]
struct Recent {
    bytes: [u64; 2],
    id: WordId,
    has_inner_capital: bool,
}

const RECENT_BITS: u32 = 13;

/// Masks for the first bytes of sixteen. A load is cheaper than a wide shift.
const FIRST_BYTES: [u128; 16] = {
    let (mut masks, mut count) = ([0; 16], 0);
    while count < 16 {
        masks[count] = (1 << (8 * count)) - 1;
        count += 1;
    }
    masks
};

fn hash(word: &[u8]) -> u64 {
    FixedState::default().hash_one(word)
}

impl Word {
    fn bytes<'a>(&self, text: &'a str) -> &'a [u8] {
        &text.as_bytes()[self.start..self.start + self.length as usize]
    }
}

impl Vocabulary {
    #[inline]
    pub fn get(&self, word: &str) -> Option<WordId> {
        self.table
            .find(hash(word.as_bytes()), |id| self.words[id.index()].bytes(&self.text) == word.as_bytes())
            .copied()
    }

    #[inline]
    pub fn intern(&mut self, word: &str) -> WordId {
        self.get(word).unwrap_or_else(|| self.insert(word))
    }

    /// As [`Vocabulary::intern`] for the word at `range` of a longer text, with whether it has a capital inside.
    #[inline(always)]
    pub fn intern_at(&mut self, text: &str, range: Span) -> (WordId, bool) {
        let Some(bytes) = text.as_bytes()[range.start..].first_chunk().filter(|_| range.len() < 16) else {
            let id = self.intern(&text[range]);
            return (id, self.shape(id).has_inner_capital());
        };
        let bytes = u128::from_le_bytes(*bytes) & FIRST_BYTES[range.len()];
        let bytes = [bytes as u64, (bytes >> 64) as u64];
        let slot =
            ((bytes[0] ^ bytes[1].rotate_left(23)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_BITS)) as usize;
        let recent = match self.recent.get(slot) {
            Some(recent) if recent.bytes == bytes => *recent,
            _ => self.remember(slot, bytes, &text[range]),
        };
        (recent.id, recent.has_inner_capital)
    }

    #[inline(never)]
    fn remember(&mut self, slot: usize, bytes: [u64; 2], word: &str) -> Recent {
        let id = self.intern(word);
        let recent = Recent { bytes, id, has_inner_capital: self.shape(id).has_inner_capital() };
        self.recent.resize(1 << RECENT_BITS, recent);
        self.recent[slot] = recent;
        recent
    }

    #[cold]
    fn insert(&mut self, word: &str) -> WordId {
        let id = WordId(self.words.len() as u32);
        let shape = Shape::of(word);
        self.words.push(Word { start: self.text.len(), length: word.len() as u32, lower: id, singular: id, shape });
        self.text.push_str(word);
        self.table.insert_unique(hash(word.as_bytes()), id, |id| hash(self.words[id.index()].bytes(&self.text)));
        if shape != Shape::Lower {
            self.words[id.index()].lower = self.intern(&word.to_lowercase());
            self.words[id.index()].singular = self.intern(shape::singular(word));
        }
        id
    }

    /// Adds the words of `other`, and returns their new numbers in the order of their old ones.
    pub fn absorb(&mut self, other: &Self) -> Vec<WordId> {
        other.ids().map(|id| self.intern(other.text(id))).collect()
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = WordId> + use<> {
        (0..self.words.len() as u32).map(WordId)
    }

    pub fn text(&self, id: WordId) -> &str {
        let word = &self.words[id.index()];
        &self.text[word.start..word.start + word.length as usize]
    }

    /// The same word in lower case.
    pub fn lower(&self, id: WordId) -> WordId {
        self.words[id.index()].lower
    }

    /// `NPU` for `NPUs`; any other word itself.
    pub fn singular(&self, id: WordId) -> WordId {
        self.words[id.index()].singular
    }

    pub fn shape(&self, id: WordId) -> Shape {
        self.words[id.index()].shape
    }
}
