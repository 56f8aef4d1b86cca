//! Everything that was read for a project: the input to the index.

use std::path::PathBuf;
use std::sync::Arc;

use crate::facts::{Facts, Vocabulary};
use crate::glossary::other_linters::PatternRules;
use crate::glossary::{Rank, Term};
use crate::prose::Markup;

/// An index into [`Corpus::documents`].
pub type DocumentId = usize;

#[derive(Debug, Default)]
pub struct Corpus {
    /// Sorted by path, so that their order is the same in every run.
    pub documents: Vec<Document>,
    pub words: Vocabulary,
}

/// A page, a glossary, or both.
#[derive(Debug)]
pub struct Document {
    pub path: PathBuf,
    /// The path from the project's folder, which patterns are matched against.
    pub name: String,
    pub text: Text,
    pub page: Option<(Markup, Facts)>,
    pub glossary: Option<Glossary>,
}

#[derive(Debug)]
pub enum Text {
    /// A page's text that there is no room for is read again if a finding needs it. The digest shows whether it changed.
    Dropped { digest: u64 },
    /// A data glossary's text is always kept, since a sheet or a built-in glossary has no file to read again.
    Kept(Arc<String>),
}

/// The terms that one document gives.
#[derive(Debug)]
pub struct Glossary {
    /// The glossary that they belong to: the document's own path, or its folder's.
    pub origin: PathBuf,
    pub rank: Rank,
    /// A flag or the config names it; it was not just found.
    pub is_named: bool,
    /// It is only a section of its page.
    pub is_section: bool,
    pub terms: Vec<Term>,
    /// What is looked for as patterns while the pages are read.
    pub rules: Option<Arc<PatternRules>>,
}

impl Glossary {
    /// The team named it, or wrote it for glosslint. One that was only found is weaker evidence.
    pub fn is_chosen(&self) -> bool {
        self.is_named || self.rank == Rank::Native
    }
}

impl Document {
    pub fn facts(&self) -> Option<&Facts> {
        self.page.as_ref().map(|(_, facts)| facts)
    }
}

impl Corpus {
    /// A project of one Markdown page.
    #[cfg(test)]
    pub fn of_page(text: &str) -> Self {
        let mut words = Vocabulary::default();
        let facts = Facts::gather(text, &crate::prose::read(text, Markup::Markdown, &[]), &[], &mut words);
        let (page, text) = (Some((Markup::Markdown, facts)), Text::Kept(text.to_owned().into()));
        Self {
            documents: vec![Document { path: "a.md".into(), name: "a.md".into(), text, page, glossary: None }],
            words,
        }
    }

    pub fn pages(&self) -> impl Iterator<Item = (DocumentId, &Facts)> {
        self.documents.iter().enumerate().filter_map(|(id, document)| Some((id, document.facts()?)))
    }

    /// The rules of each glossary that has some.
    pub fn pattern_rules(&self) -> impl Iterator<Item = (DocumentId, &Arc<PatternRules>)> {
        let rules = self.documents.iter().map(|document| document.glossary.as_ref()?.rules.as_ref());
        rules.enumerate().filter_map(|(id, rules)| Some((id, rules?)))
    }

    /// Each glossary's path and number of terms.
    pub fn glossaries(&self) -> Vec<(&PathBuf, usize)> {
        let mut counts = std::collections::BTreeMap::new();
        for glossary in self.documents.iter().filter_map(|document| document.glossary.as_ref()) {
            *counts.entry(&glossary.origin).or_default() +=
                glossary.terms.len() + glossary.rules.as_ref().map_or(0, |rules| rules.entries().count());
        }
        counts.into_iter().collect()
    }
}
