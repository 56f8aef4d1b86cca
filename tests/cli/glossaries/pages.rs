//! Glossaries that are pages.

use super::{assert_reads, read, terms};
use crate::support::Docs;

#[test]
fn tables_in_each_markup() {
    assert_reads(
        "g.md",
        "| Term | Meaning |\n|-|-|\n| **T** | |\n| `TGU` | Tide Gauge Unit |\n| berth | A mooring. |",
        [4, 5],
    );
    assert_reads(
        "g.html",
        "<table><tr><th>Term<th>Meaning\n<tr><td>TGU<td>Tide Gauge Unit\n<tr><td>berth<td>A mooring.</table>",
        [2, 3],
    );
    assert_reads("g.adoc", "|===\n|Term |Meaning\n\n|TGU\n|Tide Gauge Unit\n\n|berth\n|A mooring.\n|===\n", [4, 7]);
    assert_reads(
        "g.rst",
        "===== ===============\nTGU   Tide Gauge Unit\nberth A mooring.\n===== ===============\n",
        [2, 3],
    );
}

#[test]
fn two_entries_in_a_row() {
    let table = "| Acronym | Meaning | Acronym | Meaning |\n|-|-|-|-|\n| HT | High Tide | LT | Low Tide |\n| TT | Tide Table | | |";
    assert_eq!(read("g.md", table), ["3: HT = High Tide", "3: LT = Low Tide", "4: TT = Tide Table"]);
}

#[test]
fn headings_less_dividers_and_section_titles() {
    let page =
        "# Glossary\n## T\n### Tide Gauge Unit (TGU)\nLogs it.\n## B\n### berth\nA mooring.\n### See also\nCharts.";
    assert_reads("g.md", page, [3, 6]);
    assert_reads("g.md", "# Glossary\n## 3.1 TGU\nTide Gauge Unit\n## 3.2 berth\nA mooring.", [2, 4]);
}

#[test]
fn labels_under_a_heading_are_no_terms() {
    let page = "# Glossary\n## TGU\n- **Definition:** Tide Gauge Unit\n- **Usage:** Piers.\n## berth\n- **Definition:** A mooring.\n- **Usage:** Ports.";
    assert_reads("g.md", page, [2, 5]);
}

#[test]
fn bold_terms_and_lists() {
    assert_reads(
        "g.md",
        "**TGU**: Tide Gauge Unit\n\n**Note:** Old piers have none.\n\n**berth** - A mooring.",
        [1, 5],
    );
    assert_reads("g.md", "**TGU** - Tide Gauge Unit  \n**berth** - A mooring.", [1, 2]);
    assert_reads("g.md", "- TGU: Tide Gauge Unit\n  - Size: small\n- berth: A mooring.", [1, 3]);
}

#[test]
fn definition_lists_and_directives() {
    assert_reads("g.md", "TGU\n: Tide Gauge Unit\n\nberth\n: A mooring.", [1, 4]);
    assert_reads("g.html", "<dl><dt>TGU<dd>Tide Gauge Unit\n<dt>berth<dd>A mooring.</dl>", [1, 2]);
    assert_reads("g.adoc", "[[tgu]]TGU:: Tide Gauge Unit\nberth::\nA mooring.", [1, 2]);
    assert_reads("g.rst", "TGU\n   Tide Gauge Unit\n\nberth\n   A mooring.", [1, 4]);
    assert_reads(
        "g.rst",
        ".. glossary::\n   :sorted:\n\n   TGU\n      Tide Gauge Unit\n\n   berth\n      A mooring.",
        [4, 7],
    );
    assert_reads("g.md", "```{glossary}\nTGU\n  Tide Gauge Unit\n\nberth\n  A mooring.\n```", [2, 5]);
    assert_reads("g.md", "*[TGU]: Tide Gauge Unit\n*[berth]: A mooring", [1, 2]);
}

#[test]
fn plain_blocks_apart_or_run_together() {
    let text = "Glossary\n\nTGU\n\ntide gauge unit\n\nLogs the level.\n\nberth\n\nA mooring.\n\nHMP\nHarbour Mooring Plan\nSays who moors where.\n\nTT\n\nTide Table. Lists the tides.\n\nTT\n\ntransit time\n\nHow long a crossing takes.\n";
    let expected = [
        "3: TGU = tide gauge unit",
        "9: berth",
        "13: HMP = Harbour Mooring Plan",
        "17: TT = Tide Table",
        "21: TT = transit time",
    ];
    assert_eq!(read("g.txt", text), expected);
}

#[test]
fn plain_tables_with_dividers() {
    assert_reads(
        "g.txt",
        "Glossary\n\nTerm\tFull Name\tDescription\nT\nTGU\tTide Gauge Unit\tLogs it.\nB\nberth\t-\tA mooring.",
        [5, 7],
    );
    let text = "Term\tDescription\nTGU\tTide Gauge Unit. Logs it.\nPIV\tVector Core in Pier Core";
    assert_eq!(read("g.txt", text), ["2: TGU = Tide Gauge Unit", "3: PIV"]);
}

#[test]
fn a_folder_with_a_page_for_each_term() {
    let docs = Docs::new(&[
        ("words/berth.md", "---\ntitle: berth\naka: [slip]\naliases: [/old/berth]\n---\nA mooring."),
        ("words/tgu.md", "# TGU\n\nThe Tide Gauge Unit logs the level."),
    ]);
    assert_eq!(terms(&docs, "words"), ["berth.md:2: berth (also: slip)", "tgu.md:1: TGU = Tide Gauge Unit"]);
}

#[test]
fn the_config_chooses_between_shapes() {
    let page = "## Tides\nAbout tides.\n\n- TGU: Tide Gauge Unit\n\n## Ports\nAbout ports.\n\n- berth: A mooring.\n";
    let docs = Docs::new(&[("g.md", page)]);
    assert_eq!(terms(&docs, "g.md"), ["1: Tides", "6: Ports"]);
    docs.write("glosslint.toml", "glossaries = [{ path = 'g.md', shape = 'list' }]");
    assert_eq!(terms(&docs, "g.md"), ["4: TGU = Tide Gauge Unit", "9: berth"]);
}
