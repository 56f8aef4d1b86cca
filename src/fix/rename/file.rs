//! The files that a rename works on.

use std::path::PathBuf;

use crate::base::Span;
use crate::prose::{self, Markup, Prose};

/// A span of a text, and what to write there.
pub type Edit = (Span, String);

/// Any file of the project. One that is no page is never rewritten, but it may link to a heading.
pub struct File<'a> {
    pub path: PathBuf,
    /// The path as output shows it.
    pub shown: String,
    /// Empty for a file that is no page and does not have the old name.
    pub text: String,
    pub reading: Option<Reading<'a>>,
    /// The old name is to go from it. In other pages only links change.
    pub is_wanted: bool,
}

/// How a page is read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub markup: Markup,
    /// The front matter fields that are prose.
    pub fields: &'a [String],
    /// The glossaries' other terms that have the old name inside.
    pub longer_terms: &'a [String],
    pub is_changelog: bool,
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
