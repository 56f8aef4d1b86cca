//! Recognising one piece of inline markup.

use super::macros;
use crate::base::Span;
use crate::prose::builder::is_raised_mark;
use crate::prose::lookahead::Lookahead;
use crate::prose::names::NAMES;
use crate::prose::{Style, templates};

pub enum Construct {
    Code(Span),
    Opaque,
    Apart,
    Silent,
    Toggle(Style),
    /// The start of a link whose text follows, up to `closer`. A cross reference has a `target`.
    Link {
        closer: Span,
        target: Option<Span>,
    },
    /// What its brackets hold.
    Image(Span),
    /// An attribute that stands for a space or a mark.
    Character(&'static str),
    /// A superscript that is a footnote's mark or a trademark's sign.
    RaisedMark(Span),
    /// The backtick of a curved quotation mark, and whether that opens the quotation.
    Quote(bool),
    Template(templates::Template),
    /// A cross reference with no text of its own.
    Reference(Span),
}

pub struct Scanner<'a, 'b> {
    pub ahead: &'b Lookahead<'a>,
    /// Text before this has been written.
    pub from: usize,
    pub start: usize,
    pub limit: usize,
    pub style: Style,
    pub in_quote: bool,
}

impl Scanner<'_, '_> {
    fn follows_word(&self, at: usize) -> bool {
        at > self.start && self.ahead.text.as_bytes()[at - 1].is_ascii_alphanumeric()
    }

    pub fn construct(&self, at: usize) -> Option<(Construct, Span)> {
        let source = self.ahead.text;
        let rest = &source.as_bytes()[at..self.limit];
        let enclosed = |open: usize, closer: &str| {
            let close = self.ahead.find_before(closer, at + open, self.limit)?;
            Some((at + open..close, at..close + closer.len()))
        };
        let code = |mark: &str| enclosed(mark.len(), mark).map(|(content, whole)| (Construct::Code(content), whole));
        let is_one_word =
            |(content, _): &(Span, Span)| !content.is_empty() && !source[content.clone()].contains(char::is_whitespace);
        let near = |closer: &str| {
            let close = self.ahead.find_before(closer, at + 1, self.limit.min(at + 128))?;
            Some((at + 1..close, at..close + 1))
        };
        match rest {
            [b'{', b'{' | b'%', ..] | [b'<', b'%' | b'?', ..] => {
                let (template, end) = templates::scan(self.ahead, at).filter(|(_, end)| *end <= self.limit)?;
                Some((Construct::Template(template), at..end))
            }
            // Curved quotes are written "`text`".
            [b'`', ..] if source[..at].ends_with(['"', '\'']) && self.quote_follows(at) => {
                Some((Construct::Quote(true), at..at + 1))
            }
            [b'`', b'"' | b'\'', ..] if self.in_quote => Some((Construct::Quote(false), at..at + 1)),
            // A curved apostrophe.
            [b'`', b'"' | b'\'', ..]
                if self.follows_word(at) || source[..at].ends_with(['`', '*', '_', ']']) && rest[1] == b'\'' =>
            {
                Some((Construct::Silent, at..at + 1))
            }
            [b'$', b'$', ..] => code("$$"),
            [b'`', b'`', ..] => code("``"),
            [b'`', ..] => code("`"),
            [b'+', b'+', b'+', ..] if !self.follows_word(at) => {
                enclosed(3, "+++").map(|(_, whole)| (Construct::Apart, whole))
            }
            [b'+', b'+', ..] if !self.follows_word(at) => code("++"),
            [b'+', next, ..]
                if !self.follows_word(at) && !source[..at].ends_with('_') && !next.is_ascii_whitespace() =>
            {
                let is_closed = |(content, whole): &(Span, Span)| {
                    !source[content.clone()].ends_with(char::is_whitespace)
                        && !source[whole.end..].starts_with(char::is_alphanumeric)
                };
                enclosed(1, "+").filter(is_closed).map(|(content, whole)| (Construct::Code(content), whole))
            }
            [b'{', ..] => near("}").filter(is_one_word).map(|(name, whole)| match NAMES.character(&source[name]) {
                Some(text) => (Construct::Character(text), whole),
                None => self.link_to_attribute(whole.clone()).unwrap_or((Construct::Opaque, whole)),
            }),
            [b'^', ..] => near("^").filter(is_one_word).map(|(content, whole)| {
                let is_mark = self.follows_word(at) && is_raised_mark(&source[content.clone()], &source[whole.end..]);
                (if is_mark { Construct::RaisedMark(content) } else { Construct::Opaque }, whole)
            }),
            [b'(', b'R', b')', ..] | [b'(', b'T', b'M', b')', ..] if self.follows_word(at) => {
                near(")").map(|(content, whole)| (Construct::RaisedMark(content), whole))
            }
            [b'~', ..] => near("~").filter(is_one_word).map(|(_, whole)| (Construct::Opaque, whole)),
            [b'[', b'[', b'[', ..] => enclosed(3, "]]]").map(|(_, whole)| (Construct::Silent, whole)),
            [b'[', b'[', ..] => enclosed(2, "]]").map(|(_, whole)| (Construct::Silent, whole)),
            // The role or ID of `[.role]#text#`.
            [b'[', ..] => near("]")
                .filter(|(_, whole)| {
                    source[whole.end..self.limit].starts_with(['#', '*', '_', '`']) && !self.follows_word(at)
                })
                .map(|(_, whole)| (Construct::Silent, whole)),
            [b'(', b'(', b'(', ..] => enclosed(3, ")))").map(|(_, whole)| (Construct::Silent, whole)),
            [b'<', b'<', next, ..] if !next.is_ascii_whitespace() => {
                let (content, whole) = enclosed(2, ">>")?;
                Some(match source[content.clone()].find(',') {
                    Some(comma) => {
                        let target = Some(content.start..content.start + comma);
                        (Construct::Link { closer: content.end..whole.end, target }, at..content.start + comma + 1)
                    }
                    None => (Construct::Reference(content), whole),
                })
            }
            [b'*', ..] => self.mark(at, Style::STRONG, self.style.contains(Style::STRONG)),
            [b'_', ..] => self.mark(at, Style::EMPHASIS, self.style.contains(Style::EMPHASIS)),
            _ => None,
        }
    }

    fn quote_follows(&self, at: usize) -> bool {
        let bytes = self.ahead.text.as_bytes();
        let close = self.ahead.find_before("`", at + 1, self.limit.min(at + 512));
        close.is_some_and(|close| bytes.get(close + 1) == Some(&bytes[at - 1]))
    }

    /// A single mark counts only at the edge of a word, a double one anywhere.
    pub fn mark(&self, at: usize, style: Style, is_open: bool) -> Option<(Construct, Span)> {
        let source = self.ahead.text;
        let rest = &source.as_bytes()[at..self.limit];
        let length = if rest.get(1) == Some(&rest[0]) { 2 } else { 1 };
        let next = rest.get(length);
        let counts = match is_open {
            true => length == 2 || !next.is_some_and(u8::is_ascii_alphanumeric),
            false => {
                (length == 2 || !self.follows_word(at) && next.is_some_and(|byte| !byte.is_ascii_whitespace()))
                    && self.ahead.find_before(&source[at..at + length], at + length, self.limit).is_some()
            }
        };
        counts.then_some((Construct::Toggle(style), at..at + length))
    }

    /// `name:target[text]`, whose colon is at `colon`. A URL with text is one too.
    pub fn inline_macro(&self, colon: usize) -> Option<(Construct, Span)> {
        let source = self.ahead.text;
        let bytes = source.as_bytes();
        let start =
            colon - bytes[self.from..colon].iter().rev().take(16).take_while(|byte| byte.is_ascii_lowercase()).count();
        let start = if source[start..colon].ends_with("footnote") { colon - "footnote".len() } else { start };
        let name = &source[start..colon];
        // The target of a few may have spaces in it.
        let has_spaces =
            matches!(name, "xref" | "image" | "menu") && bytes.get(colon + 1).is_some_and(u8::is_ascii_alphanumeric);
        let inside = self.brackets(colon, has_spaces).filter(|_| start < colon)?;
        let (target, whole) = (colon + 1..inside.start - 1, start..inside.end + 1);
        Some(match name {
            "xref" if inside.is_empty() => (Construct::Reference(target), whole),
            "link" | "xref" | "http" | "https" | "ftp" | "irc" | "mailto" | "footnote" if !inside.is_empty() => {
                self.link(name, start, inside, Some(target).filter(|_| name == "xref"))
            }
            "image" => (Construct::Image(inside), whole),
            "link" | "http" | "https" | "mailto" | "footnote" | "icon" | "cite" | "anchor" | "pass" | "stem"
            | "latexmath" | "asciimath" | "indexterm" | "menu" => (Construct::Apart, whole),
            // Macros of a project's own mark up names.
            _ if !target.is_empty() => (Construct::Code(target), whole),
            _ => (Construct::Code(inside), whole),
        })
    }

    /// What the brackets hold that follow the target which starts at `from`.
    fn brackets(&self, from: usize, has_spaces: bool) -> Option<Span> {
        let open = self.ahead.search(from, self.limit, |bytes| {
            let ends = |&byte: &u8| byte == b'[' || byte.is_ascii_whitespace() && !(has_spaces && byte == b' ');
            let at = bytes.iter().position(ends).ok_or(bytes.len())?;
            if bytes[at] == b'[' { Ok(at) } else { Err(at) }
        })?;
        let close = self.ahead.search(open, self.limit, |bytes| {
            memchr::memchr_iter(b']', bytes).find(|&at| bytes[at - 1] != b'\\').ok_or(bytes.len())
        })?;
        Some(open + 1..close)
    }

    fn link(&self, name: &str, start: usize, inside: Span, target: Option<Span>) -> (Construct, Span) {
        let text = macros::link_text(self.ahead.text, name, inside.clone());
        (Construct::Link { closer: text.end..inside.end + 1, target }, start..text.start)
    }

    /// `{docs-url}/page[text]`, in which the address starts with `attribute`.
    fn link_to_attribute(&self, attribute: Span) -> Option<(Construct, Span)> {
        let inside = self.brackets(attribute.end, false)?;
        let has_more = self.ahead.text[inside.clone()].contains(['=', '^']);
        has_more.then(|| self.link("link", attribute.start, inside, None))
    }
}
