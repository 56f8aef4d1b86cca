//! What helps people settle their terminology: conflicts side by side, the HTML report, a first glossary, and a
//! glossary in another format. An index in, text out; the caller does all reading and writing.

pub mod conflicts;
pub mod draft;
mod entry;
pub mod export;
pub mod html;
mod sheet;
mod undefined;

use std::sync::Arc;

use crate::diagnostic::Places;
use crate::index::{DocumentId, Index};
use crate::project::Scope;
use crate::source::Span;

/// One project under review.
pub struct Subject<'a> {
    pub index: Index<'a>,
    pub scope: &'a Scope,
    pub texts: &'a dyn Texts,
}

/// The documents' texts, which the index does not keep. One that is missing has been reported to the user.
pub trait Texts {
    fn text(&self, document: DocumentId) -> Option<Arc<str>>;
    fn places(&self, spans: Vec<(DocumentId, Span)>) -> Places;
}

impl Subject<'_> {
    fn reports_on(&self, document: DocumentId) -> bool {
        self.scope.reports_on(&self.index.document(document).path)
    }
}

/// `a, b, and 3 more`, where `shown` are the first of `total`.
fn listed(shown: impl Iterator<Item = String>, total: usize) -> String {
    let mut items: Vec<String> = shown.collect();
    items.extend((total > items.len()).then(|| format!("and {} more", total - items.len())));
    items.join(", ")
}
