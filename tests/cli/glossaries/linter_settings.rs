//! The settings of other linters that say where their word rules hold. Each is honoured, or named as not honoured.

use crate::support::Docs;

const SWAP: &str = "extends: substitution\nmessage: m\nswap: {slip: berth}\n";

/// Each hit as `file:line`, with the first file as the config.
fn hits(files: &[(&str, &str)]) -> Vec<String> {
    let arguments = format!("check --select term-casing,forbidden-term --glossary {}", files[0].0);
    let rows = Docs::new(files).rows("diagnostics", &arguments);
    rows.iter().map(|row| format!("{}:{}", row["file"].as_str().unwrap(), row["line"])).collect()
}

#[test]
fn vale_sections_and_switches() {
    let all = ["a.md:1", "b.rst:1", "old/c.md:1"];
    let configs: [(&str, &[&str]); 8] = [
        ("[*]\nBasedOnStyles = Vale, \\\n  Port ; Ours.", &all),
        ("[*.{md,txt}]\nBasedOnStyles = Port\n[*.py]\nPort.Slips = NO", &["a.md:1", "old/c.md:1"]),
        ("[*]\nBasedOnStyles = Port\n[old/*]\nPort.Slips = no", &["a.md:1", "b.rst:1"]),
        ("[*]\nBasedOnStyles = Port\n[*.md]\nBasedOnStyles = Vale", &["b.rst:1"]),
        ("[*.rst]\nPort.Slips = YES", &["b.rst:1"]),
        ("[*]\r\nBasedOnStyles: Port\r\n[o*.md]\r\nBasedOnStyles =\r\n", &["a.md:1", "b.rst:1"]),
        ("MinAlertLevel = error\n[*]\nBasedOnStyles = Port\nPort.Piers = error", &[]),
        ("[*]\nBasedOnStyles = Port\n[*.md]\nTokenIgnores = (A slip)", &["b.rst:1"]),
    ];
    for (config, expected) in configs {
        let files = [
            (".vale.ini", &*format!("StylesPath = s\n{config}")),
            ("s/Port/Slips.yml", SWAP),
            ("s/Port/Piers.yml", &SWAP.replace("slip", "jetty")),
            ("a.md", "A slip."),
            ("b.rst", "A slip."),
            ("old/c.md", "A slip."),
        ];
        assert_eq!(hits(&files), expected, "{config}");
    }
}

#[test]
fn vale_scopes_and_comments() {
    let page = "# A slip\n\n## A slip\n\n> A slip\n\n| A slip |\n|-|\n| A slip |\n\n![A slip](a.png)\n\n\
        <!-- vale off -->\n\n> A slip\n\n<!-- vale on -->\n<!-- vale Port.Slips = NO -->\n\n> A slip\n";
    let scopes = [("heading.h2", 3), ("blockquote", 5), ("table.header", 7), ("table.cell", 9), ("alt", 11)];
    for (scope, line) in scopes {
        let config = (".vale.ini", "StylesPath = s\n[*]\nBasedOnStyles = Port");
        let found = hits(&[config, ("s/Port/Slips.yml", &format!("{SWAP}scope: {scope}")), ("a.md", page)]);
        assert_eq!(found, [format!("a.md:{line}")], "{scope}");
    }
}

#[test]
fn vale_packages_and_vocabularies() {
    let files = [
        (".vale.ini", "StylesPath = s\nPackages = ../org\nVocab = New\n"),
        ("s/.vale-config/0-org.ini", "[*.md]\nBasedOnStyles = Vale, Port\n"),
        ("s/Port/Slips.yml", SWAP),
        ("s/config/vocabularies/New/reject.txt", "jetty\n"),
        ("s/config/vocabularies/Old/reject.txt", "wharf\n"),
        ("a.md", "A slip.\nA jetty.\nA wharf.\n"),
    ];
    assert_eq!(hits(&files), ["a.md:1", "a.md:2"]);
    assert_eq!(Docs::new(&files).rows("diagnostics", "check --glossary .vale.ini")[1]["severity"], "error");
}

#[test]
fn vale_terms_has_its_switch_its_level_and_its_pages() {
    let found = |settings: &str| {
        let docs = Docs::new(&[
            (".vale.ini", &format!("StylesPath = s\nVocab = Port\n[*]\nBasedOnStyles = Vale\n{settings}")),
            ("s/config/vocabularies/Port/accept.txt", "FlowDeck\n[Bb]ollard\nQRB\n(?i)quay\n"),
            ("a.md", "Open Flowdeck at a Bollard on the QUAY, by the QRB."),
            ("old/b.md", "Open Flowdeck."),
        ]);
        let rows = docs.rows("diagnostics", "check --glossary .vale.ini");
        rows.iter().map(|row| ["file", "severity"].map(|key| row[key].as_str().unwrap()).join(" ")).collect::<Vec<_>>()
    };
    assert_eq!(found(""), ["a.md error", "old/b.md error"]);
    assert_eq!(found("Vale.Terms = warning\n[old/*]\nVale.Terms = NO"), ["a.md warning"]);
    assert!(found("Vale.Terms = NO").is_empty());
}

#[test]
fn cspell_allowances_hold_for_every_file_that_the_config_leads_to() {
    let allowances = [
        r#""ignoreWords": ["slip"]"#,
        r#""ignoreRegExpList": ["a sl\\w+"]"#,
        r#""patterns": [{"name": "own", "pattern": "/A slip/g"}], "ignoreRegExpList": ["own"]"#,
        r#""overrides": [{"filename": "**/*.md", "ignoreWords": ["slip"]}]"#,
        r#""languageSettings": [{"languageId": "markdown", "ignoreWords": ["slip"]}]"#,
    ];
    for allowance in allowances {
        let files = [
            ("cspell.json", &*format!(r#"{{"import": ["base.json"], "dictionaries": ["own"], {allowance}}}"#)),
            ("base.json", r#"{"flagWords": ["slip"], "dictionaryDefinitions": [{"name": "own", "path": "own.txt"}]}"#),
            ("own.txt", "# Ours\n!jetty\nwharf\n"),
            ("a.md", "A slip.\nA jetty.\nA wharf.\n"),
        ];
        assert_eq!(hits(&files), ["a.md:2"], "{allowance}");
    }
}

#[test]
fn each_linters_ignored_paths_and_comments_hold() {
    let linters = [
        (
            ("cspell.json", r#"{"flagWords": ["tidecast"], "ignorePaths": ["old/**"]}"#),
            ("c.md", "<!-- cspell:ignore quay, Tidecast -->\nOpen tidecast."),
            "<!-- cspell:disable-next-line -->\nOpen tidecast.",
        ),
        (
            (".textlintrc", r#"{"rules": {"terminology": {"terms": ["TideCast"]}}, "filters": {"comments": true}}"#),
            (".textlintignore", "# Gone\nold/**\n"),
            "<!-- textlint-disable terminology -->\n\nOpen tidecast.\n\n<!-- textlint-enable -->",
        ),
        (
            (".markdownlint.yml", "MD044: {names: [TideCast]}"),
            (".markdownlintignore", "old/\n"),
            "Open tidecast. <!-- markdownlint-disable-line MD013 MD044 -->",
        ),
        (
            (".woke.yml", "rules: [{name: a, terms: [tidecast]}]"),
            (".wokeignore", "old\n"),
            "Open tidecast. <!-- wokeignore:rule=a -->",
        ),
        (
            (
                "typos.toml",
                "files.extend-exclude = ['old']\n[default]\nextend-ignore-re = ['.*<!-- ok']\nextend-words.tidecast = 'a'",
            ),
            ("c.md", ""),
            "Open tidecast. <!-- ok -->",
        ),
    ];
    for (config, other, exempt) in linters {
        let page = format!("Open tidecast.\n\n{exempt}\n\nOpen tidecast.");
        let found = hits(&[config, other, ("a.md", &page), ("old/b.md", "Open tidecast.")]);
        assert_eq!(found, ["a.md:1".to_owned(), format!("a.md:{}", page.lines().count())], "{}", config.0);
    }
}

#[test]
fn typos_types_and_identifiers() {
    let config = "[default.extend-words]\nslip = 'berth'\n[default.extend-identifiers]\nSlip = 'Slip'\n\
        [type.md.extend-words]\njetty = 'pier'\n[type.rst.extend-words]\nslip = 'slip'";
    let page = "A slip.\nA Slip.\nA jetty.\n";
    let overridden = "default.extend-words.slip = 'slip'\ntype.md.extend-words.slip = 'berth'\ndefault.extend-ignore-words-re = ['^S']";
    assert_eq!(hits(&[("typos.toml", overridden), ("a.md", page), ("b.rst", page)]), ["a.md:1"]);
    assert_eq!(hits(&[("typos.toml", config), ("a.mdx", page), ("b.rst", page)]), ["a.mdx:1", "a.mdx:3"]);
}

#[test]
fn textlint_filters_and_prh_options() {
    let config = r#"{"rules": {"prh": {"rulePaths": ["prh.yml"], "checkHeader": false, "checkEmphasis": true}},
        "filters": {"allowlist": {"allowlistConfigPaths": ["allow.yml"]}}}"#;
    let files = [
        (".textlintrc.json", config),
        ("prh.yml", "version: 1\nrules:\n- {expected: berth, pattern: slip}"),
        ("allow.yml", "- old slip\n- /PAY slip/i\n"),
        ("a.md", "# A slip\n\nAn old slip, a pay slip, [a slip](b.md).\n\n*A slip*\n"),
    ];
    assert_eq!(hits(&files), ["a.md:5"]);
}

#[test]
fn a_setting_that_is_not_honoured_is_named() {
    let configs = [
        (".vale.ini", "StylesPath = s\nIgnoredClasses = old\n[*]\nBasedOnStyles = Port", "`IgnoredClasses`"),
        ("cspell.json", r#"{"flagWords": ["slip"], "includeRegExpList": ["a"]}"#, "`includeRegExpList`"),
        (".textlintrc", r#"{"rules": {"terminology": {"terms": ["Quay"]}}}"#, "`defaultTerms`"),
        (
            ".textlintrc.yml",
            "rules: {terminology: {defaultTerms: false, skip: [Delete, Code], terms: [Quay]}}",
            "the node type `Delete`\n",
        ),
        (".markdownlint.yml", "MD044: {names: [Quay], code_blocks: true}", "`code_blocks`"),
    ];
    for (name, config, setting) in configs {
        let docs = Docs::new(&[(name, config), ("s/Port/Slips.yml", SWAP), ("a.md", "Boats.")]);
        let run = docs.run(&format!("check --glossary {name}"));
        assert!(run.code == 0 && run.stderr.contains(&format!("not honoured: {setting}")), "{run:?}");
    }
}
