//! What each reader takes for prose. In these pages `github` must be found wherever it stands, and `gitlab` nowhere.

use crate::support::Docs;

pub const GLOSSARY: (&str, &str) = ("glossary.toml", "term = [{ name = \"GitHub\" }, { name = \"GitLab\" }]");

/// The findings that `page` must give.
fn expected(name: &str, page: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (index, line) in page.lines().enumerate() {
        let columns = line.match_indices("github").map(|(at, _)| line[..at].chars().count() + 1);
        found.extend(columns.map(|column| format!("{name}:{}:{column} term-casing github", index + 1)));
    }
    found
}

/// Tries each page with both kinds of line end. A last paragraph shows that the page's markup hid nothing after it.
#[track_caller]
pub fn assert_read(extension: &str, pages: &[&str]) {
    let mut faults = Vec::new();
    for page in pages.iter().map(|page| format!("{page}\n\nLast comes github here.\n")) {
        let (unix, windows) = (format!("a.{extension}"), format!("b.{extension}"));
        let docs = Docs::new(&[GLOSSARY, (&unix, &page), (&windows, &page.replace('\n', "\r\n"))]);
        let found = docs.findings("--select term-casing --glossary glossary.toml");
        if found != [expected(&unix, &page), expected(&windows, &page)].concat() {
            faults.push(format!("{page}{found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn commonmark() {
    assert_read(
        "md",
        &[
            "---\ntitle: On github\nslug: gitlab\ndescription: >\n  More on\n  github today\n---\n# A github title",
            "+++\ntitle = \"On github\"\nslug = \"gitlab\"\n+++",
            "Use `gitlab`, [a github link](gitlab \"gitlab\"), ![gitlab](a.png), $a gitlab b$ and <https://a.example/gitlab>.",
            "| On github | b |\n| - | - |\n| `a \\| gitlab` | see github |",
            "- Use github\n\n  ```\n  gitlab\n  ```\n\n> Use github\n\n    gitlab",
            "See [this][gitlab].\n\n[gitlab]: a.md\n\n[^1]: Use github\n\n    More on github\n[^2]:\n    Use github",
            "<div title=\"a gitlab\">\n    Use github <code>gitlab</code>\n</div>\n\n<!-- a\n\ngitlab -->",
        ],
    );
}

#[test]
fn mdx() {
    assert_read(
        "mdx",
        &[
            "import { gitlab } from './a'\nexport const a = {\n\n  b: gitlab,\n}\n\nimport duties fall on github too.",
            "<Tabs a={{ b: '}', c: gitlab }}\n  d=\"a gitlab\">\n    <Tab>\n        Use github\n    </Tab>\n</Tabs>",
            "Use {a ? gitlab : 1} or github {/* a gitlab */}",
            ":::tip[On github]\nUse github\n:::",
        ],
    );
}

#[test]
fn mkdocs_and_vitepress() {
    assert_read(
        "md",
        &[
            "!!! note \"On github\"\n\n    Use github\n\n        gitlab\n\n    ??? gitlab\n        Use github",
            "=== \"On github\"\n\n    Use github\n\n    ```sh\n    gitlab\n    ```",
            "*[ZRT]: a table on github\n\n# Title { #gitlab }\n\n[Use github](a.md){ .gitlab title=\"a gitlab\" }",
            "--8<-- \"a gitlab\"\n\n<<< a gitlab\n\nPress ++gitlab++ now.",
            "::: warning On github\nUse github\n:::",
        ],
    );
}

#[test]
fn myst() {
    assert_read(
        "md",
        &[
            "(gitlab)=\n# Title\n\n% a gitlab",
            "```{note}\n:class: gitlab\nUse github\n```\n\n```{code-block} gitlab\ngitlab\n```\n\n```{toctree}\ngitlab\n```",
            "See {ref}`a github page <gitlab>`, {doc}`gitlab` and {py:func}`gitlab`.",
            "```{eval-rst}\nUse github and ``gitlab``.\n```",
            ":::{list-table}\n* - Use github\n  - `gitlab`\n:::",
        ],
    );
}

#[test]
fn template_tags() {
    assert_read(
        "md",
        &[
            "{{#include gitlab }}\n\n{{< note a=\"gitlab\" >}}\nUse github\n{{< /note >}}",
            "{{< highlight sh >}}\ngitlab\n{{< /highlight >}}",
            "{% if gitlab %}Use github and {{ gitlab }}{% endif %} {# a gitlab #}",
            "{% comment %}\ngitlab\n{% endcomment %}",
            "See <a href=\"{{< ref \"a\" >}}\" title=\"a gitlab b\">a github page</a>.",
        ],
    );
}

#[test]
fn rst() {
    assert_read(
        "rst",
        &[
            "On github\n=========\n\nUse ``gitlab``, :ref:`a github page <gitlab>`, :c:func:`gitlab` and |gitlab|::\n\n   gitlab",
            ".. note:: Use github\n\n   More on github\n\n.. code-block:: gitlab\n\n   gitlab\n\n.. toctree::\n\n   gitlab",
            ".. a gitlab\n   gitlab\n\n.. _gitlab:\n\n.. |a| replace:: Use github\n\n>>> gitlab",
            ".. figure:: gitlab\n   :alt: gitlab\n\n   Use github",
            "==========  ===\nUse github  a\n==========  ===\n\n.. list-table::\n\n   * - Use github\n     - ``gitlab``",
            "+---+----------------------+\n| a | Use github :ref:`a   |\n| b | gitlab` or github    |\n+---+----------------------+",
            "+------------+\n| Run this:: |\n|            |\n|   gitlab   |\n|            |\n| Use github |\n+------------+",
        ],
    );
}

#[test]
fn asciidoc() {
    assert_read(
        "adoc",
        &[
            "= On github\n:a: gitlab\n\n[[gitlab]]\n.On github\nNOTE: Use github, `gitlab`, +gitlab+ and {gitlab}.",
            "[source,gitlab]\n----\ngitlab\n----\n\n====\nUse github\n====\n\n////\ngitlab\n////\n\n// gitlab\n\n gitlab",
            "See <<gitlab,a github page>>, link:gitlab[a github page] and image:a.png[gitlab].\n\ninclude::gitlab[]",
            "|===\n|Use github |`gitlab`\n|===\n\nA github term:: Use github",
            "An older github title\n---------------------\n\nUse github",
        ],
    );
}

#[test]
fn html() {
    assert_read(
        "html",
        &[
            "<title>On github</title><style>gitlab {}</style><script>a < gitlab</script><!-- gitlab -->",
            "<p class=\"a gitlab\">Use&nbsp;github, <kbd>gitlab</kbd> and {{ gitlab }}</p><pre>\ngitlab\n</pre>",
            "<o:p a=\"b gitlab c\">Use github</o:p>",
        ],
    );
}

#[test]
fn plain_text() {
    assert_read("txt", &["On github\n=========\n\n- Use github and `gitlab`\n\n$ run gitlab\n\nA\tUse github"]);
}

#[test]
fn what_is_never_closed_hides_nothing() {
    assert_read(
        "md",
        &["A <b c=\"d", "A <!-- b", "A `b", "A {{ b", "A {% b", "$$\nb", ":::note", "<code>b", "- ```\n  gitlab"],
    );
    assert_read("mdx", &["A {b", "<A b={", "import {a"]);
    assert_read("rst", &["A ``b", "A :ref:`b", "===  ===\na    b"]);
    assert_read("adoc", &["A `b", "====\nb", "A link:b[c", "|===\n|b"]);
    assert_read("html", &["<p a=\"b", "<pre>b", "A < b"]);
    assert_read("txt", &["```"]);
}

#[test]
fn an_unclosed_code_block_runs_to_the_end_as_it_does_in_the_renderer() {
    let docs = Docs::new(&[GLOSSARY, ("a.md", "On github\n\n```\n\nA gitlab\n"), ("b.adoc", "----\n\nA gitlab\n")]);
    assert_eq!(docs.findings(""), ["a.md:1:4 term-casing github"]);
}

#[test]
fn chinese_and_japanese_text() {
    for extension in ["md", "rst", "adoc", "html", "txt"] {
        assert_read(extension, &["请使用github。これはgithubです（github）、a\u{a0}github\u{a0}b"]);
        let docs = Docs::new(&[(&format!("a.{extension}"), "使用Zonal\u{a0}Routing Table（ZRT）来转发。\n")]);
        let found = docs.rows("definitions", "definitions");
        assert_eq!((&found[0]["short"], &found[0]["long"]), (&"ZRT".into(), &"Zonal Routing Table".into()));
    }
}

#[test]
fn every_encoding_gives_the_same_places() {
    let page = "Café\n\nA café on github\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{page}");
    let saved = [
        marked.clone().into_bytes(),
        page.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        page.chars().map(|c| c as u8).collect(),
    ];
    for bytes in saved {
        let docs = Docs::new(&[GLOSSARY]);
        docs.write("a.md", &bytes);
        assert_eq!(docs.findings(""), expected("a.md", page), "{bytes:?}");
    }
    for (text, bytes) in
        [(page, u16::to_le_bytes as fn(u16) -> [u8; 2]), ("a\n", u16::to_be_bytes), ("术语表\n", u16::to_le_bytes)]
    {
        let docs = Docs::new(&[]);
        docs.write("a.md", utf16(text, bytes));
        docs.run("check").assert_refused(&["a.md", "UTF-16 with no byte order mark; save text as UTF-8"]);
    }
}

#[test]
fn each_markup_suppresses_with_its_own_comment() {
    let comments = [
        ("md", "<!-- @ -->"),
        ("md", "% @"),
        ("md", "[//]: # (@)"),
        ("md", "{# @ #}"),
        ("mdx", "{/* @ */}"),
        ("rst", ".. @"),
        ("adoc", "// @"),
        ("html", "<!-- @ -->"),
        ("txt", "@"),
    ];
    for (extension, comment) in comments {
        let [next, off, on] = ["disable-next-line", "disable term-casing", "enable"]
            .map(|directive| comment.replace('@', &format!("glosslint-{directive}")));
        let page = format!("Text\n\n{next}\nA gitlab\n\nA github\n\n{off}\n\nA gitlab\n\n{on}");
        assert_read(extension, &[&page]);
    }
}

#[test]
fn the_config_maps_extensions_and_chooses_front_matter_fields() {
    let config = "[markup]\nextensions = { \"md.vm\" = \"markdown\" }\nfront-matter = [\"summary\"]\n";
    let page = "---\ntitle: On gitlab\nsummary: On github\n---\nUse github\n";
    let docs = Docs::new(&[GLOSSARY, ("glosslint.toml", config), ("a.md.vm", page)]);
    assert_eq!(docs.findings(""), expected("a.md.vm", page));
}

#[test]
fn front_matter_is_read_by_its_own_grammar_and_a_fault_in_it_is_named() {
    let docs = Docs::new(&[
        ("a.md", "---\nmeta: { title: no }\n\"title\": &name 'One # two'\ndescription: >-\n  Three\n  four\n---\n"),
        ("b.md", "+++\ntitle = \"Five\" # no\ndescription = '''\nSix'''\n[extra]\ntitle = \"no\"\n+++\n"),
        ("c.md", "---\ntitle: Seven\nkind: a: b\ndescription: lost\n---\n"),
    ]);
    let texts = |name: &str| -> Vec<String> {
        docs.rows("blocks", &format!("prose {name}")).iter().map(|row| row["text"].as_str().unwrap().into()).collect()
    };
    assert_eq!([texts("a.md"), texts("b.md")], [["One # two", "Three four"], ["Five", "Six"]]);
    assert_eq!(texts("c.md"), ["Seven"]);
    assert!(docs.run("check").stderr.starts_with("warning: c.md:3: the front matter is not checked from here on"));
}
