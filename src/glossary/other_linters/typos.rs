//! The corrections in a config of typos.

use std::sync::LazyLock;

use super::import::Inherited;
use super::rules::{Needle, RuleBuilder, RuleFile};
use crate::facts::patterns::{Capitals, Edge, NO_LETTER_BESIDE};
use crate::glossary::tree::Node;
use crate::source::globs::Globs;

/// Spell checkers also part words at digits and at the humps of `camelCase`.
pub static PART_EDGE: LazyLock<Edge> =
    LazyLock::new(|| Edge::new(r"(?:(?<!\pL)|(?!\pL)|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}\p{Ll}))"));

/// Each kind of file that is a page, with the pattern for it.
const KINDS: [(&str, &str); 5] =
    [("md", "*.md"), ("markdown", "*.md"), ("rst", "*.rst"), ("asciidoc", "*.adoc"), ("txt", "*.txt")];

/// It may be part of a `pyproject.toml` or a `Cargo.toml`.
fn config(file: &Node) -> &Node {
    let in_cargo = |table| file.get(table).get("metadata").get("typos");
    file.get("tool").get("typos").or(in_cargo("workspace")).or(in_cargo("package")).or(file)
}

pub fn owns(file: &Node) -> bool {
    config(file).get("default").members().iter().any(|(key, _)| key.text.starts_with("extend-"))
}

pub fn read(config_file: &Node, _: &Inherited) -> RuleFile {
    let (config, mut file) =
        (config(config_file), RuleFile::new("a typos config that allows words, and corrects none"));
    corrections(config.get("default"), Globs::default(), &mut file);
    for (kind, pages) in KINDS {
        let paths = Globs::try_from(vec![pages.to_owned()]).unwrap_or_default();
        corrections(config.get("type").get(kind), paths, &mut file);
    }
    file
}

fn corrections(settings: &Node, paths: Globs, file: &mut RuleFile) {
    let mut exact = RuleBuilder { bounds: NO_LETTER_BESIDE.each_ref().map(Some), ..RuleBuilder::default() };
    exact.rule.paths = paths;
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
                continue;
            }
            if word.raw().contains(|c: char| if is_word { !c.is_alphabetic() } else { c == ' ' || c == '-' }) {
                file.leave_out(word.span.start, &format!("typos never finds `{}`, which is not one word", word.raw()));
                continue;
            }
            file.add(model.words(word.raw(), word).suggesting(correction.filled()));
        }
    }
    for ignored in settings.get("extend-ignore-re").values() {
        file.add(RuleBuilder {
            needle: Needle::Regex(ignored.raw().to_owned()),
            ..RuleBuilder::mask().words(ignored.raw(), ignored)
        });
    }
}
