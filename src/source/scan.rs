//! Looking for bytes sixteen at a time. Most searches end so soon that a call to `memchr` would cost more.

use wide::u8x16;

use super::Span;

/// Marks the bytes that are one of `wanted`.
#[inline(always)]
pub fn is<const N: usize>(bytes: u8x16, wanted: &[u8; N]) -> u8x16 {
    wanted.iter().fold(u8x16::splat(0), |found, &byte| found | bytes.simd_eq(u8x16::splat(byte)))
}

/// Marks the bytes from `low` to `high`.
#[inline(always)]
pub fn within(bytes: u8x16, low: u8, high: u8) -> u8x16 {
    let above = bytes - u8x16::splat(low);
    above.min(u8x16::splat(high - low)).simd_eq(above)
}

/// The first byte in `range` that `marks` marks, or the end of `range`.
#[inline(always)]
pub fn first(bytes: &[u8], range: Span, marks: impl Fn(u8x16) -> u8x16) -> usize {
    let mut at = range.start;
    while at < range.end {
        let last;
        let next: &[u8; 32] = match bytes.get(at..at + 32).and_then(<[u8]>::first_chunk) {
            Some(next) => next,
            None => {
                last = padded(&bytes[at..]);
                &last
            }
        };
        let halves = next.as_chunks().0;
        match marks(halves[0].into()).to_bitmask() | marks(halves[1].into()).to_bitmask() << 16 {
            0 => at += 32,
            found => return range.end.min(at + found.trailing_zeros() as usize),
        }
    }
    range.end
}

#[cold]
fn padded(rest: &[u8]) -> [u8; 32] {
    let mut padded = [0; 32];
    padded[..rest.len()].copy_from_slice(rest);
    padded
}
