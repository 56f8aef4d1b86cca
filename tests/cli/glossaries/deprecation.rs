//! Words to avoid, as teams write them down.

use serde_json::Value;

use super::read;
use crate::support::Docs;

/// What is forbidden in the project, each as `text`, or as `text > fix`.
fn forbidden(files: &[(&str, &str)], page: &str) -> Vec<String> {
    let docs = Docs::new(files);
    docs.write("page.md", page);
    let hit = |row: &Value| {
        assert_eq!(row["file"], "page.md");
        let fix = row["fix"]["replacement"].as_str().map(|fix| format!(" > {fix}")).unwrap_or_default();
        format!("{}{fix}", row["text"].as_str().unwrap())
    };
    docs.rows("diagnostics", "check --select forbidden-term").iter().map(hit).collect()
}

const PAGE: &str = "Slips line the quay. Take a slip or a berth.";
const FOUND: [&str; 2] = ["Slips > Berths", "slip > berth"];

#[test]
fn columns_and_keys() {
    for (name, glossary) in [
        (
            "glossary.csv",
            "Term,Definition,Status,Use instead\nberth,A place.,approved,\nslip,A place.,Deprecated,berth\nquay,A wall.,approved,pier",
        ),
        ("glossary.csv", "Term,Deprecated,Replacement\nberth,no,\nSlip,yes,Berth\nquay,no,"),
        ("glossary.csv", "Term,Preferred term\nslip,berth\nquay,quay"),
        ("glossary.md", "|Use|Not|\n|-|-|\n|berth|slip|\n|pier|jetty|"),
        ("glossary.md", "|❌ Don’t|✅ Do|Why|\n|-|-|-|\n|\"slip\" or \"dock\"|berth|Vague.|\n|jetty|pier||"),
        ("glossary.md", "|Avoid|Use instead|\n|-|-|\n|slip, dock|berth|\n|jetty|pier|"),
        ("glossary.yml", "- {term: slip, deprecated: true, replaced_by: berth}\n- {term: quay, definition: A wall.}"),
        ("glossary.json", r#"[{"use": "berth", "not": ["slip"]}]"#),
    ] {
        assert_eq!(forbidden(&[(name, glossary)], PAGE), FOUND, "{glossary}");
    }
    assert_eq!(forbidden(&[("glossary.csv", "Term,Meaning,Status\nslip,A place.,obsolete")], PAGE), ["Slips", "slip"]);
    assert_eq!(forbidden(&[("glossary.csv", "Term,Use\nslip,mooring\nquay,loading")], PAGE), [""; 0]);
}

#[test]
fn a_do_and_dont_table_gives_its_terms_and_not_its_sentences() {
    let table = "|Do|Don't|\n|-|-|\n|For example, ...|e.g., ...|\n|Moor here.|Tie up here.|\n|These ropes ...|These simple ropes ...|\n|berth|slip|";
    assert_eq!(read("g.md", table), ["3: For example (avoid: e.g.)", "6: berth (avoid: slip)"]);
}

fn in_word_list(headword: &str, guidance: &str) -> Vec<String> {
    let list = format!(
        "# A-Z word list\n\n## anchor\n\nA weight.\n\n## {headword}\n\n{guidance}\n\n## tide\n\nThe sea's rise.\n"
    );
    forbidden(&[("style.md", &list)], PAGE)
}

#[test]
fn guidance_under_the_word_to_avoid() {
    for guidance in [
        "Deprecated. Use berth.",
        "**Deprecated:** use [berth](#berth) instead.",
        "A place to moor. Obsolete; see berth.",
        "Deprecated in favour of *berth*.",
        "Don’t use. Instead, use \"berth.\"",
        "Do not use **slip**. Use **berth** for any place to moor.",
        "Avoid. Use berth.",
        "Use **berth** instead of **slip**.",
        "Instead of slip, use berth.",
        "Use berth instead.",
        "A place.\n\n**Status:** deprecated\n**Use instead:** berth",
    ] {
        assert_eq!(in_word_list("slip", guidance), FOUND, "{guidance}");
    }
    assert_eq!(in_word_list("slip (deprecated)", "See berth."), FOUND);
    assert_eq!(in_word_list("slip", "Don't use. Use *berth* or *mooring*."), ["Slips", "slip"]);
}

#[test]
fn guidance_under_the_word_to_use() {
    for guidance in [
        "Use **berth**, not **slip**.",
        "A place to moor. Do not use **dock**, **wharf**, or **slip**.",
        "Use berth rather than slip.",
        "*Use it*: yes\n\n*Incorrect forms*: dock, slip",
    ] {
        assert_eq!(in_word_list("berth", guidance), FOUND, "{guidance}");
    }
    assert_eq!(in_word_list("slip, berth", "Use **berth** instead of **slip**."), FOUND);
    assert_eq!(in_word_list("berth (not slip)", "A place."), FOUND);
}

#[test]
fn guidance_with_a_condition_accuses_nobody() {
    for guidance in [
        "Do not use **slip** as a verb. Use **slide** instead.",
        "Don't use when you mean a ramp.",
        "Use **berth** instead of **slip** when the ship is large.",
        "Use **berth** instead of **slip**. The only exception is the slipway.",
        "Use **slip** to refer to the ramp. Do not use **quay**.",
        "When you write of ferries:\n\n- Do not use **slip**.",
        "Deprecated. A ramp that the port no longer builds.",
        "A place to moor. Use with caution.",
        "Avoid collisions. See berth.",
        "Replaced by the berth at high tide.",
        "Not applicable.",
    ] {
        assert_eq!(in_word_list("slip", guidance), [""; 0], "{guidance}");
    }
}

#[test]
fn word_lists_of_one_line_each() {
    for line in [
        "berth, not slip",
        "**berth** (not *slip*)",
        "slip → berth",
        "Use **berth** instead of **slip**.",
        "**slip**: Don't use. Use berth.",
    ] {
        let guide = format!(
            "# Style\n\n## Word list\n\n- {line}\n- {}\n",
            line.replace("berth", "pier").replace("slip", "jetty")
        );
        assert_eq!(forbidden(&[("style.md", &guide)], PAGE), FOUND, "{line}");
    }
    let list = "# Words to avoid\n\n- **slip**: Use berth.\n- **jetty**: Use pier.";
    assert_eq!(forbidden(&[("style.md", list)], PAGE), FOUND);
}

#[test]
fn a_page_for_each_letter_or_for_each_word() {
    let (berth, slip) = ("## berth\n\nA place to moor, once called a slip.", "## slip\n\nDon't use. Use *berth*.");
    assert_eq!(forbidden(&[("word-list/b.md", berth), ("word-list/s.md", &format!("# S\n\n{slip}"))], PAGE), FOUND);
    assert_eq!(forbidden(&[("word-list/b/berth.md", berth), ("word-list/s/slip.md", slip)], PAGE), FOUND);
}

#[test]
fn marks_soft_hyphens_and_apostrophes() {
    let table = "|Use|Not|\n|-|-|\n|for example|e.g.|\n|cannot|can't|\n|we will|let’s|\n|berth|landing place|";
    let page = "E.g. we can’t, can't, let's go to land&shy;ing pla\u{AD}ces, e.g., so.";
    let expected = [
        "E.g. > For example",
        "can’t > cannot",
        "can't > cannot",
        "let's > we will",
        "land&shy;ing pla\u{AD}ces",
        "e.g. > for example",
    ];
    assert_eq!(forbidden(&[("terminology.md", table)], page), expected);
}

#[test]
fn no_fix_takes_away_a_dot_that_may_end_the_sentence() {
    let table = "|Use|Not|\n|-|-|\n|and so on|etc.|\n|berth|slip|";
    assert_eq!(
        forbidden(&[("terminology.md", table)], "Ropes etc. lie here, buoys etc. We sell oars etc."),
        ["etc. > and so on", "etc.", "etc."]
    );
}

#[test]
fn a_word_is_fine_within_its_replacement_or_in_another_sense() {
    let list = "# Glossary\n## box\nDeprecated. Use tide box.\n## slip\nDeprecated. Use berth.\n## slip\nA ramp.";
    assert_eq!(forbidden(&[("glossary.md", list)], "A tide box, a box and a slip."), ["box > tide box"]);
}

#[test]
fn a_deprecated_term_is_exported_as_a_spelling_to_avoid() {
    let docs = Docs::new(&[("g.md", "## berth\nA place.\n## slip\nDeprecated. Use berth.")]);
    let expected = "[[term]]\nname = \"berth\"\ndefinition = \"A place.\"\navoid = [\"slip\"]\n";
    assert_eq!(docs.run("glossary export g.md --to toml").stdout, expected);
}
