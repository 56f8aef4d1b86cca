//! One rule's findings, counted as they are made.

use std::ops::{Deref, DerefMut};

use super::finding::Finding;
use crate::base::limits::MAX_PROPOSED;
use crate::index::DocumentId;

/// A list that takes no more than [`MAX_PROPOSED`] findings, since millions would exhaust memory.
#[derive(Default)]
pub struct Proposals {
    findings: Vec<Finding>,
    /// Where the first finding stood that there was no room for.
    overflow: Option<DocumentId>,
}

impl Proposals {
    /// For a rule that has passed the limit in `document` before it has made its findings.
    pub fn too_many(document: DocumentId) -> Self {
        Self { findings: Vec::new(), overflow: Some(document) }
    }

    pub fn push(&mut self, finding: Finding) {
        self.extend([finding]);
    }

    /// Takes nothing more from `findings` once it is full.
    pub fn extend(&mut self, findings: impl IntoIterator<Item = Finding>) {
        let mut findings = findings.into_iter().fuse();
        if self.overflow.is_none() {
            let room = MAX_PROPOSED - self.findings.len();
            self.findings.extend(findings.by_ref().take(room));
            self.overflow = findings.next().map(|finding| finding.document);
        }
    }

    pub fn append(&mut self, other: Self) {
        self.extend(other.findings);
        self.overflow = self.overflow.or(other.overflow);
    }

    pub fn is_full(&self) -> bool {
        self.overflow.is_some()
    }

    /// Keeps the first of the findings that start at one place.
    pub fn keep_one_a_place(&mut self) {
        self.findings.sort_by_key(|finding| (finding.document, finding.span.start));
        self.findings.dedup_by_key(|finding| (finding.document, finding.span.start));
    }

    /// All of them, or else the document in which the limit was passed.
    pub fn into_all(self) -> Result<Vec<Finding>, DocumentId> {
        self.overflow.map_or(Ok(self.findings), Err)
    }
}

impl Deref for Proposals {
    type Target = [Finding];

    fn deref(&self) -> &[Finding] {
        &self.findings
    }
}

impl DerefMut for Proposals {
    fn deref_mut(&mut self) -> &mut [Finding] {
        &mut self.findings
    }
}

impl FromIterator<Finding> for Proposals {
    fn from_iter<T: IntoIterator<Item = Finding>>(findings: T) -> Self {
        let mut all = Self::default();
        all.extend(findings);
        all
    }
}

impl FromIterator<Proposals> for Proposals {
    fn from_iter<T: IntoIterator<Item = Self>>(lists: T) -> Self {
        let mut all = Self::default();
        lists.into_iter().for_each(|list| all.append(list));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_rule_is_stopped_and_a_joined_list_knows_of_it() {
        let endless: Proposals = std::iter::repeat_with(|| Finding { document: 7, ..Finding::default() }).collect();
        assert_eq!(endless.len(), MAX_PROPOSED);
        assert_eq!(endless.into_all().err(), Some(7));
        assert_eq!(Proposals::from_iter([Proposals::too_many(3), Proposals::default()]).into_all().err(), Some(3));
    }
}
