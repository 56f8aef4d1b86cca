//! A run of a page's words, and the way to the words around it.

use super::marks::Marks;
use super::tokens::Token;
use super::vocabulary::Vocabulary;
use crate::base::Span;

#[derive(Clone)]
pub struct Phrase<'a> {
    pub page: &'a [Token],
    pub run: Span,
    pub words: &'a Vocabulary,
}

impl<'a> Phrase<'a> {
    pub fn first(&self) -> Token {
        self.page[self.run.start]
    }

    /// The next token, whatever stands between.
    pub fn next(&self) -> Option<Token> {
        self.page.get(self.run.end).copied()
    }

    /// The word before, if only a space parts them.
    pub fn before(&self) -> Option<Token> {
        self.run.start.checked_sub(1).filter(|_| self.first().has(Marks::AFTER_SPACE)).map(|at| self.page[at])
    }

    pub fn after(&self) -> Option<Token> {
        self.next().filter(|next| next.has(Marks::AFTER_SPACE))
    }

    /// The word before in lower case, or nothing.
    pub fn word_before(&self) -> &'a str {
        self.before().map_or("", |token| self.words.text(self.words.lower(token.word)))
    }

    pub fn word_after(&self) -> &'a str {
        self.after().map_or("", |token| self.words.text(self.words.lower(token.word)))
    }

    /// The run with up to `reach` words on each side.
    pub fn near(&self, reach: usize) -> &'a [Token] {
        &self.page[self.run.start.saturating_sub(reach)..self.page.len().min(self.run.end + reach)]
    }

    /// Up to `reach` words on each side, as far as the sentence goes.
    pub fn neighbours(&self, reach: usize) -> impl Iterator<Item = &'a Token> {
        let goes_on = |token: &Token| !token.has(Marks::STARTS_SENTENCE);
        let before = self.page[..=self.run.start].windows(2).rev().take(reach).take_while(move |two| goes_on(&two[1]));
        before
            .map(|two| &two[0])
            .chain(self.page[self.run.end..].iter().take(reach).take_while(move |next| goes_on(next)))
    }

    /// Up to `reach` words before it in its block, in lower case and nearest first.
    pub fn words_before(&self, reach: usize) -> impl Iterator<Item = &'a str> {
        let (words, pairs) = (self.words, self.page[..=self.run.start].windows(2).rev().take(reach));
        pairs.take_while(|two| !two[1].has(Marks::STARTS_BLOCK)).map(|two| words.text(words.lower(two[0].word)))
    }

    /// Whether a hyphen or a slash joins it to a word beside it.
    pub fn is_joined(&self) -> bool {
        [Some(self.first()), self.next()]
            .iter()
            .flatten()
            .any(|token| token.has(Marks::AFTER_HYPHEN | Marks::AFTER_SLASH))
    }

    /// No word stands on either side, as in a list of values or a cell of its own.
    pub fn stands_alone(&self) -> bool {
        !self.first().has(Marks::IN_PHRASE) && !self.next().is_some_and(|next| next.has(Marks::IN_PHRASE))
    }

    /// It is all of a link, or all that is in bold or italics.
    pub fn is_set_off(&self) -> bool {
        let is_set_off = |style| {
            self.first().has(style) && ![self.before(), self.after()].iter().flatten().any(|other| other.has(style))
        };
        is_set_off(Marks::EMPHASISED) || is_set_off(Marks::IN_LINK)
    }
}
