//! Where the glossaries' terms stand in the pages.

use foldhash::HashMap;

use super::matcher::{Matcher, Mention};
use super::{Corpus, DocumentId, ListedTerm, Occurrence};
use crate::base::Span;

/// One way that a glossary spells a term.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub entry: ListedTerm<'a>,
    pub text: &'a str,
    pub is_avoided: bool,
}

pub struct Mentions<'a> {
    matcher: Matcher<'a, Spelling<'a>>,
    /// By document.
    found: Vec<Vec<Mention>>,
}

impl<'a> Mentions<'a> {
    pub fn new(corpus: &'a Corpus, entries: &[ListedTerm<'a>]) -> Self {
        let mut matcher = Matcher::new(&corpus.words);
        for &entry in entries {
            let term = entry.term;
            term.spellings().for_each(|text| matcher.add(text, Spelling { entry, text, is_avoided: term.is_rejected }));
            term.avoid.iter().for_each(|text| matcher.add(text, Spelling { entry, text, is_avoided: true }));
        }
        let found = matcher.longest_in_each(corpus);
        Self { matcher, found }
    }

    pub fn on(&self, page: DocumentId) -> &[Mention] {
        &self.found[page]
    }

    /// One more than the highest [`Mention::node`].
    pub fn nodes(&self) -> usize {
        self.matcher.nodes()
    }

    /// Whether a page's token is part of some term.
    pub fn covers(&self, page: DocumentId, token: usize) -> bool {
        Mention::covering(self.on(page), token).is_some()
    }

    /// The entry of a term that takes in all of the tokens, and whether it has more.
    pub fn holding(&self, page: DocumentId, tokens: &Span) -> Option<(ListedTerm<'a>, bool)> {
        let found = Mention::covering(self.on(page), tokens.start).filter(|found| found.tokens().end >= tokens.end)?;
        Some((self.matcher.meanings(found.node)[0].0.entry, found.tokens() != *tokens))
    }

    /// For each term in the singular that `is_wanted`, each of its mentions.
    pub fn by_term(&self, is_wanted: impl Fn(&str) -> bool) -> HashMap<&'a str, Vec<Occurrence>> {
        let term = |node| {
            self.matcher.meanings(node).first().map(|(spelling, _)| spelling.text).filter(|text| is_wanted(text))
        };
        let terms: Vec<Option<&str>> = (0..self.matcher.nodes() as u32).map(term).collect();
        let mut all = HashMap::<&str, Vec<Occurrence>>::default();
        for (page, found) in self.found.iter().enumerate() {
            for (each, term) in found.iter().filter_map(|each| Some((each, terms[each.node as usize]?))) {
                all.entry(term).or_default().push(Occurrence { page, tokens: each.tokens() });
            }
        }
        all
    }

    /// The spellings that `found` matches in some case and that hold for the file `name`, each with whether the
    /// mention is its plural. Only those of the highest rank count.
    pub fn spellings(&self, found: &Mention, name: &str) -> impl Iterator<Item = (Spelling<'a>, bool)> + Clone {
        // The same term in thousands of glossaries says nothing more than it does in a few.
        let all = self.matcher.meanings(found.node).iter().take(64).copied();
        // `https` is `HTTPS` before it is the plural of `HTTP`.
        let is_a_term = all.clone().any(|(_, is_plural)| !is_plural);
        let applicable =
            all.filter(move |(spelling, is_plural)| *is_plural != is_a_term && spelling.entry.term.paths.allows(name));
        let top = applicable.clone().map(|(spelling, _)| spelling.entry.glossary.rank).max();
        applicable.filter(move |(spelling, _)| Some(spelling.entry.glossary.rank) == top)
    }
}
