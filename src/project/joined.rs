//! Several projects as one, so that their terms can be compared.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::Project;

impl Project {
    /// This project with the pages and glossaries of `other`, as they were read under its own config.
    pub fn joined(mut self, other: Self) -> Self {
        let numbers = self.corpus.words.absorb(&other.corpus.words);
        let documents = &mut self.corpus.documents;
        // A shared glossary is read by both, and may be a page of only one.
        let pages: BTreeSet<&PathBuf> = other.corpus.pages().map(|(id, _)| &other.corpus.documents[id].path).collect();
        documents.retain(|document| !pages.contains(&document.path));
        let had: BTreeSet<PathBuf> = documents.iter().map(|document| document.path.clone()).collect();
        for mut document in other.corpus.documents.into_iter().filter(|document| !had.contains(&document.path)) {
            document.page.iter_mut().for_each(|(_, facts)| facts.renumber(&numbers));
            documents.push(document);
        }
        documents.sort_by(|one, other| one.path.cmp(&other.path));
        self.scope.targets.extend(other.scope.targets);
        self
    }
}
