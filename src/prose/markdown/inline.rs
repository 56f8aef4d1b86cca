//! Rewriting within a line: tags, templates, expressions, roles and math become holes.

use super::commonmark::{CommonMark, Hole};
use super::syntax;
use crate::base::Span;
use crate::prose::lookahead::Lookahead;
use crate::prose::{Style, tags, templates};
use crate::source::lines::Line;
use crate::source::scan;

/// The bytes that may begin dialect syntax, or hide it. `[` and `+` do only when doubled, and `(` only after `]`.
const SPECIAL: &[u8; 8] = b"`<{$\\+[(";

pub struct Inline<'a> {
    pub ahead: Lookahead<'a>,
    pub is_mdx: bool,
    /// The end of a code span that began on an earlier line.
    pub code_end: usize,
    /// The parser may pair some backtick of this paragraph otherwise than we do, so the rest are left to it.
    pub has_loose_ticks: bool,
}

pub struct RewrittenLine {
    /// Where the next line begins. A tag or comment may have run over several.
    pub next: usize,
    /// The line holds tags or comments and no text.
    pub is_only_syntax: bool,
    pub opens_html: bool,
    /// How many more blocks of HTML it opens than it closes.
    pub nesting: isize,
}

enum Found {
    Hole(Hole, usize),
    /// Text up to here is for the parser.
    Skip(usize),
    /// A code span or a link's address, which the parser need not look into, with what it shows if it is in text.
    Verbatim(Span, Hole),
}

impl<'a> Inline<'a> {
    pub fn new(ahead: Lookahead<'a>, is_mdx: bool) -> Self {
        Self { ahead, is_mdx, code_end: 0, has_loose_ticks: false }
    }

    /// Rewrites from `from` to the end of the line whose text is `content`.
    pub fn line(&mut self, plain: &mut CommonMark, from: usize, content: &Line) -> RewrittenLine {
        self.rewrite(plain, from, content.at..content.next, true)
    }

    /// Rewrites `span` and nothing after it.
    pub fn within(&mut self, plain: &mut CommonMark, span: Span) {
        self.rewrite(plain, span.start, span, false);
    }

    fn rewrite(&mut self, plain: &mut CommonMark, mut from: usize, span: Span, may_run_on: bool) -> RewrittenLine {
        let source = self.ahead.text;
        let bytes = source.as_bytes();
        let (mut at, mut end) = (span.start.max(self.code_end).min(span.end), span.end);
        let (mut has_text, mut has_hole, mut has_tag, mut opens_html) = (false, false, false, false);
        let mut nesting = 0;
        while let Some(found) = first_special(bytes, at..end) {
            at = found;
            let is_blank_so_far = |has_text: bool| !has_text && bytes[from.max(span.start)..at].trim_ascii().is_empty();
            match self.scan(at, end, || is_blank_so_far(has_text)) {
                Found::Hole(hole, after) if after <= end || may_run_on => {
                    let is_tag = matches!(hole, Hole::Tag(_) | Hole::Template(_) | Hole::Comment(_) | Hole::Silent);
                    has_text = !is_blank_so_far(has_text) || !is_tag || shows_text(&hole);
                    if let Hole::Tag(tag) = &hole {
                        opens_html |= tag.is_block();
                        nesting += tag.nesting();
                    }
                    has_hole = true;
                    // A comment ends its block of HTML, so an indented line after it is code.
                    has_tag |= !matches!(hole, Hole::Tag(tags::Tag::Comment(_)));
                    plain.copy(source, from..at);
                    plain.hole(hole);
                    (from, at) = (after, after);
                    if after >= end && may_run_on {
                        end = Line::at(source, after).next;
                    }
                }
                // A `<` that begins no tag of ours must not begin one for the parser, which would hide what follows.
                Found::Skip(_) | Found::Hole(..) if bytes[at] == b'<' && may_begin_html(&bytes[at + 1..end]) => {
                    plain.copy(source, from..at);
                    plain.hole(Hole::Shown(at..at + 1, Style::empty()));
                    (from, at, has_text) = (at + 1, at + 1, true);
                }
                Found::Verbatim(span, hole) => {
                    plain.copy(source, from..span.start);
                    plain.hole(hole);
                    (from, at, has_text) = (span.end, span.end, true);
                }
                Found::Skip(after) => (at, has_text) = (after.min(end), true),
                Found::Hole(..) => (at, has_text) = (at + 1, true),
            }
        }
        plain.copy(source, from..end);
        let is_only_syntax = has_hole && !has_text && bytes[from..end].trim_ascii().is_empty();
        RewrittenLine { next: end, is_only_syntax, opens_html: opens_html || is_only_syntax && has_tag, nesting }
    }

    fn scan(&mut self, at: usize, line_end: usize, starts_block: impl Fn() -> bool) -> Found {
        let bytes = self.ahead.text.as_bytes();
        let hole = match bytes[at] {
            b'`' => return self.code_span(at, line_end),
            b'(' => {
                let found = |span: Span| Found::Verbatim(span.clone(), Hole::Shown(span, Style::empty()));
                return plain_address(bytes, at + 1..line_end).map_or(Found::Skip(at + 1), found);
            }
            b'<' if bytes[..at].ends_with(b"](") => return Found::Skip(at + 1),
            b'<' => match templates::scan(&self.ahead, at) {
                Some((template, end)) => Some((Hole::Template(template), end)),
                None => tags::scan(&self.ahead, at, starts_block()).map(|(tag, end)| (Hole::Tag(tag), end)),
            },
            b'{' => self.braces(at, line_end),
            b'$' => self.dollar_math(at, line_end).map(|end| (Hole::Opaque(at..end), end)),
            b'[' if bytes[at..].starts_with(b"[[") => {
                // A wiki link's text names its target.
                let close = self.ahead.find_before("]]", at, line_end.min(at + 200));
                let is_name =
                    |&close: &usize| !bytes[at + 2..close].contains(&b'[') && bytes.get(close + 2) != Some(&b'(');
                close.filter(is_name).map(|close| (Hole::Shown(at + 2..close, Style::UNCHECKED), close + 2))
            }
            b'+' if bytes[at..].starts_with(b"++") && !bytes[..at].last().is_some_and(u8::is_ascii_alphanumeric) => {
                // MkDocs keys: `++ctrl+alt+del++`.
                let close = self.ahead.find_before("++", at + 2, line_end.min(at + 40));
                close
                    .filter(|&close| !bytes[at..close].contains(&b' '))
                    .map(|close| (Hole::Opaque(at..close + 2), close + 2))
            }
            b'\\' => match self.backslash_math(at).or_else(|| self.command(at, line_end)) {
                Some(end) => Some((Hole::Opaque(at..end), end)),
                None => {
                    return Found::Skip(at + 1 + usize::from(bytes.get(at + 1).is_some_and(u8::is_ascii_punctuation)));
                }
            },
            _ => None,
        };
        hole.map_or(Found::Skip(at + 1), |(hole, end)| Found::Hole(hole, end))
    }

    /// The code span that opens at `at`, or its opening backticks if it is not closed.
    fn code_span(&mut self, at: usize, line_end: usize) -> Found {
        let source = self.ahead.text;
        let ticks = source.as_bytes()[at..].iter().take_while(|&&byte| byte == b'`').count();
        let closed_before = |limit| self.ahead.search(at + ticks, limit, |bytes| after_run_of(ticks, bytes));
        if let Some(end) = closed_before(line_end) {
            // In a table, a bar ends the cell even here.
            self.has_loose_ticks |= scan::first(source.as_bytes(), at..end, |bytes| scan::is(bytes, b"|")) < end;
            let code = Hole::Shown(at + ticks..end - ticks, Style::CODE);
            return if self.has_loose_ticks { Found::Skip(end) } else { Found::Verbatim(at..end, code) };
        }
        self.has_loose_ticks = true;
        let on_next_line = self.ahead.search(line_end, line_end + 256, |bytes| {
            let line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let starts_block = matches!(line.trim_ascii_start(), [b'|' | b'#' | b'<', ..] | [b'-' | b'*', b' ', ..]);
            if starts_block { Err(0) } else { after_run_of(ticks, line) }
        });
        self.code_end = on_next_line.unwrap_or(0);
        Found::Skip(on_next_line.unwrap_or(at + ticks))
    }

    fn braces(&self, at: usize, line_end: usize) -> Option<(Hole, usize)> {
        let source = self.ahead.text;
        if let Some((template, end)) = templates::scan(&self.ahead, at) {
            return Some((Hole::Template(template), end));
        }
        if source[at..].starts_with("{/*") {
            let close = self.ahead.find("*/", at + 3)?;
            return Some((Hole::Comment(at + 3..close), self.ahead.find_in_paragraph("}", close)? + 1));
        }
        if source[at..].starts_with("{::comment}")
            && let Some(close) = self.ahead.find("{:/", at)
        {
            return Some((
                Hole::Comment(at + "{::comment}".len()..close),
                self.ahead.find_in_paragraph("}", close)? + 1,
            ));
        }
        if let Some(close) = self.ahead.find_before("}", at, line_end.min(at + 512)) {
            let inner = &source[at + 1..close];
            let ticks = source.as_bytes()[close + 1..line_end].iter().take_while(|&&byte| byte == b'`').count();
            if syntax::is_role_name(inner)
                && ticks > 0
                && let Some(end) =
                    self.ahead.find_in_paragraph(&source[close + 1..close + 1 + ticks], close + 1 + ticks)
            {
                return Some((Hole::Role { name: at + 1..close, content: close + 1 + ticks..end }, end + ticks));
            }
            if syntax::is_attribute_list(inner) {
                return Some((Hole::Silent, close + 1));
            }
        }
        let end = self.is_mdx.then(|| self.ahead.balanced_braces(at))??;
        Some((Hole::Apart(at..end), end))
    }

    /// Where the formula that opens at `at` ends. `US$5 or US$6` and `$HOME and $PATH` are none.
    fn dollar_math(&self, at: usize, line_end: usize) -> Option<usize> {
        let bytes = self.ahead.text.as_bytes();
        if bytes[at..].starts_with(b"$$") {
            return Some(self.ahead.find_in_paragraph("$$", at + 2)? + 2);
        }
        if bytes[..at].last().is_some_and(u8::is_ascii_alphanumeric) || bytes.get(at + 1)?.is_ascii_whitespace() {
            return None;
        }
        let close = self.ahead.find_before("$", at + 1, line_end)?;
        let is_closer =
            !bytes[close - 1].is_ascii_whitespace() && !bytes.get(close + 1).is_some_and(u8::is_ascii_alphanumeric);
        (is_closer && !bytes[at..close].contains(&b'`')).then_some(close + 1)
    }

    /// Where bookdown's `\@ref(label)`, or LaTeX's `\cite{one, other}` or `\begin{align}`, ends.
    fn command(&self, at: usize, line_end: usize) -> Option<usize> {
        let closer = match self.ahead.text.as_bytes()[at + 1..] {
            [b'@', b'r', b'e', b'f', b'(', ..] => ")",
            [b'c', b'i', b't', b'e', b'{', ..] | [b'c', b'i', b't', b'e', _, b'{', ..] => "}",
            [b'b', b'e', b'g', b'i', b'n', b'{', ..] => {
                let name = at + "\\begin".len()..self.ahead.find_before("}", at, line_end.min(at + 32))? + 1;
                let closer = format!("\\end{}", &self.ahead.text[name]);
                return Some(self.ahead.find(&closer, at)? + closer.len());
            }
            _ => return None,
        };
        Some(self.ahead.find_before(closer, at, line_end)? + 1)
    }

    /// Where `\( … \)` or `\[ … \]` ends, if it holds a formula and is not just a pair of escaped brackets.
    fn backslash_math(&self, at: usize) -> Option<usize> {
        let source = self.ahead.text;
        let closer = match source.as_bytes()[at + 1..] {
            [b'(', ..] | [b'\\', b'(', ..] => "\\)",
            [b'[', b' ' | b'\n' | b'\r', ..] | [b'\\', b'[', ..] => "\\]",
            _ => return None,
        };
        let close = self.ahead.find_before(closer, at + 3, at + 1024)?;
        let inner = &source.as_bytes()[at + 3..close];
        let is_one_paragraph = !inner.windows(2).any(|pair| pair == b"\n\n" || pair == b"\n\r");
        (is_one_paragraph && inner.iter().any(|byte| b"\\^_=+".contains(byte))).then_some(close + 2)
    }
}

/// The first byte in `range` that may begin dialect syntax, or hide it.
#[inline]
fn first_special(bytes: &[u8], mut range: Span) -> Option<usize> {
    loop {
        let at = scan::first(bytes, range.clone(), |bytes| scan::is(bytes, SPECIAL));
        match bytes[at..range.end].first()? {
            b'[' if bytes.get(at + 1) != Some(&b'[') => range.start = at + 1,
            b'(' if !bytes[..at].ends_with(b"]") => range.start = at + 1,
            _ => return Some(at),
        }
    }
}

/// The address that `range` starts with, if a bracket ends it and nothing in it is syntax.
fn plain_address(bytes: &[u8], range: Span) -> Option<Span> {
    let end =
        scan::first(bytes, range.clone(), |bytes| !scan::within(bytes, b'!', b'z') | scan::is(bytes, b"()[]<`$\\*;"));
    (end > range.start && bytes[end..range.end].starts_with(b")")).then_some(range.start..end)
}

fn shows_text(hole: &Hole) -> bool {
    use templates::Template::{Shows, Value};
    matches!(hole, Hole::Tag(tags::Tag::InlineCode(_)) | Hole::Template(Shows(_) | Value(_)))
}

/// Whether what follows a `<` could open an HTML block. An autolink could not.
fn may_begin_html(rest: &[u8]) -> bool {
    let name = rest.iter().take(64).take_while(|byte| byte.is_ascii_alphanumeric() || b"/-".contains(byte)).count();
    matches!(rest.first(), Some(b'!' | b'?')) || name > 0 && rest.get(name).is_none_or(u8::is_ascii_whitespace)
}

/// The offset after the first run of exactly `ticks` backticks.
fn after_run_of(ticks: usize, bytes: &[u8]) -> Result<usize, usize> {
    let mut at = 0;
    while let Some(found) = memchr::memchr(b'`', &bytes[at..]) {
        let run = bytes[at + found..].iter().take_while(|&&byte| byte == b'`').count();
        at += found + run;
        if run == ticks {
            return Ok(at);
        }
    }
    Err(bytes.len())
}
