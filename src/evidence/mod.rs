//! What the docs show about a word: its sentence, its other spellings, and whether it is an acronym. Rules propose
//! findings from this, and doubts test them against it.

pub mod acronyms;
mod context;
pub mod initials;
pub mod long_forms;
pub mod spellings;
pub mod typos;
mod votes;

use std::ops::Deref;
use std::sync::OnceLock;

use foldhash::HashSet;

pub use context::Context;
pub use votes::Votes;

use crate::index::Index;

/// An index, with what several rules work out from it.
pub struct Evidence<'i, 'a> {
    index: &'i Index<'a>,
    rare_words: OnceLock<typos::RareWords>,
    /// The acronyms that the docs spelled out before the change that is being checked. Those are surely acronyms.
    pub were_defined: HashSet<&'i str>,
}

impl<'i, 'a> Evidence<'i, 'a> {
    pub fn new(index: &'i Index<'a>) -> Self {
        Self { index, rare_words: OnceLock::new(), were_defined: HashSet::default() }
    }

    pub fn rare_words(&self) -> &typos::RareWords {
        self.rare_words.get_or_init(|| typos::RareWords::new(self.index))
    }
}

impl<'a> Deref for Evidence<'_, 'a> {
    type Target = Index<'a>;

    fn deref(&self) -> &Index<'a> {
        self.index
    }
}
