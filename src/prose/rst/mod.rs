//! reStructuredText, with Sphinx's directives. One pass over the lines, with no recursion.

mod explicit;
mod inline;
mod syntax;
mod tables;

use super::lookahead::Lookahead;
use super::names::NAMES;
use super::{Builder, Kind, Style, directives, front_matter};
use crate::base::Span;
use crate::source::lines::{self, Line};
use syntax::{is_adornment, is_explicit_markup, marker_length, options_length, reads_as_sentence, width};

/// A whole page. Hugo and Jekyll give it front matter.
pub fn page(out: &mut Builder, fields: &[String]) {
    let body = front_matter::read(out, fields, |out, span| {
        inline::read(out, &Lookahead::within(out.source, span.clone()), span)
    });
    read(out, body..out.source.len());
}

/// The options and the rows of MyST's `csv-table`.
pub fn csv_table(out: &mut Builder, span: Span) {
    let lines: Vec<Line> = lines::lines(out.source, span.clone()).collect();
    let rows = lines.iter().take_while(|line| directives::option_name_length(line.text).is_some()).count();
    tables::csv(out, &Lookahead::within(out.source, span), &lines[..rows], &lines[rows..]);
}

pub fn read(out: &mut Builder, span: Span) {
    let mut lines: Vec<Line> = lines::lines(out.source, span.clone()).collect();
    if out.source[span.clone()].contains('\t') {
        lines.iter_mut().for_each(|line| line.indent = width(&out.source[line.start..line.at]));
    }
    let ahead = Lookahead::within(out.source, span);
    let mut reader =
        Reader { out, ahead, lines: &lines, adornments: Vec::new(), glossary: None, table: None, lists: Vec::new() };
    let mut index = 0;
    while index < lines.len() {
        index = if lines[index].is_blank() { index + 1 } else { reader.block(index) };
    }
    out.close();
    (out.in_glossary, out.depth) = (false, 0);
}

struct Reader<'a, 'b> {
    out: &'b mut Builder<'a>,
    ahead: Lookahead<'a>,
    lines: &'b [Line<'a>],
    /// The title styles in the order met, which gives their levels.
    adornments: Vec<(u8, bool)>,
    /// The indentation of the open `glossary` directive, and of its headwords.
    glossary: Option<(usize, Option<usize>)>,
    /// The indentation of the open `list-table` directive.
    table: Option<usize>,
    /// The indentation of each open list item's marker.
    lists: Vec<usize>,
}

impl Reader<'_, '_> {
    /// Reads the block that starts on line `index`, and returns the index of the line after it.
    fn block(&mut self, index: usize) -> usize {
        let line = self.lines[index];
        self.out.split();
        self.glossary.take_if(|(indent, _)| line.indent <= *indent);
        self.table.take_if(|indent| line.indent <= *indent);
        while self.lists.pop_if(|indent| line.indent <= *indent).is_some() {}
        self.out.in_glossary = self.glossary.is_some();
        self.out.depth = u8::try_from(self.lists.len()).unwrap_or(u8::MAX);

        if is_explicit_markup(line.text) {
            return self.explicit_markup(index, line);
        }
        if let Some((_, headwords)) = &mut self.glossary
            && line.indent <= *headwords.get_or_insert(line.indent)
        {
            // What follows ` : ` is a key for the index.
            self.out.open(Kind::Term);
            self.inline(line.at..line.at + line.text.find(" : ").unwrap_or(line.text.len()));
            return index + 1;
        }
        if let Some(next) = self.title(index).or_else(|| tables::read(self.out, &self.ahead, self.lines, index)) {
            return next;
        }
        if is_adornment(line.text) && line.text.len() >= 4 {
            return index + 1;
        }
        self.item_or_paragraph(index)
    }

    fn inline(&mut self, span: Span) {
        inline::read(self.out, &self.ahead, span);
    }

    fn code(&mut self, from: usize, to: usize) {
        if from < to {
            self.out.code_block(self.lines[from].start..self.lines[to - 1].next);
        }
    }

    /// The index of the first line from `index` on that is not blank and is indented no more than `indent`.
    fn end_of_indented(&self, index: usize, indent: usize) -> usize {
        index + self.lines[index..].iter().take_while(|line| line.is_blank() || line.indent > indent).count()
    }

    fn title(&mut self, index: usize) -> Option<usize> {
        let has_overline = is_adornment(self.lines[index].text) && self.lines[index].text.len() >= 3;
        let at = index + usize::from(has_overline);
        let (title, underline) = (self.lines.get(at)?, self.lines.get(at + 1)?);
        let is_long_enough = underline.text.len() >= title.text.chars().take(4).count();
        if title.is_blank()
            || !is_adornment(underline.text)
            || !is_long_enough
            || underline.indent != self.lines[index].indent
        {
            return None;
        }
        let style = (underline.text.as_bytes()[0], has_overline);
        let level = self.adornments.iter().position(|&known| known == style).unwrap_or_else(|| {
            self.adornments.push(style);
            self.adornments.len() - 1
        });
        self.out.open(Kind::Heading(level as u8 + 1));
        self.inline(title.span());
        self.out.close();
        Some(at + 2)
    }

    fn item_or_paragraph(&mut self, index: usize) -> usize {
        let mut line = self.lines[index];
        let mut markers = 0;
        while let Some(marker) = marker_length(line.text) {
            self.lists.push(line.indent);
            line = line.after(marker);
            markers += 1;
        }
        self.out.depth = u8::try_from(self.lists.len()).unwrap_or(u8::MAX);
        let table_depth = self.table.map(|table| self.lists.len() - self.lists.partition_point(|&list| list <= table));
        if markers > 0 && table_depth.is_some_and(|depth| depth <= 2) {
            if markers > 1 || table_depth == Some(1) {
                self.out.row();
            }
            if table_depth == Some(2) {
                self.out.cell(false);
            }
        } else if markers > 0 {
            self.out.open(Kind::Item);
        }
        if is_explicit_markup(line.text) {
            return self.explicit_markup(index, line);
        }
        if markers > 0 && tables::is_border(line.text) {
            let inside = self.end_of_indented(index + 1, line.indent - 1);
            let lines = [&[line], &self.lines[index + 1..inside]].concat();
            return index + tables::read(self.out, &self.ahead, &lines, 0).unwrap_or(1);
        }
        if line.text.starts_with(">>>") {
            let end = index
                + 1
                + self.lines[index + 1..]
                    .iter()
                    .take_while(|next| !next.is_blank() && next.indent >= line.indent)
                    .count();
            self.code(index, end);
            return end;
        }
        if let Some(name) = directives::option_name_length(line.text) {
            return self.field(index, line, name);
        }
        if let Some(options) = options_length(line.text) {
            self.out.styled(line.at..line.at + options, Style::CODE);
            self.out.derived(" ", line.at + options..line.at + options);
            return self.paragraph(index, line.after(options), line.indent + 1);
        }
        if line.text.starts_with("| ") {
            return self.paragraph(index, line.after(1), line.indent + 1);
        }
        let is_headword = self.lines.get(index + 1).is_some_and(|next| !next.is_blank() && next.indent > line.indent);
        if markers == 0 && is_headword && !line.text.ends_with("::") {
            self.out.open(Kind::Term);
            self.inline(line.span());
            return index + 1;
        }
        self.paragraph(index, line, self.lines[index].indent + usize::from(markers > 0))
    }

    /// Reads the paragraph that starts with `first`, and goes on over lines indented by `indent` or more.
    fn paragraph(&mut self, index: usize, first: Line, indent: usize) -> usize {
        let continues = |line: &&Line| {
            let is_nested = line.indent != first.indent && marker_length(line.text).is_some();
            !line.is_blank() && line.indent >= indent && !is_nested && !is_explicit_markup(line.text)
        };
        let mut end = index + 1;
        let mut last = first;
        while let Some(line) = self.lines.get(end).filter(continues).filter(|_| !last.text.ends_with("::")) {
            (last, end) = (*line, end + 1);
        }
        // What is left of a grid table with a faulty border still has columns to keep.
        if self.lines[index..end].iter().any(|line| line.text.starts_with("+-") || line.text.ends_with(" |")) {
            self.out.style |= Style::RIGID;
        }
        let is_literal_next = last.text.ends_with("::");
        self.inline(first.at..last.end() - usize::from(is_literal_next) - usize::from(last.text == "::"));
        if !is_literal_next {
            return end;
        }
        self.literal(end, last.indent, indent)
    }

    /// Passes over the literal block from line `index` on. The `::` before it ends a line of a block whose text is
    /// indented by `text`, and whose later lines are by `indent` or more.
    fn literal(&mut self, index: usize, text: usize, indent: usize) -> usize {
        let Some(blanks) = self.lines[index..].iter().position(|line| !line.is_blank()) else { return index };
        let (first, in_item) = (self.lines[index + blanks], self.lists.last().is_some_and(|&item| item + 1 == indent));
        let quote = first.text.chars().next().filter(|c| c.is_ascii_punctuation() && !is_explicit_markup(first.text));
        let end = match quote {
            // One that is not indented has the same mark at the start of each line.
            Some(quote) if first.indent == text && blanks > 0 => {
                index
                    + blanks
                    + self.lines[index + blanks..].iter().take_while(|line| line.text.starts_with(quote)).count()
            }
            // The body of a directive or a field may be indented less than the text on its first line.
            _ if (indent..text).contains(&first.indent) && first.indent > 0 && !in_item => {
                self.end_of_indented(index, first.indent - 1)
            }
            _ => self.end_of_indented(index, text),
        };
        self.code(index, end);
        end
    }

    /// Reads `:name: body`. A name is prose if it starts as a label does, and not as `:param size:`.
    fn field(&mut self, index: usize, line: Line, name_length: usize) -> usize {
        let name = &line.text[1..name_length - 1];
        if NAMES.value_fields.has(name.split(' ').next().unwrap_or_default())
            && !reads_as_sentence(&line.after(name_length))
        {
            self.out.style |= Style::UNCHECKED;
        } else if name.starts_with(char::is_uppercase) {
            self.out.style |= Style::RIGID;
            self.inline(line.at + 1..line.at + name_length);
            self.out.style -= Style::RIGID;
            self.out.derived(" ", line.at + name_length..line.at + name_length);
        }
        let next = self.paragraph(index, line.after(name_length), line.indent + 1);
        self.out.style -= Style::UNCHECKED;
        next
    }
}
