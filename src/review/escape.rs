//! Text from the docs, kept as text in Markdown and XML.

use crate::report::text::printable;

pub fn markdown(text: &str) -> String {
    let is_special = |c: char| "\\`*_[]<>|&~${}".contains(c);
    printable(text).chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
}

pub fn xml(text: &str) -> String {
    html_escape::encode_text(&printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")).into_owned()
}
