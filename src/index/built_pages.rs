//! Pages as their site builds them: each file that no other includes, with the files that it includes.

use std::collections::BTreeMap;

use super::{Corpus, DocumentId};
use crate::base::limits::MAX_DEPTH;

/// A built page goes by its top file.
pub type BuiltPage = DocumentId;

/// A place in a built page. Positions compare in reading order.
pub type Position = (usize, usize);

pub struct BuiltPages {
    /// By document: the built pages that show it.
    parts: Vec<Vec<Part>>,
    /// By built page: its documents.
    documents: Vec<Vec<DocumentId>>,
}

/// A document as part of one built page.
pub struct Part {
    pub page: BuiltPage,
    /// If not, only some of its lines are shown, and nothing tells which.
    pub is_whole: bool,
    /// Where each run of text between its includes starts, and its number in reading order.
    runs: Vec<(usize, usize)>,
}

impl Part {
    pub fn position(&self, offset: usize) -> Position {
        (self.runs[self.runs.partition_point(|(start, _)| *start <= offset) - 1].1, offset)
    }
}

impl BuiltPages {
    pub fn new(corpus: &Corpus) -> Self {
        let count = corpus.documents.len();
        let mut built = Self { parts: (0..count).map(|_| Vec::new()).collect(), documents: vec![Vec::new(); count] };
        let mut is_included = vec![false; count];
        for (document, _) in corpus.pages() {
            includes(corpus, document).for_each(|(_, included, is_whole)| is_included[included] |= is_whole);
        }
        // Files that include each other in a circle have no top, so the first of them stands for it.
        for takes_included in [false, true] {
            for (page, _) in corpus.pages().filter(|(page, _)| is_included[*page] == takes_included) {
                if !built.parts[page].iter().any(|part| part.is_whole) {
                    built.add(corpus, page, Part { page, is_whole: true, runs: Vec::new() }, 0, &mut 0);
                }
            }
        }
        built
    }

    fn add(&mut self, corpus: &Corpus, document: DocumentId, part: Part, depth: usize, runs: &mut usize) {
        let (page, is_shown_whole) = (part.page, part.is_whole);
        if depth > MAX_DEPTH || self.parts[document].last().is_some_and(|last| last.page == page) {
            return;
        }
        self.documents[page].push(document);
        self.parts[document].push(part);
        let start_run = |built: &mut Self, runs: &mut usize, at: usize| {
            *runs += 1;
            built.parts[document].last_mut().into_iter().for_each(|part| part.runs.push((at, *runs)));
        };
        start_run(self, runs, 0);
        for (at, included, is_whole) in includes(corpus, document) {
            let part = Part { page, is_whole: is_whole && is_shown_whole, runs: Vec::new() };
            self.add(corpus, included, part, depth + 1, runs);
            start_run(self, runs, at);
        }
    }

    /// `document` in each built page that shows some of it.
    pub fn parts(&self, document: DocumentId) -> &[Part] {
        &self.parts[document]
    }

    /// `document` in each built page that shows all of it.
    pub fn whole_parts(&self, document: DocumentId) -> impl Iterator<Item = &Part> {
        self.parts[document].iter().filter(|part| part.is_whole)
    }

    pub fn documents(&self, page: BuiltPage) -> &[DocumentId] {
        &self.documents[page]
    }
}

/// Of the items that are offered for each built page, the one that readers meet first.
pub struct Firsts<T>(pub BTreeMap<BuiltPage, (Position, T)>);

impl<T> Default for Firsts<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Firsts<T> {
    pub fn offer(&mut self, part: &Part, offset: usize, item: T) {
        let position = part.position(offset);
        if self.0.get(&part.page).is_none_or(|(first, _)| position < *first) {
            self.0.insert(part.page, (position, item));
        }
    }
}

/// Where `document` includes another page, which one, and whether all of it.
fn includes(corpus: &Corpus, document: DocumentId) -> impl Iterator<Item = (usize, DocumentId, bool)> {
    let all = corpus.documents[document].facts().into_iter().flat_map(|facts| &facts.includes);
    all.filter_map(|(include, path)| {
        let path = path.as_ref()?;
        let included = corpus.documents.binary_search_by(|each| each.path.cmp(path)).ok()?;
        corpus.documents[included].facts().map(|_| (include.at, included, include.is_whole))
    })
}
