//! Quick fixes, "add to glossary" and "allow on this page".

use serde_json::json;

use super::editor::{Editor, takes_literals};
use super::{GLOSSARY, UNDEFINED};
use crate::support::Docs;

#[test]
fn a_quick_fix_replaces_just_the_finding() {
    let docs = Docs::new(&[
        ("glossary.toml", GLOSSARY),
        ("a.md", "𝄞 We *all* push to github.\r\n\r\nA Zone Relay Table (ZRT).\r\n"),
    ]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert_eq!(editor.actions("a.md")[0]["isPreferred"], true);
    editor.choose("a.md", "Replace with `GitHub`");
    assert_eq!(editor.actions("a.md")[0]["isPreferred"], false);
    assert_eq!(
        editor.choose("a.md", "Replace").unwrap(),
        "𝄞 We *all* push to GitHub.\r\n\r\nA Zone Routing Table (ZRT).\r\n"
    );
    assert!(editor.findings("a.md").is_empty());
}

#[test]
fn a_fix_that_would_change_the_markup_is_not_offered() {
    let glossary = "[[term]]\nname = '1. Stage'\navoid = ['kickoff']\n";
    let docs = Docs::new(&[("glossary.toml", glossary), ("a.md", "kickoff is next.\n"), ("b.md", "Then kickoff.\n")]);
    let mut editor = Editor::new(&docs);
    for (name, is_offered) in [("a.md", false), ("b.md", true)] {
        editor.open(name);
        assert_eq!(editor.actions(name)[0]["title"].as_str().unwrap().starts_with("Replace"), is_offered, "{name}");
    }
}

#[test]
fn edits_carry_the_version_for_an_editor_that_checks_it() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "")]);
    let mut editor = Editor::with(
        &docs,
        json!({ "workspace": { "workspaceEdit": { "documentChanges": true } }, "textDocument": takes_literals() }),
    );
    editor.open("a.md");
    let version = editor.edit("a.md", "Push to github.");
    assert_eq!(editor.actions("a.md")[0]["edit"]["documentChanges"][0]["textDocument"]["version"], version);
}

#[test]
fn adding_makes_a_glossary_where_there_is_none() {
    let docs = Docs::new(&[("docs/a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("docs/a.md");
    let command = editor.actions("docs/a.md")[0]["command"].clone();
    for _ in 0..2 {
        editor.request("workspace/executeCommand", command.clone()).unwrap();
        assert_eq!(docs.read("glossary.toml"), "[[term]]\nname = \"QVB\"\n");
    }
    assert!(editor.findings("docs/a.md").is_empty() && editor.shown.is_empty());
    assert!(docs.findings("").is_empty());
}

#[test]
fn adding_a_long_form_settles_a_conflict_and_keeps_the_glossary_as_it_was_saved() {
    let saved = "\u{FEFF}# Ours.\r\n[[term]]\r\nname = 'GitHub'";
    let docs = Docs::new(&[
        ("glosslint.toml", "glossaries = ['words/ours.toml']"),
        ("words/ours.toml", saved),
        ("a.md", "The Zone *Routing*\nTable (ZRT).\n"),
        ("b.md", "The Zone Relay Table (ZRT).\n"),
    ]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    editor.choose("a.md", "Add `ZRT` as `Zone Routing Table` to the glossary (words/ours.toml)");
    let entry = "\r\n\r\n[[term]]\r\nname = \"ZRT\"\r\nlong = \"Zone Routing Table\"\r\n";
    assert_eq!(docs.read("words/ours.toml"), format!("{saved}{entry}"));
    assert!(editor.findings("a.md").is_empty());
    assert_eq!(docs.findings(""), ["b.md:1:5 conflicting-expansion Zone Relay Table"]);
}

#[test]
fn an_open_glossary_is_edited_in_its_buffer() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    editor.open("glossary.toml");
    assert_eq!(editor.choose("a.md", "Add `QVB`").unwrap(), format!("{GLOSSARY}\n[[term]]\nname = \"QVB\"\n"));
    assert!(editor.findings("a.md").is_empty());
    assert_eq!(docs.read("glossary.toml"), GLOSSARY);
}

#[test]
fn a_glossary_that_an_entry_would_break_is_left_alone() {
    let inline = "term = [{ name = 'GitHub' }]\n";
    let docs = Docs::new(&[("glossary.toml", inline), ("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    let command = editor.actions("a.md")[0]["command"].clone();
    let error = editor.request("workspace/executeCommand", command).unwrap_err();
    assert!(error.message.contains("glossary.toml: cannot add an entry"), "{error:?}");
    assert_eq!(docs.read("glossary.toml"), inline);
}

#[test]
fn a_new_glossary_that_the_config_would_hide_is_named_in_it() {
    let docs = Docs::new(&[("glosslint.toml", "find-glossaries = false"), ("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    editor.choose("a.md", "Add");
    assert_eq!(docs.read("glosslint.toml"), "find-glossaries = false\nglossaries = [\"glossary.toml\"]\n");
    assert!(editor.findings("a.md").is_empty());
}

#[test]
fn allowing_writes_a_comment_in_the_markup_of_the_page() {
    // `@` stands for the sentence.
    let cases = [
        ("a.md", "@", "<!-- glosslint-allow QVB -->\n\n@"),
        ("a.md", "---\ntitle: Use\n---\n@", "---\ntitle: Use\n---\n\n<!-- glosslint-allow QVB -->\n\n@"),
        ("a.md", "# Use\r\n\r\n@\r\n", "# Use\r\n\r\n<!-- glosslint-allow QVB -->\r\n\r\n@\r\n"),
        ("a.md", "# @", "# @\n\n<!-- glosslint-allow QVB -->\n"),
        (
            "a.md",
            "Use github. @\n\n<!-- glosslint-allow github -- why -->\n",
            "Use github. @\n\n<!-- glosslint-allow github QVB -- why -->\n",
        ),
        ("a.mdx", "import A from 'a'\n\n@", "{/* glosslint-allow QVB */}\n\nimport A from 'a'\n\n@"),
        ("a.rst", "Use\n===\n\n@", ".. glosslint-allow QVB\n\nUse\n===\n\n@"),
        ("a.rst", "   @\n", "   @\n\n.. glosslint-allow QVB\n"),
        ("a.txt", ".. _use:\n\n@", ".. glosslint-allow QVB\n\n.. _use:\n\n@"),
        ("a.adoc", "= Use\n:toc:\n\n@", "// glosslint-allow QVB\n= Use\n:toc:\n\n@"),
        ("a.html", "<!DOCTYPE html>\n<p>@</p>", "<!DOCTYPE html>\n<!-- glosslint-allow QVB -->\n<p>@</p>"),
        ("a.txt", "@", "glosslint-allow QVB\n\n@"),
    ];
    for (name, before, after) in cases {
        let [before, after] = [before, after].map(|page| page.replace('@', UNDEFINED.trim()));
        let docs = Docs::new(&[("glossary.toml", GLOSSARY), (name, &before)]);
        let mut editor = Editor::new(&docs);
        editor.open(name);
        assert_eq!(editor.choose(name, "Allow `QVB` on this page").unwrap(), after);
        assert!(editor.findings(name).is_empty(), "{after}");
    }
}

#[test]
fn allowing_a_phrase_quotes_it_and_lets_only_that_spelling_through() {
    let glossary = "[[term]]\nname = 'primary node'\navoid = ['boss node', 'top node']\n";
    let docs = Docs::new(&[("glossary.toml", glossary), ("a.md", "Ask the boss\nnode or the top node.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert!(editor.choose("a.md", "Allow").unwrap().starts_with("<!-- glosslint-allow \"boss node\" -->\n"));
    assert_eq!(editor.findings("a.md"), ["3:12-20 forbidden-term"]);
}

#[test]
fn an_acronym_is_marked_as_known_in_the_config() {
    let docs = Docs::new(&[("glosslint.toml", "# Ours.\n[acronyms]\nknown = ['ZZT']\n"), ("a.md", UNDEFINED)]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    editor.choose("a.md", "Mark `QVB` as needing no definition (glosslint.toml)");
    assert_eq!(docs.read("glosslint.toml"), "# Ours.\n[acronyms]\nknown = ['ZZT', \"QVB\"]\n");
    assert!(editor.findings("a.md").is_empty());
}

#[test]
fn the_first_action_is_the_command_that_the_help_gives() {
    let docs = Docs::new(&[("a.md", "Reset the QVB first.\n\nThe Quick Vector Bus is slow.\n")]);
    let help = docs.rows("diagnostics", "check")[0]["help"].to_string();
    assert!(help.contains("`glosslint glossary add QVB --long 'Quick Vector Bus'`"), "{help}");
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert_eq!(editor.actions("a.md")[0]["title"], "Add `QVB` as `Quick Vector Bus` to the glossary (glossary.toml)");
}

#[test]
fn an_editor_without_literals_gets_every_action_as_a_command() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "Push to github.\n"), ("b.md", UNDEFINED)]);
    let mut editor = Editor::with(&docs, json!({}));
    assert_eq!(editor.capabilities["codeActionProvider"], true);
    let offered = editor.capabilities["executeCommandProvider"]["commands"].as_array().unwrap().clone();
    for name in ["a.md", "b.md"] {
        editor.open(name);
        for action in editor.actions(name) {
            assert_eq!(Vec::from_iter(action.as_object().unwrap().keys()), ["title", "command", "arguments"]);
            assert!(offered.contains(&action["command"]), "{action}");
        }
    }
    assert_eq!(editor.choose("a.md", "Replace with `GitHub`").unwrap(), "Push to GitHub.\n");
    editor.open("glossary.toml");
    assert_eq!(editor.choose("b.md", "Add `QVB`").unwrap(), format!("{GLOSSARY}\n[[term]]\nname = \"QVB\"\n"));
    assert!(editor.findings("a.md").is_empty() && editor.findings("b.md").is_empty() && editor.shown.is_empty());
}
