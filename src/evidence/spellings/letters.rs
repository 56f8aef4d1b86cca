//! Runs of words are compared by a hash of their letters, which can be had from the hashes of the words. So
//! `data set` meets `dataset` with no text being joined.

use crate::index::Index;

/// A polynomial hash of letters in lower case, and the factor that makes room for them after other letters.
#[derive(Clone, Copy)]
pub struct Letters {
    pub hash: u32,
    shift: u32,
}

impl Letters {
    pub fn of(bytes: impl Iterator<Item = u8>) -> Self {
        const BASE: u32 = 0x9E37_79B1;
        let letters = bytes.map(|byte| Self { hash: u32::from(byte | 32).wrapping_mul(BASE), shift: BASE });
        letters.fold(Self { hash: 0, shift: 1 }, Self::then)
    }

    pub fn then(self, next: Self) -> Self {
        let hash = self.hash.wrapping_mul(next.shift).wrapping_add(next.hash);
        Self { hash, shift: self.shift.wrapping_mul(next.shift) }
    }

    /// For each word, its letters, and those that it has in the singular. A cheap singular will do to find candidates.
    pub fn of_words(index: &Index) -> Vec<[Self; 2]> {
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
