//! CSV and TSV, with commas, semicolons, tabs or bars.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::field::Value;
use super::row::Row;
use super::{Columns, Contents, table};
use crate::base::Problem;

/// Stands for a line break within a cell, in a text that must have a line for each row.
pub const LINE_BREAK: &str = "\u{2028}";

/// A spreadsheet runs a cell that starts with one of these.
pub const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

pub fn read(text: &str, columns: &Columns) -> Result<Contents, Problem> {
    let delimiter = delimiter(&with_quotes_first(text, b','));
    read_with(&with_quotes_first(text, delimiter), delimiter, columns)
}

/// People type `a, "b, c"`, where a quote counts only right after the comma. So it changes places with the spaces
/// before it, and all else stays where it is.
fn with_quotes_first(text: &str, delimiter: u8) -> Cow<'_, str> {
    static CELL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?m)(^|[,;|\t])( *)"((?:[^"]|"")*")"#).expect("the pattern is valid"));
    if !text.contains(" \"") {
        return text.into();
    }
    CELL.replace_all(text, |cell: &Captures| {
        // In `Say, "berth" here` the quotes are part of the text.
        let rest = text[cell.get_match().end()..].trim_start_matches(' ');
        let is_end = |c: char| c == char::from(delimiter) || c == '\r' || c == '\n';
        let is_whole = cell[1].chars().all(is_end) && rest.chars().next().is_none_or(is_end);
        if is_whole { format!("{}\"{}{}", &cell[1], &cell[2], &cell[3]) } else { cell[0].to_owned() }
    })
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The one that Excel's `sep=` line names, or else the one that gives the most rows of one width.
fn delimiter(text: &str) -> u8 {
    if let [b's', b'e', b'p', b'=', named, ..] = text.trim_start_matches('"').as_bytes()
        && named.is_ascii()
    {
        return *named;
    }
    let agreement = |&delimiter: &u8| {
        let widths: Vec<usize> =
            reader(text, delimiter).records().take(100).flatten().map(|record| record.len()).collect();
        widths
            .iter()
            .filter(|&&width| width > 1)
            .map(|width| widths.iter().filter(|&other| other == width).count())
            .max()
    };
    // The last of equals wins: descriptions hold commas more often than semicolons or tabs.
    [b',', b'|', b';', b'\t']
        .into_iter()
        .filter(|delimiter| *delimiter == b',' || agreement(delimiter).is_some())
        .max_by_key(agreement)
        .unwrap_or(b',')
}

pub fn read_with(text: &str, delimiter: u8, columns: &Columns) -> Result<Contents, Problem> {
    let mut records: Vec<Vec<Value>> = Vec::new();
    for record in reader(text, delimiter).records() {
        let record = record.map_err(Problem::new)?;
        let start = text.ceil_char_boundary(record.position().map_or(0, |position| position.byte() as usize));
        let mut at = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
        let mut values = Vec::new();
        for cell in &record {
            let is_quoted = text[at..].starts_with('"');
            let length = cell.len() + if is_quoted { 2 + cell.matches('"').count() } else { 0 };
            let end = text.floor_char_boundary(at + length);
            let is_closed = text[..end].ends_with('"') && end == at + length;
            if is_quoted && cell.trim_end().contains('\n') && !is_closed {
                return Err(Problem::at(at, "this quote is never closed, and would swallow the rows after it"));
            }
            values.push(Value::new(text, at..end, &without_formula_guard(cell).replace(LINE_BREAK, "\n")));
            at = text.ceil_char_boundary(end + 1);
        }
        if !values
            .first()
            .is_some_and(|first| first.text.starts_with("sep=") || values.len() == 1 && first.text.starts_with("# "))
        {
            records.push(values);
        }
    }
    // A list of one column has a header too, if its first word says so.
    let is_list = records.iter().all(|record| record.len() == 1);
    let rows = records.iter().enumerate().map(|(index, record)| Row {
        cells: record.iter().map(Value::field).collect(),
        is_header: is_list && index == 0 && columns.role_of(&record[0].text).is_some(),
    });
    table::read(rows.collect(), columns)
}

/// Undoes the apostrophe that keeps a spreadsheet from running a cell as a formula.
fn without_formula_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}
