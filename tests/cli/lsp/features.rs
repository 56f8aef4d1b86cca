//! Diagnostics, hover and go to definition.

use serde_json::{Value, json};

use super::editor::Editor;
use super::{GLOSSARY, UNDEFINED};
use crate::support::Docs;

const HOVER: &str = "textDocument/hover";
const DEFINITION: &str = "textDocument/definition";

#[test]
fn findings_follow_the_buffer_and_go_when_it_closes() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "Push to GitHub.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert!(editor.findings("a.md").is_empty());
    let version = (0..50).map(|lines| editor.edit("a.md", &format!("{}Push to github.", "\n".repeat(lines)))).max();
    assert_eq!(editor.findings("a.md"), ["49:8-14 term-casing"]);
    assert_eq!(editor.published[&editor.uri("a.md")]["version"], json!(version));
    assert_eq!(editor.diagnostics("a.md")[0]["severity"], 2);
    editor.close("a.md");
    assert!(editor.findings("a.md").is_empty());
    assert_eq!(docs.read("a.md"), "Push to GitHub.\n");
}

#[test]
fn a_definition_typed_on_one_page_updates_another_until_it_is_discarded() {
    let docs = Docs::new(&[("a.md", UNDEFINED), ("b.md", "Nothing yet.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    editor.open("b.md");
    assert_eq!(editor.findings("a.md"), ["0:11-14 undefined-acronym"]);
    editor.edit("b.md", "The Quick Value Buffer (QVB) holds values.\n");
    assert!(editor.findings("a.md").is_empty());
    editor.close("b.md");
    assert_eq!(editor.findings("a.md"), ["0:11-14 undefined-acronym"]);
}

#[test]
fn a_conflict_has_its_other_site_even_after_that_page_was_written() {
    let docs = Docs::new(&[("a.md", "The Zone Routing Table (ZRT).\n"), ("b c.md", "The Zone Relay Table (ZRT).\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    let other = |editor: &mut Editor| editor.diagnostics("a.md")[0]["relatedInformation"][0]["location"].clone();
    assert_eq!(editor.findings("a.md"), ["0:4-22 conflicting-expansion"]);
    assert_eq!(other(&mut editor)["uri"], editor.uri("b%20c.md"));
    docs.write("b c.md", "# Zones\n\nThe Zone Relay Table (ZRT).\n");
    editor.edit("a.md", "A Zone Routing Table (ZRT).\n");
    assert_eq!(other(&mut editor)["range"]["start"], json!({ "line": 2, "character": 4 }));
}

#[test]
fn hover_and_definition_come_from_the_glossary() {
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("a.md", "Load both ZRTs now. `ZRT`\n")]);
    let mut editor = Editor::with(&docs, json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } }));
    editor.open("a.md");
    let hover = editor.ask_at(HOVER, "a.md", 0, 11);
    let expected = "**ZRT**: Zone Routing Table\n\nMaps \\<b>each\\</b> \\*zone\\* to a link.\n\nFrom glossary.toml";
    assert_eq!(hover["contents"], json!({ "kind": "markdown", "value": expected }));
    assert_eq!([&hover["range"]["start"]["character"], &hover["range"]["end"]["character"]], [10, 14]);
    let place = &editor.ask_at(DEFINITION, "a.md", 0, 11)[0];
    assert_eq!(place["uri"], editor.uri("glossary.toml"));
    assert_eq!(place["range"]["start"], json!({ "line": 4, "character": 8 }));
    for (line, character) in [(0, 1), (0, 22), (0, 500), (500, 0)] {
        assert_eq!(editor.ask_at(HOVER, "a.md", line, character), Value::Null);
    }
}

#[test]
fn hover_and_definition_fall_back_on_other_pages() {
    let docs = Docs::new(&[("a.md", UNDEFINED), ("b.rst", "Intro.\n\nThe Quick Value Buffer (QVB) fills.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    let expected = json!({ "kind": "plaintext", "value": "QVB: Quick Value Buffer\n\nFrom b.rst" });
    assert_eq!(editor.ask_at(HOVER, "a.md", 0, 11)["contents"], expected);
    let place = &editor.ask_at(DEFINITION, "a.md", 0, 11)[0];
    assert_eq!((&place["uri"], &place["range"]["start"]["line"]), (&json!(editor.uri("b.rst")), &json!(2)));
}

#[test]
fn a_built_in_term_has_a_hover_but_no_place() {
    let docs = Docs::new(&[("glosslint.toml", "glossaries = ['builtin:computing']"), ("a.md", "Push to github.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert_eq!(editor.diagnostics("a.md")[0]["relatedInformation"], json!([]));
    assert!(editor.ask_at(HOVER, "a.md", 0, 9)["contents"]["value"].as_str().unwrap().starts_with("GitHub"));
    assert_eq!(editor.ask_at(DEFINITION, "a.md", 0, 9), json!([]));
}

#[test]
fn an_ordinary_word_is_not_the_acronym_that_it_looks_like() {
    let docs = Docs::new(&[("glossary.toml", "[[term]]\nname = 'ZeRO'\n"), ("a.md", "Use zero or ZeRO.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open("a.md");
    assert!(editor.ask_at(HOVER, "a.md", 0, 5).is_null());
    assert!(editor.ask_at(HOVER, "a.md", 0, 13).is_object());
}

#[test]
fn completion_goes_on_from_the_words_typed() {
    let glossary = format!("{GLOSSARY}[[term]]\nname = 'storage pool'\navoid = ['bucket']\n");
    let docs =
        Docs::new(&[("glossary.toml", &glossary), ("terms.csv", "Term,Definition\nBerth,A place.\nQuay,A wall.\n")]);
    let mut editor = Editor::new(&docs);
    editor.open_as("a.md", "");
    let mut offers = |typed: &str| {
        editor.edit("a.md", &format!("𝄞 {typed}"));
        let list = editor.ask_at("textDocument/completion", "a.md", 0, 99);
        let offer = |item: &Value| {
            format!("{} {}", item["textEdit"]["range"]["start"]["character"], item["textEdit"]["newText"])
        };
        list["items"].as_array().unwrap().iter().map(offer).collect::<Vec<_>>()
    };
    assert_eq!(offers("to gith"), [r#"6 "GitHub""#]);
    assert_eq!(offers("zr"), [r#"3 "Zone Routing Table (ZRT)""#, r#"3 "ZRT""#]);
    assert_eq!(offers("the zone rou"), [r#"7 "Zone Routing Table (ZRT)""#]);
    assert_eq!(offers("Storage p"), [r#"3 "Storage pool""#]);
    assert_eq!(offers("a buck"), [r#"5 "storage pool""#]);
    assert_eq!(offers("a ber"), [r#"5 "berth""#]);
    assert!(offers("a digit").is_empty());
}

#[test]
fn a_change_to_a_config_that_is_extended_is_followed() {
    let docs = Docs::new(&[
        ("team/glosslint.toml", "extends = '../base.toml'\n"),
        ("base.toml", "[oops"),
        ("team/a.md", UNDEFINED),
    ]);
    let mut editor = Editor::new(&docs);
    editor.open("team/a.md");
    assert!(editor.findings("team/a.md").is_empty());
    for (base, findings) in [("", 1), ("acronyms.known = ['QVB']\n", 0)] {
        editor.change_on_disk("base.toml", Some(base));
        assert_eq!(editor.findings("team/a.md").len(), findings);
    }
}
