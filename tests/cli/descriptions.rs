//! Terms that two glossaries describe differently, and the native glossary's `long-also` and `plural`.

use serde_json::{Value, json};

use crate::support::Docs;

fn table(rows: &[(&str, &str)]) -> String {
    rows.iter().fold("Term,Definition\n".to_owned(), |table, (term, text)| format!("{table}{term},\"{text}\"\n"))
}

fn two_glossaries(first: &[(&str, &str)], second: &[(&str, &str)]) -> Docs {
    Docs::new(&[("a/glossary.csv", &table(first)), ("b/glossary.csv", &table(second)), ("page.md", "All is well.\n")])
}

fn described_twice() -> Docs {
    two_glossaries(
        &[
            ("berth", "A place where a ship is moored."),
            ("snapshot", "A copy of a volume, kept for 30 days."),
            ("tenant", "A customer account that owns projects and pays the bills."),
            ("wharf", "A level quay."),
        ],
        &[
            ("berth", "Where ships moor while they are being loaded."),
            ("snapshot", "A copy of a volume, kept for 90 days."),
            ("Tenants", "An isolated network namespace on one host."),
            ("wharf", "a level  quay"),
        ],
    )
}

fn terms(docs: &Docs, arguments: &str) -> Vec<String> {
    let name = |row: &Value| row["term"].as_str().unwrap().to_owned();
    docs.rows("definitions", &format!("conflicts {arguments}")).iter().map(name).collect()
}

const RULE: &str = "--select conflicting-definition";

#[test]
fn conflicts_lists_them_least_alike_first_and_fails_nothing() {
    let docs = described_twice();
    assert_eq!(terms(&docs, ""), ["tenant", "snapshot", "berth"]);
    let form = |text, file| json!({ "definition": text, "sites": [{ "file": file, "line": 4, "column": 1 }] });
    let forms = [
        form("A customer account that owns projects and pays the bills.", "a/glossary.csv"),
        form("An isolated network namespace on one host.", "b/glossary.csv"),
    ];
    assert_eq!(docs.rows("definitions", "conflicts")[0], json!({ "term": "tenant", "forms": forms }));
    let run = docs.run("conflicts");
    let start = "tenant: 2 descriptions, with next to nothing in common

  A customer account that owns projects and pays the bills.
      a/glossary.csv:4:1
  An isolated network namespace on one host.
      b/glossary.csv:4:1

snapshot: 2 descriptions, with different figures: 30 days and 90 days
";
    let end = "No conflicts.\nThe glossaries describe 3 terms differently, which fails nothing.\n";
    assert!(run.code == 0 && run.stdout.starts_with(start) && run.stdout.ends_with(end), "{run:?}");
    assert_eq!(terms(&docs, "page.md --root ."), [""; 0]);
}

#[test]
fn every_format_has_them_and_keeps_them_as_text() {
    let docs = two_glossaries(&[("hub", "=1+1 < a|b \x1b[31m box")], &[("hub", "The middle of a wheel.")]);
    for (format, part) in [
        ("human", "  =1+1 < a|b \u{FFFD}[31m box\n"),
        ("short", "hub (definitions): =1+1 < a|b \u{FFFD}[31m box | The middle of a wheel.\n"),
        ("markdown", "| =1+1 &lt; a\\|b \u{FFFD}\\[31m box | a/glossary.csv:2:1 |\n"),
        ("csv", "hub,definitions,,,1,a/glossary.csv,2,1,yes,,,'=1+1 < a"),
    ] {
        let run = docs.run(&format!("conflicts --format {format}"));
        assert!(run.code == 0 && run.stdout.contains(part) && !run.stdout.contains('\x1b'), "{run:?}");
    }
}

#[test]
fn the_rule_notes_only_those_with_nothing_in_common_or_other_figures() {
    let docs = described_twice();
    let expected =
        ["b/glossary.csv:3:1 conflicting-definition snapshot", "b/glossary.csv:4:1 conflicting-definition Tenants"];
    assert_eq!(docs.findings(""), expected);
    let run = docs.run("check");
    assert!(run.code == 0 && run.stdout.contains("says `90 days`, but another glossary's says `30 days`"), "{run:?}");
}

#[test]
fn a_shorter_or_reworded_copy_or_a_pointer_is_no_finding() {
    let long = "A device that measures the water level every 6 minutes and stores its readings for 30 days.";
    for other in [
        "Measures the water level.",
        "An instrument for measuring and storing levels of the sea.",
        "Keeps readings for a month, or 720 hours.",
        "See the chapter on coastal instruments.",
        "A sensor.",
    ] {
        let docs = two_glossaries(&[("gauge", long)], &[("gauge", other)]);
        assert_eq!((docs.findings(RULE), terms(&docs, "")), (vec![], vec!["gauge".to_owned()]), "{other}");
    }
}

#[test]
fn a_word_of_the_long_form_is_in_common_where_it_does_more_than_spell_the_term_out() {
    let findings = |other| {
        let own = "The Zone Tide Logger (ZTL) is a portable logger for piers.";
        two_glossaries(&[("ZTL", own)], &[("ZTL", other)]).findings(RULE).len()
    };
    assert_eq!(findings("The Zone Tide Logger (ZTL) is the standard logger of water levels."), 0);
    assert_eq!(findings("The Zone Tide Logger (ZTL) is a clerk who bills visiting ships."), 1);
}

#[test]
fn senses_in_one_glossary_and_other_words_are_no_conflict() {
    let (network, wheel) = ("A box that joins network cables.", "The solid middle part of a wheel.");
    let docs = two_glossaries(&[("hub", network), ("hub", wheel), ("RAM", network)], &[("hub", wheel), ("ram", wheel)]);
    assert_eq!((docs.findings(RULE), terms(&docs, "")), (vec![], vec![]));
}

#[test]
fn the_lower_glossaries_answer_to_a_native_one() {
    let (network, wheel) = ("A box that joins network cables.", "The solid middle part of a wheel.");
    let docs = two_glossaries(&[("hub", network)], &[("hub", wheel)]);
    let entry = |text| format!("[[term]]\nname = \"hub\"\ndefinition = \"{text}\"\n");
    docs.write("glossary.toml", entry(wheel));
    assert_eq!(docs.findings(RULE), ["a/glossary.csv:2:1 conflicting-definition hub"]);
    docs.write("glossary.toml", entry(wheel) + &entry(network));
    assert_eq!((docs.findings(RULE), terms(&docs, "")), (vec![], vec![]));
}

const TWO_WORDINGS: &str = "[[term]]\nname = \"ZCB\"\nlong = \"Zone Coherence Bus\"\n\
    long-also = [\"Zone Coherent Bus\", \"Zone-Coherence Bus\"]\n";

#[test]
fn long_also_accepts_other_wordings_of_one_meaning() {
    let docs = Docs::new(&[
        ("glossary.toml", TWO_WORDINGS),
        ("tools/glossary.csv", "Term,Long form\nZCB,Zone Coherent Bus\n"),
        ("a.md", "Reset the Zone Coherent Bus (ZCB).\n"),
        ("b.md", "Reset both zone coherent buses (ZCBs).\n"),
        ("c.md", "Reset the Zone-Coherence Bus (ZCB).\n"),
        ("d.md", "Reset the ZCB.\n"),
    ]);
    let rules = "--select conflicting-expansion,expansion-variant,ambiguous-acronym";
    assert_eq!((docs.findings(rules), docs.run("conflicts").stdout.as_str()), (vec![], "No conflicts.\n"));

    docs.write("d.md", "Reset the Zone Control Bus (ZCB).\n");
    docs.write("e.md", "Reset the Zone-Coherent Bus (ZCB).\n");
    let expected =
        ["d.md:1:11 conflicting-expansion Zone Control Bus", "e.md:1:11 expansion-variant Zone-Coherent Bus"];
    assert_eq!(docs.findings(rules), expected);
    assert_eq!(docs.run("conflicts --format short").stdout, "ZCB (error): Zone Coherence Bus | Zone Control Bus\n");
    docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("d.md"), "Reset the Zone Coherence Bus (ZCB).\n");
    assert_eq!(docs.read("a.md"), "Reset the Zone Coherent Bus (ZCB).\n");
}

#[test]
fn long_also_needs_a_long_form() {
    let docs = Docs::new(&[
        ("ours.toml", "[[term]]\nname = \"ZCB\"\nlong-also = [\"Zone Coherent Bus\"]\n"),
        ("a.md", "Hello.\n"),
    ]);
    docs.run("check --glossary ours.toml").assert_refused(&["ours.toml:3", "`long-also` needs a `long`"]);
}

#[test]
fn a_fix_writes_the_stated_plural() {
    let docs = Docs::new(&[
        (
            "glossary.toml",
            "[[term]]\nname = \"index\"\nplural = \"indices\"\navoid = [\"lookup table\", \"indexes\"]\n",
        ),
        ("a.md", "Build a lookup table today.\n\nLookup tables are quick, so we keep two indexes.\n"),
    ]);
    assert_eq!(docs.run("check --fix --unsafe-fixes").code, 0);
    assert_eq!(docs.read("a.md"), "Build an index today.\n\nIndices are quick, so we keep two indices.\n");
}
