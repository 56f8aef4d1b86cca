//! Findings with their lines, columns and source text: what reports, baselines and fixes work from.

use std::sync::Arc;

use super::place::{Place, Places};
use super::severities::Rated;
use crate::base::{Authority, Confidence, Doubts, Effect, FaultKind, RuleId, Severity, Span, catalogue, hash};
use crate::facts::Marks;
use crate::index::{Corpus, DocumentId};
use crate::source::lines::{Cursor, Position};

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub rule: RuleId,
    pub severity: Severity,
    /// See [`Rated::severity_if_new`].
    pub severity_if_new: Severity,
    pub confidence: Confidence,
    pub doubts: Doubts,
    pub kind: FaultKind,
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
    /// See [`crate::rules::Finding::repeats`].
    pub repeats: Vec<(DocumentId, Span)>,
    /// Where those on its own page start.
    pub repeats_on_page: Vec<Position>,
    /// Replaces the text of `place`.
    pub fix: Option<Fix>,
    /// The fix together with what must change beside it, such as an article, if anything must.
    pub wider_edit: Option<Edit>,
    /// In place of `fix`.
    pub term_fix: Option<TermFix>,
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
pub struct Fix {
    pub replacement: String,
    /// No doubt holds.
    pub is_safe: bool,
    /// See [`Rated::is_held_back`]. Only a person who is shown it may choose such a fix.
    pub is_held_back: bool,
    /// Of the text that it replaces.
    pub marks: Marks,
    /// See [`crate::rules::Finding::only_for_term`].
    pub needs_term: bool,
}

/// A fix that is made only when its term is named, as `--term` and `review` do. It rewords a heading, which links must
/// follow, or text whose width counts, or what may be another sense. It is never safe.
#[derive(Debug, Clone)]
pub struct TermFix {
    pub fix: Fix,
    pub edit: Edit,
}

impl Fix {
    /// Whether `--fix` makes it, with `--unsafe-fixes` or without.
    pub fn is_made(&self, makes_unsafe: bool) -> bool {
        self.is_safe || makes_unsafe && !self.is_held_back
    }
}

#[derive(Debug, Clone)]
pub struct Edit {
    pub place: Arc<Place>,
    pub replacement: String,
}

impl Diagnostic {
    /// How many uses it stands for.
    pub fn uses(&self) -> usize {
        1 + self.repeats.len()
    }

    /// The fix that naming its term would make.
    pub fn any_fix(&self) -> Option<&Fix> {
        self.fix.as_ref().or(self.term_fix.as_ref().map(|term_fix| &term_fix.fix))
    }

    /// Where the fix writes, and what.
    pub fn edit(&self) -> Option<(&Place, &str)> {
        let fix = self.fix.as_ref()?;
        Some(self.wider_edit.as_ref().map_or((&self.place, &fix.replacement), |edit| (&edit.place, &edit.replacement)))
    }
}

pub fn resolve(findings: Vec<Rated>, places: &Places, corpus: &Corpus) -> Vec<Diagnostic> {
    let diagnostic = |Rated { rule, severity, severity_if_new, confidence, is_held_back, doubts, finding }| {
        let place = places.get(finding.document, &finding.span)?.clone();
        let related = finding
            .related
            .into_iter()
            .filter_map(|(document, span, message)| Some((places.get(document, &span)?.clone(), message)));
        // What the team asks for holds whatever other pages say, though a typo is told by its rarity.
        let is_fixed_by_team = finding.claim.authority == Authority::Team && finding.claim.kind != FaultKind::Typo;
        let mut help = finding.help;
        let reason = doubts.iter().find(|doubt| doubt.effect(finding.claim.authority.waivers()) == Effect::Possible);
        help.extend(reason.map(|doubt| format!("{}{}", if help.is_empty() { "" } else { "; " }, doubt.row().help)));
        let is_safe = doubts == Doubts::default();
        Some(Diagnostic {
            is_by_usage: !is_fixed_by_team && rule.built_in().is_some_and(|rule| catalogue::of(rule).by_usage),
            severity_if_new,
            doubts,
            kind: finding.claim.kind,
            repeats: finding.repeats,
            repeats_on_page: Vec::new(),
            near: near(corpus, finding.document, &finding.span),
            is_excused: false,
            rule,
            severity,
            confidence,
            term: finding.term,
            message: finding.message,
            help,
            document: finding.document,
            place,
            related: related.collect(),
            more_related: finding.more_related,
            fix: finding.fix.map(|fix| Fix {
                replacement: fix.replacement,
                is_safe,
                is_held_back,
                marks: fix.marks,
                needs_term: fix.needs_term,
            }),
            wider_edit: None,
            term_fix: None,
            expected: finding.expected,
            is_once: finding.is_once,
            long_form: finding.long_form,
        })
    };
    findings.into_iter().filter_map(diagnostic).collect()
}

/// Gives lines and columns to the repeats of findings that are in order of place. `read` gives a page's source.
pub fn locate_repeats(diagnostics: &mut [Diagnostic], read: impl Fn(DocumentId) -> Option<Arc<String>>) {
    for on_page in diagnostics.chunk_by_mut(|one, next| one.document == next.document) {
        let page = on_page[0].document;
        let own = |(nth, each): (usize, &Diagnostic)| {
            each.repeats.iter().filter(|(own, _)| *own == page).map(|(_, span)| (span.start, nth)).collect::<Vec<_>>()
        };
        let mut starts: Vec<(usize, usize)> = on_page.iter().enumerate().flat_map(own).collect();
        starts.sort_unstable();
        if let Some(text) = starts.first().and_then(|_| read(page)) {
            let mut cursor = Cursor::new(&text);
            starts.into_iter().for_each(|(start, nth)| on_page[nth].repeats_on_page.push(cursor.position(start)));
        }
    }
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
