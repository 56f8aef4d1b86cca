//! A project as the first release stored it: config 1, native glossary 1, suppression comments 1 and baseline 1.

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
