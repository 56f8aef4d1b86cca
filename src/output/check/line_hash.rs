//! SARIF's `primaryLocationLineHash`. GitHub's upload step works it out again, and warns of each that differs.

use foldhash::HashMap;

/// How many UTF-16 units from the start of a line make its hash. Spaces and tabs do not count.
const WINDOW: usize = 100;
const BASE: u64 = 37;
/// Stands after the last character, and zeros after that.
const END: u16 = u16::MAX;

/// For each line of a file: its hash, and which line with that hash it is.
pub fn of_lines(bytes: &[u8]) -> Vec<(u64, usize)> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n").replace([' ', '\t'], "");
    let units: Vec<u16> = text.encode_utf16().chain([END]).chain([0; WINDOW]).collect();
    let later_starts = (0..units.len()).filter(|&at| units[at] == u16::from(b'\n')).map(|at| at + 1);
    let mut seen = HashMap::<u64, usize>::default();
    let hash = |start: usize| {
        let window = units[start..start + WINDOW].iter();
        let hash = window.fold(0, |hash: u64, &unit| hash.wrapping_mul(BASE).wrapping_add(unit.into()));
        (hash, *seen.entry(hash).and_modify(|nth| *nth += 1).or_insert(1))
    };
    [0].into_iter().chain(later_starts).map(hash).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures are those that GitHub's upload step gives.
    #[test]
    fn hashes_are_those_of_github() {
        assert_eq!(of_lines(b""), [(0xc129_715d_7a2b_c9a3, 1)]);
        let hashes = [0x2717_89c1_7abd_a88f, 0x0547_03d4_cd89_5b18, 0x0180_aee1_2dab_6264, 0xa23a_3dc5_e078_b07b];
        for text in ["a\nb\nc\nd", " a\r\n\tb \rc\n d"] {
            assert_eq!(of_lines(text.as_bytes()), hashes.map(|hash| (hash, 1)));
        }
        let repeated = of_lines("The same line again.\n".repeat(20).as_bytes());
        assert_eq!(repeated[2], (repeated[0].0, 3));
    }
}
