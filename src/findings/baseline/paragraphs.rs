//! Telling old text from new with no copy of the old: a baseline keeps a short hash of each paragraph.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use crate::base::{Span, hash, paths};
use crate::facts::{Facts, Marks};
use crate::index::{Corpus, DocumentId};

/// 24 bits as four characters. A paragraph is compared only with those of its page and those that have moved.
pub type Hash = [u8; 4];

pub fn short(hash: u64) -> Hash {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    [58, 52, 46, 40].map(|shift| DIGITS[(hash >> shift) as usize % 64])
}

/// The hashes of a page's paragraphs, headings, items and cells, each after the number of its first word.
type Paragraphs = Vec<(usize, Hash)>;

/// A hash is of the words, so it stays when a paragraph is wrapped anew, moved, or changed in its code or links.
fn of_pages(corpus: &Corpus) -> impl Iterator<Item = (DocumentId, Paragraphs)> {
    const TELLING: Marks = Marks::AFTER_HYPHEN.union(Marks::BEFORE_STRAIGHT_S).union(Marks::BEFORE_CURLY_S);
    let words: Vec<u64> = corpus.words.ids().map(|id| hash::stable(corpus.words.text(id).bytes())).collect();
    let of_page = move |(id, facts): (DocumentId, &Facts)| {
        // What a comment no longer suppresses is news, though its words are old.
        let comments = facts.suppressions.iter().map(|each| hash::stable(each.names.concat().bytes()));
        let (comments, mut next) = (hash::stable_of_hashes(comments), 0);
        let paragraphs = facts.tokens.chunk_by(|_, token| !token.has(Marks::STARTS_BLOCK)).map(|tokens| {
            let parts = tokens.iter().map(|token| words[token.word.index()] ^ u64::from(token.has(TELLING)));
            let hash = hash::stable_of_hashes(parts.chain([comments]));
            next += tokens.len();
            (next - tokens.len(), short(hash))
        });
        (id, paragraphs.collect())
    };
    corpus.pages().map(of_page)
}

/// What a baseline keeps of each page: its hashes, sorted, with nothing between them.
pub fn stored(corpus: &Corpus) -> impl Iterator<Item = (DocumentId, String)> {
    of_pages(corpus).map(|(id, paragraphs)| {
        let mut hashes: Vec<Hash> = paragraphs.into_iter().map(|(_, hash)| hash).collect();
        hashes.sort_unstable();
        hashes.dedup();
        (id, hashes.into_iter().flatten().map(char::from).collect())
    })
}

/// Which of a project's paragraphs it had before: on the same page, or on one that has them no longer. A copy is new.
pub struct OldText<'a> {
    corpus: &'a Corpus,
    /// By document: each paragraph's first word, and whether it is old.
    paragraphs: Vec<Vec<(usize, bool)>>,
    /// For a page under a new name, that of the page that is gone and that first gave it a paragraph.
    former_names: HashMap<DocumentId, &'a str>,
}

impl<'a> OldText<'a> {
    /// `pages` are each page's path from `folder`, and what was [`stored`] of it.
    pub fn new(corpus: &'a Corpus, folder: &Path, pages: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut before = HashMap::<&str, HashSet<Hash>>::default();
        for (name, stored) in pages {
            before.entry(name).or_default().extend(stored.as_bytes().as_chunks().0);
        }
        let mut paragraphs = vec![Vec::new(); corpus.documents.len()];
        let (mut moved, mut unmatched) = (HashSet::<Hash>::default(), Vec::new());
        let mut is_new_page = vec![false; corpus.documents.len()];
        for (id, now) in (!before.is_empty()).then(|| of_pages(corpus)).into_iter().flatten() {
            let own = before.remove(&*paths::relative(&corpus.documents[id].path, folder));
            is_new_page[id] = own.is_none();
            let mut own = own.unwrap_or_default();
            for (first, hash) in &now {
                unmatched.extend((!own.contains(hash)).then_some((id, paragraphs[id].len(), *hash)));
                paragraphs[id].push((*first, true));
            }
            now.iter().for_each(|(_, hash)| _ = own.remove(hash));
            moved.extend(own);
        }
        let mut gone: Vec<(Hash, &str)> =
            before.into_iter().flat_map(|(name, own)| own.into_iter().map(move |hash| (hash, name))).collect();
        gone.sort_unstable();
        let (gone, mut former_names) = (HashMap::from_iter(gone), HashMap::default());
        for (id, at, hash) in unmatched {
            paragraphs[id][at].1 = moved.contains(&hash) || gone.contains_key(&hash);
            if let Some(&name) = gone.get(&hash).filter(|_| is_new_page[id]) {
                former_names.entry(id).or_insert(name);
            }
        }
        Self { corpus, paragraphs, former_names }
    }

    pub fn former_name(&self, document: DocumentId) -> Option<&'a str> {
        self.former_names.get(&document).copied()
    }

    pub fn has(&self, document: DocumentId, span: &Span) -> bool {
        let Some(facts) = self.corpus.documents[document].facts() else { return false };
        let (word, paragraphs) = (facts.tokens_in(span).start, &self.paragraphs[document]);
        paragraphs[..paragraphs.partition_point(|(first, _)| *first <= word)].last().is_some_and(|(_, is_old)| *is_old)
    }
}
