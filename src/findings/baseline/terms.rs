//! Telling which glossary entries a change has edited: a baseline keeps a short hash of each term's.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::paragraphs::{self, Hash};
use crate::base::hash;
use crate::index::{Corpus, DocumentId};
use crate::language::inflection;

/// Each name, as findings have it, with the first glossary that lists it and a hash of what all say of its spelling.
fn hashes(corpus: &Corpus) -> impl Iterator<Item = (&str, DocumentId, Hash)> {
    let mut by_name = BTreeMap::<&str, (DocumentId, u64)>::new();
    for (id, document) in corpus.documents.iter().enumerate() {
        for term in document.glossary.iter().flat_map(|glossary| &glossary.terms) {
            let parts = term.spellings().chain(term.long_forms()).chain(term.avoided());
            let own = hash::stable(parts.flat_map(|part| part.bytes().chain([0])));
            let singular = Some(inflection::acronym(&term.name)).filter(|singular| *singular != term.name);
            for name in singular.into_iter().chain([term.name.as_str()]) {
                let (_, all) = by_name.entry(name).or_insert((id, 0));
                *all = all.wrapping_add(own);
            }
        }
    }
    by_name.into_iter().map(|(name, (id, all))| (name, id, paragraphs::short(hash::stable_of_hashes([all]))))
}

/// What a baseline keeps of each glossary.
pub fn stored(corpus: &Corpus) -> BTreeMap<DocumentId, String> {
    let mut stored = BTreeMap::<DocumentId, String>::new();
    hashes(corpus).for_each(|(_, id, hash)| stored.entry(id).or_default().extend(hash.map(char::from)));
    stored
}

/// The names whose entries are not as they were [`stored`].
pub fn changed<'a, 's>(corpus: &'a Corpus, stored: impl Iterator<Item = &'s str>) -> HashSet<&'a str> {
    let before: HashSet<&Hash> = stored.flat_map(|text| text.as_bytes().as_chunks().0).collect();
    hashes(corpus).filter(|(.., hash)| !before.contains(hash)).map(|(name, ..)| name).collect()
}
