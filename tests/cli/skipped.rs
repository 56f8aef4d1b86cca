//! Which files are pages, and what a check that passes says of the others.

use crate::markups::GLOSSARY;
use crate::support::Docs;

#[test]
fn a_template_of_a_markup_is_a_page() {
    for name in ["a.mdoc", "a.html.md.erb", "a.md.j2", "a.rst.in", "a.rst.txt", "a.adoc.tmpl", "A.MD.Jinja"] {
        let docs = Docs::new(&[GLOSSARY, (name, "Use Github, not ``Gitlab``."), ("CMakeLists.txt.in", "Use Gitlab.")]);
        assert_eq!(docs.findings(""), [format!("{name}:1:5 term-casing Github")]);
    }
}

#[test]
fn code_in_a_text_file_that_is_rest_is_not_fixed() {
    let pages = [
        "Use Github with ``Gitlab``.\n",
        "Use Github::\n\n    push Gitlab now\n",
        "Use Github.\r\n\r\n.. code-block:: sh\r\n\r\n   push Gitlab now\r\n",
        "Use Github with :command:`push Gitlab`.\n",
    ];
    for page in pages {
        let docs = Docs::new(&[GLOSSARY, ("a.txt", page)]);
        docs.run("check --fix");
        assert_eq!(docs.read("a.txt"), page.replace("Github", "GitHub"));
    }
}

#[test]
fn a_word_list_is_no_page() {
    let lists = [
        "batcher\nGithub\nWQB\n",
        "# Our words\r\n\r\nGithub\r\nVisual Studio\r\nhardfork’s\r\n!slip\r\nWQB\r\n",
        "personal_ws-1.1 en 3 utf-8\nbatcher\nGithub\nWQB\n",
    ];
    for list in lists {
        let docs = Docs::new(&[GLOSSARY, ("a.md", "Boats."), ("words.txt", list)]);
        assert!(docs.findings("--fix").is_empty());
        docs.run("rename batcher sorter");
        assert_eq!(docs.read("words.txt"), list);
    }
}

#[test]
fn docs_with_no_reader_are_counted_by_extension() {
    let names = ["a.md", "b.org", "c.ORG", "d.md.vm", "e.png", "f.md.bak", "old/g.tex"];
    let docs = Docs::new(&names.map(|name| (name, "Boats.")));
    let line = "not read: 1 .md.vm file, 2 .org files, 1 .tex file;";
    assert!(docs.run("check").stdout.contains(line));
    assert!(docs.run("check --format github").stderr.contains(line));
    assert!(docs.run("init").stderr.contains(line));
    assert!(!docs.run("check a.md").stdout.contains("not read"));
    docs.write("glosslint.toml", "exclude = ['old', '*.org', '*.ORG']\n[markup.extensions]\n'md.vm' = 'markdown'");
    let run = docs.run("check");
    assert!(run.stdout.contains("Checked 2 pages") && !run.stdout.contains("not read"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_named_unless_its_pages_are_read_anyway() {
    let docs = Docs::new(&[("docs/own/a.md", "Boats."), ("elsewhere/b.md", "Boats.")]);
    std::os::unix::fs::symlink("../elsewhere", docs.path("docs/linked")).unwrap();
    std::os::unix::fs::symlink("own", docs.path("docs/again")).unwrap();
    let run = docs.run("check docs");
    assert!(run.stdout.contains("not followed: 1 linked folder (docs/linked)"), "{run:?}");
}

#[test]
fn a_found_glossary_that_is_broken_or_empty_is_an_error() {
    let broken = [
        ("terms.json", r#"{"FlowDeck": "A tool." "TGU": "Tide Gauge Unit"}"#),
        ("terms.yaml", "FlowDeck: A tool: ours\n"),
        ("acronyms.yml", "[]\n"),
        ("glossary.csv", ""),
        ("glossary.csv", "Term,Definition\n"),
        ("terms.json", "{}\n"),
        ("terms.csv", "Term,Definition\n"),
        ("glossary.md", "# Glossary\n\nOur terms.\n\n| Term | Meaning |\n|-|-|\n"),
        ("glossary.md", "# Glossary\n\n```\n| Term | Meaning |\n|-|-|\n| berth | A mooring. |\n"),
        ("glossary.md", ""),
        ("glossary.rst", "Glossary\n========\n"),
    ];
    for (name, text) in broken {
        Docs::new(&[("a.md", "Boats."), (name, text)]).run("check").assert_refused(&[name]);
    }
    let others = [
        ("terms.csv", "1,2\n3,4\n"),
        ("glossary.md", "# Glossary\n\n{{< glossary >}}\n"),
        ("glossary.md", "# Glossary\n\nIt has moved to the wiki.\n"),
    ];
    for (name, text) in others {
        assert_eq!(Docs::new(&[("a.md", "Boats."), (name, text)]).run("check").code, 0, "{text}");
    }
}
