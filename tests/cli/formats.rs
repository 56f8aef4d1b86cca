//! The formats for CI services.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::support::Docs;

const GLOSSARY: &str = "[[term]]\nname = \"ZRT\"\nlong = \"Zone Routing Table\"\n\n[[term]]\nname = \"FlowDeck\"\n";

/// A warning and then an error, in a folder of a repository.
fn project() -> Docs {
    let page = "Ré: flowdeck and flowdeck.\n\nEdit the Zone Routing\nTree (ZRT).\n";
    let docs = Docs::new(&[("docs/glossary.toml", GLOSSARY), ("docs/a, b.md", page)]);
    docs.git("init -q");
    docs
}

/// Run inside the folder, where paths from the top of the repository differ from those from the working directory.
fn output(docs: &Docs, format: &str) -> String {
    let output = docs.glosslint().current_dir(docs.path("docs")).args(["check", "--format", format]).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn parsed(docs: &Docs, format: &str) -> Value {
    serde_json::from_str(&output(docs, format)).unwrap()
}

/// A team's rule with this message, which fires on the word `simply`.
fn with_rule(message: &str, page: &str) -> Docs {
    let config = format!("[[custom-rules]]\nname = 'plain'\nwords = ['simply']\nmessage = {}\n", json!(message));
    Docs::new(&[("docs/glosslint.toml", &config), ("docs/a.md", page)])
}

#[test]
fn sarif_places_each_finding_from_the_top_of_the_repository() {
    let run = &parsed(&project(), "sarif")["runs"][0];
    let (error, warning) = (&run["results"][0], &run["results"][1]);
    assert_eq!([&error["ruleId"], &error["level"]], ["conflicting-expansion", "error"]);
    assert_eq!(error["relatedLocations"][0]["physicalLocation"]["artifactLocation"]["uri"], "docs/glossary.toml");
    let region = json!({ "startLine": 1, "startColumn": 5, "endLine": 1, "endColumn": 13 });
    let location = json!({ "artifactLocation": { "uri": "docs/a%2C%20b.md" }, "region": region });
    assert_eq!(warning["locations"][0]["physicalLocation"], location);
}

#[test]
fn sarif_describes_every_rule_as_github_requires() {
    let run = &parsed(&with_rule("", "Now simply go.\n"), "sarif")["runs"][0];
    let rules = run["tool"]["driver"]["rules"].as_array().unwrap();
    assert_eq!([&rules.last().unwrap()["id"], &run["results"][0]["message"]["text"]], ["plain", "plain"]);
    for rule in rules {
        let length = |key: &str| rule[key]["text"].as_str().unwrap().chars().count();
        assert!(length("help") > 0, "{rule}");
        assert!(["shortDescription", "fullDescription"].iter().all(|key| (1..=1024).contains(&length(key))), "{rule}");
    }
}

#[test]
fn sarif_keeps_the_gravest_25000_and_says_so() {
    let docs = with_rule("no", &"simply\n\n".repeat(25_001));
    docs.write("docs/glossary.toml", GLOSSARY);
    docs.write("docs/z.md", "Edit the Zone Routing Tree (ZRT).\n");
    let run = &parsed(&docs, "sarif")["runs"][0];
    assert_eq!(run["results"].as_array().unwrap().len(), 25_000);
    assert_eq!(run["results"][0]["level"], "error");
    assert!(run["invocations"].to_string().contains("Left off 2 findings"));
}

#[test]
fn gitlab_fingerprints_differ_and_survive_moved_lines() {
    let docs = project();
    let fingerprints = || -> BTreeSet<String> {
        parsed(&docs, "gitlab").as_array().unwrap().iter().map(|item| item["fingerprint"].to_string()).collect()
    };
    let item = &parsed(&docs, "gitlab")[0];
    assert_eq!([&item["check_name"], &item["severity"]], ["conflicting-expansion", "major"]);
    assert_eq!(item["location"], json!({ "path": "docs/a, b.md", "lines": { "begin": 3, "end": 4 } }));
    let before = fingerprints();
    assert_eq!(before.len(), 3);
    docs.write("docs/a, b.md", format!("# Title\n\nFirst. {}", docs.read("docs/a, b.md")));
    assert_eq!(fingerprints(), before);
}

#[test]
fn github_puts_errors_first_and_counts_what_it_leaves_off() {
    let docs = project();
    docs.write("docs/glosslint.toml", "glossaries = ['glossary.toml']\n");
    docs.write("docs/many.md", "Open flowdeck.\n\n".repeat(11));
    let text = output(&docs, "github");
    let lines: Vec<&str> = text.lines().collect();
    let error = "::error file=docs/a%2C b.md,line=3,endLine=4,title=glosslint conflicting-expansion::";
    assert!(lines[0].starts_with(error), "{text}");
    assert!(lines[1].starts_with("::warning file=docs/a%2C b.md,line=1,endLine=1,col=5,endColumn=13,"), "{text}");
    assert_eq!(text.matches("::warning").count(), 10);
    assert!(lines[11].ends_with("leaves off 3 more findings:") && lines[14].starts_with("many.md:21:6: "), "{text}");
}

#[test]
fn rdjson_counts_bytes_and_suggests_the_fix() {
    let finding = &parsed(&project(), "rdjson")["diagnostics"][0];
    let range = json!({ "start": { "line": 1, "column": 6 }, "end": { "line": 1, "column": 14 } });
    assert_eq!(finding["location"], json!({ "path": "a, b.md", "range": range }));
    assert_eq!(finding["suggestions"], json!([{ "range": range, "text": "FlowDeck" }]));
    assert_eq!([&finding["severity"], &finding["code"]["value"]], ["WARNING", "term-casing"]);
}

#[test]
fn rdjson_counts_a_bom_and_suggests_nothing_in_another_encoding() {
    let docs = project();
    docs.write("docs/a, b.md", "\u{FEFF}Use flowdeck.\nUse flowdeck.\n");
    docs.write("docs/latin.md", b"A caf\xe9 with flowdeck.\n");
    let found = &parsed(&docs, "rdjson")["diagnostics"];
    let columns = |at: usize| ["start", "end"].map(|side| &found[at]["suggestions"][0]["range"][side]["column"]);
    assert_eq!([columns(0), columns(1)], [[8, 16], [5, 13]]);
    assert_eq!(found[0]["location"]["range"], found[0]["suggestions"][0]["range"]);
    assert_eq!(found[2]["suggestions"], json!([]));
}

#[test]
fn a_sarif_line_hash_is_of_the_line_as_it_is_stored() {
    let docs = project();
    let hashes = |page: &str| {
        docs.write("docs/a, b.md", page);
        let log = parsed(&docs, "sarif");
        [0, 1].map(|at| log["runs"][0]["results"][at]["partialFingerprints"]["primaryLocationLineHash"].clone())
    };
    let [first, second] = hashes("Use flowdeck or flowdeck.\n");
    assert_eq!(first, second);
    assert_eq!(hashes("A title\r\n\r\n Use  flowdeck or flowdeck.\r\n")[0], first);
    assert_ne!(hashes("\u{FEFF}Use flowdeck or flowdeck.\n")[0], first);
}

#[cfg(unix)]
#[test]
fn json_formats_escape_control_and_direction_characters() {
    const ODD: &str = "\u{7f}\u{9b}\u{202e}\u{2066}\u{200f}\u{2028}";
    let (docs, name) = (project(), format!("é{ODD}.md"));
    docs.write(&format!("docs/{name}"), "Edit the Zone Routing Tree (ZRT).\n");
    let checks = ["json", "sarif", "gitlab", "rdjson"].map(|format| format!("check --format {format}"));
    for command in checks.into_iter().chain(["conflicts", "definitions"].map(|each| format!("{each} --format json"))) {
        let text = docs.run(&command).stdout;
        assert!(!text.contains(|c| ODD.contains(c)), "{command}: {text}");
        let read_back = serde_json::from_str::<Value>(&text).unwrap().to_string();
        assert!(command.ends_with("sarif") || read_back.contains(&name), "{command}: {text}");
    }
}

#[test]
fn junit_fails_the_findings_that_fail_the_run() {
    let docs = project();
    for (arguments, tests, failures) in
        [("", 3, 3), ("--fail-on error", 3, 1), ("--select unused-definition docs/glossary.toml --root docs", 1, 0)]
    {
        let xml = docs.run(&format!("check --format junit {arguments}")).stdout;
        let document = roxmltree::Document::parse(&xml).unwrap();
        for (tag, attribute, expected) in [("testcase", "tests", tests), ("failure", "failures", failures)] {
            assert_eq!(document.descendants().filter(|node| node.has_tag_name(tag)).count(), expected, "{xml}");
            assert_eq!(document.root_element().attribute(attribute), Some(&*expected.to_string()));
        }
    }
}

#[test]
fn markdown_groups_places_and_fits_one_comment() {
    let text = output(&project(), "markdown");
    assert!(text.starts_with("## glosslint\n\nChecked 1 page: 1 error, 2 warnings, 0 notes.\n\n- **error**"), "{text}");
    assert!(text.contains("  - at `docs/a, b.md:1`, `docs/a, b.md:1`\n"), "{text}");

    let docs = with_rule(&format!("{{text}} {}", "long ".repeat(5000)), "simply Simply SIMPLY sImply\n");
    let text = output(&docs, "markdown");
    assert!(text.len() < 65_536 && text.contains("Left off for length: 2 findings."), "{}", text.len());
}

const MARKUP: &str = "a\n::error::b ##[group] 5%0A \u{1b}[31m \u{202e} \u{ffff} </failure> & \"c\" ]]> {0} \\[d](e) \
                      ![f](g) *h* <img src=i> @team #12 https://example.org `j``k` | $l$ `<m>";

#[test]
fn text_stays_text_in_every_format() {
    let docs = with_rule(MARKUP, "Now simply go.\n");
    docs.write("docs/[x](y)`&.md", "Now simply go.\n");
    for format in ["sarif", "github", "gitlab", "junit", "rdjson", "markdown"] {
        let text = output(&docs, format);
        assert!(!["##[", "\u{1b}", "\\u001b", "\u{202e}"].iter().any(|part| text.contains(part)), "{text}");
        let commands = text.lines().filter(|line| line.trim_start().starts_with("::")).count();
        assert_eq!(commands, if format == "github" { 2 } else { 0 }, "{text}");
    }
    assert!(output(&docs, "github").contains("5%250A"));
    let sarif = parsed(&docs, "sarif");
    assert!(sarif["runs"][0]["results"][0]["message"]["text"].as_str().unwrap().contains(r"{{0}} \\\[d\](e)"));

    let xml = output(&docs, "junit");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.attribute("message").unwrap().contains("</failure> & \"c\" ]]>"));

    let markdown = output(&docs, "markdown");
    assert!(!["@team", "#12", "://"].iter().any(|part| markdown.contains(part)), "{markdown}");
    for event in Parser::new_ext(&markdown, Options::all()) {
        let is_ours = matches!(
            event,
            Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::List(_) | Tag::Item | Tag::Strong)
        );
        assert!(is_ours || matches!(event, Event::End(_) | Event::Text(_) | Event::Code(_)), "{event:?} in {markdown}");
    }
}

#[test]
fn each_format_of_the_example_docs() {
    let docs = Docs::copy_of("example");
    let output = |format: &str| docs.run(&format!("check --format {format}")).stdout;
    for format in ["human", "short", "json", "github", "gitlab", "junit", "rdjson", "markdown"] {
        insta::assert_snapshot!(format, output(format));
    }
    // The rules' help would bury the rest, and has a test of its own.
    let mut sarif: Value = serde_json::from_str(&output("sarif")).unwrap();
    sarif["runs"][0]["tool"].take();
    insta::assert_snapshot!("sarif", format!("{sarif:#}"));
    for format in ["human", "short", "json", "markdown", "csv"] {
        insta::assert_snapshot!(
            format!("conflicts-{format}"),
            docs.run(&format!("conflicts --format {format}")).stdout
        );
    }
}
