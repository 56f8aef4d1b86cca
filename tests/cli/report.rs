//! `glosslint report`. `.ci/checks/report.sh` tries it in a browser.

use regex::{Captures, Regex};
use serde_json::Value;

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

/// Writes `report.html` as of a fixed date, and returns it with its entities decoded.
fn report(docs: &Docs, arguments: &str) -> String {
    let mut command = docs.glosslint();
    command.args(["report", "--output", "report.html"]).args(arguments.split_whitespace());
    let output = command.env("SOURCE_DATE_EPOCH", "1700000000").output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
    html_escape::decode_html_entities(&docs.read("report.html")).into_owned()
}

fn section<'a>(page: &'a str, id: &str) -> &'a str {
    page.split_once(&format!("<section id=\"{id}\"")).unwrap().1.split_once("</section>").unwrap().0
}

/// The row of the table of terms for `name`.
fn row<'a>(page: &'a str, name: &str) -> &'a str {
    section(page, "terms").split("<tr ").find(|row| row.contains(&format!(">{name}</th>"))).unwrap()
}

/// The groups of each match of `pattern`, parted by spaces.
fn all(pattern: &str, text: &str) -> Vec<String> {
    let groups =
        |found: Captures| found.iter().skip(1).map(|each| each.unwrap().as_str()).collect::<Vec<_>>().join(" ");
    Regex::new(pattern).unwrap().captures_iter(text).map(groups).collect()
}

fn tile(page: &str, key: &str) -> usize {
    all(&format!(r#"id="count-{key}"[^>]*>(\d+)<"#), page)[0].parse().unwrap()
}

/// The findings that have this status, each as `file:line rule severity`, sorted.
fn listed(page: &str, status: &str) -> Vec<String> {
    let places = |fault: &str| {
        let kind = all(r#"data-rule="(.*?)" data-severity="(.*?)""#, fault).remove(0);
        let places =
            all(&format!(r#"<li data-folder="[^"]*" data-status="{status}"><span><span class="file">(.*?)<"#), fault);
        places.into_iter().map(|place| format!("{place} {kind}")).collect::<Vec<_>>()
    };
    let mut places: Vec<String> =
        section(page, "faults").split("<div class=\"fault\"").skip(1).flat_map(places).collect();
    places.sort();
    places
}

/// What `check` reports, as [`listed`] gives it.
fn checked(docs: &Docs, arguments: &str) -> Vec<String> {
    let line = |row: &Value| {
        let [file, rule, severity] = ["file", "rule", "severity"].map(|key| row[key].as_str().unwrap());
        format!("{file}:{} {rule} {severity}", row["line"])
    };
    let mut places: Vec<String> = docs.rows("diagnostics", &format!("check {arguments}")).iter().map(line).collect();
    places.sort();
    places
}

#[track_caller]
fn assert_agrees_with_check(docs: &Docs, arguments: &str) -> String {
    let (page, expected) = (report(docs, arguments), checked(docs, arguments));
    assert_eq!(listed(&page, "new"), expected);
    for severity in ["error", "warning", "note"] {
        assert_eq!(
            tile(&page, severity),
            expected.iter().filter(|line| line.ends_with(severity)).count(),
            "{severity}"
        );
    }
    for chart in section(&page, "summary").split("id=\"by-").skip(1) {
        let bars = all(r"<small>in (\d+) place", chart).iter().map(|bar| bar.parse::<usize>().unwrap()).sum::<usize>();
        assert_eq!(bars, section(&page, "faults").matches(" data-status=").count());
    }
    page
}

/// Faults of many kinds, one of them on twelve pages, with some silenced by the config and by comments.
fn troubled() -> Docs {
    let docs = Docs::new(&[
        (
            "glosslint.toml",
            "glossaries = [\"glossary.toml\"]\n[[overrides]]\npaths = [\"old/**\"]\nrules = { undefined-acronym = \"off\" }\n",
        ),
        (
            "glossary.toml",
            "[[term]]\nname = \"ZCB\"\nlong = \"Zone Coherence Bus\"\n[[term]]\nname = \"TideBase\"\n\
             [[term]]\nname = \"berth\"\navoid = [\"slip\"]\ndefinition = \"Holds 2 ships.\"\n",
        ),
        ("old/glossary.csv", "Term,Definition\nberth,Holds 3 ships.\n"),
        ("old/a.md", "Ask the AQV about a XQV.\n"),
        ("a.md", "Reset the Zone Control Bus (ZCB).\n\nLeave the slip with an TideBase key.\n\nAsk the XQV.\n"),
        ("b.md", "<!-- glosslint-disable-next-line -->\nReset the Zone Command Bus (ZCB) in Tidebase.\n"),
        ("CHANGELOG.md", "Reset the WQX.\n"),
    ]);
    (0..12).for_each(|number| docs.write(&format!("guide/{number}.md"), format!("Open Tidebase {number} times.\n")));
    docs
}

#[test]
fn its_figures_and_places_are_those_of_check() {
    let docs = troubled();
    let page = assert_agrees_with_check(&docs, "");
    assert_eq!(listed(&page, "new").iter().filter(|line| line.contains("term-casing")).count(), 12);
    for rule in
        ["conflicting-expansion", "conflicting-definition", "forbidden-term", "wrong-article", "undefined-acronym"]
    {
        assert!(page.contains(&format!("data-rule=\"{rule}\"")), "{rule}");
    }
    assert!(!page.contains("Command</mark>") && !page.contains("data-name=\"AQV\""), "what is silenced is left out");
    assert!(tile(&assert_agrees_with_check(&docs, "--strict"), "note") < tile(&page, "note"));
    assert!(assert_agrees_with_check(&docs, "guide").contains("Across 12 pages"));
}

#[test]
fn it_tells_what_is_new_known_and_fixed() {
    let docs = troubled();
    docs.run("check --write-baseline known.jsonl");
    let (known, config) =
        (checked(&docs, "").len(), format!("baseline = \"known.jsonl\"\n{}", docs.read("glosslint.toml")));
    docs.write("glosslint.toml", &config);
    docs.write("guide/0.md", "Open TideBase.\n");
    std::fs::remove_file(docs.path("guide/1.md")).unwrap();
    docs.write("new.md", "Find a slip for the night.\n");

    let page = assert_agrees_with_check(&docs, "");
    assert_eq!((listed(&page, "new").len(), tile(&page, "known"), tile(&page, "fixed")), (1, known - 2, 2));
    assert!(docs.run("check").stdout.contains(&format!("Not shown: {} findings already known", known - 2)));
    assert!(section(&page, "fixed").contains("guide/0.md, guide/1.md"), "{page}");
    assert_eq!(tile(&report(&docs, "a.md"), "fixed"), 0);
    assert!(!assert_agrees_with_check(&docs, "--no-baseline").contains("count-fixed"));

    docs.write("glosslint.toml", format!("rules.forbidden-term = \"off\"\n{config}"));
    assert_eq!(tile(&report(&docs, ""), "fixed"), 2, "turning a rule off fixes nothing");
    docs.write("glosslint.toml", format!("exclude = [\"a.md\"]\n{config}"));
    assert!(!section(&report(&docs, ""), "fixed").contains("a.md"), "nor does leaving a page out");
    docs.run("report --no-baseline -o known.jsonl").assert_refused(&["known.jsonl", "overwrite"]);
    docs.run("report --baseline gone.jsonl -o x.html").assert_refused(&["gone.jsonl"]);
}

#[test]
fn a_rule_that_is_off_or_a_file_that_was_not_read_is_no_all_clear() {
    let docs = troubled();
    assert!(
        section(&report(&docs, ""), "terms").contains("<b>Not checked in 2 files:</b> <code>undefined-acronym</code>")
    );
    docs.write("glosslint.toml", "[rules]\nconflicting-expansion = \"off\"\n");
    let page = report(&docs, "");
    assert!(page.contains("the config turns off <code>conflicting-expansion</code>."));
    let conflicts = section(&page, "conflicts");
    assert!(conflicts.contains("Not checked") && !conflicts.contains("ZCB") && !conflicts.contains("No long form"));

    docs.write("guide/start.textile", "Hello.\n");
    assert!(all("(?s)<header>(.*)</header>", &report(&docs, ""))[0].contains(".textile"));
    docs.write("binary.md", "a\0\0\0\x01\x02b");
    docs.run("report -o report.html").assert_refused(&["binary.md"]);
    assert!(docs.read("report.html").contains("The figures are incomplete.</b><ul><li>binary.md"));
}

#[test]
fn it_shows_conflicts_with_their_descriptions_and_terms_with_their_uses() {
    let page = report(&docs(), "docs");
    let conflicts = section(&page, "conflicts");
    assert!(conflicts.contains("Zone <mark>Control</mark> Bus") && conflicts.contains("Joins zones."));
    assert!(conflicts.contains("<q>Reset the <b>Zone Control Bus</b> (ZCB) now.</q>"));
    let recipe = all(r#"(?s)<pre class="command">(.*?)</pre>"#, conflicts).remove(0);
    assert!(recipe.contains("Zone Coherence Bus") && recipe.lines().count() == 2, "{recipe}");
    assert!(page.find("data-name=\"XQV\"") < page.find("data-name=\"AQV\""), "the one on more pages comes first");
    assert!(section(&page, "faults").contains("glosslint allow XQV"));
    assert!(row(&page, "ZCB").contains("Joins zones.") && row(&page, "ZCB").contains("3 uses on 2 pages"));
    assert!(row(&page, "OWL").contains("Not used") && row(&page, "XQV").contains("Never defined"));
    assert!(!page.contains("href=\"http"));
}

/// The card under Faults for `name`, which has just one.
fn card<'a>(page: &'a str, name: &str) -> &'a str {
    let cards =
        section(page, "faults").split("<details ").filter(|card| card.contains(&format!("data-name=\"{name}\"")));
    let [card] = cards.collect::<Vec<_>>()[..] else { panic!("not one card for {name}") };
    card
}

#[test]
fn a_term_has_one_card_with_every_use_and_the_most_used_comes_first() {
    let docs = Docs::new(&[
        ("glossary.toml", "[[term]]\nname = \"TideBase\"\n"),
        ("a.md", "Ask the XQV.\n\nThe XQV is slow. Two XQVs are fast.\n\nStop the XQV now.\n\nAsk the AQV.\n"),
        ("b.md", "Stop the AQV.\n\nWe open Tidebase, and then the Tide Base window of TideBase.\n"),
    ]);
    let page = assert_agrees_with_check(&docs, "");
    let sentences =
        ["Ask the <b>XQV</b>.", "The <b>XQV</b> is slow.", "Two <b>XQVs</b> are fast.", "Stop the <b>XQV</b> now."];
    assert_eq!(all("<q>(.*?)</q>", card(&page, "XQV")), sentences);
    assert!(card(&page, "XQV").contains("4 places") && row(&page, "XQV").contains("4 uses on 1 page"));
    assert_eq!(all(r#"data-name="(.*?)""#, section(&page, "faults")), ["XQV", "AQV", "TideBase"]);
    assert_eq!(all(r#"data-kind="(.*?)""#, card(&page, "TideBase")), ["spaces and hyphens", "letter case"]);
    let id = all(r#"id="(.*?)""#, card(&page, "TideBase")).remove(0);
    assert_eq!(all(r##"href="#(.*?)".*?>(.*?)<"##, row(&page, "TideBase")), [format!("{id} 2 faults")]);
    assert!(row(&page, "TideBase").contains("3 uses on 1 page"));
}

#[test]
fn a_word_counts_for_one_term_whose_row_points_at_the_entry_for_readers() {
    let glossary = "# Glossary\n\n- JWK: JSON Web Key\n- JWKS: JSON Web Key Set\n- node: A machine.\n- node pool: Some machines.\n";
    let docs = Docs::new(&[
        ("a.md", "A JSON Web Key (JWK) is in the JWKS, as all JWKs are.\n\nAdd a node to the node pool on Github.\n"),
        ("glossary.md", glossary),
        ("glossary.toml", "[[term]]\nname = \"node pool\"\n"),
    ]);
    let page = report(&docs, "");
    for (name, uses, line) in
        [("JWK", "2 uses", 3), ("JWKS", "1 use", 4), ("node", "1 use", 5), ("node pool", "1 use", 6)]
    {
        let row = row(&page, name);
        assert!(row.contains(&format!(">{uses} on 1 page")) && row.contains(&format!("glossary.md:{line}<")), "{row}");
    }
    assert!(row(&page, "GitHub").contains("In no glossary") && row(&page, "GitHub").contains("1 fault"));
}

#[test]
fn a_split_spelling_is_shown_until_its_command_has_chosen() {
    let text = "Now restart the Pilot Console.\n\n".repeat(5) + &"Then stop the pilot console.\n\n".repeat(4);
    let docs = Docs::new(&[("a.md", &text), ("glossary.md", "# Glossary\n\n- BQS: Berth Queue Service\n")]);
    let page = report(&docs, "");
    let split = section(&page, "spellings");
    assert_eq!(all(r"<h3>(.*?) <small>(\d+)", split), ["Pilot Console 5", "pilot console 4"]);
    assert_eq!(split.matches("Then stop the <b>pilot console</b>.").count(), 4);
    let run = docs.shell(&all(r">(glosslint glossary add .*?)<", split)[1]).unwrap();
    assert!(run.code == 0 && !run.stderr.contains("warning"), "{}", run.stderr);
    let page = report(&docs, "");
    assert!(
        section(&page, "spellings").contains("No term is left") && card(&page, "pilot console").contains("5 places")
    );
}

#[test]
fn it_has_the_date_and_the_commit() {
    let docs = docs();
    let stamp = || all(r#"id="stamp".*?><time.*?>(.*)</p>"#, &report(&docs, "docs")).remove(0);
    docs.git("init");
    assert_eq!(stamp(), "14 November 2023, 22:13 UTC</time>");
    docs.git("add docs");
    docs.git("commit -m first");
    assert!(stamp().ends_with(&format!("commit <code>{}</code>", &docs.git("rev-parse HEAD")[..10])));
    docs.write("docs/c.md", "All is changed.\n");
    assert!(stamp().ends_with("with uncommitted changes"));
    std::fs::remove_file(docs.path("docs/c.md")).unwrap();
    assert!(stamp().ends_with("with uncommitted changes"));
    docs.write("docs/c.md", "All is well.\r\n");
    docs.write("docs/build.py", "pass\n");
    assert!(stamp().ends_with("</code>"), "line ends and other files are no change to the docs");
    docs.write("docs/d.md", "All is new.\n");
    assert!(stamp().ends_with("with uncommitted changes"));
    let refused = docs.glosslint().args(["report", "-o", "x.html"]).env("SOURCE_DATE_EPOCH", "today").output().unwrap();
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("SOURCE_DATE_EPOCH"));
}

#[test]
fn it_keeps_to_the_paths_named_and_to_what_the_pages_allow() {
    let docs = docs();
    docs.write("docs/b.md", "<!-- glosslint-allow AQV -->\n\nAsk the AQV.\n");
    let page = report(&docs, "docs/b.md --root docs");
    assert!(page.contains("Across 1 page,\nthe rules that ran found nothing") && !page.contains("<mark>"), "{page}");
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
