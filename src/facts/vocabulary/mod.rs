//! Every distinct word of a project, numbered.

mod short_words;

use foldhash::HashMap;

use short_words::{Key, ShortWords};

use crate::base::Span;
use crate::language::casing::Casing;
use crate::language::inflection;

/// Numbers depend on which thread read which page, so nothing that is shown may be ordered by them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordId(u32);

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Vocabulary {
    text: String,
    words: Vec<Word>,
    /// Words of under sixteen bytes are their own keys, so that looking one up compares no string.
    short: ShortWords,
    long: HashMap<Box<str>, WordId>,
}

#[derive(Debug, Clone, Copy)]
struct Word {
    start: usize,
    length: u32,
    lower: WordId,
    singular: WordId,
    casing: Casing,
}

impl Default for Vocabulary {
    fn default() -> Self {
        // A hundred pages have about this many.
        const WORDS: usize = 7000;
        Self {
            text: String::with_capacity(WORDS * 8),
            words: Vec::with_capacity(WORDS),
            short: ShortWords::with_capacity(WORDS),
            long: HashMap::default(),
        }
    }
}

impl Vocabulary {
    #[inline(always)]
    fn find(&self, word: &str) -> Option<(WordId, bool)> {
        match Key::of(word) {
            Some(key) => self.short.find(key),
            None => self.long.get(word).map(|&id| (id, self.casing(id).has_inner_capital())),
        }
    }

    /// A quick try at [`Vocabulary::intern_at`], which is right for nearly all known words, and whether it is right.
    #[inline(always)]
    pub fn guess_at(&self, text: &[u8], start: usize, length: usize) -> ((WordId, bool), bool) {
        Key::at(text, start, length).map_or_else(Default::default, |key| self.short.guess(key))
    }

    pub fn get(&self, word: &str) -> Option<WordId> {
        Some(self.find(word)?.0)
    }

    /// The number of a short word with an `s` added.
    pub fn get_plural(&self, word: &str) -> Option<WordId> {
        Some(self.short.find(Key::of_plural(word)?)?.0)
    }

    fn intern(&mut self, word: &str) -> WordId {
        self.get(word).unwrap_or_else(|| self.insert(word).0)
    }

    /// The number of the word at `range`, which is added if it is new, and whether it has a capital inside.
    #[inline(always)]
    pub fn intern_at(&mut self, text: &str, range: Span) -> (WordId, bool) {
        let word = &text[range];
        self.find(word).unwrap_or_else(|| self.insert(word))
    }

    #[cold]
    fn insert(&mut self, word: &str) -> (WordId, bool) {
        let (id, casing) = (WordId(self.words.len() as u32), Casing::of(word));
        let has_inner_capital = casing.has_inner_capital();
        self.words.push(Word { start: self.text.len(), length: word.len() as u32, lower: id, singular: id, casing });
        self.text.push_str(word);
        let key = Key::of(word);
        self.short.push(key, has_inner_capital);
        if key.is_none() {
            self.long.insert(word.into(), id);
        }
        if casing != Casing::Lower {
            self.words[id.index()].lower = self.intern(&word.to_lowercase());
        }
        if has_inner_capital && inflection::acronym(word).len() < word.len() {
            self.words[id.index()].singular = self.intern(inflection::acronym(word));
        }
        (id, has_inner_capital)
    }

    /// Adds the words of `other`, and returns their new numbers in the order of their old ones.
    pub fn absorb(&mut self, other: &Self) -> Vec<WordId> {
        other
            .words
            .iter()
            .map(|word| self.intern_at(&other.text, word.start..word.start + word.length as usize).0)
            .collect()
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = WordId> + use<> {
        (0..self.words.len() as u32).map(WordId)
    }

    pub fn text(&self, id: WordId) -> &str {
        let word = &self.words[id.index()];
        &self.text[word.start..word.start + word.length as usize]
    }

    /// Of its text, in bytes.
    pub fn length(&self, id: WordId) -> usize {
        self.words[id.index()].length as usize
    }

    /// The same word in lower case.
    pub fn lower(&self, id: WordId) -> WordId {
        self.words[id.index()].lower
    }

    /// `NPU` for `NPUs`; any other word itself.
    pub fn singular(&self, id: WordId) -> WordId {
        self.words[id.index()].singular
    }

    pub fn casing(&self, id: WordId) -> Casing {
        self.words[id.index()].casing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_of_any_length_has_one_number_however_it_is_looked_up() {
        let (text, mut words) = ("abcdefghijklmnopqrs".to_owned() + &" ".repeat(16), Vocabulary::default());
        for length in 1..=19 {
            let (id, _) = words.intern_at(&text, 19 - length..19);
            let guess = words.guess_at(text.as_bytes(), 19 - length, length);
            assert_eq!((words.text(id), guess == ((id, false), true)), (&text[19 - length..19], length < 16));
            assert_eq!(words.get_plural(&text[19 - length..18]), (length < 16).then_some(id));
        }
    }

    #[test]
    fn words_keep_their_numbers_as_the_table_grows_and_no_guess_is_wrongly_sure() {
        let mut words = Vocabulary::default();
        let texts: Vec<String> =
            (0..40_000).map(|at| format!("{}{at}", ["w", "WW", "a-longer-word-"][at % 3])).collect();
        let ids: Vec<WordId> = texts.iter().map(|text| words.intern(text)).collect();
        for (text, id) in texts.iter().zip(ids) {
            let found = (id, text.starts_with('W'));
            let (guess, is_right) = words.guess_at(format!("{text:32}").as_bytes(), 0, text.len());
            assert!(words.find(text) == Some(found) && (guess == found || !is_right), "{text}");
            assert_eq!(words.get(&format!("{text}x")), None);
        }
    }
}
