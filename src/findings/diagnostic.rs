//! Findings with their lines, columns and source text: what reports, baselines and fixes work from.

use std::sync::Arc;

use super::place::{Place, Places};
use super::severities::Rated;
use crate::base::{Confidence, RuleId, Severity};
use crate::index::DocumentId;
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

pub fn resolve(findings: Vec<Rated>, places: &Places) -> Vec<Diagnostic> {
    let diagnostic = |Rated { rule, severity, finding }| {
        let place = places.get(finding.document, &finding.span)?.clone();
        let related = finding
            .related
            .into_iter()
            .filter_map(|(document, span, message)| Some((places.get(document, &span)?.clone(), message)));
        Some(Diagnostic {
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
