//! The words that a page shows as code. They are evidence that a word in capitals is a name and not an acronym.

use super::{Vocabulary, WordId};
use crate::base::{Span, range_in};
use crate::prose::{Prose, Style};
use crate::source::scan;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CodeWord {
    pub word: WordId,
    pub sighting: Sighting,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sighting {
    /// A whole span of inline code, or a field in one: `ADDI`, `status.MIE`.
    Inline,
    /// What a reader is to fill in: `<tagfile>`.
    Placeholder,
}

/// Longer inline code is a command or an expression rather than a name.
const LONGEST_NAME: usize = 24;

pub fn words(prose: &Prose, not_prose: &[(Span, bool)], words: &mut Vocabulary) -> Vec<CodeWord> {
    let mut found = Vec::new();
    let mut add =
        |text: &str, range: Span, sighting| found.push(CodeWord { word: words.intern_at(text, range).0, sighting });
    for piece in prose.pieces.iter().filter(|piece| piece.style.contains(Style::CODE)) {
        let code = prose.text[piece.range.clone()].trim_ascii();
        if code.len() <= LONGEST_NAME && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.') {
            let mut start = range_in(&prose.text, code).start;
            for name in code.as_bytes().split(|&byte| byte == b'.') {
                if name.len() > 1 {
                    add(&prose.text, start..start + name.len(), Sighting::Inline);
                }
                start += name.len() + 1;
            }
        } else {
            placeholders(&prose.text, piece.range.clone())
                .for_each(|range| add(&prose.text, range, Sighting::Placeholder));
        }
    }
    for range in not_prose.iter().flat_map(|(range, _)| placeholders(&prose.text, range.clone())) {
        add(&prose.text, range, Sighting::Placeholder);
    }
    found.shrink_to_fit();
    found
}

/// The words in `range` that stand alone in angle, curly or square brackets.
fn placeholders(text: &str, range: Span) -> impl Iterator<Item = Span> {
    let bytes = &text.as_bytes()[..range.end];
    scan::each(text.as_bytes(), range, |bytes| scan::is(bytes, b"<{[")).filter_map(move |open| {
        let end =
            open + 1 + bytes[open + 1..].iter().take(LONGEST_NAME).take_while(|byte| byte.is_ascii_lowercase()).count();
        (end > open + 1 && matches!(bytes.get(end), Some(b'>' | b'}' | b']'))).then_some(open + 1..end)
    })
}
