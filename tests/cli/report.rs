//! `glosslint report`. `.ci/checks/report.sh` tries it in a browser.

use crate::support::Docs;

fn docs() -> Docs {
    Docs::new(&[
        (
            "docs/glossary.md",
            "# Glossary\n\n| Term | Long form | Definition |\n|---|---|---|\n| ZCB | Zone Coherence Bus | Joins zones. |\n| OWL | Open Work List | Holds tasks. |\n",
        ),
        (
            "docs/a b.md",
            "# Start\n\nStop first. Reset the *Zone Control Bus* (ZCB) [now](b.md). Then wait.\n\nAsk the XQV, an owl.\n",
        ),
        ("docs/b.md", "Both ZCBs feed the XQV, and the ZCB feeds the AQV.\n"),
        ("docs/c.md", "All is well.\n"),
    ])
}

fn report(docs: &Docs, arguments: &str) -> String {
    let run = docs.run(&format!("report --output report.html {arguments}"));
    assert_eq!((run.code, run.stdout.as_str()), (0, ""), "{run:?}");
    html_escape::decode_html_entities(&docs.read("report.html")).into_owned()
}

/// The row of the table of terms for `name`.
fn row<'a>(page: &'a str, name: &str) -> &'a str {
    let table = page.split_once("id=\"rows\"").unwrap().1;
    table.split("<tr ").find(|row| row.contains(&format!(">{name}</th>"))).unwrap()
}

#[test]
fn it_shows_the_health_the_conflicts_the_undefined_and_the_terms() {
    let page = report(&docs(), "docs");
    assert!(page.contains("<b>1 acronym</b> is spelled out") && page.contains("<b>2 acronyms</b> are never"), "{page}");
    assert!(page.contains("2 <small>of 4</small>"));
    assert!(page.contains("Zone <mark>Control</mark> Bus"));
    assert!(page.contains("<blockquote>Reset the <b>Zone Control Bus</b> (ZCB) now.</blockquote>"));
    assert!(page.find(">XQV</th>") < page.find(">AQV</th>"), "the one on more pages comes first");
    assert!(row(&page, "ZCB").contains("Joins zones.") && row(&page, "ZCB").contains("3 uses on 2 pages"));
    assert!(row(&page, "OWL").contains("Not used"));
    assert!(!page.contains("href=\"http"));
}

#[test]
fn it_keeps_to_the_paths_named_and_to_what_the_pages_allow() {
    let docs = docs();
    docs.write("docs/b.md", "<!-- glosslint-allow AQV -->\n\nAsk the AQV.\n");
    let page = report(&docs, "docs/b.md --root docs");
    assert!(page.contains("Across 1 page, no acronym is undefined") && !page.contains("<mark>"), "{page}");
}

#[test]
fn places_link_to_the_repository_from_its_top() {
    let docs = docs();
    docs.git("init");
    for (url, link) in [
        ("https://example.org/o/r.git", "https://example.org/o/r/blob/HEAD/docs/a%20b.md?plain=1#L3"),
        ("https://example.org/o/r/-/blob/v2/", "https://example.org/o/r/-/blob/v2/docs/a%20b.md?plain=1#L3"),
        ("https://example.org/src/{path}#lines-{line}", "https://example.org/src/docs/a%20b.md#lines-3"),
    ] {
        let page = report(&docs, &format!("docs --repository-url {url}"));
        assert!(page.contains(&format!("href=\"{link}\">a b.md:3</a>")), "{link}");
    }
    docs.run("report -o x.html --repository-url javascript:go()").assert_refused(&["https://"]);
    docs.run("report -o x.html --repository-url https://ci:word@example.org/r").assert_refused(&["token"]);
    assert!(!docs.path("x.html").exists());
}

#[test]
fn it_overwrites_no_page_and_names_a_file_that_it_cannot_write() {
    let docs = docs();
    docs.write("docs/index.html", "<p>Welcome.</p>\n");
    docs.run("report --output docs/index.html").assert_refused(&["docs/index.html", "overwrite"]);
    assert_eq!(docs.read("docs/index.html"), "<p>Welcome.</p>\n");
    docs.run("report --output missing/report.html").assert_refused(&["missing/report.html", "cannot write"]);
}

#[test]
fn a_report_left_among_the_docs_is_no_page_of_them() {
    let docs = docs();
    let (findings, first) = (docs.findings(""), report(&docs, "--threads 1"));
    assert_eq!(docs.findings(""), findings);
    assert!(report(&docs, "--threads 3") == first);
}
