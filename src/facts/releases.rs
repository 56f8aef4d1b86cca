//! Whether a page is laid out as a changelog is, whatever its name.

use crate::language::kinds;
use crate::prose::{Kind, Prose};

const LEAD_INS: [&str; 5] = ["new", "changes", "in", "version", "release"];

/// A third of the headings of some level name releases. Each may have any number below it, such as `Added` and `Fixed`.
pub fn are_listed(prose: &Prose) -> bool {
    let mut by_level = [(0, 0); 8];
    for block in &prose.blocks {
        if let Kind::Heading(level) = block.kind {
            let (releases, all) = &mut by_level[usize::from(level).min(7)];
            *releases += usize::from(names_a_release(prose.text_of(block)));
            *all += 1;
        }
    }
    by_level.iter().any(|&(releases, all)| releases >= 3 && releases * 3 >= all)
}

/// A version, and at most a date: `Version 2.1`, `[1.4.0] - 2024-05-01`. `2.1 Setting up` is a numbered section.
fn names_a_release(heading: &str) -> bool {
    let mut rest = heading;
    while let Some((word, later)) = rest.split_once(' ')
        && LEAD_INS.iter().any(|lead_in| word.eq_ignore_ascii_case(lead_in))
    {
        rest = later;
    }
    let rest = rest.trim_start_matches(['[', 'v']);
    if !rest.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let (version, rest) = rest.split_once([' ', ']']).unwrap_or((rest, ""));
    version.trim_end_matches('.').contains('.') && (rest.is_empty() || kinds::has_year(rest))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_numbered_section_is_no_release() {
        let releases = ["1.4.0", "v2.1", "New in Version 2.1", "[1.4.0] - 2024-05-01", "0.9rc1 (3 May 2021)"];
        assert_eq!(releases.map(super::names_a_release), [true; 5]);
        assert_eq!(["2.1 Setting up", "3.", "2024", "Upgrading to 2.1"].map(super::names_a_release), [false; 4]);
    }
}
