//! The proper names of markdownlint's rule MD044.

use std::cmp::Reverse;
use std::sync::LazyLock;

use foldhash::HashMap;

use super::import::{Import, Inherited, ListKind};
use super::regex_flavor::Flavor;
use super::rules::{RuleBuilder, RuleFile};
use crate::base::Severity;
use crate::facts::patterns::Edge;
use crate::glossary::Shape;
use crate::glossary::tree::Node;

/// Not inside a word. So `.NET` is found after a space, and `C#` before one.
static EDGE: LazyLock<Edge> = LazyLock::new(|| Edge::new(&Flavor::JavaScript.regex(r"(?:(?<!\w)|(?!\w))")));

/// `@` stands for the rest of a comment that is about all rules, or about MD044.
const COMMENTS: &str = r"(?imx) markdownlint-disable-next-line@ .*\n.* | ^.*markdownlint-disable-line@.*
    | \A(?s:.*)markdownlint-disable-file@(?s:.*)
    | markdownlint-disable@ (?s:.*?) (?:markdownlint-(?:enable|restore)@|\z)";

fn config(file: &Node) -> &Node {
    let file = file.get("markdownlint-cli2").or(file);
    file.get("config").or(file)
}

/// The rule goes by its number, its name or its tag, in any case, and the last of them counts.
fn options(file: &Node) -> Option<&Node> {
    let names_rule = |key: &str| ["md044", "proper-names", "spelling"].contains(&key.to_lowercase().as_str());
    config(file).members().iter().rfind(|(key, _)| names_rule(&key.text)).map(|(_, options)| options)
}

pub fn owns(file: &Node) -> bool {
    let is_number =
        |key: &str| key.len() == 5 && key.strip_prefix("MD0").is_some_and(|rest| rest.parse::<u8>().is_ok());
    options(file).is_some_and(|options| options.get("names").is_given())
        || config(file).members().iter().any(|(key, value)| is_number(&key.text) && value.is_false())
}

pub fn read(config_file: &Node, _: &Inherited) -> RuleFile {
    let mut file = RuleFile::new("a markdownlint config that lists no `names` for MD044");
    file.exempt_pages(config_file.get("markdownlint-cli2").or(config_file).get("ignores"));
    file.imports.push(Import::of_list(".markdownlintignore", 0, Shape::Markdownlint, ListKind::IgnoreFile));
    file.exempt_comments(&COMMENTS.replace('@', r"(?:\s+[\w\s-]*?(?:MD044|proper-names|spelling)[\w\s-]*)?\s*-->"));
    let Some(options) = options(config_file) else {
        // markdownlint's own styles list no names.
        let extended =
            config(config_file).get("extends").values().filter(|path| !path.raw().starts_with("markdownlint/"));
        file.imports.extend(extended.map(|path| Import::new(path.raw(), path.span.start, Shape::Markdownlint)));
        return file;
    };
    file.keys_not_honoured(options, &["code_blocks"]);
    let mut model = RuleBuilder { bounds: [Some(&EDGE); 2], ..RuleBuilder::default() };
    model.rule.ignores_case = true;
    model.rule.severity =
        Some(if options.get("severity").text() == "warning" { Severity::Warning } else { Severity::Error });
    let mut names: Vec<_> = options.get("names").values().filter(|_| !options.get("enabled").is_false()).collect();
    names.sort_by_key(|name| Reverse(name.raw().len()));
    let mut casings = HashMap::<String, Vec<&str>>::default();
    names.iter().for_each(|name| casings.entry(name.raw().to_lowercase()).or_default().push(name.raw()));
    for name in names {
        if let Some(mut casings) = casings.remove(&name.raw().to_lowercase()) {
            casings.dedup();
            file.add(model.words(name.raw(), name).suggesting(casings));
        }
    }
    file
}
