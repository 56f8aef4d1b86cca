//! AsciiDoc. Conditionals are not evaluated: every branch is some reader's prose.

mod attributes;
mod inline;
mod macros;
mod scanner;
mod syntax;
mod tables;

use super::lookahead::Lookahead;
use super::{Builder, Kind, Style, front_matter, includes};
use crate::base::Span;
use crate::source::lines::{self, Line};
use attributes::Attributes;
use syntax::{
    attribute_name_length, heading_level, headword, holds_blocks, is_attribute_list, is_block_macro, is_delimiter,
    marker_length, underlined_level,
};

pub fn read(out: &mut Builder, fields: &[String]) {
    let ahead = Lookahead::new(out.source);
    let body = front_matter::read(out, fields, |out, span| inline::read(out, &ahead, span));
    blocks(out, &ahead, body..out.source.len(), Within::Page(fields));
}

#[derive(Clone, Copy, PartialEq)]
enum Within<'a> {
    /// With the names of the attributes that are prose.
    Page(&'a [String]),
    /// A cell of the `a` style, which holds blocks as a page does.
    BlockCell,
    Cell,
}

/// Reads the blocks in `span`. In a table's cell no further table is looked for, which bounds the recursion.
fn blocks(out: &mut Builder, ahead: &Lookahead, span: Span, within: Within) {
    let lines: Vec<Line> = lines::lines(out.source, span).collect();
    let mut reader = Reader {
        out,
        ahead,
        lines: &lines,
        within,
        attributes: Attributes::default(),
        after_term: false,
        in_paragraph: false,
        is_attached: false,
        attached_block: None,
    };
    let mut index = 0;
    while index < lines.len() {
        reader.in_paragraph &= !lines[index].is_blank();
        index = if lines[index].is_blank() { index + 1 } else { reader.block(index) };
    }
}

struct Reader<'a, 'b> {
    out: &'b mut Builder<'a>,
    ahead: &'b Lookahead<'b>,
    lines: &'b [Line<'a>],
    within: Within<'b>,
    /// From the `[…]` lines before this block.
    attributes: Attributes<'a>,
    after_term: bool,
    /// Only comments and conditionals have come since a line of a paragraph.
    in_paragraph: bool,
    /// A `+` has attached the next block to the list item before it.
    is_attached: bool,
    /// The delimiter of the open block that is so attached.
    attached_block: Option<&'a str>,
}

impl Reader<'_, '_> {
    /// Reads the block that starts on line `index`, and returns the index of the line after it.
    fn block(&mut self, index: usize) -> usize {
        let line = self.lines[index];
        self.out.split();
        if self.is_literal(&line) {
            self.attributes = Attributes::default();
            return self.verbatim_paragraph(index);
        }
        if let Some(next) = self.metadata(index) {
            return next;
        }
        let attributes = std::mem::take(&mut self.attributes);
        let (style, in_cell) = (attributes.style, !matches!(self.within, Within::Page(_)));
        let is_in_item = self.after_term || self.in_paragraph || self.is_attached || self.attached_block.is_some();
        let was_attached = std::mem::take(&mut self.is_attached);
        (self.after_term, self.in_paragraph) = (false, false);
        if is_delimiter(line.text) {
            if self.attached_block.take_if(|opener| *opener == line.text).is_none()
                && was_attached
                && holds_blocks(line.text)
                && !attributes.is_verbatim()
            {
                self.attached_block = self.attached_block.or(Some(line.text));
            }
            self.out.in_glossary &= is_in_item;
            return self.delimited(index, &attributes, in_cell);
        }
        if attributes.is_verbatim() {
            return self.verbatim_paragraph(index);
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
        let first;
        if let Some(marker) = marker {
            self.out.open(Kind::Item);
            self.out.depth = if line.text.starts_with(['*', '.']) { marker.min(9) as u8 } else { 1 };
            first = line.after(marker);
        } else if let Some((term, rest)) = headword(&line).filter(|_| !in_cell) {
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
            // `[glossary]` marks one list, and a paragraph of its own ends that.
            self.out.in_glossary &= is_in_item;
            let labels = ["NOTE: ", "TIP: ", "IMPORTANT: ", "WARNING: ", "CAUTION: "];
            first =
                line.after(labels.iter().find(|label| line.text.starts_with(**label)).map_or(0, |label| label.len()));
        }
        self.paragraph(index, first)
    }

    /// Whether the line opens a literal paragraph by being indented, whatever syntax it looks like.
    fn is_literal(&self, line: &Line) -> bool {
        let goes_on = self.after_term || self.in_paragraph || self.attributes.style == "normal";
        line.indent > 0
            && self.within != Within::Cell
            && !goes_on
            && marker_length(line.text).is_none()
            && headword(line).is_none()
    }

    /// The index of the first blank line from `index` on.
    fn end_of_lines(&self, index: usize) -> usize {
        index + self.lines[index..].iter().take_while(|line| !line.is_blank()).count()
    }

    fn verbatim_paragraph(&mut self, index: usize) -> usize {
        let end = self.end_of_lines(index);
        self.out.code_block(self.lines[index].start..self.lines[end - 1].next);
        end
    }

    fn heading(&mut self, level: usize, title: Line) {
        self.out.in_glossary = false;
        self.out.open(Kind::Heading(level as u8));
        inline::read(self.out, self.ahead, title.span());
        self.out.close();
    }

    /// Reads a comment, an attribute, a macro or a block's title.
    fn metadata(&mut self, index: usize) -> Option<usize> {
        let line = self.lines[index];
        let text = line.text;
        if text.starts_with("//") && !is_delimiter(text) {
            // Writers put an empty comment between two lists to keep them apart.
            self.out.in_glossary &= !matches!(text, "//" | "//-");
            self.out.comment(line.span());
            return Some(index + 1);
        } else if let Some(length) = attribute_name_length(text) {
            return Some(self.attribute_entry(index, length));
        } else if is_attribute_list(text) {
            self.attributes.add(text);
        } else if text.starts_with('.') && text[1..].starts_with(|c: char| c != '.' && c != ' ') {
            self.out.in_glossary &= self.is_attached || self.attached_block.is_some();
            // A cross reference may name a block by its title.
            self.out.style |= Style::RIGID;
            inline::read(self.out, self.ahead, line.at + 1..line.end());
            self.out.style -= Style::RIGID;
        } else if is_block_macro(text) {
            self.block_macro(&line);
            return Some(index + 1);
        } else if text == "+" {
            self.is_attached = true;
        } else if !matches!(text, "'''" | "<<<" | "***" | "---") {
            return None;
        }
        self.in_paragraph = false;
        Some(index + 1)
    }

    /// `:name: value`, whose value goes on after a line that ends in a backslash.
    fn attribute_entry(&mut self, index: usize, name_length: usize) -> usize {
        let continued = self.lines[index..].iter().take_while(|line| line.text.ends_with(" \\")).count();
        let (line, end) = (self.lines[index], (index + continued + 1).min(self.lines.len()));
        let name = &line.text[1..name_length - 1];
        let is_field = matches!(self.within, Within::Page(fields) if fields.iter().any(|field| field == name));
        if is_field || self.out.define(name, line.after(name_length).at..self.lines[end - 1].end()) {
            self.out.open(Kind::Field);
            // It may be used in code too, so a fix is left to the writer.
            self.out.style.set(Style::LOCKED, !is_field);
            for line in [line.after(name_length)].iter().chain(&self.lines[index + 1..end]) {
                inline::read(self.out, self.ahead, line.at..line.at + line.text.trim_end_matches('\\').len());
            }
            self.out.close();
        }
        end
    }

    /// An image has a description, and a conditional of one line has its text in the brackets.
    fn block_macro(&mut self, line: &Line) {
        let Some(open) = line.text.find('[') else { return };
        let (name, inside) = (line.text.split(':').next().unwrap_or_default(), line.at + open + 1..line.end() - 1);
        let text = &self.out.source[inside.clone()];
        if name == "include" && !self.attributes.is_verbatim() {
            // Antora names a module's folder as `partial$`.
            let path = line.text["include::".len()..open].rsplit('$').next().unwrap_or_default();
            includes::add(self.out, line.at, path, !text.contains("tag") && !text.contains("lines"));
        }
        if !matches!(name, "ifdef" | "ifndef" | "ifeval" | "endif") {
            (self.attributes, self.in_paragraph) = (Attributes::default(), false);
        }
        if name == "image" {
            macros::image(self.out, inside);
        } else if matches!(name, "ifdef" | "ifndef") && text.starts_with(char::is_alphabetic) && !is_block_macro(text) {
            inline::read(self.out, self.ahead, inside);
        }
    }

    fn paragraph(&mut self, index: usize, first: Line) -> usize {
        let interrupts = |line: &Line| {
            let text = line.text;
            let is_syntax = is_delimiter(text) || is_attribute_list(text) || is_block_macro(text) || text == "+";
            // An indented `+` only breaks the line.
            let is_syntax = is_syntax && line.indent == 0;
            line.is_blank()
                || is_syntax
                || text.starts_with("//")
                || marker_length(text).is_some()
                || headword(line).is_some()
        };
        let end = index + 1 + self.lines[index + 1..].iter().take_while(|line| !interrupts(line)).count();
        inline::read(self.out, self.ahead, first.at..self.lines[end - 1].end());
        self.in_paragraph = true;
        end
    }

    /// Reads a delimited block. An unclosed one that holds no prose runs to the end, as it does in Asciidoctor.
    fn delimited(&mut self, index: usize, attributes: &Attributes, in_cell: bool) -> usize {
        let opener = self.lines[index];
        let is_table = opener.text.starts_with(['|', ',', ':', '!']);
        if holds_blocks(opener.text) && !attributes.is_verbatim() || is_table && in_cell {
            return index + 1;
        }
        let closer = if opener.text.starts_with('`') { "```" } else { opener.text };
        let close = index + 1 + self.lines[index + 1..].iter().take_while(|line| line.text != closer).count();
        let body = opener.next..self.lines[close - 1].next;
        if is_table {
            tables::read(self.out, self.ahead, body, opener.text.as_bytes()[0], attributes);
        } else if opener.text.starts_with('/') || attributes.style == "comment" {
            self.out.comment(body);
        } else if !opener.text.starts_with('+') {
            self.out.code_block(body);
        }
        (close + 1).min(self.lines.len())
    }
}
