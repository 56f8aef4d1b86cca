//! `check --term`, and what plain `--fix` says of a baseline.

use super::guarded;
use crate::support::Docs;

const FILES: [(&str, &str); 2] = [
    ("glossary.toml", "[[term]]\nname = 'FlowDeck'\n\n[[term]]\nname = 'tide pool'\navoid = ['rock basin']\n"),
    ("a.md", "Open Flowdeck now.\n\nDrain the rock basins.\n\nReset the QVBs first.\n"),
];

#[test]
fn only_the_named_terms_are_reported_in_any_case_and_number() {
    let docs = Docs::new(&FILES);
    assert_eq!(docs.findings("--term flowdeck"), ["a.md:1:6 term-casing Flowdeck"]);
    for name in ["tide-pools", "rock-basin"] {
        assert_eq!(docs.findings(&format!("--term {name}")), ["a.md:3:11 forbidden-term rock basins"]);
    }
    assert_eq!(docs.findings("--term QVB --term FlowDeck").len(), 2);
    assert_eq!(docs.run("check --term absent").code, 0);
    docs.run("check --term QVB --write-baseline b.jsonl").assert_refused(&["--term"]);
}

#[test]
fn a_fix_on_one_term_takes_its_known_findings_and_no_others() {
    let docs = guarded(&FILES);
    let diff = docs.run("check --diff --unsafe-fixes --term tide-pool");
    assert!(diff.code == 1 && diff.stdout.contains("+Drain the tide pools."), "{diff:?}");
    assert_eq!(docs.run("check --fix --unsafe-fixes --term tide-pool").code, 0);
    assert_eq!(docs.read("a.md"), FILES[1].1.replace("rock basins", "tide pools"));
}

#[test]
fn a_plain_fix_leaves_known_findings_and_says_how_to_fix_them() {
    let docs = guarded(&FILES);
    for (flags, findings) in [("--fix", "1 known finding"), ("--fix --unsafe-fixes", "2 known findings")] {
        let said = format!("Left alone: {findings} that `{flags}` could fix with `--no-baseline` or `--term NAME`.\n");
        assert_eq!(docs.run(&format!("check {flags}")).stderr, said);
        assert_eq!(docs.read("a.md"), FILES[1].1);
    }
    assert_eq!(docs.run("check --fix --no-baseline").stderr, "");
    assert!(docs.read("a.md").starts_with("Open FlowDeck now."));
}
