//! `glosslint.toml`, and a team's own rules.

use crate::support::Docs;

fn with_config(config: &str, page: &str) -> Docs {
    Docs::new(&[("glosslint.toml", config), ("page.md", page)])
}

#[test]
fn faults_name_the_file_the_line_and_the_cause() {
    let faults: [(&str, &[&str]); 10] = [
        ("\nexlude = []", &["glosslint.toml:2", "did you mean `exclude`?"]),
        ("[rules]\n\nterm-caseing = \"off\"", &["glosslint.toml:3", "did you mean `term-casing`?"]),
        ("[rules]\nterm-casing = \"warn\"", &["glosslint.toml:2", "did you mean `warning`?"]),
        ("[[overrides]]\npaths = [\"a\"]\nrules.nonsense = \"off\"", &["glosslint.toml:3", "no rule named `nonsense`"]),
        ("exclude = [\"a[\"]", &["glosslint.toml:1", "`a[` is not a valid pattern"]),
        ("\nglossaries = [\"pgae.md\"]", &["glosslint.toml:2", "did you mean `page.md`?"]),
        ("glossaries = [\"builtin:computng\"]", &["glosslint.toml:1", "did you mean `computing`?"]),
        ("glossaries = [{ path = \"page.md\", shap = \"table\" }]", &["glosslint.toml:1", "did you mean `shape`?"]),
        (
            "[[custom-rules]]\nname = \"x\"\nmessage = \"m\"\npattern = \"(a\"",
            &["glosslint.toml:4", "not a valid regex: unclosed group"],
        ),
        (
            "[[custom-rules]]\nname = \"term-casing\"\nmessage = \"m\"\nwords = [\"a\"]",
            &["glosslint.toml:2", "already a rule"],
        ),
    ];
    for (config, parts) in faults {
        with_config(config, "Text.").run("check").assert_refused(parts);
    }
}

#[test]
fn include_and_exclude_work_as_in_gitignore() {
    let page = "Reload the ZRT.";
    let config = "include = [\"docs\"]\nexclude = [\"old\", \"/docs/b.md\"]";
    let docs = Docs::new(&[
        ("glosslint.toml", config),
        ("top.md", page),
        ("docs/a.md", page),
        ("docs/b.md", page),
        ("docs/x/old/c.md", page),
        ("docs/x/b.md", page),
    ]);
    assert_eq!(docs.findings(""), ["docs/a.md:1:12 undefined-acronym ZRT", "docs/x/b.md:1:12 undefined-acronym ZRT"]);
}

#[test]
fn acronyms_can_be_added_and_built_in_ones_dropped() {
    let config = "glossaries = [\"builtin:computing\"]\n[acronyms]\nknown = [\"ZRT\"]\ndrop = [\"RAM\", \"GitHub\"]";
    let found = with_config(config, "Keep ZRTs in RAM, on Github or Gitlab.").findings("");
    assert_eq!(found, ["page.md:1:14 undefined-acronym RAM", "page.md:1:32 term-casing Gitlab"]);
}

#[test]
fn a_later_override_wins_over_the_rules_table() {
    let config = "rules.undefined-acronym = \"error\"\n[[overrides]]\npaths = [\"blog\"]\nrules.undefined-acronym = \"off\"\n[[overrides]]\npaths = [\"blog/new.md\"]\nrules.undefined-acronym = \"note\"";
    let docs = with_config(config, "Reload the ZRT.");
    ["blog/old.md", "blog/new.md"].iter().for_each(|name| docs.write(name, "Reload the ZRT."));
    let found = docs.rows("diagnostics", "check");
    let levels: Vec<_> =
        found.iter().map(|row| (row["file"].as_str().unwrap(), row["severity"].as_str().unwrap())).collect();
    assert_eq!(levels, [("blog/new.md", "note"), ("page.md", "error")]);
    assert_eq!((docs.run("check blog").code, docs.run("check blog --fail-on note").code), (0, 1));
}

#[test]
fn extensions_and_front_matter_fields() {
    let docs = with_config(
        "[markup]\nextensions = { \"md.j2\" = \"markdown\" }\nfront-matter = [\"summary\"]",
        "---\ntitle: The ZRT\nsummary: The KVX\n---\n",
    );
    docs.write("mail.md.j2", "Reload the BQW, `not the QMS`.");
    assert_eq!(docs.findings(""), ["mail.md.j2:1:12 undefined-acronym BQW", "page.md:3:14 undefined-acronym KVX"]);
}

#[test]
fn finding_glossaries_can_be_switched_off() {
    let docs = with_config("", "Reload the ZRT.");
    docs.write("glossary.toml", "[[term]]\nname = \"ZRT\"\n");
    assert_eq!((docs.findings("").len(), docs.findings("--no-find-glossaries").len()), (0, 1));
    docs.write("glosslint.toml", "find-glossaries = false");
    assert_eq!(docs.findings("").len(), 1);
}

#[test]
fn a_word_list_sees_whole_words_of_prose_and_fixes_them() {
    let config = "[[custom-rules]]\nname = \"plain\"\nmessage = \"`{text}` is wordy\"\nwords = [\"in order to\"]\nreplacement = \"to\"";
    let page = "In order\nto start, run `in order to` within order tools.\n";
    let docs = with_config(config, page);
    assert_eq!(docs.run("check --format short").stdout, "page.md:1:1: warning[plain]: `In order to` is wordy\n");
    docs.run("check --fix");
    assert_eq!(docs.read("page.md"), page);
    assert_eq!(docs.run("check --fix --unsafe-fixes").code, 0);
    assert_eq!(docs.read("page.md"), "To start, run `in order to` within order tools.\n");
}

#[test]
fn a_pattern_has_groups_paths_and_parts_and_behaves_as_a_built_in_rule() {
    let config = "[[custom-rules]]\nname = \"unit\"\nmessage = \"space\"\npattern = '(\\d+)GB'\nreplacement = \"$1 GB\"\nsafe = true\nseverity = \"error\"\npaths = [\"page.md\"]\nparts = [\"item\"]";
    let docs = with_config(
        config,
        "Use 1GB.\n\n- Use 2GB from https://example.org/3GB\n\n<!-- glosslint-disable-next-line unit -->\n- Use 4GB.\n",
    );
    docs.write("other.md", "- Use 5GB.");
    assert_eq!(docs.findings(""), ["page.md:3:7 unit 2GB"]);
    assert_eq!(docs.findings("--ignore unit").len(), 0);
    assert_eq!(docs.rows("rules", "rules").iter().find(|rule| rule["name"] == "unit").unwrap()["severity"], "error");
    assert!(docs.run("explain unit").stdout.contains("Severity: error."));
    docs.run("check --fix");
    assert!(docs.read("page.md").contains("- Use 2 GB from https://example.org/3GB\n"));
}

#[test]
fn fixes_that_undo_each_other_change_nothing() {
    let rule = |name: &str, to: &str| {
        format!(
            "[[custom-rules]]\nname = \"{name}\"\nmessage = \"m\"\nwords = [\"{name}\"]\nreplacement = \"{to}\"\nsafe = true\n"
        )
    };
    let docs = with_config(&(rule("left", "right") + &rule("right", "left")), "Turn left.");
    docs.run("check --fix").assert_refused(&["page.md", "undo each other"]);
    assert_eq!(docs.read("page.md"), "Turn left.");
}

#[test]
fn a_dot_is_the_whole_project() {
    for dot in [".", "./", "/"] {
        let config =
            format!("include = ['{dot}']\n[[overrides]]\npaths = ['{dot}']\nrules.undefined-acronym = 'error'");
        let docs = with_config(&config, "Reload the ZRT.");
        docs.write("below/page.md", "Reload the ZRT.");
        let run = docs.run("check --format short");
        assert!(run.stdout.matches("error[").count() == 2 && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn a_pattern_that_matches_nothing_is_named() {
    let config = "include = ['docs', 'gide']\nexclude = ['docs\\zh', 'docs/hz', '*.rts', 'build', 'node_modules']\n\
                  [[overrides]]\npaths = ['blog']\nrules = {}\n\
                  [[custom-rules]]\nname = 'x'\nmessage = 'm'\nwords = ['x']\npaths = ['api']";
    let docs = with_config(config, "Text.");
    ["docs/zh/a.md", "guide/a.md"].iter().for_each(|name| docs.write(name, "Text."));
    docs.write(".gitignore", "build/\n");
    let expected = [
        "`gide` in `include` matches no file; did you mean `guide`?",
        "`docs\\zh` in `exclude` matches no file; write `docs/zh`, since `\\` is an escape",
        "`docs/hz` in `exclude` matches no file; did you mean `docs/zh`?",
        "`*.rts` in `exclude` matches no file",
        "`blog` in `overrides.paths` matches no file",
        "`api` in `custom-rules.paths` matches no file",
    ];
    let run = docs.run("check");
    assert_eq!((run.code, run.stderr), (0, expected.map(|line| format!("warning: glosslint.toml: {line}\n")).concat()));
    assert_eq!(docs.run("check --root docs").stderr, "");
    with_config("include = ['dcos']", "Text.").run("check").assert_refused(&["`dcos` in `include` matches no file"]);
}

/// A shared config in `org/`, and a project in `team/` that extends it.
fn extending(shared: &str, own: &str) -> Docs {
    Docs::new(&[
        ("org/glossary.toml", "[[term]]\nname = 'ZRT'\nlong = 'zone routing table'\n"),
        ("org/base.toml", shared),
        ("team/glosslint.toml", &format!("extends = '../org/base.toml'\n{own}")),
        ("team/a.md", "Simply ask the WQB and the KVX to read the zone routing tree (ZRT).\n"),
        ("team/drafts/b.md", "Ask the XQV.\n"),
    ])
}

#[test]
fn extends_joins_lists_and_lets_the_nearer_file_win() {
    let shared = "glossaries = ['glossary.toml']\nexclude = ['drafts', 'unused']\nacronyms.known = ['WQB']\n\
                  rules.conflicting-expansion = 'note'\n[[custom-rules]]\nname = 'plain'\nmessage = 'No.'\nwords = ['simply']\n";
    let found = |own: &str| {
        let docs = extending(shared, own);
        assert!(!docs.run("check team").stderr.contains("matches no file"));
        let rows = docs.rows("diagnostics", "check team");
        rows.iter().map(|row| format!("{} {}", row["text"], row["severity"]).replace('"', "")).collect::<Vec<_>>()
    };
    assert_eq!(found("acronyms.known = ['KVX']"), ["Simply warning", "zone routing tree note"]);
    let own =
        "acronyms = { known = ['KVX'], drop = ['WQB'] }\nrules = { plain = 'off', conflicting-expansion = 'error' }";
    assert_eq!(found(own), ["WQB warning", "zone routing tree error"]);
}

#[test]
fn a_fault_in_a_config_that_is_extended_names_the_files() {
    for (shared, parts) in [
        (
            "extends = '../team/glosslint.toml'",
            &["org/base.toml:1", "circle: team/glosslint.toml extends org/base.toml extends team"][..],
        ),
        ("\nextends = 'bas.toml'", &["org/base.toml:2", "org/bas.toml: no such file", "`base.toml`"]),
        ("\n\nrules.no-such = 'off'", &["org/base.toml:3", "no rule named"]),
        ("glossaries = ['gone.toml']", &["team/glosslint.toml:1", "org/gone.toml"]),
    ] {
        extending(shared, "").run("check team").assert_refused(parts);
    }
}

#[test]
fn decisions_go_to_the_project_and_not_to_what_it_extends() {
    let docs = extending("glossaries = ['glossary.toml']\n", "");
    let shared = docs.read("org/glossary.toml");
    assert_eq!((docs.run("glossary add WQB --root team").code, docs.run("allow KVX --root team").code), (0, 0));
    assert!(docs.read("team/glossary.toml").contains("WQB") && docs.read("team/glosslint.toml").contains("KVX"));
    assert_eq!(docs.read("org/glossary.toml"), shared);
}

#[test]
fn since_reads_what_was_extended_as_it_was() {
    let docs = extending("acronyms.known = ['WQB', 'KVX', 'XQV']\n", "");
    docs.git("init");
    docs.commit();
    docs.write("org/base.toml", "glossaries = ['glossary.toml']\nacronyms.known = ['WQB', 'KVX', 'XQV']\n");
    assert_eq!(docs.findings("team --since HEAD").len(), 1);
    docs.commit();
    assert!(docs.findings("team --since HEAD").is_empty());
}

#[test]
fn conflicts_compares_the_projects_that_are_named_and_its_commands_settle_them() {
    let docs = Docs::new(&[
        ("a/glosslint.toml", ""),
        ("a/x.md", "The queue management service (QMS) runs.\n"),
        ("a/y.md", "The queue management service (QMS) stops.\n"),
        ("b/glosslint.toml", ""),
        ("b/x.md", "The queue monitoring service (QMS) runs.\n"),
    ]);
    assert_eq!(docs.run("conflicts").code, 0);
    let run = docs.run("conflicts a b");
    assert!(run.code == 1 && run.stdout.contains("b/x.md:1:5"), "{run:?}");
    run.stdout.lines().filter(|line| line.starts_with("    glosslint ")).for_each(|line| _ = docs.shell(line));
    assert_eq!(docs.read("b/x.md"), docs.read("a/x.md"));
    assert_eq!(docs.run("conflicts a b").code, 0);
}
