//! AsciiDoc tables. Rows are not marked, so they are counted off by the number of columns.

use super::Within;
use super::attributes::Attributes;
use crate::base::Span;
use crate::prose::lookahead::Lookahead;
use crate::prose::{Builder, Style};
use crate::source::lines::{self, Line};

/// A table has no more columns than this, nor a cell more rows.
type Count = u8;

/// `delimiter` is the first byte of the line that opens the table.
pub fn read(out: &mut Builder, ahead: &Lookahead, body: Span, delimiter: u8, attributes: &Attributes) {
    let source = out.source;
    let format = attributes.get("format").unwrap_or(match delimiter {
        b',' => "csv",
        b':' => "dsv",
        _ => "psv",
    });
    let separator = match (attributes.get("separator").filter(|separator| !separator.is_empty()), format) {
        (Some("\\t"), _) | (None, "tsv") => "\t",
        (Some(separator), _) => separator,
        (None, "csv") => ",",
        (None, "dsv") => ":",
        _ if delimiter == b'!' => "!",
        _ => "|",
    };
    let mut written = lines::lines(source, body.clone());
    let is_set_apart =
        written.next().is_some_and(|first| !first.is_blank()) && written.next().is_some_and(|next| next.is_blank());
    let has_header = attributes.has_option("header") || is_set_apart && !attributes.has_option("noheader");
    let table = Table { ahead, styles: attributes.get("cols").map(column_styles).unwrap_or_default(), has_header };
    out.table();
    if format == "psv" {
        table.barred(out, body, separator)
    } else {
        table.separated(out, body, separator)
    }
    out.close();
}

struct Table<'a, 'b> {
    ahead: &'b Lookahead<'a>,
    /// The style letter of each column that `cols` gives.
    styles: Vec<Option<char>>,
    has_header: bool,
}

impl Table<'_, '_> {
    /// The style that a row's cell takes from its column. As in Asciidoctor, cells are counted whatever they span.
    fn style(&self, row: usize, cell: usize) -> Option<char> {
        self.styles.get(cell).copied().flatten().filter(|_| row > 0 || !self.has_header)
    }

    fn barred(&self, out: &mut Builder, body: Span, separator: &str) {
        let source = out.source;
        let bars_on = |line: Line| line.text.match_indices(separator).map(|(at, _)| line.at + at).collect::<Vec<_>>();
        let written = lines::lines(source, body.clone()).filter(|line| line.indent > 0 || !line.text.starts_with("//"));
        let bars: Vec<usize> = written.flat_map(bars_on).filter(|&at| !source[..at].ends_with('\\')).collect();
        let mut cells = Vec::new();
        let mut own = bars.first().map_or("", |&first| specifier(&source[body.start..first]));
        for (index, &bar) in bars.iter().enumerate() {
            let written = bar + separator.len()..bars.get(index + 1).copied().unwrap_or(body.end);
            let next = if index + 1 < bars.len() { specifier(&source[written.clone()]) } else { "" };
            cells.push((Cell::of(own), lines::trim(source, written.start..written.end - next.len())));
            own = next;
        }
        let first_line = bars.first().map_or(0, |&first| Line::at(source, first).next);
        let on_first_line =
            || cells[..bars.partition_point(|&bar| bar < first_line)].iter().map(|(cell, _)| cell.columns).sum();
        let columns = if self.styles.is_empty() { on_first_line() } else { self.styles.len() };
        // For each row to come, how many of its columns the cells above it take.
        let mut taken = std::collections::VecDeque::from([0]);
        let (mut row, mut count) = (0, 0);
        for (cell, content) in cells {
            if taken[0] >= columns {
                out.row();
                taken.pop_front();
                (row, count) = (row + 1, 0);
            }
            taken.resize(taken.len().max(cell.rows), 0);
            taken.iter_mut().take(cell.rows).for_each(|taken| *taken += cell.columns);
            out.cell(false);
            self.write(out, content, cell.style.or(self.style(row, count)));
            count += cell.copies;
        }
    }

    fn separated(&self, out: &mut Builder, body: Span, separator: &str) {
        let written = lines::lines(out.source, body).filter(|line| !line.is_blank() && !line.text.starts_with("//"));
        for (row, line) in written.enumerate() {
            let (mut start, mut quoted) = (line.at, false);
            let ends = line.text.split(separator).scan(line.at, |at, part| {
                *at += part.len() + separator.len();
                quoted ^= part.matches('"').count() % 2 == 1;
                Some((!quoted || *at > line.end()).then_some(*at - separator.len()))
            });
            for (count, end) in ends.flatten().enumerate() {
                out.cell(false);
                out.style = Style::RIGID;
                self.write(out, start..end, self.style(row, count));
                start = end + separator.len();
            }
            out.row();
        }
    }

    fn write(&self, out: &mut Builder, content: Span, style: Option<char>) {
        match style {
            Some('l') => out.code_block(content),
            Some('m') => out.styled(content, Style::CODE),
            _ if !out.source[content.clone()].contains('\n') => super::inline::read(out, self.ahead, content),
            Some('a') => super::blocks(out, self.ahead, content, Within::BlockCell),
            _ => super::blocks(out, self.ahead, content, Within::Cell),
        }
    }
}

/// What a cell's specifier says.
struct Cell {
    columns: usize,
    rows: usize,
    copies: usize,
    style: Option<char>,
}

impl Cell {
    /// `2.3+` spans two columns and three rows, and `2*` repeats the cell.
    fn of(specifier: &str) -> Self {
        let count = |digits: &str| usize::from(digits.parse::<Count>().unwrap_or(1).max(1));
        let span = specifier.split_once('+').map_or("", |(span, _)| span);
        let (columns, rows) = span.split_once('.').unwrap_or((span, ""));
        let copies = specifier.split_once('*').map_or(1, |(copies, _)| count(copies));
        Self { columns: count(columns) * copies, rows: count(rows), copies, style: style_letter(specifier) }
    }
}

fn style_letter(specifier: &str) -> Option<char> {
    specifier.chars().next_back().filter(char::is_ascii_lowercase)
}

/// The specifier, such as `2+^a`, that `before` ends with and the next cell's bar follows.
fn specifier(before: &str) -> &str {
    let rest = before.strip_suffix(['a', 'd', 'e', 'h', 'l', 'm', 's']).unwrap_or(before);
    let rest = rest.trim_end_matches(|c: char| c.is_ascii_digit() || "+*.<^>".contains(c));
    let found = &before[rest.len()..];
    let starts_line = rest.is_empty() && before.len() < 8 && found.contains(['+', '*']) || rest.ends_with('\n');
    let is_marked = found.contains(['+', '*', '<', '^', '>']) || style_letter(found).is_some();
    if starts_line && !found.ends_with(|c: char| c.is_ascii_digit() || c == '.') || rest.ends_with(' ') && is_marked {
        found
    } else {
        ""
    }
}

/// The style of each column that `1,2*m` or `3` gives.
fn column_styles(columns: &str) -> Vec<Option<char>> {
    if let Ok(count) = columns.trim().parse::<Count>() {
        return vec![None; count.into()];
    }
    let repeats = |column: &str| column.split_once('*').and_then(|(count, _)| count.trim().parse::<Count>().ok());
    let styles = |column: &str| std::iter::repeat_n(style_letter(column.trim()), repeats(column).unwrap_or(1).into());
    columns.split([',', ';']).flat_map(styles).take(Count::MAX.into()).collect()
}
