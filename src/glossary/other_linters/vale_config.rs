//! `.vale.ini`, which leads to the styles and the vocabularies that are on.

use std::collections::BTreeMap;

use super::import::{Import, Inherited};
use super::rules::RuleFile;
use super::vale;
use crate::base::{Level, Severity};
use crate::glossary::Shape;
use crate::source::lines;

struct Setting<'a> {
    key: &'a str,
    value: &'a str,
    at: usize,
    /// Its section is for all files of some kind, and not for some folder or name.
    is_general: bool,
}

pub fn read(text: &str) -> RuleFile {
    let settings = settings(text);
    let all = |key: &'static str| settings.iter().filter(move |setting| setting.key == key);
    let last = |key| all(key).next_back().map(|setting| setting.value);
    let listed = |key| {
        let items = all(key).flat_map(|setting| setting.value.split(',').map(|item| (item.trim(), setting.at)));
        items.filter(|(item, _)| !item.is_empty())
    };
    let mut file = RuleFile::new("a Vale config that turns on no style or vocabulary of the project");
    let Some(folder) = last("StylesPath") else { return file };
    let least = last("MinAlertLevel").and_then(vale::severity_of);
    let import = |below: &str, at, shape, levels| Import {
        inherited: Inherited { levels, least, ..Inherited::default() },
        ..Import::new(&format!("{folder}/{below}"), at, shape)
    };

    let off = || vec![("*".to_owned(), Some(Level::Off))];
    let mut styles: BTreeMap<&str, (usize, Vec<_>)> =
        listed("BasedOnStyles").map(|(style, at)| (style, (at, Vec::new()))).collect();
    for setting in &settings {
        let Some(((style, rule), level)) = setting.key.split_once('.').zip(level_of(setting.value)) else { continue };
        // A rule holds for all pages or for none.
        if setting.is_general || level != Some(Level::Off) {
            styles.entry(style).or_insert_with(|| (setting.at, off())).1.push((rule.to_owned(), level));
        }
    }
    // Vale's own style has a rule for each list of a vocabulary.
    let own =
        Inherited { levels: styles.remove("Vale").map_or_else(off, |(_, levels)| levels), ..Inherited::default() };
    let lists =
        [("accept", "Terms"), ("reject", "Avoid")].map(|(list, rule)| (list.to_owned(), own.for_file(rule).level));
    let vocabulary = |(name, at)| import(&format!("config/vocabularies/{name}"), at, Shape::Vale, lists.to_vec());
    file.imports.extend(listed("Vocab").map(vocabulary));
    styles.retain(|_, (_, levels)| {
        levels.is_empty() || levels[0].0 != "*" || levels.iter().any(|(_, level)| *level != Some(Level::Off))
    });
    file.imports.extend(styles.into_iter().map(|(style, (at, levels))| import(style, at, Shape::ValeRule, levels)));
    file
}

/// `Some(None)` turns a rule on at its own level.
fn level_of(value: &str) -> Option<Option<Level>> {
    Some(Some(match (value, vale::severity_of(value)) {
        ("YES", _) => return Some(None),
        ("NO", _) => Level::Off,
        (_, severity) => match severity? {
            Severity::Note => Level::Note,
            Severity::Warning => Level::Warning,
            Severity::Error => Level::Error,
        },
    }))
}

/// The crates for INI files give no positions.
fn settings(text: &str) -> Vec<Setting<'_>> {
    let (mut settings, mut is_general) = (Vec::new(), true);
    for line in lines::lines(text, 0..text.len()).filter(|line| !line.text.starts_with(['#', ';'])) {
        if let Some(files) = line.text.strip_prefix('[') {
            let files = files.trim_start_matches("**/");
            is_general = files.starts_with("*]") || files.starts_with("*.") && !files.contains('/');
        } else if let Some((key, value)) = line.text.split_once('=') {
            let value = value.split(" #").next().and_then(|value| value.split(" ;").next()).unwrap_or_default();
            settings.push(Setting { key: key.trim(), value: value.trim().trim_matches('"'), at: line.at, is_general });
        }
    }
    settings
}
