//! One use of a word or a phrase.

use super::usage::Use;
use super::{DocumentId, Index};
use crate::base::Span;
use crate::facts::{Phrase, Token};

#[derive(Clone)]
pub struct Occurrence {
    pub page: DocumentId,
    pub tokens: Span,
}

impl From<Use> for Occurrence {
    fn from(each: Use) -> Self {
        Self { page: each.page(), tokens: each.token()..each.token() + 1 }
    }
}

impl Occurrence {
    pub fn phrase<'a>(&self, index: &Index<'a>) -> Phrase<'a> {
        index.facts(self.page).phrase(self.tokens.clone(), index.words)
    }

    pub fn words<'a>(&self, index: &Index<'a>) -> &'a [Token] {
        &index.facts(self.page).tokens[self.tokens.clone()]
    }

    pub fn span(&self, index: &Index) -> Span {
        index.facts(self.page).span(self.tokens.clone(), index.words)
    }

    pub fn written(&self, index: &Index) -> String {
        index.facts(self.page).written(self.tokens.clone(), index.words)
    }
}
