//! Text from the docs, kept as text in Markdown and XML.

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
    html_escape::encode_text(&printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")).into_owned()
}
