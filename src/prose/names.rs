//! The lists in `data/markup-names.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::{WordList, built_in};

/// What a directive holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Directive {
    /// The argument and the body are prose.
    Titled,
    /// The body is prose; the argument is a path, a number or a signature.
    Body,
    /// A version, and then prose.
    Versioned,
    /// A table of contents, of which only the titles are prose.
    Contents,
    Glossary,
    Include,
    ListTable,
    CsvTable,
    /// A body of reST inside MyST.
    Rst,
    Code,
    /// Neither prose nor code.
    Hidden,
    Unknown,
}

/// The file says what each list is for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct MarkupNames {
    pub code_tags: WordList,
    pub verbatim_styles: WordList,
    pub caption_options: WordList,
    pub value_fields: WordList,
    pub object_fields: WordList,
    trademarks: WordList,
    pub template_extensions: WordList,
    pub unsupported_markups: WordList,
    pub code_and_data: WordList,
    pub setting_words: WordList,
    pub openapi_names: WordList,
    pub openapi_values: WordList,
    pub docstring_lists: WordList,
    pub docstring_examples: WordList,
    pub legal_files: WordList,
    pub list_files: WordList,
    pub list_kinds: WordList,
    pub build_files: WordList,
    pub list_folders: WordList,
    characters: BTreeMap<String, String>,
    pub directives: BTreeMap<Directive, WordList>,
}

impl MarkupNames {
    pub fn is_trademark(&self, text: &str) -> bool {
        text.len() <= 12 && self.trademarks.has(&text.to_ascii_lowercase())
    }

    /// What the attribute or substitution `name` reads as, if that is known. A trademark's sign is not read out.
    pub fn character(&self, name: &str) -> Option<&str> {
        self.characters.get(name).map(String::as_str).or_else(|| (name != "r" && self.is_trademark(name)).then_some(""))
    }
}

pub static NAMES: LazyLock<MarkupNames> =
    LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/markup-names.json"))));
