//! What each built-in rule is for, from `rules/*.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::rule::Rule;
use super::severity::Level;
use super::word_list::built_in;

/// A rule's entry in the catalogue.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    pub name: String,
    pub severity: Level,
    pub summary: String,
    pub why: String,
    /// `safe` or `unsafe`, if the rule can fix what it finds.
    pub fix: Option<String>,
    /// A native glossary that the examples are checked against.
    pub glossary: Option<String>,
    pub failing: Example,
    pub passing: Example,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// Markdown pages.
    pub pages: Vec<String>,
    /// Takes the place of the rule's glossary.
    pub glossary: Option<String>,
}

/// `build.rs` lists the files.
const FILES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/rules.rs"));

static DESCRIPTIONS: LazyLock<Vec<Description>> = LazyLock::new(|| FILES.iter().map(|file| built_in(file)).collect());

pub fn of(rule: Rule) -> &'static Description {
    DESCRIPTIONS.iter().find(|each| each.name == rule.name()).expect("every rule has a file in rules/")
}
