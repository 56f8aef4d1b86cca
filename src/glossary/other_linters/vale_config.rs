//! `.vale.ini`, which leads to the styles and the vocabularies that are on.

use std::collections::BTreeMap;

use super::exemptions::{Exempt, Pages};
use super::import::{Import, Inherited};
use super::ini::{self, IniEntry};
use super::regex_flavor::Flavor;
use super::rules::RuleFile;
use super::vale;
use crate::facts::patterns::{PagePart, Places};
use crate::glossary::Shape;
use crate::glossary::words::WORDS;
use crate::prose::Style;
use crate::source::globs::Globs;

/// The folder in which `vale sync` keeps the configs of packages, from that of this config.
pub fn package_configs(text: &str) -> Option<String> {
    styles_path(&ini::entries(text)).map(|folder| format!("{folder}/.vale-config"))
}

fn styles_path<'a>(entries: &'a [IniEntry]) -> Option<&'a str> {
    entries.iter().rfind(|entry| entry.key == "StylesPath" && entry.section.is_empty()).map(|entry| &*entry.value)
}

/// `packages` are the texts of the packages' configs, which Vale reads first.
pub fn read(text: &str, packages: &[String]) -> RuleFile {
    let mut file = RuleFile::new("a Vale config that turns on no style or vocabulary of the project");
    let own = ini::entries(text);
    let Some(folder) = styles_path(&own).map(str::to_owned) else { return file };
    let at = own.iter().find(|entry| entry.key == "Packages").map_or(0, |entry| entry.at);
    let of_packages = packages.iter().flat_map(|text| ini::entries(text)).map(|entry| IniEntry { at, ..entry });
    let entries: Vec<IniEntry> = of_packages.chain(own).collect();
    let core = |key: &'static str| entries.iter().filter(move |entry| entry.section.is_empty() && entry.key == key);

    let formats = entries.iter().filter(|entry| entry.section == "formats");
    let formats: Vec<_> =
        formats.map(|entry| (entry.key.trim_start_matches('.').to_owned(), entry.value.clone())).collect();
    let common = Inherited {
        least: core("MinAlertLevel").next_back().and_then(|entry| vale::severity_of(&entry.value)),
        places: Some(skipped(core("IgnoredScopes").chain(core("SkippedScopes")), &mut file)),
        ..Inherited::default()
    };
    let sections = sections(&entries, &mut file);
    let mut styles = styles(&sections, &common);

    // Vale's own style has a rule for each list of a vocabulary.
    let off = || Inherited { switches: vec![(None, Globs::default(), false)], ..common.clone() };
    let mut lists = styles.remove("Vale").map_or_else(off, |(_, inherited)| inherited);
    let names = lists.switches.iter_mut().filter_map(|(name, ..)| name.as_mut());
    for name in names.chain(lists.severities.iter_mut().map(|(name, _)| name)) {
        *name = name.replace("Terms", "accept").replace("Avoid", "reject");
    }
    let import = |below: &str, at, shape, inherited| Import {
        inherited,
        ..Import::new(&format!("{folder}/{below}"), at, shape)
    };
    for entry in core("Vocab") {
        let vocabulary = |name| import(&format!("config/vocabularies/{name}"), entry.at, Shape::Vale, lists.clone());
        file.imports.extend(entry.items().map(vocabulary));
    }
    styles.retain(|_, (_, inherited)| inherited.switches.iter().any(|(.., is_on)| *is_on));
    file.imports
        .extend(styles.into_iter().map(|(style, (at, inherited))| import(style, at, Shape::ValeRule, inherited)));

    file.exempt_comments(r"(?s)(?:<!--|/\*|\.\.)\s*vale off.*?(?:(?:<!--|/\*|\.\.)\s*vale on|\z)");
    for (pages, entries) in &sections {
        let pages = Pages { steps: vec![(Globs::default(), false), (pages.clone(), true)], formats: formats.clone() };
        for entry in
            entries.iter().filter(|entry| matches!(entry.key, "TokenIgnores" | "BlockIgnores" | "IgnorePatterns"))
        {
            // A comma parts two patterns unless it is escaped.
            for pattern in entry.value.replace(r"\,", "\0").split(',').map(str::trim).filter(|each| !each.is_empty()) {
                let regex = Flavor::DotNet.regex(&pattern.replace('\0', ","));
                file.exempt(entry.at, Exempt::text(&regex), &pages);
            }
        }
    }
    for entry in entries.iter().filter(|entry| {
        matches!(entry.key, "WordTemplate" | "IgnoredClasses" | "Transform" | "View" | "CommentDelimiters")
    }) {
        file.not_honoured(entry.at, &format!("`{}`", entry.key));
    }
    file
}

/// The pages of each section, with its entries. `[*]` comes first, since any other overrides it.
fn sections<'a>(entries: &'a [IniEntry], file: &mut RuleFile) -> Vec<(Globs, Vec<&'a IniEntry<'a>>)> {
    let mut by_name = BTreeMap::<&str, (usize, Vec<&IniEntry>)>::new();
    for (nth, entry) in
        entries.iter().enumerate().filter(|(_, entry)| !matches!(entry.section, "" | "formats" | "asciidoctor"))
    {
        by_name
            .entry(entry.section)
            .or_insert((if entry.section == "*" { 0 } else { nth + 1 }, Vec::new()))
            .1
            .push(entry);
    }
    let mut sections: Vec<_> = by_name.into_values().collect();
    sections.sort_by_key(|(order, _)| *order);
    let with_pages = |(_, entries): (usize, Vec<&'a IniEntry<'a>>)| {
        let pages = pages_of(entries[0].section).inspect_err(|cause| file.leave_out(entries[0].at, cause));
        Some((pages.ok()?, entries))
    };
    sections.into_iter().filter_map(with_pages).collect()
}

fn pages_of(section: &str) -> Result<Globs, String> {
    if section == "*" { Ok(Globs::default()) } else { Globs::of_whole_path(section.trim_start_matches("./")) }
}

/// Each style that is named, with where, and what the sections say of its rules.
fn styles<'a>(sections: &[(Globs, Vec<&'a IniEntry>)], common: &Inherited) -> BTreeMap<&'a str, (usize, Inherited)> {
    let is_base = |entry: &&&IniEntry| entry.key == "BasedOnStyles";
    let is_switch = |entry: &&&IniEntry| entry.key.contains('.');
    let mut styles = BTreeMap::new();
    for entry in sections.iter().flat_map(|(_, entries)| entries) {
        let based = entry.items().filter(|_| is_base(&entry));
        for style in based.chain(entry.key.split('.').next().filter(|_| is_switch(&entry))) {
            let switches = vec![(None, Globs::default(), false)];
            styles
                .entry(style)
                .or_insert((entry.at, Inherited { switches, rule_name: style.to_owned(), ..common.clone() }));
        }
    }
    // A page has the styles of the last section that names any, and then every switch of its sections.
    for (pages, entries) in sections.iter().filter(|(_, entries)| entries.iter().any(|entry| is_base(&entry))) {
        for (style, (_, inherited)) in &mut styles {
            let is_on = entries.iter().filter(is_base).flat_map(|entry| entry.items()).any(|item| item == *style);
            inherited.switches.push((None, pages.clone(), is_on));
        }
    }
    // Of two switches for one rule in a section, the first counts.
    for (pages, entry) in
        sections.iter().flat_map(|(pages, all)| all.iter().rev().filter(is_switch).map(move |entry| (pages, entry)))
    {
        let Some((style, rule)) = entry.key.split_once('.') else { continue };
        let Some((_, inherited)) = styles.get_mut(style) else { continue };
        let severity = vale::severity_of(&entry.value);
        inherited.switches.push((Some(rule.to_owned()), pages.clone(), entry.value == "YES" || severity.is_some()));
        inherited.severities.extend(severity.map(|severity| (rule.to_owned(), severity)));
    }
    styles
}

/// The HTML elements whose text Vale is to pass over.
fn skipped<'a>(entries: impl Iterator<Item = &'a IniEntry<'a>>, file: &mut RuleFile) -> Places {
    let mut places = Places::default();
    for (entry, element) in entries.flat_map(|entry| entry.items().map(move |element| (entry, element))) {
        match element {
            "a" => places.skipped_styles |= Style::LINK,
            "b" | "strong" => places.skipped_styles |= Style::STRONG,
            "i" | "em" => places.skipped_styles |= Style::EMPHASIS,
            "blockquote" => places.skipped_parts.push(PagePart::Quote),
            "table" | "tr" => places.skipped_parts.push(PagePart::Cell),
            "th" | "thead" => places.skipped_parts.push(PagePart::HeaderCell),
            "td" | "tbody" => places.skipped_parts.push(PagePart::BodyCell),
            "li" | "ul" | "ol" => places.skipped_parts.push(PagePart::Item),
            "frontmatter" => places.skipped_parts.push(PagePart::FrontMatter),
            "img" | "figure" | "figcaption" => places.skipped_parts.push(PagePart::Caption),
            _ if let Some(level) = vale::heading_level(element) => places.skipped_parts.push(level),
            _ if WORDS.code_elements.has(element) => {}
            _ => file.not_honoured(entry.at, &format!("`{element}` in `{}`", entry.key)),
        }
    }
    places
}
