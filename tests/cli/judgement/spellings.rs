//! The terms that `conflicts` lists as spelled in several ways.

use super::*;

/// Each listed term's spellings, with their counts.
fn split(pages: &[&str]) -> Vec<String> {
    let form = |form: &Value| format!("{} {}", form["text"].as_str().unwrap(), form["count"]);
    let term = |row: &Value| row["forms"].as_array().unwrap().iter().map(form).collect::<Vec<_>>().join(", ");
    project(pages).rows("spellings", "conflicts").iter().map(term).collect()
}

fn uses(spelling: &str, times: usize) -> String {
    format!("We restart the {spelling} at night.\n\n").repeat(times)
}

#[test]
fn case_spaces_and_hyphens_split_a_term_and_the_most_split_comes_first() {
    let pages = [uses("OP Stack", 9), uses("OP-Stack", 2), uses("Pilot Console", 5), uses("pilot consoles", 4)];
    let more = [uses("Datashare", 4), uses("Data Share", 3)];
    assert_eq!(
        split(&[&pages.concat(), &more.concat()]),
        ["Pilot Console 5, pilot consoles 4", "Datashare 4, Data Share 3", "OP Stack 9, OP-Stack 2"]
    );
}

#[test]
fn capitals_that_a_place_asks_for_and_words_with_two_roles_split_nothing() {
    let headings = "## Pilot Console\n\nPilot console work is slow.\n\nSee [Pilot Console](a.md) for it.\n\n".repeat(3);
    let roles = "We set up the setup in real time with a real-time clock.\n\n".repeat(3);
    assert_eq!(split(&[&uses("pilot console", 4), &headings, &roles]), NOTHING);
}

#[test]
fn a_longer_phrase_does_not_repeat_its_terms_split() {
    assert_eq!(split(&[&uses("pod VM image", 4), &uses("PodVM image", 3)]), ["pod VM 4, PodVM 3"]);
}

#[test]
fn a_split_fails_nothing_until_the_glossary_chooses() {
    let docs = project(&[&uses("Pilot Console", 3), &uses("pilot console", 2)]);
    assert_eq!([docs.run("check").code, docs.run("conflicts").code], [0, 0]);
    docs.with(["glossary", "add", "Pilot Console"], "");
    assert_eq!(docs.rows("spellings", "conflicts").len(), 0);
    assert_eq!(docs.run("check").code, 1);
    docs.run("check --fix");
    assert_eq!(docs.read("1.md"), uses("Pilot Console", 2));
}
