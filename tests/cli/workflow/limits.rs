//! What would exhaust memory is refused by name.

use super::GLOSSARY;
use crate::support::Docs;

#[test]
fn a_page_of_too_many_parts_is_named_and_the_others_are_checked() {
    let items = "-\n".repeat(2_000_001);
    let notebook =
        |kind: &str| serde_json::json!({ "cells": [{ "cell_type": kind, "source": ">".repeat(4_000_001) }] });
    let [text, data] = ["markdown", "raw"].map(|kind| notebook(kind).to_string());
    let docs = Docs::new(&[
        GLOSSARY,
        ("list.md", &items),
        ("text.ipynb", &text),
        ("data.ipynb", &data),
        ("page.md", "Open flowdeck.\n"),
    ]);
    let run = docs.run("check --format short");
    run.assert_refused(&["list.md: it has more than the limit of 4000000 lines", "text.ipynb"]);
    assert!(run.stdout.contains("page.md:1:6") && !run.stderr.contains("data.ipynb"), "{run:?}");
}

#[test]
fn too_many_findings_are_refused_and_nothing_is_fixed() {
    let config = "[[custom-rules]]\nname = 'x'\nmessage = 'no'\nwords = ['so']\nreplacement = 'thus'\nsafe = true\n";
    let page = "so ".repeat(250_001);
    let docs = Docs::new(&[("glosslint.toml", config), ("a.md", &page), ("b.md", "so")]);
    docs.run("check --select x --fix").assert_refused(&[
        "250002 findings",
        "250001 of them in a.md",
        "limit is 250000",
    ]);
    assert!(docs.read("a.md") == page && docs.read("b.md") == "so");
}

#[test]
fn a_glossary_of_too_many_parts_or_terms_is_refused_by_name() {
    let (values, terms) = (
        "0,".repeat(2_000_001),
        "berth
"
        .repeat(250_001),
    );
    for (name, text, limit) in [
        ("terms.json", format!("[{values}0]"), "2000000 lines, cells, values and tags"),
        ("glossary.toml", "[[term]]\nname = 'a'\n".repeat(400_001), "2000000 lines, cells, values and tags"),
        ("terms.csv", values.clone(), "2000000 lines, cells, values and tags"),
        (
            "terms.csv",
            format!(
                "Term
{terms}"
            ),
            "250000 terms",
        ),
    ] {
        let docs = Docs::new(&[
            (
                "a.md",
                "Moor here.
",
            ),
            (name, &text),
        ]);
        docs.run(&format!("check --glossary {name}")).assert_refused(&[name, limit]);
    }
}

#[test]
fn a_rule_is_stopped_before_it_has_made_all_of_too_many_findings() {
    let glossary = "[[term]]
name = 'berth'
avoid = ['slip']
";
    let docs = Docs::new(&[("glossary.toml", glossary), ("a.md", &"slip ".repeat(500_001))]);
    docs.run("check --select forbidden-term").assert_refused(&["forbidden-term reached that in a.md", "250000"]);
}

#[test]
fn a_project_of_too_many_different_words_is_refused() {
    let page: String = (0..1_000_001).map(|number| format!("W{number} ")).collect();
    let docs = Docs::new(&[("a.md", "Walk home.\n"), ("dump.txt", &page)]);
    docs.run("check").assert_refused(&["dump.txt", "2000000 different words"]);
}
