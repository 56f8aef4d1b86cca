//! The word rules that a team keeps for other linters. One reader for each tool turns its file into patterns that mean
//! what the entries mean to that tool.

mod cspell;
mod exemptions;
mod import;
mod ini;
mod markdownlint;
mod prh;
pub mod regex_flavor;
mod rules;
mod term_patterns;
mod terms;
mod textlint;
mod typos;
pub mod vale;
pub mod vale_config;
mod woke;

use std::path::Path;

pub use exemptions::{Exemption, Exemptions};
pub use import::{Import, Inherited, ListKind};
pub use rules::{PatternRule, PatternRules, RuleBuilder, RuleFile, is_wording};
pub use term_patterns::add_term_patterns;
pub use terms::as_terms;

use super::Shape;
use super::field::Value;
use super::tree::Node;
use crate::base::paths;
use crate::source::lines;

/// A tool whose rule files are YAML, JSON or TOML.
struct Tool {
    shape: Shape,
    /// What the names of its files hold.
    name: &'static str,
    /// Whether a file's keys are the tool's own.
    owns: fn(&Node) -> bool,
    read: fn(&Node, &Inherited) -> RuleFile,
}

const TOOLS: [Tool; 7] = [
    Tool { shape: Shape::ValeRule, name: ".vale.y", owns: vale::owns, read: vale::read },
    Tool { shape: Shape::Textlint, name: "textlintrc", owns: textlint::owns, read: textlint::read },
    Tool { shape: Shape::Markdownlint, name: ".markdownlint", owns: markdownlint::owns, read: markdownlint::read },
    Tool { shape: Shape::Woke, name: "woke.y", owns: woke::owns, read: woke::read },
    Tool { shape: Shape::Prh, name: "prh.y", owns: prh::owns, read: prh::read },
    Tool { shape: Shape::Cspell, name: "cspell.", owns: cspell::owns, read: cspell::read },
    Tool { shape: Shape::Typos, name: "typos.toml", owns: typos::owns, read: typos::read },
];

/// Whether the file has a name that one of the tools looks for.
pub fn has_usual_name(path: &Path) -> bool {
    TOOLS.iter().any(|tool| paths::name(path).contains(tool.name))
}

/// Reads a file with an entry on each line.
pub fn read_lines(text: &str, kind: ListKind, inherited: &Inherited) -> RuleFile {
    let mut file = RuleFile::new("a list that forbids no word");
    let written = lines::lines(text, 0..text.len()).filter(|line| !line.is_blank() && !line.text.starts_with('#'));
    let entries: Vec<Value> =
        written.map(|line| Value::new(text, line.span(), line.text.split(" #").next().unwrap_or_default())).collect();
    match kind {
        ListKind::IgnoreFile => {
            file.exempt_pages(&Node::List(entries.into_iter().map(|entry| Node::Text(entry.into())).collect()))
        }
        _ => cspell::read_dictionary(&entries, kind, &inherited.pages, &mut file),
    }
    file
}

/// Reads the tree as the rule file that `shape` says, or else that its keys or its name show it to be.
pub fn read(path: &Path, document: &Node, shape: Shape, inherited: &Inherited) -> Option<RuleFile> {
    let tool = TOOLS
        .iter()
        .find(|tool| tool.shape == shape)
        .or_else(|| TOOLS.iter().find(|tool| (tool.owns)(document)))
        .or_else(|| TOOLS.iter().find(|tool| paths::name(path).contains(tool.name)))?;
    Some((tool.read)(document, inherited))
}
