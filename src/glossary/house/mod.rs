//! A team's house rules, as it keeps them for other tools. One reader for each tool turns its file into patterns that
//! mean what the entries mean to that tool.

mod cspell;
pub mod dialect;
mod markdownlint;
mod prh;
mod referral;
mod rules;
mod terms;
mod textlint;
mod typos;
mod unspellable;
pub mod vale;
pub mod vale_config;
mod woke;

use std::path::Path;

pub use referral::{Reference, Referral};
pub use rules::{Draft, HouseRule, HouseRules, RuleFile, is_wording};
pub use terms::as_terms;
pub use unspellable::add_unspellable;

use super::Shape;
use super::tree::Node;
use crate::base::paths;

/// A tool whose rule files are YAML, JSON or TOML.
struct Tool {
    shape: Shape,
    /// What the names of its files hold.
    name: &'static str,
    /// Whether a file's keys are the tool's own.
    owns: fn(&Node) -> bool,
    read: fn(&Node, &Referral) -> RuleFile,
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

/// Reads the tree as the rule file that `shape` says, or else that its keys or its name show it to be.
pub fn read(path: &Path, document: &Node, shape: Shape, referral: &Referral) -> Option<RuleFile> {
    let tool = TOOLS
        .iter()
        .find(|tool| tool.shape == shape)
        .or_else(|| TOOLS.iter().find(|tool| (tool.owns)(document)))
        .or_else(|| TOOLS.iter().find(|tool| paths::name(path).contains(tool.name)))?;
    Some((tool.read)(document, referral))
}
