//! Whether a page is laid out as a changelog is, whatever its name.

use crate::prose::{Kind, Prose};

/// Each release may have a few headings of its own, such as `Added` and `Fixed`.
const HEADINGS_A_RELEASE: usize = 5;

pub fn are_listed(prose: &Prose) -> bool {
    let headings = prose.blocks.iter().filter(|block| matches!(block.kind, Kind::Heading(_)));
    let releases = headings.clone().filter(|block| names_a_release(prose.text_of(block))).count();
    releases >= 3 && releases * HEADINGS_A_RELEASE >= headings.count()
}

/// A version, and at most a date: `Version 2.1`, `[1.4.0] - 2024-05-01`. `2.1 Setting up` is a numbered section.
fn names_a_release(heading: &str) -> bool {
    let rest = ["Version ", "Release "].iter().find_map(|word| heading.strip_prefix(word)).unwrap_or(heading);
    let rest = rest.trim_start_matches(['[', 'v']);
    if !rest.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let (version, rest) = rest.split_once([' ', ']']).unwrap_or((rest, ""));
    let has_year =
        || rest.split(|c: char| !c.is_ascii_digit()).any(|number| number.len() == 4 && number.starts_with("20"));
    version.trim_end_matches('.').contains('.') && (rest.is_empty() || has_year())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_numbered_section_is_no_release() {
        let releases = ["1.4.0", "v2.1", "Version 2.1", "[1.4.0] - 2024-05-01", "0.9rc1 (3 May 2021)"];
        assert_eq!(releases.map(super::names_a_release), [true; 5]);
        assert_eq!(["2.1 Setting up", "3.", "2024", "Upgrading to 2.1"].map(super::names_a_release), [false; 4]);
    }
}
