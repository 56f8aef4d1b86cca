//! Where a glossary's terms start and end, and what is a long form.

use super::{read, terms};
use crate::support::Docs;

/// Without their lines.
fn names(name: &str, content: &str) -> Vec<String> {
    read(name, content).iter().map(|line| line.split_once(": ").unwrap().1.to_owned()).collect()
}

#[test]
fn definitions_sections_are_read_without_their_neighbours_and_compared() {
    let layouts = [
        (
            "md",
            "# Spec\n\n## Definitions\n\n### Sequence Number\n\n@\n\n### Bond\n\nA deposit.\n\n## Calls\n\n### Claim\n\n@\n",
        ),
        (
            "md",
            "# Spec\n\n## 2. Definitions\n\n- **Sequence number**: @\n- **Bond**: A deposit.\n\n## Calls\n\n- **Claim**: @\n",
        ),
        ("md", "# Spec\n\n## Definitions\n\n### Sequence Number\n\n@\n\n## Calls\n\n### Claim\n\n@\n"),
        ("adoc", "= Spec\n\n== Definitions\n\nSequence number:: @\nBond:: A deposit.\n\n== Calls\n\nClaim:: @\n"),
    ];
    for (extension, layout) in layouts {
        let docs = Docs::new(&[]);
        docs.write(&format!("a.{extension}"), layout.replace('@', "The block height asserted by a root."));
        docs.write(&format!("b.{extension}"), layout.replace('@', "A timestamp that orders the games."));
        let rows = docs.rows("definitions", "conflicts");
        let compared: Vec<String> = rows.iter().map(|row| row["term"].as_str().unwrap().to_lowercase()).collect();
        assert_eq!(compared, ["sequence number"], "{layout}");
    }
}

#[test]
fn a_description_or_code_is_no_long_form() {
    let descriptions = [
        "Acronyms for Pilot and Tug as a Guest VM.",
        "Short names for Pilot and Tug as a Guest.",
        "Pilot and Tug, each as a Guest VM.",
        "Plans for Pilot and Tug as a Guest VM.",
        "``pilot add a guest``",
    ];
    for description in descriptions {
        let glossary = format!(".. glossary::\n\n   PaaG\n   TaaG\n      {description}\n");
        assert_eq!(names("glossary.rst", &glossary), ["PaaG (also: TaaG)"], "{description}");
    }
}

#[test]
fn an_asciidoc_glossary_ends_with_its_list() {
    let list =
        "= Guide\n\n[glossary]\nWHS:: wave height sensor\nlantern:: A light.\n+\nIt is red.\n\nbuoy:: A float.\n\n";
    for between in ["It has two modes.", "== Modes", "----\nrun\n----", "NOTE: It has modes.", ".Modes", "//-"] {
        let page = format!("{list}{between}\n\nverbose:: Prints all.\nquiet:: Prints faults.\n");
        assert_eq!(names("guide.adoc", &page), ["WHS = wave height sensor", "lantern", "buoy"], "{between}");
    }
}

#[test]
fn a_long_form_keeps_what_follows_an_abbreviation() {
    for (short, long) in [
        ("HO7", "Harbour Order No. 7"),
        ("HR2", "Harbour Rules Vol. 2"),
        ("SMH", "St. Mary Harbour"),
        ("USTS", "U.S. Tide Survey"),
    ] {
        let glossary = format!("# Glossary\n\n- **{short}**: {long}. Sets the limit.\n- **berth**: A mooring.\n");
        assert_eq!(names("glossary.md", &glossary)[0], format!("{short} = {long}"));
    }
}

#[test]
fn a_letters_page_gives_its_terms_whatever_its_title() {
    for title in ["T", "Letter T", "Terms starting with T", "Glossary: T", "T is for tide", "Buchstabe T"] {
        let page = format!("---\ntitle: '{title}'\n---\n\n- **TGU**: tide gauge unit\n- **tug**: A boat.\n");
        let docs = Docs::new(&[("glossary/t.md", &page)]);
        assert_eq!(terms(&docs, "glossary"), ["t.md:5: TGU = tide gauge unit", "t.md:6: tug"], "{title}");
    }
}

#[test]
fn a_site_generators_keys_are_no_part_of_a_headword() {
    let glossaries = [
        (
            "a.md",
            ":::{glossary}\n:sorted:\n\nfender : gear\n  Pads the hull.\n\nMNH : machines\n  main net hoist\n:::\n",
        ),
        ("a.rst", ".. glossary::\n\n   fender : gear\n      Pads the hull.\n\n   MNH : M\n      main net hoist\n"),
        ("glossary.md", "terms:fender\n:   Pads the hull.\n\nshort:MNH\n:   main net hoist\n"),
        ("glossary.md", "# Glossary\n\n## 3.1 fender\n\nPads the hull.\n\n## 3.2 MNH\n\nmain net hoist\n"),
    ];
    for (name, glossary) in glossaries {
        assert_eq!(names(name, glossary), ["fender", "MNH = main net hoist"], "{glossary}");
    }
    assert_eq!(names("glossary.md", "xml:lang\n:   A language.\n\nberth\n:   A mooring.\n"), ["xml:lang", "berth"]);
}

#[test]
fn a_term_with_a_subheading_is_a_term() {
    let rest = "# Tide table\n\nA list of levels.\n\n# FlowDeck\n\nA tool.\n";
    let first = |page: &str| names("GLOSSARY.md", &format!("{page}\n\nGiving ships a place.\n\n{rest}")).remove(0);
    assert_eq!(first("# Berth planning\n## Berth plan"), "Berth planning (also: Berth plan)");
    assert_eq!(first("# Berth planning\n## Definition"), "Berth planning");
}

#[test]
fn the_summary_in_a_terms_front_matter_can_give_its_long_form() {
    for key in ["hoverText", "description", "short_description"] {
        let page = format!("---\nid: qrb\ntitle: QRB\n{key}: Quay routing board\n---\nIt lists the ships.\n");
        let docs = Docs::new(&[("terms/qrb.md", &page)]);
        assert_eq!(terms(&docs, "terms"), ["qrb.md:3: QRB = Quay routing board"], "{key}");
    }
}

#[test]
fn a_name_says_glossary_between_any_marks() {
    for name in ["port.glossary.yml", "port-glossary.yml", "glossary.en.yml", "port_acronyms.yml"] {
        let docs = Docs::new(&[(name, "QRB: quay routing board\nberth: A mooring.\n"), ("a.md", "The QRB is up.")]);
        assert!(docs.findings("").is_empty(), "{name}");
    }
}
