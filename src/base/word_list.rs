//! A short list of words or phrases from a file in `data/`.

use foldhash::HashSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Written as one string, with commas between the items.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "String")]
pub struct WordList {
    in_order: Vec<String>,
    set: HashSet<String>,
}

impl From<String> for WordList {
    fn from(list: String) -> Self {
        let in_order: Vec<String> =
            list.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect();
        Self { set: in_order.iter().cloned().collect(), in_order }
    }
}

impl WordList {
    pub fn has(&self, word: &str) -> bool {
        self.set.contains(word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.in_order.iter().map(String::as_str)
    }

    /// The halves of items such as `child children`.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.iter().filter_map(|item| item.split_once(' '))
    }
}

/// Reads a TOML file that ships in the binary.
pub fn built_in<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in data is valid")
}
