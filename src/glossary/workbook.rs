//! xlsx workbooks. Each sheet is turned into tab-separated text, one line a row, so that a row's number is its line.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xlsx};

use super::{Columns, Contents, delimited};
use crate::base::Problem;
use crate::base::limits::{MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES};
use crate::language;

/// The text of each visible sheet.
pub fn sheets(bytes: &[u8]) -> Result<Vec<String>, Problem> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let (mut sheets, mut total) = (Vec::new(), 0);
    for name in names {
        // Cell by cell, since a range would take memory for every empty cell up to the farthest one.
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(unreadable)?,
        };
        let (mut text, mut at) = (String::new(), (0, 0));
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let value = Data::from(cell.get_value().clone()).to_string();
            let lines: Vec<String> = value.lines().map(language::squeeze).filter(|line| !line.is_empty()).collect();
            let value = lines.join(delimited::LINE_BREAK);
            if value.is_empty() {
                continue;
            }
            if (row, column) < at || column >= MAX_COLUMNS || row >= MAX_ROWS {
                return Err(Problem::new(format!(
                    "sheet `{name}` has cells out of order, or beyond column {MAX_COLUMNS}"
                )));
            }
            text.extend(std::iter::repeat_n('\n', (row - at.0) as usize));
            text.extend(std::iter::repeat_n('\t', (column - if row == at.0 { at.1 } else { 0 }) as usize));
            text.push_str(&if value.contains('"') { format!("\"{}\"", value.replace('"', "\"\"")) } else { value });
            at = (row, column);
            if (total + text.len()) as u64 > MAX_UNPACKED_BYTES {
                return Err(too_large());
            }
        }
        total += text.len();
        sheets.push(text);
    }
    Ok(sheets)
}

/// Reads one of [`sheets`]. A cover or a sheet of notes has no header, no long form, and few rows or wordy ones.
pub fn read_sheet(text: &str, columns: &Columns) -> Result<Contents, Problem> {
    let contents = delimited::read_with(text, b'\t', columns)?;
    let mut top = text.lines().filter(|line| !line.is_empty()).take(12).flat_map(|line| line.split('\t'));
    let has_header = top.any(|cell| columns.role_of(cell).is_some_and(|(_, rank)| rank <= 2));
    let terms = &contents.terms;
    let is_list =
        terms.len() >= 8 && terms.iter().filter(|term| term.name.split(' ').count() > 4).count() * 3 < terms.len();
    if has_header
        || is_list
        || terms.is_empty()
        || *columns != Columns::default()
        || terms.iter().any(|term| term.long.is_some())
    {
        return Ok(contents);
    }
    Err(Problem::new(format!(
        "the sheet that lists `{}` reads as notes; if it holds terms, give it a header such as `Term`",
        terms[0].name
    )))
}

/// Unpacks every part and counts, since the sizes that an archive declares may be false.
fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn too_large() -> Problem {
    Problem::new(format!("the workbook unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20))
}

fn unreadable(cause: impl std::fmt::Display) -> Problem {
    Problem::new(format!("it cannot be read as an xlsx workbook: {cause}"))
}
