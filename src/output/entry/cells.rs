//! One row of a table, in any of the syntaxes: its cells' source, and the same row with other cells.

use std::sync::LazyLock;

use regex::Regex;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::listing::{Entry, Listing};
use super::template::wrap;
use crate::base::Span;
use crate::glossary::FORMULA_STARTS;
use crate::prose::Markup;
use crate::source::lines;

pub struct Row<'a> {
    source: &'a str,
    syntax: Syntax,
    /// With the spaces around each. In a table of fixed widths, they are columns on the screen.
    spans: Vec<Span>,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    /// Markdown and AsciiDoc.
    Bars,
    /// A `list-table` directive.
    List,
    /// A CSV file, or a `csv-table` directive.
    Delimited(char),
    /// reST's tables, whose columns have fixed widths.
    Grid,
    Simple,
}

static LIST_CELL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?mR)^[ \t]*(?:[*-] +)?-(?: |$)").expect("the pattern is valid"));

impl<'a> Row<'a> {
    pub fn of(listing: &Listing<'a>, entry: &Entry) -> Option<Self> {
        let source = &listing.text[entry.lines.clone()];
        let first = source.trim_start();
        let is_border = |line: &lines::Line| {
            line.text.starts_with('=') && line.text.contains("= ") && line.text.chars().all(|c| "= ".contains(c))
        };
        let above = std::iter::successors(Some(listing.line(entry.head)), |line| {
            Some(listing.line(line.start.checked_sub(1)?))
        });
        let opening = || above.clone().find(|line| is_border(line) || line.text.contains("csv-table"));
        let (syntax, spans) = match listing.markup {
            None => delimited(source, &listing.text[entry.term.span.end..entry.lines.end]),
            Some(Markup::Rst) if first.starts_with('|') => (Syntax::Grid, columns(source.lines().last()?, '-')),
            _ if first.starts_with(['*', '-']) && first[1..].trim_start().starts_with("- ") => {
                (Syntax::List, listed(source))
            }
            Some(Markup::Rst) => match opening().filter(is_border) {
                Some(border) => (Syntax::Simple, columns(&listing.text[border.start..border.end()], '=')),
                None => delimited(source, ","),
            },
            Some(markup) if first.contains('|') => (Syntax::Bars, between_bars(source, markup)),
            _ => return None,
        };
        let mut row = Self { source, syntax, spans, cells: Vec::new() };
        row.cells = (0..row.spans.len()).map(|at| row.cell(at)).collect::<Option<_>>()?;
        Some(row)
    }

    /// `None` if it has several paragraphs that could not be written again.
    fn cell(&self, at: usize) -> Option<String> {
        let span = &self.spans[at];
        if let Syntax::Grid | Syntax::Simple = self.syntax {
            let end = if self.syntax == Syntax::Simple && at + 1 == self.spans.len() { usize::MAX } else { span.end };
            let lines = self.source.lines().filter(|line| !line.trim_start().starts_with("+-"));
            let parts: Vec<String> = lines.map(|line| in_columns(line, span.start..end).trim().to_owned()).collect();
            let text = parts.join("\n");
            return (!text.trim().contains("\n\n")).then(|| text.trim().replace('\n', " "));
        }
        let text = self.source[span.clone()].trim();
        let unquoted = text
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'))
            .filter(|_| matches!(self.syntax, Syntax::Delimited(_)));
        Some(unquoted.map_or_else(|| text.to_owned(), |text| text.replace("\"\"", "\"")))
    }

    /// Whether its bars stand below those of `other`.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        let widths = |row: &Self| row.spans.iter().map(|span| row.source[span.clone()].width()).collect::<Vec<_>>();
        self.syntax == Syntax::Bars && widths(self) == widths(other)
    }

    /// The row's lines with `cells` for its own. `None` if a word is wider than its column.
    pub fn with(&self, cells: &[String], is_aligned: bool) -> Option<String> {
        if let Syntax::Grid | Syntax::Simple = self.syntax {
            return self.in_fixed_widths(cells);
        }
        let (mut row, mut at) = (String::new(), 0);
        for ((span, old), new) in self.spans.iter().zip(&self.cells).zip(cells) {
            let outer = &self.source[span.clone()];
            row.push_str(&self.source[at..span.start]);
            row.push_str(&if old == new { outer.to_owned() } else { self.in_place_of(outer, new, is_aligned) });
            at = span.end;
        }
        row.push_str(&self.source[at..]);
        Some(row.trim_end_matches(['\r', '\n']).to_owned() + "\n")
    }

    fn in_place_of(&self, outer: &str, new: &str, is_aligned: bool) -> String {
        let line_end = &outer[outer.trim_end().len()..];
        let line_end = line_end.find(['\r', '\n']).map(|at| &line_end[at..]);
        let before = &outer[..outer.len() - outer.trim_start().len()];
        match self.syntax {
            Syntax::Delimited(delimiter) => {
                let new = if new.starts_with(FORMULA_STARTS) { format!("'{new}") } else { new.to_owned() };
                let is_quoted = outer.trim().starts_with('"') || new.contains([delimiter, '"', '\n']);
                if is_quoted { format!("{before}\"{}\"", new.replace('"', "\"\"")) } else { format!("{before}{new}") }
            }
            _ => {
                let space = |is_there: bool| if is_there { " " } else { "" };
                let is_spaced = outer.starts_with(' ') || self.syntax == Syntax::List || outer.trim().is_empty();
                let cell = [space(is_spaced && !(new.is_empty() && line_end.is_some())), new].concat();
                let padding = if is_aligned { outer.width().saturating_sub(cell.width() + 1) } else { 0 };
                let after = line_end.map_or_else(|| " ".repeat(padding) + space(outer.ends_with(' ')), str::to_owned);
                cell + &after
            }
        }
    }

    fn in_fixed_widths(&self, cells: &[String]) -> Option<String> {
        let is_grid = self.syntax == Syntax::Grid;
        let mut columns = Vec::new();
        for (at, (span, cell)) in self.spans.iter().zip(cells).enumerate() {
            let width = span.len().checked_sub(if is_grid { 2 } else { 0 })?;
            let lines = wrap(cell, width);
            // In a simple table the last column may run on, and a second line in the first would be another row.
            let fits = lines.iter().all(|line| line.width() <= width) || !is_grid && at + 1 == cells.len();
            columns.push(Some(lines).filter(|lines| fits && (is_grid || at > 0 || lines.len() == 1))?);
        }
        let mut row = String::new();
        for number in 0..columns.iter().map(Vec::len).max()? {
            let mut line = String::new();
            let mut write =
                |column: usize, text: &str| line += &(" ".repeat(column.saturating_sub(line.width())) + text);
            for (span, lines) in self.spans.iter().zip(&columns) {
                let text = lines.get(number).map_or("", String::as_str);
                if is_grid { write(span.start - 1, &format!("| {text}")) } else { write(span.start, text) }
            }
            write(self.spans.last()?.end, if is_grid { "|" } else { "" });
            row.extend([line.trim_end(), "\n"]);
        }
        row.extend(self.source.lines().last().filter(|_| is_grid).map(|border| format!("{border}\n")));
        Some(row)
    }
}

/// The runs of `mark` in a border.
fn columns(border: &str, mark: char) -> Vec<Span> {
    border.split(|c| c != mark).filter(|run| !run.is_empty()).map(|run| crate::base::range_in(border, run)).collect()
}

fn in_columns(line: &str, columns: Span) -> String {
    let placed =
        line.chars().scan(0, |column, c| Some((std::mem::replace(column, *column + c.width().unwrap_or(0)), c)));
    placed.filter(|(column, _)| columns.contains(column)).map(|(_, c)| c).collect()
}

fn between_bars(source: &str, markup: Markup) -> Vec<Span> {
    let bars = source.match_indices('|').map(|(at, _)| at).filter(|&at| !source[..at].ends_with('\\'));
    let starts = std::iter::once(0).chain(bars.clone().map(|bar| bar + 1));
    let mut spans: Vec<Span> = starts.zip(bars.chain([source.len()])).map(|(start, end)| start..end).collect();
    let is_blank = |span: &Span| source[span.clone()].trim().is_empty();
    spans.pop_if(|last| markup != Markup::Asciidoc && is_blank(last));
    if spans.first().is_some_and(|first| markup == Markup::Asciidoc || is_blank(first)) {
        spans.remove(0);
    }
    spans
}

fn listed(source: &str) -> Vec<Span> {
    let mut marks: Vec<Span> =
        LIST_CELL.find_iter(source).map(|mark| mark.start()..mark.start() + mark.as_str().trim_end().len()).collect();
    // A deeper one is a list within a cell.
    let width = marks.first().map(Span::len);
    marks.retain(|mark| Some(mark.len()) == width);
    let ends = marks.iter().skip(1).map(|mark| mark.start).chain([source.len()]);
    marks.iter().zip(ends).map(|(mark, end)| mark.end..end).collect()
}

/// The delimiter is the first that `after_name` has, or else the last in the row.
fn delimited(source: &str, after_name: &str) -> (Syntax, Vec<Span>) {
    let is_delimiter = |c: &char| ",;|\t".contains(*c);
    let delimiter = after_name.chars().find(is_delimiter).or_else(|| source.chars().rfind(is_delimiter)).unwrap_or(',');
    let source = source.trim_end_matches(['\r', '\n']);
    let (mut spans, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, c) in source.char_indices() {
        if c == '"' && source[start..].trim_start_matches(' ').starts_with('"') {
            is_quoted = !is_quoted;
        } else if c == delimiter && !is_quoted {
            spans.push(std::mem::replace(&mut start, at + 1)..at);
        }
    }
    spans.push(start..source.len());
    (Syntax::Delimited(delimiter), spans)
}
