//! The config that `init` writes.

use std::collections::BTreeSet;

use crate::language::count;

pub const BASELINE_NAME: &str = "glosslint-baseline.jsonl";

#[derive(Default)]
pub struct FirstConfig {
    pub glossaries: Vec<FoundGlossary>,
    pub rule_files: Vec<FoundRules>,
    /// Each reason to leave pages out, with the paths of its files and folders.
    pub excludes: Vec<(&'static str, Vec<String>)>,
    /// Patterns for the files that are pages only if `include` names them.
    pub on_request: BTreeSet<String>,
}

pub struct FoundGlossary {
    pub path: String,
    pub terms: usize,
    /// If not, the config only mentions it, and it goes on being found.
    pub is_named: bool,
}

/// Another tool's rule file.
pub struct FoundRules {
    pub path: String,
    pub terms: usize,
    /// The other files that give some of them.
    pub leads_to: Vec<String>,
}

impl FirstConfig {
    pub fn to_toml(&self) -> String {
        let mut toml = format!(
            "# Paths start from this folder. `glosslint rules` lists the rules that a [rules] table can set.\n\n\
             # `check` does not report the findings in this file. `check --prune-baseline` drops those that are fixed.\n\
             baseline = {}\n\n",
            quoted(BASELINE_NAME)
        );
        toml += match self.glossaries.is_empty() && self.rule_files.is_empty() {
            true => "# No glossary was found. `glosslint glossary draft` writes a first one.\n",
            false => "# The glossaries that were found. `glosslint glossary show PATH` shows how one is read.\n",
        };
        let heading = self
            .rule_files
            .first()
            .map(|_| "# Other tools' rules, which are used only while they are named here.".to_owned());
        let rule_files = heading.into_iter().chain(self.rule_files.iter().flat_map(FoundRules::lines));
        toml += &list("glossaries", self.glossaries.iter().map(FoundGlossary::line).chain(rule_files));
        toml +=
            "\n# Pages to leave out. Copies skew which wording is the commonest, and a fix must not rewrite history.\n";
        let group = |(reason, paths): &(&str, Vec<String>)| {
            let patterns = paths.iter().map(|path| format!("{},", quoted(&pattern(path))));
            [format!("# {reason}")].into_iter().chain(patterns).collect::<Vec<_>>()
        };
        toml += &list("exclude", self.excludes.iter().flat_map(group));
        if !self.on_request.is_empty() {
            let patterns: Vec<String> = self.on_request.iter().map(|pattern| quoted(pattern)).collect();
            toml += "\n# OpenAPI descriptions and Python docstrings are checked only if they are named. `*` is every other page.\n";
            toml += &format!("# include = [\"*\", {}]\n", patterns.join(", "));
        }
        toml + "\n[acronyms]\n# Acronyms that need no definition. `glosslint allow` adds to them.\nknown = []\n"
    }

    pub fn summary(&self, pages: usize) -> String {
        let glossaries = self.glossaries.len();
        let names: Vec<&str> = self.rule_files.iter().map(|file| file.path.as_str()).collect();
        let rule_files =
            if names.is_empty() { String::new() } else { format!(", the rules in {}", names.join(" and ")) };
        format!(
            "{}, {glossaries} {}{rule_files} and {}",
            count(pages, "page"),
            if glossaries == 1 { "glossary" } else { "glossaries" },
            count(self.excludes.iter().map(|(_, paths)| paths.len()).sum(), "exclude"),
        )
    }
}

impl FoundGlossary {
    fn line(&self) -> String {
        let (path, terms) = (quoted(&self.path), count(self.terms, "term"));
        if self.is_named { format!("{path}, # {terms}") } else { format!("# {path} gives {terms} without being named") }
    }
}

impl FoundRules {
    fn lines(&self) -> impl Iterator<Item = String> {
        let own = format!("{}, # {}", quoted(&self.path), count(self.terms, "term"));
        [own].into_iter().chain(self.leads_to.iter().map(|path| format!("#   which leads to {}", quoted(path))))
    }
}

fn list(key: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("    {line}\n")).collect();
    format!("{key} = [{}{lines}]\n", if lines.is_empty() { "" } else { "\n" })
}

/// A pattern for this path alone.
pub fn pattern(path: &str) -> String {
    format!("/{}", globset::escape(path).replace('\\', "\\\\"))
}

/// A JSON string is a TOML and a YAML string too.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7F}', "\\u007F")
}
