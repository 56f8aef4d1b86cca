//! AsciiDoc's inline markup: literals, macros, cross references, attributes and emphasis.

use crate::base::Span;
use crate::prose::lookahead::Lookahead;
use crate::prose::{Builder, Style};

enum Construct {
    Code(Span),
    Opaque,
    Apart,
    Silent,
    Toggle(Style),
    /// The start of a link whose text follows, up to the closer at the given span.
    Link(Span),
    /// A cross reference with no text of its own.
    Reference(Span),
}

pub fn read(out: &mut Builder, ahead: &Lookahead, span: Span) {
    let bytes = out.source.as_bytes();
    let (mut from, mut at) = (span.start, span.start);
    let mut link_closer: Option<Span> = None;
    let mut in_mark = false;
    while at < span.end {
        if let Some(closer) = link_closer.take_if(|closer| closer.start <= at) {
            out.text_with_entities(from..closer.start.max(from));
            out.style -= Style::LINK;
            at = at.max(closer.end);
            from = at;
            continue;
        }
        let scanner = Scanner { ahead, from, start: span.start, limit: span.end, style: out.style };
        let found = match bytes[at] {
            b'`' | b'+' | b'{' | b'[' | b'<' | b'(' | b'*' | b'_' | b'^' | b'~' => scanner.construct(at),
            b'#' => scanner.mark(at, Style::empty(), in_mark).inspect(|_| in_mark = !in_mark),
            b':' => scanner.inline_macro(at),
            _ => None,
        };
        let Some((construct, whole)) = found else {
            at += 1;
            continue;
        };
        out.text_with_entities(from..whole.start);
        match construct {
            Construct::Code(content) => out.styled(content, Style::CODE),
            Construct::Opaque => out.opaque(whole.clone()),
            Construct::Apart => out.apart(whole.clone()),
            Construct::Silent => {}
            Construct::Toggle(style) => out.style.toggle(style),
            Construct::Link(closer) => {
                if bytes[whole.start] == b'<' {
                    note_target(out, whole.start + 2..whole.end - 1);
                } else if out.source[whole.clone()].starts_with("footnote") {
                    out.apart(whole.clone());
                }
                out.style |= Style::LINK;
                link_closer = Some(closer);
            }
            Construct::Reference(target) => {
                note_target(out, target);
                out.apart(whole.clone());
            }
        }
        (from, at) = (whole.end, whole.end);
    }
    out.text_with_entities(from..span.end.max(from));
}

/// A target with a space or a capital in it may be a section's title rather than its ID.
fn note_target(out: &mut Builder, target: Span) {
    let target = &out.source[target];
    if target.contains(|c: char| c.is_whitespace() || c.is_uppercase()) {
        out.linked_title(target);
    }
}

struct Scanner<'a, 'b> {
    ahead: &'b Lookahead<'a>,
    /// Text before this has been written.
    from: usize,
    start: usize,
    limit: usize,
    style: Style,
}

impl Scanner<'_, '_> {
    fn follows_word(&self, at: usize) -> bool {
        at > self.start && self.ahead.text.as_bytes()[at - 1].is_ascii_alphanumeric()
    }

    fn construct(&self, at: usize) -> Option<(Construct, Span)> {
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
            // Curved quotes are written "`text`".
            [b'`', ..] if source[..at].ends_with(['"', '\'']) && self.quote_follows(at) => {
                Some((Construct::Silent, at..at + 1))
            }
            [b'`', b'"' | b'\'', after @ ..]
                if !after.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'`')
                    || self.follows_word(at) =>
            {
                Some((Construct::Silent, at..at + 1))
            }
            [b'`', b'`', ..] => code("``"),
            [b'`', ..] => code("`"),
            [b'+', b'+', b'+', ..] if !self.follows_word(at) => {
                enclosed(3, "+++").map(|(_, whole)| (Construct::Apart, whole))
            }
            [b'+', b'+', ..] if !self.follows_word(at) => code("++"),
            [b'+', next, ..] if !self.follows_word(at) && !next.is_ascii_whitespace() => near("+")
                .filter(|(content, _)| !source[content.clone()].ends_with(' '))
                .map(|(content, whole)| (Construct::Code(content), whole)),
            [b'{', ..] => near("}").filter(is_one_word).map(|(_, whole)| (Construct::Opaque, whole)),
            [b'^', ..] => near("^").filter(is_one_word).map(|(_, whole)| (Construct::Opaque, whole)),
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
                    Some(comma) => (Construct::Link(content.end..whole.end), at..content.start + comma + 1),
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
    fn mark(&self, at: usize, style: Style, is_open: bool) -> Option<(Construct, Span)> {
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
    fn inline_macro(&self, colon: usize) -> Option<(Construct, Span)> {
        let source = self.ahead.text;
        let bytes = source.as_bytes();
        let start =
            colon - bytes[self.from..colon].iter().rev().take(16).take_while(|byte| byte.is_ascii_lowercase()).count();
        let start = if source[start..colon].ends_with("footnote") { colon - "footnote".len() } else { start };
        let open = self.ahead.search(colon, self.limit, |bytes| {
            let at = bytes.iter().position(|&byte| byte == b'[' || byte.is_ascii_whitespace()).ok_or(bytes.len())?;
            if bytes[at] == b'[' && start < colon { Ok(at) } else { Err(at) }
        })?;
        let close = self.ahead.search(open, self.limit, |bytes| {
            memchr::memchr_iter(b']', bytes).find(|&at| bytes[at - 1] != b'\\').ok_or(bytes.len())
        })?;
        Some(match &source[start..colon] {
            "link" | "xref" | "http" | "https" | "mailto" | "footnote" if close > open + 1 => {
                // Attributes, such as `window=_blank`, may follow the text.
                let text = &source[open..close];
                let end = text.find('=').map_or(text.len(), |equals| text[..equals].rfind(',').unwrap_or(1));
                (Construct::Link(open + end..close + 1), start..open + 1)
            }
            "link" | "xref" | "http" | "https" | "mailto" | "footnote" | "image" | "icon" | "cite" | "anchor"
            | "pass" | "stem" | "latexmath" | "asciimath" | "indexterm" | "menu" => {
                (Construct::Apart, start..close + 1)
            }
            // Macros of a project's own mark up names.
            _ if open > colon + 1 => (Construct::Code(colon + 1..open), start..close + 1),
            _ => (Construct::Code(open + 1..close), start..close + 1),
        })
    }
}
