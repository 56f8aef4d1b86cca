//! Avoided spellings that a page's words cannot show, since a mark is part of them: `e.g.`, `w/`, `let's`.

use super::rules::{Draft, HouseRule, RuleFile};
use crate::facts::patterns::{Capitals, NO_LETTER_BESIDE};
use crate::glossary::{Case, Term};
use crate::language::words;

/// Gives each of them a rule.
pub fn add_unspellable(terms: &[Term], file: &mut RuleFile) {
    for term in terms {
        for spelling in term.avoided().filter(|spelling| is_unspellable(spelling)).flat_map(with_either_apostrophe) {
            let rule = HouseRule {
                span: term.span.clone(),
                written: spelling,
                is_of_a_term: true,
                ignores_case: !term.is_rejected || term.case != Case::Exact,
                suggestions: term.replacements().to_vec(),
                message: Some("the glossary says to avoid `{text}`".to_owned()),
                paths: term.paths.clone(),
                guidance: term.guidance.clone(),
                ..HouseRule::default()
            };
            let mut draft = Draft { rule, bounds: NO_LETTER_BESIDE.each_ref().map(Some), ..Draft::default() };
            draft.advice.capitals = Capitals::OfRewordedSentence;
            file.add(draft);
        }
    }
}

fn is_unspellable(spelling: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_punctuation() || c == '’';
    spelling.contains(is_mark) && spelling.chars().all(|c| c < '\u{2E80}') && {
        let words = words::ranges(spelling);
        words.first().is_none_or(|first| first.start > 0) || words.last().is_none_or(|last| last.end < spelling.len())
    }
}

fn with_either_apostrophe(spelling: &str) -> Vec<String> {
    let mut both = vec![spelling.replace('’', "'"), spelling.replace('\'', "’")];
    both.dedup();
    both
}
