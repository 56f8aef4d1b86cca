//! AsciiDoc's inline markup: literals, macros, cross references, attributes and emphasis.

use super::macros;
use super::scanner::{Construct, Scanner};
use crate::base::Span;
use crate::prose::lookahead::Lookahead;
use crate::prose::{Builder, Style};

pub fn read(out: &mut Builder, ahead: &Lookahead, span: Span) {
    let bytes = out.source.as_bytes();
    let (mut from, mut at) = (span.start, span.start);
    let mut link_closer: Option<Span> = None;
    let (mut in_mark, mut in_quote) = (false, false);
    while at < span.end {
        if let Some(closer) = link_closer.take_if(|closer| closer.start <= at) {
            out.text_with_entities(from..closer.start.max(from));
            out.style -= Style::LINK;
            at = at.max(closer.end);
            from = at;
            continue;
        }
        let scanner = Scanner { ahead, from, start: span.start, limit: span.end, style: out.style, in_quote };
        let found = match bytes[at] {
            b'`' | b'+' | b'{' | b'[' | b'<' | b'(' | b'*' | b'_' | b'^' | b'~' | b'$' => scanner.construct(at),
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
            Construct::Opaque => {
                if bytes[whole.start] == b'{' {
                    out.substitute(&out.source[whole.start + 1..whole.end - 1], whole.clone());
                }
                out.opaque(whole.clone());
            }
            Construct::Apart => out.apart(whole.clone()),
            Construct::Silent => {}
            Construct::Toggle(style) => out.style.toggle(style),
            Construct::Image(inside) => macros::image(out, inside),
            Construct::Character(text) => out.derived(text, whole.clone()),
            Construct::RaisedMark(content) => out.raised_mark(content, whole.clone()),
            Construct::Quote(opens) => in_quote = opens,
            Construct::Template(template) => template.write(out),
            Construct::Link { closer, target } => {
                if let Some(target) = target {
                    note_target(out, target);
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
