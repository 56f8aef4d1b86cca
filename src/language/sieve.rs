//! Finding the plain words of a text many bytes at a time. A loop that ends with the word is mispredicted for every word.

use wide::u8x16;

use crate::base::Span;
use crate::source::scan::{is, within};

/// A bit for each of 64 bytes.
#[derive(Clone, Copy, Default)]
struct Bits {
    alphanumeric: u64,
    space: u64,
    /// Anything else, but for an opening bracket or quote after a space, and stops and closing marks before one.
    other: u64,
}

pub struct Sieve(Vec<Bits>);

/// Words of ASCII letters and digits that stand between spaces, as `one`, `(two` and `three).` do.
pub struct PlainWords {
    start: usize,
    /// A bit where each word starts, and one where it ends.
    edges: u64,
    pub end: usize,
    /// What starts at `end` is no plain word.
    pub is_cut_short: bool,
}

#[inline(always)]
fn alphanumeric(bytes: u8x16) -> u8x16 {
    within(bytes | u8x16::splat(0x20), b'a', b'z') | within(bytes, b'0', b'9')
}

impl Bits {
    #[inline(always)]
    fn of(bytes: &[u8; 64]) -> Self {
        let (mut alphanumerics, mut space, mut opens, mut closes) = (0, 0, 0, 0);
        for (index, sixteen) in bytes.as_chunks().0.iter().enumerate() {
            let (bytes, bits) = (u8x16::from(*sixteen), |found: u8x16| u64::from(found.to_bitmask()) << (16 * index));
            alphanumerics |= bits(alphanumeric(bytes));
            space |= bits(within(bytes, 0, b' '));
            opens |= bits(is(bytes, b"(\""));
            closes |= bits(is(bytes, b")\".,:;?!"));
        }
        let plain = alphanumerics | space | opens & space << 1 | closes & (space | closes) >> 1;
        Self { alphanumeric: alphanumerics, space, other: !plain }
    }
}

impl Sieve {
    pub fn of(text: &[u8]) -> Self {
        let (whole, rest) = text.as_chunks();
        let mut last = [b' '; 64];
        last[..rest.len()].copy_from_slice(rest);
        let mut bits = Vec::with_capacity(whole.len() + 2);
        bits.extend(whole.iter().map(Bits::of));
        bits.extend([Bits::of(&last), Bits::default()]);
        Self(bits)
    }

    /// The plain words that `range` starts with, as far as 64 bytes reach.
    #[inline(always)]
    pub fn plain_words(&self, range: Span) -> PlainWords {
        let (low, high) = (self.0[range.start / 64], self.0[range.start / 64 + 1]);
        let beyond = u64::MAX.unbounded_shl(range.len().min(64) as u32);
        let bits = |low: u64, high: u64| ((u128::from(high) << 64 | u128::from(low)) >> (range.start % 64)) as u64;
        let other = bits(low.other, high.other) & !beyond;
        let before_other = other.wrapping_sub(1) & !other;
        let length = 64 - ((bits(low.space, high.space) | beyond) & before_other).leading_zeros();
        let words = bits(low.alphanumeric, high.alphanumeric) & !beyond & !u64::MAX.unbounded_shl(length);
        PlainWords {
            start: range.start,
            edges: words ^ words << 1,
            end: range.start + length as usize,
            is_cut_short: other != 0 || length == 0,
        }
    }
}

impl PlainWords {
    #[inline(always)]
    pub fn words(&self) -> impl Iterator<Item = Span> {
        let mut edges = self.edges;
        let next = |edges: &mut u64| {
            let at = self.start + edges.trailing_zeros() as usize;
            *edges &= edges.wrapping_sub(1);
            at
        };
        std::iter::from_fn(move || (edges != 0).then(|| next(&mut edges)..next(&mut edges)))
    }
}

/// How many ASCII letters and digits `bytes` starts with.
#[inline(always)]
pub fn alphanumerics(bytes: &[u8]) -> usize {
    let in_sixteen = bytes.first_chunk().map(|&first| alphanumeric(first.into()).to_bitmask().trailing_ones() as usize);
    let one_by_one = || bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    in_sixteen.filter(|&count| count < 16).unwrap_or_else(one_by_one)
}
