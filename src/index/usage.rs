//! How often and where each word is used.

use std::hint::select_unpredictable;

use foldhash::HashMap;

use super::{Corpus, DocumentId};
use crate::facts::{Marks, Sighting, Token, WordId};
use crate::language::dictionary::Lists;

pub struct Usage {
    /// For each word as written, its uses in prose outside identifiers and slugs.
    counts: Vec<u32>,
    /// For each word, a bit for each [`Sighting`] of it as code.
    code: Vec<u8>,
    /// For each word with a capital inside, by its singular, every use in page order.
    pub capitals: HashMap<WordId, Vec<Use>>,
    /// Every use that `counts` has, but for function words: word by word, and then in page order.
    places: Vec<Use>,
    /// For each word, where its `places` end.
    ends: Vec<u32>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    page: u32,
    token: u32,
}

impl Use {
    pub fn page(self) -> DocumentId {
        self.page as usize
    }

    pub fn token(self) -> usize {
        self.token as usize
    }
}

impl Usage {
    pub fn new(corpus: &Corpus, lists: &[Lists]) -> Self {
        let words = &corpus.words;
        let is_prose = |token: &Token| !token.has(Marks::IDENTIFIER | Marks::SLUG);
        let (mut counts, mut code) = (vec![0; words.ids().len()], vec![0; words.ids().len()]);
        for (_, facts) in corpus.pages() {
            facts.tokens.iter().for_each(|token| counts[token.word.index()] += u32::from(is_prose(token)));
            facts.code_words.iter().for_each(|each| code[each.word.index()] |= 1 << each.sighting as u8);
        }
        // Each word's next free place, and whether it is kept. What is left out goes to a spare place at the end, since
        // no branch could be predicted.
        let mut total = 0;
        let start = |id: WordId| {
            let is_kept = !lists[id.index()].contains(Lists::FUNCTION) || words.casing(id).has_inner_capital();
            let start = total;
            total += counts[id.index()] * u32::from(is_kept);
            (start, is_kept)
        };
        let mut next: Vec<(u32, bool)> = words.ids().map(start).collect();
        let mut places = vec![Use::default(); total as usize + 1];
        for (page, facts) in corpus.pages() {
            for (at, token) in facts.tokens.iter().enumerate() {
                let (next, is_kept) = &mut next[token.word.index()];
                let is_kept = *is_kept & is_prose(token);
                places[select_unpredictable(is_kept, *next, total) as usize] =
                    Use { page: page as u32, token: at as u32 };
                *next += u32::from(is_kept);
            }
        }
        let ends = next.into_iter().map(|(end, _)| end).collect();
        let mut usage = Self { counts, code, capitals: HashMap::default(), places, ends };
        let mut capitals = HashMap::<WordId, Vec<Use>>::default();
        for word in words.ids().filter(|&word| words.casing(word).has_inner_capital() && usage.count(word) > 0) {
            let uses = capitals.entry(words.singular(word)).or_default();
            uses.extend(usage.of(word));
            uses.sort();
        }
        usage.capitals = capitals;
        usage
    }

    pub fn count(&self, word: WordId) -> usize {
        self.counts[word.index()] as usize
    }

    /// The uses in prose of `word`, as written, in page order. A function word has none.
    pub fn of(&self, word: WordId) -> &[Use] {
        let start = word.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.places[start as usize..self.ends[word.index()] as usize]
    }

    pub fn is_seen_as(&self, word: WordId, sighting: Sighting) -> bool {
        self.code[word.index()] & 1 << sighting as u8 != 0
    }

    /// The uses of `acronym`, page by page.
    pub fn by_page(&self, acronym: Option<WordId>) -> impl Iterator<Item = &[Use]> + Clone {
        let uses = acronym.and_then(|acronym| self.capitals.get(&acronym)).map_or(&[][..], Vec::as_slice);
        uses.chunk_by(|one, next| one.page == next.page)
    }

    /// The uses of `acronym` on one page.
    pub fn on_page(&self, acronym: Option<WordId>, page: DocumentId) -> &[Use] {
        let uses = acronym.and_then(|acronym| self.capitals.get(&acronym)).map_or(&[][..], Vec::as_slice);
        &uses[uses.partition_point(|each| each.page() < page)..uses.partition_point(|each| each.page() <= page)]
    }
}
