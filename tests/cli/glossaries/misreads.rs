//! Glossaries that are easy to read wrongly.

use rust_xlsxwriter::Workbook;

use super::{assert_reads, read, terms};
use crate::support::Docs;

#[test]
fn what_spells_an_acronym_by_luck_is_no_long_form() {
    assert_eq!(read("g.csv", "Term,Definition,Related terms\nTGU,A box.,tide gauge upkeep"), ["2: TGU"]);
    assert_eq!(read("g.md", "- **TGU**: `tide-gauge-util` reads this box."), ["1: TGU"]);
}

#[test]
fn a_long_form_is_read_whole_and_alone() {
    let table = "PNA,Pier No. Allocation. Says where.\nUSTS,U.S. Tide Survey\nTGU,Sensors: Tide Gauge Unit\nSTL,Serial TG (Tide Gauge) Link";
    let found = read("g.csv", table);
    assert_eq!(found[..3], ["1: PNA = Pier No. Allocation", "2: USTS = U.S. Tide Survey", "3: TGU = Tide Gauge Unit"]);
    assert_eq!(found[4], "4: TG = Tide Gauge");
    assert_reads("g.md", "* TGU - [**Tide Gauge\n  Unit**](a.md)\n* berth - A mooring.", [1, 3]);
}

#[test]
fn footnotes_and_code_in_headwords() {
    assert_reads("g.csv", "TGU<sup>1</sup>,Tide Gauge Unit\nberth²,A mooring.", [1, 2]);
    assert_eq!(read("g.csv", "I<sup>2</sup>C,A bus.\nm²,An area."), ["1: I2C", "2: m²"]);
    assert_eq!(
        read("g.md", "- **`moor` command**: Ties up.\n- **`TGU`**: Tide Gauge Unit"),
        ["1: moor command", "2: TGU = Tide Gauge Unit"]
    );
    assert_reads("g.md", "# Piers\n\n## Terminology\n\n- `TGU`: Tide Gauge Unit\n- `berth`: A mooring.", [5, 6]);
}

#[test]
fn a_comma_parts_synonyms_but_not_a_headword_that_is_turned_round() {
    let list = "- Tide, High: Up.\n- Tide, Low: Down.\n- Chart, Nautical: A map.\n- Berth, Slip: A place."
        .replace("- ", "## ")
        .replace(": ", "\n");
    assert_eq!(read("g.md", list), ["1: Tide, High", "3: Tide, Low", "5: Chart, Nautical", "7: Berth (also: Slip)"]);
}

#[test]
fn other_names_in_a_headword_or_a_description() {
    for entry in [
        "berth\nA place. Also known as slip.",
        "berth\nAlso *slip*. A place.",
        "berth (also slip)\nA place.",
        "berth, also slip\nA place.",
    ] {
        assert_eq!(read("g.md", format!("# Glossary\n## {entry}")), ["2: berth (also: slip)"], "{entry}");
    }
    assert_eq!(read("g.md", "# Glossary\n## berth\nA place. Also holds cargo. Also used for repairs."), ["2: berth"]);
}

#[test]
fn an_entrys_other_spelling_is_fine_as_its_long_form() {
    let glossary = ".. glossary::\n\n   TGE\n   tide gauge estimate\n   tide gauge evaluation\n      A guess.\n";
    let docs = Docs::new(&[("g.rst", glossary), ("a.md", "Run a tide gauge evaluation (TGE).")]);
    assert_eq!(docs.findings(""), [""; 0]);
}

#[test]
fn a_folders_own_pages_are_no_terms() {
    let docs = Docs::new(&[
        (
            "words/README.md",
            "# Our words\n\n- [Berths](berth.md): where to moor\n- [Licences](license.md): who may\n\n## Adding a term\n\nCopy a page.",
        ),
        ("words/contributing.md", "# Contributing\n\nSend a change."),
        ("words/license.md", "# License\n\nA permit to moor."),
        ("words/berth.md", "# Berth\n\nA mooring."),
        ("words/x.509.md", "# X.509\n\nA kind of certificate."),
        ("words/t.md", "## TGU\n\nTide Gauge Unit\n\n## tide\n\nThe sea's rise."),
    ]);
    assert_eq!(
        terms(&docs, "words"),
        [
            "berth.md:1: Berth",
            "license.md:1: License",
            "t.md:1: TGU = Tide Gauge Unit",
            "t.md:5: tide",
            "x.509.md:1: X.509"
        ]
    );
}

#[test]
fn links_to_other_pages_are_no_terms() {
    let docs = Docs::new(&[(
        "a.md",
        "# Port\n\nUse the ZRT.\n\n## Terms\n\n- [ZRT hosting](h.md): what you agree to\n- [Refunds](r.md): money back",
    )]);
    assert_eq!(docs.findings(""), ["a.md:3:9 undefined-acronym ZRT"]);
    assert_reads("g.md", "# Key terms\n\n- [TGU](t.md): Tide Gauge Unit\n- [berth](b.md): A mooring.", [3, 4]);
    assert_reads(
        "g.md",
        "# Glossary\n\n- [TGU](t.md): Tide Gauge Unit\n- [berth](b.md): A mooring.\n\n## See also\n\n- [Charts](c.md): maps",
        [3, 4],
    );
}

#[test]
fn a_section_of_definitions_unless_it_is_the_body_of_a_specification() {
    let found = |section: &str| {
        Docs::new(&[("spec.md", &format!("# Piers\n\n{section}")), ("a.md", "Open Tidecast.")])
            .findings("--select term-casing")
            .len()
    };
    assert_eq!(found("## 2. Definitions\n\n- **TideCast**: A forecast.\n- **berth**: A mooring."), 1);
    assert_eq!(found("## Resource definitions\n\n- **TideCast**: A forecast.\n- **berth**: A mooring."), 0);
    assert_eq!(found("## Definitions\n\n### Protocol\nIt is so.\n### TideCast\nIt is so.\n### Order\nIt is so."), 0);
}

#[test]
fn a_named_guide_gives_just_its_definitions() {
    assert_reads(
        "a.md",
        "# Piers\n## Usage\nMoor.\n## Definitions\n- TGU: Tide Gauge Unit\n- berth: A mooring.\n## Tides\nUp.\n## Ropes\nLong.",
        [5, 6],
    );
}

#[test]
fn a_second_part_in_another_shape_is_read_too_and_may_repeat_the_first() {
    let headings = "### berth\nA mooring.\n### quay\nA wall.\n### Tide Gauge Unit (TGU)\nA box.\n";
    let table = "|Acronym|Meaning|\n|-|-|\n|HT|High Tide|\n|TGU|Tide Gauge Unit|\n";
    let found = read("g.md", format!("# Glossary\n## Definitions\n{headings}## Short forms\n{table}"));
    assert_eq!(found, ["3: berth", "5: quay", "7: TGU = Tide Gauge Unit", "12: HT = High Tide"]);
    let found = read(
        "g.md",
        format!("# Glossary\n## Acronyms\n{table}|LT|Low Tide|\n|TT|Tide Table|\n## Definitions\n{headings}"),
    );
    assert_eq!(found[4..], ["10: berth", "12: quay"]);
}

#[test]
fn a_description_with_a_colon_gives_no_term() {
    assert_reads("g.adoc", "TGU::\nTide Gauge Unit\n\nberth::\nA mooring: where a ship ties up.\n", [1, 4]);
}

#[test]
fn csv_typed_with_spaces_and_cells_with_line_breaks() {
    assert_reads("g.csv", "Term, Meaning\nTGU, \"Tide Gauge Unit, a box\"\n \"berth\" , A mooring.", [2, 3]);
    let mut workbook = Workbook::new();
    let rows = [
        ["Term", "Meaning", "Avoid"],
        ["TGU", "Tide Gauge Unit\nLogs Levels Daily", "box\r\nlogger"],
        ["High Tide\n(HT)", "", ""],
        ["landing\nplace", "", ""],
    ];
    workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    let expected = ["2: TGU = Tide Gauge Unit (avoid: box, logger)", "3: HT = High Tide", "4: landing place"];
    assert_eq!(read("g.xlsx", workbook.save_to_buffer().unwrap()), expected);
}

#[test]
fn a_records_own_keys_win_over_those_that_it_merges() {
    let yaml = "- &a {term: TGU, long: Tide Gauge Unit}\n- &b {term: HT, avoid: top}\n- <<: [*b, *a]\n  term: TU\n  long: Tide Unit";
    assert_eq!(read("g.yml", yaml)[2], "4: TU = Tide Unit (avoid: top)");
}

#[test]
fn latex_commands_leave_only_what_they_print() {
    let start = "\\newcommand{\\sea}{Tide\\xspace}\\newglossaryentry{g}{name=Gauge}\n";
    for long in
        [r"\textcolor[named]{blue}{Tide} Gauge Unit", r"\href{https://a.b}{Tide Gauge Unit}", r"\sea{} \gls{g} Unit"]
    {
        assert_eq!(read("g.tex", format!("{start}\\acro{{TGU}}{{{long}}}"))[1], "2: TGU = Tide Gauge Unit");
    }
    let run = Docs::new(&[("g.tex", "\\acro{TGU}{\\sea{} Gauge Unit}")]).run("glossary show g.tex");
    assert!(run.stdout == "g.tex:1: TGU\n" && run.stderr.contains("`\\sea`"), "{run:?}");
}

#[test]
fn tbx_languages_statuses_and_full_forms() {
    let term = |text: &str, kind: &str, value: &str| {
        format!("<termSec><term>{text}</term><termNote type='{kind}'>{value}</termNote></termSec>")
    };
    let section =
        |language: &str, terms: &[String]| format!("<langSec xml:lang='{language}'>{}</langSec>", terms.concat());
    let concepts = [
        section(
            "en",
            &[term("box", "", ""), term("tide gauge unit", "termType", "fullForm"), term("TGU", "termType", "acronym")],
        ),
        section("en-US", &[term("slip", "", ""), term("dock", "usageStatus", "notRecommended")])
            + &section("en-GB", &[term("berth", "administrativeStatus", "preferredTerm-admn-sts")]),
        section("de", &[term("Hafenmeister", "", "")]),
        section("en", &[term("wharfage", "normativeAuthorization", "deprecatedTerm")]),
    ];
    let tbx =
        format!("<tbx>{}</tbx>", concepts.map(|concept| format!("<conceptEntry>{concept}</conceptEntry>\n")).concat());
    assert_eq!(
        read("g.tbx", tbx),
        ["1: TGU = tide gauge unit (also: box)", "2: berth (also: slip) (avoid: dock)", "4: wharfage (rejected)"]
    );
}

#[test]
fn a_file_that_is_no_glossary_is_told_by_what_it_looks_like() {
    for (name, content, kind) in [
        ("a.yml", "extends: conditional\nmessage: m\nexceptions: [TGU]", "a Vale `conditional` rule"),
        ("a.yml", "extends: Substitution\nswap: {slip: berth}", "a Vale `Substitution` rule"),
        (".markdownlint.json", r#"{"line-length": false}"#, "a markdownlint config"),
        (".textlintrc", r#"{"rules": {"terminology": true}}"#, "default terms"),
        ("_typos.toml", "[default.extend-words]\nteh = 'teh'", "a typos config"),
        ("a.json", r#"{"name": "pier", "description": "A pier.", "scripts": {}}"#, "a package's manifest"),
        ("a.yml", "debug: true\nport: 80\ntitle_font: Arial", "settings"),
        ("a.xml", "<project><name>pier</name></project>", "`<project>`"),
        ("a.md", "# Pier\n## Installation\nRun it.\n## Usage\nMoor.\n## Tides\nThey rise.", "an ordinary page"),
        (".textlintrc.js", "module.exports = {}", "a program"),
    ] {
        Docs::new(&[(name, content)]).run(&format!("glossary show {name}")).assert_refused(&[
            name,
            "it looks like",
            kind,
        ]);
    }
}
