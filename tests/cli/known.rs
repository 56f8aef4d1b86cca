//! `--since` and baselines: only what is new is reported.

use std::fs;

use crate::support::Docs;

const GLOSSARY: &str = "[[term]]\nname = \"ZRT\"\nlong = \"Zone Routing Table\"\n\n[[term]]\nname = \"FlowDeck\"\n";
const OLD: &str = "Open flowdeck first.\n\nThen reload the QVX.\n\nEdit the Zone Routing\nTree (ZRT) last.\n";
const GOOD: &str = "The Zone Routing Table (ZRT) feeds the Packet Queue Guard (PQG).\n";
const BASELINE: &str = "known.jsonl";
const NOTHING: [&str; 0] = [];

/// Three old findings, all committed and all in the baseline.
fn project() -> Docs {
    let docs = Docs::new(&[
        ("glossary.toml", GLOSSARY),
        ("old.md", OLD),
        ("good.md", GOOD),
        ("uses.md", "Restart the PQG.\n"),
    ]);
    assert_eq!(docs.findings("").len(), 3);
    assert_eq!(docs.run("check --write-baseline known.jsonl").code, 0);
    docs.git("init -q");
    docs.commit();
    docs
}

/// What is new, which the two ways must agree on.
#[track_caller]
fn new_findings(docs: &Docs) -> Vec<String> {
    let since = docs.findings("--since main");
    assert_eq!(since, docs.findings("--baseline known.jsonl"));
    since
}

#[test]
fn moved_and_edited_lines_are_not_new() {
    let docs = project();
    docs.write(
        "old.md",
        "# Title\n\n> Edit the Zone\n> Routing Tree (ZRT).\n\nReload both QVXs, then start flowdeck.\n",
    );
    assert_eq!(docs.findings("").len(), 3);
    assert_eq!(new_findings(&docs), NOTHING);
    assert!(docs.run("check --since main").stdout.contains("3 findings already known"));
}

#[test]
fn a_second_copy_of_an_old_fault_is_new() {
    let docs = project();
    docs.write("old.md", format!("Close flowdeck.\n\n{OLD}"));
    docs.write("copy.md", "Open flowdeck first.\n");
    assert_eq!(new_findings(&docs), ["copy.md:1:6 term-casing flowdeck", "old.md:1:7 term-casing flowdeck"]);
}

#[test]
fn mending_one_page_does_not_excuse_another() {
    let docs = project();
    docs.write("old.md", OLD.replace("flowdeck", "FlowDeck"));
    docs.write("new.md", "Close flowdeck.\n");
    assert_eq!(new_findings(&docs), ["new.md:1:7 term-casing flowdeck"]);
}

#[test]
fn a_renamed_page_is_not_new_even_if_edited() {
    let docs = project();
    fs::remove_file(docs.path("old.md")).unwrap();
    for text in [OLD.to_owned(), OLD.replacen('.', " again.", 2)] {
        docs.write("guide/renamed.md", text);
        assert_eq!(docs.findings("").len(), 3);
        assert_eq!(new_findings(&docs), NOTHING);
    }
}

#[test]
fn a_renamed_project_folder_is_not_new() {
    let docs = Docs::new(&[("docs/glosslint.toml", ""), ("docs/glossary.toml", GLOSSARY), ("docs/old.md", OLD)]);
    docs.git("init -q");
    docs.commit();
    docs.git("mv docs site");
    docs.write("site/new.md", "Close flowdeck.\n");
    assert_eq!(docs.findings("site --since main"), ["site/new.md:1:7 term-casing flowdeck"]);
}

#[test]
fn a_glossary_edit_is_reported_on_the_pages_that_it_makes_wrong() {
    let docs = project();
    docs.write("glossary.toml", GLOSSARY.replace("Routing Table", "Routing Tag"));
    let expected = [
        "good.md:1:5 conflicting-expansion Zone Routing Table",
        "old.md:5:10 conflicting-expansion Zone Routing\nTree",
    ];
    assert_eq!(new_findings(&docs), expected);
}

#[test]
fn a_deleted_definition_is_reported_where_it_is_missed() {
    let docs = project();
    fs::remove_file(docs.path("good.md")).unwrap();
    assert_eq!(new_findings(&docs), ["uses.md:1:13 undefined-acronym PQG"]);
    assert_eq!(docs.findings("old.md --since main"), NOTHING);
}

#[test]
fn a_crlf_checkout_is_not_new() {
    let docs = project();
    for name in ["old.md", "glossary.toml", BASELINE] {
        fs::remove_file(docs.path(name)).unwrap();
    }
    docs.git("-c core.autocrlf=true checkout -- .");
    assert!(docs.read("old.md").contains("\r\n") && docs.read(BASELINE).contains("\r\n"));
    assert_eq!(new_findings(&docs), NOTHING);
    docs.run("check --write-baseline again.jsonl");
    assert_eq!(docs.read("again.jsonl"), docs.read(BASELINE).replace('\r', ""));
}

#[test]
fn since_compares_with_the_merge_base_and_counts_every_kind_of_change() {
    let docs = project();
    docs.git("branch topic");
    // If the tip of main were the measure, mending these there would make them new on the branch.
    docs.write("old.md", "All is fixed, but for the WQZ.\n");
    docs.commit();
    docs.git("switch -q topic");
    docs.write("a.md", "Committed: flowdeck.\n");
    docs.commit();
    docs.write("b.md", "Staged: flowdeck.\n");
    docs.git("add b.md");
    docs.write("c.md", "Untracked: flowdeck.\n");
    docs.write("uses.md", "Edited: flowdeck.\n");
    let files =
        || docs.rows("diagnostics", "check --since main").iter().map(|row| row["file"].clone()).collect::<Vec<_>>();
    assert_eq!(files(), ["a.md", "b.md", "c.md", "uses.md"]);

    docs.commit();
    docs.git("merge -q --no-commit main");
    assert_eq!(files(), ["a.md", "b.md", "c.md", "uses.md"]);
}

#[test]
fn since_touches_neither_the_work_tree_nor_the_index() {
    let docs = project();
    // The same bytes with a new time, which `git status` and `git diff` would record in the index.
    docs.write("old.md", OLD);
    docs.write("added/new.md", "Close flowdeck.\n");
    let state = || {
        let files = ignore::WalkBuilder::new(docs.path("")).standard_filters(false).sort_by_file_name(Ord::cmp).build();
        let stamp = |entry: ignore::DirEntry| (entry.metadata().unwrap().modified().unwrap(), entry.into_path());
        files.flatten().map(stamp).collect::<Vec<_>>()
    };
    let before = state();
    assert_eq!(docs.run("check --since main").code, 1);
    assert_eq!(docs.run("check added --glossary glossary.toml --since main").code, 1);
    assert_eq!(state(), before);
}

#[test]
fn since_reads_the_past_with_the_config_of_the_past() {
    let docs = Docs::new(&[
        ("docs/glosslint.toml", "glossaries = ['../words.toml']\nexclude = ['draft.md']\n"),
        ("words.toml", GLOSSARY),
        ("docs/old.md", OLD),
        ("docs/draft.md", "Close flowdeck.\n"),
        ("docs/other/glosslint.toml", ""),
        ("docs/other/page.md", "This is the Quick Vector Exchange (QVX).\n"),
    ]);
    docs.git("init -q");
    docs.commit();
    fs::copy(docs.path("words.toml"), docs.path("names.toml")).unwrap();
    docs.write("docs/glosslint.toml", "glossaries = ['../names.toml']\n");
    assert_eq!(docs.findings("docs --since main"), ["docs/draft.md:1:7 term-casing flowdeck"]);
}

#[test]
fn adding_a_config_makes_nothing_new() {
    let docs = project();
    docs.write("glosslint.toml", "glossaries = ['glossary.toml']\n");
    assert_eq!(new_findings(&docs), NOTHING);
}

#[test]
fn since_says_how_to_mend_what_git_cannot_answer() {
    Docs::new(&[("a.md", GOOD)]).run("check --since main").assert_refused(&["needs a git repository"]);
    let docs = project();
    docs.run("check --since mian").assert_refused(&["`mian`", "git fetch"]);
    docs.git("switch -qc topic");
    docs.write("new.md", "More text.\n");
    docs.commit();
    docs.git("clone -q --no-local --depth 1 --no-single-branch . clone");
    for revision in ["origin/main", "HEAD~1"] {
        docs.run(&format!("check clone --since {revision}")).assert_refused(&["shallow", "git fetch --unshallow"]);
    }
    docs.git("-C clone fetch -q --unshallow");
    assert_eq!(docs.findings("clone --since origin/main"), NOTHING);
}

#[test]
fn a_version_1_baseline_is_read_for_ever() {
    // The findings have moved to another page while the old one remains, so only the stored contexts can match them.
    let docs = Docs::new(&[("glossary.toml", GLOSSARY), ("old.md", GOOD), ("moved.md", OLD)]);
    docs.write(BASELINE, include_str!("../fixtures/baseline-v1.jsonl"));
    assert_eq!(docs.findings("").len(), 3);
    assert_eq!(docs.findings("--baseline known.jsonl"), NOTHING);
}

#[test]
fn a_baseline_is_sorted_and_does_not_change_when_lines_move() {
    let docs = project();
    let before = docs.read(BASELINE);
    assert!(before.starts_with("{\"glosslint-baseline\":2,"), "{before}");
    assert!(before.lines().skip(1).map(|line| line.split('"').nth(3)).is_sorted(), "{before}");
    docs.write("old.md", format!("\n\n{}", OLD.replace(" is ", "\nis ")));
    docs.run("check --write-baseline known.jsonl");
    assert_eq!(docs.read(BASELINE), before);
}

#[test]
fn the_configs_baseline_holds_from_any_folder_unless_switched_off() {
    let docs = project();
    docs.write("glosslint.toml", "baseline = 'known.jsonl'\n");
    docs.write("below/page.md", "More text.\n");
    assert!(docs.glosslint().current_dir(docs.path("below")).args(["check", ".."]).output().unwrap().status.success());
    assert_eq!(docs.findings("--no-baseline").len(), 3);
}

#[test]
fn pruning_drops_what_is_fixed_and_adds_nothing() {
    let docs = project();
    docs.write("old.md", OLD.replace("flowdeck", "FlowDeck"));
    docs.write("new.md", "Reload the WQZ.\n");
    let run = docs.run("check --baseline known.jsonl --prune-baseline");
    assert!(run.code == 0 && run.stderr.contains("lists 2 findings; removed 1"), "{run:?}");
    docs.write("old.md", OLD);
    let expected = ["new.md:1:12 undefined-acronym WQZ", "old.md:1:6 term-casing flowdeck"];
    assert_eq!(docs.findings("--baseline known.jsonl"), expected);
    docs.run("check --prune-baseline").assert_refused(&["no baseline to prune"]);
}

#[test]
fn a_run_on_part_of_the_project_keeps_the_rest_of_the_baseline() {
    let docs = project();
    let before = docs.read(BASELINE);
    for part in ["good.md", "--select term-casing", "--ignore term-casing"] {
        assert_eq!(docs.run(&format!("check {part} --write-baseline known.jsonl")).code, 0);
        assert_eq!(docs.read(BASELINE), before, "{part}");
    }
    docs.write("old.md", b"\0\x01\x02\0");
    docs.run("check --baseline known.jsonl --prune-baseline").assert_refused(&["old.md"]);
    assert_eq!(docs.read(BASELINE), before);
}

#[test]
fn a_bad_baseline_is_refused_with_its_line() {
    let docs = project();
    let good = docs.read(BASELINE);
    docs.run("check --baseline none.jsonl").assert_refused(&["none.jsonl", "--write-baseline"]);
    let last = format!("known.jsonl:{}", good.lines().count() + 1);
    for (text, parts) in [
        (good.replace(":2,", ":3,"), ["known.jsonl:1", "version 3"]),
        (format!("{good}<<<<<<< HEAD\n"), [&last, "merge conflict"]),
        (format!("{good}{{}}\n"), [&last, "not a baseline entry"]),
    ] {
        docs.write(BASELINE, text);
        docs.run("check --baseline known.jsonl").assert_refused(&parts);
    }
    docs.run("check --write-baseline good.md").assert_refused(&["not a glosslint baseline"]);
    assert_eq!(docs.read("good.md"), GOOD);
}
