//! AsciiDoc. Conditionals are not evaluated: every branch is some reader's prose.

mod inline;
mod tables;

use super::lookahead::Lookahead;
use super::{Builder, Kind};
use crate::base::Span;
use crate::source::lines::{self, Line};

pub fn read(out: &mut Builder) {
    let ahead = Lookahead::new(out.source);
    blocks(out, &ahead, 0..out.source.len(), false);
}

/// Reads the blocks in `span`. In a table's cell no further table is looked for, which bounds the recursion.
fn blocks(out: &mut Builder, ahead: &Lookahead, span: Span, in_cell: bool) {
    let lines: Vec<Line> = lines::lines(out.source, span).collect();
    let mut reader = Reader { out, ahead, lines: &lines, in_cell, attributes: "", after_term: false };
    let mut index = 0;
    while index < lines.len() {
        index = if lines[index].is_blank() { index + 1 } else { reader.block(index) };
    }
}

struct Reader<'a, 'b> {
    out: &'b mut Builder<'a>,
    ahead: &'b Lookahead<'b>,
    lines: &'b [Line<'a>],
    in_cell: bool,
    /// The `[…]` line before this block, without its brackets.
    attributes: &'a str,
    after_term: bool,
}

impl Reader<'_, '_> {
    /// Reads the block that starts on line `index`, and returns the index of the line after it.
    fn block(&mut self, index: usize) -> usize {
        let line = self.lines[index];
        self.out.split();
        if let Some(next) = self.metadata(index) {
            return next;
        }
        let attributes = std::mem::take(&mut self.attributes);
        let after_term = std::mem::take(&mut self.after_term);
        let style = attributes.split([',', '#', '%', '.']).next().unwrap_or_default().trim();
        if is_delimiter(line.text) {
            return self.delimited(index, style, attributes);
        }
        if let Some(level) = heading_level(line.text) {
            self.heading(level, line.after(level));
            return index + 1;
        }
        if let Some(level) = self.lines.get(index + 1).and_then(|next| underlined_level(&line, next)) {
            self.heading(level, line);
            return index + 2;
        }
        let marker = marker_length(line.text);
        let is_indented = line.indent > 0 && marker.is_none() && !after_term && !self.in_cell;
        if is_verbatim(style) || is_indented {
            let end = index + self.lines[index..].iter().take_while(|line| !line.is_blank()).count();
            self.out.code_block(line.start..self.lines[end - 1].next);
            return end;
        }
        let first;
        if let Some(marker) = marker {
            self.out.open(Kind::Item);
            self.out.depth = if line.text.starts_with(['*', '.']) { marker.min(9) as u8 } else { 1 };
            first = line.after(marker);
        } else if let Some((term, rest)) = headword(&line).filter(|_| !self.in_cell) {
            self.out.depth = 0;
            self.out.in_glossary |= style == "glossary";
            self.out.open(Kind::Term);
            inline::read(self.out, self.ahead, term);
            self.out.close();
            self.after_term = rest.is_blank();
            if rest.is_blank() {
                return index + 1;
            }
            first = rest;
        } else {
            self.out.depth = 0;
            let labels = ["NOTE: ", "TIP: ", "IMPORTANT: ", "WARNING: ", "CAUTION: "];
            first =
                line.after(labels.iter().find(|label| line.text.starts_with(**label)).map_or(0, |label| label.len()));
        }
        self.paragraph(index, first)
    }

    fn heading(&mut self, level: usize, title: Line) {
        self.out.in_glossary = false;
        self.out.open(Kind::Heading(level as u8));
        inline::read(self.out, self.ahead, title.span());
        self.out.close();
    }

    /// Passes over a comment, an attribute, a macro or a block's title.
    fn metadata(&mut self, index: usize) -> Option<usize> {
        let line = self.lines[index];
        let text = line.text;
        if text.starts_with("//") && !is_delimiter(text) {
            self.out.comment(line.span());
        } else if is_attribute_entry(text) {
            let continued = self.lines[index..].iter().take_while(|line| line.text.ends_with(" \\")).count();
            return Some((index + continued + 1).min(self.lines.len()));
        } else if is_attribute_list(text) {
            if !text.starts_with("[[") && !text.starts_with("[#") {
                self.attributes = &text[1..text.len() - 1];
            }
        } else if text.starts_with('.') && text[1..].starts_with(|c: char| c != '.' && c != ' ') {
            inline::read(self.out, self.ahead, line.at + 1..line.end());
        } else if !is_block_macro(text) && !matches!(text, "+" | "'''" | "<<<" | "***" | "---") {
            return None;
        }
        Some(index + 1)
    }

    fn paragraph(&mut self, index: usize, first: Line) -> usize {
        let interrupts = |line: &Line| {
            let text = line.text;
            let is_syntax = is_delimiter(text) || is_attribute_list(text) || is_block_macro(text) || text == "+";
            line.is_blank()
                || is_syntax
                || text.starts_with("//")
                || marker_length(text).is_some()
                || headword(line).is_some()
        };
        let end = index + 1 + self.lines[index + 1..].iter().take_while(|line| !interrupts(line)).count();
        inline::read(self.out, self.ahead, first.at..self.lines[end - 1].end());
        end
    }

    /// Reads a delimited block. An unclosed one that holds no prose runs to the end, as it does in Asciidoctor.
    fn delimited(&mut self, index: usize, style: &str, attributes: &str) -> usize {
        let opener = self.lines[index];
        let is_table = opener.text.starts_with(['|', ',', ':', '!']);
        let holds_blocks = opener.text == "--" || opener.text.starts_with(['=', '*', '_']);
        if holds_blocks && !is_verbatim(style) || is_table && self.in_cell {
            return index + 1;
        }
        let closer = if opener.text.starts_with('`') { "```" } else { opener.text };
        let close = index + 1 + self.lines[index + 1..].iter().take_while(|line| line.text != closer).count();
        let body = opener.next..self.lines[close - 1].next;
        if is_table {
            tables::read(self.out, self.ahead, body, opener.text.as_bytes()[0], attributes);
        } else if opener.text.starts_with('/') || style == "comment" {
            self.out.comment(body);
        } else if !opener.text.starts_with('+') {
            self.out.code_block(body);
        }
        (close + 1).min(self.lines.len())
    }
}

fn is_verbatim(style: &str) -> bool {
    matches!(style, "source" | "listing" | "literal" | "pass" | "stem" | "latexmath" | "asciimath" | "comment")
}

fn is_delimiter(text: &str) -> bool {
    match text.as_bytes() {
        b"--" | [b'`', b'`', b'`', ..] => true,
        [b'|' | b',' | b':' | b'!', rest @ ..] => rest.len() >= 3 && rest.iter().all(|&byte| byte == b'='),
        all @ [mark, _, _, _, ..] => b"-.+/=*_".contains(mark) && all.iter().all(|byte| byte == mark),
        _ => false,
    }
}

fn heading_level(text: &str) -> Option<usize> {
    let level = text.bytes().take_while(|byte| b"=#".contains(byte)).count();
    ((1..=6).contains(&level) && text[level..].starts_with(' ')).then_some(level)
}

/// The level of a title in the older style. Its underline is as long as it is, give or take one.
fn underlined_level(title: &Line, underline: &Line) -> Option<usize> {
    let level = b"=-~^+".iter().position(|mark| underline.text.bytes().all(|byte| byte == *mark))?;
    let fits = underline.text.len() > 2 && underline.text.len().abs_diff(title.text.chars().count()) <= 1;
    let is_title = title.indent == 0 && title.text.starts_with(char::is_alphanumeric) && !title.text.ends_with(':');
    (fits && is_title).then_some(level + 1)
}

/// `:name: value`.
fn is_attribute_entry(text: &str) -> bool {
    super::directives::option_name_length(text).is_some_and(|length| !text[..length].contains(' '))
}

/// `[source,c]` or `[[id]]`, but not `[[id]]Text [1]`.
fn is_attribute_list(text: &str) -> bool {
    text.starts_with('[') && text.ends_with(']') && !text.trim_end_matches(']').contains(']')
        || text.starts_with("[cols") && text.ends_with(']')
}

/// `include::file[]`, `ifdef::flag[]` and the like.
fn is_block_macro(text: &str) -> bool {
    let name = text.bytes().take_while(|byte| byte.is_ascii_lowercase() || b"-_".contains(byte)).count();
    name > 0 && text.ends_with(']') && text[name..].starts_with("::") && !text[name + 2..].starts_with(' ')
}

/// The length of a list marker: `*`, `..`, `-`, `1.` or the callout `<1>`.
fn marker_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(8).position(|byte| byte == b' ')?;
    let word = &text[..length];
    let is_number =
        |digits: &str| !digits.is_empty() && digits.len() < 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_marker = word == "-"
        || length > 0 && (word.bytes().all(|byte| byte == b'*') || word.bytes().all(|byte| byte == b'.'))
        || word.strip_suffix('.').is_some_and(is_number)
        || word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).is_some_and(is_number);
    is_marker.then_some(length)
}

/// The headword of `term:: description`, and the rest of the line.
fn headword<'a>(line: &Line<'a>) -> Option<(Span, Line<'a>)> {
    let bytes = line.text.as_bytes();
    memchr::memchr2_iter(b':', b';', &bytes[..bytes.len().min(200)]).find_map(|at| {
        let marks = bytes[at..].iter().take(5).take_while(|&&byte| byte == bytes[at]).count();
        let is_mark = at > 0 && (2..=4).contains(&marks) && bytes.get(at + marks).is_none_or(u8::is_ascii_whitespace);
        is_mark.then(|| (line.at..line.at + at, line.after(at + marks)))
    })
}
