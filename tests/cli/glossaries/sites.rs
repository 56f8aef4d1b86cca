//! The abbreviations that a site's config or a page's front matter declares.

use crate::support::Docs;

const PAGE: &str = "The QRB lists each berth.\n";
const ABBREVIATION: &str = "*[QRB]: quay routing board\n";

#[test]
fn a_site_config_defines_for_every_page_even_from_above_the_folder_that_is_checked() {
    let keys = "acronyms:\n  keys:\n    - {shortname: QRB, longname: quay routing board}\n";
    let sites: [&[(&str, &str)]; 10] = [
        &[("docs/b.qmd", "---\nacronyms:\n  fromfile: [short.yml]\n---\nBoats.\n"), ("docs/short.yml", keys)],
        &[("antora.yml", "asciidoc:\n  attributes:\n    board: quay routing board (QRB)\n    note: (old)\n")],
        &[("docs/_metadata.yml", keys)],
        &[
            ("myst.yml", "extends: [shared.yml]\n"),
            ("shared.yml", "project:\n  abbreviations: {QRB: quay routing board}\n"),
        ],
        &[("myst.yml", "version: 1\nproject:\n  title: Port\n  abbreviations:\n    QRB: quay routing board\n")],
        &[("docs/_quarto.yml", keys)],
        &[("_quarto.yml", "acronyms:\n  fromfile: data/short.yml\n"), ("data/short.yml", keys)],
        &[
            ("mkdocs.yml", "markdown_extensions:\n- abbr\n- pymdownx.snippets:\n    auto_append: [parts/short.md]\n"),
            ("parts/short.md", ABBREVIATION),
        ],
        &[
            (
                "mkdocs.yaml",
                "site_name: !ENV [NAME, Port]\nmarkdown_extensions:\n  pymdownx.emoji:\n    \
                 emoji_index: !!python/name:emoji.index\n  pymdownx.snippets:\n    base_path: [.parts]\n    \
                 auto_append: [short.txt]\n",
            ),
            (".parts/short.txt", ABBREVIATION),
        ],
        &[
            ("mkdocs.yml", "markdown_extensions:\n- pymdownx.snippets: {auto_append: [docs/short.md]}\n"),
            ("docs/short.md", &format!("These are added to every page.\n\n{ABBREVIATION}")),
        ],
    ];
    for files in sites {
        let docs = Docs::new(files);
        docs.write("docs/a.md", format!("{PAGE}\nAsk the quay routing bureau (QRB).\n"));
        for path in ["docs", "."] {
            let found = docs.findings(path);
            assert_eq!(found, ["docs/a.md:3:9 conflicting-expansion quay routing bureau"], "{files:?}");
        }
    }
}

#[test]
fn a_page_declares_abbreviations_for_itself_alone() {
    let pages = [
        format!("---\ntitle: Reviews\nabbreviations:\n  QRB: quarterly review binder\n---\n{PAGE}"),
        format!("---\nacronyms:\n  keys:\n  - longname: quarterly review binder\n    shortname: QRB\n---\n{PAGE}"),
        format!("{PAGE}\n*[QRB]: quarterly review binder\n"),
        format!("{PAGE}\n*[QRB]:\n    quarterly review binder\n"),
    ];
    for page in pages {
        let docs = Docs::new(&[("a.md", &page)]);
        assert!(docs.findings("").is_empty(), "{page}");
        docs.write("includes/abbreviations.md", ABBREVIATION);
        assert_eq!(docs.run("check --fail-on error").code, 0, "{page}");
    }
}
