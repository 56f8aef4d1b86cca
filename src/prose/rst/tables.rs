//! reST's grid tables, simple tables and `csv-table` bodies.

use super::inline;
use crate::base::Span;
use crate::prose::directives::{self, Directive};
use crate::prose::lookahead::Lookahead;
use crate::prose::{Builder, Style};
use crate::source::lines::{self, Line};

/// Reads the table that starts on line `index`, if one does, and returns the index of the line after it.
pub fn read(out: &mut Builder, ahead: &Lookahead, lines: &[Line], index: usize) -> Option<usize> {
    let first = lines[index].text;
    if is_grid_border(first) {
        Some(index + grid(out, ahead, &lines[index..]))
    } else if is_simple_border(first) {
        Some(index + simple(out, ahead, &lines[index..]))
    } else {
        None
    }
}

pub fn is_border(text: &str) -> bool {
    is_grid_border(text) || is_simple_border(text)
}

fn is_grid_border(text: &str) -> bool {
    (text.starts_with("+-") || text.starts_with("+=")) && text.bytes().all(|byte| b"+-=".contains(&byte))
}

fn is_simple_border(text: &str) -> bool {
    text.starts_with('=') && text.bytes().all(|byte| b"= ".contains(&byte)) && text.contains(' ')
}

/// One row: for each cell, the spans of its lines.
#[derive(Default)]
struct Row(Vec<Vec<Span>>);

impl Row {
    fn add(&mut self, column: usize, span: Span) {
        if self.0.len() <= column {
            self.0.resize_with(column + 1, Vec::new);
        }
        self.0[column].push(span);
    }

    fn write(&mut self, out: &mut Builder, ahead: &Lookahead) {
        for cell in self.0.drain(..) {
            out.cell(false);
            // The columns are drawn with spaces, so a cell must keep its width.
            out.style = Style::RIGID;
            write_cell(out, ahead, cell);
        }
        out.row();
    }
}

fn write_cell(out: &mut Builder, ahead: &Lookahead, spans: Vec<Span>) {
    let (mut in_backticks, mut in_options, mut code_deeper_than) = (false, false, None);
    let mut is_word_broken = false;
    for line in spans.into_iter().map(|span| Line::at(&out.source[..span.end], span.start)) {
        if line.is_blank() {
            continue;
        }
        if code_deeper_than.is_some_and(|indent| line.indent > indent) {
            out.code_block(line.span());
            continue;
        }
        if !is_word_broken {
            out.line_break(line.at..line.at);
        }
        // An escaped line end is no space, which lets a long word fit a narrow column.
        is_word_broken = line.text.strip_suffix('\\').is_some_and(|rest| rest.ends_with(char::is_alphanumeric));
        if in_options && directives::option_name_length(line.text).is_some() {
            continue;
        }
        let explicit = line.text.strip_prefix(".. ");
        let directive = explicit
            .and_then(|rest| rest.split_once("::"))
            .map(|(name, argument)| (directives::directive(name), argument));
        in_options = directive.is_some();
        let opens_code = match directive {
            Some((Directive::Titled | Directive::Versioned | Directive::Unknown, argument)) => {
                inline::read(out, ahead, line.end() - argument.len()..line.end());
                argument.ends_with("::")
            }
            Some((directive, _)) => {
                matches!(directive, Directive::Code | Directive::Hidden | Directive::Include | Directive::Contents)
            }
            // A comment, a target or a doctest.
            None if explicit.is_some_and(|rest| !rest.starts_with('[')) || line.text.starts_with(">>>") => true,
            None => {
                write_line(out, ahead, line, &mut in_backticks);
                line.text.ends_with("::")
            }
        };
        code_deeper_than = opens_code.then_some(line.indent);
    }
}

/// A literal, role or link may run over a line end, where the cells beside it come between its halves.
fn write_line(out: &mut Builder, ahead: &Lookahead, line: Line, in_backticks: &mut bool) {
    let text = line.text;
    let mut runs = text.match_indices('`').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('`'));
    let mut from = 0;
    if *in_backticks {
        let closer = runs.next();
        from = closer.map_or(text.len(), |at| text.len() - text[at..].trim_start_matches(['`', '_']).len());
        out.styled(line.at..line.at + from, Style::CODE);
        *in_backticks = closer.is_none();
    }
    let opener = runs.fold(None, |open, at| open.xor(Some(at)));
    let to = opener.map_or(text.len(), |at| text[..at].rfind(' ').map_or(0, |space| space + 1).max(from));
    inline::read(out, ahead, line.at + from..line.at + to);
    out.styled(line.at + to..line.end(), Style::CODE);
    *in_backticks |= opener.is_some();
}

fn grid(out: &mut Builder, ahead: &Lookahead, lines: &[Line]) -> usize {
    let length = lines.iter().take_while(|line| line.text.starts_with(['+', '|'])).count();
    let mut row = Row::default();
    let mut corners: Vec<usize> = Vec::new();
    out.table();
    for line in &lines[..length] {
        if is_grid_border(line.text) {
            row.write(out, ahead);
            corners = line.text.match_indices('+').map(|(column, _)| column).collect();
            continue;
        }
        // Wide characters shift the bars off their columns; then every bar counts.
        let is_aligned = line.text.is_ascii();
        let bars = line.text.match_indices(['|', '+']).filter(|(column, mark)| match is_aligned {
            true => corners.binary_search(column).is_ok(),
            false => *mark == "|",
        });
        let bars: Vec<usize> = bars.map(|(column, _)| line.at + column).collect();
        for (column, pair) in bars.windows(2).enumerate() {
            row.add(column, pair[0] + 1..pair[1]);
        }
    }
    row.write(out, ahead);
    length
}

fn simple(out: &mut Builder, ahead: &Lookahead, lines: &[Line]) -> usize {
    let border = lines[0];
    let starts: Vec<usize> = border.text.match_indices(" =").map(|(at, _)| border.indent + at + 1).collect();
    let mut row = Row::default();
    out.table();
    for (index, line) in lines.iter().enumerate().skip(1) {
        let is_border = line.text.bytes().all(|byte| b"=- ".contains(&byte));
        // A line that runs through the first gap is not of this table, which was never closed.
        let gap = starts.first().and_then(|start| line.text.as_bytes().get(start.checked_sub(line.indent + 1)?));
        if !is_border && lines[index - 1].is_blank() && gap.is_some_and(|&byte| byte != b' ') && line.text.is_ascii() {
            row.write(out, ahead);
            return index;
        }
        if is_border || starts.first().is_some_and(|&start| line.indent < start) {
            row.write(out, ahead);
        }
        if is_simple_border(line.text) && lines.get(index + 1).is_none_or(Line::is_blank) {
            return index + 1;
        }
        if !is_border {
            let (mut column, mut from) = (0, line.at);
            for (place, (offset, _)) in line.text.char_indices().enumerate() {
                // A cell that spans columns has words in the gap between them.
                let may_part = offset == 0 || line.text[..offset].ends_with(' ');
                while may_part && starts.get(column).is_some_and(|&start| start <= line.indent + place) {
                    row.add(column, from..line.at + offset);
                    (column, from) = (column + 1, line.at + offset);
                }
            }
            row.add(column, from..line.end());
        }
    }
    row.write(out, ahead);
    lines.len()
}

/// A `csv-table` with these `options`.
pub fn csv(out: &mut Builder, ahead: &Lookahead, options: &[Line], rows: &[Line]) {
    let options = directives::options(options.iter().copied());
    let option = |wanted: &str| options.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.clone());
    let delimiter = match option("delim").map(|value| &out.source[value]) {
        Some("tab") => b'\t',
        Some("space") => b' ',
        Some(mark) if mark.len() == 1 => mark.as_bytes()[0],
        _ => b',',
    };
    out.table();
    if let Some(header) = option("header") {
        csv_rows(
            out,
            ahead,
            header.clone(),
            if out.source[header].contains(char::from(delimiter)) { delimiter } else { b',' },
            true,
        );
    }
    if let (Some(first), Some(last)) = (rows.first(), rows.last()) {
        csv_rows(out, ahead, first.start..last.next, delimiter, false);
    }
}

fn csv_rows(out: &mut Builder, ahead: &Lookahead, span: Span, delimiter: u8, is_header: bool) {
    let (mut from, mut quoted) = (span.start, false);
    for at in span.start..=span.end {
        let byte = out.source.as_bytes()[..span.end].get(at).copied();
        quoted ^= byte == Some(b'"');
        if byte.is_some_and(|byte| quoted || byte != delimiter && byte != b'\n') {
            continue;
        }
        let cell = lines::trim(out.source, from..at);
        let text = &out.source[cell.clone()];
        let quotes = usize::from(text.len() > 1 && text.starts_with('"') && text.ends_with('"'));
        if !text.is_empty() || byte == Some(delimiter) && !delimiter.is_ascii_whitespace() {
            out.cell(is_header);
            // A comma or a quote in a replacement would change the columns.
            out.style = Style::RIGID;
            inline::read(out, ahead, cell.start + quotes..cell.end - quotes);
        }
        if byte != Some(delimiter) {
            out.row();
        }
        from = at + 1;
    }
}
