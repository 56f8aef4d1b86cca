//! Following the projects: files that come and go, and configs and glossaries that change or break.

use serde_json::json;

use super::editor::Editor;
use super::{GLOSSARY, UNDEFINED};
use crate::support::Docs;

const DEFINED: &str = "The Quick Value Buffer (QVB) holds values.\n";
const FOUND: [&str; 1] = ["0:11-14 undefined-acronym"];

#[test]
fn pages_come_and_go() {
    let docs = Docs::new(&[("a.md", UNDEFINED)]);
    let watches = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let mut editor = Editor::with(&docs, watches);
    editor.open("a.md");
    assert_eq!(editor.findings("a.md"), FOUND);
    assert_eq!(editor.asked[0].params["registrations"][0]["method"], "workspace/didChangeWatchedFiles");
    editor.change_on_disk("new/b.md", Some(DEFINED));
    assert!(editor.findings("a.md").is_empty());
    editor.change_on_disk("new/b.md", None);
    assert_eq!(editor.findings("a.md"), FOUND);
    editor.open_as("unsaved/c.md", DEFINED);
    assert!(editor.findings("a.md").is_empty());
    editor.close("unsaved/c.md");
    assert_eq!(editor.findings("a.md"), FOUND);
    editor.change_on_disk("a.md", None);
    assert_eq!(editor.findings("a.md"), FOUND);
    assert!(editor.shown.is_empty(), "{:?}", editor.shown);
}

#[test]
fn what_the_project_leaves_out_is_not_checked_and_defines_nothing() {
    let docs = Docs::new(&[("glosslint.toml", "exclude = ['old']"), (".ignore", "built"), ("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    for name in ["old/b.md", "built/b.md", ".hidden/b.md", "b.py"] {
        docs.write(name, format!("{DEFINED}Reload the WXK before the WXK fills."));
        editor.open(name);
        assert!(editor.findings(name).is_empty(), "{name}");
    }
    assert_eq!(editor.findings("a.md"), FOUND);
    editor.change_on_disk("glosslint.toml", Some(""));
    assert_eq!((editor.findings("a.md").len(), editor.findings("old/b.md").len()), (0, 1));
}

#[test]
fn each_config_is_a_project_from_when_it_appears() {
    let docs = Docs::new(&[("one/a.md", UNDEFINED), ("two/b.md", DEFINED), ("two/c.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("one/a.md");
    editor.open("two/c.md");
    assert!(editor.findings("one/a.md").is_empty());
    editor.change_on_disk("two/glosslint.toml", Some(""));
    assert_eq!(editor.findings("one/a.md"), FOUND);
    assert!(editor.findings("two/c.md").is_empty());
    editor.change_on_disk("two/glosslint.toml", None);
    assert!(editor.findings("one/a.md").is_empty());
}

#[test]
fn a_page_outside_every_workspace_folder_stands_alone() {
    let docs = Docs::new(&[("one/a.md", UNDEFINED), ("one/b.md", DEFINED), ("two/c.md", DEFINED)]);
    let mut editor = Editor::spawn(&docs);
    editor.initialize(json!({ "workspaceFolders": [{ "uri": editor.uri("two") }] }));
    editor.open("one/a.md");
    assert_eq!(editor.findings("one/a.md"), FOUND);
    let event = json!({ "added": [{ "uri": editor.uri("one") }], "removed": [] });
    editor.notify("workspace/didChangeWorkspaceFolders", json!({ "event": event }));
    assert!(editor.findings("one/a.md").is_empty());
}

#[test]
fn an_editor_that_cannot_watch_still_hears_of_a_glossary_outside_the_project() {
    let docs = Docs::new(&[
        ("docs/glosslint.toml", "glossaries = ['../words.csv']"),
        ("words.csv", "term,definition\nZRT,A table.\n"),
        ("docs/a.md", UNDEFINED),
    ]);
    let mut editor = Editor::new(&docs);
    editor.open("docs/a.md");
    assert_eq!(editor.findings("docs/a.md"), FOUND);
    assert!(editor.asked.is_empty());
    docs.write("words.csv", "term,definition\nZRT,A table.\nQVB,A buffer.\n");
    while editor.published[&editor.uri("docs/a.md")]["diagnostics"] != json!([]) {
        editor.receive();
    }
}

#[test]
fn a_config_that_breaks_while_it_is_typed_is_marked_and_the_last_good_one_holds() {
    let docs = Docs::new(&[("glosslint.toml", ""), ("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    editor.open("glosslint.toml");
    editor.edit("glosslint.toml", "[acronyms]\nknown = ['QVB']\n");
    assert!(editor.findings("a.md").is_empty());
    editor.edit("glosslint.toml", "[acronyms]\nknwon = ['QVB']\n");
    let fault = editor.findings("glosslint.toml").concat();
    assert!(fault.starts_with("1:0") && fault.contains("did you mean `known`"), "{fault}");
    editor.edit("a.md", &format!("{}{UNDEFINED}", UNDEFINED.replace("QVB", "WXK")));
    assert_eq!(editor.findings("a.md"), FOUND);
    editor.close("glosslint.toml");
    assert!(editor.findings("glosslint.toml").is_empty() && editor.shown.is_empty());
    assert_eq!(editor.findings("a.md").len(), 2);
}

#[test]
fn a_glossary_that_is_broken_from_the_start_or_later_is_named_once() {
    let docs = Docs::new(&[("glossary.toml", "[[term]]\nname = \n"), ("a.md", "Push to github.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    for round in 1..=2 {
        editor.edit("a.md", "Pull from github.\n");
        assert_eq!(editor.findings("a.md").len(), round - 1);
        assert_eq!(editor.diagnostics("glossary.toml")[0]["severity"], 1);
        assert!(
            editor.shown.len() == round && editor.shown[round - 1].contains("glossary.toml:2"),
            "{:?}",
            editor.shown
        );
        editor.change_on_disk("glossary.toml", Some(GLOSSARY));
        assert_eq!(editor.findings("a.md"), ["0:10-16 term-casing"]);
        assert!(editor.findings("glossary.toml").is_empty());
        editor.change_on_disk("glossary.toml", Some("[[term]]\nname = \n"));
    }
}

#[test]
fn a_named_glossary_that_is_missing_or_emptied_is_told_of() {
    let docs = Docs::new(&[("glosslint.toml", "glossaries = ['.ours.toml']"), ("a.md", "Push to github.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert!(editor.findings("glosslint.toml")[0].contains("no such file"));
    editor.change_on_disk(".ours.toml", Some(GLOSSARY));
    assert_eq!(editor.findings("a.md"), ["0:8-14 term-casing"]);
    editor.change_on_disk(".ours.toml", Some(""));
    assert!(editor.findings(".ours.toml")[0].contains("gives no terms"));
}

#[test]
fn a_buffer_that_is_not_text_is_named_and_recovers() {
    let docs = Docs::new(&[("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert_eq!(editor.findings("a.md"), FOUND);
    editor.edit("a.md", "\0\0\0\x01\x02");
    assert!(matches!(&editor.findings("a.md")[..], [only] if only.contains("binary")));
    editor.edit("a.md", UNDEFINED);
    assert_eq!(editor.findings("a.md"), FOUND);
}

#[cfg(unix)]
#[test]
fn a_workspace_reached_through_a_link_keeps_its_paths() {
    let docs = Docs::new(&[("real/glossary.toml", GLOSSARY), ("real/a.md", "Push to github.\n")]);
    std::os::unix::fs::symlink("real", docs.path("link")).unwrap();
    let mut editor = Editor::spawn(&docs);
    editor.initialize(json!({ "rootUri": editor.uri("link") }));
    editor.open("link/a.md");
    let related = editor.diagnostics("link/a.md")[0]["relatedInformation"][0].clone();
    assert_eq!(related["location"]["uri"], editor.uri("link/glossary.toml"));
}

#[test]
fn pages_are_searched_again_when_a_rule_file_or_a_dotted_spelling_changes() {
    let rule = |swap: &str| format!("extends: substitution\nmessage: m\nswap: {{{swap}}}");
    let docs = Docs::new(&[
        ("glosslint.toml", "glossaries = ['.vale.ini']"),
        (".vale.ini", "StylesPath = .vale\n[*]\nBasedOnStyles = Port"),
        (".vale/Port/Terms.yml", &rule("slip: berth")),
        ("glossary.toml", "term = [{ name = 'say' }]"),
        ("a.md", "A slip, e.g. a dock.\n"),
    ]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert_eq!(editor.findings("a.md"), ["0:2-6 forbidden-term"]);
    editor.change_on_disk(".vale/Port/Terms.yml", Some(&rule("dock: quayside")));
    assert_eq!(editor.findings("a.md"), ["0:15-19 forbidden-term"]);
    editor.change_on_disk("glossary.toml", Some("term = [{ name = 'say', avoid = ['e.g.'] }]"));
    assert_eq!(editor.findings("a.md"), ["0:8-12 forbidden-term", "0:15-19 forbidden-term"]);
}
