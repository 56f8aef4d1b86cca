//! The lines that are block syntax of some dialect, and the rows that have lost their table.

use super::{Indented, Rewriter, Table};
use crate::prose::markdown::commonmark::Hole;
use crate::prose::markdown::syntax;
use crate::prose::{Kind, Style};
use crate::source::lines::Line;

impl<'a> Rewriter<'a> {
    /// Handles a line that is block syntax of some dialect, and returns where the page goes on.
    pub(super) fn dialect_block(&mut self, line: &Line<'a>, indent: usize, after_blank: bool) -> Option<usize> {
        match line.text.as_bytes()[0] {
            b'!' | b'?' | b'=' => {
                let title = syntax::admonition_title(line)?;
                // An anchor may be made from the title.
                self.block(indent, if title.is_empty() { Hole::Silent } else { Hole::Styled(Style::RIGID) }, title);
                self.indented.push(Indented::under(line));
            }
            b'*' => {
                let (short, long, next) = syntax::abbreviation_line(self.source, line)?;
                self.block(0, Hole::Abbreviation { short, long }, 0..0);
                return Some(next);
            }
            b'%' if after_blank || line.text.contains("glosslint-") => {
                self.block(indent, Hole::Comment(line.span()), 0..0)
            }
            b'[' if line.text.starts_with("[//]:") || line.text.starts_with("[comment]:") => {
                let label = line.text.find(':').unwrap_or(0);
                self.block(indent, Hole::Comment(line.after(label).span()), 0..0);
            }
            b'(' if syntax::is_target(line.text) => self.plain.syntax("\n"),
            b'-' | b'$'
                if matches!(line.text, "--8<--" | "-8<-" | "$$")
                    && let Some(next) = self.raw_block(line, indent) =>
            {
                return Some(next);
            }
            b'-' if line.text.starts_with("--8<--") || line.text.starts_with("-8<-") => {
                let mark = line.text.find(' ').unwrap_or(line.text.len());
                self.block(indent, Hole::Snippet(line.after(mark).span()), 0..0);
            }
            b'<' if line.text.starts_with("<<< ") => self.plain.syntax("\n"),
            b'[' if matches!(line.text, "[TOC]" | "[[toc]]" | "[[_TOC_]]") => self.plain.syntax("\n"),
            b'i' | b'e' if after_blank && line.indent == 0 && syntax::is_module_statement(line.text) => {
                // Docusaurus reads `.md` as MDX too.
                self.inline.is_mdx = true;
                let length = |bytes: &[u8]| {
                    let end = self.source.floor_char_boundary(line.start + bytes.len());
                    syntax::module_statement_length(&self.source[line.start..end])
                };
                let limit = self.embedded_mdx.as_ref().map_or(usize::MAX, |(closer, _)| closer.start);
                let end = self.inline.ahead.search(line.start, limit, length).unwrap_or(line.next).max(line.next);
                self.code.push(line.start..end);
                self.block(0, Hole::Module(line.start..end), 0..0);
                return Some(end);
            }
            _ => return None,
        }
        Some(line.next)
    }

    /// Passes over a formula or a list of files to include, which `line` opens, if a line like it closes that.
    fn raw_block(&mut self, line: &Line, indent: usize) -> Option<usize> {
        let close = Line::at(self.source, self.inline.ahead.find(line.text, line.next)?);
        let is_alone = self.source[..close.at].trim_end_matches([' ', '\t']).ends_with('\n') && close.text == line.text;
        is_alone.then(|| {
            let hole = if line.text == "$$" { Hole::Silent } else { Hole::Snippet(line.next..close.start) };
            self.block(indent, hole, 0..0);
            close.next
        })
    }

    /// Writes `line` as a row if it is one that a blank line or a comment parts from its table. A renderer shows it as
    /// text, but it is meant as a row, and may be a glossary's entry.
    pub(super) fn stray_row(&mut self, line: &Line, after_blank: bool) -> bool {
        if self.table == Table::None || self.table == Table::Open && !after_blank {
            if syntax::is_delimiter_row(line.text) {
                self.table = Table::Open;
            }
            return false;
        }
        if syntax::is_delimiter_row(Line::at(self.source, line.next).text) {
            self.table = Table::None;
            return false;
        }
        self.table = Table::Parted;
        for (index, cell) in syntax::cells(line).into_iter().enumerate() {
            self.block(0, Hole::Cell { starts_row: index == 0 }, cell);
        }
        self.block(0, Hole::Open(Kind::Paragraph), 0..0);
        true
    }
}
