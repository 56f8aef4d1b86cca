//! The words that a page shows as code. They are evidence that a word in capitals is a name and not an acronym.

use super::{Vocabulary, WordId};
use crate::prose::{Prose, Style};
use crate::source::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CodeWord {
    pub word: WordId,
    pub sighting: Sighting,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sighting {
    /// A whole span of inline code, or a field in one: `ADDI`, `status.MIE`.
    Inline,
    /// A part of an identifier: `LEN` in `MAX_LEN`.
    Part,
    /// A word of its own in a code block or in longer inline code.
    Listing,
}

/// Longer inline code is a command or an expression rather than a name.
const LONGEST_NAME: usize = 24;

pub fn words(source: &str, prose: &Prose, not_prose: &[(Span, bool)], words: &mut Vocabulary) -> Vec<CodeWord> {
    let mut found = Vec::new();
    let mut add = |word: &str, sighting| found.push(CodeWord { word: words.intern(word), sighting });
    for piece in prose.pieces.iter().filter(|piece| piece.style.contains(Style::CODE)) {
        let code = prose.text[piece.range.clone()].trim();
        if code.len() <= LONGEST_NAME && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.') {
            code.split('.').filter(|name| name.len() > 1).for_each(|name| add(name, Sighting::Inline));
        } else {
            capitals(code, &mut add);
        }
    }
    for (range, _) in not_prose {
        capitals(&prose.text[range.clone()], &mut |word, _| add(word, Sighting::Part));
    }
    for span in &prose.code {
        capitals(&source[span.clone()], &mut add);
    }
    found.sort_unstable();
    found.dedup();
    found.shrink_to_fit();
    found
}

/// Finds the runs of capitals and digits that no small letter touches.
fn capitals(code: &str, add: &mut impl FnMut(&str, Sighting)) {
    let bytes = code.as_bytes();
    let mut at = 0;
    while let Some(found) = bytes[at..].iter().position(u8::is_ascii_uppercase) {
        let start = at + found;
        at =
            start + bytes[start..].iter().take_while(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()).count();
        let edges = [bytes[..start].last(), bytes.get(at)];
        if (2..=10).contains(&(at - start)) && !edges.iter().flatten().any(|byte| byte.is_ascii_alphanumeric()) {
            add(&code[start..at], if edges.contains(&Some(&b'_')) { Sighting::Part } else { Sighting::Listing });
        }
    }
}
