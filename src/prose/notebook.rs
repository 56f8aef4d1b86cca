//! Jupyter notebooks. Each Markdown cell is read as a page, and its places are mapped back into the JSON.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Abbreviation, Block, Piece, Prose, Style};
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
#[derive(Default)]
struct Cell {
    /// From 1, among the cells of every kind.
    number: usize,
    text: String,
    /// Runs of `text`, each with its span of the source. One that is longer there is an escape.
    runs: Vec<(Span, Span)>,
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
        notebook.cells.retain(|cell| !cell.text.is_empty());
        Ok(notebook)
    }

    /// The text of each Markdown cell.
    pub fn pages(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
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
            let at = self.cells.partition_point(|cell| cell.runs[0].1.start <= span.start).checked_sub(1)?;
            let (cell, breaks) = (&self.cells[at], &breaks[at]);
            let (start, end) = (cell.text_offset(span.start), cell.text_offset(span.end));
            let first = breaks[..breaks.partition_point(|&at| at < start)].last().map_or(0, |at| at + 1);
            let last = breaks.get(breaks.partition_point(|&at| at < end)).map_or(cell.text.len(), |at| *at);
            Some(InCell { cell: cell.number, start: cursors[at].position(start), lines: cell.source_span(first..last) })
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
        let mut cell = Self { number, ..Self::default() };
        for string in strings {
            let mut rest = string.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).ok_or_else(fault)?;
            while !rest.is_empty() {
                let (written, later) = rest.split_at(run_length(rest));
                let start = cell.text.len();
                match written.starts_with('\\') {
                    // Half a surrogate pair is valid JSON, but no character.
                    true => {
                        cell.text +=
                            &serde_json::from_str::<String>(&format!("\"{written}\"")).unwrap_or("\u{FFFD}".into())
                    }
                    false => cell.text += written,
                }
                cell.runs.push((start..cell.text.len(), range_in(source, written)));
                rest = later;
            }
        }
        Ok(cell)
    }

    /// The runs that `range` of the text touches.
    fn runs_in(&self, range: &Span) -> &[(Span, Span)] {
        let later = &self.runs[self.runs.partition_point(|(run, _)| run.end <= range.start)..];
        &later[..later.partition_point(|(run, _)| run.start < range.end)]
    }

    fn source_span(&self, range: Span) -> Span {
        let offset = |(run, source): &(Span, Span), at: usize| {
            if at >= run.end { source.end } else { source.start + at - run.start }
        };
        let last = self.runs.len() - 1;
        let start =
            offset(&self.runs[self.runs.partition_point(|(run, _)| run.end <= range.start).min(last)], range.start);
        let end = offset(&self.runs[self.runs.partition_point(|(run, _)| run.end < range.end).min(last)], range.end);
        start..end.max(start)
    }

    fn text_offset(&self, source: usize) -> usize {
        let run = self.runs.get(self.runs.partition_point(|(_, run)| run.end <= source));
        run.map_or(self.text.len(), |(run, written)| run.end.min(run.start + source.saturating_sub(written.start)))
    }

    /// The source spans of the lines of `span` that are not blank.
    fn lines(&self, span: Span) -> impl Iterator<Item = Span> {
        lines::lines(&self.text, span).filter(|line| !line.is_blank()).map(|line| self.source_span(line.span()))
    }

    /// Adds `page`, which is what this cell reads as, to `prose`.
    fn append(&self, page: Prose, prose: &mut Prose) {
        let shift = prose.text.len();
        let shifted = |range: Span| range.start + shift..range.end + shift;
        prose.text += &page.text;
        prose.blocks.extend(page.blocks.into_iter().map(|block| Block { range: shifted(block.range), ..block }));
        for Piece { range, source, style } in page.pieces {
            if style.contains(Style::DERIVED) {
                prose.pieces.push(Piece { range: shifted(range), source: self.source_span(source), style });
                continue;
            }
            for (run, written) in self.runs_in(&source) {
                let part = run.start.max(source.start)..run.end.min(source.end);
                prose.pieces.push(Piece {
                    range: shifted(range.start + part.start - source.start..range.start + part.end - source.start),
                    source: self.source_span(part),
                    style: if run.len() == written.len() { style } else { style | Style::DERIVED },
                });
            }
        }
        prose.code.extend(page.code.into_iter().map(|span| self.source_span(span)));
        prose.comments.extend(page.comments.into_iter().flat_map(|span| self.lines(span)));
        prose.cell_lines.extend(self.lines(0..self.text.len()));
        for Abbreviation { short, long } in page.abbreviations {
            prose.abbreviations.push(Abbreviation { short: shifted(short), long: self.source_span(long) });
        }
        for problem in page.problems {
            prose.problems.push(Problem { offset: problem.offset.map(|at| self.source_span(at..at).start), ..problem });
        }
    }
}

/// The length of the escape, or of the text up to one, that `rest` of a valid JSON string starts with.
fn run_length(rest: &str) -> usize {
    let unit = |at: usize| u16::from_str_radix(rest.get(at..)?.strip_prefix("\\u")?.get(..4)?, 16).ok();
    match rest.as_bytes() {
        _ if matches!((unit(0), unit(6)), (Some(0xD800..0xDC00), Some(0xDC00..0xE000))) => 12,
        [b'\\', b'u', ..] => 6,
        [b'\\', ..] => 2,
        bytes => memchr::memchr(b'\\', bytes).unwrap_or(bytes.len()),
    }
}

/// Reads each Markdown cell with `read_cell`.
pub fn read(source: &str, read_cell: impl Fn(&str) -> Prose) -> Prose {
    let mut prose = Prose::default();
    match Notebook::parse(source) {
        Ok(notebook) => {
            notebook.cells.iter().for_each(|cell| cell.append(read_cell(&cell.text), &mut prose));
            prose.code.extend(notebook.code);
        }
        Err(problem) => {
            prose.problems.push(Problem { message: format!("not checked: {}", problem.message), ..problem })
        }
    }
    prose
}
