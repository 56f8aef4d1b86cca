//! The lists in `data/glossary-words.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::{WordList, WordPairs, built_in};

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
    /// The words to use, which are the terms or their replacements as the other columns show.
    Use,
    Instead,
    Status,
    /// Related terms, sources and the like.
    Other,
    Case,
    Paths,
    LongAlso,
    Plural,
    Article,
}

#[derive(Deserialize)]
pub struct Headers {
    pub role: Role,
    pub rank: u8,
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
    pub word_list_titles: WordList,
    pub definitions_titles: WordList,
    pub task_titles: WordList,
    pub legal: WordList,
    pub dividers: WordList,
    pub letter_words: WordList,
    pub boilerplate: WordList,
    pub folder_boilerplate: WordList,
    pub abbreviations: WordList,
    pub last_abbreviations: WordList,
    pub adjective_endings: WordList,
    pub deprecated: WordList,
    pub before_status: WordList,
    pub renamed_lead_ins: WordList,
    pub ban_lead_ins: WordList,
    pub the_headword: WordList,
    pub use_lead_ins: WordList,
    pub pointers: WordList,
    pub contrasts: WordList,
    pub also_lead_ins: WordList,
    pub exceptions: WordList,
    pub before_mention: WordList,
    pub after_mention: WordList,
    pub no_mention: WordList,
    pub long_form_labels: WordList,
    pub long_form_lead_ins: WordList,
    pub clause_words: WordList,
    pub guide_titles: WordList,
    pub yes: WordList,
    pub no: WordList,
    pub vale_checks: WordList,
    pub vale_scopes: WordList,
    pub code_elements: WordList,
    pub latex_hiding: WordList,
    pub latex_references: WordList,
    pub latex_silent: WordList,
    pub latex_texts: WordPairs,
    pub header_fillers: WordList,
    pub headers: Vec<Headers>,
    pub other_files: Vec<OtherFile>,
}

pub static WORDS: LazyLock<GlossaryWords> =
    LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/glossary-words.json"))));
