//! Findings with their lines, columns and source text: what reports, baselines and fixes work from.

use std::sync::Arc;

use super::place::{Place, Places};
use super::severities::Rated;
use crate::base::{Confidence, RuleId, Severity, Span, catalogue, hash};
use crate::facts::Marks;
use crate::index::{Corpus, DocumentId};
use crate::rules::Fix;

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub rule: RuleId,
    pub severity: Severity,
    pub confidence: Confidence,
    /// The acronym in the singular, or the term as the glossary spells it.
    pub term: String,
    pub message: String,
    /// What to do next. May be empty.
    pub help: String,
    pub document: DocumentId,
    pub place: Arc<Place>,
    pub related: Vec<(Arc<Place>, String)>,
    /// How many related places were left off.
    pub more_related: usize,
    /// Replaces the text of `place`.
    pub fix: Option<Fix>,
    /// The fix together with what must change beside it, such as an article, if anything must.
    pub wider_edit: Option<Edit>,
    /// See [`crate::rules::Finding::expected`].
    pub expected: String,
    /// See [`crate::rules::Finding::is_once`].
    pub is_once: bool,
    /// An edit to another page could have tipped it.
    pub is_by_usage: bool,
    /// A hash of the words around it, which stays when its paragraph is moved or wrapped anew.
    pub near: u32,
    /// It is shown, but it is no fault of this change, so it fails nothing.
    pub is_excused: bool,
    /// See [`crate::rules::Finding::long_form`].
    pub long_form: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Edit {
    pub place: Arc<Place>,
    pub replacement: String,
}

impl Diagnostic {
    /// Where the fix writes, and what.
    pub fn edit(&self) -> Option<(&Place, &str)> {
        let fix = self.fix.as_ref()?;
        Some(self.wider_edit.as_ref().map_or((&self.place, &fix.replacement), |edit| (&edit.place, &edit.replacement)))
    }
}

pub fn resolve(findings: Vec<Rated>, places: &Places, corpus: &Corpus) -> Vec<Diagnostic> {
    let diagnostic = |Rated { rule, severity, finding }| {
        let place = places.get(finding.document, &finding.span)?.clone();
        let related = finding
            .related
            .into_iter()
            .filter_map(|(document, span, message)| Some((places.get(document, &span)?.clone(), message)));
        Some(Diagnostic {
            is_by_usage: finding.is_by_usage || rule.built_in().is_some_and(|rule| catalogue::of(rule).by_usage),
            near: near(corpus, finding.document, &finding.span),
            is_excused: false,
            rule,
            severity,
            confidence: finding.confidence,
            term: finding.term,
            message: finding.message,
            help: finding.help,
            document: finding.document,
            place,
            related: related.collect(),
            more_related: finding.more_related,
            fix: finding.fix,
            wider_edit: None,
            expected: finding.expected,
            is_once: finding.is_once,
            long_form: finding.long_form,
        })
    };
    findings.into_iter().filter_map(diagnostic).collect()
}

fn near(corpus: &Corpus, document: DocumentId, span: &Span) -> u32 {
    const REACH: usize = 3;
    let Some(facts) = corpus.documents[document].facts() else { return 0 };
    let (own, tokens) = (facts.tokens_in(span), &facts.tokens);
    let is_in_block = |&at: &usize| tokens.get(at).is_some_and(|token| !token.has(Marks::STARTS_BLOCK));
    let before = (1..=own.start).rev().take(REACH).take_while(is_in_block).count();
    let after = (own.end..).take(REACH).take_while(is_in_block).count();
    let words = tokens[own.start - before..own.end + after].iter().map(|token| corpus.words.text(token.word));
    (hash::stable(words.flat_map(|word| word.bytes().chain([b' ']))) >> 32) as u32
}
