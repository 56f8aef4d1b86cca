//! Spellings that a page's words cannot show. A mark is part of some (`e.g.`, `w/`, `let's`), and Chinese and Japanese
//! have no spaces to find words by.

use super::rules::{Draft, HouseRule, RuleFile};
use crate::facts::patterns::{Capitals, NO_LETTER_BESIDE, NOT_INSIDE_A_WORD};
use crate::glossary::{Case, Term};
use crate::language::{unspaced, words};

/// Gives each of them a rule.
pub fn add_unspellable(terms: &[Term], file: &mut RuleFile) {
    let mut drafts = Vec::new();
    for term in terms {
        let names = term.spellings().filter(|name| is_unspaced(name) && !term.is_rejected);
        drafts.extend(names.map(|name| named(term, name)));
        let avoid = term.avoided().filter(|spelling| is_unspaced(spelling) || has_outer_mark(spelling));
        drafts.extend(avoid.flat_map(with_either_apostrophe).map(|spelling| avoided(term, spelling)));
    }
    // Of two that start at one place the first wins, so a name shields the avoided spelling that it starts with.
    drafts.sort_by_key(|draft| (std::cmp::Reverse(draft.rule.written.len()), draft.advice.keeps_fine));
    drafts.into_iter().for_each(|draft| file.add(draft));
}

fn draft(term: &Term, written: String) -> Draft {
    let bounds =
        if is_unspaced(&written) { [Some(&*NOT_INSIDE_A_WORD); 2] } else { NO_LETTER_BESIDE.each_ref().map(Some) };
    let rule = HouseRule {
        span: term.span.clone(),
        written,
        is_of_a_term: true,
        paths: term.paths.clone(),
        guidance: term.guidance.clone(),
        ..HouseRule::default()
    };
    Draft { rule, bounds, ..Draft::default() }
}

fn named(term: &Term, name: &str) -> Draft {
    let mut draft = draft(term, name.to_owned()).suggesting([name]);
    draft.rule.ignores_case = term.case != Case::Any;
    draft.advice.keeps_fine = true;
    draft
}

fn avoided(term: &Term, spelling: String) -> Draft {
    let mut draft = draft(term, spelling).suggesting(term.replacements());
    draft.rule.ignores_case = !term.is_rejected || term.case != Case::Exact;
    draft.rule.message = Some("the glossary says to avoid `{text}`".to_owned());
    draft.advice.capitals = Capitals::OfRewordedSentence;
    draft
}

fn is_unspaced(spelling: &str) -> bool {
    spelling.contains(unspaced::is_letter)
}

fn has_outer_mark(spelling: &str) -> bool {
    spelling.contains(|c: char| c.is_ascii_punctuation() || c == '’') && {
        let words = words::ranges(spelling);
        words.first().is_none_or(|first| first.start > 0) || words.last().is_none_or(|last| last.end < spelling.len())
    }
}

fn with_either_apostrophe(spelling: &str) -> Vec<String> {
    let mut both = vec![spelling.replace('’', "'"), spelling.replace('\'', "’")];
    both.dedup();
    both
}
