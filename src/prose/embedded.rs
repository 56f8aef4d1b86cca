//! A page that lies in pieces inside a file of another language: a notebook's cell, a YAML string, a docstring.

use super::page::{Abbreviation, Block, Include, Piece, Prose, Style};
use crate::base::{Problem, Span};
use crate::source::lines;

#[derive(Default)]
pub struct Embedded {
    pub text: String,
    /// Runs of `text`, each with its span of the source. One of another length there is an escape.
    runs: Vec<(Span, Span)>,
}

impl Embedded {
    /// Adds `span` of the source as it is.
    pub fn copy(&mut self, source: &str, span: Span) {
        self.push(&source[span.clone()], span);
    }

    /// Adds the one character that `span` of the source stands for.
    pub fn escape(&mut self, c: char, span: Span) {
        self.push(c.encode_utf8(&mut [0; 4]), span);
    }

    fn push(&mut self, text: &str, source: Span) {
        if !text.is_empty() {
            self.runs.push((self.text.len()..self.text.len() + text.len(), source));
            self.text += text;
        }
    }

    /// Adds `span` of a string in which a backslash starts an escape, as it does in JSON, YAML and Python.
    pub fn unescape(&mut self, source: &str, span: Span) {
        let mut at = span.start;
        while let Some(found) = source[at..span.end].find('\\') {
            self.copy(source, at..at + found);
            at += found;
            let (c, length) = escape(&source[at..span.end]);
            match c {
                Some(c) => self.escape(c, at..at + length),
                None => self.copy(source, at..at + length),
            }
            at += length;
        }
        self.copy(source, at..span.end);
    }

    /// Where it starts in the source.
    pub fn start(&self) -> usize {
        self.runs.first().map_or(0, |(_, source)| source.start)
    }

    /// The runs that `range` of the text touches.
    fn runs_in(&self, range: &Span) -> &[(Span, Span)] {
        let later = &self.runs[self.runs.partition_point(|(run, _)| run.end <= range.start)..];
        &later[..later.partition_point(|(run, _)| run.start < range.end)]
    }

    pub fn source_span(&self, range: Span) -> Span {
        let offset = |(run, source): &(Span, Span), at: usize| {
            if at >= run.end { source.end } else { source.start + at - run.start }
        };
        let last = self.runs.len() - 1;
        let start =
            offset(&self.runs[self.runs.partition_point(|(run, _)| run.end <= range.start).min(last)], range.start);
        let end = offset(&self.runs[self.runs.partition_point(|(run, _)| run.end < range.end).min(last)], range.end);
        start..end.max(start)
    }

    pub fn text_offset(&self, source: usize) -> usize {
        let run = self.runs.get(self.runs.partition_point(|(_, run)| run.end <= source));
        run.map_or(self.text.len(), |(run, written)| run.end.min(run.start + source.saturating_sub(written.start)))
    }

    /// The source spans of the lines of `span` that are not blank.
    fn lines(&self, span: Span) -> impl Iterator<Item = Span> {
        lines::lines(&self.text, span).filter(|line| !line.is_blank()).map(|line| self.source_span(line.span()))
    }

    /// Adds `page`, which is what this text reads as, to `prose`.
    pub fn append(&self, page: Prose, prose: &mut Prose) {
        if self.runs.is_empty() {
            return;
        }
        let shift = prose.text.len();
        let shifted = |range: Span| range.start + shift..range.end + shift;
        prose.text += &page.text;
        prose.blocks.extend(page.blocks.into_iter().map(|block| Block { range: shifted(block.range), ..block }));
        for Piece { range, source, style } in page.pieces {
            if style.contains(Style::DERIVED) {
                prose.pieces.push(Piece { range: shifted(range), source: self.source_span(source), style });
                continue;
            }
            for (run, written) in self.runs_in(&source) {
                let part = run.start.max(source.start)..run.end.min(source.end);
                prose.pieces.push(Piece {
                    range: shifted(range.start + part.start - source.start..range.start + part.end - source.start),
                    source: self.source_span(part),
                    style: if run.len() == written.len() { style } else { style | Style::DERIVED },
                });
            }
        }
        prose.code.extend(page.code.into_iter().map(|span| self.source_span(span)));
        prose.comments.extend(page.comments.into_iter().flat_map(|span| self.lines(span)));
        prose.embedded_lines.extend(self.lines(0..self.text.len()));
        for Abbreviation { short, long } in page.abbreviations {
            prose.abbreviations.push(Abbreviation { short: shifted(short), long: self.source_span(long) });
        }
        for include in page.includes {
            prose.includes.push(Include { at: self.source_span(include.at..include.at).start, ..include });
        }
        for problem in page.problems {
            prose.problems.push(Problem { offset: problem.offset.map(|at| self.source_span(at..at).start), ..problem });
        }
    }
}

/// The character that the escape at the start of `rest` stands for, if it is one, and its length.
fn escape(rest: &str) -> (Option<char>, usize) {
    let hex = |at: usize, digits: usize| u32::from_str_radix(rest.get(at..at + digits)?, 16).ok();
    let numbered = |digits| match hex(2, digits) {
        // Half a surrogate pair is valid JSON, but no character.
        Some(number) => (Some(char::from_u32(number).unwrap_or(char::REPLACEMENT_CHARACTER)), 2 + digits),
        None => (None, 1),
    };
    match rest.as_bytes()[1..] {
        [b'u', _, _, _, _, b'\\', b'u', ..]
            if let (Some(high @ 0xD800..0xDC00), Some(low @ 0xDC00..0xE000)) = (hex(2, 4), hex(8, 4)) =>
        {
            (char::from_u32(0x10000 + ((high - 0xD800) << 10) + low - 0xDC00), 12)
        }
        [b'x', ..] => numbered(2),
        [b'u', ..] => numbered(4),
        [b'U', ..] => numbered(8),
        [b'n', ..] => (Some('\n'), 2),
        [b'r', ..] => (Some('\r'), 2),
        [b't', ..] => (Some('\t'), 2),
        [b'b', ..] => (Some('\x08'), 2),
        [b'f', ..] => (Some('\x0C'), 2),
        [byte @ (b'\\' | b'"' | b'\'' | b'/' | b' '), ..] => (Some(byte.into()), 2),
        _ => (None, 1),
    }
}
