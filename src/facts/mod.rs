//! What one page says, small enough that its prose can be dropped. Knows nothing of markup or of other pages.
//!
//! Facts do not depend on the glossary: a page is kept as a run of word numbers, and terms are looked for in that.
//! So one pass reads the pages and finds the glossaries among them, and an edited glossary rereads no page.
//! Only the matches of patterns depend on what was looked for.

mod code;
pub mod definitions;
mod marks;
pub mod patterns;
mod phrase;
mod releases;
mod stretches;
pub mod substitutions;
pub mod suppressions;
pub mod tokens;
mod vocabulary;

pub use code::{CodeWord, Sighting};
pub use definitions::{Certainty, Definition};
pub use marks::Marks;
pub use phrase::Phrase;
pub use tokens::Token;
pub use vocabulary::{Vocabulary, WordId};

use crate::base::Span;
use crate::prose::{Include, Prose};

#[derive(Debug, Default)]
pub struct Facts {
    /// The words of the prose, in order.
    pub tokens: Vec<Token>,
    /// For each [`Marks::UNEVEN`] token, its index and where it ends in the source.
    uneven_ends: Vec<(u32, u32)>,
    pub code_words: Vec<CodeWord>,
    pub definitions: Vec<Definition>,
    pub suppressions: Vec<suppressions::Suppression>,
    pub matches: Vec<patterns::Match>,
    /// The page or its project has too many of those to keep.
    pub lacks_matches: bool,
    pub linked_titles: Vec<String>,
    /// Each with its file, once the project has found that.
    pub includes: Vec<(Include, Option<std::path::PathBuf>)>,
    pub substitutions: substitutions::Substitutions,
    pub is_generated: bool,
    /// Its headings are those of a changelog.
    pub lists_releases: bool,
}

impl Facts {
    pub fn gather(
        source: &str,
        prose: &Prose,
        searches: &[(patterns::Owner, &patterns::Search)],
        words: &mut Vocabulary,
    ) -> Self {
        let read = tokens::read(prose, words);
        let matches = patterns::find(prose, &read.not_prose, searches);
        let mut facts = Self {
            code_words: code::words(prose, &read.not_prose, words),
            definitions: definitions::find(source, prose, &read.acronyms),
            suppressions: suppressions::find(source, prose),
            lacks_matches: matches.is_none(),
            matches: matches.unwrap_or_default(),
            linked_titles: prose.linked_titles.clone(),
            includes: prose.includes.iter().map(|include| (include.clone(), None)).collect(),
            substitutions: substitutions::Substitutions::of(source, prose),
            is_generated: prose.is_generated,
            lists_releases: releases::are_listed(prose),
            tokens: read.tokens,
            uneven_ends: read.uneven_ends,
        };
        // The title of another work is worded as its authors had it.
        for at in 0..facts.definitions.len() {
            if facts.marks(facts.tokens_in(&facts.definitions[at].long_span)).contains(Marks::CITED) {
                facts.definitions[at].marks |= Marks::CITED;
                facts.definitions[at].certainty = facts.definitions[at].certainty.min(Certainty::Likely);
            }
        }
        facts
    }

    /// Looks for other patterns in the same prose.
    pub fn matches(prose: &Prose, searches: &[(patterns::Owner, &patterns::Search)]) -> Option<Vec<patterns::Match>> {
        patterns::find(prose, &tokens::read(prose, &mut Vocabulary::default()).not_prose, searches)
    }

    /// Renumbers the words after their vocabulary was merged into another.
    pub fn renumber(&mut self, new: &[WordId]) {
        self.tokens.iter_mut().for_each(|token| token.word = new[token.word.index()]);
        self.code_words.iter_mut().for_each(|code| code.word = new[code.word.index()]);
    }

    /// The source span of a run of tokens.
    pub fn span(&self, tokens: Span, words: &Vocabulary) -> Span {
        let last = self.tokens[tokens.end - 1];
        let end = match self.uneven_ends.binary_search_by_key(&(tokens.end - 1), |&(index, _)| index as usize) {
            Ok(found) => self.uneven_ends[found].1 as usize,
            Err(_) => last.start() + words.length(last.word),
        };
        self.tokens[tokens.start].start()..end
    }

    /// A run of tokens as it reads, with one space, hyphen or slash between words.
    pub fn written(&self, tokens: Span, words: &Vocabulary) -> String {
        let mut text = String::with_capacity(32);
        for token in &self.tokens[tokens] {
            if !text.is_empty() {
                text.push(token.separator());
            }
            text.push_str(words.text(token.word));
        }
        text
    }

    /// The tokens whose word is marked in `table`, which has a place for each word, with their indexes and those marks.
    /// Rules scan every word of a project with this, so its inner loop is kept bare.
    pub fn marked<'a, T: Copy + Default + PartialEq>(
        &'a self,
        table: &'a [T],
    ) -> impl Iterator<Item = (usize, Token, T)> {
        let mut from = 0;
        std::iter::from_fn(move || {
            let at = from + self.tokens[from..].iter().position(|token| table[token.word.index()] != T::default())?;
            from = at + 1;
            Some((at, self.tokens[at], table[self.tokens[at].word.index()]))
        })
    }

    /// A run of tokens, with the words around it.
    pub fn phrase<'a>(&'a self, tokens: Span, words: &'a Vocabulary) -> Phrase<'a> {
        Phrase { page: &self.tokens, run: tokens, words }
    }

    /// The tokens that start within `span` of the source.
    pub fn tokens_in(&self, span: &Span) -> Span {
        let at = |offset: usize| self.tokens.partition_point(|token| token.start() < offset);
        at(span.start)..at(span.end).max(at(span.start))
    }

    /// Every mark that some token of the run has.
    pub fn marks(&self, tokens: Span) -> Marks {
        self.tokens[tokens].iter().fold(Marks::empty(), |marks, token| marks | token.marks)
    }
}
