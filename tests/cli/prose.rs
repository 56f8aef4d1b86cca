//! The edges of prose: what looks like it and is not, and what is easily passed over. As in `markups`, `github` must be
//! found wherever it stands, and `gitlab` nowhere.

use crate::markups::{GLOSSARY, assert_read};
use crate::support::Docs;

/// Each block of a page as `kind text`.
fn blocks(name: &str, page: &str) -> Vec<String> {
    let rows = Docs::new(&[(name, page)]).rows("blocks", &format!("prose {name}"));
    rows.iter().map(|row| format!("{} {}", row["kind"].as_str().unwrap(), row["text"].as_str().unwrap())).collect()
}

/// Each term of a glossary page as `name = long form`.
fn terms(name: &str, page: &str) -> Vec<String> {
    let rows = Docs::new(&[(name, page)]).rows("terms", &format!("glossary show {name}"));
    let show = |row: &serde_json::Value| ["name", "long"].map(|key| row[key].as_str().unwrap_or("")).join(" = ");
    rows.iter().map(show).collect()
}

#[test]
fn programs_and_attributes_in_html() {
    let pages = [
        "<p>Use github, <%= a + gitlab + b %> and <?= gitlab ?>.</p>\n<% if a > gitlab\n\nthen gitlab end %>",
        "<a href=\"<%= path \"a gitlab b\" %>\" <%= a gitlab b %>>Use github</a>",
        "<div *ngIf=\"a && gitlab && b\" (click)=\"a gitlab b\">Use github</div>",
        "<a href=\"a\"\n\n   class=\"a gitlab b\">Use github</a>",
        "<SCRIPT>\nlet a = gitlab + b;\n</script>\n\n<code>a\n\na gitlab b</code>",
        "<![CDATA[ a > gitlab b ]]>",
    ];
    assert_read("html", &pages);
    assert_read("md", &pages);
    assert_read("md", &["A <% opens github.\n\nAnd %> closes."]);
    assert_eq!(blocks("a.html", "<p>One</p>\n<?php\necho two;\n"), ["paragraph One"]);
}

#[test]
fn code_and_labels_in_markdown() {
    assert_read(
        "md",
        &[
            "{{< text bash >}}\nrun gitlab now\n{{< /text >}}\n\n{% mermaid_diagram %}\na gitlab b\n{% endmermaid_diagram %}",
            "{{< code file=\"a\" >}}\n\nUse github\n\n{{< code >}}\nrun gitlab now\n{{< /code >}}",
            "--8<--\na gitlab b\n--8<--\n\n$$\na\n\na gitlab b\n$$\n\n> \\begin{align}\n> a gitlab b\n> \\end{align}",
            "See \\@ref(gitlab) and \\cite{a, gitlab, b} on github.",
            "::: a.b\n  handler: a gitlab b\n\n{::comment}\na gitlab b\n{:/}",
            "<!-- a -->\n    run gitlab now\n\nRun:\n\n    <p>\n    a gitlab b\n    </p>",
        ],
    );
}

#[test]
fn prose_that_looks_like_code_in_markdown() {
    assert_read(
        "md",
        &[
            "````mdx-code-block\nimport gitlab from 'a'\n\n<A b={gitlab}>\n\n    Use github\n\n```\na gitlab b\n```\n</A>\n````\n\n    a gitlab b",
            "```mdx-code-block\nimport gitlab from 'a'\n```\nUse github",
            "- a\n\n  - b\n\n    <a name=\"c\"></a>\n    *On github*\n\n    - d\n\n      Use github",
            "Run:\n\n  ```\na gitlab b\n```\n\nUse github",
            "```{csv-table} On github\n:header: On github, b\n\nUse github, c\n```",
            "```{versionadded} 2.1 Use github\n```",
        ],
    );
}

#[test]
fn front_matter_of_every_markup() {
    for extension in ["md", "rst", "adoc", "html"] {
        assert_read(
            extension,
            &[
                "---\ntitle: On github\nlayout: a gitlab b\n---",
                "---\na: &a\n  title: On github\n  description: On gitlab\nb: &b {title: On gitlab}\n<<: [*a, *b]\ndescription: Own\n---",
                "---\na: &gitlab On github\ntitle: *gitlab\ndescription: *gitlab\n---",
            ],
        );
    }
    assert_read("adoc", &[":description: On github \\\n  and github\n:other: On gitlab"]);
}

#[test]
fn a_fix_spares_what_an_alias_repeats_and_a_label_that_is_defined_elsewhere() {
    let page = "---\ntitle: &name Moving to Github now\nslug: *name\n---\nSee [the Github class][] on Github too.\n";
    let docs = Docs::new(&[GLOSSARY, ("a.md", page)]);
    docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("a.md"), page.replace("on Github", "on GitHub"));
}

#[test]
fn descriptions_of_images_and_other_captions() {
    assert_read(
        "md",
        &[
            "![The github `gitlab` logo](gitlab) and ![a github icon](a) and ![gitlab](a)",
            "<img src=\"a gitlab b\" alt=\"The github {{ a gitlab b }} logo\">",
            "{{< figure caption=\"On github\" src=\"a gitlab b\" alt=\"The github logo\" >}}",
            "```{image} gitlab\n:alt: The github logo\n```\n\n```{toctree}\n:caption: On github\n\nOn github <gitlab>\n```",
        ],
    );
    assert_read(
        "rst",
        &[
            ".. image:: gitlab\n   :alt: The github\n      logo on github\n   :class: a gitlab b",
            ".. code-block:: sh\n   :caption: On github\n\n   a gitlab b\n\n.. contents:: On github",
        ],
    );
    assert_read(
        "adoc",
        &["image::gitlab[The github logo,role=a gitlab b]\n\nA image:a gitlab b[alt=\"On github\"] here."],
    );
}

#[test]
fn a_description_is_no_part_of_a_headword() {
    let page = "# Glossary\n\n## TGU ![New this year](a)\n\n![A grey box](b)\n\nTide gauge unit\n\n## WHS\n\nWave height sensor\n";
    assert_eq!(terms("glossary.md", page), ["TGU = Tide gauge unit", "WHS = Wave height sensor"]);
    assert_eq!(blocks("a.md", "- ![A box](a) One ![a bell](b) two"), ["caption A box", "item One • a bell • two"]);
}

#[test]
fn literals_and_options_in_rst() {
    assert_read(
        "rst",
        &[
            ".. note::\n\n    Use github::\n\n\ta gitlab b",
            "Use github::\n\n> a gitlab b\n> a gitlab b",
            ".. note:: Use github::\n\n      a gitlab b",
            "-f gitlab  Use github\n--to=a, -t gitlab\n    Use github",
            ":slug: gitlab\n:rtype: a gitlab\n:param gitlab: Use github\n:tags:",
        ],
    );
}

#[test]
fn prose_beside_directives_in_rst() {
    assert_read(
        "rst",
        &[
            ".. csv-table::\n   :header: \"a\", \"On github\"\n   :delim: ;\n\n   a;Use github",
            ".. versionadded:: 2.1 Use github\n   and github\n\n.. deprecated:: 3\n   use github",
            ".. _gitlab:\n\n   Use github",
            ":On github: Use github",
            ".. function:: a(gitlab)\n   b(c, gitlab, d)\n   :param gitlab: Use github",
            ".. classmethod:: a\n\n   use github",
        ],
    );
}

#[test]
fn literals_in_asciidoc() {
    assert_read(
        "adoc",
        &[
            "[cols=\"1m,3\"]\n|===\n|On github |b\n\n|a gitlab b |Use github\n|===",
            "[source]\n[subs=none]\n# a gitlab b\n\n  # a gitlab b",
            "Use $$a gitlab b$$, {{< a gitlab b >}} and `\"a gitlab b\"` on github, or `\"\"`.",
        ],
    );
}

#[test]
fn links_and_continued_lines_in_asciidoc() {
    assert_read(
        "adoc",
        &[
            "See xref:a[why a=b suits github], link:a[on github^] and link:a[\"a, github\",role=a gitlab b].",
            "* Use github +\n  +\n  and github\n// a\n  and github",
            "  A github term:: Use github\n\n  a. Use github",
            "If _a_+1 is on github, so is _b_+1.",
            "ifdef::gitlab[Use github here.]",
            "[separator=¦]\n|===\n¦Use github ¦a | b\n|===",
        ],
    );
}

#[test]
fn a_fix_spares_a_block_title_that_a_link_names() {
    let page = "[#ports]\n.Ports of Github\n|===\n|80\n|===\n\nSee <<Ports of Github>> on Github too.\n";
    let docs = Docs::new(&[GLOSSARY, ("a.adoc", page)]);
    docs.run("check --fix");
    assert_eq!(docs.read("a.adoc"), page.replace("on Github", "on GitHub"));
}

#[test]
fn signs_and_soft_hyphens_leave_a_phrase_whole() {
    let pages = [
        ("a.rst", "Norvik\\ |reg| Tide\\ |mark| Engine"),
        ("a.rst", "Norvik\\ :sup:`TM` Tide |nbsp| Engine"),
        ("a.adoc", "Norvik(R){nbsp}Tide^TM^ Engine{empty}"),
        ("a.md", "Norvik<sup>&reg;</sup> Tide En&shy;gi\u{ad}ne"),
        ("a.html", "Norvik<sup>TM</sup> Tide En&shy;gine"),
    ];
    for (name, page) in pages {
        assert_eq!(blocks(name, page), ["paragraph Norvik Tide Engine"], "{page}");
    }
}

#[test]
fn glossary_syntax() {
    let pages = [
        "| Term | Meaning |\n|-|-|\n| TGU<sup>1</sup> | tide gauge unit |\n| WHS<sup>[a](#a)</sup> | wave height sensor |",
        "| Term | Meaning |\n|-|-|\n| TGU | tide gauge unit |\n<!-- more -->\n| WHS | wave height sensor |",
        "| Term | Meaning |\n|-|-|\n| TGU | tide gauge unit |\n\n| WHS | wave height sensor",
        "| Term | Meaning |\n|-|-|\n| TGU | tide gauge unit |\n\n| Meaning | Term |\n|-|-|\n| wave height sensor | WHS |",
        "*[TGU] : tide gauge unit\n*[WHS]: wave height sensor",
        ":::{glossary}\nTGU\n: tide gauge unit\n\nWHS\n: wave height sensor\n:::",
        "```{glossary}\n\n    TGU\n        tide gauge unit\n\n    WHS\n        wave height sensor\n```",
    ];
    for page in pages {
        assert_eq!(terms("glossary.md", page), ["TGU = tide gauge unit", "WHS = wave height sensor"], "{page}");
    }
}

#[test]
fn a_list_of_packages_is_no_prose_whatever_its_name() {
    let list = "# for gitlab\ngitlab\nSphinx >= 7\ngitlab [platform:rpm]\n-r base.txt\n";
    let docs = Docs::new(&[GLOSSARY, ("packages.txt", list), ("api-requirements.txt", list)]);
    docs.write("dev-requirements.txt", "We use gitlab here.\n");
    docs.write("system-requirements.txt", "We use github here.\n");
    assert_eq!(docs.findings(""), ["system-requirements.txt:1:8 term-casing github"]);
}

#[test]
fn a_term_is_found_with_either_apostrophe_and_keeps_the_writers() {
    for name in ["O'Reilly", "O’Reilly"] {
        let glossary = format!("term = [{{ name = \"{name}\" }}]");
        let page = "Ask O’reilly, O'reilly, O’Reilly or O'Reilly today.";
        let docs = Docs::new(&[("glossary.toml", &glossary), ("a.md", page)]);
        assert_eq!(docs.findings(""), ["a.md:1:5 term-casing O’reilly", "a.md:1:15 term-casing O'reilly"]);
        docs.run("check --fix");
        assert_eq!(docs.read("a.md"), page.replace("reilly", "Reilly"));
    }
}
