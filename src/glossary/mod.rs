//! Terms, each with its place in its file. One reader per shape. Knows nothing of rules.
//!
//! Readers only cut a file into [`entry::Entry`] values; `entry` alone, with `headword` and `long_form`, decides
//! what is the short form, the long form and the description.

mod blocks;
pub mod builtin;
mod contents;
mod delimited;
mod entry;
mod field;
mod headword;
mod hint;
mod latex;
mod layout;
mod lists;
mod long_form;
mod native;
pub mod page;
mod records;
mod roles;
mod row;
mod shape;
mod table;
mod tbx;
mod term;
pub mod titles;
mod tree;
mod vale;
mod words;
pub mod workbook;

use std::path::Path;

pub use contents::Contents;
pub use delimited::FORMULA_STARTS;
pub use hint::Hint;
pub use roles::Columns;
pub use shape::Shape;
pub use term::{Case, LongForm, Rank, Term};

use crate::base::{Problem, paths};

/// Reads a glossary that is not a page. For a workbook, `text` is one of [`workbook::sheets`].
pub fn read_data(path: &Path, text: &str, shape: Shape, columns: &Columns) -> Result<Contents, Problem> {
    match shape {
        Shape::Toml => native::read(text),
        Shape::Xlsx => workbook::read_sheet(text, columns),
        Shape::Yaml => records::read(&tree::yaml(text)?, columns),
        Shape::Json => records::read(&tree::json(text)?, columns),
        Shape::Tbx => tbx::read(text),
        Shape::Latex => Ok(latex::read(text)),
        Shape::Vale => Ok(vale::read(text, paths::name(path).starts_with("reject"))),
        _ => delimited::read(text, columns),
    }
}
