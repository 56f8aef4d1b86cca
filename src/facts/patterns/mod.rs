//! Matches of a team's own rules, and of the rules that it keeps for other tools. They are found while the prose is
//! at hand.

mod advice;
mod matcher;
mod outline;
mod places;
mod search;

pub use advice::{Advice, Capitals};
pub use matcher::{Bounds, Edge, Matcher, NO_LETTER_BESIDE, NOT_INSIDE_A_WORD};
pub use places::{PagePart, Places};
pub use search::{Pattern, Search};

use super::Marks;
use crate::base::Span;
use crate::base::limits::MAX_MATCHES;
use crate::prose::{Block, Kind, Prose, Style};

/// Whose search it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The rule of this number in the config.
    Config(usize),
    /// The glossary whose rules have this digest.
    Glossary(u64),
}

#[derive(Debug, Clone)]
pub struct Match {
    pub owner: Owner,
    /// Which of the search's patterns.
    pub pattern: usize,
    pub span: Span,
    pub text: String,
    /// What to write instead.
    pub suggestions: Vec<String>,
    pub marks: Marks,
    /// See [`stands_alone`].
    pub stands_alone: bool,
}

impl Match {
    /// See [`Advice::keeps_fine`].
    pub fn is_fine(&self) -> bool {
        self.suggestions.first() == Some(&self.text)
    }
}

/// `None` if they are more than [`MAX_MATCHES`].
pub fn find(prose: &Prose, not_prose: &[(Span, bool)], searches: &[(Owner, &Search)]) -> Option<Vec<Match>> {
    let (mut found, mut is_in_first_row) = (Vec::new(), false);
    for block in prose.blocks.iter().take_while(|_| !searches.is_empty()) {
        if let Kind::Cell(cell) = block.kind {
            is_in_first_row = cell.starts_table || is_in_first_row && !cell.starts_row;
        }
        let (text, offsets) = squeezed(prose, block);
        for &(owner, search) in searches.iter().filter(|(_, search)| search.places.has_block(block, is_in_first_row)) {
            for hit in search.hits(&text, MAX_MATCHES - found.len())? {
                let whole = offsets[hit.range.start]..offsets[hit.range.end];
                let style = prose.style_in(whole.clone());
                if !style.contains(Style::UNCHECKED) && search.places.has_style(style) && is_prose(&whole, not_prose) {
                    found.push(Match {
                        owner,
                        pattern: hit.pattern,
                        span: prose.source_span(whole),
                        stands_alone: stands_alone(&text, &hit.range),
                        text: text[hit.range].to_owned(),
                        suggestions: hit.suggestions,
                        marks: Marks::of_style(style) | Marks::of_block(block),
                    });
                }
            }
        }
    }
    Some(found)
}

/// The block's text as it shows, with each run of white space as one space and no soft hyphens, and the offset in the
/// prose of each of its bytes.
fn squeezed(prose: &Prose, block: &Block) -> (String, Vec<usize>) {
    let (mut text, mut offsets) = (String::with_capacity(block.range.len()), Vec::with_capacity(block.range.len() + 1));
    for (at, c) in prose.text_of(block).char_indices().filter(|(_, c)| *c != '\u{AD}') {
        if !c.is_whitespace() || !text.ends_with(' ') {
            text.push(if c.is_whitespace() { ' ' } else { c });
            offsets.resize(text.len(), block.range.start + at);
        }
    }
    offsets.push(block.range.end);
    (text, offsets)
}

/// Whether other words could take its place. They cannot for `abort` in `aborted`, or for an `etc.` whose dot may also
/// end the sentence.
fn stands_alone(text: &str, range: &Span) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_inside_word = |at: usize| text[..at].ends_with(is_letter) && text[at..].starts_with(is_letter);
    let (written, after) = (&text[range.clone()], text[range.end..].trim_start());
    let may_end_sentence = written
        .strip_suffix('.')
        .is_some_and(|word| after.is_empty() || !word.contains('.') && after.starts_with(char::is_uppercase));
    !is_inside_word(range.start) && !is_inside_word(range.end) && !may_end_sentence
}

/// A match may take in a whole identifier, such as `e.g`, but no part of one, and nothing of a URL or path.
fn is_prose(range: &Span, not_prose: &[(Span, bool)]) -> bool {
    let first = not_prose.partition_point(|(other, _)| other.end <= range.start);
    let mut touched = not_prose[first..].iter().take_while(|(other, _)| other.start < range.end);
    touched.all(|(other, is_identifier)| *is_identifier && range.start <= other.start && other.end <= range.end)
}
