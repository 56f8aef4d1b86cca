//! Edits to the native glossary. Keys that an edit does not concern are kept, whatever they are.

use std::path::Path;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use super::toml_file::{self, list, push, raw, remove, set, text};
use crate::base::{Problem, Result};
use crate::findings::Entry;
use crate::fix::Rewrite;
use crate::fix::rename::{self, Renaming};
use crate::glossary::{self, Hint, Shape};
use crate::language::forms::Form;
use crate::source::files::Files;

/// See [`toml_file::edited`].
pub fn edited(
    files: &Files,
    path: &Path,
    edit: impl FnOnce(&mut DocumentMut) -> Result<()>,
) -> Result<Option<Rewrite>> {
    let hint = Hint { shape: Some(Shape::Toml), ..Hint::default() };
    toml_file::edited(files, path, |text| glossary::read_data(path, text, &hint).map(drop), edit)
}

fn tables(document: &mut DocumentMut) -> Result<&mut ArrayOfTables> {
    let terms = document.entry("term").or_insert(Item::ArrayOfTables(ArrayOfTables::new()));
    terms.as_array_of_tables_mut().ok_or(Problem::new("cannot add an entry: write its terms as `[[term]]` tables"))
}

/// An entry for some paths says nothing of the rest of the project.
fn is_general(table: &Table, name: &str) -> bool {
    text(table, "name") == Some(name) && list(table, "paths").next().is_none()
}

/// Completes the term's entry, or makes one. Another long form than it has is another sense, unless it `replaces`
/// the nearest. Returns the long forms of the term's other senses.
pub fn add(document: &mut DocumentMut, entry: &Entry, replaces: bool) -> Result<Vec<String>> {
    let name = entry.name.as_str();
    let mut senses: Vec<&mut Table> = tables(document)?.iter_mut().filter(|table| is_general(table, name)).collect();
    let is_also = |table: &Table| list(table, "long-also").any(|also| Some(also) == entry.long.as_deref());
    let at = match &entry.long {
        Some(long) => {
            let is_same = |own: &str| own == long || Form::new(own).is_variant_of(&Form::new(long));
            let same = senses.iter().position(|table| text(*table, "long").is_some_and(is_same) || is_also(table));
            let likeness = |at: &usize| text(senses[*at], "long").map(|own| Form::new(own).likeness(&Form::new(long)));
            let nearest = || (0..senses.len()).filter(|_| replaces).max_by_key(likeness);
            same.or_else(nearest).or_else(|| senses.iter().position(|table| text(*table, "long").is_none()))
        }
        None if senses.len() > 1 && entry.definition.is_some() => {
            return Err(Problem::new(which_sense(name)));
        }
        None => (!senses.is_empty()).then_some(0),
    };
    let own = at.map(|at| senses.remove(at));
    let others = senses.iter().filter_map(|table| text(*table, "long")).map(str::to_owned).collect();
    let mut new = Table::new();
    let table = own.unwrap_or(&mut new);
    let long = entry.long.as_ref().filter(|_| !is_also(table));
    for (key, value) in [("name", Some(&entry.name)), ("long", long), ("definition", entry.definition.as_ref())] {
        value.iter().for_each(|value| set(table, key, value));
    }
    entry.avoid.iter().for_each(|word| push(table, "avoid", word));
    entry.also.iter().for_each(|word| push(table, "also", word));
    entry.case.into_iter().for_each(|case| set(table, "case", case.into()));
    if at.is_none() {
        append(document, &new)?;
    }
    Ok(others)
}

pub fn which_sense(name: &str) -> String {
    format!("`{name}` has several senses; say with --long which one is meant")
}

/// As text, since toml_edit would put the table above the comments that end the file.
fn append(document: &mut DocumentMut, table: &Table) -> Result<()> {
    let text = document.to_string();
    let gap = if text.is_empty() { "" } else { &"\n\n"[(text.len() - text.trim_end_matches('\n').len()).min(2)..] };
    *document = toml_file::parse(&format!("{text}{gap}[[term]]\n{table}"))?;
    Ok(())
}

/// Gives the entries for the old name the new one, with the old as a spelling to avoid, and rewords the other entries.
/// With `makes_entry`, the new name gets an entry even if the old had none.
pub fn rename(
    document: &mut DocumentMut,
    renaming: &Renaming,
    longer_terms: &[String],
    makes_entry: bool,
) -> Result<()> {
    let (old, new) = (renaming.old.as_str(), renaming.new.as_str());
    if !makes_entry && !renaming.may_be_in(&document.to_string()) && !document.to_string().contains(new) {
        return Ok(());
    }
    let tables = tables(document)?;
    merge(tables, old, new)?;
    for table in tables.iter_mut() {
        if is_named(table, old, new) {
            set(table, "name", new);
            // These say how the old name is spoken and inflected.
            if !old.eq_ignore_ascii_case(new) {
                table.retain(|key, _| !["article", "plural"].contains(&key));
            }
            if text(table, "long").is_some_and(|long| long.eq_ignore_ascii_case(new)) {
                table.remove("long");
            }
        }
        if let Some(long) = text(table, "name")
            .zip(text(table, "long"))
            .and_then(|(name, long)| rename::long_form(renaming, name, long))
        {
            set(table, "long", &long);
        }
        if let Some(definition) = table.get("definition").and_then(Item::as_str) {
            let definition = rename::plain_text(renaming, definition, longer_terms);
            set(table, "definition", &definition);
        }
        remove(table, "also", old);
        remove(table, "avoid", new);
        if text(table, "name") == Some(new) {
            remove(table, "also", new);
            push(table, "avoid", old);
        }
    }
    if makes_entry && !tables.iter().any(|table| is_general(table, new)) {
        add(document, &Entry { name: new.to_owned(), avoid: vec![old.to_owned()], ..Entry::default() }, false)?;
    }
    Ok(())
}

/// A headword may have capitals that the term has not.
fn is_named(table: &Table, old: &str, new: &str) -> bool {
    text(table, "name").is_some_and(|name| rename::is_headword_of(name, old) && name != new)
}

/// Where both names have an entry, the old one's says what the new one's lacks, and goes.
fn merge(tables: &mut ArrayOfTables, old: &str, new: &str) -> Result<()> {
    let from = tables.iter().position(|table| is_named(table, old, new) && !table.contains_key("paths"));
    let Some(from) = from.filter(|_| tables.iter().any(|table| is_general(table, new))) else { return Ok(()) };
    let gone = tables.remove(from);
    let Some(kept) = tables.iter_mut().find(|table| is_general(table, new)) else { return Ok(()) };
    let mut comments = raw(gone.decor().prefix()).trim_start().to_owned();
    for (key, item) in gone.iter() {
        let above = gone.key(key).map(|key| raw(key.leaf_decor().prefix()));
        let beside = item.as_value().map(|value| raw(value.decor().suffix()));
        comments.extend(
            above.into_iter().chain(beside).filter(|each| each.contains('#')).flat_map(|each| [each.trim(), "\n"]),
        );
        match (item.as_str(), text(kept, key)) {
            _ if ["name", "article", "plural", "case"].contains(&key) => {}
            (None, _) => list(&gone, key).for_each(|word| push(kept, key, word)),
            (Some(value), Some(own)) if value.trim() != own => {
                return Err(Problem::new(format!(
                    "`{old}` and `{new}` each have a `{key}`; remove the wrong one first"
                )));
            }
            (Some(value), _) => set(kept, key, value),
        }
    }
    let prefix = raw(kept.decor().prefix()).to_owned() + &comments;
    kept.decor_mut().set_prefix(prefix);
    Ok(())
}
