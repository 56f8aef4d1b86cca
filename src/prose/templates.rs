//! Template tags: Hugo shortcodes, Liquid, Jinja and mdBook's `{{#include}}`.

use super::lookahead::Lookahead;
use super::names::NAMES;
use super::{Builder, Style, tags};
use crate::base::Span;

#[derive(Debug, Clone)]
pub enum Template {
    /// `{{ value }}`.
    Value(Span),
    /// A statement or a shortcode.
    Tag(Span),
    /// A shortcode that shows its `text` parameter, as a glossary tooltip does.
    Shows(Span),
    Comment(Span),
    /// A pair of tags around code.
    Code(Span),
}

impl Template {
    pub fn write(&self, out: &mut Builder) {
        match self.clone() {
            Self::Value(span) => out.opaque(span),
            Self::Tag(span) => out.apart(span),
            Self::Shows(span) => out.styled(span, Style::UNCHECKED),
            Self::Comment(span) => out.comment(span),
            Self::Code(span) => {
                out.split();
                out.code_block(span);
            }
        }
    }
}

/// The template tag that begins at the brace at `start`, and where it ends.
pub fn scan(ahead: &Lookahead, start: usize) -> Option<(Template, usize)> {
    let text = ahead.text;
    let (closer, is_tag) = match text.as_bytes()[start..] {
        [_, b'{', b'<' | b'%', ..] => ("}}", true),
        [_, b'{', ..] => ("}}", false),
        [_, b'%', ..] => ("%}", true),
        // `{#id}` is an anchor.
        [_, b'#', b' ' | b'-' | b'\n' | b'\r', ..] => {
            let end = ahead.find("#}", start + 2)?;
            return Some((Template::Comment(start + 2..end), end + 2));
        }
        _ => return None,
    };
    let close = ahead.find_in_paragraph(closer, start + 2)?;
    let end = close + 2;
    let inner = text[start + 2..close].trim_start_matches(['<', '%', '-', ' ']);
    if inner.starts_with("/*") {
        return Some((Template::Comment(start + 2..close), end));
    }
    if !is_tag {
        return Some((Template::Value(start..end), end));
    }
    let name =
        &inner[..inner.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').unwrap_or(inner.len())];
    let hides_body =
        NAMES.code_tags.has(name) || name == "tab" && (inner.contains("codelang") || inner.contains(" lang="));
    if hides_body
        && !inner.trim_end_matches(['>', '%', ' ']).ends_with('/')
        && let Some(body_end) = end_tag(ahead, name, end)
        && let Some(close) = ahead.find_in_paragraph(closer, body_end)
    {
        let body = end..body_end;
        return Some((if name == "comment" { Template::Comment(body) } else { Template::Code(body) }, close + 2));
    }
    let shown = tags::attribute(text, start..close, "text");
    Some((shown.map_or(Template::Tag(start..end), Template::Shows), end))
}

/// Where `{{< /name >}}` or `{% endname %}` next begins.
fn end_tag(ahead: &Lookahead, name: &str, from: usize) -> Option<usize> {
    ahead.search(from, usize::MAX, |bytes| {
        let closes = |&at: &usize| {
            let rest = &bytes[at..];
            let rest = &rest[rest.iter().take(8).take_while(|byte| b"{<%- ".contains(byte)).count()..];
            let rest = rest.strip_prefix(b"/").or(rest.strip_prefix(b"end")).map(<[u8]>::trim_ascii_start);
            let after = rest.and_then(|rest| rest.strip_prefix(name.as_bytes())?.first());
            after.is_some_and(|byte| !byte.is_ascii_alphanumeric())
        };
        memchr::memchr_iter(b'{', bytes).find(closes).ok_or(bytes.len())
    })
}
