//! The corrections in a config of typos.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::exemptions::{Exempt, Pages};
use super::import::Inherited;
use super::rules::{RuleBuilder, RuleFile};
use crate::facts::patterns::{Capitals, Edge, NO_LETTER_BESIDE};
use crate::glossary::tree::Node;
use crate::source::globs::Globs;

/// Spell checkers also part words at digits and at the humps of `camelCase`.
pub static PART_EDGE: LazyLock<Edge> =
    LazyLock::new(|| Edge::new(r"(?:(?<!\pL)|(?!\pL)|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}\p{Ll}))"));

/// Each kind of file that is a page, with the pattern for it.
const KINDS: [(&str, &str); 10] = [
    ("md", MARKDOWN),
    ("markdown", MARKDOWN),
    ("rst", "*.rst"),
    ("asciidoc", "*.{adoc,asc,asciidoc}"),
    ("txt", "*.txt"),
    ("html", "*.{htm,html,ejs}"),
    ("jupyter", "*.ipynb"),
    ("py", "*.{py,pyi}"),
    ("yaml", "*.{yaml,yml}"),
    ("json", "*.json"),
];
const MARKDOWN: &str = "*.{markdown,md,mdown,mdwn,mdx,mkd,mkdn}";

/// It may be part of a `pyproject.toml` or a `Cargo.toml`.
fn config(file: &Node) -> &Node {
    let in_cargo = |table| file.get(table).get("metadata").get("typos");
    file.get("tool").get("typos").or(in_cargo("workspace")).or(in_cargo("package")).or(file)
}

pub fn owns(file: &Node) -> bool {
    let extends = |settings: &Node| settings.members().iter().any(|(key, _)| key.text.starts_with("extend-"));
    extends(config(file).get("default")) || config(file).get("type").members().iter().any(|(_, kind)| extends(kind))
}

pub fn read(config_file: &Node, _: &Inherited) -> RuleFile {
    let (config, mut file) =
        (config(config_file), RuleFile::new("a typos config that allows words, and corrects none"));
    let default = config.get("default");
    let kinds: Vec<_> =
        config.get("type").members().iter().map(|(kind, own)| (kind, own, patterns_of(kind.raw(), own))).collect();
    // A type's correction goes before the default one for the same word.
    for (kind, settings, patterns) in kinds.iter().filter(|(.., patterns)| !patterns.is_empty()) {
        let paths = Globs::try_from(patterns.iter().map(|each| (*each).to_owned()).collect::<Vec<_>>());
        match paths.and_then(|paths| Ok((Pages::of(patterns.iter().copied())?, paths))) {
            Ok((pages, paths)) => read_settings(settings, &pages, &|_| pages.clone(), paths, &mut file),
            Err(cause) => file.leave_out(kind.span.start, &cause),
        }
    }
    let not_overridden = |is_set: &dyn Fn(&Node) -> bool| {
        let overriding = kinds.iter().filter(|(_, own, _)| is_set(own)).flat_map(|(.., patterns)| patterns);
        Pages::of(overriding.copied()).map(Pages::others).unwrap_or_default()
    };
    read_settings(default, &Pages::default(), &not_overridden, Globs::default(), &mut file);
    file.exempt_pages(config.get("files").get("extend-exclude"));
    file
}

fn patterns_of<'a>(kind: &str, settings: &'a Node) -> Vec<&'a str> {
    let usual = KINDS.iter().filter(|(name, _)| *name == kind).map(|(_, pattern)| *pattern);
    usual.chain(settings.get("extend-glob").values().map(|each| each.raw())).collect()
}

/// The pages that a setting holds for, given a test of whether a type has its own.
type Holds<'a> = &'a dyn Fn(&dyn Fn(&Node) -> bool) -> Pages;

fn read_settings(settings: &Node, pages: &Pages, holds: Holds, paths: Globs, file: &mut RuleFile) {
    if settings.get("check-file").is_false() {
        file.exempt(0, Ok(Exempt::Page), &holds(&|own| own.get("check-file").is_true()));
    }
    let mut exact = RuleBuilder { bounds: NO_LETTER_BESIDE.each_ref().map(Some), ..RuleBuilder::default() };
    (exact.rule.paths, exact.group) = (paths, file.new_group());
    let (mut words, mut identifiers) = (HashSet::default(), Vec::new());
    let mut in_any_case = RuleBuilder { bounds: [Some(&PART_EDGE); 2], ..exact.clone() };
    (in_any_case.rule.ignores_case, in_any_case.advice.capitals) = (true, Capitals::All);
    for (table, model) in [("extend-identifiers", &exact), ("extend-words", &in_any_case)] {
        for (word, correction) in settings.get(table).members() {
            let (is_word, wanted) = (model.rule.ignores_case, correction.text());
            if word.raw() == wanted || is_word && word.raw().eq_ignore_ascii_case(wanted) {
                let overrides = |own: &Node| own.get(table).get(word.raw()).is_given();
                match holds(&overrides) {
                    _ if !is_word => identifiers.push(regex::escape(wanted)),
                    own if own.steps.len() > pages.steps.len().max(1) => {
                        file.exempt(0, Ok(Exempt::Words(HashSet::from_iter([wanted.to_lowercase()]))), &own);
                    }
                    _ => _ = words.insert(wanted.to_lowercase()),
                }
                continue;
            }
            if word.raw().contains(|c: char| if is_word { !c.is_alphabetic() } else { c == ' ' || c == '-' }) {
                file.leave_out(word.span.start, &format!("typos never finds `{}`, which is not one word", word.raw()));
                continue;
            }
            file.add(model.words(word.raw(), word).suggesting(correction.filled()));
        }
    }
    // The correction of an identifier goes before what is said of its words.
    settings
        .get("extend-identifiers")
        .members()
        .iter()
        .filter(|(key, wanted)| key.raw() != wanted.text())
        .for_each(|(key, _)| _ = words.remove(&key.raw().to_lowercase()));
    file.exempt(0, Ok(Exempt::Words(words)), pages);
    let compiled =
        |pattern: &str| regex::Regex::new(pattern).map_err(|_| "is not a valid regex, or is too large".to_owned());
    for pattern in settings.get("extend-ignore-words-re").values() {
        file.exempt(pattern.span.start, compiled(pattern.raw()).map(Exempt::WordsMatching), pages);
    }
    let listed = (!identifiers.is_empty()).then(|| (settings.start(), format!("^(?:{})$", identifiers.join("|"))));
    let patterns =
        settings.get("extend-ignore-identifiers-re").values().map(|each| (each.span.start, each.raw().to_owned()));
    for (at, pattern) in patterns.chain(listed) {
        file.exempt(at, compiled(&pattern).map(Exempt::Identifiers), pages);
    }
    for ignored in settings.get("extend-ignore-re").values() {
        file.exempt(ignored.span.start, Exempt::text(ignored.raw()), pages);
    }
}
