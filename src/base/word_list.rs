//! A short list of words or phrases from a file in `data/`.

use foldhash::HashMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Span, range_in};

/// Written as one string, with commas between the items.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "String")]
pub struct WordList {
    text: String,
    in_order: Vec<Span>,
    /// The same, by [`group`].
    grouped: Vec<Span>,
    /// For each group, where it starts in `grouped`, and a bit for each length that it has. Nearly every word that is
    /// asked for is in no list, and those bits tell so.
    groups: [(usize, u32); 32],
}

/// By the initial, in any case.
fn group(text: &str) -> usize {
    usize::from(text.bytes().next().unwrap_or_default() & 31)
}

fn length_bit(text: &str) -> u32 {
    1 << (text.len() % 32)
}

impl From<String> for WordList {
    fn from(text: String) -> Self {
        let items = text.split(',').map(str::trim_ascii).filter(|item| !item.is_empty());
        let in_order: Vec<Span> = items.map(|item| range_in(&text, item)).collect();
        let (mut grouped, mut groups) = (in_order.clone(), [(0, 0); 32]);
        grouped.sort_by_key(|item| text.as_bytes()[item.start] & 31);
        for (at, item) in grouped.iter().map(|item| &text[item.clone()]).enumerate().rev() {
            groups[group(item)] = (at, groups[group(item)].1 | length_bit(item));
        }
        Self { text, in_order, grouped, groups }
    }
}

impl WordList {
    #[inline]
    pub fn has(&self, word: &str) -> bool {
        self.may_have(word) && self.like(word).any(|item| item == word)
    }

    #[inline]
    pub fn has_in_any_case(&self, word: &str) -> bool {
        self.may_have(word) && self.like(word).any(|item| item.eq_ignore_ascii_case(word))
    }

    #[inline]
    fn may_have(&self, word: &str) -> bool {
        self.groups[group(word)].1 & length_bit(word) != 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.in_order.iter().map(|item| &self.text[item.clone()])
    }

    /// In order, the items that have the initial of `text` in any case, and perhaps a few more.
    pub fn like(&self, text: &str) -> impl Iterator<Item = &str> + use<'_> {
        let (own, (start, _)) = (group(text), self.groups[group(text)]);
        self.grouped[start..].iter().map(|item| &self.text[item.clone()]).take_while(move |item| group(item) == own)
    }
}

/// Items of two words, such as `child children`, written as a [`WordList`] is.
#[derive(Debug, Deserialize)]
#[serde(from = "WordList")]
pub struct WordPairs {
    in_order: Vec<(String, String)>,
    by_half: HashMap<String, usize>,
}

impl From<WordList> for WordPairs {
    fn from(list: WordList) -> Self {
        let halves = list.iter().filter_map(|item| item.split_once(' '));
        let in_order: Vec<_> = halves.map(|(one, other)| (one.to_owned(), other.to_owned())).collect();
        let by_half =
            in_order.iter().enumerate().rev().flat_map(|(at, (one, other))| [(one.clone(), at), (other.clone(), at)]);
        Self { by_half: by_half.collect(), in_order }
    }
}

impl WordPairs {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.in_order.iter().map(|(one, other)| (one.as_str(), other.as_str()))
    }

    /// The first pair that has `word` as either half.
    pub fn with(&self, word: &str) -> Option<(&str, &str)> {
        self.by_half.get(word).map(|&at| &self.in_order[at]).map(|(one, other)| (one.as_str(), other.as_str()))
    }
}

/// Reads a TOML file that ships in the binary, as `build.rs` wrote it in JSON.
pub fn built_in<T: DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).expect("the built-in data is valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_found_by_their_whole_text() {
        let list = WordList::from("zone, 1st,\n quay, Zinc, zoned in, 术语,".to_owned());
        assert!(
            list.iter().eq(["zone", "1st", "quay", "Zinc", "zoned in", "术语"])
                && list.iter().all(|item| list.has(item))
        );
        assert_eq!(["", "zinc", "qst", "zoned", "berth"].map(|word| list.has(word)), [false; 5]);
        assert_eq!(["zinc", "QUAY", "Zoned"].map(|word| list.has_in_any_case(word)), [true, true, false]);
        assert!(list.like("Zebra").eq(["zone", "Zinc", "zoned in"]));
    }
}
