//! The attributes of an HTML tag, a JSX tag or a shortcode.

use super::lookahead;
use crate::base::Span;

/// How far ahead the end of a template tag or of an attribute's name is looked for.
const NEAR: usize = 256;

/// The length of a tag's attributes with its `>`, or how far they could be read.
pub fn length(bytes: &[u8]) -> Result<usize, usize> {
    let (mut at, mut in_value) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'>' => return Ok(at + 1),
            b'"' | b'\'' if in_value => {
                at += 1 + closing_quote(byte, &bytes[at + 1..]).ok_or(bytes.len())?;
                in_value = false;
            }
            b'{' => at += lookahead::braces(&bytes[at..]).ok_or(bytes.len())? - 1,
            b'=' => in_value = true,
            b'<' => at += template_length(&bytes[at..]).ok_or(at)?,
            b'\n' if lookahead::is_blank_line_after(bytes, at) && !goes_on(&bytes[at..]) => return Err(at),
            _ if byte.is_ascii_whitespace() => {
                in_value = in_value && (bytes[at - 1] == b'=' || bytes[at - 1].is_ascii_whitespace())
            }
            _ if in_value || byte.is_ascii_alphanumeric() || b"-_:./@#,;\"'".contains(&byte) => {}
            // Frameworks have names such as `*ngIf`, `[value]` and `(click)`.
            _ => at += name_length(&bytes[at..]).ok_or(at)? - 1,
        }
        at += 1;
    }
    Err(at)
}

/// The length of the name that `bytes` starts with, if a value in quotes or braces follows it.
fn name_length(bytes: &[u8]) -> Option<usize> {
    let length = bytes.iter().take(NEAR).position(|byte| byte.is_ascii_whitespace() || b"=<>".contains(byte))?;
    (length > 0 && matches!(bytes[length..], [b'=', b'"' | b'\'' | b'{', ..])).then_some(length)
}

/// Whether what follows a blank line is more of the tag, and not the prose after one that was never closed.
fn goes_on(bytes: &[u8]) -> bool {
    let rest = bytes[..bytes.len().min(NEAR)].trim_ascii_start();
    matches!(rest, [b'>', b'\n' | b'\r' | b'<', ..] | [b'/', b'>', ..]) || name_length(rest).is_some()
}

/// Where a quoted value ends. A template tag inside it has quotes of its own: `href="{{< ref "page" >}}"`.
fn closing_quote(quote: u8, bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr::memchr3(quote, b'{', b'<', &bytes[at..])?;
        if bytes[at] == quote {
            return Some(at);
        }
        at += template_length(&bytes[at..]).unwrap_or(1);
    }
}

/// Where the closer is of the template tag that `bytes` starts with, if it is on the same line.
fn template_length(bytes: &[u8]) -> Option<usize> {
    let near = &bytes[..bytes.len().min(NEAR)];
    let closes = |at: usize| match near {
        [b'<', mark, ..] => near[at] == b'>' && near[at - 1] == *mark,
        _ => near[at] == b'}',
    };
    matches!(near, [b'{', b'{' | b'%', ..] | [b'<', b'%' | b'?', ..]).then_some(())?;
    memchr::memchr3_iter(b'}', b'>', b'\n', near).take_while(|&at| near[at] != b'\n').find(|&at| closes(at))
}

/// The value of the quoted attribute `name` in the tag at `tag`.
pub fn value(source: &str, tag: Span, name: &str) -> Option<Span> {
    let text = &source[tag.clone()];
    memchr::memchr_iter(b'=', text.as_bytes()).find_map(|at| {
        text[..at].strip_suffix(name).filter(|before| before.ends_with(char::is_whitespace))?;
        let quote = text[at + 1..].chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let start = tag.start + at + 2;
        Some(start..start + closing_quote(quote as u8, &source.as_bytes()[start..tag.end])?)
    })
}
