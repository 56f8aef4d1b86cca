//! What a page gets from other places: included files and substitutions.

use crate::markups::GLOSSARY;
use crate::support::Docs;

const DEFINITION: &str = "The quay routing board (QRB) lists ships.\n";
const USE: &str = "The QRB lists each berth.\n";
const FIRST_USE: &str = "--select used-before-defined,unexpanded-first-use,redefined-acronym,unused-definition";
const NONE: [&str; 0] = [];

#[test]
fn an_include_of_any_syntax_and_extension_defines_for_its_page() {
    let includes = [
        ("a.rst", ".. include:: intro.rst.inc", "intro.rst.inc"),
        ("guide/a.rst", ".. include:: /shared/intro.part", "shared/intro.part"),
        ("guide/a.rst", ".. include:: ../INTRO", "INTRO"),
        ("a.rst", ".. include:: intro.inc\n   :start-line: 0", "intro.inc"),
        ("a.adoc", "include::modules/intro.adoc[leveloffset=+1]", "modules/intro.adoc"),
        ("a.adoc", "include::intro.adoc[tag=top]", "intro.adoc"),
        ("ROOT/pages/a.adoc", "include::partial$intro.asc[]", "ROOT/partials/intro.asc"),
        ("a.md", "```{include} intro.part\n```", "intro.part"),
        ("a.md", ":::{include} intro.md\n:::", "intro.md"),
        ("docs/a.md", "--8<-- \"snippets/intro.part\"", "snippets/intro.part"),
        ("docs/a.md", "--8<--\n.snippets/intro.md\n--8<--", ".snippets/intro.md"),
        ("a.md", "{{#include intro.part}}", "intro.part"),
        ("a.md", "{% include intro.part %}", "_includes/intro.part"),
        ("a.md", "{% include-markdown \"./intro.md\" %}", "intro.md"),
        ("a.qmd", "{{< include _intro.qmd >}}", "_intro.qmd"),
        ("a.mdoc", "{% partial file=\"intro.mdoc\" /%}", "partials/intro.mdoc"),
        ("a.md", "<!--@include: ./intro.md-->", "intro.md"),
        ("a.mdx", "import Intro from './_intro.mdx'\n\n<Intro />", "_intro.mdx"),
    ];
    for (page, include, file) in includes {
        for end in ["\n", "\r\n"] {
            let docs = Docs::new(&[(page, &format!("{include}\n\n{USE}").replace('\n', end)), (file, DEFINITION)]);
            assert_eq!(docs.findings(&format!("{FIRST_USE},undefined-acronym")), NONE, "{include}");
        }
    }
}

#[test]
fn a_fault_in_an_included_file_is_reported_and_fixed_once_where_it_is_written() {
    let page = ".. include:: shared.inc\n";
    let docs =
        Docs::new(&[GLOSSARY, ("a.rst", page), ("b.rst", page), ("shared.inc", "Use Github, not ``Gitlab``.\n")]);
    assert_eq!(docs.findings(""), ["shared.inc:1:5 term-casing Github"]);
    docs.run("check --fix");
    assert_eq!(docs.read("shared.inc"), "Use GitHub, not ``Gitlab``.\n");
}

#[test]
fn code_and_files_outside_the_project_are_not_followed() {
    let pages = [
        ("docs/a.rst", ".. include:: ../outside.inc\n\n.. include:: shown.inc\n   :literal:\n\n.. include:: tool.py"),
        ("docs/b.adoc", "----\ninclude::shown.inc[]\n----\n\ninclude::{folder}/shown.inc[]\n\ninclude::gone.adoc[]"),
        ("docs/c.md", "```\n{{#include shown.inc}}\n```"),
    ];
    let docs = Docs::new(&pages);
    docs.write("docs/glosslint.toml", "");
    ["outside.inc", "docs/shown.inc", "docs/tool.py"].iter().for_each(|name| docs.write(name, "Reload the ZRT."));
    let run = docs.run("check docs");
    assert!(run.code == 0 && run.stdout.contains("Checked 3 pages") && run.stderr.is_empty(), "{run:?}");
}

#[test]
fn with_no_config_an_include_may_lead_anywhere_in_the_repository_but_is_not_reported_on() {
    let page = format!(".. include:: ../README.rst\n\n{USE}");
    let docs = Docs::new(&[GLOSSARY, ("docs/a.rst", &page), ("README.rst", &format!("{DEFINITION}\nReload the ZRT."))]);
    docs.git("init");
    assert_eq!(docs.findings("docs"), NONE);
    docs.write(".gitignore", "README.rst");
    assert_eq!(docs.findings("docs"), ["docs/a.rst:3:5 undefined-acronym QRB"]);
}

#[test]
fn a_circle_of_includes_is_read_once() {
    let docs = Docs::new(&[
        ("a.adoc", &format!("include::a.adoc[]\n\ninclude::b.adoc[]\n\n{DEFINITION}")),
        ("b.adoc", &format!("{USE}\ninclude::a.adoc[]\n")),
    ]);
    assert_eq!(docs.findings(FIRST_USE), ["b.adoc:1:5 used-before-defined QRB"]);
}

#[test]
fn first_use_goes_by_the_order_in_which_a_page_shows_its_parts() {
    let found = |page: &str| {
        Docs::new(&[("a.adoc", page), ("defines.adoc", DEFINITION), ("uses.adoc", USE)]).findings(FIRST_USE)
    };
    assert_eq!(found("include::defines.adoc[]\n\ninclude::uses.adoc[]"), NONE);
    assert_eq!(found("include::uses.adoc[]\n\ninclude::defines.adoc[]"), ["uses.adoc:1:5 used-before-defined QRB"]);
    assert_eq!(
        found(&format!("{USE}\ninclude::defines.adoc[]\n\ninclude::uses.adoc[]")),
        ["a.adoc:1:5 used-before-defined QRB"]
    );
    assert_eq!(
        found(&format!("include::defines.adoc[]\n\n{DEFINITION}\ninclude::uses.adoc[]")),
        ["a.adoc:3:25 redefined-acronym QRB"]
    );
    assert_eq!(
        found("include::defines.adoc[]"),
        ["defines.adoc:1:25 unused-definition QRB", "uses.adoc:1:5 unexpanded-first-use QRB"]
    );
}

#[test]
fn a_shared_file_is_judged_by_every_page_that_shows_it_and_reported_once() {
    let defining = format!("{DEFINITION}\n.. include:: shared.inc\n");
    let docs = Docs::new(&[("a.rst", &defining), ("b.rst", &defining), ("shared.inc", USE)]);
    assert_eq!(docs.findings(FIRST_USE), NONE);
    ["c.rst", "d.rst"].iter().for_each(|name| docs.write(name, ".. include:: shared.inc\n"));
    assert_eq!(docs.findings(FIRST_USE), ["shared.inc:1:5 unexpanded-first-use QRB"]);
    // `c.rst` has no other definition, so this one is no repeat.
    docs.write("shared.inc", format!("{DEFINITION}\n{USE}"));
    assert_eq!(docs.findings(FIRST_USE), NONE);
}

#[test]
fn since_knows_what_an_included_file_said_before() {
    let docs = Docs::new(&[("a.rst", ".. include:: shared.inc\n"), ("shared.inc", "Reload the ZRT.\n")]);
    docs.git("init");
    docs.commit();
    docs.write("shared.inc", "Reload the ZRT.\n\nAsk the WQB.\n");
    assert_eq!(docs.findings("--since HEAD"), ["shared.inc:3:9 undefined-acronym WQB"]);
}

#[test]
fn a_substitution_defines_wherever_its_text_is_written() {
    let later = "A reload takes about a minute, and the gateway keeps serving from the old copy until the new one has \
                 been read in full and checked.";
    let projects: [&[(&str, &str)]; 11] = [
        &[("a.adoc", ":First: quay routing board (QRB)\n\nOpen the {first}. The QRB is up.")],
        &[("a.md", "---\nsubstitutions:\n  q: |\n    quay routing board (QRB)\n---\nOpen the {{ q }}. The QRB is up.")],
        &[("a.adoc", "= Berths\n:first: quay routing board (QRB)\n\nOpen the {first}. The QRB is up.")],
        &[("a.adoc", "= Berths\n:long: quay routing board\n\nOpen the {long} (QRB). The QRB is up.")],
        &[("a.adoc", "= Berths\n:short: QRB\n\nOpen the quay routing board ({short}). The QRB is up.")],
        &[("a.adoc", ":long: quay routing board\n:short: QRB\n\nOpen the {long} ({short}). The QRB is up.")],
        &[("names.adoc", ":long: quay routing board\n"), ("a.adoc", "Open the QRB ({long}). The QRB is up.")],
        &[
            ("a.adoc", ":first: quay routing board (QRB)\n\nRead on.\n\ninclude::b.adoc[]"),
            ("b.adoc", "{first}. The QRB is up."),
        ],
        &[(
            "a.rst",
            &format!("Open the |q|. The QRB is up.\n\n{later}\n\n.. |q| replace:: quay routing board (QRB)\n"),
        )],
        &[("a.rst", "Open the |q| (QRB). The QRB is up.\n\n.. |q| replace:: quay routing\n   board\n")],
        &[(
            "a.md",
            "---\nmyst:\n  substitutions:\n    q: quay routing board\n---\nOpen the {{ q }} (QRB). The QRB is up.",
        )],
    ];
    for files in projects {
        assert_eq!(Docs::new(files).findings(&format!("{FIRST_USE},undefined-acronym")), NONE, "{files:?}");
    }
    let unrelated = Docs::new(&[("a.adoc", ":long: tide table\n\nOpen the {long} (QRB). The QRB is up.")]);
    assert_eq!(unrelated.findings(""), ["a.adoc:3:18 undefined-acronym QRB"]);
}

#[test]
fn a_fault_in_a_substitution_is_reported_where_it_is_written_if_prose_shows_it() {
    let page = ":host: Github\n:repo: github\n:url-home: Github\n\nUse {host}, and {host} from `{repo}` or {repo}/a.\n";
    let front_matter = "---\nsubstitutions:\n  host: Github\n  repo: github\n---\nUse {{host}} and {{host}}.\n";
    let docs = Docs::new(&[GLOSSARY, ("a.adoc", page), ("b.md", front_matter)]);
    assert_eq!(docs.findings("--fix"), ["a.adoc:1:8 term-casing Github", "b.md:3:9 term-casing Github"]);
    assert_eq!(docs.read("a.adoc"), page);
}

#[test]
fn a_wrong_long_form_in_a_substitution_is_reported_once() {
    let docs = Docs::new(&[
        ("glossary.toml", "term = [{ name = 'QRB', long = 'quay routing board' }]"),
        ("a.rst", ".. |q| replace:: quay routing bureau\n\nOpen the |q| (QRB). Close the |q| (QRB).\n"),
    ]);
    assert_eq!(docs.findings(""), ["a.rst:1:18 conflicting-expansion quay routing bureau"]);
    docs.write("a.rst", "Open the |q| (QRB).\n");
    docs.write("names.rst", ".. |q| replace:: quay routing bureau\n");
    assert_eq!(docs.findings(""), ["names.rst:1:18 conflicting-expansion quay routing bureau"]);
}

#[test]
fn a_notebook_includes_as_markdown_does() {
    let cell = r#"{"cells": [{"cell_type": "markdown", "source": "```{include} intro.inc\n```\nThe QRB is up."}]}"#;
    assert_eq!(Docs::new(&[("a.ipynb", cell), ("intro.inc", DEFINITION)]).findings(""), NONE);
}
