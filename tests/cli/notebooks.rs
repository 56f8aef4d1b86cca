//! Jupyter notebooks.

use crate::markups::GLOSSARY;
use crate::support::Docs;

const NOTEBOOK: &str = r##"{
 "cells": [
  {"cell_type": "code", "source": ["# on Gitlab now\n"], "outputs": [{"text": "on Gitlab now"}]},
  {
   "source": [
    "# Caf\u00e9 \ud83d\ude00\n",
    "\n",
    "The \"caf\u00e9\" is on Github now, not `on Gitlab`.\n",
    "```"
   ],
   "cell_type": "markdown"
  },
  {"cell_type": "raw", "source": "on Gitlab now"},
  {"cell_type": "markdown", "source": "One\nGithub is here too."}
 ],
 "nbformat": 4
}"##;

#[test]
fn people_get_the_cell_and_programs_the_place_in_the_file() {
    let docs = Docs::new(&[GLOSSARY, ("a.ipynb", NOTEBOOK)]);
    assert_eq!(docs.findings(""), ["a.ipynb:8:30 term-casing Github", "a.ipynb:14:45 term-casing Github"]);
    let shown = docs.run("check").stdout;
    for part in ["a.ipynb:cell 2:3:18", "3 │ The \"café\" is on Github now, not `on Gitlab`.\n", "a.ipynb:cell 4:2:1"]
    {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
}

#[test]
fn a_fix_changes_no_other_byte() {
    for notebook in [NOTEBOOK.to_owned(), NOTEBOOK.replace('\n', "\r\n"), NOTEBOOK.replace('\n', "")] {
        let docs = Docs::new(&[GLOSSARY, ("a.ipynb", &notebook)]);
        assert_eq!(docs.run("check --fix").code, 0);
        assert_eq!(docs.read("a.ipynb"), notebook.replace("Github", "GitHub"));
    }
}

fn with_cell(source: &str) -> String {
    format!(r#"{{"cells": [{{"cell_type": "markdown", "source": {source}}}]}}"#)
}

#[test]
fn a_fix_never_breaks_the_json() {
    let terms = r#"term = [{ name = 'the "big" list', avoid = ["whitelist"] }, { name = "Kubernetes", avoid = ["kube thing"] }]"#;
    let notebook = with_cell(r#"["Add whitelist to a kube\n", "thing now."]"#);
    let docs = Docs::new(&[("glossary.toml", terms), ("a.ipynb", &notebook)]);
    assert_eq!(docs.findings("--fix --unsafe-fixes").len(), 2);
    assert_eq!(docs.read("a.ipynb"), notebook);
}

#[test]
fn comments_go_by_the_lines_of_a_cell() {
    let source = r#""<!-- glosslint-disable-next-line -->\n\nOn Gitlab\nOn Github\n<!--\nglosslint-allow \"ZRT\"\n-->\nThe ZRT""#;
    let docs = Docs::new(&[GLOSSARY, ("a.ipynb", &with_cell(source))]);
    assert_eq!(docs.findings(""), ["a.ipynb:1:103 term-casing Github"]);
}

#[test]
fn a_broken_notebook_is_named_with_the_cause() {
    let broken = [
        (&NOTEBOOK[..140], "a.ipynb:6: not checked: it is not a notebook's JSON: EOF"),
        (r#"{"worksheets": []}"#, "it has no `cells`"),
        (&with_cell("[1]"), "the source of cell 1 is not text"),
    ];
    for (notebook, message) in broken {
        let run = Docs::new(&[("a.ipynb", notebook)]).run("check");
        run.assert_refused(&[message]);
    }
}
