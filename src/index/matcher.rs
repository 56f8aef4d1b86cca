//! Finding phrases in pages, in any case: a trie over word numbers.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::Corpus;
use crate::base::Span;
use crate::facts::{Facts, Marks, Vocabulary, WordId};
use crate::language::{inflection, words};

const GAPS: Marks = Marks::AFTER_SPACE
    .union(Marks::AFTER_HYPHEN)
    .union(Marks::AFTER_SLASH)
    .union(Marks::STARTS_BLOCK)
    .union(Marks::STARTS_SENTENCE);
/// A longer phrase is a sentence, and would make matching slow.
const MOST_WORDS: usize = 16;

pub struct Matcher<'a, T> {
    words: &'a Vocabulary,
    /// For each word in lower case, its node as a first word; 0 for none.
    first: Vec<u32>,
    /// `first` for every word, made when the search begins.
    first_in_any_case: OnceLock<Vec<u32>>,
    /// For each word in lower case, whether some phrase has it after its first word.
    is_later: Vec<bool>,
    next: HashMap<(u32, WordId, u32), u32>,
    /// For each node, what the phrases that end there stand for, and whether they end in an added plural.
    ends: Vec<Vec<(T, bool)>>,
}

/// Small, since a large project holds a million.
#[derive(Debug, Clone, Copy)]
pub struct Mention {
    start: u32,
    end: u32,
    pub node: u32,
}

impl Mention {
    pub fn tokens(&self) -> Span {
        self.start as usize..self.end as usize
    }

    /// Which of a page's mentions, which are in order, takes in the token.
    pub fn covering(mentions: &[Self], token: usize) -> Option<&Self> {
        mentions
            .get(mentions.partition_point(|each| each.tokens().end <= token))
            .filter(|each| each.tokens().contains(&token))
    }
}

impl<'a, T: Copy> Matcher<'a, T> {
    pub fn new(words: &'a Vocabulary) -> Self {
        Self {
            words,
            first: vec![0; words.ids().len()],
            first_in_any_case: OnceLock::new(),
            is_later: vec![false; words.ids().len()],
            next: HashMap::default(),
            ends: vec![Vec::new()],
        }
    }

    /// Adds `phrase` and its plural, unless no page has the words.
    pub fn add(&mut self, phrase: &str, meaning: T) {
        self.add_with_plural(phrase, &inflection::plural(phrase), meaning);
    }

    /// As [`Matcher::add`], for a phrase whose plural is known.
    pub fn add_with_plural(&mut self, phrase: &str, plural: &str, meaning: T) {
        let (singular, plural) = (phrase.to_lowercase(), plural.to_lowercase());
        for (phrase, is_plural) in
            [(&singular, false), (&plural, true)].into_iter().take(1 + usize::from(plural != singular))
        {
            self.add_exactly(phrase, (meaning, is_plural));
            if let Some(other) = words::with_other_apostrophe(phrase) {
                self.add_exactly(&other, (meaning, is_plural));
            }
        }
    }

    fn add_exactly(&mut self, phrase: &str, end: (T, bool)) {
        let ranges = words::ranges(phrase);
        let is_whole = ranges.first().is_some_and(|first| first.start == 0)
            && ranges.last().is_some_and(|last| last.end == phrase.len());
        let ids = ranges.iter().map(|range| self.words.get(&phrase[range.clone()])).collect::<Option<Vec<_>>>();
        let Some(ids) = ids.filter(|ids| is_whole && ids.len() <= MOST_WORDS) else { return };
        self.first_in_any_case.take();
        let mut node = 0;
        for (index, &word) in ids.iter().enumerate() {
            let slot = match index {
                0 => &mut self.first[word.index()],
                _ => {
                    self.is_later[word.index()] = true;
                    let gap = Marks::of_gap(&phrase[ranges[index - 1].end..ranges[index].start]) & GAPS;
                    self.next.entry((node, word, gap.bits())).or_default()
                }
            };
            if *slot == 0 {
                *slot = self.ends.len() as u32;
                self.ends.push(Vec::new());
            }
            node = *slot;
        }
        self.ends[node as usize].push(end);
    }

    pub fn nodes(&self) -> usize {
        self.ends.len()
    }

    pub fn meanings(&self, node: u32) -> &[(T, bool)] {
        &self.ends[node as usize]
    }

    /// Calls `found` for every match, by start and then by length.
    pub fn each(&self, facts: &Facts, mut found: impl FnMut(Mention)) {
        if self.ends.len() == 1 {
            return;
        }
        let first = self
            .first_in_any_case
            .get_or_init(|| self.words.ids().map(|id| self.first[self.words.lower(id).index()]).collect());
        for (start, _, mut node) in facts.marked(first) {
            let mut end = start + 1;
            while node != 0 {
                if !self.meanings(node).is_empty() {
                    found(Mention { start: start as u32, end: end as u32, node });
                }
                let next = facts.tokens.get(end).filter(|next| self.is_later[self.words.lower(next.word).index()]);
                let step = next.map(|next| (node, self.words.lower(next.word), (next.marks & GAPS).bits()));
                node = step.and_then(|step| self.next.get(&step)).map_or(0, |node| *node);
                end += 1;
            }
        }
    }

    /// For each document, the matches that no longer one overlaps.
    pub fn longest_in_each(&self, corpus: &Corpus) -> Vec<Vec<Mention>> {
        corpus
            .documents
            .iter()
            .map(|document| document.facts().map(|facts| self.longest(facts)).unwrap_or_default())
            .collect()
    }

    pub fn longest(&self, facts: &Facts) -> Vec<Mention> {
        let mut kept: Vec<Mention> = Vec::new();
        self.each(facts, |found| match kept.last_mut() {
            Some(last) if found.tokens().start < last.tokens().end => {
                if found.tokens().len() > last.tokens().len() {
                    *last = found;
                }
            }
            _ => kept.push(found),
        });
        kept.shrink_to_fit();
        kept
    }
}
