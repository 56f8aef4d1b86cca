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
    // A type's correction goes before the default one for the same word.
    for (kind, settings) in config.get("type").members() {
        let usual = KINDS.iter().filter(|(name, _)| *name == kind.raw()).map(|(_, pattern)| *pattern);
        let patterns: Vec<&str> = usual.chain(settings.get("extend-glob").values().map(|each| each.raw())).collect();
        match (
            Pages::of(patterns.iter().copied()),
            Globs::try_from(patterns.iter().map(|each| (*each).to_owned()).collect::<Vec<_>>()),
        ) {
            _ if patterns.is_empty() => {}
            (Ok(pages), Ok(paths)) => corrections(settings, &pages, paths, &mut file),
            (Err(cause), _) | (_, Err(cause)) => file.leave_out(kind.span.start, &cause),
        }
    }
    corrections(config.get("default"), &Pages::default(), Globs::default(), &mut file);
    file.exempt_pages(config.get("files").get("extend-exclude"));
    file
}

fn corrections(settings: &Node, pages: &Pages, paths: Globs, file: &mut RuleFile) {
    if settings.get("check-file").is_false() {
        return file.exempt(0, Ok(Exempt::Page), pages);
    }
    let mut exact = RuleBuilder { bounds: NO_LETTER_BESIDE.each_ref().map(Some), ..RuleBuilder::default() };
    (exact.rule.paths, exact.group) = (paths, file.new_group());
    let (mut words, mut identifiers) = (HashSet::default(), Vec::new());
    let mut in_any_case = RuleBuilder { bounds: [Some(&PART_EDGE); 2], ..exact.clone() };
    (in_any_case.rule.ignores_case, in_any_case.advice.capitals) = (true, Capitals::All);
    for pattern in settings.get("extend-ignore-words-re").values() {
        if let Err(cause) = in_any_case.advice.allow(pattern.raw()) {
            file.leave_out(pattern.span.start, &format!("this pattern {cause}"));
        }
    }
    for (table, model) in [("extend-identifiers", &exact), ("extend-words", &in_any_case)] {
        for (word, correction) in settings.get(table).members() {
            let (is_word, wanted) = (model.rule.ignores_case, correction.text());
            if word.raw() == wanted || is_word && word.raw().eq_ignore_ascii_case(wanted) {
                if is_word {
                    words.insert(wanted.to_lowercase());
                } else {
                    identifiers.push(regex::escape(wanted));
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
    file.exempt(0, Ok(Exempt::Words(words)), pages);
    let listed = (!identifiers.is_empty()).then(|| (settings.start(), format!("^(?:{})$", identifiers.join("|"))));
    let patterns =
        settings.get("extend-ignore-identifiers-re").values().map(|each| (each.span.start, each.raw().to_owned()));
    for (at, pattern) in patterns.chain(listed) {
        let regex = regex::Regex::new(&pattern).map_err(|_| "is not a valid regex, or is too large".to_owned());
        file.exempt(at, regex.map(Exempt::Identifiers), pages);
    }
    for ignored in settings.get("extend-ignore-re").values() {
        file.exempt(ignored.span.start, Exempt::text(ignored.raw()), pages);
    }
}
