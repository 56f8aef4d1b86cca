//! Spellings that a page's words cannot show. A mark is part of some (`e.g.`, `w/`, `let's`), and Chinese and Japanese
//! have no spaces to find words by.

use super::rules::{PatternRule, RuleBuilder, RuleFile};
use crate::facts::patterns::{Capitals, NO_LETTER_BESIDE, NOT_INSIDE_A_WORD};
use crate::glossary::{Case, Term};
use crate::language::{unspaced, words};

/// Gives each of them a rule.
pub fn add_term_patterns(terms: &[Term], file: &mut RuleFile) {
    let mut builders = Vec::new();
    for term in terms {
        let names = term.spellings().filter(|name| is_unspaced(name) && !term.is_rejected);
        builders.extend(names.map(|name| named(term, name)));
        let avoid = term.avoided().filter(|spelling| is_unspaced(spelling) || has_outer_mark(spelling));
        let avoid = avoid.flat_map(|spelling| [Some(spelling.to_owned()), words::with_other_apostrophe(spelling)]);
        builders.extend(avoid.flatten().map(|spelling| avoided(term, spelling)));
    }
    // Of two that start at one place the first wins, so a name hides the avoided spelling that it starts with.
    builders.sort_by_key(|builder| (std::cmp::Reverse(builder.rule.written.len()), builder.advice.keeps_fine));
    builders.into_iter().for_each(|builder| file.add(builder));
}

fn builder(term: &Term, written: String) -> RuleBuilder {
    let bounds =
        if is_unspaced(&written) { [Some(&*NOT_INSIDE_A_WORD); 2] } else { NO_LETTER_BESIDE.each_ref().map(Some) };
    let rule = PatternRule {
        span: term.span.clone(),
        written,
        is_of_a_term: true,
        paths: term.paths.clone(),
        guidance: term.guidance.clone(),
        ..PatternRule::default()
    };
    RuleBuilder { rule, bounds, ..RuleBuilder::default() }
}

fn named(term: &Term, name: &str) -> RuleBuilder {
    let mut builder = builder(term, name.to_owned()).suggesting([name]);
    builder.rule.ignores_case = term.case != Case::Any;
    builder.advice.keeps_fine = true;
    builder
}

fn avoided(term: &Term, spelling: String) -> RuleBuilder {
    let mut builder = builder(term, spelling).suggesting(term.replacements());
    builder.rule.ignores_case = !term.is_rejected || term.case != Case::Exact;
    builder.rule.message = Some("the glossary says to avoid `{text}`".to_owned());
    builder.advice.capitals = Capitals::OfRewordedSentence;
    builder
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
