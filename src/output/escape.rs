//! Text from the docs, kept as text in Markdown, XML and URLs.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::text::printable;

/// Reads back as `text`. Not every renderer takes a backslash before `<` or `&`, so those become entities.
pub fn markdown(text: &str) -> String {
    let is_special = |c: char| "\\`*_[]|~${}".contains(c);
    xml(text).chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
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
