//! A change that brings an undefined acronym fails.

use super::{NOTHING, reported, repository};

#[test]
fn a_new_acronym_fails_even_if_many_projects_use_it_or_it_may_be_a_name() {
    let docs = repository(&[("old.md", "The WQB signs each plan.\n")]);
    docs.write("new.md", "Routes are spread with ECMP here.\n\nIt takes JSON, ZQV, XML or YAML.\n");
    assert_eq!(reported(&docs, "new.md"), ["note new.md ECMP", "note new.md ZQV"]);
    assert_eq!(reported(&docs, "--since HEAD"), ["warning new.md ECMP", "warning new.md ZQV"]);
    let help = docs.rows("diagnostics", "check --since HEAD")[0]["help"].to_string();
    assert!(help.contains("first use") && help.contains("glosslint allow ECMP"), "{help}");
}

#[test]
fn an_old_acronym_a_common_one_and_a_name_fail_nothing() {
    let docs = repository(&[("old.md", "The WQB signs each plan.\n")]);
    docs.write("new.md", "Send the JSON file to the WQB over HTTPS, and build it with CUDA.\n");
    assert_eq!(reported(&docs, "--since HEAD"), ["note new.md WQB"]);
}

#[test]
fn removing_the_last_definition_fails_even_where_the_word_looks_like_a_field() {
    let uses = ("uses.md", "Clear the ZQV register first.\n");
    let docs = repository(&[uses, ("a.md", "It has a zone quota vector (ZQV).\n")]);
    docs.write("a.md", "It has a quota.\n");
    assert_eq!(reported(&docs, ""), NOTHING);
    assert_eq!(reported(&docs, "--since HEAD"), ["warning uses.md ZQV"]);
}

#[test]
fn a_deleted_pages_entry_hides_no_new_fault() {
    let docs = repository(&[
        super::GLOSSARY,
        ("glosslint.toml", "baseline = 'known.jsonl'"),
        ("a.md", "Open flowdeck now.\n"),
    ]);
    docs.run("check --write-baseline known.jsonl");
    std::fs::remove_file(docs.path("a.md")).unwrap();
    docs.write("b.md", "All the jobs run in flowdeck at night.\n");
    assert_eq!(reported(&docs, ""), ["warning b.md flowdeck"]);
}
