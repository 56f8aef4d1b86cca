//! What a change is blamed for, under a baseline and under `--since`.

use std::fs;

use super::{GLOSSARY, NOTHING, reported, repository};
use crate::support::Docs;

const WRITE: &str = "check --write-baseline known.jsonl";

fn guarded(files: &[(&str, &str)]) -> Docs {
    let docs = Docs::new(files);
    assert_eq!(docs.run(WRITE).code, 0);
    docs.git("init -q");
    docs.commit();
    docs
}

/// What is reported, which the two ways must agree on.
#[track_caller]
fn news(docs: &Docs) -> Vec<String> {
    let since = reported(docs, "--since main");
    assert_eq!(since, reported(docs, "--baseline known.jsonl"));
    since
}

/// Makes `QuayLink` the project's habit.
fn tip(docs: &Docs) {
    (0..4).for_each(|page| docs.write(&format!("new{page}.md"), "We cross the QuayLink each day.\n\n".repeat(5)));
}

#[test]
fn an_old_undefined_acronym_is_a_note_on_a_new_page_and_a_new_one_fails() {
    let docs = guarded(&[("routes.md", "Reload the ZRT nightly.\n")]);
    docs.write("backup.md", "Copy the ZRT to a second disk.\n");
    assert_eq!(news(&docs), ["note backup.md ZRT"]);
    assert_eq!(docs.run("check --since main --fail-on note").code, 0);
    docs.write("more.md", "Note the KDX too.\n");
    assert_eq!(news(&docs), ["note backup.md ZRT", "warning more.md KDX"]);
}

#[test]
fn an_acronym_that_was_defined_and_pruned_is_news_when_it_loses_its_definition() {
    let docs = guarded(&[("routes.md", "Reload the ZRT nightly.\n")]);
    docs.write("parts.md", "The zone routing table (ZRT) is small.\n");
    assert_eq!(docs.run("check --baseline known.jsonl --prune-baseline").code, 0);
    docs.commit();
    fs::remove_file(docs.path("parts.md")).unwrap();
    assert_eq!(news(&docs), ["warning routes.md ZRT"]);
}

#[test]
fn a_tipped_majority_fails_no_old_paragraph_wherever_that_goes() {
    const OLD: &str = "Bikes may use the Quaylink at night.\n";
    let docs = guarded(&[("a.md", OLD), ("b.md", "Walk to the office.\n")]);
    tip(&docs);
    assert_eq!(reported(&docs, ""), ["warning a.md Quaylink"]);
    assert_eq!(news(&docs), NOTHING);
    docs.write("a.md", format!("An opening.\n\n{}", OLD.replace(" the ", "\nthe ")));
    assert_eq!(news(&docs), NOTHING);
    docs.write("b.md", OLD);
    assert_eq!(news(&docs), ["warning b.md Quaylink"], "a copy is new");
    docs.write("a.md", "An opening.\n");
    assert_eq!(news(&docs), NOTHING);
}

#[test]
fn a_deleted_suppression_is_news() {
    const TEXT: &str = "Each reading is kept in Postgresql for a year.\n";
    let docs = guarded(&[("a.md", &format!("<!-- glosslint-disable name-spelling -->\n\n{TEXT}"))]);
    docs.write("a.md", TEXT);
    assert_eq!(news(&docs), ["warning a.md Postgresql"]);
}

#[test]
fn notes_on_untouched_pages_are_not_printed() {
    let docs = guarded(&[("deck.md", "Sign the log book at noon.\n")]);
    docs.write("office.md", "The logbook is on the desk.\n\n".repeat(4));
    assert_eq!(reported(&docs, ""), ["note deck.md log book"]);
    assert_eq!(news(&docs), NOTHING);
}

#[test]
fn a_new_long_form_is_blamed_even_if_it_outvotes_the_old() {
    let docs = guarded(&[("old.md", "The zone routing table (ZRT) is small.\n")]);
    ["a.md", "b.md"].iter().for_each(|name| docs.write(name, "Load the zone routing tree (ZRT).\n"));
    assert_eq!(reported(&docs, ""), ["warning old.md zone routing table"]);
    assert_eq!(news(&docs), ["warning a.md zone routing tree"]);
}

#[test]
fn renaming_one_page_makes_nothing_new_on_another() {
    let pages =
        [("old.md", "Load the dataset.\n"), ("b.md", "Split the data set.\n"), ("c.md", "Check the data-set first.\n")];
    let docs = guarded(&pages);
    docs.git("mv c.md a.md");
    assert_eq!(news(&docs), NOTHING);
}

#[test]
fn splitting_a_page_makes_nothing_new() {
    let (first, second) = ("Reload the ZRT nightly.\n", "Copy the ZRT into flowdeck.\n");
    let docs = guarded(&[GLOSSARY, ("a.md", &format!("{first}\n{second}"))]);
    docs.write("a.md", first);
    docs.write("b.md", second);
    assert_eq!(reported(&docs, "").len(), 3);
    assert_eq!(news(&docs), NOTHING);
}

#[test]
fn moving_the_config_makes_nothing_new_under_since() {
    let pages = [
        ("README.md", "Reload the QZX. The tide gauge unit (TGU) is here.\n"),
        ("docs/a.md", "Clean the TGU and the KDX in flowdeck.\n"),
    ];
    for (from, to) in [("docs/", "./"), ("./", "docs/")] {
        let [config, words] = ["glosslint.toml", "words.toml"].map(|name| format!("{from}{name}"));
        let docs = repository(&[pages[0], pages[1], (&config, "glossaries = ['words.toml']\n"), (&words, GLOSSARY.1)]);
        docs.git(&format!("mv {config} {words} {to}"));
        assert_eq!(reported(&docs, "--since main"), NOTHING, "from {from}");
        docs.write("docs/b.md", "Close flowdeck.\n");
        assert_eq!(reported(&docs, "--since main"), ["warning docs/b.md flowdeck"]);
    }
}

#[test]
fn a_deleted_project_takes_no_definition_from_the_one_around_it() {
    let inner = ("inner/a.md", "The zone routing table (ZRT) is small.\n");
    let docs = repository(&[("a.md", "Reload the ZRT.\n"), ("inner/glosslint.toml", ""), inner]);
    docs.git("rm -rq inner");
    assert_eq!(reported(&docs, "--since main"), NOTHING);
}

#[test]
fn moving_the_config_with_its_baseline_makes_nothing_new() {
    let docs = Docs::new(&[("docs/a.md", "Reload the ZRT. Keep it in Postgresql for now.\n")]);
    assert_eq!(docs.run("init docs").code, 0);
    for name in ["glosslint.toml", "glosslint-baseline.jsonl"] {
        fs::rename(docs.path("docs").join(name), docs.path(name)).unwrap();
    }
    assert_eq!((reported(&docs, "--no-baseline").len(), reported(&docs, "").len()), (2, 0));
}

#[test]
fn branches_that_edit_neighbouring_pages_and_renew_the_baseline_merge() {
    let docs = guarded(&[GLOSSARY, ("a.md", "Open flowdeck.\n"), ("b.md", "Walk home.\n")]);
    for (name, text) in [("a.md", "Open FlowDeck and the KDX.\n"), ("b.md", "Run flowdeck and the ZRT.\n")] {
        docs.git(&format!("switch -qc {name} main"));
        docs.write(name, text);
        docs.run(WRITE);
        docs.commit();
    }
    docs.git("merge -q --no-edit a.md");
    let merged = docs.read("known.jsonl");
    docs.run(WRITE);
    assert_eq!(docs.read("known.jsonl"), merged);
}

#[test]
fn a_conflict_is_settled_by_keeping_both_sides() {
    let docs = guarded(&[GLOSSARY, ("a.md", "One.\n\nTwo.\n\nThree.\n"), (".gitattributes", "*.jsonl merge=union\n")]);
    for (branch, old, new) in [("first", "One.", "Open flowdeck."), ("second", "Three.", "Reload the ZRT.")] {
        docs.git(&format!("switch -qc {branch} main"));
        docs.write("a.md", docs.read("a.md").replace(old, new));
        docs.run(WRITE);
        docs.commit();
    }
    docs.git("merge -q --no-edit first");
    assert_eq!((reported(&docs, "").len(), reported(&docs, "--baseline known.jsonl").len()), (2, 0));
}
