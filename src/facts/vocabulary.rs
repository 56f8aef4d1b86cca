//! Every distinct word of a project, numbered.

use foldhash::HashMap;
use hashbrown::HashTable;

use crate::base::Span;
use crate::language::casing::Casing;
use crate::language::inflection;

/// Numbers depend on which thread read which page, so nothing that is shown may be ordered by them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordId(u32);

impl WordId {
    /// Stands in for a number that is yet to be looked up.
    pub const PENDING: Self = Self(u32::MAX);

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
    /// `id`, or [`WordId::PENDING`] if it has a capital inside.
    if_usual: WordId,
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

/// The key of the word at `range`, if it is short.
#[inline(always)]
fn key(text: &str, range: Span) -> Option<[u64; 2]> {
    let mask = FIRST_BYTES.get(range.len())?;
    let sixteen = text.as_bytes()[range.start..].first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..range.len()].copy_from_slice(&text.as_bytes()[range]);
        padded
    });
    let bytes = u128::from_le_bytes(sixteen) & mask;
    Some([bytes as u64, (bytes >> 64) as u64])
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
    fn find(&self, text: &str, range: Span) -> Option<(WordId, bool)> {
        match key(text, range.clone()) {
            Some(key) => self.find_short(key).map(|short| (short.id, short.id != short.if_usual)),
            None => self.long.get(&text[range]).map(|&id| (id, self.casing(id).has_inner_capital())),
        }
    }

    /// The number of the word at `start`, or [`WordId::PENDING`] unless it is short, known and has no capital inside.
    /// It calls nothing, so that a loop of it keeps the table in registers and overlaps its waits for memory.
    #[inline(always)]
    pub fn usual_at(&self, text: &[u8], start: usize, length: usize) -> WordId {
        let sixteen = text.get(start..start + 16).and_then(<[u8]>::first_chunk);
        let (Some(sixteen), Some(mask)) = (sixteen, FIRST_BYTES.get(length)) else { return WordId::PENDING };
        let bytes = u128::from_le_bytes(*sixteen) & mask;
        self.find_short([bytes as u64, (bytes >> 64) as u64]).map_or(WordId::PENDING, |short| short.if_usual)
    }

    pub fn get(&self, word: &str) -> Option<WordId> {
        Some(self.find(word, 0..word.len())?.0)
    }

    /// The number of a short word with an `s` added.
    pub fn get_plural(&self, word: &str) -> Option<WordId> {
        let mut letters = [b's'; 16];
        letters.get_mut(..word.len()).filter(|_| word.len() < 16)?.copy_from_slice(word.as_bytes());
        self.get(str::from_utf8(&letters[..=word.len()]).ok()?)
    }

    fn intern(&mut self, word: &str) -> WordId {
        self.get(word).unwrap_or_else(|| self.insert(word).0)
    }

    /// The number of the word at `range`, which is added if it is new, and whether it has a capital inside.
    #[inline(always)]
    pub fn intern_at(&mut self, text: &str, range: Span) -> (WordId, bool) {
        self.find(text, range.clone()).unwrap_or_else(|| self.insert(&text[range]))
    }

    #[cold]
    fn insert(&mut self, word: &str) -> (WordId, bool) {
        let (id, casing) = (WordId(self.words.len() as u32), Casing::of(word));
        let has_inner_capital = casing.has_inner_capital();
        self.words.push(Word { start: self.text.len(), length: word.len() as u32, lower: id, singular: id, casing });
        self.text.push_str(word);
        match key(word, 0..word.len()) {
            Some(key) => {
                let if_usual = if has_inner_capital { WordId::PENDING } else { id };
                self.short.insert_unique(hash(key), Short { key, id, if_usual }, |short| hash(short.key));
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
