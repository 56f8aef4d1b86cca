//! Findings and an index in, bytes out. Knows nothing of how rules work, and reads and writes no file.

pub mod across;
pub mod check;
pub mod conflicts;
pub mod defining;
pub mod diff;
pub mod draft;
pub mod entry;
mod escape;
pub mod explanation;
pub mod export;
pub mod html;
pub mod json;
mod quotes;
mod record;
mod sheet;
pub mod text;
mod undefined;
mod uses;
pub mod why;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::{Span, paths};
use crate::findings::{Commands, Places};
use crate::index::{DocumentId, Index};

/// One project under review.
pub struct Subject<'a> {
    pub index: Index<'a>,
    /// The project's own.
    pub folder: &'a Path,
    /// Paths are shown from here.
    pub working_directory: &'a Path,
    /// Where decisions are to be recorded.
    pub native_glossary: PathBuf,
    pub commands: Commands,
    /// For each document, whether it is among the paths that were named.
    pub is_reported: Vec<bool>,
    pub texts: &'a dyn Texts,
}

/// The documents' texts, which the index does not keep. One that is missing has been reported to the user.
pub trait Texts {
    fn text(&self, document: DocumentId) -> Option<Arc<String>>;
    fn places(&self, spans: Vec<(DocumentId, Span)>) -> Places;
}

impl Subject<'_> {
    fn reports_on(&self, document: DocumentId) -> bool {
        self.is_reported[document]
    }

    fn shown(&self, path: &Path) -> String {
        paths::relative(path, self.working_directory)
    }
}

/// `a, b, and 3 more`, where `shown` are the first of `total`.
fn listed(shown: impl Iterator<Item = String>, total: usize) -> String {
    let mut items: Vec<String> = shown.collect();
    items.extend((total > items.len()).then(|| format!("and {} more", total - items.len())));
    items.join(", ")
}
