//! `glosslint conflicts`, and settling what it shows.

use serde_json::json;

use crate::support::Docs;

/// Two glossary pages and a guide disagree on ZCB; two pages disagree on QRT.
fn disputed() -> Docs {
    Docs::new(&[
        ("glossary.md", "# Glossary\n\n| Term | Long form |\n|---|---|\n| ZCB | Zone Coherence Bus |\n"),
        ("tools/glossary.md", "# Glossary\n\n| Term | Long form |\n|---|---|\n| ZCB | Zone Coherent Bus |\n"),
        ("a.md", "Reset the Zone Control Bus (ZCB).\n\nFlush the Queue Routing Table (QRT).\n"),
        ("b.md", "Print the Queue Ranking Table (QRT).\n"),
    ])
}

/// The commands that the Markdown output offers for `short`.
fn recipe_for(docs: &Docs, short: &str) -> String {
    let output = docs.run("conflicts --format markdown").stdout;
    let section = output.split_once(&format!("### {short}")).unwrap().1;
    section.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0.to_owned()
}

fn follow(docs: &Docs, recipe: &str) {
    recipe.lines().filter_map(|line| docs.shell(line)).for_each(|run| assert!(run.code < 2, "{run:?}"));
}

#[test]
fn the_forms_stand_side_by_side_with_the_commands_that_settle_them() {
    let docs = Docs::new(&[
        ("glossary.md", "# Glossary\n\n| Term | Long form |\n|---|---|\n| ZCB | Zone Coherence Bus |\n"),
        ("a.md", "Reset the Zone Control Bus (ZCB).\n"),
    ]);
    let run = docs.run("conflicts");
    let expected = r#"ZCB: 2 long forms, likely an error

  Zone [Coherence] Bus   1 place, in a glossary
      glossary.md:5:9 (glossary entry)
  Zone [Control] Bus     1 place
      a.md:1:11

  To settle it in glossary.md, run:

    glosslint glossary add ZCB --long 'Zone Coherence Bus'
    glosslint check --fix --unsafe-fixes --term ZCB --select conflicting-expansion --glossary glossary.md

  The last command rewrites the other places, headings too, and reports any that it has to leave.

1 likely error.
"#;
    assert_eq!((run.code, run.stdout.as_str()), (1, expected));
    assert!(docs.run("conflicts --color always").stdout.contains("Zone \x1b[1;4;33mControl\x1b[0m Bus"));
    assert_eq!(docs.run("conflicts --format short").stdout, "ZCB (error): Zone Coherence Bus | Zone Control Bus\n");
    let table = docs.run("conflicts --format markdown").stdout;
    assert!(table.contains("| Zone **Control** Bus | 1 | no | a.md:1:11 |"), "{table}");
    let form =
        |long, file, line, column| json!({ "long": long, "sites": [{ "file": file, "line": line, "column": column }] });
    let forms = [form("Zone Coherence Bus", "glossary.md", 5, 9), form("Zone Control Bus", "a.md", 1, 11)];
    assert_eq!(docs.rows("conflicts", "conflicts"), [json!({ "short": "ZCB", "likely": "error", "forms": forms })]);
}

#[test]
fn under_a_baseline_the_recipe_settles_one_conflict_and_touches_nothing_else() {
    let docs = disputed();
    docs.write("c.md", "The code is hosted on Github.\n");
    docs.run("init");
    let recipe = recipe_for(&docs, "ZCB");
    assert!(recipe.contains("# or: glosslint glossary add ZCB --long 'Zone Coherent Bus'"), "{recipe}");
    follow(&docs, recipe.lines().next().unwrap());
    assert!(docs.run("conflicts").stdout.contains("It is settled in glossary.toml."));
    follow(&docs, &recipe);
    assert_eq!(docs.read("c.md"), "The code is hosted on Github.\n");
    assert_eq!(docs.findings(""), [""; 0]);
    assert_eq!(docs.read("tools/glossary.md"), docs.read("glossary.md"));
    assert_eq!(docs.read("a.md"), "Reset the Zone Coherence Bus (ZCB).\n\nFlush the Queue Routing Table (QRT).\n");
    assert_eq!(docs.read("b.md"), "Print the Queue Ranking Table (QRT).\n");
    assert_eq!(docs.run("conflicts --format short").stdout, "QRT (error): Queue Routing Table | Queue Ranking Table\n");
}

#[test]
fn the_entry_goes_in_a_native_glossary_that_will_be_read() {
    let docs = disputed();
    docs.write("more/c.md", "Print the Queue Routing Table (QRT).\n");
    docs.write("tools/c.md", "Print the Queue Ranking Table (QRT).\n");
    assert!(docs.run("conflicts tools more").stdout.contains("record it in tools/glossary.md:"));
    docs.write("words/ours.toml", "[[term]]\nname = \"TideBase\"\n");
    docs.write("glosslint.toml", "glossaries = [\"words/ours.toml\"]\n");
    assert!(docs.run("conflicts").stdout.contains("record it in words/ours.toml:"));
}

#[test]
fn native_glossaries_that_disagree_get_no_further_entry() {
    let entry = |long| format!("[[term]]\nname = \"ZCB\"\nlong = \"{long}\"\n");
    let docs = Docs::new(&[
        ("a.md", "Reset the ZCB.\n"),
        ("glossary.toml", &entry("Zone Control Bus")),
        ("tools/glossary.toml", &entry("Zone Coherence Bus")),
    ]);
    let output = docs.run("conflicts").stdout;
    assert!(output.contains("another native glossary disagree") && !output.contains("glossary add"), "{output}");
}

#[test]
fn likely_senses_come_last_fail_nothing_and_can_be_declared() {
    let docs =
        Docs::new(&[("a.md", "Open the Alarm Bell Queue (ABQ).\n"), ("b.md", "Raise the Audio Buffer Quota (ABQ).\n")]);
    assert_eq!(docs.run("conflicts").code, 0);
    let recipe = recipe_for(&docs, "ABQ");
    docs.write("c.md", "The Zone Control Bus (ZCB) is the Zone Coherence Bus (ZCB).\n");
    let likely: Vec<_> = docs.rows("conflicts", "conflicts").iter().map(|row| row["likely"].clone()).collect();
    assert_eq!(likely, ["error", "senses"]);
    follow(&docs, &recipe);
    assert_eq!(docs.run("conflicts a.md b.md --root .").stdout, "No conflicts.\n");
}

#[test]
fn the_entry_keeps_the_fix_from_writing_over_another_sense() {
    let docs = Docs::new(&[
        ("a.md", "Open the Alarm Bell Queue (ABQ).\n"),
        ("b.md", "Close the Alarm Bell Queue (ABQ).\n"),
        ("c.md", "Drain the Alarm Buzzer Queue (ABQ).\n"),
        ("d.md", "Raise the Audio Buffer Quota (ABQ).\n"),
    ]);
    follow(&docs, &recipe_for(&docs, "ABQ"));
    docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("d.md"), "Raise the Audio Buffer Quota (ABQ).\n");
    assert_eq!(docs.findings("--select conflicting-expansion"), ["c.md:1:11 conflicting-expansion Alarm Buzzer Queue"]);
}

#[test]
fn lists_for_people_are_capped_and_say_so() {
    let docs = Docs::new(&[]);
    (0..7).for_each(|page| docs.write(&format!("same{page}.md"), "Flush the Queue Routing Table (QRT).\n"));
    for word in ["Rank", "Rate", "Read", "Reply", "Reset", "Retry", "Ring", "Role", "Row", "Rule"] {
        docs.write(&format!("{word}.md"), format!("Flush the Queue {word} Table (QRT).\n"));
    }
    for format in ["human", "markdown"] {
        let output = docs.run(&format!("conflicts --format {format}")).stdout;
        assert!(output.contains("and 3 more long forms") && output.matches("and 3 more").count() == 2, "{output}");
        assert!(output.contains("same3.md") && !output.contains("same4.md"), "{output}");
    }
    let table = docs.run("conflicts --format csv").stdout;
    assert_eq!(csv::Reader::from_reader(table.as_bytes()).records().count(), 17);
    assert_eq!(docs.rows("conflicts", "conflicts")[0]["forms"].as_array().unwrap().len(), 11);
}

#[test]
fn text_from_the_docs_stays_text() {
    let glossary = "[[term]]\nname = \"ZCB\"\nlong = \"=Zone <b>|\\u001b[31m ##[error] [Bus](x)\"\n";
    let docs = Docs::new(&[("glossary.toml", glossary), ("@a.md", "Reset the Zone Control Bus (ZCB).\n")]);
    for format in ["human", "short", "markdown", "csv"] {
        let output = docs.run(&format!("conflicts --format {format}")).stdout;
        assert!(output.contains("=Zone") && !output.contains('\x1b') && !output.contains("##["), "{output}");
    }
    let page = docs.run("conflicts --format markdown").stdout;
    let is_markup = |event: pulldown_cmark::Event| {
        use pulldown_cmark::{Event, Tag};
        matches!(event, Event::InlineHtml(_) | Event::Start(Tag::Link { .. }))
    };
    assert!(!pulldown_cmark::Parser::new(&page).any(is_markup) && !page.contains("@a"), "{page}");
    let table = docs.run("conflicts --format csv").stdout;
    let rows: Vec<_> = csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(rows[0][2].starts_with("'=Zone") && &rows[1][5] == "'@a.md", "{rows:?}");
}

#[test]
fn the_recipe_reaches_a_project_in_another_folder() {
    let docs = Docs::new(&[
        ("my docs/a.md", "Open the Writer's Quick Queue (WQQ).\n"),
        ("my docs/b.md", "Close the Writer's Quick Queue (WQQ).\n"),
        ("my docs/c.md", "Drain the Writer's Quiet Queue (WQQ).\n"),
    ]);
    let output = docs.with(["conflicts", "my docs"], "").stdout;
    output.lines().filter(|line| line.starts_with("    glosslint ")).for_each(|line| follow(&docs, line));
    assert_eq!(docs.read("my docs/c.md"), "Drain the Writer's Quick Queue (WQQ).\n");
    assert!(docs.path("my docs/glossary.toml").exists());
}

#[test]
fn of_two_long_forms_with_equal_backing_the_standard_one_is_offered() {
    let docs = Docs::new(&[
        ("a.md", "Install the Java Software Development Kit (JDK).\n"),
        ("b.md", "Update the Java Development Kit (JDK).\n"),
    ]);
    assert!(recipe_for(&docs, "JDK").starts_with("glosslint glossary add JDK --long 'Java Development Kit'"));
}

#[test]
fn the_singular_is_offered_where_pages_have_both_numbers() {
    let docs = Docs::new(&[
        ("a.md", "Update the zone routing tables (ZRT).\n"),
        ("b.md", "Read the zone routing table (ZRT).\n"),
        ("c.md", "Print the zone relay table (ZRT).\n"),
    ]);
    assert!(recipe_for(&docs, "ZRT").starts_with("glosslint glossary add ZRT --long 'zone routing table'"));
}
