//! Each command that glosslint prints finishes its job, and does no more than it says.

use std::collections::BTreeMap;

use regex::Regex;

use super::{NOTHING, make_read_only};
use crate::support::Docs;

const RIGHT: &str = "Harbor Safety Module";
const WRONG: &str = "Harbor Safety Modul";

/// Pages in which `@` is a long form of HSM, `%` its anchor, and `~` an underline as long as it.
const PLACES: &[&[(&str, &str)]] = &[
    &[("a.md", "# @ (HSM)\n"), ("b.md", "See [the @ (HSM)](a.md#%-hsm).\n")],
    &[("a.md", "HSM (@)\n~======\n\nSee [it](#hsm-%).\n")],
    &[("a.md", "## @ (HSM) {#safety}\n\nSee [it](#safety).\n")],
    &[("a.md", "---\ntitle: @ (HSM)\n---\n\n![The @ (HSM) at work](a.png)\n")],
    &[("a.md", "He said \"use the @ (HSM) now\" to us.\n")],
    &[("a.md", "Use the [@] (HSM) now, or [this][@].\n\n[@]: right-0.md\n")],
    &[("a.rst", ".. csv-table::\n\n   The @ (HSM), logs\n")],
    &[("a.rst", "@ (HSM)\n~======\n\nSee `@ (HSM)`_.\n")],
    &[("a.adoc", "= Guide\n\n== @ (HSM)\n\nSee <<@ (HSM)>>.\n")],
];

const GLOSSARIES: &[(&str, &str)] = &[
    ("glossary.toml", "[[term]]\nname = 'HSM'\nlong = 'Harbor Safety Module'\n"),
    (
        "glossary.md",
        "# Glossary\n\n| Term | Meaning |\n|-|-|\n| HSM | Harbor Safety Module |\n| TGU | Tide Gauge Unit |\n",
    ),
    ("glossary.csv", "Term,Long form\nHSM,Harbor Safety Module\n"),
];

fn filled(template: &str, long: &str) -> String {
    template
        .replace('@', long)
        .replace('%', &long.to_lowercase().replace(' ', "-"))
        .replace('~', &"=".repeat(long.len()))
}

/// A project in `docs` where these pages have `long`, and three others the right long form.
fn project(pages: &[(&str, &str)], long: &str) -> Docs {
    let docs = Docs::new(&[]);
    pages.iter().for_each(|(name, text)| docs.write(&format!("docs/{name}"), filled(text, long)));
    (0..3).for_each(|nth| docs.write(&format!("docs/right-{nth}.md"), format!("The {RIGHT} (HSM) logs each call.\n")));
    docs
}

fn all(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Runs the lines, and returns what they said on standard error.
#[track_caller]
fn follow(docs: &Docs, lines: &[String]) -> String {
    assert!(!lines.is_empty());
    let runs = lines.iter().map(|line| (line, docs.shell(line).unwrap()));
    runs.inspect(|(line, run)| assert!(run.code < 2, "{line}: {run:?}")).map(|(_, run)| run.stderr).collect()
}

fn recipe(docs: &Docs, arguments: &str) -> Vec<String> {
    all(r"(?m)^ +(glosslint .*)", &docs.run(&format!("conflicts {arguments}")).stdout)
}

/// The commands that the help of the first finding gives for settling it.
fn help(docs: &Docs, arguments: &str) -> Vec<String> {
    let row = docs.rows("diagnostics", &format!("check {arguments}")).remove(0);
    all("`(glosslint [^`]*)`", row["help"].as_str().unwrap().rsplit("to settle it").next().unwrap())
}

/// The report's commands that fix a fault, each with its purpose.
fn offers(docs: &Docs, arguments: &str) -> Vec<(String, String)> {
    assert_eq!(docs.run(&format!("report --output .report.html {arguments}")).code, 0);
    let page = html_escape::decode_html_entities(&docs.read(".report.html")).into_owned();
    let offer = Regex::new(r#"<p>(To fix[^<]*):</p>\s*<pre class="command">([^<]*)<"#).unwrap();
    offer.captures_iter(&page).map(|found| (found[1].to_owned(), found[2].to_owned())).collect()
}

fn texts(docs: &Docs) -> BTreeMap<String, String> {
    let files = ignore::Walk::new(docs.path("")).map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    let names = files.map(|path| path.strip_prefix(docs.path("")).unwrap().to_str().unwrap().to_owned());
    names.map(|name| (name.clone(), docs.read(&name))).collect()
}

#[track_caller]
fn assert_settled(docs: &Docs, pages: &[(&str, &str)]) {
    pages.iter().for_each(|(name, text)| assert_eq!(docs.read(&format!("docs/{name}")), filled(text, RIGHT)));
    assert_eq!(docs.findings("docs"), NOTHING);
}

#[test]
fn a_conflicts_recipe_carries_the_long_form_through_headings_and_their_links() {
    for (nth, pages) in PLACES.iter().enumerate() {
        let docs = project(pages, WRONG);
        follow(&docs, &if nth % 2 == 0 { recipe(&docs, "docs") } else { help(&docs, "docs") });
        assert_settled(&docs, pages);
    }
}

#[test]
fn a_recipe_keeps_emphasis_and_columns_where_they_are() {
    let table = |long: &str| {
        let (border, cell) = (format!("{}  ====\n", "=".repeat(34)), format!("The {long} (HSM)"));
        format!("{border}{cell:36}logs\nIt{:34}{cell}\n{border}", "")
    };
    let docs = project(&[("a.md", "Use the **Harbor** Safety Modul (HSM) now.\n"), ("a.rst", &table(WRONG))], WRONG);
    follow(&docs, &recipe(&docs, "docs"));
    assert_eq!(docs.read("docs/a.md"), "Use the **Harbor** Safety Module (HSM) now.\n");
    assert_eq!(docs.read("docs/a.rst"), table(RIGHT));
}

#[test]
fn a_recipe_finishes_whatever_the_glossary_and_however_far_the_pages_are_from_it() {
    let many = "Use the @ (HSM) now.\n\n".repeat(8);
    let pages = [PLACES[0][0], PLACES[0][1], ("c.md", &many), ("d.md", &many), ("e.md", &many)];
    for (name, glossary) in GLOSSARIES {
        for long in [WRONG, "High Speed Mode"] {
            let docs = project(&pages, long);
            docs.write(&format!("docs/{name}"), glossary);
            follow(&docs, &recipe(&docs, "docs"));
            assert_settled(&docs, &pages);
            assert_eq!(docs.read(&format!("docs/{name}")), *glossary);
        }
    }
}

#[test]
fn a_recipe_reaches_the_project_as_it_was_read() {
    for (arguments, file, text) in [
        ("docs --glossary words.toml", "words.toml", GLOSSARIES[0].1),
        ("docs --config lint.toml", "lint.toml", "glossaries = ['words.toml']\n"),
        ("docs", "docs/glosslint.toml", "find-glossaries = false\n"),
    ] {
        let docs = project(PLACES[0], WRONG);
        docs.write("words.toml", GLOSSARIES[0].1);
        docs.write(file, text);
        follow(&docs, &recipe(&docs, arguments));
        assert_eq!(docs.read("docs/a.md"), format!("# {RIGHT} (HSM)\n"), "{arguments}");
        assert_eq!(docs.findings(arguments), NOTHING);
    }
}

#[test]
fn a_recipe_changes_no_other_fault_of_the_term_and_no_other_project() {
    let docs = project(&[("a.md", "Use the @ (HSM), and a HSM.\n")], WRONG);
    let inner = format!("Use the {WRONG} (HSM).\n");
    docs.write("docs/glosslint.toml", "");
    docs.write("docs/inner/glosslint.toml", "");
    docs.write("docs/inner/glossary.toml", GLOSSARIES[0].1);
    docs.write("docs/inner/a.md", &inner);
    follow(&docs, &recipe(&docs, "docs/a.md"));
    assert_eq!(docs.read("docs/a.md"), format!("Use the {RIGHT} (HSM), and a HSM.\n"));
    assert_eq!(docs.read("docs/inner/a.md"), inner);
}

#[test]
fn only_a_fix_that_names_the_term_rewords_a_heading_or_what_may_be_another_sense() {
    let docs = project(&[PLACES[0][0], ("b.md", "Use the High Speed Mode (HSM).\n")], WRONG);
    docs.write("words.csv", GLOSSARIES[2].1);
    let before = texts(&docs);
    for flags in ["--unsafe-fixes", "--term HSM"] {
        assert_eq!(docs.run(&format!("check docs --glossary words.csv --fix {flags}")).code, 1);
    }
    let filter = "check - --stdin-filename docs/a.md --glossary words.csv --fix --unsafe-fixes --term HSM";
    assert_eq!(docs.pipe(filter, &before["docs/a.md"]).stdout, before["docs/a.md"]);
    assert_eq!(texts(&docs), before);
}

#[test]
fn a_heading_that_a_link_cannot_follow_is_kept_and_the_link_is_named() {
    let docs = project(PLACES[0], WRONG);
    docs.write("site.yml", "nav:\n  - docs/a.md#harbor-safety-modul-hsm\n");
    let said = follow(&docs, &recipe(&docs, "docs"));
    assert!(said.contains("a.md:1: `Harbor Safety Modul` was not fixed: the link at site.yml:2"), "{said}");
    assert_eq!(docs.read("docs/a.md"), format!("# {WRONG} (HSM)\n"));
    assert_eq!(docs.read("docs/b.md"), format!("See [the {RIGHT} (HSM)](a.md#harbor-safety-modul-hsm).\n"));
}

#[test]
fn a_heading_and_its_links_are_written_together_or_not_at_all() {
    let docs = project(PLACES[0], WRONG);
    docs.write("docs/glossary.toml", GLOSSARIES[0].1);
    make_read_only(&docs, "docs/b.md");
    let before = texts(&docs);
    docs.run("check docs --fix --unsafe-fixes --term HSM").assert_refused(&["b.md", "read-only"]);
    assert_eq!(texts(&docs), before);
}

#[test]
fn the_commands_in_a_findings_help_settle_it() {
    let glossary = ("docs/glossary.toml", "[[term]]\nname = 'berth'\navoid = ['slipway']\n");
    let projects: [&[(&str, &str)]; 3] = [
        &[("docs/a.md", "Reset the QVB first.\n")],
        &[("docs/a.md", "Reset the QVB first.\n"), ("docs/glosslint.toml", "find-glossaries = false\n")],
        &[("docs/a.md", "## Book a slipway\n\nSee [this](#book-a-slipway).\n"), glossary],
    ];
    for files in projects {
        let docs = Docs::new(files);
        follow(&docs, &help(&docs, "docs"));
        assert_eq!(docs.findings("docs"), NOTHING);
        assert!(!docs.read("docs/a.md").contains("slipway"));
    }
}

#[test]
fn the_example_is_clean_once_its_printed_commands_have_run() {
    let docs = Docs::copy_of("example");
    follow(&docs, &recipe(&docs, ""));
    follow(&docs, &Vec::from_iter(offers(&docs, "").into_iter().map(|(_, line)| line)));
    follow(&docs, &help(&docs, ""));
    assert_eq!(docs.findings(""), NOTHING);
    assert!(docs.read("install.md").contains("Remote Sensor Hub (RSH)"));
}

#[test]
fn a_draft_with_nothing_decided_yet_does_not_stop_the_check() {
    let docs = Docs::new(&[("a.md", "Reset the QVB first.\n")]);
    docs.write("glossary.toml", docs.run("glossary draft").stdout);
    assert_eq!(docs.findings(""), ["a.md:1:11 undefined-acronym QVB"]);
}

const SPELLINGS: [(&str, &str); 4] = [
    ("glossary.toml", "[[term]]\nname = 'TideBase'\n\n[[term]]\nname = \"pilot's berth\"\navoid = ['slip', 'wharf']\n"),
    ("a.md", "Book the slip in Tidebase now.\n\nThen book the wharf in TIDEbase too.\n"),
    ("b.md", "Then open Tidebase again.\n"),
    ("CHANGELOG.md", "# Changelog\n\nWe made Tidebase faster.\n"),
];

#[test]
fn a_cards_command_changes_only_the_places_on_that_card() {
    let mut changes = Vec::new();
    for (purpose, line) in offers(&Docs::new(&SPELLINGS), "") {
        let docs = Docs::new(&SPELLINGS);
        follow(&docs, &[line]);
        let words = |(name, old): (&str, &'static str)| {
            let new = docs.read(name);
            Vec::from_iter(old.split(' ').filter(|word| !new.contains(word)))
        };
        changes.push(format!("{purpose}: {}", SPELLINGS.map(words).concat().join(" ")));
    }
    changes.sort();
    assert_eq!(
        changes,
        ["To fix 2 of the 3 places: Tidebase Tidebase", "To fix it: TIDEbase", "To fix it: slip", "To fix it: wharf"]
    );
}

#[test]
fn a_report_on_one_page_gives_commands_for_that_page() {
    let docs = Docs::new(&SPELLINGS);
    docs.write("glosslint.toml", "");
    follow(&docs, &Vec::from_iter(offers(&docs, "b.md").into_iter().map(|(_, line)| line)));
    assert_eq!([docs.read("a.md"), docs.read("b.md")], [SPELLINGS[1].1, "Then open TideBase again.\n"]);
}

#[test]
fn a_possible_finding_gets_a_command_only_under_strict() {
    let docs = Docs::new(&[("a.md", "He said \"push it to Github first\" to us.\n")]);
    assert_eq!(offers(&docs, ""), []);
    follow(&docs, &[offers(&docs, "--strict").remove(0).1]);
    assert!(docs.read("a.md").contains("GitHub"));
}
