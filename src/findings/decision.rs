//! What a team can decide about a term.

use serde::{Deserialize, Serialize};

use crate::glossary::Case;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Decision {
    /// The native glossary has this.
    Add(Entry),
    /// This acronym needs no definition.
    Allow(String),
}

/// What is to be said of a term in the native glossary. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub long: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<Case>,
}

impl Entry {
    /// Whether it has something to tell readers. The rest is for writers.
    pub fn explains(&self) -> bool {
        self.long.is_some() || self.definition.is_some()
    }
}

impl Decision {
    pub fn add(name: &str, long: Option<&str>) -> Self {
        Self::Add(Entry { name: name.to_owned(), long: long.map(str::to_owned), ..Entry::default() })
    }
}
