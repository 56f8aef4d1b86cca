//! Template tags: Hugo shortcodes, Liquid, Jinja, mdBook's `{{#include}}`, ERB and its kin, and PHP.

use super::lookahead::Lookahead;
use super::names::NAMES;
use super::{Builder, Style, attributes, includes};
use crate::base::Span;

#[derive(Debug, Clone)]
pub enum Template {
    /// `{{ value }}`.
    Value(Span),
    /// A statement or a shortcode.
    Tag(Span),
    /// A shortcode that shows its `text` parameter, as a glossary tooltip does.
    Shows(Span),
    /// A shortcode that may have a caption.
    Figure(Span),
    Comment(Span),
    /// A pair of tags around code.
    Code(Span),
}

impl Template {
    pub fn write(&self, out: &mut Builder) {
        match self.clone() {
            Self::Value(span) => {
                includes::tag(out, span.clone());
                out.substitute(out.source[span.clone()].trim_matches(['{', '}', ' ']), span.clone());
                out.opaque(span);
            }
            Self::Tag(span) => {
                includes::tag(out, span.clone());
                out.apart(span);
            }
            Self::Shows(span) => out.styled(span, Style::UNCHECKED),
            Self::Figure(span) => captions(out, span, &["alt", "caption"]),
            Self::Comment(span) => out.comment(span),
            Self::Code(span) => {
                out.split();
                out.code_block(span);
            }
        }
    }
}

/// Writes the attributes `names` of the tag at `tag` as captions.
pub fn captions(out: &mut Builder, tag: Span, names: &[&str]) {
    let mut values: Vec<Span> =
        names.iter().filter_map(|name| attributes::value(out.source, tag.clone(), name)).collect();
    values.sort_by_key(|value| value.start);
    values.dedup_by(|inner, outer| inner.start < outer.end);
    out.apart(tag.start..tag.start);
    values.into_iter().for_each(|value| out.caption(value, text));
}

/// Writes text that has no markup but template tags and entities, as the value of an attribute does.
pub fn text(out: &mut Builder, span: Span) {
    let ahead = Lookahead::within(out.source, span.clone());
    let mut from = span.start;
    for at in memchr::memchr2_iter(b'{', b'<', &out.source.as_bytes()[span.clone()]).map(|at| span.start + at) {
        if let Some((_, end)) = (at >= from).then(|| scan(&ahead, at)).flatten() {
            out.text_with_entities(from..at);
            out.opaque(at..end);
            from = end;
        }
    }
    out.text_with_entities(from..span.end);
}

/// The template tag that begins at the `{` or `<` at `start`, and where it ends.
pub fn scan(ahead: &Lookahead, start: usize) -> Option<(Template, usize)> {
    let text = ahead.text;
    let (closer, is_tag) = match text.as_bytes()[start..] {
        [b'<', b'%' | b'?', ..] => return embedded_program(ahead, start),
        [b'<', ..] => return None,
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
    let hides_body = NAMES.code_tags.has(&name.replace('_', "-"))
        || name == "tab" && (inner.contains("codelang") || inner.contains(" lang="));
    if hides_body
        && !inner.trim_end_matches(['>', '%', ' ']).ends_with('/')
        && let Some(body_end) = next_tag(ahead, name, end)
        && let Some(close) = ahead.find_in_paragraph(closer, body_end)
    {
        let body = end..body_end;
        if after_end_mark(&text.as_bytes()[body_end..]).is_none() {
            return Some((Template::Tag(start..end), end));
        }
        return Some((if name == "comment" { Template::Comment(body) } else { Template::Code(body) }, close + 2));
    }
    if matches!(name, "figure" | "img" | "image") {
        return Some((Template::Figure(start..end), end));
    }
    let shown = attributes::value(text, start..close, "text");
    Some((shown.map_or(Template::Tag(start..end), Template::Shows), end))
}

/// `<% … %>` or `<?php … ?>`. One that starts a line may have blank lines in it.
fn embedded_program(ahead: &Lookahead, start: usize) -> Option<(Template, usize)> {
    let rest = &ahead.text[start + 2..];
    let closer = if ahead.text.as_bytes()[start + 1] == b'%' { "%>" } else { "?>" };
    let starts_line = ahead.text[..start].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n');
    let close = match rest.as_bytes() {
        // PHP needs no closer at the end of a file.
        [b'p', b'h', b'p', b'\n' | b'\r', ..] => ahead.find(closer, start + 2).unwrap_or(ahead.text.len()),
        _ if starts_line || rest.starts_with("php") => ahead.find(closer, start + 2)?,
        _ => ahead.find_in_paragraph(closer, start + 2)?,
    };
    let end = ahead.text.len().min(close + 2);
    let template = match rest.as_bytes() {
        [b'=', ..] => Template::Value(start..end),
        [b'#', ..] | [b'-', b'-', ..] => Template::Comment(start + 2..close),
        _ => Template::Tag(start..end),
    };
    Some((template, end))
}

/// Where the next tag of this name begins, whether it is `{{< /name >}}`, `{% endname %}` or another opener.
fn next_tag(ahead: &Lookahead, name: &str, from: usize) -> Option<usize> {
    ahead.search(from, usize::MAX, |bytes| {
        let is_named = |&at: &usize| {
            let tag = &bytes[at..];
            // Comments nest.
            let opener = (tag.starts_with(b"{{<") || tag.starts_with(b"{{%")) && name != "comment";
            let rest = after_end_mark(tag).or(opener.then(|| after_braces(tag)));
            let after = rest.and_then(|rest| rest.strip_prefix(name.as_bytes()));
            matches!(after, Some([b' ' | b'>' | b'%' | b'}' | b'\n' | b'\r', ..] | [b'-', b'%', ..]))
        };
        memchr::memchr_iter(b'{', bytes).find(is_named).ok_or(bytes.len())
    })
}

fn after_braces(tag: &[u8]) -> &[u8] {
    &tag[tag.iter().take(8).take_while(|byte| b"{<%- ".contains(byte)).count()..]
}

/// A closing tag from its name on.
fn after_end_mark(tag: &[u8]) -> Option<&[u8]> {
    let rest = after_braces(tag);
    rest.strip_prefix(b"/").or(rest.strip_prefix(b"end")).map(<[u8]>::trim_ascii_start)
}
