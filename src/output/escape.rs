//! Text from the docs, kept as text in each markup and in URLs.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::text::{printable, without_controls};
use crate::prose::Markup;

/// Reads back as `text`. Not every renderer takes a backslash before `<` or `&`, so those become entities.
pub fn markdown(text: &str) -> String {
    let is_special = |c: char| "\\`*_[]|~${}".contains(c);
    xml(text).chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
}

/// One line of a page that people go on to edit, so with no more escapes than the markup needs.
pub fn for_page(text: &str, markup: Markup) -> String {
    let text = without_controls(text);
    // `1.` and `A.` open a list, as most marks open something.
    let first = text.split(' ').next().unwrap_or_default();
    let number = first.strip_suffix(['.', ')']).filter(|number| number.len() == 1 || number.parse::<u32>().is_ok());
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_in_word = before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let is_entity = || after.split_once(';').is_some_and(|(name, _)| !name.contains(' '));
        let is_special = match (markup, c) {
            _ if number.is_some_and(|number| number.len() == at) => true,
            _ if at == 0 && "#+-=>:./!%".contains(c) => true,
            (_, '_') => !is_in_word,
            (_, '\\' | '`' | '*' | '|') => true,
            (Markup::Rst, ':') => before.ends_with([':', ' ']),
            (Markup::Rst, _) => false,
            (_, '&') => is_entity(),
            (Markup::Asciidoc, '#' | '^' | '~' | '+') => text.matches(c).count() > 1,
            (Markup::Asciidoc, ':' | ';' | '(') => after.starts_with(c),
            (Markup::Asciidoc, _) => "{[<$".contains(c),
            _ => "[]<~${}".contains(c),
        };
        match (markup, c) {
            _ if !is_special => escaped.push(c),
            (_, '<') => escaped.push_str("&lt;"),
            (_, '&') => escaped.push_str("&amp;"),
            (Markup::Asciidoc, _) => escaped.push_str(&format!("&#{};", u32::from(c))),
            _ => escaped.extend(['\\', c]),
        }
    }
    escaped
}

/// For a pull request comment, where a mention, a number or a bare address would become a link even if escaped.
pub fn comment(text: &str) -> String {
    let marks = [("@", "@\u{200B}"), ("#", "#\u{200B}"), ("://", ":\u{200B}//"), ("www.", "www\u{200B}.")];
    marks.iter().fold(markdown(text), |text, (mark, broken)| text.replace(mark, broken))
}

pub fn xml(text: &str) -> String {
    html_escape::encode_text(&xml_characters(text)).into_owned()
}

/// XML allows neither control characters nor the last two of the basic plane, even as references.
pub fn xml_characters(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

/// A path with forward slashes, as part of a URL.
pub fn url_path(path: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    utf8_percent_encode(path, RESERVED).to_string()
}
