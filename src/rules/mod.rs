//! Index in, findings out. One rule, one file; `rules/*.toml` at the top of the project is their catalogue.

mod ambiguous_acronym;
mod conflicting_expansion;
mod conflicting_short_form;
mod custom;
pub mod engine;
mod expansion_variant;
mod finding;
mod forbidden_term;
mod glossary_duplicate;
mod inconsistent_casing;
mod inconsistent_spelling;
mod missing_from_glossary;
mod misspelled_term;
mod redefined_acronym;
mod redundant_acronym;
mod suppression;
mod term_casing;
pub mod undefined_acronym;
mod unexpanded_first_use;
mod unused_definition;
mod unused_term;
mod used_before_defined;
mod wrong_article;

use std::sync::LazyLock;

use serde::Deserialize;

pub use finding::{Finding, Fix};

use crate::config::Level;
use crate::index::Index;

type Check = fn(&Index) -> Vec<Finding>;

const RULES: [(&str, Check); 20] = [
    (include_str!("../../rules/undefined-acronym.toml"), undefined_acronym::check),
    (include_str!("../../rules/conflicting-expansion.toml"), conflicting_expansion::check),
    (include_str!("../../rules/term-casing.toml"), term_casing::check),
    (include_str!("../../rules/forbidden-term.toml"), forbidden_term::check),
    (include_str!("../../rules/misspelled-term.toml"), misspelled_term::check),
    (include_str!("../../rules/glossary-duplicate.toml"), glossary_duplicate::check),
    (include_str!("../../rules/wrong-article.toml"), wrong_article::check),
    (include_str!("../../rules/expansion-variant.toml"), expansion_variant::check),
    (include_str!("../../rules/ambiguous-acronym.toml"), ambiguous_acronym::check),
    (include_str!("../../rules/conflicting-short-form.toml"), conflicting_short_form::check),
    (include_str!("../../rules/inconsistent-casing.toml"), inconsistent_casing::check),
    (include_str!("../../rules/inconsistent-spelling.toml"), inconsistent_spelling::check),
    (include_str!("../../rules/used-before-defined.toml"), used_before_defined::check),
    (include_str!("../../rules/missing-from-glossary.toml"), missing_from_glossary::check),
    (include_str!("../../rules/redundant-acronym.toml"), redundant_acronym::check),
    (include_str!("../../rules/unexpanded-first-use.toml"), unexpanded_first_use::check),
    (include_str!("../../rules/redefined-acronym.toml"), redefined_acronym::check),
    (include_str!("../../rules/unused-definition.toml"), unused_definition::check),
    (include_str!("../../rules/unused-term.toml"), unused_term::check),
    // It judges the other rules' findings, so the engine runs it after them.
    (include_str!("../../rules/unused-suppression.toml"), |_| Vec::new()),
];

/// A rule's entry in the catalogue.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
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

pub static BUILT_IN: LazyLock<Vec<Rule>> =
    LazyLock::new(|| RULES.iter().map(|(entry, _)| toml::from_str(entry).expect("the catalogue is valid")).collect());
