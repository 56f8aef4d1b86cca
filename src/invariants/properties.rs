//! The invariants, tried on pages that are put together from terms and syntax. Seeded, so every run is the same.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// The entries of the fuzzers' dictionary. Its escapes are `\xNN`, `\\` and `\"`.
fn fragments() -> Vec<String> {
    let unescape = |mut rest: &str| {
        let mut bytes = Vec::new();
        while let Some((before, escape)) = rest.split_once('\\') {
            let hex = escape.strip_prefix('x').map(|hex| u8::from_str_radix(&hex[..2], 16).unwrap());
            bytes.extend(before.bytes().chain([hex.unwrap_or(escape.as_bytes()[0])]));
            rest = &escape[if hex.is_some() { 3 } else { 1 }..];
        }
        String::from_utf8(bytes).unwrap() + rest
    };
    let entries = include_str!("fragments.dict").lines().filter_map(|line| line.strip_prefix('"')?.strip_suffix('"'));
    entries.map(unescape).collect()
}

/// Words that some rule has a fix for.
const FAULTS: [&str; 6] = ["github", "whitelist", "kube thing", "cplusplus", "dotnet", "Zone Routing Table (ZRT)"];

/// Each has a `@` where a fix could do harm.
const SETTINGS: [&str; 20] = [
    "Use @ here.",
    "@ comes first.",
    "# The @",
    "The @ page\n==========================================",
    "[@]\n\n[@]: a.md",
    "[@][]\n\n[@]: a.md",
    "[the @](@.md#@)",
    "<a href=\"#@\">@</a>",
    "<h2>@</h2>",
    "| a |\n| - |\n| @ |",
    "+------+\n| @ |\n+------+",
    "`@`_ and :ref:`@ <@>`",
    "== @\n\n<<@>>",
    "- **@** and _@_",
    "> The\n> @",
    "    @",
    "`@`",
    "![@](a.png)",
    "!!! note \"@\"\n    @",
    "{a ? '@' : 1} @",
];

fn with_choice(text: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    (any::<u8>(), text).prop_map(|(choice, text)| [&[choice], text.as_bytes()].concat())
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let part = prop_oneof![4 => select(fragments()), 1 => select(vec![" ", "\n", "\n\n"]).prop_map(str::to_owned)];
    with_choice(prop::collection::vec(part, 0..40).prop_map(|parts| parts.concat()))
}

fn page_with_faults() -> impl Strategy<Value = Vec<u8>> {
    let block = (select(&SETTINGS[..]), select(&FAULTS[..])).prop_map(|(setting, fault)| setting.replace('@', fault));
    with_choice(prop::collection::vec(block, 1..6).prop_map(|blocks| blocks.join("\n\n")))
}

/// A file for each of [`super::rule_file`]'s readers, with `@` for a pattern and `%` for what it asks for.
const RULE_FILES: [&str; 8] = [
    "extends: substitution\nmessage: %\nignorecase: true\nswap:\n  @: %\n  zrt: %\nexceptions: [@]",
    "StylesPath = .\nVocab = @\n[*]\nBasedOnStyles = %",
    r#"{"rules": {"terminology": {"terms": [%, [@, %]]}}, "filters": {"allowlist": {"allow": [@]}}}"#,
    r#"{"MD044": {"names": [@, %]}}"#,
    "version: 1\nimports: [prh.yml]\nrules:\n- %\n- {expected: %, patterns: [@, /(z)rt/i], regexpMustEmpty: $1}",
    r#"{"flagWords": [@, %], "ignoreRegExpList": [@]}"#,
    "[default]\nextend-ignore-re = [@]\n[default.extend-words]\n@ = %",
    "rules:\n- {name: a, terms: [@], alternatives: [%]}",
];

fn rule_file() -> impl Strategy<Value = Vec<u8>> {
    let parts = [
        "github", "zrt", "e.g.", "tide", "é", "東", " ", "-", ",", ".", "*", "+", "?", "|", "(", ")", "(?<!a)",
        "(?=,)", "(.)", "[a-z]", r"\b", r"\w+", r"\", "{2}", "^", "$", "$1", "/", "->", "%s",
    ];
    let text = move || {
        prop::collection::vec(select(parts.to_vec()), 0..4)
            .prop_map(|parts| serde_json::Value::from(parts.concat()).to_string())
    };
    (0..RULE_FILES.len(), text(), text()).prop_map(|(choice, pattern, wanted)| {
        let file: Vec<String> = RULE_FILES[choice].split('@').map(|part| part.replace('%', &wanted)).collect();
        [&[choice as u8], file.join(&pattern).as_bytes()].concat()
    })
}

/// Entries that are put together from the words of guidance.
fn word_list() -> impl Strategy<Value = Vec<u8>> {
    let parts = [
        "Use ",
        "Don’t use ",
        "Deprecated",
        "instead",
        " instead of ",
        "not ",
        "Also known as ",
        "Avoid: ",
        "**slip**",
        "“é”",
        "berth",
        "e.g.",
        "`a`",
        " or ",
        ", ",
        ". ",
        "(",
        ")",
        "\"",
        " → ",
        "\n",
        "\n\n- ",
        "\n\n## ",
        "\n\n|Use|Not|\n|-|-|\n|",
        "|",
    ];
    prop::collection::vec(select(parts.to_vec()), 0..24)
        .prop_map(|parts| format!("\x02## slip\n\n{}", parts.concat()).into_bytes())
}

proptest! {
    #![proptest_config(Config { cases: Config::default().cases / 2, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn descriptions_and_docstrings_map_back_and_survive_fixes(files in prop::collection::vec(any_file(), 4)) {
        files.iter().for_each(|file| super::embedded(file));
    }

    /// Reading alone is cheap, so it is tried on many more pages.
    #[test]
    fn prose_maps_back_to_its_source(files in prop::collection::vec(any_file(), 16)) {
        for (file, name) in files.iter().flat_map(|file| super::PAGES.map(|name| (file, name))) {
            super::read(name, &file[1..]);
        }
    }

    #[test]
    fn markdown_spans_are_what_they_claim(file in any_file()) { super::markdown(&file) }

    #[test]
    fn rst_spans_are_what_they_claim(file in any_file()) { super::rst(&file) }

    #[test]
    fn asciidoc_spans_are_what_they_claim(file in any_file()) { super::asciidoc(&file) }

    #[test]
    fn html_spans_are_what_they_claim(file in any_file()) { super::html(&file) }

    #[test]
    fn text_spans_are_what_they_claim(file in any_file()) { super::text(&file) }

    #[test]
    fn a_notebook_reads_as_its_cells_do(file in prop_oneof![any_file(), page_with_faults()]) { super::notebook(&file) }

    #[test]
    fn glossary_spans_are_what_they_claim(file in any_file()) { super::glossary(&file) }

    #[test]
    fn rule_file_spans_are_what_they_claim(file in prop_oneof![4 => rule_file(), 1 => any_file()]) { super::rule_file(&file) }

    #[test]
    fn word_list_spans_are_what_they_claim(file in word_list()) { super::markdown(&file) }

    #[test]
    fn workbook_spans_are_what_they_claim(cells in prop::collection::vec(any_file(), 1..4)) {
        let cell = |text: &Vec<u8>| format!("<c t=\"str\"><v>{}</v></c>", html_escape::encode_text(&String::from_utf8_lossy(&text[1..])));
        super::workbook(format!("0<row>{}</row>", cells.iter().map(cell).collect::<String>()).as_bytes());
    }

    #[test]
    fn fixes_settle(file in prop_oneof![any_file(), page_with_faults()]) { super::fix(&file) }
}

/// Without this, the property above would hold of a fixer that does nothing.
#[test]
fn the_faults_are_fixed_in_every_markup() {
    for name in super::PAGES {
        for fault in FAULTS {
            assert!(super::fixed(name, format!("Use {fault} here.").as_bytes()).is_some(), "{fault} in {name}");
        }
    }
}

/// Inputs that a fuzzer found, cut short.
#[test]
fn past_faults() {
    // An HTML block inside a heading.
    super::fix(b"\x00# The <div>old</div> whitelist\n\nA whitelist.\n");
    // An admonition whose title is also a heading.
    super::fix(b"\x00!!! note \"On gtihub\"\n more\n====\n");
    // A dialect's block above an underline, which is a heading to plain CommonMark.
    super::fix(b"\x00!!! note\n    A whitelist.\n====\n");
    super::fix(b"\x00Term\n: A whitelist.\n\tMore\n----\n");
    super::fix(b"\x00The whitelist\n: a list\n========\n");
    // A fence that opens a definition, and one that only rewriting makes.
    super::markdown(b"\x00: ```\n\nText");
    super::markdown(b"\x01```{`}\n\nText");
    // Lone carriage returns end lines too.
    super::markdown(b"\x00# Title\r[a]: b\n\n[a]");
    super::markdown(b"\x00`\r\r`");
    // What looks like a code span opens a block of HTML.
    super::markdown(b"\x00`\r<script>`\n\nText");
    // A backtick in a shortcode, which opens a code span to plain CommonMark.
    super::fix(b"\x00{{<`}}zrt`");
    // A blank line in an attribute, which parts two paragraphs to plain CommonMark.
    super::fix(b"\x00<abbr title=\"ZRTw\n\ne\">ZRT</abbr>");
    // A grid table with a faulty border.
    super::fix(b"\x02+-----+--x--------+\n| zrt | whitelist |\n+-----+-----------+\n");
    // The fix removes the only byte that is not UTF-8, alone or beside some that are.
    super::fix(b"\x00The Zo\xf2e Routing Table (ZRT).");
    super::fix(b"\x00The Zo\xf2e Routing Table (ZRT) in a caf\xc3\xa9.");
}
