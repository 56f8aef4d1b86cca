//! Other tools' rule files: each tool's meaning, the files that they lead to, and bad ones.

use serde_json::Value;

use super::terms;
use crate::support::Docs;

const RULES: &str = "--select term-casing,forbidden-term";

fn rows(name: &str, rules: &str, page: &str) -> Vec<Value> {
    Docs::new(&[(name, rules), ("page.md", page)]).rows("diagnostics", &format!("check {RULES} --glossary {name}"))
}

/// Each hit as `text`, or as `text > fix`.
fn hits(name: &str, rules: &str, page: &str) -> Vec<String> {
    let hit = |row: &Value| {
        let fix = row["fix"]["replacement"].as_str().map(|fix| format!(" > {fix}")).unwrap_or_default();
        format!("{}{fix}", row["text"].as_str().unwrap())
    };
    rows(name, rules, page).iter().map(hit).collect()
}

fn swap(options: &str, swaps: &str, page: &str) -> Vec<String> {
    hits("Rule.yml", &format!("extends: substitution\nmessage: \"Use '%s'.\"\n{options}\nswap: {{{swaps}}}"), page)
}

#[test]
fn vale_keys_are_whole_words_with_their_case_and_no_plurals() {
    let page = "A slip, a Slip, slips, a pre-slip, `slip`, my_slip and https://a.b/slip.";
    assert_eq!(swap("", "slip: berth", page), ["slip > berth", "slip > berth"]);
    assert_eq!(swap("ignorecase: true", "slip: berth", "Slip one. A SLIP."), ["Slip > Berth", "SLIP > berth"]);
    assert_eq!(swap("ignorecase: true\ncapitalize: true", "quäy: pier", "A QUÄY."), ["QUÄY > Pier"]);
    assert_eq!(
        swap("nonword: true", "' via ': through, 'e\\.g\\.,': say", "Go via it, e.g., so."),
        ["via > through", "e.g. > say"]
    );
}

#[test]
fn vale_patterns_look_around_and_fill_groups_in() {
    let swaps = "'(?<!old |-)tide box(es)?(?! lid)': gauge$1x";
    assert_eq!(swap("", swaps, "The tide\nboxes, an old tide box, a tide box lid."), ["tide\nboxes > gaugeesx"]);
}

#[test]
fn in_vale_the_longest_key_wins_and_a_right_spelling_shields() {
    let swaps = "tide: flow, '[Tt]ide[ ]?[Cc]ast': Tide Cast, cast: throw";
    assert_eq!(swap("", swaps, "Open Tide Cast or tide cast."), ["tide cast > Tide Cast"]);
    assert_eq!(
        swap("exceptions: [big]", "'(?:big|small) box': crate", "A big box, a small box."),
        ["small box > crate"]
    );
}

#[test]
fn vale_scopes() {
    let page = "# A slip\n\nA dock.\n\n> A wharf.\n\n- A [jetty](a.md)";
    let found = |scope: &str| swap(&format!("scope: {scope}"), "slip: a|b, dock: a|b, wharf: a|b, jetty: a|b", page);
    assert_eq!(found("[heading.h1, list]"), ["slip", "jetty"]);
    assert_eq!(found("sentence & ~blockquote & ~heading"), ["dock", "jetty"]);
    assert_eq!(found("link"), ["jetty"]);
}

#[test]
fn a_hit_keeps_its_level_message_and_suggestions() {
    let rule = "extends: substitution\nmessage: \"Not '%[2]s' but '%[1]s'.\"\nlevel: suggestion\nlink: https://example.org/w\n\
        swap: {slip: berth|mooring, abort: 'stop, cancel', tidecast: TideCast}";
    let found = rows("Rule.yml", rule, "A slip. We abort tidecast.");
    let field = |key: &str| found.iter().map(|row| row[key].as_str().unwrap()).collect::<Vec<_>>();
    assert_eq!(field("rule"), ["forbidden-term", "forbidden-term", "term-casing"]);
    assert_eq!(field("severity"), ["note"; 3]);
    assert_eq!(field("message")[0], "Not 'slip' but 'berth' or 'mooring'.");
    assert_eq!(field("help")[0], "write `berth` or `mooring` (https://example.org/w)");
    assert_eq!(found.iter().map(|row| row["fix"].is_null()).collect::<Vec<_>>(), [true, true, false]);
    assert_eq!(found[0]["related"][0]["line"], 5);
}

#[test]
fn only_a_change_of_case_is_a_safe_fix() {
    let rule = "extends: substitution\nmessage: m\nswap: {slip: berth, tidecast: TideCast, harbour: Harbour}";
    let docs = Docs::new(&[("Rule.yml", rule), ("a.md", "See tidecast for a slip in the harbour.")]);
    docs.run("check --glossary Rule.yml --fix");
    assert_eq!(docs.read("a.md"), "See TideCast for a slip in the harbour.");
    docs.run("check --glossary Rule.yml --fix --unsafe-fixes");
    assert_eq!(docs.read("a.md"), "See TideCast for a berth in the Harbour.");
}

#[test]
fn vale_existence_rules() {
    let rule = "extends: existence\nmessage: \"Drop '%s'.\"\nignorecase: true\ntokens: [simply, 'of cours(?:e)']";
    assert_eq!(hits("Rule.yml", rule, "Simply moor, of course."), ["Simply", "of course"]);
    assert_eq!(rows("Rule.yml", rule, "Simply moor.")[0]["message"], "Drop 'Simply'.");
}

#[test]
fn textlint_terms() {
    let config = r#"{ // Ours.
        "rules": {"terminology": {"exclude": ["Quay"], "terms": ["TideCast", "Quay", "moorctl", ["tide[- ]box(es)?", "gauge$1"],]}},
        "filters": {"allowlist": {"allow": ["/old tide box/"]}}}"#;
    let page = "Tide box, tidecast-cli, tidecast, a quay, the old tide box. Moorctl runs Moorctl.\n\n> tidecast";
    assert_eq!(hits(".textlintrc", config, page), ["Tide box > Gauge", "tidecast > TideCast", "Moorctl > moorctl"]);
    let yaml = "rules:\n  terminology:\n    severity: warning\n    skip: [Link]\n    terms: [TideCast]";
    let found = rows(".textlintrc.yml", yaml, "[tidecast](a.md)\n\n> Tidecast");
    assert!(found.len() == 1 && found[0]["line"] == 3 && found[0]["severity"] == "warning", "{found:?}");
}

#[test]
fn markdownlint_names() {
    let page = "Use tide, tide-cli, Tide-CLI, tides, TIDE's, and .tide too.";
    let expected = ["tide > Tide", "Tide-CLI > tide-cli", "TIDE > Tide"];
    assert_eq!(hits(".markdownlint.yml", "proper-names:\n  names: [Tide, tide-cli]", page), expected);
    assert_eq!(hits("a.jsonc", r#"{"config": {"md044": {"names": ["Tide", "tide-cli"]}}}"#, page), expected);
    assert_eq!(hits("a.yml", "MD044: {names: [Tide, tide]}", "A tide, a TIDE."), ["TIDE"]);
}

#[test]
fn prh_rules() {
    let rules = "version: 1\nrules:\n- TideCast\n- {expected: Pier $1, pattern: '/pier([0-9]+)/i'}\n\
        - {expected: Moor, pattern: '/(-)?moor/', regexpMustEmpty: $1}\n\
        - {expected: berth, patterns: [slip], options: {wordBoundary: true}}";
    let page = "ｔｉｄｅｃａｓｔとPIER4でslipを、slips, un-moor, moor.";
    assert_eq!(
        hits("prh.yml", rules, page),
        ["ｔｉｄｅｃａｓｔ > TideCast", "PIER4 > Pier 4", "slip > berth", "moor > Moor"]
    );
}

#[test]
fn cspell_flagged_words() {
    let config = r#"{"flagWords": ["slip->berth", "Tidecast", "dock: pier, quay"], "words": ["!wharf"], "suggestWords": ["a->b"]}"#;
    let page = "SLIP, slips, slip's, a Tidecast, tidecast, dock-side, wharf.";
    assert_eq!(hits("cspell.json", config, page), ["SLIP > BERTH", "Tidecast", "dock", "wharf"]);
}

#[test]
fn typos_corrections() {
    let config = "[tool.typos.default]\nextend-ignore-re = ['old harbour']\n\
        [tool.typos.default.extend-words]\nharbour = 'harbor'\nteh = 'teh'\nslip = ''";
    let page = "Harbour, harbours, the old harbour, teh slip, a HarbourMaster.";
    assert_eq!(hits("pyproject.toml", config, page), ["Harbour > Harbor", "slip", "Harbour"]);
}

#[test]
fn woke_rules_find_parts_of_words_and_fix_only_whole_ones() {
    let rules = "rules:\n- {name: a, terms: [abort], alternatives: [stop]}\n- {name: b}\n\
        - {name: c, terms: [slip], severity: info, note: Too vague, options: {word_boundary: true, include_note: true}}";
    assert_eq!(hits(".woke.yml", rules, "Abort, aborted, slips, slip."), ["Abort > Stop", "abort", "slip"]);
    assert_eq!(rows(".woke.yml", rules, "A slip.")[0]["help"], "use another word (Too vague)");
}

const VALE: [(&str, &str); 7] = [
    (
        ".vale.ini",
        "StylesPath = .github/styles\nVocab = Port\n\n[*.md]\nBasedOnStyles = Vale, Port\nPort.Old = NO\nPort.Terms = error\n",
    ),
    (".github/styles/Port/Terms.yml", "extends: substitution\nmessage: m\nswap: {slip: berth, dock: pier}"),
    (".github/styles/Port/Old.yml", "extends: substitution\nmessage: m\nswap: {quay: wharf}"),
    (".github/styles/Port/Marks.yml", "extends: existence\nmessage: m\nnonword: true\ntokens: [',']"),
    (".github/styles/Port/Title.yml", "extends: capitalization\nmessage: m\nmatch: $title"),
    (".github/styles/config/vocabularies/Port/accept.txt", "dock\nMoorline\n"),
    ("page.md", "Find a slip, a dock or a quay with moorline."),
];

#[test]
fn a_vale_config_leads_to_the_rules_and_vocabularies_that_are_on() {
    let docs = Docs::new(&VALE);
    assert_eq!(docs.findings(""), ["page.md:1:36 term-casing moorline"]);
    let arguments = "--glossary .vale.ini";
    assert_eq!(docs.findings(arguments), ["page.md:1:8 forbidden-term slip", "page.md:1:36 term-casing moorline"]);
    assert_eq!(docs.rows("diagnostics", &format!("check {arguments}"))[0]["severity"], "error");
    assert!(!docs.run(&format!("check {arguments}")).stderr.contains("warning"));
}

#[test]
fn since_reads_the_files_that_a_rule_file_led_to() {
    let docs = Docs::new(&VALE);
    docs.write("glosslint.toml", "glossaries = ['.vale.ini']");
    ["init", "add .", "commit -m one"].iter().for_each(|command| _ = docs.git(command));
    docs.write("new.md", "Leave the slip.");
    assert_eq!(docs.findings("--since HEAD"), ["new.md:1:11 forbidden-term slip"]);
}

#[test]
fn imports_are_followed_once_and_a_missing_one_is_named() {
    let docs = Docs::new(&[
        (".textlintrc", r#"{"rules": {"prh": {"rulePaths": ["a/top.yml"]}, "terminology": {"terms": "terms.json"}}}"#),
        ("terms.json", r#"["Moorline"]"#),
        ("a/top.yml", "version: 1\nimports:\n- {path: more.yml, ignoreRules: [{expected: Quay}]}\n- gone.yml"),
        ("a/more.yml", "version: 1\nimports: [top.yml]\nrules: [TideCast, Quay]"),
        ("page.md", "Open tidecast and moorline on the quay."),
    ]);
    assert_eq!(
        docs.findings("--glossary .textlintrc"),
        ["page.md:1:6 term-casing tidecast", "page.md:1:19 term-casing moorline"]
    );
    assert!(docs.run("check --glossary .textlintrc").stderr.contains("top.yml:4: `gone.yml` was left out"));
}

#[test]
fn a_rule_file_is_not_used_unless_it_is_named() {
    let rule = "extends: substitution\nmessage: m\nswap: {slip: berth, zrt: ZRT}";
    let docs = Docs::new(&[("styles/Terminology.yml", rule), ("page.md", "A slip has a ZRT.")]);
    assert_eq!(docs.findings(""), ["page.md:1:14 undefined-acronym ZRT"]);
    assert_eq!(docs.findings("--glossary styles"), ["page.md:1:3 forbidden-term slip"]);
}

#[test]
fn vale_lists_mean_what_they_mean_to_vale() {
    let docs = Docs::new(&[
        (".vale/config/vocabularies/Port/accept.txt", "Moorline\nGo\n[Bb]ollard\n"),
        (".vale/config/vocabularies/Port/reject.txt", "Tidecast\n(?i)slip\n\\w+wise\n"),
        (".vale/notes.md", "A ZRT."),
        ("page.md", "We go by moorline. Bollard, TideCast, Tidecast, SLIP, slips, portwise."),
    ]);
    let found = |arguments| {
        docs.findings(arguments).iter().map(|each| each.rsplit(' ').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(found(""), ["moorline", "Tidecast", "SLIP", "portwise"]);
    assert_eq!(found("--glossary .vale/config/vocabularies/Port/accept.txt")[0], "go");
}

#[test]
fn rules_are_shown_and_exported_as_terms() {
    let rule = "extends: substitution\nmessage: m\nswap:\n  slips?: berth\n  dock: berth|pier\n  '(?<!old )box': gauge\n  very: ''";
    let docs = Docs::new(&[("Rule.yml", rule)]);
    let shown = [
        "4: berth (avoid: slip, slips)",
        "5: berth (avoid: dock)",
        "5: pier (avoid: dock)",
        "6: gauge (for pattern: (?<!old )box)",
        "7: very (rejected)",
    ];
    assert_eq!(terms(&docs, "Rule.yml"), shown);
    let run = docs.run("glossary export Rule.yml --to csv");
    assert_eq!(run.stdout, "Term,Long form,Definition,Also,Avoid\nberth,,,,slip; slips; dock\npier,,,,dock\n");
    assert!(run.stderr.contains("`(?<!old )box`") && run.stderr.contains("`very`"), "{run:?}");
}

#[test]
fn a_pattern_that_cannot_be_used_is_named_with_its_line_and_the_rest_are_used() {
    let long = "a|".repeat(20_000);
    let causes = [
        ("(tide", "not a valid regex"),
        ("[z-a]", "not a valid regex"),
        (r"(\w{99}){99}", "too large"),
        (&long, "longer than"),
    ];
    for (pattern, cause) in causes {
        let rule = format!("extends: existence\nmessage: m\ntokens:\n- slip\n- '{pattern}'");
        let run = Docs::new(&[("Rule.yml", &rule), ("a.md", "A slip.")]).run("check --glossary Rule.yml");
        assert!(
            run.code == 1 && run.stderr.contains("Rule.yml:5: the pattern") && run.stderr.contains(cause),
            "{run:?}"
        );
    }
}

#[test]
fn a_pattern_that_is_too_slow_on_one_page_is_left_out_on_all() {
    let rule = "extends: existence\nmessage: m\ntokens:\n- slip\n- '(?:a(?!x)|aa?)+b'";
    let docs = Docs::new(&[("Rule.yml", rule), ("a.md", "An aab slip."), ("b.md", &"a".repeat(80))]);
    assert_eq!(docs.findings("--glossary Rule.yml"), ["a.md:1:8 forbidden-term slip"]);
    assert!(
        docs.run("check --glossary Rule.yml").stderr.contains("Rule.yml:5: the pattern `(?:a(?!x)|aa?)+b` backtracks")
    );
}

#[test]
fn the_manual_takes_a_team_from_each_tool_in_three_commands() {
    let manual = include_str!("../../../docs/other-linters.md");
    let block = manual.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let commands: Vec<&str> =
        block.lines().map(|line| line.split('#').next().unwrap().strip_prefix("glosslint ").unwrap()).collect();
    assert_eq!(commands.len(), 3);
    let textlint = [(".github/linters/.textlintrc", r#"{"rules": {"terminology": {"terms": ["Moorline"]}}}"#)];
    let markdownlint =
        [(".markdownlint.json", r#"{"MD044": {"names": ["Moorline"]}}"#), ("cspell.json", r#"{"words": ["a"]}"#)];
    for files in [&VALE[..], &textlint, &markdownlint] {
        let docs = Docs::new(files);
        docs.write("page.md", "Open moorline first.");
        let runs: Vec<_> = commands.iter().map(|command| docs.run(command)).collect();
        assert_eq!(runs.iter().map(|run| run.code).collect::<Vec<_>>(), [0, 1, 0], "{runs:?}");
        assert!(runs[0].stderr.contains(files[0].0) && runs[1].stdout.contains("Moorline"), "{runs:?}");
        let config = docs.read("glosslint.toml");
        assert!(config.contains(&format!("\"{}\", # ", files[0].0)) && !config.contains("cspell"), "{config}");
        assert_eq!(docs.read("page.md"), "Open Moorline first.");
    }
}

#[test]
fn with_no_vale_config_init_names_each_rule_that_lists_terms() {
    let docs = Docs::new(&VALE[1..]);
    assert_eq!(docs.run("init").code, 0);
    let config = docs.read("glosslint.toml");
    assert_eq!(
        ["Terms", "Old", "Marks", "Title"].map(|rule| config.contains(&format!("{rule}.yml"))),
        [true, true, false, false]
    );
}
