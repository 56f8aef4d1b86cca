//! The files in which headings are edited and links are looked for.

use std::path::PathBuf;

use crate::base::{Problem, Result, Span, guarded};
use crate::prose::{self, Markup, Prose};

/// A span of a text, and what to write there.
pub type Edit = (Span, String);

/// Any file of the repository.
pub struct File<'a> {
    pub path: PathBuf,
    /// The path as output shows it.
    pub shown: String,
    /// Empty if it cannot matter.
    pub text: String,
    /// `None` if it is no page.
    pub reading: Option<Reading<'a>>,
    pub role: Role,
}

/// Only a [`Role::Page`] is ever rewritten.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Page,
    Changelog,
    Generated,
    /// No page of a project.
    Other,
}

/// How a page is read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub markup: Markup,
    /// The front matter fields that are prose.
    pub fields: &'a [String],
}

impl File<'_> {
    /// Turns a panic into an error that names the file.
    pub fn guard<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        guarded(work).map_err(|cause| Problem::in_file(&self.path, format!("no file was changed: {cause}")))
    }
}

impl Reading<'_> {
    pub fn prose(&self, text: &str) -> Prose {
        prose::read(text, self.markup, self.fields)
    }

    /// Sphinx projects keep included reST in `.txt` files.
    pub fn is_rst(&self, text: &str) -> bool {
        self.markup == Markup::Rst || self.markup == Markup::Text && text.trim_start().starts_with(".. ")
    }
}

/// Spans of one text, for asking whether any of them takes in an offset.
pub struct Stretches(Vec<Span>);

impl Stretches {
    pub fn new(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut spans = Vec::from_iter(spans);
        spans.sort_by_key(|span| span.start);
        spans.dedup_by(|next, kept| {
            let overlaps = next.start < kept.end;
            kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
            overlaps
        });
        Self(spans)
    }

    pub fn touch(&self, span: &Span) -> bool {
        self.0.get(self.0.partition_point(|own| own.end <= span.start)).is_some_and(|own| own.start < span.end)
    }

    /// Code blocks, inline code and comments.
    pub fn of_code(prose: &Prose) -> Self {
        let inline = prose.pieces.iter().filter(|piece| piece.style.contains(prose::Style::CODE));
        Self::new(inline.map(|piece| piece.source.clone()).chain(prose.code.iter().chain(&prose.comments).cloned()))
    }
}
