//! `glosslint glossary export` and `glosslint glossary draft`.

use crate::support::{Docs, Run};

/// As `--to toml` writes it.
const AWKWARD: &str = r#"[[term]]
name = ".NET (classic)"
definition = "-1 means \"none\", or <b>not</b> set; see a|b & *c* in `d` at C:\\temp."
case = "exact"
also = ["dot, net", "+NET"]

[[term]]
name = "@zone"
definition = "=SUM(A1:A9) costs $5 or $6, {{ price }} in Zürich or 東京."
case = "any"
avoid = ["at-zone", "zone_at"]

[[term]]
name = "C++"

[[term]]
name = "read, write or run"
definition = "Rights, in that order."

[[term]]
name = "ZRT"
long = "Zone Routing Table"
definition = "Says where packets go."
avoid = ["ZTR"]
paths = ["net/**", "docs/{a,b}/*.md"]

[[term]]
name = "ZRT"
long = "zero round-trip & retry"
"#;

fn export(docs: &Docs, arguments: &str) -> Run {
    let run = docs.run(&format!("glossary export {arguments}"));
    assert_eq!(run.code, 0, "{run:?}");
    run
}

/// A native glossary after the way out to `file` and back, and what was said on the way out.
fn round_trip(glossary: &str, format: &str, file: &str) -> (String, String) {
    let docs = Docs::new(&[("ours.toml", glossary)]);
    let out = export(&docs, &format!("ours.toml --to {format}"));
    docs.write(file, out.stdout);
    (export(&docs, &format!("{file} --to toml")).stdout, out.stderr)
}

#[test]
fn toml_csv_and_markdown_hold_everything() {
    for (format, file) in [("toml", "out.toml"), ("csv", "out.csv"), ("markdown", "out.md")] {
        assert_eq!(round_trip(AWKWARD, format, file), (AWKWARD.to_owned(), String::new()), "{format}");
    }
}

#[test]
fn tbx_holds_all_but_case_and_paths_and_says_so() {
    let (back, said) = round_trip(AWKWARD, "tbx", "out.tbx");
    let held = AWKWARD.split_inclusive('\n').filter(|line| !line.starts_with("case") && !line.starts_with("paths"));
    assert_eq!(back, held.collect::<String>());
    assert_eq!(said.lines().count(), 2, "{said}");
    assert!(said.contains("`case` of 2 terms: `.NET (classic)`, `@zone`") && said.contains("`paths` of 1 term"));
}

const INFLECTED: &str = r#"[[term]]
name = "index"
plural = "indices"

[[term]]
name = "LZB"
long = "Linked Zone Bus"
long-also = ["Link Zone Bus", "Linked-Zone Bus"]
article = "a"
"#;

#[test]
fn other_wordings_plurals_and_articles_are_held_or_named_as_lost() {
    for (format, file) in [("toml", "out.toml"), ("csv", "out.csv"), ("markdown", "out.md")] {
        assert_eq!(round_trip(INFLECTED, format, file), (INFLECTED.to_owned(), String::new()), "{format}");
    }
    for (format, file) in [("tbx", "out.tbx"), ("vale", "accept.txt")] {
        let said = round_trip(INFLECTED, format, file).1;
        for loss in ["`long-also` of 1 term: `LZB`", "`plural` of 1 term: `index`", "`article` of 1 term: `LZB`"] {
            assert!(said.contains(loss), "{format}: {said}");
        }
    }
}

#[test]
fn an_entry_with_an_accepted_wording_is_the_same_entry() {
    let docs = Docs::new(&[
        ("ours.toml", INFLECTED),
        ("a.csv", "Term,Long form,Definition\nLZB,Link Zone Bus,Joins zones.\n"),
    ]);
    let run = export(&docs, "a.csv ours.toml --to toml");
    let merged = INFLECTED.replace("article", "definition = \"Joins zones.\"\narticle");
    assert_eq!((run.stdout, run.stderr), (merged, String::new()));
}

#[test]
fn mkdocs_holds_one_text_for_each_name() {
    let (back, said) = round_trip(AWKWARD, "mkdocs", "out.md");
    assert!(back.contains("name = \"ZRT\"\nlong = \"Zone Routing Table\"\n") && !back.contains("zero"), "{back}");
    assert!(back.contains("name = \"@zone\"\ndefinition = \"=SUM(A1:A9) costs"), "{back}");
    assert!(said.contains("`C++`") && said.contains("`avoid` of 2 terms"), "{said}");
}

#[test]
fn vale_holds_the_spellings() {
    let (back, said) = round_trip(AWKWARD, "vale", "accept.txt");
    let names: Vec<_> = back.lines().filter_map(|line| line.strip_prefix("name = ")).collect();
    assert_eq!(names.join(" "), r#""+NET" ".NET (classic)" "@zone" "C++" "dot, net" "read, write or run" "ZRT""#);
    assert!(back.contains("name = \"@zone\"\ncase = \"any\""), "{back}");
    assert!(said.contains("`long form` of 1 term") && !said.contains("`also`"), "{said}");
}

#[test]
fn vale_lets_the_same_cases_pass() {
    let native = "term = [{ name = 'berth' }, { name = 'TideCast', avoid = ['Tidecast', 'e.g.'] }, { name = 'tide box', case = 'exact' }]";
    let docs = Docs::new(&[("ours.toml", native), ("g.csv", "Term,Definition\nLighterage,A fee.\n")]);
    assert_eq!(export(&docs, "ours.toml g.csv --to vale").stdout, "(?i)berth\n(?i)Lighterage\n[tT]ide box\nTideCast\n");
    assert_eq!(export(&docs, "ours.toml --to vale-reject").stdout, "Tidecast\n(?i:e\\.g)\n");
}

#[test]
fn a_rejected_word_never_becomes_an_approved_one() {
    let docs = Docs::new(&[("ours.toml", AWKWARD), ("reject.txt", "leverage\n")]);
    let rejected = export(&docs, "ours.toml reject.txt --to vale-reject").stdout;
    assert_eq!(rejected, "(?i:at-zone)\n(?i:zone_at)\nleverage\nZTR\n");
    let run = export(&docs, "ours.toml reject.txt --to toml");
    assert!(run.stdout == AWKWARD && run.stderr.contains("`leverage`"), "{run:?}");
}

#[test]
fn no_csv_cell_opens_as_a_formula() {
    let glossary = format!("{AWKWARD}[[term]]\nname = \"tab\"\ndefinition = \"\\t\\r =1+1\"\n");
    let table = export(&Docs::new(&[("ours.toml", &glossary)]), "ours.toml --to csv").stdout;
    let rows: Vec<_> = csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap).collect();
    let cells = || rows.iter().flatten();
    assert!(cells().any(|cell| cell.starts_with("'=")), "{table}");
    assert!(cells().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])), "{table}");
    assert_eq!(cells().filter(|cell| cell.starts_with('\'')).count(), 4, "{table}");
}

#[test]
fn control_characters_survive_in_toml_and_reach_no_terminal() {
    let glossary = "[[term]]\nname = \"bell\"\ndefinition = \"One\\ntwo \\u001B[31m ##\\u005Berror]\"\n";
    let docs = Docs::new(&[("ours.toml", glossary)]);
    assert_eq!(export(&docs, "ours.toml --to toml").stdout, glossary);
    for format in ["csv", "markdown", "mkdocs", "tbx"] {
        let run = export(&docs, &format!("ours.toml --to {format}"));
        assert!(!run.stdout.contains('\x1b') && !run.stdout.contains("##["), "{run:?}");
        assert!(run.stderr.contains("`definition` of 1 term: `bell`"), "{run:?}");
    }
}

#[test]
fn the_higher_rank_wins_one_entry_stands_once_and_senses_are_kept() {
    let docs = Docs::new(&[
        (
            "ours.toml",
            "[[term]]\nname = \"ZCB\"\nlong = \"Zone Coherence Bus\"\n[[term]]\nname = \"ABQ\"\nlong = \"Alarm Bell Queue\"\n",
        ),
        (
            "a.csv",
            "Term,Long form,Definition\nZCB,Zone Control Bus,Wrong.\nABQ,Alarm Bell Queue,\nABQ,Audio Buffer Quota,\nQRT,Queue Routing Table,\n",
        ),
        (
            "b.csv",
            "Term,Long form,Definition\nZCB,zone-coherence bus,Joins zones.\nQRT,Queue Ranking Table,\nhub,,A box.\n",
        ),
    ]);
    let run = export(&docs, "b.csv ours.toml a.csv --to csv");
    let expected = "Term,Long form,Definition,Also\nABQ,Alarm Bell Queue,,\nABQ,Audio Buffer Quota,,\nhub,,A box.,\n\
        QRT,Queue Routing Table,,\nQRT,Queue Ranking Table,,\nZCB,Zone Coherence Bus,Joins zones.,\n";
    assert_eq!(run.stdout, expected);
    let said: Vec<_> = run.stderr.lines().collect();
    assert!(said.len() == 2 && said[0].ends_with("1 term: `ZCB`") && said[1].ends_with("1 term: `QRT`"), "{run:?}");
    assert_eq!(export(&docs, "a.csv b.csv ours.toml --to csv").stdout, expected);
}

#[test]
fn senses_with_no_long_form_are_kept_too() {
    let docs = Docs::new(&[
        ("a.csv", "Term,Definition\nhub,A box.\n"),
        ("b.csv", "Term,Definition\nhub,A small box.\nhub,The middle of a wheel.\n"),
    ]);
    let run = export(&docs, "a.csv b.csv --to csv");
    assert_eq!(run.stdout, "Term,Long form,Definition,Also\nhub,,A box.,\nhub,,The middle of a wheel.,\n");
    assert!(run.stderr.contains("several definitions"), "{run:?}");
}

#[test]
fn a_table_of_abbreviations_has_only_long_forms() {
    let run = export(&Docs::new(&[("ours.toml", AWKWARD)]), "ours.toml --to markdown --abbreviations");
    assert!(
        run.stdout
            .starts_with("# Abbreviations\n\n| Term | Long form |\n| --- | --- |\n| ZRT | Zone Routing Table |\n")
    );
    assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (6, ""));
}

#[test]
fn a_capital_that_starts_to_matter_is_pointed_out() {
    let docs = Docs::new(&[("a.csv", "Term,Definition\nGauge,A sensor.\nTideBase,A store.\n")]);
    assert!(export(&docs, "a.csv --to toml").stderr.ends_with("1 term: `Gauge`\n"));
    docs.run("glossary export b.csv --to toml").assert_refused(&["b.csv"]);
}

fn undrafted() -> Docs {
    Docs::new(&[
        ("a.md", "Reset the Zone Control Bus (ZCB).\n\nFlush the Queue Ranking Table (QRT).\n\nAsk the XQV.\n"),
        ("b.md", "Print the Queue Routing Table (QRT).\n\nThe GRI is short. Set the Gauge Reporting Interval.\n"),
        ("c.md", "Sort the Queue Routing Table (QRT).\n\nAsk the XQV.\n"),
    ])
}

#[test]
fn a_draft_reads_back_and_settles_nothing() {
    let docs = undrafted();
    let check = "--select conflicting-expansion,undefined-acronym";
    let (findings, run) = (docs.findings(check), docs.run("glossary draft"));
    let expected = r#"
# DECIDE: QRT has 2 long forms. Keep one, or write an entry for each sense.
# [[term]]
# name = "QRT"
# long = "Queue Routing Table"  # 2 places: b.md:1, c.md:1
# long = "Queue Ranking Table"  # 1 place: a.md:3

# From a.md:1
[[term]]
name = "ZCB"
long = "Zone Control Bus"

# DECIDE: XQV is never defined. It is used on 2 pages: a.md:5, c.md:3.
# [[term]]
# name = "XQV"
# long = ""

# DECIDE: GRI is never defined. It is used on 1 page: b.md:3.
# [[term]]
# name = "GRI"
# long = "Gauge Reporting Interval"  # a guess from its initials
"#;
    assert!(run.code == 0 && run.stdout.ends_with(expected), "{}", run.stdout);
    assert_eq!(run.stderr, "Drafted 1 term, and marked 3 with DECIDE.\n");
    docs.write("glossary.toml", run.stdout);
    assert_eq!(docs.run("glossary show glossary.toml").stdout, "glossary.toml:12: ZCB = Zone Control Bus\n");
    assert_eq!((findings.len(), docs.findings(check)), (4, findings));
}

#[test]
fn a_draft_lists_only_what_the_glossary_lacks() {
    let docs = undrafted();
    docs.write("glossary.csv", "Term,Long form\nQRT,Queue Routing Table\nXQV,Extra Quiet Valve\n");
    let draft = docs.run("glossary draft").stdout;
    let names: Vec<_> = draft.lines().filter(|line| line.contains("name = ")).collect();
    assert_eq!(names, ["name = \"ZCB\"", "# name = \"GRI\""]);
}

#[test]
fn a_definition_list_reads_back_whole_and_says_what_it_leaves_out() {
    let entries = "[[term]]\nname = 'ZRT'\nlong = 'zone routing table'\ndefinition = 'Maps <b>zones</b> | ports.'\n\
                   [[term]]\nname = 'ZRT'\nlong = 'zero rated toll'\n[[term]]\nname = 'FlowDeck'\n\
                   [[term]]\nname = 'berth'\nalso = ['slip']\ndefinition = '1. A place.'\n";
    let docs = Docs::new(&[("native.toml", entries)]);
    let read = |name: &str| {
        let terms =
            docs.rows("terms", &format!("glossary show {name}")).into_iter().filter(|term| term["name"] != "FlowDeck");
        let mut terms: Vec<_> =
            terms.map(|term| ["name", "long", "also", "definition"].map(|key| term[key].to_string())).collect();
        terms.sort();
        terms
    };
    for (format, name) in [("rst", "out.rst"), ("myst", "out.md"), ("asciidoc", "out.adoc")] {
        let run = docs.run(&format!("glossary export native.toml --to {format}"));
        docs.write(name, &run.stdout);
        assert_eq!(read(name), read("native.toml"), "{}", run.stdout);
        assert!(run.stderr.contains("leaves out") && run.stderr.lines().count() == 1, "{}", run.stderr);
    }
}
