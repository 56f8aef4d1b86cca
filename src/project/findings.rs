//! Checking a project that has been read, and finding the lines and columns of what the rules say.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::Project;
use crate::diagnostic::{self, Diagnostic, Places};
use crate::index::{DocumentId, Index, Text};
use crate::parallel;
use crate::problem::{Problem, Result};
use crate::rules::engine::{self, Selection};
use crate::source::{self, Span};

impl Project {
    pub fn index(&self) -> Index<'_> {
        Index::new(&self.corpus, &self.config)
    }

    /// The findings in the files that `wanted` accepts, and the files whose findings could not be placed.
    pub fn check(&self, selection: &Selection, wanted: impl Fn(&Path) -> bool) -> (Vec<Diagnostic>, Vec<Problem>) {
        let mut findings = engine::run(&self.index(), selection);
        let is_wanted: Vec<bool> = self.corpus.documents.iter().map(|document| wanted(&document.path)).collect();
        findings.retain(|rated| is_wanted[rated.finding.document]);
        let (places, problems) = self.places(findings.iter().flat_map(diagnostic::spans));
        (diagnostic::resolve(findings, &places, &self.corpus, &self.config), problems)
    }

    /// A document's text, read again unless it was kept.
    pub fn text(&self, id: DocumentId) -> Result<Arc<str>> {
        let document = &self.corpus.documents[id];
        match &document.text {
            Text::Kept(text) => Ok(text.clone()),
            Text::Dropped { digest } => match self.files.text(&document.path)? {
                text if source::digest(&text) == *digest => Ok(text.into()),
                _ => {
                    Err(Problem::in_file(&document.path, "it changed while it was being checked; run glosslint again"))
                }
            },
        }
    }

    /// Lines, columns and excerpts for `spans`. Each file is read once, and dropped again.
    pub fn places(&self, spans: impl Iterator<Item = (DocumentId, Span)>) -> (Places, Vec<Problem>) {
        let mut by_document = BTreeMap::<DocumentId, Vec<Span>>::new();
        spans.for_each(|(document, span)| by_document.entry(document).or_default().push(span));
        let by_document: Vec<_> = by_document.into_iter().collect();
        let locate = |(id, spans): &(DocumentId, Vec<Span>)| {
            let (path, text) = (&self.corpus.documents[*id].path, self.text(*id)?);
            parallel::guarded(|| (*id, diagnostic::locate(path, &text, spans.clone())))
                .map_err(|cause| Problem::in_file(path, cause))
        };
        let (mut places, mut problems) = (Places::default(), Vec::new());
        for located in parallel::map(&by_document, locate) {
            match located {
                Ok((id, located)) => places.insert(id, located),
                Err(problem) => problems.push(problem),
            }
        }
        (places, problems)
    }
}
