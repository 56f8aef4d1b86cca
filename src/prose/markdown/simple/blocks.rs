//! The blocks that the short cut reads.

use super::{Step, inline, starts_chunk};
use crate::source::lines::{self, Line};
use crate::source::{Span, scan};

/// What a line is, going by how it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Blank,
    /// Surely text, and no quote, rule, table, underline, fence or item.
    Text,
    /// A list item, with the length of its marker.
    Item(usize),
    Other,
}

/// Where the spaces at `at` end, and what starts there.
#[inline(always)]
pub fn start(bytes: &[u8], mut at: usize) -> (usize, Start) {
    while bytes.get(at) == Some(&b' ') {
        at += 1;
    }
    let start = match bytes[at..] {
        [b'a'..=b'z' | b'A'..=b'Z' | b'%', ..] => Start::Text,
        [] | [b'\n', ..] => Start::Blank,
        _ => rarer_start(&bytes[at..]),
    };
    (at, start)
}

fn rarer_start(line: &[u8]) -> Start {
    match line {
        [b'-' | b'*' | b'+', b' ', ..] => Start::Item(1),
        [b'0'..=b'9', ..] => {
            let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
            match line[digits..] {
                [b'.' | b')', b' ', ..] if digits < 10 => Start::Item(digits + 1),
                [b'.' | b')'] | [b'.' | b')', ..=b' ', ..] => Start::Other,
                _ => Start::Text,
            }
        }
        [b'`', b'`', b'`', ..] => Start::Other,
        [b'*', b'*', next, ..] | [b'*', next, ..] if *next > b' ' && *next != b'*' => Start::Text,
        [b'-', b'-', next, ..] | [b'-' | b'_', next, ..] if next.is_ascii_alphabetic() => Start::Text,
        [b'`' | b'[' | b'(' | b'"' | b'\'' | b'!' | b'$' | b'&' | b'.' | b'/' | b'@' | b'{' | 128.., ..] => Start::Text,
        _ => Start::Other,
    }
}

/// Fills `steps` for the chunk at `at`, and returns where it ends; or `None` if it needs the parser.
pub fn chunk(text: &str, mut at: usize, steps: &mut Vec<Step>) -> Option<usize> {
    steps.clear();
    let bytes = text.as_bytes();
    // The column where the content of each open list item begins.
    let mut items: Vec<usize> = Vec::new();
    let mut in_paragraph = false;
    while at < text.len() {
        let (first, kind) = start(bytes, at);
        let (indent, was_in_paragraph) = (first - at, std::mem::take(&mut in_paragraph));
        if kind == Start::Blank {
            at = text.len().min(first + 1);
            if indent == 0 && starts_chunk(&bytes[at..]) {
                break;
            }
            continue;
        }
        let depth = items.len();
        while items.pop_if(|content| indent < *content).is_some() {
            steps.push(Step::EndItem);
        }
        if indent >= items.last().unwrap_or(&0) + 4 || depth > 16 {
            return None;
        }
        in_paragraph = kind != Start::Other;
        at = match kind {
            Start::Item(marker) => {
                let (content, kind) = start(bytes, first + marker);
                // Only `1.` may interrupt a paragraph.
                let may_be_text =
                    was_in_paragraph && marker > 1 && items.len() == depth && bytes[first..first + 2] != *b"1.";
                let is_task = matches!(bytes[content..], [b'[', _, b']', ..]);
                (kind == Start::Text && !may_be_text && !is_task && content - first - marker <= 4).then_some(())?;
                items.push(content - at);
                steps.push(Step::Item);
                paragraph(text, content, steps)?
            }
            Start::Text => {
                steps.push(Step::Split);
                paragraph(text, first, steps)?
            }
            _ if bytes[first..].starts_with(b"___\n") => {
                steps.push(Step::Split);
                first + 4
            }
            _ if bytes[first] == b'#' => heading(text, Line::at(text, first), steps)?,
            _ if bytes[first] == b'|' && !was_in_paragraph => table(text, at, steps)?,
            _ => return None,
        };
    }
    steps.extend(items.iter().map(|_| Step::EndItem));
    Some(at)
}

/// Like the functions after it, this returns where the next line begins.
fn paragraph(text: &str, first: usize, steps: &mut Vec<Step>) -> Option<usize> {
    let end = inline::read(text, first..text.len(), steps).or_else(|| {
        let mut ends = memchr::memchr_iter(b'\n', &text.as_bytes()[first..]).map(|at| first + at);
        let end = ends.find(|end| start(text.as_bytes(), end + 1).1 != Start::Text).unwrap_or(text.len());
        parse(text, first..end, steps).map(|()| end)
    })?;
    steps.push(Step::Split);
    Some(text.len().min(end + 1))
}

/// Leaves `span` to the parser, unless a control character may end a line in it, and so begin another block.
fn parse(text: &str, span: Span, steps: &mut Vec<Step>) -> Option<()> {
    let is_one_block = scan::first(text.as_bytes(), span.clone(), |bytes| scan::within(bytes, 0x0B, 0x0D)) == span.end;
    is_one_block.then(|| steps.push(Step::Parse(span)))
}

fn heading(text: &str, line: Line, steps: &mut Vec<Step>) -> Option<usize> {
    let level = line.text.bytes().take_while(|&byte| byte == b'#').count();
    (level <= 6 && line.text[level..].starts_with(' ') && is_only_spaces_around(text, &line)).then_some(())?;
    steps.push(Step::Heading(level as u8));
    let title = start(text.as_bytes(), line.at + level).0..line.end();
    if !line.text.ends_with('#') && inline::read(text, title, steps).is_some() {
        steps.push(Step::EndHeading);
    } else {
        steps.pop();
        parse(text, line.span(), steps)?;
    }
    Some(line.next)
}

/// A table whose rows all have a bar at each end and as many cells as its header, with a blank line after it.
fn table(text: &str, at: usize, steps: &mut Vec<Step>) -> Option<usize> {
    let header = Line::at(text, at);
    let (mut columns, mut end) = (None, at);
    for (index, row) in lines::lines(text, at..text.len()).take_while(|line| !line.is_blank()).enumerate() {
        let is_barred = row.text.len() > 2 && row.text.starts_with('|') && row.text.ends_with('|');
        (is_barred && row.indent == header.indent && is_only_spaces_around(text, &row)).then_some(())?;
        if index != 1 {
            steps.push(if index == 0 { Step::Table } else { Step::Row });
        }
        let (mut bar, mut count) = (row.at, 0);
        while bar + 1 < row.end() {
            let next = scan::first(text.as_bytes(), bar + 1..row.end(), |bytes| scan::is(bytes, b"|"));
            (text.as_bytes()[next - 1] != b'\\').then_some(())?;
            let first = start(text.as_bytes(), bar + 1).0;
            let content = first..first + text[first..next].trim_end_matches(' ').len();
            match index {
                1 => is_alignment(&text[content]).then_some(())?,
                _ => cell(text, content, index == 0, steps)?,
            }
            (bar, count) = (next, count + 1);
        }
        (count == *columns.get_or_insert(count)).then_some(())?;
        end = row.next;
    }
    (end > header.next).then_some(end)
}

fn cell(text: &str, content: Span, is_header: bool, steps: &mut Vec<Step>) -> Option<()> {
    steps.push(Step::Cell { is_header });
    if inline::read(text, content.clone(), steps).is_none() {
        // On its own the text must be a paragraph, and mean what it does in the cell.
        let alone = &text.as_bytes()[content.clone()];
        (start(alone, 0).1 == Start::Text && !alone.iter().any(u8::is_ascii_control)).then_some(())?;
        steps.push(Step::Parse(content));
    }
    steps.push(Step::EndCell);
    Some(())
}

/// `---`, `:--`, `--:` or `:-:`.
fn is_alignment(cell: &str) -> bool {
    let cell = cell.strip_prefix(':').unwrap_or(cell);
    let dashes = cell.strip_suffix(':').unwrap_or(cell);
    !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
}

fn is_only_spaces_around(text: &str, line: &Line) -> bool {
    let [before, after] = [line.start..line.at, line.end()..line.next].map(|span| &text.as_bytes()[span]);
    before.iter().chain(after).all(|byte| matches!(byte, b' ' | b'\n'))
}
