//! The least xlsx workbook that holds given XML.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

pub fn workbook(rows: &str, strings: &str) -> Vec<u8> {
    let relationship = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets = r#"<sheets><sheet name="Terms" sheetId="1" r:id="a"/></sheets>"#;
    let parts = [
        ("_rels/.rels", relationship("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{RELATIONSHIPS}">{sheets}</workbook>"#)),
        ("xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
        ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Without this, the fuzz target might try nothing but the refusal of a broken archive.
#[test]
fn its_cells_are_read() {
    let bytes = workbook(r#"<row r="1"><c r="B1" t="s"><v>0</v></c></row>"#, "<si><t>ZRT</t></si>");
    assert_eq!(crate::glossary::workbook::sheets(&bytes).unwrap(), ["\tZRT"]);
}
