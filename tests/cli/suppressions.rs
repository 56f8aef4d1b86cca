//! What suppression comments do. `markups.rs` covers how each markup writes a comment.

use crate::support::Docs;

fn findings(page: &str, options: &str) -> Vec<String> {
    let docs = Docs::new(&[("page.md", page), ("glossary.toml", "[[term]]\nname = \"GitHub\"\n")]);
    docs.findings(options).iter().map(|finding| finding.trim_start_matches("page.md:").to_owned()).collect()
}

#[test]
fn disable_holds_until_enable() {
    let page = "Use Github.\n\n<!-- glosslint-disable term-casing -->\nUse Github and the ZRT.\n<!-- glosslint-enable -->\n\nUse Github.\n";
    assert_eq!(findings(page, ""), ["1:5 term-casing Github", "4:20 undefined-acronym ZRT", "7:5 term-casing Github"]);
}

#[test]
fn next_line_is_the_next_with_text_and_may_have_a_reason() {
    let page = "<!-- glosslint-disable-next-line -- a quotation -->\n\nUse Github and the ZRT.\nUse Github.\n";
    assert_eq!(findings(page, ""), ["4:5 term-casing Github"]);
}

#[test]
fn disable_file_reaches_back() {
    assert_eq!(
        findings("Use Github and the ZRT.\n\n<!-- glosslint-disable-file term-casing -->\n", ""),
        ["1:20 undefined-acronym ZRT"]
    );
}

#[test]
fn allow_names_words_and_covers_their_plurals() {
    assert_eq!(
        findings("<!-- glosslint-allow ZRT, Github -->\nUse Github, two ZRTs and the KVX.\n", ""),
        ["2:30 undefined-acronym KVX"]
    );
}

#[test]
fn a_comment_in_code_or_one_that_only_talks_of_it_does_nothing() {
    let page = "`<!-- glosslint-disable -->`\n\n<!-- never write glosslint-disable here -->\n\nUse Github.\n";
    assert_eq!(findings(page, ""), ["5:5 term-casing Github"]);
}

#[test]
fn an_unused_one_is_a_note_unless_its_rule_did_not_run() {
    let page = "<!-- glosslint-disable term-casing -->\nAll is well.\n";
    assert_eq!(findings(page, ""), ["1:6 unused-suppression glosslint-disable term-casing"]);
    assert_eq!(findings(page, "--ignore term-casing").len(), 0);
}

#[test]
fn an_unknown_name_is_a_warning_with_a_suggestion() {
    let docs =
        Docs::new(&[("page.md", "<!-- glosslint-disable term-caseing -->\n<!-- glosslint-disabel -->\nText.\n")]);
    let run = docs.run("check --format short");
    assert_eq!(run.code, 1);
    assert!(
        run.stdout.contains("did you mean `term-casing`?") && run.stdout.contains("did you mean `disable`?"),
        "{run:?}"
    );
}
