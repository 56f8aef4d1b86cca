//! The catalogue's examples, the rule reference that is made from it, and what each rule must and must not report.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::Docs;

fn rule_names() -> Vec<String> {
    Docs::new(&[]).rows("rules", "rules").iter().map(|rule| rule["name"].as_str().unwrap().to_owned()).collect()
}

/// A project with these Markdown pages, named `0.md` and so on, and perhaps a native glossary.
fn project(glossary: &str, pages: &[&str]) -> Docs {
    let docs = Docs::new(&[]);
    pages.iter().enumerate().for_each(|(number, page)| docs.write(&format!("{number}.md"), page));
    if !glossary.is_empty() {
        docs.write("glossary.toml", glossary);
    }
    docs
}

fn rows(rule: &str, glossary: &str, pages: &[&str]) -> Vec<Value> {
    project(glossary, pages).rows("diagnostics", &format!("check --select {rule}"))
}

/// The text of each finding.
fn texts(rule: &str, glossary: &str, pages: &[&str]) -> Vec<String> {
    rows(rule, glossary, pages).iter().map(|row| row["text"].as_str().unwrap().to_owned()).collect()
}

fn term(name: &str) -> String {
    format!("[[term]]\nname = \"{name}\"\n")
}

fn acronym(name: &str, long: &str) -> String {
    format!("{}long = \"{long}\"\n", term(name))
}

const NONE: [&str; 0] = [];

#[test]
fn each_rule_reports_its_failing_example_and_not_its_passing_one() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("rules");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), rule_names().len());
    for name in rule_names() {
        let rule: toml::Table = fs::read_to_string(folder.join(format!("{name}.toml"))).unwrap().parse().unwrap();
        for (example, is_reported) in [(&rule["failing"], true), (&rule["passing"], false)] {
            let glossary = example.get("glossary").or(rule.get("glossary")).map_or("", |text| text.as_str().unwrap());
            let pages: Vec<&str> =
                example["pages"].as_array().unwrap().iter().map(|page| page.as_str().unwrap()).collect();
            let docs = project(glossary, &pages);
            docs.write("glosslint.toml", format!("rules.{name} = \"warning\"\n"));
            let found: Vec<Value> =
                docs.rows("diagnostics", "check").into_iter().filter(|row| row["rule"] == name).collect();
            assert_eq!(!found.is_empty(), is_reported, "{name}: {pages:?}");
            let fix = rule.get("fix").map(|fix| fix.as_str() == Some("safe"));
            found.iter().for_each(|row| assert_eq!(row["fix"]["safe"].as_bool(), fix, "{name}"));
            if is_reported {
                fs::remove_file(docs.path("glosslint.toml")).unwrap();
                let rules = if name == "unused-suppression" { format!("{name},term-casing") } else { name.clone() };
                insta::assert_snapshot!(name.as_str(), docs.run(&format!("check --select {rules}")).stdout);
            }
        }
    }
}

/// Holds a page of the manual to `text`, or rewrites it under `UPDATE_DOCS`.
#[track_caller]
pub fn assert_current(page: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "{page} is stale: UPDATE_DOCS=1 cargo test reference");
}

#[test]
fn the_rule_reference_is_what_explain_prints() {
    let docs = Docs::new(&[]);
    let row = |rule: &Value| {
        let [name, default, summary] = ["name", "default", "summary"].map(|key| rule[key].as_str().unwrap());
        format!("| [`{name}`](#{name}) | {default} | {summary} |\n")
    };
    let mut page =
        "# Rules\n\n<!-- Made from rules/*.toml. To refresh it: UPDATE_DOCS=1 cargo test reference -->\n\n".to_owned();
    page += "`glosslint explain RULE` prints a rule's section. [The config](configuration.md) sets severities.\n";
    page += "[The doubts](doubts.md) say when a finding is only a note, and when a fix is unsafe.\n\n";
    page += "| Rule | Default | Reports |\n|---|---|---|\n";
    page.extend(docs.rows("rules", "rules").iter().map(row));
    page.extend(rule_names().iter().map(|name| format!("\n{}", docs.run(&format!("explain {name}")).stdout)));
    assert_current("docs/rules.md", &page);
}

#[test]
fn an_unknown_rule_gets_a_suggestion() {
    let docs = project("", &["Text."]);
    docs.run("explain term-caseing").assert_refused(&["did you mean `term-casing`?"]);
    docs.run("check --select undefined-acronyms").assert_refused(&["did you mean `undefined-acronym`?"]);
}

#[test]
fn definitions_take_many_forms() {
    let forms = [
        "Load the zone routing table (ZRT).",
        "Load the ZRT (the zone routing table).",
        "Load the \"zone routing table\" (\"ZRT\", see below).",
        "Load the zone routing table (also known as ZRT).",
        "Load the zone routing table, or ZRT, first.",
        "Load it (zone routing table, ZRT) first.",
        "ZRT stands for zone routing table.",
        "Load the ZRT first, which stands for zone routing table.",
        "Load the zone routing table, ZRT for short, first.",
        "Load the zone routing table, or \"ZRT\" for short.",
        "Load the zone routing table (hereinafter, the \"ZRT\").",
        "Load the zone routing table (hereafter referred to as ZRT).",
        "Load the zone routing table, hereafter called ZRT, first.",
        "Load the zone routing table, hereafter ZRT, first.",
        "Load the zone routing table (abbr. ZRT).",
        "# The zone routing table (ZRT/Map)",
        "Load the [zone routing table](a.md) ([ZRT](b.md)).",
        "A ZRT is a zone routing table.",
        "Here ZRT = zone routing table.",
        "- **ZRT**: zone routing table",
        "- ZRT – zone routing table",
        "| Part | Role |\n|---|---|\n| ZRT | zone routing table |",
        "加载 zone routing table（ZRT）。",
    ];
    for form in forms {
        let found = project("", &[form]).rows("definitions", "definitions");
        let pairs: Vec<_> =
            found.iter().map(|row| (row["short"].as_str().unwrap(), row["long"].as_str().unwrap())).collect();
        assert_eq!(pairs, [("ZRT", "zone routing table")], "{form}");
    }
}

#[test]
fn asides_labels_and_types_define_nothing() {
    let page = "Use a local disk (NVMe). PR: please review it today.\n\n- zoneMap (ZoneMapVolumeSource)\n";
    assert_eq!(project("", &[page]).rows("definitions", "definitions"), [] as [Value; 0]);
}

#[test]
fn a_doubtful_definition_counts_when_the_glossary_bears_it_out() {
    let page = "Start the zone host relay table (ZT).";
    assert_eq!(project("", &[page]).rows("definitions", "definitions").len(), 0);
    assert_eq!(project(&acronym("ZT", "zone host relay table"), &[page]).rows("definitions", "definitions").len(), 1);
}

#[test]
fn mixed_case_and_plural_acronyms_are_caught() {
    let page = "Traffic goes over RoCE to each vQPU. Two QPUs share it.";
    assert_eq!(texts("undefined-acronym", "", &[page]), ["RoCE", "vQPU", "QPUs"]);
}

#[test]
fn the_project_is_evidence_against_an_acronym() {
    assert_eq!(texts("undefined-acronym", "", &["Then ZQV runs."]), ["ZQV"]);
    for evidence in ["Type `ZQV` first.", "Set the ZQV bit.", "Zqv is fast. We like Zqv."] {
        assert_eq!(texts("undefined-acronym", "", &["Then ZQV runs.", evidence]), NONE, "{evidence}");
    }
    assert_eq!(
        texts("undefined-acronym", "", &["Boards such as the ZQ8195 and the ZQV-200 use OpenZQV, MySQL and ZQV-A."]),
        NONE
    );
}

#[test]
fn an_undefined_acronym_is_offered_a_phrase_with_its_initials() {
    let found =
        rows("undefined-acronym", "", &["Reload the ZRT.", "The ZRT is old. Each zone routing table is small."]);
    assert_eq!(found[0]["message"], "ZRT is never defined; it may stand for `zone routing table`");
    assert_eq!(found[0]["related"][0]["file"], "1.md");
    let by_chance = rows("undefined-acronym", "", &["The ZRT is old. Most zones run timers for it."]);
    assert_eq!(by_chance[0]["message"], "ZRT is never defined");
}

#[test]
fn with_no_majority_every_side_gets_a_warning_and_no_fix() {
    let found = rows("conflicting-expansion", "", &["The zone routing table (ZRT).", "The zone routing tree (ZRT)."]);
    let sides: Vec<_> = found
        .iter()
        .map(|row| {
            (row["severity"].as_str().unwrap(), row["related"][0]["file"].as_str().unwrap(), row["fix"].is_null())
        })
        .collect();
    assert_eq!(sides, [("warning", "1.md", true), ("warning", "0.md", true)]);
}

#[test]
fn homonyms_do_not_fail_the_build() {
    let docs = project("", &["The zone routing table (ZRT).", "The zero retry timer (ZRT).", "Reset the ZRT."]);
    assert_eq!(docs.findings("--select ambiguous-acronym"), ["2.md:1:11 ambiguous-acronym ZRT"]);
    assert_eq!(docs.run("check --fail-on note").code, 0);
}

#[test]
fn a_sense_holds_only_in_its_paths() {
    let glossary = format!(
        "{}paths = [\"0.md\"]\n{}paths = [\"1.md\", \"2.md\"]\n",
        acronym("ZRT", "zone routing table"),
        acronym("ZRT", "zero retry timer")
    );
    let docs = project(&glossary, &["A zone routing table (ZRT).", "A zone routing table (ZRT).", "Reset the ZRT."]);
    assert_eq!(docs.findings(""), ["1.md:1:3 conflicting-expansion zone routing table"]);
}

#[test]
fn the_long_form_fix_keeps_case_and_number() {
    let docs =
        project(&acronym("ZRT", "zone routing table"), &["Zone routing trees (ZRTs) and a Zone Routing Tree (ZRT)."]);
    assert_eq!(docs.run("check --fix --unsafe-fixes").code, 0);
    assert_eq!(docs.read("0.md"), "Zone routing tables (ZRTs) and a Zone Routing Table (ZRT).");
}

#[test]
fn literals_and_other_words_are_no_casing_fault() {
    let glossary = [term("HTTP"), term("ZoneMap"), term("UID"), term("IR")].concat();
    let page = "Use https, or set it to \"http\". The zoneMap field has an ir part.\n\n- uid (string)\n";
    assert_eq!(texts("term-casing", &glossary, &[page]), NONE);
    assert_eq!(
        texts("term-casing", &glossary, &["Use http for each Zonemap and its uid."]),
        ["http", "Zonemap", "uid"]
    );
}

#[test]
fn exact_and_any_case() {
    let glossary = format!("{}case = \"exact\"\n{}case = \"any\"\n", term("Go"), term("ZenTrix"));
    let found = rows("term-casing", &glossary, &["We write go for zentrix."]);
    assert_eq!(
        found.iter().map(|row| (row["text"].as_str().unwrap(), row["fix"]["safe"] == true)).collect::<Vec<_>>(),
        [("go", false)]
    );
}

#[test]
fn a_found_glossary_that_nearly_every_use_contradicts_is_reported_once() {
    let docs = project("", &[&"We run Zentrix here. ".repeat(12)]);
    docs.write("glossary.md", "# Glossary\n\n- **ZenTrix**: The gateway.\n- **Zone**: A group of hosts.\n");
    assert_eq!(docs.findings(""), ["glossary.md:3:5 term-casing ZenTrix"]);
    assert_eq!(docs.findings("--glossary glossary.md").len(), 12);
}

#[test]
fn slips_and_splits_but_not_other_words() {
    let glossary = [term("Zentropedia"), term("GitHub"), term("DataFlow")].concat();
    let page = "Zentorpedia and Git Hub, not Zentromedia, Zentropedias, a data flow or a Data Flow.";
    assert_eq!(texts("misspelled-term", &glossary, &[page]), ["Zentorpedia", "Git Hub"]);
}

#[test]
fn a_term_is_never_chosen_between_two() {
    let found = rows("misspelled-term", &[term("Zentrix"), term("Zentrax")].concat(), &["Start Zentrex."]);
    assert!(found.len() == 1 && found[0]["fix"].is_null(), "{found:?}");
}

#[test]
fn the_first_use_fix_mends_the_article() {
    let docs = project(&acronym("NZT", "network zone table"), &["# NZT\n\nLoad an NZT. Save the NZT.\n"]);
    assert_eq!(docs.run("check --select unexpanded-first-use --fix --unsafe-fixes").code, 0);
    assert_eq!(docs.read("0.md"), "# NZT\n\nLoad a network zone table (NZT). Save the NZT.\n");
}

#[test]
fn human_output_has_one_entry_for_a_fault_on_many_pages() {
    let mut pages = vec!["Reload the KVX."; 40];
    pages.extend(["The zone routing table (ZRT).", "The zone routing tree (ZRT)."]);
    let shown = project("", &pages).run("check").stdout;
    assert_eq!(shown.matches("warning[").count(), 2, "{shown}");
    for part in [
        "KVX is never defined (40 places)",
        "and 33 more",
        "40.md:1:5",
        "41.md:1:5",
        "= help:",
        "0 errors, 42 warnings",
    ] {
        assert!(shown.contains(part), "no `{part}` in {shown}");
    }
    assert!(!shown.contains('\x1b') && project("", &pages).run("check --color always").stdout.contains('\x1b'));
}

#[test]
fn prose_shows_what_the_rules_see() {
    let shown =
        project("", &["# Title\n\nRun `make` from /srv/zrt, *then*\nstop.\n\n    code\n"]).run("prose 0.md").stdout;
    assert_eq!(shown, "   1 heading   Title\n   3 paragraph Run • from •, then stop.\n");
}
