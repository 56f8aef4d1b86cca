//! The layouts that a glossary may have.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::paths;

/// How a glossary is laid out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// Tables on a page.
    Table,
    /// A heading for each term.
    Headings,
    /// Bold terms, or list items and lines of the form `term: description`.
    List,
    /// A definition list or a `glossary` directive.
    DefinitionList,
    /// Plain blocks: headword, long form, description.
    Blocks,
    /// The page is one term, and its title is the headword.
    Page,
    Toml,
    Csv,
    Xlsx,
    Yaml,
    Json,
    Tbx,
    Latex,
    /// One of the two lists of a Vale vocabulary.
    Vale,
    /// Vale's `.vale.ini`.
    ValeConfig,
    ValeRule,
    /// A textlint config, or a JSON list of terms for its `terminology` rule.
    Textlint,
    Markdownlint,
    Prh,
    Cspell,
    Typos,
    Woke,
}

impl Shape {
    /// The shape of a glossary that is not a page, going by its name.
    pub fn of_data_file(path: &Path) -> Option<Self> {
        Some(match paths::extension(path).as_str() {
            "toml" => Self::Toml,
            "csv" | "tsv" => Self::Csv,
            "xlsx" | "xlsm" => Self::Xlsx,
            "yaml" | "yml" => Self::Yaml,
            "json" => Self::Json,
            "tbx" | "xml" => Self::Tbx,
            "tex" => Self::Latex,
            "txt" if matches!(paths::name(path).as_str(), "accept.txt" | "reject.txt") => Self::Vale,
            _ => return None,
        })
    }

    /// As [`Shape::of_data_file`], and also for the names that only other tools' files have.
    pub fn of_named_file(path: &Path) -> Option<Self> {
        Self::of_data_file(path).or(match (paths::name(path).as_str(), paths::extension(path).as_str()) {
            (".textlintrc", _) => Some(Self::Textlint),
            (".markdownlintrc", _) => Some(Self::Markdownlint),
            (name, "ini") if name.contains("vale") => Some(Self::ValeConfig),
            (_, "jsonc" | "json5") => Some(Self::Json),
            _ => None,
        })
    }

    pub fn is_of_a_page(self) -> bool {
        matches!(self, Self::Table | Self::Headings | Self::List | Self::DefinitionList | Self::Blocks | Self::Page)
    }
}
