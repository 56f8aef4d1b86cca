//! The lists in `data/glossary-words.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::{WordList, built_in};

/// What a column or a key holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Term,
    Short,
    Long,
    Description,
    Also,
    Avoid,
    Case,
    Paths,
}

#[derive(Deserialize)]
pub struct Headers {
    pub role: Role,
    pub doubt: u8,
    pub words: WordList,
}

#[derive(Deserialize)]
pub struct OtherFile {
    pub keys: WordList,
    pub is: String,
}

/// The file says what each list is for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct GlossaryWords {
    pub strong_titles: WordList,
    pub weak_titles: WordList,
    pub task_titles: WordList,
    pub legal: WordList,
    pub dividers: WordList,
    pub furniture: WordList,
    pub long_form_labels: WordList,
    pub long_form_lead_ins: WordList,
    pub clause_words: WordList,
    pub guide_titles: WordList,
    pub yes: WordList,
    pub no: WordList,
    pub vale_checks: WordList,
    pub vale_scopes_left_out: WordList,
    pub header_fillers: WordList,
    pub headers: Vec<Headers>,
    pub other_files: Vec<OtherFile>,
}

pub static WORDS: LazyLock<GlossaryWords> = LazyLock::new(|| built_in(include_str!("../../data/glossary-words.toml")));
