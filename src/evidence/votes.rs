//! How the uses of one term divide between two spellings.

use crate::index::{DocumentId, Index};

/// So many uses are no longer typos: their writers meant it.
const MANY: usize = 8;

/// Changelogs and generated pages have no vote.
#[derive(Debug, Clone, Copy, Default)]
pub struct Votes {
    /// The uses of the spelling that a rule asks for,
    pub agree: usize,
    /// the pages that they are on,
    pub pages: usize,
    /// and the uses of the spelling that it reports.
    pub disagree: usize,
}

impl Votes {
    /// From the page of each use, in order.
    pub fn agreeing(index: &Index, pages: impl IntoIterator<Item = DocumentId>) -> Self {
        let (mut votes, mut last) = (Self::default(), None);
        for page in pages.into_iter().filter(|&page| index.is_maintained(page)) {
            votes.agree += 1;
            votes.pages += usize::from(last.replace(page) != Some(page));
        }
        votes
    }

    pub fn against(self, index: &Index, pages: impl IntoIterator<Item = DocumentId>) -> Self {
        Self { disagree: pages.into_iter().filter(|&page| index.is_maintained(page)).count(), ..self }
    }

    /// About three to one.
    pub fn have_majority(self) -> bool {
        self.agree * 2 >= self.disagree.max(1) * 5
    }

    /// About ten to one.
    pub fn are_lopsided(self) -> bool {
        self.agree >= self.disagree.max(1) * 9
    }

    pub fn mostly_disagree(self) -> bool {
        self.disagree >= MANY && self.disagree > self.agree
    }
}
