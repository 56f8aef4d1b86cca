//! The `terminology` rule in a textlint config, and the prh files that the config names.

use std::sync::LazyLock;

use super::exemptions::{Exempt, Pages};
use super::import::{Import, Inherited, ListKind};
use super::regex_flavor::Flavor;
use super::rules::{RuleBuilder, RuleFile};
use crate::base::Severity;
use crate::facts::patterns::{Bounds, Capitals, Edge, PagePart, Places};
use crate::glossary::Shape;
use crate::glossary::field::Value;
use crate::glossary::tree::Node;
use crate::prose::Style;

/// Neither `github-pages` nor `index.html` holds a term.
static EDGES: LazyLock<[Edge; 2]> = LazyLock::new(|| {
    let mark = r#"[.,;:!?'"’”)]"#;
    let after = format!(r"\b(?= |{mark} |{mark}{mark}|{mark}$|$)");
    [r"(?<![-.\w])\b", &after].map(|edge| Edge::new(&Flavor::JavaScript.regex(edge)))
});

/// From a comment that turns off all rules, or one of ours, to the one that turns them on again.
const COMMENTS: &str = r"(?sx) textlint-disable (?:\s[^>]*(?:terminology|prh)[^>]*)? \s*--> .*? (?:textlint-enable|\z)";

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
    if inherited.list_kind == Some(ListKind::Allowlist) {
        allow(config_file, &mut file);
        return file;
    }
    if let Node::List(_) = config_file {
        file.places = inherited.places.clone().unwrap_or_else(Places::without_quotes);
        terms(config_file, inherited, &mut file);
        return file;
    }
    let filters = config(config_file).get("filters");
    let filter = |name: &str| filters.get(name).or(filters.get(&format!("textlint-filter-rule-{name}")));
    let filtered = || filter("node-types").get("nodeTypes").values().map(Value::raw);

    let options = rule(config_file, "terminology");
    let quotes = (!options.get("skip").is_given()).then_some("BlockQuote");
    file.places = skipping(options.get("skip").values().map(Value::raw).chain(quotes).chain(filtered()));
    let own = Inherited {
        left_out: options.get("exclude").values().map(|each| each.raw().to_owned()).collect(),
        severity: severity(options),
        places: Some(file.places.clone()),
        ..Inherited::default()
    };
    match options.get("terms") {
        Node::Text(path) if !path.raw().is_empty() => {
            file.imports.push(Import { inherited: own, ..Import::new(path.raw(), path.span.start, Shape::Textlint) });
        }
        listed => terms(listed, &own, &mut file),
    }
    if options.is_given() && !options.is_false() && !options.get("defaultTerms").is_false() {
        file.not_honoured(options.start(), "`defaultTerms`, which is on unless it is set to false");
    }

    let skipped = options.get("skip").values().chain(filter("node-types").get("nodeTypes").values());
    // Code, comments and HTML tags are never checked anyway.
    let is_prose = |node: &str| !["Code", "Comment", "Html", "Definition"].iter().any(|kind| node.starts_with(kind));
    for node in skipped.filter(|node| is_prose(node.raw()) && skipping([node.raw()].into_iter()) == Places::default()) {
        file.not_honoured(node.span.start, &format!("the node type `{}`", node.raw()));
    }

    let options = rule(config_file, "prh");
    let unchecked =
        ["Link", "BlockQuote", "Emphasis"].into_iter().filter(|node| !options.get(&format!("check{node}")).is_true());
    let turned_off = ["Header", "Paragraph"].into_iter().filter(|node| options.get(&format!("check{node}")).is_false());
    let places = Some(skipping(unchecked.chain(turned_off).chain(filtered())));
    file.imports.extend(options.get("rulePaths").values().map(|path| Import {
        inherited: Inherited { severity: severity(options), places: places.clone(), ..Inherited::default() },
        ..Import::new(path.raw(), path.span.start, Shape::Prh)
    }));
    file.keys_not_honoured(options, &["ruleContents", "checkCodeComment"]);

    let allowlist = filter("allowlist").or(filter("whitelist"));
    allow(allowlist.get("allow"), &mut file);
    let lists = allowlist.get("allowlistConfigPaths").or(allowlist.get("whitelistConfigPaths")).values();
    file.imports
        .extend(lists.map(|path| Import::of_list(path.raw(), path.span.start, Shape::Textlint, ListKind::Allowlist)));
    file.imports.push(Import::of_list(".textlintignore", 0, Shape::Textlint, ListKind::IgnoreFile));
    if filter("comments").is_given() && !filter("comments").is_false() {
        file.exempt_comments(COMMENTS);
    }
    let is_read =
        |name: &str| ["allowlist", "whitelist", "comments", "node-types"].iter().any(|known| name.ends_with(known));
    let others: Vec<&str> =
        filters.members().iter().map(|(name, _)| name.raw()).filter(|name| !is_read(name)).collect();
    file.keys_not_honoured(filters, &others);
    file.keys_not_honoured(config(config_file), &["overrides"]);
    file
}

fn allow(entries: &Node, file: &mut RuleFile) {
    for entry in entries.values() {
        file.exempt(entry.span.start, Exempt::javascript(entry.raw(), regex::escape), &Pages::default());
    }
}

fn severity(options: &Node) -> Option<Severity> {
    match options.get("severity").text() {
        "warning" => Some(Severity::Warning),
        "info" => Some(Severity::Note),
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

/// All but the text in nodes of these types.
fn skipping<'a>(nodes: impl Iterator<Item = &'a str>) -> Places {
    let mut places = Places::default();
    for node in nodes {
        match node {
            "BlockQuote" | "Blockquote" => places.skipped_parts.push(PagePart::Quote),
            "Paragraph" => places.skipped_parts.extend([PagePart::Paragraph, PagePart::Item]),
            "Image" => places.skipped_parts.push(PagePart::Caption),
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
