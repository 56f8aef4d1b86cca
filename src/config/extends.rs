//! One config from a file and those that it extends. They are merged as TOML, so a new key needs no code here unless it
//! holds a path.

use std::path::{Path, PathBuf};

use toml::{Spanned, Table, Value};

use super::{Config, NamedGlossary};
use crate::base::{Problem, Result, paths};
use crate::glossary::builtin;
use crate::source::globs::Globs;

pub struct ConfigFile {
    pub path: PathBuf,
    pub text: String,
    /// What it says by itself.
    pub config: Config,
}

/// `extended` are in order, the nearest first.
pub fn merge(own: &ConfigFile, extended: &[ConfigFile]) -> Result<Config> {
    let files = || extended.iter().rev().chain([own]);
    let (mut merged, mut custom_rules, mut contradictions) = (Table::new(), Vec::new(), Vec::new());
    for file in files() {
        let located = |problem: Problem| problem.located(&file.path, &file.text);
        custom_rules.extend(file.config.custom_rules.iter().cloned());
        Config { custom_rules: custom_rules.clone(), ..file.config.clone() }.check_names().map_err(located)?;
        contradictions.extend(file.config.contradictions.iter().cloned().map(located));
        if extended.is_empty() {
            return Ok(Config { contradictions, ..own.config.clone() });
        }
        let mut table: Table = file.text.parse().map_err(|error| located(Problem::from_toml(&error)))?;
        rebase(&mut table, folder(&file.path), folder(&own.path));
        overrule_acronyms(&mut merged, &file.config);
        join(&mut merged, table);
    }
    let config: Config =
        toml::from_str(&merged.to_string()).map_err(|error| Problem::in_file(&own.path, error.message()))?;
    // A glossary that is missing is reported on the line that leads to it.
    let inherited = config.glossaries.len() - own.config.glossaries.len();
    let span = own.config.extends.as_ref().map(Spanned::span).unwrap_or_default();
    let through_extends = |each: &Spanned<NamedGlossary>| Spanned::new(span.clone(), each.get_ref().clone());
    let glossaries = config.glossaries[..inherited].iter().map(through_extends);
    let glossaries = glossaries.chain(own.config.glossaries.iter().cloned()).collect();
    Ok(Config { glossaries, contradictions, own: Some(own.config.clone().into()), ..config })
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn join(merged: &mut Table, nearer: Table) {
    for (key, value) in nearer {
        match (merged.get_mut(&key), value) {
            (Some(Value::Table(merged)), Value::Table(nearer)) => join(merged, nearer),
            (Some(Value::Array(merged)), Value::Array(nearer)) => merged.extend(nearer),
            (_, value) => _ = merged.insert(key, value),
        }
    }
}

/// A word may not be both known and dropped, so the nearer file has the say.
fn overrule_acronyms(merged: &mut Table, nearer: &Config) {
    for (key, overruled) in [("known", &nearer.acronyms.drop), ("drop", &nearer.acronyms.known)] {
        if let Some(words) = merged.get_mut("acronyms").and_then(|lists| lists.get_mut(key)?.as_array_mut()) {
            words.retain(|word| overruled.iter().all(|other| word.as_str() != Some(other.get_ref())));
        }
    }
}

/// Rewrites the paths and patterns of a config in the folder `from`, so that they mean the same from `to`.
fn rebase(table: &mut Table, from: &Path, to: &Path) {
    if from == to {
        return;
    }
    let path = |text: &str| match text.starts_with(builtin::PREFIX) {
        true => text.to_owned(),
        false => paths::relative(&from.join(text), to),
    };
    let pattern = |text: &str| rebased_pattern(text, from, to);
    for (key, value) in table {
        match key.as_str() {
            "baseline" | "add-to" | "glossaries" => rewrite(value, "path", &path),
            "include" | "exclude" | "overrides" | "custom-rules" => rewrite(value, "paths", &pattern),
            _ => {}
        }
    }
}

/// Rewrites a text, each text of a list, or those under `key` of a table.
fn rewrite(value: &mut Value, key: &str, new: &dyn Fn(&str) -> String) {
    match value {
        Value::String(text) => *text = new(text),
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, key, new)),
        Value::Table(table) => table.get_mut(key).into_iter().for_each(|inner| rewrite(inner, key, new)),
        _ => {}
    }
}

/// A pattern that matches at any depth does so in every project. Any other starts from its own file's folder.
fn rebased_pattern(pattern: &str, from: &Path, to: &Path) -> String {
    let body = pattern.trim_end_matches('/');
    if !body.contains('/') || body.starts_with("**/") {
        return pattern.to_owned();
    }
    let parts: Vec<&str> = body.split('/').filter(|part| !["", "."].contains(part)).collect();
    let from_project = || format!("/{}/{}", globset::escape(&paths::relative(from, to)), parts.join("/"));
    let Ok(down) = to.strip_prefix(from) else { return from_project() };
    let mut rest = &parts[..];
    for folder in down {
        let Some(part) = rest.first().filter(|part| **part != "**") else { break };
        if !Globs::try_from(vec![format!("/{part}")]).is_ok_and(|glob| glob.matches(&folder.to_string_lossy())) {
            return from_project();
        }
        rest = &rest[1..];
    }
    format!("/{}", rest.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_matches_the_same_files_from_the_project() {
        for (pattern, from, rebased) in [
            ("drafts", "/style", "drafts"),
            ("**/api/v1", "/style", "**/api/v1"),
            ("teams/a/old/", "/all", "/old"),
            ("teams/*/old", "/all", "/old"),
            ("teams/**/old", "/all", "/**/old"),
            ("/teams", "/all", "/"),
            ("teams/b/old", "/all", "/../../teams/b/old"),
            ("/old", "/all/teams/a/style", "/style/old"),
        ] {
            assert_eq!(rebased_pattern(pattern, Path::new(from), Path::new("/all/teams/a")), rebased);
        }
    }
}
