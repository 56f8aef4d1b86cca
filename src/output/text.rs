//! Keeping text from the docs as text, on a terminal and in a CI log.

use std::borrow::Cow;

use crate::findings::Place;
use crate::language::count;
use crate::source::lines::Position;

/// Terminal escapes, and the marks that reverse the direction of text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// `line` with no control characters, and nothing that GitHub's runner would obey: `##[` anywhere, or a leading `::`.
pub fn printable(line: &str) -> Cow<'_, str> {
    let is_command = line.trim_start().starts_with("::");
    let is_plain_ascii = line.bytes().fold(true, |is, byte| is & matches!(byte, b' '..=b'~') & (byte != b'#'));
    if !is_command && (is_plain_ascii || !line.contains(is_control) && !line.contains("##[")) {
        return line.into();
    }
    let plain = without_controls(line).replace("##[", "##\u{200B}[");
    if plain.trim_start().starts_with("::") { plain.replacen("::", ":\u{200B}:", 1) } else { plain }.into()
}

/// `text` on one line, character for character.
pub fn without_controls(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_whitespace() && is_control(c) {
                ' '
            } else if is_control(c) {
                '\u{FFFD}'
            } else {
                c
            }
        })
        .collect()
}

/// `file:line:column`.
pub fn location(place: &Place) -> String {
    format!("{}:{}:{}", place.file, place.start.line, place.start.column)
}

/// The file and the position as people find them. In a notebook they go by cell, and never see the JSON.
pub fn whereabouts(place: &Place) -> (String, Position) {
    place
        .cell
        .map_or((place.file.to_string(), place.start), |(cell, start)| (format!("{}:cell {cell}", place.file), start))
}

/// As [`location`], but `file:cell 3:line:column` in a notebook.
pub fn human_location(place: &Place) -> String {
    let (name, start) = whereabouts(place);
    format!("{name}:{}:{}", start.line, start.column)
}

/// What became of the headings that were reworded, if any has a new anchor.
pub fn new_anchors(anchors: usize, links: usize) -> Option<String> {
    let (headings, links) = (count(anchors, "heading"), count(links, "link"));
    (anchors > 0).then(|| {
        format!("New anchors: {headings}, followed by {links} in the project. Links from other sites cannot follow.")
    })
}
