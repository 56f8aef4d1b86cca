//! What one page says, small enough that its prose can be dropped. Knows nothing of markup or of other pages.
//!
//! Facts do not depend on the glossary: a page is kept as a run of word numbers, and terms are looked for in that.
//! So one pass reads the pages and finds the glossaries among them, and an edited glossary rereads no page.
//! Only the matches of patterns depend on what was looked for.

mod code;
pub mod definitions;
pub mod patterns;
pub mod suppressions;
pub mod tokens;
mod vocabulary;

pub use code::{CodeWord, Sighting};
pub use definitions::Definition;
pub use tokens::{Marks, Token};
pub use vocabulary::{Vocabulary, WordId};

use crate::base::Span;
use crate::language::ENGLISH;
use crate::prose::Prose;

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
    pub linked_titles: Vec<String>,
}

impl Facts {
    pub fn gather(
        source: &str,
        prose: &Prose,
        searches: &[(patterns::Owner, &patterns::Search)],
        words: &mut Vocabulary,
    ) -> Self {
        let read = tokens::read(prose, words);
        Self {
            code_words: code::words(source, prose, &read.not_prose, words),
            definitions: definitions::find(source, prose, &read.acronyms),
            suppressions: suppressions::find(source, prose),
            matches: patterns::find(prose, &read.not_prose, searches),
            linked_titles: prose.linked_titles.clone(),
            tokens: read.tokens,
            uneven_ends: read.uneven_ends,
        }
    }

    /// Looks for other patterns in the same prose.
    pub fn matches(prose: &Prose, searches: &[(patterns::Owner, &patterns::Search)]) -> Vec<patterns::Match> {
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
            Err(_) => last.start() + words.text(last.word).len(),
        };
        self.tokens[tokens.start].start()..end
    }

    /// A run of tokens as it reads, with one space, hyphen or slash between words.
    pub fn written(&self, tokens: Span, words: &Vocabulary) -> String {
        let mut text = String::new();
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

    /// Whether a hyphen or a slash joins the run to a word beside it.
    pub fn is_joined(&self, tokens: Span) -> bool {
        [tokens.start, tokens.end]
            .iter()
            .any(|&at| self.tokens.get(at).is_some_and(|token| token.has(Marks::AFTER_HYPHEN | Marks::AFTER_SLASH)))
    }

    /// Whether the run is more likely a value or a name in a program than prose, so that its case is not the writer's
    /// to choose. It starts in lower case, and is part of a longer name (`vllm-ascend`), quoted (`"https"`), or the
    /// label of its block (`uid (string)`), or a noun after it says so (`the postgres user`).
    pub fn is_literal(&self, tokens: Span, words: &Vocabulary) -> bool {
        let (first, next) = (self.tokens[tokens.start], self.tokens.get(tokens.end));
        let is_label = first.has(Marks::STARTS_BLOCK)
            && next.is_some_and(|next| {
                next.has(Marks::AFTER_BRACKET | Marks::STARTS_SENTENCE) && !next.has(Marks::STARTS_BLOCK)
            });
        let names_a_thing = || {
            let noun = next.filter(|next| next.has(Marks::AFTER_SPACE)).map_or("", |next| words.text(next.word));
            ENGLISH.literal_nouns.has(noun)
        };
        words.text(first.word).starts_with(char::is_lowercase)
            && (first.has(Marks::SLUG | Marks::AFTER_QUOTE) || is_label || self.is_joined(tokens) || names_a_thing())
    }

    /// Every mark that some token of the run has.
    pub fn marks(&self, tokens: Span) -> Marks {
        self.tokens[tokens].iter().fold(Marks::empty(), |marks, token| marks | token.marks)
    }
}
