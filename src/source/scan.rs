//! Looking for bytes sixteen at a time. Most searches end so soon that a call to `memchr` would cost more.

use wide::u8x16;

use crate::base::Span;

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

/// A bit for each of the 32 bytes from `at` on that `marks` marks. Those beyond the end count as zeros.
#[inline(always)]
fn bits(bytes: &[u8], at: usize, marks: impl Fn(u8x16) -> u8x16) -> u32 {
    let last;
    let next: &[u8; 32] = match bytes.get(at..at + 32).and_then(<[u8]>::first_chunk) {
        Some(next) => next,
        None => {
            last = padded(&bytes[at..]);
            &last
        }
    };
    let halves = next.as_chunks().0;
    marks(halves[0].into()).to_bitmask() | marks(halves[1].into()).to_bitmask() << 16
}

/// The first byte in `range` that `marks` marks, or the end of `range`.
#[inline(always)]
pub fn first(bytes: &[u8], range: Span, marks: impl Fn(u8x16) -> u8x16) -> usize {
    let mut at = range.start;
    while at < range.end {
        match bits(bytes, at, &marks) {
            0 => at += 32,
            found => return range.end.min(at + found.trailing_zeros() as usize),
        }
    }
    range.end
}

/// Each byte in `range` that `marks` marks.
#[inline(always)]
pub fn each(bytes: &[u8], range: Span, marks: impl Fn(u8x16) -> u8x16) -> impl Iterator<Item = usize> {
    let (mut next, mut found) = (range.start, 0);
    std::iter::from_fn(move || {
        while found == 0 && next < range.end {
            (found, next) = (bits(bytes, next, &marks), next + 32);
        }
        let at = (found != 0).then(|| next - 32 + found.trailing_zeros() as usize)?;
        found &= found - 1;
        (at < range.end).then_some(at)
    })
}

#[cold]
fn padded(rest: &[u8]) -> [u8; 32] {
    let mut padded = [0; 32];
    padded[..rest.len()].copy_from_slice(rest);
    padded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_range_gives_what_a_plain_loop_does() {
        let bytes: Vec<u8> = (0..100).map(|at| if [0, 31, 32, 70, 99].contains(&at) { 0 } else { b'a' }).collect();
        for range in (0..=100).flat_map(|start| (start..=100).map(move |end| start..end)) {
            let wanted: Vec<usize> = range.clone().filter(|&at| bytes[at] == 0).collect();
            assert_eq!(each(&bytes, range.clone(), |bytes| is(bytes, &[0])).collect::<Vec<_>>(), wanted);
            assert_eq!(first(&bytes, range.clone(), |bytes| is(bytes, &[0])), *wanted.first().unwrap_or(&range.end));
        }
    }
}
