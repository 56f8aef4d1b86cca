//! Lines and columns, worked out from byte offsets for reports and the language server.

use std::borrow::Cow;

use super::scan;
use crate::base::Span;

/// A point in a text. Everything starts at 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: usize,
    /// In code points.
    pub column: usize,
    pub utf8_column: usize,
    pub utf16_column: usize,
}

impl Position {
    /// The position after `passed`, which is UTF-8 with no line end.
    pub fn after(self, passed: &[u8]) -> Self {
        let points = passed.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        Self {
            line: self.line,
            column: self.column + points,
            utf8_column: self.utf8_column + passed.len(),
            utf16_column: self.utf16_column + points + passed.iter().filter(|&&byte| byte >= 0xF0).count(),
        }
    }
}

const START: Position = Position { line: 1, column: 1, utf8_column: 1, utf16_column: 1 };

/// Gives positions for rising offsets in one pass, so that many findings on one long line stay cheap.
#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
    position: Position,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), at: 0, position: START }
    }

    pub fn position(&mut self, at: usize) -> Position {
        let at = at.min(self.text.len());
        if at < self.at {
            (self.at, self.position) = (0, START);
        }
        let mut passed = &self.text[self.at..at];
        if let Some(last) = memchr::memrchr(b'\n', passed) {
            self.position = Position { line: self.position.line + memchr::memchr_iter(b'\n', passed).count(), ..START };
            passed = &passed[last + 1..];
        }
        self.position = self.position.after(passed);
        self.at = at;
        self.position
    }
}

/// `text` with a line feed for each CR that no line feed follows, as editors see it. Offsets stay as they are.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let is_lone = |&at: &usize| text.as_bytes().get(at + 1) != Some(&b'\n');
    let mut fed = Cow::Borrowed(text);
    for at in memchr::memchr_iter(b'\r', text.as_bytes()).filter(is_lone) {
        fed.to_mut().replace_range(at..=at, "\n");
    }
    fed
}

/// Where the line of this number begins.
pub fn start_of(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

/// One line of a text.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// The line without the white space around it.
    pub text: &'a str,
    /// Where the line begins.
    pub start: usize,
    /// Where `text` begins.
    pub at: usize,
    /// Where the next line begins.
    pub next: usize,
    /// The width of the leading white space, with tab stops every four columns.
    pub indent: usize,
}

impl<'a> Line<'a> {
    /// The line, or the rest of the line, that begins at `start`.
    #[inline]
    pub fn at(text: &'a str, start: usize) -> Self {
        let bytes = text.as_bytes();
        if bytes.get(start) == Some(&b'\n') {
            return Self { text: "", start, at: start, next: start + 1, indent: 0 };
        }
        let (mut at, mut indent) = (start, 0);
        while let Some(&byte @ (b' ' | b'\t')) = bytes.get(at) {
            indent += if byte == b'\t' { 4 - indent % 4 } else { 1 };
            at += 1;
        }
        let end = scan::first(bytes, at..bytes.len(), |bytes| scan::is(bytes, b"\n"));
        Self { text: text[at..end].trim_ascii_end(), start, at, next: bytes.len().min(end + 1), indent }
    }

    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn span(&self) -> Span {
        self.at..self.end()
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// The line without its first `bytes` bytes and the spaces after them, which count as indentation.
    pub fn after(&self, bytes: usize) -> Self {
        let text = self.text[bytes..].trim_ascii_start();
        let skipped = self.text.len() - text.len();
        Self { text, at: self.at + skipped, indent: self.indent + skipped, ..*self }
    }
}

/// The lines of `text[span]`, with offsets into the whole text.
pub fn lines(text: &str, span: Span) -> impl Iterator<Item = Line<'_>> + Clone {
    let (text, mut start) = (&text[..span.end], span.start);
    std::iter::from_fn(move || {
        let line = (start < text.len()).then(|| Line::at(text, start))?;
        start = line.next;
        Some(line)
    })
}

/// `span` without the white space at its ends.
#[inline]
pub fn trim(text: &str, span: Span) -> Span {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = text.as_bytes()[span.clone()] {
        return span;
    }
    let start = span.end - text[span.clone()].trim_start().len();
    start..start + text[start..span.end].trim_end().len()
}
