//! Glossaries that are data files.

use rust_xlsxwriter::Workbook;

use super::{assert_reads, read, terms};
use crate::support::Docs;

const CSV: &str = "Term,Long form,Definition\nTGU,Tide Gauge Unit,Logs it.\nberth,,A café mooring.\n";

#[test]
fn csv_in_each_encoding() {
    assert_reads("g.csv", format!("\u{FEFF}{}", CSV.replace('\n', "\r\n")), [2, 3]);
    assert_reads("g.csv", CSV.chars().map(|c| c as u8).collect::<Vec<_>>(), [2, 3]);
    let utf16: Vec<u8> = format!("\u{FEFF}{CSV}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_reads("g.csv", utf16, [2, 3]);
}

#[test]
fn csv_as_people_lay_it_out() {
    assert_reads("g.csv", CSV.replace(',', ";"), [2, 3]);
    assert_reads("g.tsv", CSV.replace(',', "\t"), [2, 3]);
    assert_reads("g.csv", format!("Harbour words,,\n,,\n{}", CSV.replace("berth", "\n,,\nberth")), [4, 7]);
    assert_reads("g.csv", "MEANING,Owner,ACRONYM\nTide Gauge Unit,Pilots,TGU\nA mooring.,Port,berth", [2, 3]);
    assert_reads("g.csv", "TGU,Tide Gauge Unit\nberth,A mooring.", [1, 2]);
    assert_reads("g.csv", "Term,Full name\nTGU,<b>Tide Gauge Unit</b>&nbsp;(retired)\nberth,", [2, 3]);
}

#[test]
fn explicit_columns_are_taken_whole_with_their_case_and_paths() {
    let csv = "Term,Long form,Also,Case,Paths\n\"Port, old (north)\",,\"a, b; c\",,\nBUOY,,,exact,sea/**\nC,,,,\n";
    let docs = Docs::new(&[("g.csv", csv), ("sea/a.md", "Pass the buoy."), ("land/a.md", "Pass the buoy.")]);
    assert_eq!(terms(&docs, "g.csv"), ["2: Port, old (north) (also: a, b, c)", "3: BUOY", "4: C"]);
    assert_eq!(docs.findings("--glossary g.csv --select term-casing"), ["sea/a.md:1:10 term-casing buoy"]);
}

#[test]
fn the_config_names_columns_by_header_or_number() {
    let docs = Docs::new(&[
        ("g.csv", "Zweck,Wort,Lang\nLogs it.,TGU,Water Logger\n"),
        ("glosslint.toml", "glossaries = [{ path = 'g.csv', columns = { term = 'wort', long = 3 } }]"),
    ]);
    assert_eq!(terms(&docs, "g.csv"), ["2: TGU = Water Logger"]);
    docs.write("g.csv", "Name,Title\nWater Logger,TGU\n");
    docs.write("glosslint.toml", "glossaries = [{ path = 'g.csv', columns = { term = 2, long = 1 } }]");
    assert_eq!(terms(&docs, "g.csv"), ["2: TGU = Water Logger"]);
}

#[test]
fn each_visible_sheet_of_a_workbook_but_its_cover() {
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .write(0, 0, "Harbour words")
        .unwrap()
        .write_row_matrix(2, 1, [["Term", "Meaning"], ["TGU", "Tide Gauge Unit"]])
        .unwrap();
    workbook.add_worksheet().write_column(0, 0, ["Port of Zentrix", "Second draft"]).unwrap();
    workbook.add_worksheet().set_hidden(true).write_row(0, 0, ["OLD", "Old Lock Door"]).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, [["Meaning", "Term"], ["A mooring.", "berth"]]).unwrap();
    assert_reads("g.xlsx", workbook.save_to_buffer().unwrap(), [4, 2]);
}

#[test]
fn yaml_and_json_as_records_or_maps() {
    assert_reads("g.yml", "title: Words\nterms:\n- term: Tide Gauge Unit\n  abbr: TGU\n- term: berth\n", [4, 5]);
    assert_reads("g.yml", "TGU: '**Tide Gauge Unit.** Logs it.'\nberth: A mooring.\n", [1, 2]);
    assert_reads(
        "g.yml",
        "tide-gauge:\n  name: TGU\n  long: Tide Gauge Unit\nberth:\n  definition: A mooring.\n",
        [2, 4],
    );
    assert_reads(
        "g.json",
        "[{\"term\": \"TGU\", \"synonyms\": [\"Tide Gauge Unit\"]},\n{\"term\": \"berth\"}]",
        [1, 2],
    );
    assert_reads("g.json", "{\"TGU\": \"Tide Gauge Unit\",\n\"berth\": \"A mooring.\"}", [1, 2]);
}

#[test]
fn only_the_english_part_of_a_translated_record() {
    let yaml = "- slug: unit\n  en: {term: Tide Gauge Unit, acronym: TGU}\n  fr: {term: marégraphe}\n- term: {en: berth, fr: poste}\n";
    assert_reads("g.yml", yaml, [2, 4]);
}

#[test]
fn tbx_concepts() {
    let tbx = r#"<!DOCTYPE martif SYSTEM "absent.dtd"><martif><termEntry>
<langSet xml:lang="de"><tig><term>Pegel</term></tig></langSet>
<langSet xml:lang="en"><tig><term>Tide Gauge Unit</term></tig>
<tig><term>TGU</term><termNote type="termType">acronym</termNote></tig>
<tig><term>tide box</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
</langSet></termEntry></martif>"#;
    assert_eq!(read("g.tbx", tbx), ["4: TGU = Tide Gauge Unit (avoid: tide box)"]);
}

#[test]
fn latex_commands() {
    let berth = "\n% \\acro{OLD}{Old Lock Door}\n\\newglossaryentry{b}{name=berth, description={A mooring}}";
    for unit in [
        r"\newacronym[plural=TGUs]{tgu}{TGU}{Tide \emph{Gauge} Unit}",
        r"\newcommand{\short}[2]{\acro{#1}{#2}} \acro{TGU}{Tide Gauge Unit\acroextra{ on a pier}}",
        r"\DeclareAcronym{tgu}{short = TGU, long = {Tide~Gauge Unit}}",
    ] {
        assert_reads("g.tex", format!("{unit}{berth}"), [1, 3]);
    }
}

#[test]
fn vale_vocabularies() {
    assert_eq!(
        read("accept.txt", "# Names\nTGUs?\nTide.js\n(?i)berth\n"),
        ["2: TGU (also: TGUs)", "3: Tide.js", "4: berth"]
    );
    let docs = Docs::new(&[("styles/config/vocabularies/Port/reject.txt", "tidebox\n"), ("a.md", "Read the tidebox.")]);
    assert_eq!(docs.findings("--select forbidden-term"), ["a.md:1:10 forbidden-term tidebox"]);
}

#[test]
fn the_built_in_ascend_glossary() {
    let docs = Docs::new(&[("a.md", "Run msprof over the Huawei Cache Coherent System (HCCS).")]);
    let findings =
        docs.findings("--glossary builtin:ascend --select term-casing,conflicting-expansion,glossary-duplicate");
    assert_eq!(
        findings,
        ["a.md:1:5 term-casing msprof", "a.md:1:21 conflicting-expansion Huawei Cache Coherent System"]
    );
}
