//! What each built-in rule is for, from `rules/*.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::rule::Rule;
use super::severity::Level;
use super::word_list::built_in;

/// A rule's entry in the catalogue.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Description {
    pub name: String,
    pub severity: Level,
    /// The severity that `--select` gives a rule that is off, if that is not a warning.
    pub selected: Option<Level>,
    /// It goes by how the whole project uses words, so an edit to one page can tip its findings on another.
    #[serde(default)]
    pub by_usage: bool,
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

/// In the order of [`Rule`].
static DESCRIPTIONS: LazyLock<Vec<Description>> = LazyLock::new(|| {
    let mut all: Vec<Description> = built_in(include_str!(concat!(env!("OUT_DIR"), "/rules.json")));
    all.sort_by_key(|each| Rule::all().position(|rule| rule.name() == each.name).expect("each file is of a rule"));
    all
});

pub fn of(rule: Rule) -> &'static Description {
    &DESCRIPTIONS[rule as usize]
}
