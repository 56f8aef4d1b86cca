//! Terms, each with its place in its file. One reader per shape. Knows nothing of rules.
//!
//! Readers only cut a file into [`entry::Entry`] values; `entry` alone, with `headword` and `long_form`, decides
//! what is the short form, the long form and the description.

pub mod builtin;
mod delimited;
mod entry;
mod field;
mod headword;
mod latex;
mod layout;
mod lists;
mod long_form;
mod native;
pub mod page;
mod records;
mod roles;
mod shapes;
mod table;
mod tbx;
pub mod titles;
mod tree;
mod vale;
pub mod workbook;

use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use delimited::FORMULA_STARTS;
pub use roles::Columns;

use crate::config::Globs;
use crate::problem::Flaw;
use crate::prose::Style;
use crate::source::{self, Span};

#[derive(Debug, Clone, Default)]
pub struct Term {
    /// The short form where there is one, else the headword.
    pub name: String,
    pub span: Span,
    pub long: Option<LongForm>,
    pub definition: Option<String>,
    /// Other spellings that are fine.
    pub also: Vec<String>,
    /// Spellings to replace with `name`.
    pub avoid: Vec<String>,
    /// Where the entry holds; everywhere if empty.
    pub paths: Globs,
    pub case: Case,
    /// The name itself is not to be used, as in Vale's `reject.txt`.
    pub is_rejected: bool,
}

#[derive(Debug, Clone, Default)]
pub struct LongForm {
    pub text: String,
    pub span: Span,
    /// What a fix must respect.
    pub style: Style,
}

impl Term {
    pub fn long_text(&self) -> Option<&str> {
        self.long.as_ref().map(|long| long.text.as_str())
    }

    /// The name and the other accepted spellings.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.also).map(String::as_str)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    #[default]
    Auto,
    Exact,
    Any,
}

/// Of two glossaries that differ, the higher rank is right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Builtin,
    Other,
    Native,
}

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
        Some(match source::extension(path).as_str() {
            "toml" => Self::Toml,
            "csv" | "tsv" => Self::Csv,
            "xlsx" | "xlsm" => Self::Xlsx,
            "yaml" | "yml" => Self::Yaml,
            "json" => Self::Json,
            "tbx" | "xml" => Self::Tbx,
            "tex" => Self::Latex,
            "txt" if matches!(source::name(path).as_str(), "accept.txt" | "reject.txt") => Self::Vale,
            _ => return None,
        })
    }

    pub fn is_of_a_page(self) -> bool {
        matches!(self, Self::Table | Self::Headings | Self::List | Self::DefinitionList | Self::Blocks | Self::Page)
    }
}

/// What a reader made of a file: the terms, and the rows that it could not read.
#[derive(Debug, Default)]
pub struct Reading {
    /// The terms come from a section of a page, not from all of it.
    pub is_section: bool,
    pub terms: Vec<Term>,
    pub flaws: Vec<Flaw>,
}

impl Reading {
    /// Adds the entry's terms, and says whether it had any.
    fn add(&mut self, entry: entry::Entry) -> bool {
        let before = self.terms.len();
        self.terms.extend(entry.into_terms());
        self.terms.len() > before
    }

    /// Whether most names are brief and at least half are explained, as a glossary's are.
    pub fn reads_as_glossary(&self) -> bool {
        let count = |test: fn(&&Term) -> bool| self.terms.iter().filter(test).count();
        count(|term| term.name.split(' ').count() <= 4 && !term.name.contains('_')) * 3 >= self.terms.len() * 2
            && count(|term| term.long.is_some() || term.definition.is_some()) * 2 >= self.terms.len()
    }

    fn extend(&mut self, other: Self) {
        self.terms.extend(other.terms);
        self.flaws.extend(other.flaws);
    }
}

/// Reads a glossary that is not a page. For a workbook, `text` is one of [`workbook::sheets`].
pub fn read_data(path: &Path, text: &str, shape: Shape, columns: &Columns) -> Result<Reading, Flaw> {
    match shape {
        Shape::Toml => native::read(text),
        Shape::Xlsx => workbook::read_sheet(text, columns),
        Shape::Yaml => records::read(&tree::yaml(text)?, columns),
        Shape::Json => records::read(&tree::json(text)?, columns),
        Shape::Tbx => tbx::read(text),
        Shape::Latex => Ok(latex::read(text)),
        Shape::Vale => Ok(vale::read(text, source::name(path).starts_with("reject"))),
        _ => delimited::read(text, columns),
    }
}
