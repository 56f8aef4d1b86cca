//! Where well-known names stand in the pages, in any case or in a usual misspelling.

use super::matcher::{Matcher, Mention};
use super::{Corpus, DocumentId};
use crate::base::Span;
use crate::knowledge::names::{self, Name};

pub struct Names {
    /// For each of the matcher's nodes, what [`Names::meaning`] gives.
    meanings: Vec<Option<(&'static str, Name, bool)>>,
    /// By document.
    found: Vec<Vec<Mention>>,
}

impl Names {
    pub fn new(corpus: &Corpus) -> Self {
        let mut matcher = Matcher::new(&corpus.words);
        let is_used = |first: &str| corpus.words.get(first).is_some() || corpus.words.get_plural(first).is_some();
        names::spellings(is_used).for_each(|(spelling, name)| matcher.add(spelling, (spelling, name)));
        // `https` is `HTTPS` before it is the plural of `HTTP`.
        let meaning = |node: usize| {
            let ((spelling, name), is_plural) =
                *matcher.meanings(node as u32).iter().min_by_key(|(_, is_plural)| *is_plural)?;
            Some((spelling, name, is_plural))
        };
        Self { meanings: (0..matcher.nodes()).map(meaning).collect(), found: matcher.longest_in_each(corpus) }
    }

    pub fn on(&self, page: DocumentId) -> &[Mention] {
        &self.found[page]
    }

    /// The spelling that `mention` matches, its name, and whether it is in the plural.
    pub fn meaning(&self, mention: &Mention) -> (&'static str, Name, bool) {
        self.meanings[mention.node as usize].expect("a mention ends a spelling")
    }

    /// Whether the token, which is written `word`, is a name in the wrong case or a part of a longer one: `XEN`, `VS Code`.
    pub fn is_other_name(&self, page: DocumentId, token: usize, word: &str) -> bool {
        self.at(page, token).is_some_and(|name| !name.accepts(word))
    }

    pub fn at(&self, page: DocumentId, token: usize) -> Option<Name> {
        Mention::covering(self.on(page), token).map(|mention| self.meaning(mention).1)
    }

    /// Whether the tokens are all of a name.
    pub fn is_exactly(&self, page: DocumentId, tokens: &Span) -> bool {
        Mention::covering(self.on(page), tokens.start).is_some_and(|mention| mention.tokens() == *tokens)
    }

    /// Whether the tokens are all within one name.
    pub fn holds(&self, page: DocumentId, tokens: &Span) -> bool {
        Mention::covering(self.on(page), tokens.start).is_some_and(|mention| mention.tokens().end >= tokens.end)
    }

    pub fn covers(&self, page: DocumentId, token: usize) -> bool {
        Mention::covering(self.on(page), token).is_some()
    }
}
