//! An upgrade does not turn a guarded project red.

use super::{GLOSSARY, NOTHING, reported, repository};
use crate::support::Docs;

const ADOPT: &str = "`glosslint check --write-baseline known.jsonl` adopts them";

/// The first release found one fault here. The rest are for rules that came later.
fn project() -> Docs {
    let entry = r#"{"file":"old.md","rule":"undefined-acronym","term":"ZRT","text":"","context":"00000000"}"#;
    let docs = repository(&[
        GLOSSARY,
        ("glosslint.toml", "baseline = 'known.jsonl'\n"),
        ("known.jsonl", &format!("{{\"glosslint-baseline\":1}}\n{entry}\n")),
        ("old.md", "Reload the ZRT.\n\nKeep it in Postgresql for now.\n\nWe cross the Quaylink at night.\n"),
    ]);
    (0..4).for_each(|page| docs.write(&format!("{page}.md"), "We cross the QuayLink each day.\n\n".repeat(5)));
    docs.commit();
    docs
}

const NOTES: [&str; 2] = ["note old.md Postgresql", "note old.md Quaylink"];

#[test]
fn newer_checks_are_notes_with_one_line_on_how_to_adopt_them() {
    let docs = project();
    assert!(reported(&docs, "--no-baseline").iter().all(|each| each.starts_with("warning")));
    assert_eq!(reported(&docs, ""), NOTES);
    let run = docs.run("check --strict --fail-on note");
    assert!(run.code == 0 && run.stderr.lines().count() == 1 && run.stderr.contains(ADOPT), "{run:?}");
    docs.run("check --fix");
    assert_eq!(docs.git("status --porcelain"), "");
}

#[test]
fn a_new_fault_of_an_old_kind_still_fails() {
    let docs = project();
    docs.write("z.md", "Start flowdeck and the KDX, and then the ZRT.\n");
    assert_eq!(reported(&docs, "")[NOTES.len()..], ["warning z.md flowdeck", "warning z.md KDX", "note z.md ZRT"]);
}

#[test]
fn only_a_whole_run_adopts_the_newer_checks() {
    let docs = project();
    docs.run("check --prune-baseline");
    assert!(docs.read("known.jsonl").starts_with("{\"glosslint-baseline\":1}\n"));
    for part in ["0.md", "--select term-casing"] {
        docs.run(&format!("check {part} --write-baseline known.jsonl"));
        let run = docs.run("check");
        assert!(run.code == 0 && run.stderr.contains(ADOPT), "{part}: {run:?}");
    }
    docs.run("check --write-baseline known.jsonl");
    assert_eq!(reported(&docs, ""), NOTHING);
    assert_eq!(docs.run("check").stderr, "");
    docs.write("z.md", "The charts are in MongoDb for now.\n");
    assert_eq!(reported(&docs, ""), ["warning z.md MongoDb"]);
}

#[test]
fn under_a_baseline_of_other_checks_old_paragraphs_give_notes_and_new_ones_fail() {
    let docs = repository(&[GLOSSARY, ("glosslint.toml", "baseline = 'known.jsonl'\n"), ("a.md", "Open flowdeck.\n")]);
    docs.run("check --write-baseline known.jsonl");
    let stored = docs.read("known.jsonl");
    let pages = stored.lines().skip(1).filter(|line| !line.contains("\"rule\""));
    let lines: Vec<&str> = [r#"{"glosslint-baseline":2,"checks":2}"#].into_iter().chain(pages).collect();
    docs.write("known.jsonl", lines.join("\n"));
    let run = docs.run("check");
    assert!(run.code == 0 && run.stderr.contains(ADOPT), "{run:?}");
    docs.write("b.md", "Close flowdeck.\n");
    assert_eq!(reported(&docs, ""), ["note a.md flowdeck", "warning b.md flowdeck"]);
}
