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
    /// A part of an identifier: `LEN` in `MAX_LEN`.
    Part,
    /// What a reader is to fill in: `<tagfile>`.
    Placeholder,
}

/// Longer inline code is a command or an expression rather than a name.
const LONGEST_NAME: usize = 24;

pub fn words(source: &str, prose: &Prose, not_prose: &[(Span, bool)], words: &mut Vocabulary) -> Vec<CodeWord> {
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
            capitals(&prose.text, piece.range.clone(), &mut |text, range| add(text, range, Sighting::Part));
            placeholders(&prose.text, piece.range.clone())
                .for_each(|range| add(&prose.text, range, Sighting::Placeholder));
        }
    }
    let identifiers = not_prose.iter().map(|(range, _)| (prose.text.as_str(), range));
    for (text, range) in identifiers.chain(prose.code.iter().map(|span| (source, span))) {
        capitals(text, range.clone(), &mut |text, range| add(text, range, Sighting::Part));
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

/// Finds the runs of capitals and digits in `range` that an underscore joins to something.
fn capitals(text: &str, range: Span, add: &mut impl FnMut(&str, Span)) {
    let bytes = &text.as_bytes()[range.clone()];
    let is_capital = |byte: &&u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
    let mut done = 0;
    let underscores =
        scan::each(text.as_bytes(), range.clone(), |bytes| scan::is(bytes, b"_")).map(|at| at - range.start);
    let is_beside_capital =
        |&at: &usize| [at.wrapping_sub(1), at + 1].iter().any(|&at| bytes.get(at).as_ref().is_some_and(is_capital));
    for at in underscores.filter(is_beside_capital) {
        let before = at - bytes[done..at].iter().rev().take_while(is_capital).count()..at;
        let after = at + 1..at + 1 + bytes[at + 1..].iter().take_while(is_capital).count();
        done = after.end;
        for run in [before, after].into_iter().filter(|run| (2..=10).contains(&run.len())) {
            if ![bytes[..run.start].last(), bytes.get(run.end)]
                .iter()
                .flatten()
                .any(|byte| byte.is_ascii_alphanumeric())
            {
                add(text, range.start + run.start..range.start + run.end);
            }
        }
    }
}
