//! Showing a project to the outputs that need more than its findings: conflicts, the report and drafts.

mod commit;
mod survey;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::{NATIVE_GLOSSARY, Project};
use crate::base::{Problem, Span};
use crate::findings::Places;
use crate::index::DocumentId;
use crate::output::{Subject, Texts};
use crate::source;

impl Project {
    /// Shows the project to `look`, and returns why some files could not be read again meanwhile.
    pub fn with_subject(&self, look: impl FnOnce(&Subject)) -> Vec<Problem> {
        let texts = Rereading { project: self, problems: RefCell::default() };
        look(&Subject {
            index: self.index(),
            folder: &self.scope.base,
            working_directory: source::working_directory(),
            native_glossary: self.target_glossary().unwrap_or_else(|| self.scope.base.join(NATIVE_GLOSSARY)),
            commands: self.commands(),
            is_reported: self.corpus.documents.iter().map(|document| self.scope.reports_on(&document.path)).collect(),
            texts: &texts,
        });
        texts.problems.take().into_iter().collect()
    }
}

struct Rereading<'a> {
    project: &'a Project,
    problems: RefCell<BTreeSet<Problem>>,
}

impl Texts for Rereading<'_> {
    fn text(&self, document: DocumentId) -> Option<Arc<String>> {
        self.project.text(document).map_err(|problem| self.problems.borrow_mut().insert(problem)).ok()
    }

    fn places(&self, spans: Vec<(DocumentId, Span)>) -> Places {
        let (places, problems) = self.project.places(spans.into_iter());
        self.problems.borrow_mut().extend(problems);
        places
    }
}
