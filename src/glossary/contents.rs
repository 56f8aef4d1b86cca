//! What a reader made of a file.

use super::entry::Entry;
use super::house::RuleFile;
use super::term::Term;
use crate::base::{Edition, Problem};

/// The terms, and the rows that it could not read.
#[derive(Debug, Default)]
pub struct Contents {
    /// The terms come from a section of a page, not from all of it.
    pub is_section: bool,
    pub terms: Vec<Term>,
    /// What must be looked for as patterns.
    pub rules: RuleFile,
    /// It is another tool's file, whether or not it gives any rules.
    pub is_rule_file: bool,
    /// What the file is, if it is plainly no glossary.
    pub looks_like: Option<String>,
    pub problems: Vec<Problem>,
}

impl Contents {
    pub fn of_rule_file(rules: RuleFile) -> Self {
        let gives_nothing = rules.is_empty() && rules.references.is_empty() && rules.problems.is_empty();
        Self {
            looks_like: gives_nothing.then(|| rules.description.clone()),
            rules,
            is_rule_file: true,
            ..Self::default()
        }
    }

    pub fn of_other_file(kind: &str) -> Self {
        Self { looks_like: Some(kind.to_owned()), ..Self::default() }
    }

    /// Marks every term as one that earlier editions did not read.
    pub fn since(mut self, edition: Edition) -> Self {
        self.terms.iter_mut().for_each(|term| term.edition = term.edition.max(edition));
        self
    }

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
