//! Edits to the config: the acronyms that need no definition, and the glossaries that are read.

use std::path::Path;

use toml_edit::{DocumentMut, Item, Table};

use super::toml_file::{self, push, remove, set};
use crate::base::{Problem, Result, paths};
use crate::config::Config;
use crate::fix::Rewrite;
use crate::language::inflection;
use crate::source::files::Files;

/// Lists `words` as known in the config at `path`, `glossary` as one to read, and `add_to` as the one to write to.
pub fn edited(
    files: &Files,
    path: &Path,
    words: &[&str],
    glossary: Option<&Path>,
    add_to: Option<&Path>,
) -> Result<Option<Rewrite>> {
    let from_config = |file| paths::relative(file, path.parent().unwrap_or(path));
    let edit = |document: &mut DocumentMut| {
        glossary.into_iter().for_each(|file| push(document.as_table_mut(), "glossaries", &from_config(file)));
        if let Some(file) = add_to {
            let gap = if document.iter().any(|(_, item)| item.is_value()) { "\n" } else { "" };
            set(document.as_table_mut(), "add-to", &from_config(file));
            let comment = format!("{gap}# The glossary that takes new entries.\n");
            document.key_mut("add-to").into_iter().for_each(|mut key| key.leaf_decor_mut().set_prefix(&comment));
        }
        words.iter().try_for_each(|word| allow(document, inflection::acronym(word)))
    };
    toml_file::edited(files, path, |text| Config::parse(text).map(drop), edit)
}

fn allow(document: &mut DocumentMut, word: &str) -> Result<()> {
    let acronyms = document.entry("acronyms").or_insert(Item::Table(Table::new())).as_table_like_mut();
    let acronyms = acronyms.ok_or(Problem::new("`acronyms` is not a table"))?;
    // The two lists may not share a word.
    remove(acronyms, "drop", word);
    push(acronyms, "known", word);
    Ok(())
}
