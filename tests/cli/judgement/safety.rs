//! What `--fix` may and may not do, whichever rule asks.

use super::*;

fn fixed(terms: &[&str], page: &str) -> String {
    let docs = project(&[page]);
    docs.write("glossary.toml", terms.iter().map(|name| format!("[[term]]\nname = '{name}'\n")).collect::<String>());
    docs.run("check --fix");
    docs.read("0.md")
}

#[test]
fn a_plain_sentence_is_fixed() {
    assert_eq!(fixed(&["FlowDeck"], "It runs on flowdeck and Github."), "It runs on FlowDeck and GitHub.");
}

#[test]
fn what_is_quoted_or_typed_stays() {
    for page in [
        "Type 'show flowdeck now' at the prompt.",
        "$ start flowdeck now",
        "Then sudo apt install flowdeck on the host.",
        "Install the flowdeck package first.",
        "Pass mode=flowdeck to it.",
        "Call flowdeck(x) once.",
    ] {
        assert_eq!(fixed(&["FlowDeck"], page), page);
    }
}

#[test]
fn only_letter_case_changes() {
    let page = "We bought it from zentrix. Qorvo makes it, as does Zentrix and Qorvo.";
    assert_eq!(fixed(&["Zentrix & Qorvo"], page), page);
}

#[test]
fn a_person_is_no_acronym() {
    assert_eq!(fixed(&["SAM"], "Ask Sam Holt about it."), "Ask Sam Holt about it.");
    let people = "- Kova, Anna\n\nTiru et al. showed it, and we thank Kova for that.\n\n";
    let page = format!("{people}The Kova unit is on.");
    assert_eq!(fixed(&["KOVA", "TIRU"], &page), format!("{people}The KOVA unit is on."));
}

#[test]
fn a_changelog_is_not_fixed_even_under_strict() {
    let docs = Docs::new(&[("CHANGELOG.md", "Moved to Github today.")]);
    assert_eq!(docs.run("check --fix --strict").code, 1);
    assert_eq!(docs.read("CHANGELOG.md"), "Moved to Github today.");
}

#[test]
fn a_found_glossary_is_not_followed_against_the_majority() {
    let page = "Start the FlowDeck now. Stop the FlowDeck later. The FlowDeck is up.";
    let glossary = "| Term | Definition |\n|-|-|\n| FlowDECK | Runs jobs. |\n| berth | A place. |\n";
    let docs = Docs::new(&[("a.md", page), ("glossary.md", glossary)]);
    assert!(!docs.findings("").is_empty());
    docs.run("check --fix");
    assert_eq!(docs.read("a.md"), page);
}

#[test]
fn a_word_broken_over_the_lines_of_a_cell_is_one_word() {
    let table = |end: &str| format!("+-----------+---+\n| Use Git\\  | a |\n| {end} now   | b |\n+-----------+---+\n");
    let docs = Docs::new(&[("page.rst", &table("hub"))]);
    docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("page.rst"), table("hub"));
    assert_eq!(docs.rows("diagnostics", "check")[0]["message"], "`Github` should be `GitHub`");
}

#[test]
fn an_endpoint_or_a_variable_is_not_fixed() {
    for page in ["# GET github", "Then set the variable FFMPEG to it."] {
        assert_eq!(fixed(&[], page), page);
    }
}

#[test]
fn a_possible_finding_is_fixed_only_if_strict_asks_for_it() {
    let page = "One user wrote: \"we moved to Github last year\".";
    let after = |options: &str| {
        let docs = project(&[page]);
        docs.run(&format!("check --fix --unsafe-fixes {options}"));
        docs.read("0.md")
    };
    assert_eq!([after(""), after("--strict")], [page.to_owned(), page.replace("Github", "GitHub")]);
}

#[test]
fn a_long_form_keeps_its_number() {
    let docs = project(&["It may cause a DoS (Deny of Service) attack, or two zone routing trees (ZRTs)."]);
    let entries =
        "[[term]]\nname = 'DoS'\nlong = 'Denial of Service'\n[[term]]\nname = 'ZRT'\nlong = 'zone routing table'";
    docs.write("glossary.toml", entries);
    docs.run("check --fix --unsafe-fixes");
    assert_eq!(docs.read("0.md"), "It may cause a DoS (Denial of Service) attack, or two zone routing tables (ZRTs).");
}

#[test]
fn a_capital_that_every_headword_has_is_left_out_of_a_replacement() {
    let glossary = "Term,Definition,Avoid\nDashboard,It shows jobs.,cockpit\nFolder,It holds files.,catalog\n";
    let after = |page: &str| {
        let docs = Docs::new(&[("glossary.csv", glossary), ("a.md", page)]);
        docs.run("check --fix --unsafe-fixes");
        docs.read("a.md")
    };
    assert_eq!(after("Open the cockpit now."), "Open the dashboard now.");
    assert_eq!(after("Open the Dashboard, or the cockpit."), "Open the Dashboard, or the Dashboard.");
}
