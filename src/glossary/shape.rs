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
    Vale,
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

    pub fn is_of_a_page(self) -> bool {
        matches!(self, Self::Table | Self::Headings | Self::List | Self::DefinitionList | Self::Blocks | Self::Page)
    }
}
