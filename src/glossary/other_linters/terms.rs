//! Pattern rules as terms, to be shown and exported.

use super::rules::{PatternRule, PatternRules, is_wording};
use crate::glossary::{Case, Term};

/// A term for each thing that a rule asks for, with the rule's pattern if no list of spellings can stand for it.
pub fn as_terms(rules: &PatternRules) -> Vec<(Term, Option<String>)> {
    rules.entries().flat_map(terms_of).collect()
}

fn terms_of(rule: &PatternRule) -> Vec<(Term, Option<String>)> {
    let has_groups = rule.is_regex && rule.suggestions.iter().any(|each| each.contains('$'));
    let spellings = rule.spellings().filter(|_| !has_groups);
    let pattern = spellings.is_none().then(|| rule.written.clone());
    let model = Term { span: rule.span.clone(), paths: rule.paths.clone(), ..Term::default() };
    let wanted: Vec<&str> = rule.suggestions.iter().map(|each| each.trim()).filter(|each| is_wording(each)).collect();
    if wanted.is_empty() {
        let mut also = spellings.unwrap_or_else(|| vec![rule.written.clone()]);
        let case = if rule.ignores_case { Case::Any } else { Case::Exact };
        let definition = Some(rule.suggestions.join("; ")).filter(|advice| !advice.is_empty());
        return vec![(Term { name: also.remove(0), also, definition, case, is_rejected: true, ..model }, pattern)];
    }
    let term = |name: &&str| {
        let others = spellings.iter().flatten().filter(|spelling| !wanted.contains(&spelling.as_str()));
        let is_recased = |spelling: &String| spelling.to_lowercase() == name.to_lowercase();
        let case = if spellings.iter().flatten().any(is_recased) { Case::Exact } else { Case::Auto };
        let avoid = others.filter(|spelling| !is_recased(spelling)).cloned().collect();
        (Term { name: (*name).to_owned(), avoid, case, ..model.clone() }, pattern.clone())
    };
    wanted.iter().map(term).collect()
}
