//! How often and where each word is used.

use foldhash::HashMap;

use super::{Corpus, DocumentId};
use crate::facts::{Marks, Sighting, WordId};

pub struct Usage {
    /// For each word as written, its uses in prose outside identifiers and slugs.
    counts: Vec<u32>,
    /// For each word, a bit for each [`Sighting`] of it as code.
    code: Vec<u8>,
    /// For each word with a capital inside, by its singular, every use in page order.
    pub capitals: HashMap<WordId, Vec<Use>>,
}

#[derive(Debug, Clone, Copy)]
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
    pub fn new(corpus: &Corpus) -> Self {
        let words = &corpus.words;
        let mut usage =
            Self { counts: vec![0; words.ids().len()], code: vec![0; words.ids().len()], capitals: HashMap::default() };
        let has_capital: Vec<bool> = words.ids().map(|id| words.shape(id).has_inner_capital()).collect();
        for (page, facts) in corpus.pages() {
            for (index, token) in facts.tokens.iter().enumerate() {
                let word = token.word.index();
                usage.counts[word] += u32::from(!token.has(Marks::IDENTIFIER | Marks::SLUG));
                if has_capital[word] && !token.has(Marks::IDENTIFIER) {
                    usage
                        .capitals
                        .entry(words.singular(token.word))
                        .or_default()
                        .push(Use { page: page as u32, token: index as u32 });
                }
            }
            facts.code_words.iter().for_each(|code| usage.code[code.word.index()] |= 1 << code.sighting as u8);
        }
        usage
    }

    pub fn count(&self, word: WordId) -> usize {
        self.counts[word.index()] as usize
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
