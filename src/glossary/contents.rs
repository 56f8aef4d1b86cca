//! What a reader made of a file.

use super::entry::Entry;
use super::term::Term;
use crate::base::Problem;

/// The terms, and the rows that it could not read.
#[derive(Debug, Default)]
pub struct Contents {
    /// The terms come from a section of a page, not from all of it.
    pub is_section: bool,
    pub terms: Vec<Term>,
    pub problems: Vec<Problem>,
}

impl Contents {
    /// Adds the entry's terms, and says whether it had any.
    pub fn add(&mut self, entry: Entry) -> bool {
        let before = self.terms.len();
        self.terms.extend(entry.into_terms());
        self.terms.len() > before
    }

    /// Whether most names are brief and at least half are explained, as a glossary's are.
    pub fn reads_as_glossary(&self) -> bool {
        let count = |test: fn(&&Term) -> bool| self.terms.iter().filter(test).count();
        count(|term| term.name.split(' ').count() <= 4 && !term.name.contains('_')) * 3 >= self.terms.len() * 2
            && count(|term| term.long.is_some() || term.definition.is_some()) * 2 >= self.terms.len()
    }

    pub fn extend(&mut self, other: Self) {
        self.terms.extend(other.terms);
        self.problems.extend(other.problems);
    }
}
