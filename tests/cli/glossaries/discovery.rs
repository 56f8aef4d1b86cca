//! Which files and sections count as glossaries with no configuration.

use crate::support::Docs;

const LIST: &str = "- **TideCast**: A forecast.\n- **berth**: A mooring.\n";

/// Whether a page is held to the term `TideCast` of this file.
fn is_found(name: &str, content: &str) -> bool {
    let docs = Docs::new(&[(name, content), ("page.md", "Open Tidecast first.")]);
    docs.findings("--select term-casing") == ["page.md:1:6 term-casing Tidecast"]
}

#[test]
fn by_name_title_section_or_folder() {
    assert!(is_found("acronyms.md", LIST));
    assert!(is_found("data/glossary.csv", "TideCast,A forecast.\n"));
    assert!(is_found("words.md", &format!("# Key terms\n\n{LIST}")));
    assert!(is_found("guide.md", &format!("# Guide\n\n## Terminology\n\n{LIST}")));
    assert!(is_found(
        "guide.txt",
        "Ports\n\nShips call here.\n\nTerms\n\nTerm\tMeaning\nTideCast\tA forecast.\nberth\tA mooring.\n"
    ));
    assert!(is_found("glossary/tidecast.md", "# TideCast\n\nA forecast."));
    assert!(is_found("guide.rst", ".. glossary::\n\n   TideCast\n      A forecast.\n"));
}

#[test]
fn other_lists_are_none() {
    assert!(!is_found("guide.md", &format!("# Guide\n\n{LIST}")));
    assert!(!is_found("terms.md", &format!("# Terms of service\n\n{LIST}")));
    assert!(!is_found("guide.md", &format!("# How to write a glossary\n\n{LIST}")));
    assert!(!is_found("guide.md", &format!("# Guide\n\n## Terminology\n\nNone yet.\n\n## Tools\n\n{LIST}")));
    assert!(!is_found("guide.md", "# Guide\n\n## Terminology\n\n- `TideCast`: A setting.\n- `berth`: Another.\n"));
    assert!(!is_found(
        "guide.md",
        "# Guide\n\n## Terminology\n\n|Name|Meaning|\n|-|-|\n|`TideCast`|On.|\n|`berth`|Off.|\n"
    ));
}

#[test]
fn a_conflict_points_at_the_entry_until_a_native_one_outranks_it() {
    let docs = Docs::new(&[
        ("acronyms.md", "# Acronyms\n\n- HT: High Tide\n- TGU: Tide Gauge Unit\n"),
        ("page.md", "Read the Tide Gauge Uplink (TGU)."),
    ]);
    let related = &docs.rows("diagnostics", "check --select conflicting-expansion")[0]["related"][0];
    assert_eq!((related["file"].as_str(), related["line"].as_u64()), (Some("acronyms.md"), Some(4)));
    docs.write("glossary.toml", "[[term]]\nname = 'TGU'\nlong = 'Tide Gauge Uplink'\n");
    assert_eq!(
        docs.findings("--select conflicting-expansion"),
        ["acronyms.md:4:8 conflicting-expansion Tide Gauge Unit"]
    );
}
