//! What `check` reads and what it reports on: projects, paths, standard input and exit codes.

use std::process::Stdio;

use crate::support::Docs;

const USES: &str = "Reload the QVB before the QVB fills.\n";
const DEFINES: &str = "The Quick Value Buffer (QVB) holds values.\n";
const NOWHERE: [&str; 0] = [];

/// The files that have a finding.
fn flagged(docs: &Docs, arguments: &str) -> Vec<String> {
    docs.findings(arguments).iter().map(|finding| finding.split(':').next().unwrap().to_owned()).collect()
}

#[test]
fn without_a_config_the_folders_named_are_the_project() {
    let docs = Docs::new(&[("one/a.md", USES), ("two/b.md", DEFINES)]);
    assert_eq!(flagged(&docs, "one"), ["one/a.md"]);
    for arguments in ["", "one two", "two/b.md one", "one/a.md two/b.md", "./one/../two . one"] {
        assert_eq!(flagged(&docs, arguments), NOWHERE, "{arguments}");
    }
}

#[test]
fn a_lone_file_is_read_with_its_git_work_tree_or_else_alone() {
    let docs = Docs::new(&[("one/a.md", USES), ("two/b.md", DEFINES), ("c.md", &USES.replace("QVB", "WXK"))]);
    assert_eq!(flagged(&docs, "one/a.md"), ["one/a.md"]);
    docs.git("init");
    assert_eq!(flagged(&docs, "one/a.md"), NOWHERE);
}

#[test]
fn root_is_read_and_the_paths_are_reported_on() {
    let docs = Docs::new(&[("docs/one/a.md", USES), ("docs/two/b.md", DEFINES), ("c.md", USES)]);
    assert_eq!(flagged(&docs, "--root docs docs/one"), NOWHERE);
    assert_eq!(flagged(&docs, "--root docs/one"), ["docs/one/a.md"]);
    docs.run("check --root docs c.md").assert_refused(&["c.md", "outside"]);
    docs.run("check --root c.md").assert_refused(&["must be a folder"]);
}

#[test]
fn the_nearest_config_gives_the_project_from_any_working_directory() {
    let docs = Docs::new(&[("glosslint.toml", "exclude = ['/one/old']"), ("one/a.md", USES), ("two/b.md", DEFINES)]);
    docs.write("one/old/c.md", USES.replace("QVB", "WXK"));
    assert_eq!(flagged(&docs, "one"), NOWHERE);
    assert_eq!(flagged(&docs, "--root one"), ["one/a.md"]);
    assert!(docs.glosslint().arg("check").current_dir(docs.path("one")).output().unwrap().status.success());
}

#[test]
fn a_named_config_replaces_the_nearest() {
    let docs = Docs::new(&[
        ("docs/glosslint.toml", "broken"),
        ("ci/lax.toml", "acronyms.known = ['QVB']"),
        ("docs/a.md", USES),
    ]);
    docs.run("check docs").assert_refused(&["docs/glosslint.toml:1"]);
    for arguments in ["docs --config ci/lax.toml", "--config ci/lax.toml", "--root docs --config ci/lax.toml"] {
        assert_eq!(flagged(&docs, arguments), NOWHERE, "{arguments}");
    }
    docs.run("check --config ci/lux.toml").assert_refused(&["ci/lux.toml", "did you mean `lax.toml`"]);
}

#[test]
fn the_patterns_of_a_config_kept_elsewhere_start_from_the_project() {
    let docs = Docs::new(&[("ci/own.toml", "exclude = ['docs/old']"), ("docs/old/a.md", USES), ("docs/b.md", "Fine.")]);
    assert_eq!(flagged(&docs, "--config ci/own.toml"), NOWHERE);
    assert_eq!(flagged(&docs, "--config ci/own.toml --root . docs"), NOWHERE);
    assert_eq!(flagged(&docs, "--config ci/own.toml docs"), ["docs/old/a.md"]);
}

#[test]
fn a_report_left_among_the_pages_is_not_read_as_one() {
    let docs = Docs::new(&[("a.md", USES)]);
    assert_eq!(docs.run("report --output report.html").code, 0);
    assert_eq!(flagged(&docs, ""), ["a.md"]);
    assert!(docs.run("check --format json").stdout.replace(' ', "").contains(r#""files":1"#));
}

#[test]
fn a_nested_config_is_a_project_that_is_checked_once() {
    let docs = Docs::new(&[
        ("glosslint.toml", ""),
        ("a.md", DEFINES),
        ("in/glosslint.toml", ""),
        ("in/b.md", USES),
        ("in/deep/glosslint.toml", ""),
        ("in/deep/c.md", USES),
    ]);
    for arguments in ["", "in", ". in in/deep", "in/deep/c.md .", "in/deep/c.md in/b.md a.md"] {
        assert_eq!(flagged(&docs, arguments), ["in/b.md", "in/deep/c.md"], "{arguments}");
    }
    assert_eq!(flagged(&docs, "a.md"), NOWHERE);
    assert_eq!(flagged(&docs, "--root ."), NOWHERE);
}

#[test]
fn a_folder_that_only_holds_projects_is_not_said_to_be_empty() {
    let docs = Docs::new(&[("sites/one/glosslint.toml", ""), ("sites/one/a.md", USES), ("tool.rs", "")]);
    docs.git("init");
    let run = docs.run("check tool.rs");
    assert!(run.code == 0 && run.stderr.contains("tool.rs: skipped"), "{run:?}");
    docs.write("glosslint.toml", "");
    let run = docs.run("check sites tool.rs");
    assert!(run.code == 1 && run.stderr.contains("tool.rs: skipped") && !run.stderr.contains("no pages"), "{run:?}");
}

#[test]
fn ignore_files_are_honoured_unless_the_path_is_named() {
    let docs = Docs::new(&[(".gitignore", "built/"), ("glosslint.toml", ""), ("a.md", "Fine.")]);
    for name in ["built/b.md", "built/c.md", ".hidden/d.md", "node_modules/e.md"] {
        docs.write(name, USES);
    }
    assert_eq!(flagged(&docs, ""), NOWHERE);
    docs.git("init");
    assert_eq!(flagged(&docs, ""), NOWHERE);
    assert_eq!(flagged(&docs, "built/b.md .hidden"), [".hidden/d.md", "built/b.md"]);
}

#[test]
fn a_named_file_that_is_left_out_is_skipped_with_the_reason() {
    let docs = Docs::new(&[("glosslint.toml", "include = ['docs']\nexclude = ['old']"), ("docs/a.md", "Fine.")]);
    for (name, reason) in [
        ("docs/old/b.md", "the config excludes it"),
        ("c.md", "`include` leaves it out"),
        ("docs/tool.rs", "it is not a page"),
        ("docs/CMakeLists.txt", "it is not a page"),
        ("docs/LICENSE.txt", "it is not a page"),
    ] {
        docs.write(name, USES);
        let run = docs.run(&format!("check {name}"));
        assert!(
            run.code == 0 && run.stderr.contains(&format!("{name}: skipped")) && run.stderr.contains(reason),
            "{run:?}"
        );
    }
}

#[test]
fn standard_input_stands_in_for_its_file() {
    let docs = Docs::new(&[("glosslint.toml", "exclude = ['old']"), ("a.md", DEFINES)]);
    for (arguments, code) in
        [("-", 0), ("- --stdin-filename new/b.md", 0), ("- --stdin-filename a.md", 1), ("--stdin-filename a.md", 1)]
    {
        assert_eq!(docs.pipe(&format!("check {arguments}"), USES).code, code, "{arguments}");
    }
    let run = docs.pipe("check - --stdin-filename old/c.md", &USES.replace("QVB", "WXK"));
    assert!(run.code == 0 && run.stderr.contains("skipped"), "{run:?}");
    assert_eq!(docs.read("a.md"), DEFINES);
    docs.pipe("check - a.md", USES).assert_refused(&["standard input"]);
    assert_eq!(Docs::new(&[]).pipe("check -", USES).code, 1);
}

#[test]
fn no_pages_and_missing_paths_are_errors() {
    let docs = Docs::new(&[("code/tool.rs", ""), ("guide.md", "Fine.")]);
    docs.run("check code").assert_refused(&["code", "no pages"]);
    docs.run("check guide.md gide.md").assert_refused(&["gide.md", "no such file", "did you mean `guide.md`"]);
    docs.run("check --root nowhere").assert_refused(&["nowhere", "no such file"]);
    docs.run("check --glossary nowhere.csv").assert_refused(&["nowhere.csv", "no such file"]);
    docs.run("check --glossary builtin:computng").assert_refused(&["did you mean `computing`"]);
}

#[test]
fn a_binary_page_is_named_and_the_rest_are_checked() {
    let docs = Docs::new(&[("glosslint.toml", ""), ("a.md", USES), ("c.md", "Fine.")]);
    docs.write("b.md", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    let run = docs.run("check --format short");
    run.assert_refused(&["b.md", "binary"]);
    assert!(run.stdout.contains("a.md:1:12"), "{run:?}");
    let run = docs.run("check c.md");
    assert!(run.code == 0 && run.stderr.contains("warning: b.md: cannot read"), "{run:?}");
}

#[test]
fn glossaries_are_found_unless_that_is_off_and_a_named_one_must_give_terms() {
    let terms = "term,definition\nQVB,A buffer.\n";
    let docs = Docs::new(&[("docs/a.md", USES), ("docs/glossary.csv", terms), ("ours.csv", terms), ("empty.toml", "")]);
    assert_eq!(flagged(&docs, "docs"), NOWHERE);
    assert_eq!(flagged(&docs, "docs --no-find-glossaries"), ["docs/a.md"]);
    assert_eq!(flagged(&docs, "docs --no-find-glossaries --glossary ours.csv"), NOWHERE);
    docs.run("check docs --glossary empty.toml").assert_refused(&["empty.toml", "no terms"]);
    docs.write("docs/glossary.toml", "[[term]]\nnmae = 'QVB'\n");
    docs.run("check docs").assert_refused(&["docs/glossary.toml:2", "did you mean `name`"]);
}

#[test]
fn settings_with_glossary_in_their_name_do_not_stop_the_run() {
    let docs = Docs::new(&[("a.md", "Fine."), ("glossary-plugin.toml", "sample = '[[term]]'\n")]);
    let run = docs.run("check");
    assert!(run.code == 0 && run.stderr.contains("glossary-plugin.toml:1: not read as a glossary"), "{run:?}");
    docs.write("team-glossary.toml", "[[terms]]\nname = 'QVB'\n");
    docs.run("check").assert_refused(&["team-glossary.toml:1", "`term`"]);
    docs.write("glossary.toml", "[[trem]]\nname = 'QVB'\n");
    docs.run("check").assert_refused(&["error: glossary.toml:1"]);
}

#[test]
fn the_exit_code_follows_fail_on() {
    let docs = Docs::new(&[("a.md", USES)]);
    let codes =
        ["", "--fail-on note", "--fail-on error", "--fail-on bad"].map(|flag| docs.run(&format!("check {flag}")).code);
    assert_eq!(codes, [1, 1, 0, 2]);
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_usual_code() {
    // More output than a pipe holds, so the write fails whenever the pipe is closed.
    let docs =
        Docs::new(&[("glossary.toml", "[[term]]\nname = 'GitHub'"), ("a.md", &"Push to github.\n".repeat(2000))]);
    let mut command = docs.glosslint();
    let mut child =
        command.args(["check", "--format", "json"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(1), ""));
}
