//! The one model of a term.

use serde::{Deserialize, Serialize};

use crate::base::Span;
use crate::language::{Article, inflection};
use crate::prose::Style;
use crate::source::globs::Globs;

#[derive(Debug, Clone, Default)]
pub struct Term {
    /// The short form where there is one, else the headword.
    pub name: String,
    pub span: Span,
    pub long: Option<LongForm>,
    /// Other wordings of `long` that are fine, and mean the same.
    pub long_also: Vec<LongForm>,
    pub definition: Option<String>,
    /// Other spellings that are fine.
    pub also: Vec<String>,
    /// Spellings to replace with `name`.
    pub avoid: Vec<String>,
    /// Where the entry holds; everywhere if empty.
    pub paths: Globs,
    pub case: Case,
    /// The name itself is not to be used, as in Vale's `reject.txt`.
    pub is_rejected: bool,
    /// Another linter's config says where its case holds, so that linter's rules check it.
    pub is_cased_by_linter: bool,
    /// What to write in place of a rejected name.
    pub instead: Vec<String>,
    /// Where the entry's own text speaks of the words to avoid, and so may use them.
    pub guidance: Span,
    /// Where the spelling misleads.
    pub article: Option<Article>,
    /// Of `name`, where English has two or the rules would guess wrong.
    pub plural: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct LongForm {
    pub text: String,
    pub span: Span,
    /// What a fix must respect.
    pub style: Style,
}

impl Term {
    pub fn long_text(&self) -> Option<&str> {
        self.long.as_ref().map(|long| long.text.as_str())
    }

    /// The long form, and its other wordings.
    pub fn long_forms(&self) -> impl Iterator<Item = &str> {
        self.long.iter().chain(&self.long_also).map(|long| long.text.as_str())
    }

    /// The plural of one of its spellings.
    pub fn plural_of(&self, spelling: &str) -> String {
        self.plural.clone().filter(|_| spelling == self.name).unwrap_or_else(|| inflection::plural(spelling))
    }

    /// The spellings that are not to be used.
    pub fn avoided(&self) -> impl Iterator<Item = &str> {
        self.spellings().filter(|_| self.is_rejected).chain(self.avoid.iter().map(String::as_str))
    }

    /// What to write in their place.
    pub fn replacements(&self) -> &[String] {
        if self.is_rejected { &self.instead } else { std::slice::from_ref(&self.name) }
    }

    /// The name and the other accepted spellings.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.also).map(String::as_str)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize, strum::IntoStaticStr, clap::ValueEnum)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Case {
    /// Hold the pages to it, except where it is plain English
    #[default]
    Auto,
    /// Hold the pages to it everywhere
    Exact,
    /// As exact, but a sentence or a title may give it a capital
    Sentence,
    /// Any letter case, spaces and hyphens are fine
    Any,
}

/// Of two glossaries that differ, the higher rank is right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Builtin,
    Other,
    Native,
}
