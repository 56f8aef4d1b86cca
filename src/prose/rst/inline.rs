//! reST's inline markup: literals, roles, references, substitutions and emphasis.

use crate::base::Span;
use crate::prose::lookahead::Lookahead;
use crate::prose::names::NAMES;
use crate::prose::{Builder, Style, directives, templates};

pub fn read(out: &mut Builder, ahead: &Lookahead, span: Span) {
    let bytes = out.source.as_bytes();
    let (mut from, mut at) = (span.start, span.start);
    while at < span.end {
        let may_open = || at == span.start || !bytes[at - 1].is_ascii_alphanumeric();
        let found = match bytes[at] {
            b'`' | b'*' | b'|' | b':' | b'[' | b'_' if may_open() => construct(ahead, at, span.end),
            b'{' | b'<' => templates::scan(ahead, at)
                .filter(|(_, end)| *end <= span.end)
                .map(|(template, end)| (Construct::Template(template), end)),
            b'\\' => Some((Construct::Escape, (at + 2).min(span.end)))
                .filter(|_| bytes.get(at + 1).is_some_and(u8::is_ascii)),
            _ => None,
        };
        let Some((construct, end)) = found else {
            at += 1;
            continue;
        };
        out.text(from..at);
        match construct {
            Construct::Styled(content, style) => out.styled(content, style),
            Construct::Substitution(name) => match NAMES.character(&out.source[name.clone()]) {
                Some(text) => out.derived(text, at..end),
                // What is joined to the end of a word is a sign, such as a trademark's.
                None if follows_word(&out.source[..at]) => {}
                None => {
                    out.substitute(&out.source[name.clone()], at..end);
                    out.styled(name, Style::UNCHECKED);
                }
            },
            Construct::Role(name, content) => directives::role(out, &out.source[name], content),
            Construct::Template(template) => template.write(out),
            Construct::Escape if out.source[at + 1..end].trim().is_empty() => {}
            Construct::Escape => out.text(at + 1..end),
            Construct::Silent => {}
        }
        (from, at) = (end, end);
    }
    out.text(from..span.end.max(from));
}

/// Whether `before` ends with a word and the escaped space that joins markup to it.
fn follows_word(before: &str) -> bool {
    before.strip_suffix("\\ ").is_some_and(|word| word.ends_with(char::is_alphanumeric))
}

enum Construct {
    Substitution(Span),
    Styled(Span, Style),
    Role(Span, Span),
    Template(templates::Template),
    Escape,
    Silent,
}

/// The markup that opens at `at`, and where it ends.
fn construct(ahead: &Lookahead, at: usize, limit: usize) -> Option<(Construct, usize)> {
    let source = ahead.text;
    let rest = &source.as_bytes()[at..limit];
    let underscores =
        |from: usize| source.as_bytes()[from..limit].iter().take(2).take_while(|&&byte| byte == b'_').count();
    let enclosed = |open: usize, mark: &str| {
        let start = open + mark.len();
        source.as_bytes().get(start).filter(|byte| !byte.is_ascii_whitespace())?;
        let close = ahead.search(start + 1, limit, |bytes| closer(bytes, mark.as_bytes(), source.as_bytes()[start]))?;
        Some((start..close, close + mark.len()))
    };
    let styled = |mark, style| enclosed(at, mark).map(|(content, end)| (Construct::Styled(content, style), end));
    match rest {
        [b'`', b'`', ..] => styled("``", Style::CODE),
        [b'*', b'*', ..] => styled("**", Style::STRONG),
        [b'*', ..] => styled("*", Style::EMPHASIS),
        [b'|', ..] => enclosed(at, "|").map(|(name, end)| (Construct::Substitution(name), end + underscores(end))),
        [b'_', b'`', ..] => enclosed(at + 1, "`").map(|(content, end)| (Construct::Styled(content, Style::RIGID), end)),
        [b'`', ..] => {
            let (content, end) = enclosed(at, "`")?;
            // A reference's text is also its name, which others may use. Names ignore case.
            let construct = match (underscores(end), directives::titled(source, content.clone())) {
                (0, _) => Construct::Styled(content, Style::CODE),
                (_, title) => Construct::Styled(title.unwrap_or(content), Style::LINK | Style::RIGID),
            };
            Some((construct, end + underscores(end)))
        }
        [b':', name @ ..] => {
            let length =
                name.iter().take(48).take_while(|byte| byte.is_ascii_alphanumeric() || b":-_+.".contains(byte)).count();
            (length > 1 && name[length - 1..].starts_with(b":`")).then_some(())?;
            let (content, end) = enclosed(at + 1 + length, "`")?;
            Some((Construct::Role(at + 1..at + length, content), end))
        }
        [b'[', ..] => ahead
            .find_before("]_", at, limit.min(at + 48))
            .filter(|&close| !source[at..close].contains(' '))
            .map(|close| (Construct::Silent, close + 2)),
        _ => None,
    }
}

/// The first `mark` that follows text and is not followed by it. `first` is the byte before `bytes`.
fn closer(bytes: &[u8], mark: &[u8], first: u8) -> Result<usize, usize> {
    let closes = |&at: &usize| {
        let before = at.checked_sub(1).map_or(first, |before| bytes[before]);
        let is_followed = bytes
            .get(at + mark.len())
            .is_some_and(|&after| after == mark[0] || mark[0] != b'`' && after.is_ascii_alphanumeric());
        bytes[at..].starts_with(mark) && !before.is_ascii_whitespace() && !is_followed
    };
    memchr::memchr_iter(mark[0], bytes).find(closes).ok_or(bytes.len())
}
