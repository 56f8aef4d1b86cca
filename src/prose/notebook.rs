//! Jupyter notebooks. Each Markdown cell is read as a page, and its places are mapped back into the JSON.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Prose;
use super::embedded::Embedded;
use crate::base::{Problem, Result, Span, range_in};
use crate::source::lines::{self, Cursor, Position};

#[derive(Deserialize)]
#[serde(expecting = "a notebook")]
struct File<'a> {
    #[serde(borrow)]
    cells: Option<Vec<StoredCell<'a>>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a cell")]
struct StoredCell<'a> {
    cell_type: String,
    #[serde(borrow)]
    source: Option<&'a RawValue>,
}

#[derive(Default)]
pub struct Notebook {
    cells: Vec<Cell>,
    /// The source spans of the code cells.
    code: Vec<Span>,
}

/// A Markdown cell.
struct Cell {
    /// From 1, among the cells of every kind.
    number: usize,
    page: Embedded,
}

/// Where a span of a notebook stands for the people who edit it.
pub struct InCell {
    pub cell: usize,
    pub start: Position,
    /// The source span of the cell's lines that it touches, without JSON's quotes and the last line end.
    pub lines: Span,
}

impl Notebook {
    pub fn parse(source: &str) -> Result<Self> {
        let file: File = serde_json::from_str(source).map_err(|error| {
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default();
            Problem::at(lines::start_of(source, error.line()), format!("it is not a notebook's JSON: {cause}"))
        })?;
        let cells =
            file.cells.ok_or(Problem::new("it has no `cells`; Jupyter saves older notebooks anew in format 4"))?;
        let mut notebook = Self::default();
        for (index, cell) in cells.iter().enumerate() {
            let Some(stored) = cell.source.map(RawValue::get) else { continue };
            match cell.cell_type.as_str() {
                "markdown" => notebook.cells.push(Cell::parse(source, index + 1, stored)?),
                "code" => notebook.code.push(range_in(source, stored)),
                _ => {}
            }
        }
        notebook.cells.retain(|cell| !cell.page.text.is_empty());
        Ok(notebook)
    }

    /// The text of each Markdown cell.
    pub fn pages(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.page.text.as_str())
    }

    /// What `part` of a cell's source reads as. It may run from one of the cell's strings into the next.
    pub fn unescaped(part: &str) -> String {
        serde_json::from_str::<Vec<String>>(&format!("[\"{part}\"]"))
            .map_or(part.to_owned(), |strings| strings.concat())
    }

    /// The place of each of `spans`, which come in order.
    pub fn locate<'a>(&self, spans: impl Iterator<Item = &'a Span>) -> Vec<Option<InCell>> {
        let breaks: Vec<Vec<usize>> =
            self.pages().map(|text| memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).collect()).collect();
        let mut cursors: Vec<Cursor> = self.pages().map(Cursor::new).collect();
        let locate = |span: &Span| {
            let at = self.cells.partition_point(|cell| cell.page.start() <= span.start).checked_sub(1)?;
            let (cell, breaks) = (&self.cells[at].page, &breaks[at]);
            let (start, end) = (cell.text_offset(span.start), cell.text_offset(span.end));
            let first = breaks[..breaks.partition_point(|&at| at < start)].last().map_or(0, |at| at + 1);
            let last = breaks.get(breaks.partition_point(|&at| at < end)).map_or(cell.text.len(), |at| *at);
            Some(InCell {
                cell: self.cells[at].number,
                start: cursors[at].position(start),
                lines: cell.source_span(first..last),
            })
        };
        spans.map(locate).collect()
    }
}

impl Cell {
    /// `stored` is the cell's `source`: a string, or a list of them.
    fn parse(source: &str, number: usize, stored: &str) -> Result<Self> {
        let fault = || Problem::at(range_in(source, stored).start, format!("the source of cell {number} is not text"));
        let strings = match stored.starts_with('[') {
            true => serde_json::from_str::<Vec<&RawValue>>(stored)
                .map_err(|_| fault())?
                .into_iter()
                .map(RawValue::get)
                .collect(),
            false => vec![stored],
        };
        let mut page = Embedded::default();
        for string in strings {
            let content = string.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).ok_or_else(fault)?;
            page.unescape(source, range_in(source, content));
        }
        Ok(Self { number, page })
    }
}

/// Reads each Markdown cell with `read_cell`.
pub fn read(source: &str, read_cell: impl Fn(&str) -> Prose) -> Prose {
    let mut prose = Prose::default();
    match Notebook::parse(source) {
        Ok(notebook) => {
            notebook.cells.iter().for_each(|cell| cell.page.append(read_cell(&cell.page.text), &mut prose));
            prose.code.extend(notebook.code);
        }
        Err(_) if source.trim().is_empty() => {}
        Err(problem) => return Prose::unreadable(problem),
    }
    prose
}
