//! How often and where each word is used.

use foldhash::HashMap;

use super::{Corpus, DocumentId};
use crate::facts::{Marks, Sighting, WordId};
use crate::language::dictionary::Lists;

pub struct Usage {
    /// For each word as written, its uses in prose outside identifiers and slugs.
    counts: Vec<u32>,
    /// For each word, a bit for each [`Sighting`] of it as code.
    code: Vec<u8>,
    /// For each word with a capital inside, by its singular, every use in page order.
    pub capitals: HashMap<WordId, Vec<Use>>,
    /// Every use of a word that is no everyday word, in page order. Rules about names need look at no others.
    unusual: Vec<(WordId, Use)>,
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
    pub fn new(corpus: &Corpus, lists: &[Lists]) -> Self {
        let words = &corpus.words;
        let mut usage = Self {
            counts: vec![0; words.ids().len()],
            code: vec![0; words.ids().len()],
            capitals: HashMap::default(),
            // Room that is never used costs nothing, but each copy that growing leaves behind does.
            unusual: Vec::with_capacity(corpus.pages().map(|(_, facts)| facts.tokens.len()).sum::<usize>() / 4),
        };
        let is_unusual = |id: WordId| {
            let is_usual = lists[id.index()].intersects(Lists::EVERYDAY | Lists::COMPUTING | Lists::FUNCTION);
            words.casing(id).has_inner_capital() || !is_usual && words.length(id) > 2
        };
        let is_unusual: Vec<bool> = words.ids().map(is_unusual).collect();
        let mut picked = Vec::new();
        for (page, facts) in corpus.pages() {
            // Which words are unusual cannot be predicted, so they are picked out with no branch.
            picked.resize(picked.len().max(facts.tokens.len()), 0);
            let mut count = 0;
            for (index, token) in facts.tokens.iter().enumerate() {
                let is_prose = !token.has(Marks::IDENTIFIER | Marks::SLUG);
                usage.counts[token.word.index()] += u32::from(is_prose);
                picked[count] = index as u32;
                count += usize::from(is_unusual[token.word.index()] & is_prose);
            }
            let with_word = |&token: &u32| (facts.tokens[token as usize].word, Use { page: page as u32, token });
            usage.unusual.extend(picked[..count].iter().map(with_word));
            facts.code_words.iter().for_each(|code| usage.code[code.word.index()] |= 1 << code.sighting as u8);
        }
        for &(word, each) in usage.unusual.iter().filter(|(word, _)| words.casing(*word).has_inner_capital()) {
            usage.capitals.entry(words.singular(word)).or_default().push(each);
        }
        usage
    }

    pub fn count(&self, word: WordId) -> usize {
        self.counts[word.index()] as usize
    }

    /// The uses in prose of the `wanted` words, of which none may be an everyday word.
    pub fn of_unusual(&self, wanted: impl Iterator<Item = WordId>) -> impl Iterator<Item = (WordId, Use)> {
        let mut is_wanted = vec![false; self.counts.len()];
        let has_any = wanted.map(|word| is_wanted[word.index()] = true).count() > 0;
        self.unusual[..if has_any { self.unusual.len() } else { 0 }]
            .iter()
            .copied()
            .filter(move |(word, _)| is_wanted[word.index()])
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
