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
    Glossary,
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
    pub legal_files: WordList,
    pub list_files: WordList,
    pub build_files: WordList,
    pub list_folders: WordList,
    pub directives: BTreeMap<Directive, WordList>,
}

pub static NAMES: LazyLock<MarkupNames> = LazyLock::new(|| built_in(include_str!("../../data/markup-names.toml")));
