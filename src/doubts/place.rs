//! The doubts that rest on where a word stands.

use super::subject::Word;
use crate::base::FaultKind;
use crate::evidence::Context;
use crate::facts::{Marks, Phrase, Token};
use crate::language::casing::Casing;

/// Within this many words, two spellings may be set against each other.
const SIDE_BY_SIDE: usize = 6;
/// The most words between one row's cell and the next row's.
const ROWS_APART: usize = 60;

/// A name keeps its capitals in any language.
pub fn is_in_other_language(word: &Word) -> bool {
    let is_name =
        word.claim.kind == FaultKind::Case && !word.is_lower_case() && Casing::of(word.wanted).has_inner_capital();
    !is_name && word.context.is_in_other_language()
}

pub fn is_quoted(word: &Word) -> bool {
    // `"zone routing table" (ZRT)` is the writer's own wording.
    let is_whole_quotation = word.first.has(Marks::AFTER_QUOTE)
        && word.context.next().is_none_or(|next| !next.has(Marks::QUOTED) || next.has(Marks::AFTER_QUOTE));
    let is_defining = word.claim.kind == FaultKind::LongForm && is_whole_quotation;
    word.marks.intersects(Marks::BORROWED) && !is_defining || word.context.is_in_title()
}

/// `JavaScript, not Javascript`, or an id beside its name: `gitlab (GitLab Cloud)`.
pub fn is_contrasted(word: &Word) -> bool {
    let Some(right) = word.index.words.get(word.wanted) else { return false };
    let is_within = |reach| word.context.neighbours(reach).any(|other| other.word == right);
    let is_denied = word.context.words_before(3).any(|before| matches!(before, "not" | "never"));
    is_denied && is_within(SIDE_BY_SIDE) || word.is_lower_case() && is_within(2)
}

/// There it may be a value, a label or another maker's product: `| harbourlink |`, `**Open Github**`, `MacOS 9`.
pub fn is_outside_a_sentence(word: &Word) -> bool {
    let (context, words) = (&word.context, word.index.words);
    let is_plain = |other: &Token| words.casing(other.word) == Casing::Lower && word.index.is_ordinary(other.word);
    let is_in_prose =
        context.neighbours(2).any(is_plain) && (!word.first.has(Marks::IN_CELL) || context.is_in_sentence());
    let opens_in_lower_case = word.first.has(Marks::STARTS_SENTENCE) && word.casing == Casing::Lower;
    match word.is_by_team() {
        true => context.label().is_some() || is_lone_in_lower_case(context) && is_among_its_like(context),
        false => {
            let is_in_title =
                word.first.has(Marks::IN_HEADING) && word.casing != Casing::Lower && !word.wants_acronym();
            context.label().is_some()
                || !is_in_prose && !is_in_title
                || opens_in_lower_case
                || word.first.has(Marks::IN_BLOCK_QUOTE | Marks::IN_CAPTION)
                || context.word_after().starts_with(|c: char| c.is_ascii_digit())
        }
    }
}

fn is_lone_in_lower_case(context: &Context) -> bool {
    context.stands_alone()
        && context.first().has(Marks::IN_CELL | Marks::IN_ITEM | Marks::IN_HEADWORD)
        && context.words.casing(context.first().word) == Casing::Lower
        && context.words.text(context.first().word).starts_with(char::is_alphabetic)
}

/// Other cells or items nearby are one word in lower case too, so they are a column or a list of things to type.
fn is_among_its_like(context: &Context) -> bool {
    let around = context.run.start.saturating_sub(ROWS_APART)..context.page.len().min(context.run.end + ROWS_APART);
    let mut others = around.filter(|at| !context.run.contains(at));
    others.any(|at| is_lone_in_lower_case(&Context(Phrase { run: at..at + 1, ..context.0 })))
}
