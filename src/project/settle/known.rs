//! Edits to the config: the acronyms that need no definition, and the glossaries that are read.

use std::path::Path;

use toml_edit::{DocumentMut, Item, Table};

use super::draft::{self, push, remove};
use crate::base::{Problem, Result, paths};
use crate::config::Config;
use crate::fix::Rewrite;
use crate::language::inflection;
use crate::source::files::Files;

/// Lists `words` as known in the config at `path`, and `glossary` as one to read.
pub fn edited(files: &Files, path: &Path, words: &[&str], glossary: Option<&Path>) -> Result<Option<Rewrite>> {
    let edit = |document: &mut DocumentMut| {
        if let Some((glossary, folder)) = glossary.zip(path.parent()) {
            push(document.as_table_mut(), "glossaries", &paths::relative(glossary, folder));
        }
        words.iter().try_for_each(|word| allow(document, inflection::acronym(word)))
    };
    draft::edited(files, path, |text| Config::parse(text).map(drop), edit)
}

fn allow(document: &mut DocumentMut, word: &str) -> Result<()> {
    let acronyms = document.entry("acronyms").or_insert(Item::Table(Table::new())).as_table_like_mut();
    let acronyms = acronyms.ok_or(Problem::new("`acronyms` is not a table"))?;
    // The two lists may not share a word.
    remove(acronyms, "drop", word);
    push(acronyms, "known", word);
    Ok(())
}
