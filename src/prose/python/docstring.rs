//! A docstring as plain reST: without its quotes, its margin, its examples and the names that it describes.

use crate::base::Span;
use crate::prose::embedded::Embedded;
use crate::prose::names::NAMES;
use crate::source::lines::{self, Line};

/// `literal` has its prefix and quotes. The spans of examples go to `code`. Bytes and f-strings are no docstrings.
pub fn of(source: &str, literal: Span, code: &mut Vec<Span>) -> Option<Embedded> {
    let written = &source[literal.clone()];
    let (prefix, quoted) = written.split_at(written.find(['"', '\''])?);
    let quotes = if quoted.len() >= 6 && quoted.as_bytes()[..3] == [quoted.as_bytes()[0]; 3] { 3 } else { 1 };
    let is_raw = prefix.eq_ignore_ascii_case("r");
    if !is_raw && !prefix.is_empty() && !prefix.eq_ignore_ascii_case("u") {
        return None;
    }
    let mut all: Vec<Line> =
        lines::lines(source, literal.start + prefix.len() + quotes..literal.end - quotes).collect();
    let margin = all.iter().skip(1).filter(|line| !line.is_blank()).map(|line| line.at - line.start).min().unwrap_or(0);
    for (index, line) in all.iter_mut().enumerate() {
        line.start = if index == 0 { line.at } else { line.at.min(line.start + margin) };
        line.indent = line.at - line.start;
    }
    let mut reader = Reader { source, is_raw, lines: &all, text: Embedded::default(), section: None };
    let mut index = 0;
    while index < all.len() {
        index = match reader.end_of_code(index) {
            Some(end) => {
                code.push(all[index].at..all[end - 1].end());
                reader.new_paragraph(all[index].start);
                end
            }
            None => reader.line(index),
        };
    }
    Some(reader.text)
}

struct Reader<'a> {
    source: &'a str,
    is_raw: bool,
    lines: &'a [Line<'a>],
    text: Embedded,
    /// The open section that describes names, such as `Args:`.
    section: Option<Section>,
}

#[derive(Clone, Copy)]
enum Section {
    /// `name (type): description`, indented this far under a title that ends in a colon.
    Google(usize),
    /// `name : type` on a line of its own, under an underlined title that is indented this far.
    Numpy(usize),
}

impl Reader<'_> {
    /// The index after the doctest, the fenced code or the indented example that starts on line `index`.
    fn end_of_code(&self, index: usize) -> Option<usize> {
        let (line, later) = (self.lines[index], &self.lines[index + 1..]);
        let count = |test: &dyn Fn(&Line) -> bool| index + 1 + later.iter().take_while(|line| test(line)).count();
        if line.text.starts_with(">>>") || line.text.starts_with("$ ") {
            return Some(count(&|line| !line.is_blank()));
        }
        if line.text.starts_with("```") && !line.text.trim_start_matches('`').contains('`') {
            return Some((count(&|line| !line.text.starts_with("```")) + 1).min(self.lines.len()));
        }
        let intro = self.lines[..index].iter().rev().take(2).find(|line| !line.is_blank())?;
        let title = intro.text.strip_suffix(':').filter(|title| !title.starts_with([':', '.']))?.to_lowercase();
        let is_set_off =
            self.lines[index - 1].is_blank() && !title.ends_with(':') && !NAMES.docstring_lists.has(&title);
        let is_example = NAMES.docstring_examples.has(&title) || is_set_off && !line.text.starts_with(['-', '*']);
        (is_example && !line.is_blank() && line.indent > intro.indent)
            .then(|| count(&|line| line.is_blank() || line.indent > intro.indent))
    }

    /// Writes line `index`, and returns the index to go on from.
    fn line(&mut self, index: usize) -> usize {
        let line = self.lines[index];
        let next = self.lines[index + 1..].iter().take(2).find(|next| !next.is_blank());
        let lists_names = |title: &str| title.len() < 32 && NAMES.docstring_lists.has(&title.to_lowercase());
        let mut from = line.start;
        match (self.section, next) {
            _ if line.is_blank() => {}
            (_, Some(next)) if next.text.starts_with("---") && next.text.bytes().all(|byte| byte == b'-') => {
                self.section = lists_names(line.text).then_some(Section::Numpy(line.indent));
                self.new_paragraph(line.start);
            }
            (_, Some(next)) if line.text.strip_suffix(':').is_some_and(lists_names) => {
                self.section = Some(Section::Google(next.indent));
                self.new_paragraph(line.start);
                return index + 1;
            }
            (Some(Section::Google(indent)), _) if line.indent < indent => {
                self.section = None;
                self.new_paragraph(line.start);
            }
            (Some(Section::Google(indent)), _) => {
                let name = name_length(line.text).filter(|_| line.indent == indent);
                name.iter().for_each(|_| self.new_paragraph(line.start));
                from = line.after(name.unwrap_or(0)).at;
            }
            (Some(Section::Numpy(indent)), _) if line.indent <= indent && !line.text.starts_with("---") => {
                let is_described = next.is_some_and(|next| next.indent > indent);
                if is_described || line.text.contains(" : ") || !line.text.ends_with('.') {
                    self.new_paragraph(line.start);
                    return index + 1;
                }
            }
            // Epydoc's `@param name: description`.
            _ if line.text.starts_with('@') => {
                self.new_paragraph(line.start);
                from = line.text.find(':').map_or(line.end(), |colon| line.after(colon + 1).at);
            }
            // reST wants a blank line above a list of fields, which writers often leave out.
            _ if line.text.starts_with(':')
                && line.indent == 0
                && !line.text.split(' ').take(1).any(|word| word.contains('`')) =>
            {
                self.new_paragraph(line.start);
            }
            _ => {}
        }
        match self.is_raw {
            true => self.text.copy(self.source, from..line.next),
            false if line.text.ends_with(" \\") => self.text.unescape(self.source, from..(line.end() - 1).max(from)),
            false => self.text.unescape(self.source, from..line.next),
        }
        index + 1
    }

    fn new_paragraph(&mut self, at: usize) {
        self.text.escape('\n', at..at);
    }
}

/// The length of `name:`, `*args:`, `name (type):` or `list[str] | None:` at the start of an entry.
fn name_length(entry: &str) -> Option<usize> {
    let mut depth = 0;
    let colon = entry.find(|c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        c == ':' && depth == 0
    })?;
    let name = entry[..colon].split(['(', '[']).next()?;
    let is_name = name.split([',', '|']).flat_map(|part| part.split(" or ")).all(|part| !part.trim().contains(' '));
    (is_name && colon > 0 && entry[colon + 1..].chars().next().is_none_or(char::is_whitespace)).then_some(colon + 1)
}
