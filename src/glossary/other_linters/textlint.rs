//! The `terminology` rule in a textlint config, and the prh files that the config names.

use std::sync::LazyLock;

use super::import::{Import, Inherited};
use super::regex_flavor::Flavor;
use super::rules::{RuleBuilder, RuleFile};
use crate::base::{Level, Severity};
use crate::facts::patterns::{Bounds, Capitals, Edge, PagePart, Places};
use crate::glossary::Shape;
use crate::glossary::tree::Node;
use crate::prose::Style;

/// Neither `github-pages` nor `index.html` holds a term.
static EDGES: LazyLock<[Edge; 2]> = LazyLock::new(|| {
    let mark = r#"[.,;:!?'"’”)]"#;
    let after = format!(r"\b(?= |{mark} |{mark}{mark}|{mark}$|$)");
    [r"(?<![-.\w])\b", &after].map(|edge| Edge::new(&Flavor::JavaScript.regex(edge)))
});

fn config(file: &Node) -> &Node {
    file.get("textlint").or(file)
}

fn rule<'a>(file: &'a Node, name: &str) -> &'a Node {
    let rules = config(file).get("rules");
    rules.get(name).or(rules.get(&format!("textlint-rule-{name}")))
}

pub fn owns(file: &Node) -> bool {
    ["terminology", "prh"].iter().any(|name| rule(file, name).is_given())
}

pub fn read(config_file: &Node, inherited: &Inherited) -> RuleFile {
    let mut file = RuleFile::new(
        "a textlint config that lists no `terms` for `terminology`; the rule's default terms are not in the file",
    );
    if let Node::List(_) = config_file {
        file.places.skips_quotes = !inherited.checks_quotes;
        terms(config_file, inherited, &mut file);
        return file;
    }
    let options = rule(config_file, "terminology");
    file.places = places(options.get("skip"));
    let left_out = options.get("exclude").values().map(|each| each.raw().to_owned()).collect();
    let checks_quotes = !file.places.skips_quotes;
    let own = Inherited { left_out, level: level(options), checks_quotes, ..Inherited::default() };
    match options.get("terms") {
        Node::Text(path) if !path.raw().is_empty() => {
            let import = Import::new(path.raw(), path.span.start, Shape::Textlint);
            file.imports.push(Import { inherited: own, ..import });
        }
        listed => terms(listed, &own, &mut file),
    }
    let options = rule(config_file, "prh");
    let checks_quotes = options.get("checkBlockQuote").is_true();
    file.imports.extend(options.get("rulePaths").values().map(|path| Import {
        inherited: Inherited { level: level(options), checks_quotes, ..Inherited::default() },
        ..Import::new(path.raw(), path.span.start, Shape::Prh)
    }));
    let filters = config(config_file).get("filters");
    for allowed in filters.get("allowlist").or(filters.get("whitelist")).get("allow").values() {
        file.add(RuleBuilder::mask().slashed_or_words(allowed));
    }
    file
}

fn level(options: &Node) -> Option<Level> {
    match options.get("severity").text() {
        "warning" => Some(Level::Warning),
        "info" => Some(Level::Note),
        _ => None,
    }
}

fn terms(listed: &Node, inherited: &Inherited, file: &mut RuleFile) {
    let mut model = RuleBuilder { bounds: EDGES.each_ref().map(Some), ..RuleBuilder::default() };
    (model.rule.ignores_case, model.rule.severity) = (true, inherited.severity(Severity::Error));
    (model.advice.capitals, model.advice.trims) = (Capitals::OfSentence, true);
    for term in listed.items().iter().filter(|term| term.is_given()) {
        match (term, &term.values().collect::<Vec<_>>()[..]) {
            (_, [first, ..]) if inherited.leaves_out(first.raw()) => {}
            (Node::Text(word), _) => file.add(model.words(word.raw(), word).suggesting([word.raw()])),
            (_, [pattern, replacement]) => {
                let mut builder =
                    model.regex(pattern.raw(), pattern, Flavor::JavaScript).suggesting([replacement.raw()]);
                let pattern = pattern.raw();
                if pattern.starts_with("(?<") || pattern.contains("(?=") || pattern.contains("(?!") {
                    builder.bounds = Bounds::default();
                }
                file.add(RuleBuilder { group: file.new_group(), ..builder });
            }
            _ => file.leave_out(term.start(), "this term is neither a word nor a pattern with its replacement"),
        }
    }
}

fn places(skip: &Node) -> Places {
    let mut places = Places { skips_quotes: !skip.is_given(), ..Places::default() };
    for node in skip.values() {
        match node.raw() {
            "BlockQuote" => places.skips_quotes = true,
            "Header" | "Heading" => places.skipped_parts.push(PagePart::Heading),
            "List" | "ListItem" => places.skipped_parts.push(PagePart::Item),
            "Table" | "TableRow" | "TableCell" => places.skipped_parts.push(PagePart::Cell),
            "Link" => places.skipped_styles |= Style::LINK,
            "Strong" => places.skipped_styles |= Style::STRONG,
            "Emphasis" => places.skipped_styles |= Style::EMPHASIS,
            _ => {}
        }
    }
    places
}
