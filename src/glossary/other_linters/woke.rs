//! woke's rules.

use std::sync::LazyLock;

use super::import::{Import, Inherited, ListKind};
use super::regex_flavor::Flavor;
use super::rules::{RuleBuilder, RuleFile};
use crate::base::Severity;
use crate::facts::patterns::{Capitals, Edge};
use crate::glossary::Shape;
use crate::glossary::tree::Node;

static EDGE: LazyLock<Edge> = LazyLock::new(|| Edge::new(&Flavor::JavaScript.regex(r"\b")));

pub fn owns(file: &Node) -> bool {
    file.get("rules").items().iter().any(|rule| rule.get("name").is_given() && rule.get("terms").is_given())
}

pub fn read(config: &Node, _: &Inherited) -> RuleFile {
    let mut file = RuleFile::new("a woke config with no `terms`; woke's default rules are not in the file");
    file.exempt_pages(config.get("ignore_files"));
    file.imports.push(Import::of_list(".wokeignore", 0, Shape::Woke, ListKind::IgnoreFile));
    file.exempt_comments(r"(?m)^\W*wokeignore:rule=[\w,-]+\W*?\n.*|^.*wokeignore:rule=.*");
    let is_excluded = |category: &str| config.get("exclude_categories").values().any(|each| each.raw() == category);
    for rule in config.get("rules").items() {
        let options = rule.get("options");
        if options.get("categories").values().any(|category| is_excluded(category.raw())) {
            continue;
        }
        let edge = |side| (options.get("word_boundary").is_true() || options.get(side).is_true()).then_some(&*EDGE);
        let bounds = ["word_boundary_start", "word_boundary_end"].map(edge);
        let model = RuleBuilder { bounds, group: file.new_group(), ..RuleBuilder::default() };
        let mut model = model.suggesting(rule.get("alternatives").values().map(|each| each.raw()));
        (model.rule.ignores_case, model.advice.capitals) = (true, Capitals::All);
        model.rule.severity = Some(match rule.get("severity").text() {
            "warning" | "warn" => Severity::Warning,
            "info" => Severity::Note,
            _ => Severity::Error,
        });
        if options.get("include_note").or(config.get("include_note")).is_true() {
            model.rule.note = rule.get("note").filled().map(str::to_owned);
        }
        rule.get("terms").values().for_each(|term| file.add(model.words(term.raw(), term)));
    }
    file
}
