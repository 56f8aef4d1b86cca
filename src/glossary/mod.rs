//! Terms, each with its place in its file. One reader per shape. Knows nothing of rules.
//!
//! Readers only cut a file into [`entry::Entry`] values; `entry` alone, with `headword` and `long_form`, decides
//! what is the short form, the long form and the description, and with `guidance` whether the term is to be used.
//! `other_linters` reads other tools' rule files, whose entries are patterns rather than terms.

mod blocks;
pub mod builtin;
mod contents;
mod delimited;
mod deprecation;
pub mod description;
mod entry;
mod field;
mod figures;
mod guidance;
mod headers;
mod headword;
mod hint;
mod latex;
mod latex_text;
mod layout;
mod lists;
mod long_form;
mod mention;
mod native;
mod other_files;
pub mod other_linters;
pub mod page;
mod records;
mod roles;
mod row;
mod sections;
mod sentences;
mod shape;
pub mod site_config;
mod table;
mod tbx;
mod term;
pub mod titles;
mod tree;
mod vale_vocabulary;
mod words;
pub mod workbook;

use std::path::Path;

pub use contents::Contents;
pub use delimited::FORMULA_STARTS;
pub use hint::{FolderRole, Hint};
pub use layout::has_no_column_of_terms;
pub use roles::Columns;
pub use shape::Shape;
pub use term::{Case, LongForm, Rank, Term};

use crate::base::limits::MAX_GLOSSARY_PARTS;
use crate::base::{Problem, paths};
use other_linters::ListKind;

/// Reads a glossary that is not a page. For a workbook, `text` is one of [`workbook::sheets`].
pub fn read_data(path: &Path, text: &str, hint: &Hint) -> Result<Contents, Problem> {
    let columns = &hint.columns;
    within_limits(text, hint.shape.unwrap_or(Shape::Csv))?;
    match hint.shape.unwrap_or(Shape::Csv) {
        _ if let Some(kind) = hint.inherited.list_kind.filter(|kind| *kind != ListKind::Allowlist) => {
            Ok(Contents::of_rule_file(other_linters::read_lines(text, kind, &hint.inherited)))
        }
        Shape::Toml => native::read(text).or_else(|problem| {
            tree::toml(text).ok().and_then(|document| as_other_file(path, &document, hint)).ok_or(problem)
        }),
        Shape::Xlsx => workbook::read_sheet(text, columns),
        Shape::Tbx => tbx::read(text),
        Shape::Latex => Ok(latex::read(text)),
        Shape::Vale => Ok(vale_vocabulary::read(text, paths::name(path).starts_with("reject"), hint)),
        Shape::ValeConfig => Ok(Contents::of_rule_file(other_linters::vale_config::read(text, &hint.packages))),
        shape if shape == Shape::Csv || shape.is_of_a_page() => delimited::read(text, columns),
        shape => read_tree(path, text, shape, hint),
    }
}

/// Refuses a file that would take too much memory to parse. Its parts are counted by the marks that can start one.
pub fn within_limits(text: &str, shape: Shape) -> Result<(), Problem> {
    let marks: &[u8] = match shape {
        Shape::Tbx => b"<=",
        Shape::Latex => b"{,",
        Shape::Toml | Shape::Typos => b"\n,.=[{",
        Shape::Csv | Shape::Xlsx => b"\n\r,;|\t",
        _ => b"\n\r,;|:[{",
    };
    if text.len() > MAX_GLOSSARY_PARTS && text.bytes().filter(|byte| marks.contains(byte)).count() > MAX_GLOSSARY_PARTS
    {
        let message = format!("it has more than the limit of {MAX_GLOSSARY_PARTS} lines, cells, values and tags");
        return Err(Problem::new(format!("{message}; keep only the terms that these docs need")));
    }
    Ok(())
}

fn read_tree(path: &Path, text: &str, shape: Shape, hint: &Hint) -> Result<Contents, Problem> {
    let is_json = match (shape, paths::extension(path).as_str()) {
        (Shape::Yaml, _) => false,
        (Shape::Json, _) => true,
        (_, "yaml" | "yml") => false,
        _ => text.trim_start().starts_with(['{', '[', '/']),
    };
    let root = match () {
        () if shape == Shape::Typos => tree::toml(text)?,
        () if is_json => tree::json(text)?,
        () => tree::yaml(text)?,
    };
    // YAML gives a list of its documents.
    let document = if is_json { &root } else { root.items().first().unwrap_or(&root) };
    if let Some(contents) = site_config::read(path, document).or_else(|| as_other_file(path, document, hint)) {
        return Ok(contents);
    }
    if hint.is_site_wide && !hint.is_named && hint.title_match.is_none() {
        return Ok(Contents::default());
    }
    let contents = records::read(&root, &hint.columns)?;
    let kind = other_files::by_values(&contents).filter(|_| hint.columns == Columns::default());
    Ok(kind.map_or(contents, Contents::of_other_file))
}

/// Another tool's rules, or word of what else the file is, unless it is a glossary.
fn as_other_file(path: &Path, document: &tree::Node, hint: &Hint) -> Option<Contents> {
    let rules = other_linters::read(path, document, hint.shape?, &hint.inherited).map(Contents::of_rule_file);
    let is_laid_out = hint.columns != Columns::default();
    rules.or_else(|| other_files::by_keys(document).filter(|_| !is_laid_out).map(Contents::of_other_file))
}
