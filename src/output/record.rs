//! A glossary entry on its way out, and how the native glossary writes it.

use crate::glossary::{Case, Term};
use crate::output::text::is_control;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    pub name: String,
    pub long: Option<String>,
    pub definition: Option<String>,
    pub also: Vec<String>,
    pub avoid: Vec<String>,
    pub case: Case,
    pub paths: Vec<String>,
    /// See [`Term::is_rejected`].
    pub is_rejected: bool,
}

impl From<&Term> for Record {
    fn from(term: &Term) -> Self {
        Self {
            name: term.name.clone(),
            long: term.long_text().map(str::to_owned),
            definition: term.definition.clone().filter(|definition| !definition.trim().is_empty()),
            also: term.also.clone(),
            avoid: term.avoid.clone(),
            case: term.case,
            paths: term.paths.patterns().to_vec(),
            is_rejected: term.is_rejected,
        }
    }
}

impl Record {
    pub fn new(name: &str, long: Option<&str>) -> Self {
        Self { name: name.to_owned(), long: long.map(str::to_owned), ..Self::default() }
    }

    /// The value of `case`, unless it is the default.
    pub fn case_name(&self) -> Option<&'static str> {
        (self.case != Case::Auto).then(|| self.case.into())
    }

    /// The lines of its `[[term]]` table.
    pub fn toml(&self) -> Vec<String> {
        let mut lines = vec!["[[term]]".to_owned()];
        let texts = [
            ("name", Some(self.name.as_str())),
            ("long", self.long.as_deref()),
            ("definition", self.definition.as_deref()),
            ("case", self.case_name()),
        ];
        lines.extend(texts.into_iter().filter_map(|(key, text)| Some(assignment(key, text?))));
        for (key, list) in [("also", &self.also), ("avoid", &self.avoid), ("paths", &self.paths)] {
            let items: Vec<String> = list.iter().map(|item| quoted(item)).collect();
            lines.extend((!items.is_empty()).then(|| format!("{key} = [{}]", items.join(", "))));
        }
        lines
    }
}

pub fn assignment(key: &str, text: &str) -> String {
    format!("{key} = {}", quoted(text))
}

/// A TOML string. Unlike the `toml` crate's it is always one line, so it can be commented out, and it holds nothing
/// that a terminal or a CI log would obey.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted.push_str("\\n"),
            c if is_control(c) || c == '[' && quoted.ends_with("##") => {
                quoted.push_str(&format!("\\u{:04X}", u32::from(c)));
            }
            c => quoted.push(c),
        }
    }
    quoted + "\""
}
