//! Findings with their lines, columns and source text: what reports, baselines and fixes work from.

use std::path::Path;
use std::sync::Arc;

use foldhash::HashMap;

use crate::config::{Config, Severity};
use crate::fix;
use crate::index::{Corpus, DocumentId};
use crate::rules::engine::Rated;
use crate::source::lines::{Cursor, Position};
use crate::source::{self, Span};

/// How much of its line an excerpt shows on each side. Whole lines would make output grow with their length.
const CONTEXT_BYTES: usize = 80;

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub rule: Arc<str>,
    pub severity: Severity,
    /// The acronym in the singular, or the term as the glossary spells it.
    pub term: String,
    pub message: String,
    /// What to do next. May be empty.
    pub help: String,
    pub place: Arc<Place>,
    pub related: Vec<(Arc<Place>, String)>,
    /// How many related places were left off.
    pub more_related: usize,
    /// Replaces the text of `place`.
    pub fix: Option<Edit>,
    /// See [`crate::rules::Finding::expected`].
    pub expected: String,
    /// See [`crate::rules::Finding::is_once`].
    pub is_once: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub replacement: String,
    pub is_safe: bool,
}

#[derive(Debug)]
pub struct Place {
    /// Absolute, or `builtin:NAME`.
    pub path: Arc<Path>,
    /// The path as output shows it.
    pub file: Arc<str>,
    pub span: Span,
    pub start: Position,
    pub end: Position,
    /// The span's source text with some of its first and last line around it.
    pub excerpt: String,
    /// Where the span lies in `excerpt`.
    pub focus: Span,
}

impl Place {
    /// The span's source text.
    pub fn text(&self) -> &str {
        &self.excerpt[self.focus.clone()]
    }
}

/// Each document's places, in order of span.
#[derive(Default)]
pub struct Places(HashMap<DocumentId, Vec<Arc<Place>>>);

impl Places {
    pub fn insert(&mut self, document: DocumentId, places: Vec<Arc<Place>>) {
        self.0.insert(document, places);
    }

    /// `None` if the file could not be read again, which was reported.
    pub fn get(&self, document: DocumentId, span: &Span) -> Option<&Arc<Place>> {
        let places = self.0.get(&document)?;
        Some(
            &places[places
                .binary_search_by_key(&(span.start, span.end), |place| (place.span.start, place.span.end))
                .ok()?],
        )
    }
}

pub fn locate(path: &Path, text: &str, mut spans: Vec<Span>) -> Vec<Arc<Place>> {
    spans.sort_unstable_by_key(|span| (span.start, span.end));
    spans.dedup();
    let (file, path): (Arc<str>, Arc<Path>) = (source::display(path).into(), path.into());
    let mut cursor = Cursor::new(text);
    let place = |span: Span| {
        let start = cursor.position(span.start);
        let before = &text[text.ceil_char_boundary(span.start.saturating_sub(CONTEXT_BYTES))..span.start];
        let after = &text[span.end..text.floor_char_boundary(span.end + CONTEXT_BYTES)];
        let before = match before.rfind('\n') {
            Some(at) => ["", &before[at + 1..]],
            None if before.len() == span.start => ["", before],
            None => ["…", before.split_once(' ').map_or(before, |(_, words)| words)],
        };
        let after = match after.find(['\n', '\r']) {
            Some(at) => [&after[..at], ""],
            None if span.end + after.len() == text.len() => [after, ""],
            None => [after.rsplit_once(' ').map_or(after, |(words, _)| words), "…"],
        };
        let offset = before[0].len() + before[1].len();
        let excerpt = [before[0], before[1], &text[span.clone()], after[0], after[1]].concat();
        let (end, focus) = (cursor.clone().position(span.end), offset..offset + span.len());
        Arc::new(Place { path: path.clone(), file: file.clone(), span, start, end, excerpt, focus })
    };
    spans.into_iter().map(place).collect()
}

/// The spans that a finding needs places for.
pub fn spans(rated: &Rated) -> impl Iterator<Item = (DocumentId, Span)> {
    let related = rated.finding.related.iter().map(|(document, span, _)| (*document, span.clone()));
    related.chain([(rated.finding.document, rated.finding.span.clone())])
}

pub fn resolve(findings: Vec<Rated>, places: &Places, corpus: &Corpus, config: &Config) -> Vec<Diagnostic> {
    let names: Vec<Arc<str>> = config.rule_names().map(Arc::from).collect();
    let vetting = fix::Vetting::new(corpus);
    let diagnostic = |Rated { rule, severity, finding }| {
        let place = places.get(finding.document, &finding.span)?.clone();
        let related = finding
            .related
            .into_iter()
            .filter_map(|(document, span, message)| Some((places.get(document, &span)?.clone(), message)));
        let (mut help, mut fix) = (finding.help, None);
        match finding.fix.map(|proposed| vetting.edit(&corpus.documents[finding.document], &place, proposed)) {
            Some(Ok(edit)) => fix = Some(edit),
            Some(Err(why)) => help = format!("{help} (by hand: {why})"),
            None => {}
        }
        Some(Diagnostic {
            rule: names[rule].clone(),
            severity,
            term: finding.term,
            message: finding.message,
            help,
            place,
            related: related.collect(),
            more_related: finding.more_related,
            fix,
            expected: finding.expected,
            is_once: finding.is_once,
        })
    };
    findings.into_iter().filter_map(diagnostic).collect()
}
