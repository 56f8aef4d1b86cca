//! prh's rule files.

use std::sync::LazyLock;

use super::import::{Import, Inherited};
use super::regex_flavor::Flavor;
use super::rules::{Needle, RuleBuilder, RuleFile};
use crate::base::Severity;
use crate::facts::patterns::{Edge, Places};
use crate::glossary::Shape;
use crate::glossary::field::Value;
use crate::glossary::tree::Node;

static EDGE: LazyLock<Edge> = LazyLock::new(|| Edge::new(&Flavor::JavaScript.regex(r"\b")));

pub fn owns(file: &Node) -> bool {
    let rules = file.get("rules").items();
    rules.iter().any(|rule| rule.get("expected").is_given())
        || file.get("version").text() == "1"
            && ["imports", "rules"].iter().any(|key| matches!(file.get(key), Node::List(_)))
}

pub fn read(rules: &Node, inherited: &Inherited) -> RuleFile {
    let mut file = RuleFile::new("a prh file with no `rules`");
    file.places = inherited.places.clone().unwrap_or_else(Places::without_quotes);
    for import in rules.get("imports").items() {
        let Some(path) = import.get("path").or(import).values().next() else { continue };
        let ignored = import.get("ignoreRules").items().iter();
        let ignored = ignored.filter_map(|rule| rule.get("pattern").or(rule.get("expected")).or(rule).filled());
        let mut inherited = inherited.clone();
        inherited.left_out.extend(ignored.map(str::to_owned));
        file.imports.push(Import { inherited, ..Import::new(path.raw(), path.span.start, Shape::Prh) });
    }
    for rule in rules.get("rules").items().iter().filter(|rule| rule.is_given()) {
        match rule.get("expected").or(rule) {
            Node::Text(expected) if inherited.leaves_out(expected.raw()) => {}
            Node::Text(expected) => add(rule, expected, inherited, &mut file),
            _ => file.leave_out(rule.start(), "this rule has no `expected`"),
        }
    }
    file
}

fn add(rule: &Node, expected: &Value, inherited: &Inherited, file: &mut RuleFile) {
    let mut model = RuleBuilder { group: file.new_group(), ..RuleBuilder::default() }.suggesting([expected.raw()]);
    model.rule.note = rule.get("prh").filled().map(str::to_owned);
    model.rule.severity = inherited.severity(Severity::Error);
    model.advice.empty_group =
        rule.get("regexpMustEmpty").text().strip_prefix('$').and_then(|number| number.parse().ok());
    if rule.get("options").get("wordBoundary").is_true() {
        model.bounds = [Some(&EDGE); 2];
    }
    let patterns = rule.get("pattern").or(rule.get("patterns"));
    if patterns.values().next().is_none() {
        let mut builder = model.words(expected.raw(), expected);
        (builder.rule.ignores_case, builder.needle) = (true, Needle::Regex(in_either_width(expected.raw())));
        return file.add(builder);
    }
    // prh joins the patterns into one, so the groups of each are numbered on from those before it.
    let mut groups_before = 0;
    for pattern in patterns.values().filter(|pattern| !is_left_out(pattern.raw(), inherited)) {
        let mut builder = model.slashed_or_words(pattern).grouped();
        if let Needle::Regex(regex) = &mut builder.needle {
            let own = regex.replace(r"\(", "").replace("(?", "").matches('(').count();
            // Where the replacement names no later group, its writer meant each pattern's own.
            if (groups_before + 1..=9).any(|number| expected.raw().contains(&format!("${number}"))) {
                regex.insert_str(0, &"()".repeat(groups_before));
            }
            groups_before += own;
        } else if expected.raw().contains('$') {
            builder.needle = Needle::Regex(regex::escape(&builder.rule.written));
        }
        file.add(builder);
    }
}

/// `ignoreRules` has a pattern as prh shows it, with flags that prh adds.
fn is_left_out(pattern: &str, inherited: &Inherited) -> bool {
    let bare = |text: &'_ str| super::regex_flavor::slashed(text).map_or(text, |(regex, _)| regex).to_owned();
    inherited.left_out.iter().any(|each| bare(each) == bare(pattern))
}

/// A rule with no pattern also finds its word in full-width letters.
fn in_either_width(word: &str) -> String {
    let either = |c: char| match char::from_u32(u32::from(c) + 0xFEE0).filter(|_| c.is_ascii_alphanumeric()) {
        Some(wide) => format!("[{c}{wide}]"),
        // prh does not escape the word, so `Ember.js` also finds `ember js`.
        None if c == '.' && !word.starts_with('.') => ".".to_owned(),
        None => regex::escape(&c.to_string()),
    };
    word.chars().map(either).collect()
}
