//! The layout of the word table, shared by `build.rs`, which writes it, and the dictionary, which reads it.
//!
//! It is an open hash table that is used where it lies in the binary. A slot holds the high 52 bits of a word's hash,
//! and in the rest a bit for each list that has the word. A lookup is one or two loads, which matters since
//! every distinct word of a project is looked up.

pub const SLOTS: usize = 1 << 17;
pub const LIST_BITS: u64 = (1 << 12) - 1;

/// The same for any case of ASCII letters.
pub fn hash(word: &str) -> u64 {
    let mix = |hash: u64, byte: u8| {
        (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
    };
    word.bytes().fold(0x243F_6A88_85A3_08D3, mix) & !LIST_BITS
}

pub fn first_slot(hash: u64) -> usize {
    (hash >> 12) as usize % SLOTS
}

/// The slot that holds `hash`, or the empty one where it belongs.
pub fn find(hash: u64, slot: impl Fn(usize) -> u64) -> usize {
    let mut at = first_slot(hash);
    while slot(at) != 0 && slot(at) & !LIST_BITS != hash {
        at = (at + 1) % SLOTS;
    }
    at
}
