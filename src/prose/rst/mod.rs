//! reStructuredText, with Sphinx's directives. One pass over the lines, with no recursion.

mod inline;
mod tables;

use super::directives::{self, Directive};
use super::lookahead::Lookahead;
use super::{Builder, Kind, Style};
use crate::base::Span;
use crate::source::lines::{self, Line};

pub fn read(out: &mut Builder, span: Span) {
    let lines: Vec<Line> = lines::lines(out.source, span.clone()).collect();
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
        if line.text.starts_with(">>>") {
            let end = index + self.lines[index..].iter().take_while(|line| !line.is_blank()).count();
            self.code(index, end);
            return end;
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
        if let Some(name) = directives::option_name_length(line.text) {
            return self.paragraph(index, line.after(name), line.indent + 1);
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
        let after = self.end_of_indented(end, if end > index + 1 { last.indent } else { first.indent });
        self.code(end, after);
        after
    }

    /// Reads what begins with `..`: a directive, a substitution, a footnote, a target or a comment.
    fn explicit_markup(&mut self, index: usize, line: Line) -> usize {
        let mut rest = line.after(2);
        if rest.text.starts_with('[')
            && let Some(close) = rest.text.find(']')
        {
            return self.paragraph(index, rest.after(close + 1), line.indent + 1);
        }
        if let Some(close) = rest.text.strip_prefix('|').and_then(|name| name.find('|')) {
            rest = rest.after(close + 2);
        }
        let is_name =
            |&end: &usize| end > 0 && !rest.text[..end].trim_end().contains(' ') && !rest.text.starts_with('_');
        let Some(name_end) = rest.text.find("::").filter(is_name) else {
            // A bare `..` before a blank line is an empty comment, and hides nothing.
            let is_empty = rest.is_blank() && self.lines.get(index + 1).is_none_or(Line::is_blank);
            let end = if is_empty { index + 1 } else { self.end_of_indented(index + 1, line.indent) };
            let last = self.lines[index..end].iter().rfind(|line| !line.is_blank()).unwrap_or(&line);
            self.out.comment(rest.at..last.end().max(rest.at));
            return end;
        };
        let directive = directives::directive(rest.text[..name_end].trim_end());
        let argument = rest.after(name_end + 2);
        let head = self.lines[index + 1..].iter().take_while(|next| !next.is_blank() && next.indent > line.indent);
        let options = head.clone().position(|next| directives::option_name_length(next.text).is_some());
        let body = index + 1 + head.count();
        match directive {
            Directive::Code | Directive::Hidden | Directive::Rst | Directive::Unknown => {
                let end = self.end_of_indented(index + 1, line.indent);
                match directive {
                    Directive::Code => self.code(body, end),
                    Directive::Unknown if reads_as_sentences(&self.lines[body..end.min(body + 4)]) => return body,
                    _ => {}
                }
                return end;
            }
            Directive::Glossary => {
                self.glossary = Some((line.indent, None));
                let is_option = |next: &&Line| directives::option_name_length(next.text).is_some();
                return index + 1 + self.lines[index + 1..body].iter().take_while(is_option).count();
            }
            Directive::Body => return body,
            Directive::Titled if options.is_none() => return self.paragraph(index, argument, line.indent + 1),
            Directive::Titled | Directive::ListTable | Directive::CsvTable => {
                let last = if options.is_some_and(|lines| lines > 0) {
                    self.lines[index + options.unwrap_or(0)]
                } else {
                    argument
                };
                self.inline(argument.at..last.end());
            }
        }
        if directive == Directive::ListTable {
            self.out.table();
            self.table = Some(line.indent);
        } else if directive == Directive::CsvTable {
            let end = self.end_of_indented(body, line.indent);
            tables::csv(self.out, &self.ahead, &self.lines[body..end]);
            return end;
        }
        body
    }
}

/// Extensions add directives of both kinds, so the body of an unknown one is prose only if it reads as prose.
fn reads_as_sentences(lines: &[Line]) -> bool {
    lines.iter().find(|line| !line.is_blank()).is_some_and(|line| {
        let is_words = line.text.split(' ').count() >= 4 && !line.text.contains(['=', '{', '}', ';', '>']);
        is_explicit_markup(line.text) || line.text.starts_with(char::is_uppercase) && is_words
    })
}

fn is_explicit_markup(text: &str) -> bool {
    text == ".." || text.starts_with(".. ") || text.starts_with("..\t") || text.starts_with("__ ")
}

fn is_adornment(text: &str) -> bool {
    let first = text.as_bytes().first().filter(|byte| byte.is_ascii_punctuation());
    text != "::" && text != ".." && first.is_some_and(|&first| text.bytes().all(|byte| byte == first))
}

/// The length of the bullet or enumerator that `text` starts with: `-`, `1.`, `#.`, `(a)`.
fn marker_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(8).position(|byte| byte == b' ' || byte == b'\t').unwrap_or(text.len());
    let word = text.get(..length).filter(|word| word.len() < 8)?;
    let counter = word.strip_suffix(['.', ')']).map(|counter| counter.trim_start_matches('('));
    let is_enumerator = counter.is_some_and(|counter| match counter.as_bytes() {
        [single] => single.is_ascii_alphanumeric() || *single == b'#',
        digits => !digits.is_empty() && digits.iter().all(u8::is_ascii_digit),
    });
    (matches!(word, "-" | "*" | "+" | "•") || is_enumerator && length < text.len()).then_some(length)
}
