//! The hook judges what is being committed.

use super::{GLOSSARY, NOTHING, reported, repository};
use crate::support::Docs;

#[test]
fn a_draft_neither_blocks_a_commit_nor_is_rewritten() {
    let docs = repository(&[GLOSSARY, ("a.md", "Walk home.\n")]);
    ["staged.md", "draft.md", "ideas/draft.md"].iter().for_each(|name| docs.write(name, "Open flowdeck.\n"));
    assert_eq!(reported(&docs, "--tracked"), NOTHING);
    docs.git("add staged.md");
    assert_eq!(reported(&docs, "--tracked"), ["warning staged.md flowdeck"]);
    let run = docs.run("check --tracked --fix . draft.md");
    assert!(run.code == 0 && run.stderr.contains("draft.md: skipped: git does not track it"), "{run:?}");
    assert_eq!([docs.read("staged.md"), docs.read("draft.md")], ["Open FlowDeck.\n", "Open flowdeck.\n"]);
}

#[test]
fn a_draft_supplies_no_definition_and_no_term() {
    let docs = repository(&[("a.md", "Reload the ZRT in flowdeck.\n")]);
    docs.write("draft.md", "The zone routing table (ZRT) is small.\n");
    docs.write(GLOSSARY.0, GLOSSARY.1);
    assert_eq!(reported(&docs, "a.md"), ["warning a.md flowdeck"]);
    assert_eq!(reported(&docs, "--tracked a.md"), ["warning a.md ZRT"]);
    // One user's own ignore rules hide it from git, but CI will not have it either way.
    docs.write(".git/mine", "draft.md\n");
    docs.git("config core.excludesFile .git/mine");
    assert_eq!(reported(&docs, "--tracked a.md"), ["warning a.md ZRT"]);
}

#[test]
fn a_draft_in_a_submodule_is_left_out_at_any_depth() {
    let [inner, outer, docs] =
        ["Reload the ZRT.\n", "Walk home.\n", "Walk home.\n"].map(|page| repository(&[("a.md", page)]));
    for (host, part) in [(&outer, &inner), (&docs, &outer)] {
        host.git(&format!("-c protocol.file.allow=always submodule -q add {} part", part.path("").display()));
        host.commit();
    }
    assert_eq!(reported(&docs, "--tracked"), NOTHING);
    docs.git("-c protocol.file.allow=always submodule -q update --init --recursive");
    ["part/draft.md", "part/part/draft.md"].iter().for_each(|name| docs.write(name, "Reload the KDX.\n"));
    assert_eq!(reported(&docs, "--tracked"), ["warning part/part/a.md ZRT"]);
    assert_eq!(reported(&docs, "").len(), 3);
}

#[test]
fn what_the_config_names_has_to_be_tracked_or_built() {
    let config = "glossaries = ['words.toml']\nbaseline = 'known.jsonl'\n";
    let docs = repository(&[("a.md", "Open flowdeck.\n")]);
    docs.write("glosslint.toml", config);
    docs.write("words.toml", GLOSSARY.1);
    docs.write("known.jsonl", "{\"glosslint-baseline\":1}\n");
    let run = docs.run("check --tracked");
    assert!(run.code == 0 && run.stderr.contains("glosslint.toml: git does not track it"), "{run:?}");
    docs.git("add glosslint.toml");
    docs.run("check --tracked").assert_refused(&["words.toml", "git does not track it"]);
    docs.write(".gitignore", "words.toml\n");
    docs.run("check --tracked").assert_refused(&["known.jsonl", "git does not track it"]);
    docs.git("add known.jsonl");
    assert_eq!(reported(&docs, "--tracked"), ["warning a.md flowdeck"]);
}

#[test]
fn tracked_needs_a_repository_but_no_page() {
    let docs = Docs::new(&[("draft.md", "Reload the ZRT.\n")]);
    docs.run("check --tracked").assert_refused(&["--tracked needs a git repository"]);
    docs.git("init -q");
    assert_eq!(reported(&docs, "--tracked"), NOTHING);
}

#[test]
fn the_index_is_the_one_that_git_gives_its_hook() {
    let docs = repository(&[("a.md", "Walk home.\n")]);
    std::fs::copy(docs.path(".git/index"), docs.path(".git/other")).unwrap();
    docs.write("later.md", "Reload the ZRT.\n");
    docs.git("add later.md");
    let status = |index: &str| docs.glosslint().args(["check", "--tracked"]).env("GIT_INDEX_FILE", index).output();
    assert_eq!([".git/index", ".git/other"].map(|index| status(index).unwrap().status.code()), [Some(1), Some(0)]);
}

#[test]
fn a_tracked_page_is_checked_though_git_would_ignore_it() {
    let names = ["docs/build/steps.md", "docs/build/.cache/a.md", "docs/build/quiet.md"];
    let docs = repository(&names.map(|name| (name, "Reload the ZRT.\n")));
    docs.write(".gitignore", "build/\n");
    docs.write(".ignore", "quiet.md\n");
    docs.write("docs/build/output.md", "Reload the KDX.\n");
    for arguments in ["", "docs", "--tracked"] {
        assert_eq!(reported(&docs, arguments), ["warning docs/build/steps.md ZRT"]);
    }
    assert_eq!(reported(&docs, "--since main"), NOTHING);
}

#[test]
fn without_git_it_says_that_ignored_pages_may_be_missing() {
    let docs = repository(&[("a.md", "Walk home.\n")]);
    let said = || String::from_utf8(docs.glosslint().env("PATH", "").arg("check").output().unwrap().stderr).unwrap();
    assert_eq!(said(), "");
    docs.write(".gitignore", "build/\n");
    assert!(said().starts_with("warning: .gitignore: no page that it matches is checked"), "{}", said());
}

#[test]
fn the_hooks_ask_for_tracked_files() {
    let hooks = [include_str!("../../../.pre-commit-hooks.yaml"), include_str!("../../../src/cli/init/pre-commit.yml")];
    let entries: Vec<&str> =
        hooks.iter().flat_map(|text| text.lines()).filter(|line| line.contains("entry:")).collect();
    assert!(entries.len() == 3 && entries.iter().all(|entry| entry.contains("check --tracked")), "{entries:?}");
}
