//! A short list of words or phrases from a file in `data/`.

use foldhash::{HashMap, HashSet};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Written as one string, with commas between the items.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "String")]
pub struct WordList {
    in_order: Vec<String>,
    /// The first byte of each, in lower case.
    initials: Vec<u8>,
    set: HashSet<String>,
}

impl From<String> for WordList {
    fn from(list: String) -> Self {
        let in_order: Vec<String> =
            list.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect();
        let initials = in_order.iter().map(|item| item.as_bytes()[0].to_ascii_lowercase()).collect();
        Self { set: in_order.iter().cloned().collect(), initials, in_order }
    }
}

impl WordList {
    pub fn has(&self, word: &str) -> bool {
        self.set.contains(word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.in_order.iter().map(String::as_str)
    }

    /// The items that have the initial of `text`, in any case.
    pub fn with_initial_of(&self, text: &str) -> impl Iterator<Item = &str> + use<'_> {
        let initial = text.bytes().next().unwrap_or_default().to_ascii_lowercase();
        memchr::memchr_iter(initial, &self.initials).map(|at| self.in_order[at].as_str())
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

/// Reads a TOML file that ships in the binary.
pub fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in data is valid")
}
