//! The table of words under sixteen bytes. Every word of every page is looked up in it, and a general hash table
//! mispredicts a branch for many of them.

use super::WordId;

/// A word, padded with zeros.
#[derive(Debug, Clone, Copy)]
pub struct Key([u64; 2]);

/// Masks for the first bytes of sixteen. A load is cheaper than a wide shift.
const FIRST_BYTES: [u128; 16] = {
    let (mut masks, mut count) = ([0; 16], 0);
    while count < 16 {
        masks[count] = (1 << (8 * count)) - 1;
        count += 1;
    }
    masks
};

impl Key {
    /// That of no word, since its last byte is not zero.
    const NONE: Self = Self([u64::MAX; 2]);

    /// Two loads that overlap take the word in, since a copy of unknown length is a call.
    #[inline(always)]
    pub fn of(word: &str) -> Option<Self> {
        let (bytes, bits) = (word.as_bytes(), 8 * word.len().min(16) as u32);
        if let (Some(first), Some(last)) = (bytes.first_chunk(), bytes.last_chunk()) {
            let high = u64::from_le_bytes(*last).unbounded_shr(128 - bits);
            return (bytes.len() < 16).then_some(Self([u64::from_le_bytes(*first), high]));
        }
        let low = match (bytes.first_chunk(), bytes.last_chunk()) {
            (Some(first), Some(last)) => {
                u64::from(u32::from_le_bytes(*first)) | u64::from(u32::from_le_bytes(*last)) << (bits - 32)
            }
            _ => bytes.iter().rfold(0, |low, &byte| low << 8 | u64::from(byte)),
        };
        Some(Self([low, 0]))
    }

    /// With an `s` added.
    pub fn of_plural(word: &str) -> Option<Self> {
        let Self(mut halves) = Self::of(word).filter(|_| word.len() < 15)?;
        halves[word.len() / 8] |= u64::from(b's') << (8 * (word.len() % 8));
        Some(Self(halves))
    }

    /// As [`Key::of`], in one load. `None` also in the last bytes of `text`.
    #[inline(always)]
    pub fn at(text: &[u8], start: usize, length: usize) -> Option<Self> {
        let bytes = u128::from_le_bytes(*text.get(start..start + 16)?.first_chunk()?) & FIRST_BYTES.get(length)?;
        Some(Self([bytes as u64, (bytes >> 64) as u64]))
    }

    #[inline(always)]
    fn is(self, other: Self) -> bool {
        (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) == 0
    }

    #[inline(always)]
    fn hash(self) -> usize {
        let product = u128::from(self.0[0] ^ 0x243F_6A88_85A3_08D3) * u128::from(self.0[1] ^ 0x9E37_79B9_7F4A_7C15);
        ((product >> 64) as u64 ^ product as u64) as usize
    }
}

/// A word's place in [`ShortWords::keys`], and in the lowest bit whether it has a capital inside.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Slot(u32);

impl Slot {
    const EMPTY: Self = Self(0);

    fn place(self) -> usize {
        self.0 as usize >> 1
    }

    fn word(self) -> (WordId, bool) {
        (WordId((self.0 >> 1).wrapping_sub(1)), self.0 & 1 != 0)
    }
}

/// With so much room, nearly every word has the first slot that it asks for. Common words come early, and so get
/// theirs.
const SLOTS_PER_WORD: usize = 3;

#[derive(Debug)]
pub struct ShortWords {
    /// As many as a power of two.
    slots: Vec<Slot>,
    /// One for the empty slots, and then one for each word of the vocabulary.
    keys: Vec<Key>,
}

impl ShortWords {
    pub fn with_capacity(words: usize) -> Self {
        let mut keys = Vec::with_capacity(words);
        keys.push(Key::NONE);
        Self { slots: vec![Slot::EMPTY; (words * SLOTS_PER_WORD).next_power_of_two()], keys }
    }

    #[inline(always)]
    fn slot(&self, at: usize) -> Slot {
        self.slots[at & (self.slots.len() - 1)]
    }

    /// The word in the first slot for `key`, and whether that is the word. It takes no branch, so that a loop of it
    /// overlaps its waits for memory.
    #[inline(always)]
    pub fn guess(&self, key: Key) -> ((WordId, bool), bool) {
        let slot = self.slot(key.hash());
        (slot.word(), self.keys[slot.place()].is(key))
    }

    /// The word's number, and whether it has a capital inside.
    #[inline(always)]
    pub fn find(&self, key: Key) -> Option<(WordId, bool)> {
        let slots = (0..).map(|step| self.slot(key.hash().wrapping_add(step)));
        slots.take_while(|&slot| slot != Slot::EMPTY).find(|slot| self.keys[slot.place()].is(key)).map(Slot::word)
    }

    /// Adds the vocabulary's next word, which has no key if it is long.
    pub fn push(&mut self, key: Option<Key>, has_inner_capital: bool) {
        if self.keys.len() * SLOTS_PER_WORD > self.slots.len() {
            let larger = vec![Slot::EMPTY; self.slots.len() * 2];
            let mut taken = std::mem::replace(&mut self.slots, larger);
            taken.retain(|&slot| slot != Slot::EMPTY);
            taken.sort_unstable_by_key(|slot| slot.0);
            taken.into_iter().for_each(|slot| self.fill(slot));
        }
        let slot = Slot((self.keys.len() as u32) << 1 | u32::from(has_inner_capital));
        self.keys.push(key.unwrap_or(Key::NONE));
        if key.is_some() {
            self.fill(slot);
        }
    }

    fn fill(&mut self, slot: Slot) {
        let (mut at, last) = (self.keys[slot.place()].hash(), self.slots.len() - 1);
        while self.slot(at) != Slot::EMPTY {
            at = at.wrapping_add(1);
        }
        self.slots[at & last] = slot;
    }
}
