//! Lines, columns and excerpts for spans.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use foldhash::HashMap;

use crate::base::Span;
use crate::index::DocumentId;
use crate::prose::Notebook;
use crate::source::lines::{self, Cursor, Position};

/// How much of its line an excerpt shows on each side. Whole lines would make output grow with their length.
const CONTEXT_BYTES: usize = 80;

#[derive(Debug, Clone)]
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
    /// In a notebook, the number of the cell, and where in that the span starts.
    pub cell: Option<(usize, Position)>,
    /// Start and end for an editor, if the file has a lone CR. That ends a line there, but not for git and CI services.
    pub in_editor: Option<Box<[Position; 2]>>,
}

impl Place {
    /// The span's source text.
    pub fn text(&self) -> &str {
        &self.excerpt[self.focus.clone()]
    }

    /// What the excerpt shows before the span.
    pub fn before(&self) -> &str {
        &self.excerpt[..self.focus.start]
    }

    pub fn after(&self) -> &str {
        &self.excerpt[self.focus.end..]
    }

    /// This place with the first `bytes` of what follows it on its line.
    pub fn extended(&self, bytes: usize) -> Self {
        let (span, focus) = (self.span.start..self.span.end + bytes, self.focus.start..self.focus.end + bytes);
        Self { span, focus, end: self.end.after(&self.after().as_bytes()[..bytes]), ..self.clone() }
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

/// `file` is `path` as output shows it.
pub fn locate(path: &Path, file: &str, text: &str, is_notebook: bool, mut spans: Vec<Span>) -> Vec<Arc<Place>> {
    spans.sort_unstable_by_key(|span| (span.start, span.end));
    spans.dedup();
    let (file, path): (Arc<str>, Arc<Path>) = (file.into(), path.into());
    let mut cursor = Cursor::new(text);
    let fed = lines::with_line_feeds(text);
    let mut editor = matches!(fed, Cow::Owned(_)).then(|| Cursor::new(&fed));
    let notebook = is_notebook.then(|| Notebook::parse(text).ok()).flatten();
    let mut cells = notebook.map(|notebook| notebook.locate(spans.iter())).unwrap_or_default().into_iter();
    let place = |span: Span| {
        let (start, cell) = (cursor.position(span.start), cells.next().flatten());
        // The JSON around a cell's line is no part of it.
        let shown =
            cell.as_ref().map_or(0..text.len(), |cell| cell.lines.start.min(span.start)..cell.lines.end.max(span.end));
        let before =
            &text[text.ceil_char_boundary(span.start.saturating_sub(CONTEXT_BYTES)).max(shown.start)..span.start];
        let after = &text[span.end..text.floor_char_boundary(span.end + CONTEXT_BYTES).min(shown.end)];
        let before = match before.rfind('\n') {
            Some(at) => ["", &before[at + 1..]],
            None if before.len() == span.start - shown.start => ["", before],
            None => ["…", before.split_once(' ').map_or(before, |(_, words)| words)],
        };
        let after = match after.find(['\n', '\r']) {
            Some(at) => [&after[..at], ""],
            None if span.end + after.len() == shown.end => [after, ""],
            None => [after.rsplit_once(' ').map_or(after, |(words, _)| words), "…"],
        };
        let offset = before[0].len() + before[1].len();
        let excerpt = [before[0], before[1], &text[span.clone()], after[0], after[1]].concat();
        let (end, focus) = (cursor.clone().position(span.end), offset..offset + span.len());
        let cell = cell.map(|cell| (cell.cell, cell.start));
        let in_editor =
            editor.as_mut().map(|cursor| Box::new([cursor.position(span.start), cursor.clone().position(span.end)]));
        Arc::new(Place { path: path.clone(), file: file.clone(), span, start, end, excerpt, focus, cell, in_editor })
    };
    spans.into_iter().map(place).collect()
}
