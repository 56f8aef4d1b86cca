//! Recognising the lines that are block syntax.

use crate::base::Span;
use crate::prose::directives;
use crate::source::lines::Line;

pub fn is_delimiter(text: &str) -> bool {
    match text.as_bytes() {
        b"--" | [b'`', b'`', b'`', ..] => true,
        [b'|' | b',' | b':' | b'!', rest @ ..] => rest.len() >= 3 && rest.iter().all(|&byte| byte == b'='),
        all @ [mark, _, _, _, ..] => b"-.+/=*_".contains(mark) && all.iter().all(|byte| byte == mark),
        _ => false,
    }
}

/// Whether the block that `delimiter` opens holds other blocks, as an example or a sidebar does.
pub fn holds_blocks(delimiter: &str) -> bool {
    delimiter == "--" || delimiter.starts_with(['=', '*', '_'])
}

pub fn heading_level(text: &str) -> Option<usize> {
    let level = text.bytes().take_while(|byte| b"=#".contains(byte)).count();
    ((1..=6).contains(&level) && text[level..].starts_with(' ')).then_some(level)
}

/// The level of a title in the older style. Its underline is as long as it is, give or take one.
pub fn underlined_level(title: &Line, underline: &Line) -> Option<usize> {
    let level = b"=-~^+".iter().position(|mark| underline.text.bytes().all(|byte| byte == *mark))?;
    let fits = underline.text.len() > 2 && underline.text.len().abs_diff(title.text.chars().count()) <= 1;
    let is_title = title.indent == 0 && title.text.starts_with(char::is_alphanumeric) && !title.text.ends_with(':');
    (fits && is_title).then_some(level + 1)
}

/// The length of `:name:` in `:name: value`.
pub fn attribute_name_length(text: &str) -> Option<usize> {
    directives::option_name_length(text).filter(|&length| !text[..length].contains(' '))
}

/// `[source,c]` or `[[id]]`, but not `[[id]]Text [1]`.
pub fn is_attribute_list(text: &str) -> bool {
    text.starts_with('[') && text.ends_with(']') && !text.trim_end_matches(']').contains(']')
        || text.starts_with("[cols") && text.ends_with(']')
}

/// `include::file[]`, `ifdef::flag[]` and the like.
pub fn is_block_macro(text: &str) -> bool {
    let name = text.bytes().take_while(|byte| byte.is_ascii_lowercase() || b"-_".contains(byte)).count();
    name > 0 && text.ends_with(']') && text[name..].starts_with("::") && !text[name + 2..].starts_with(' ')
}

/// The length of a list marker: `*`, `..`, `-`, `1.`, `a.`, `iv)` or the callout `<1>`.
pub fn marker_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(8).position(|byte| byte == b' ' || byte == b'\t')?;
    let word = &text[..length];
    let is_number =
        |digits: &str| !digits.is_empty() && digits.len() < 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_marker = matches!(word, "-" | "•" | "<.>")
        || matches!(word.as_bytes(), [b'a'..=b'z', b'.'])
        || word
            .strip_suffix(')')
            .is_some_and(|numeral| !numeral.is_empty() && numeral.bytes().all(|byte| b"ivx".contains(&byte)))
        || length > 0 && (word.bytes().all(|byte| byte == b'*') || word.bytes().all(|byte| byte == b'.'))
        || word.strip_suffix('.').is_some_and(is_number)
        || word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).is_some_and(is_number);
    is_marker.then_some(length)
}

/// The headword of `term:: description`, and the rest of the line.
pub fn headword<'a>(line: &Line<'a>) -> Option<(Span, Line<'a>)> {
    let bytes = line.text.as_bytes();
    memchr::memchr2_iter(b':', b';', &bytes[..bytes.len().min(200)]).find_map(|at| {
        let marks = bytes[at..].iter().take(5).take_while(|&&byte| byte == bytes[at]).count();
        let is_mark = at > 0 && (2..=4).contains(&marks) && bytes.get(at + marks).is_none_or(u8::is_ascii_whitespace);
        is_mark.then(|| (line.at..line.at + at, line.after(at + marks)))
    })
}
