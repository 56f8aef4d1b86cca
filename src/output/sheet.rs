//! Rows of text as CSV or as a Markdown table, with every cell kept as text.

use std::io::{self, Write};

use crate::glossary::FORMULA_STARTS;
use crate::output::escape;
use crate::output::text::printable;

pub fn csv(out: &mut dyn Write, rows: impl Iterator<Item = Vec<String>>) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| csv_cell(cell)))?;
    }
    // Written in one piece, since the csv crate would hide a closed pipe inside an error of its own.
    out.write_all(&writer.into_inner().map_err(io::Error::other)?)
}

/// A spreadsheet shows a cell that starts with an apostrophe as text.
fn csv_cell(text: &str) -> String {
    let text = text.trim().lines().map(printable).collect::<Vec<_>>().join("\n");
    if text.starts_with(FORMULA_STARTS) { format!("'{text}") } else { text }
}

/// A table of cells that are Markdown already. The first row is the header.
pub fn markdown(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut table = String::new();
    for (nth, row) in rows.enumerate() {
        table.push_str(&format!("| {} |\n", row.join(" | ")));
        table.extend((nth == 0).then(|| format!("|{}\n", " --- |".repeat(row.len()))));
    }
    table
}

/// A table of plain text.
pub fn escaped_markdown(rows: impl Iterator<Item = Vec<String>>) -> String {
    markdown(rows.map(|row| row.iter().map(|cell| escape::markdown(cell)).collect()))
}
