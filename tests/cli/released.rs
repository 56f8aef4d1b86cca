//! Projects as releases stored them. `v1` has config 1, native glossary 1, suppression comments 1 and baseline 1;
//! `v2` has baseline 2.

use crate::support::Docs;

#[test]
fn the_first_formats_open_whole() {
    let docs = Docs::copy_of("tests/fixtures/v1");
    let rules =
        "term-casing,conflicting-expansion,forbidden-term,undefined-acronym,wrong-article,unit-space,plain-words";
    let found = docs.findings(&format!("--no-baseline --select {rules},unused-suppression"));
    insta::assert_snapshot!(found.join("\n"));
    let run = docs.run("check");
    assert!(run.code == 0 && run.stderr.contains("--write-baseline baseline.jsonl` adopts them"), "{run:?}");
}

#[test]
fn the_second_baseline_format_opens_whole() {
    let docs = Docs::copy_of("tests/fixtures/v2");
    let rules = "--select term-casing,undefined-acronym,inconsistent-casing,conflicting-expansion,name-spelling";
    let all = || docs.findings(&format!("{rules} --no-baseline")).len();
    let levels = || -> Vec<String> {
        let line = |row: &serde_json::Value| ["severity", "text"].map(|key| row[key].as_str().unwrap()).join(" ");
        docs.rows("diagnostics", &format!("check {rules}")).iter().map(line).collect()
    };
    assert_eq!((all(), levels().len()), (2, 0));
    // The old page remains, so only `near` can match what has moved. `paragraphs` excuses the tipped `Quaylink`.
    docs.write("moved.md", docs.read("guide.md"));
    docs.write("guide.md", "This page has moved.\n");
    (0..4).for_each(|page| docs.write(&format!("{page}.md"), "We cross the QuayLink each day.\n\n".repeat(5)));
    assert_eq!((all(), levels()), (3, vec!["note Quaylink".to_owned()]));
    // `unexplained` has the suppressed acronym, `spelled` the old long form, and `checks` covers names.
    docs.write(
        "new.md",
        "Reload the KDX.\n\nMount the tide gauge utility (TGU).\n\nThe charts are in MongoDb for now.\n",
    );
    docs.write("newer.md", "Dry the tide gauge utility (TGU).\n");
    assert_eq!(levels()[1..4], ["note KDX", "warning tide gauge utility", "warning MongoDb"]);
}

#[test]
fn a_rule_that_was_released_as_a_note_fails_nothing_when_it_is_selected() {
    let docs = Docs::new(&[
        ("a.md", "The zone routing table (ZRT) is small.\n"),
        ("b.md", "The zone routing table (ZNRT) is quick.\n"),
    ]);
    assert!(!docs.run("check").stdout.contains("conflicting-short-form"));
    let run = docs.run("check --select conflicting-short-form");
    assert!(run.code == 0 && run.stdout.contains("note[conflicting-short-form]"), "{run:?}");
}
