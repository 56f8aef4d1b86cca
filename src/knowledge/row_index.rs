//! The layout of a table's index, shared by `build.rs`, which writes it, and the table, which reads it.
// Each of the two uses only its half.
#![allow(dead_code)]

/// A row's [`prefix`] in eight bytes, its start in four, and the lengths of the row and its first column in two each.
pub type Entry = [u8; 16];

/// The first eight bytes of `key`, as a number that sorts as they do.
pub fn prefix(key: &str) -> u64 {
    key.bytes().zip((0..8).rev()).fold(0, |prefix, (byte, place)| prefix | u64::from(byte) << (8 * place))
}

pub fn of(text: &str) -> Vec<u8> {
    let entry = |row: &str| {
        let (key, start) = (row.split('\t').next().unwrap_or_default(), row.as_ptr().addr() - text.as_ptr().addr());
        let place = (start as u128) << 32 | (row.len() as u128) << 16 | key.len() as u128;
        (u128::from(prefix(key)) << 64 | place).to_le_bytes()
    };
    text.lines().flat_map(entry).collect()
}

pub fn prefix_of(entry: &Entry) -> u64 {
    (u128::from_le_bytes(*entry) >> 64) as u64
}

/// The first column of the row, and the rest.
pub fn row<'a>(text: &'a str, entry: &Entry) -> (&'a str, &'a str) {
    let entry = u128::from_le_bytes(*entry);
    let (start, length, key) =
        ((entry >> 32) as u32 as usize, usize::from((entry >> 16) as u16), usize::from(entry as u16));
    (&text[start..start + key], &text[start + key + 1..start + length])
}
