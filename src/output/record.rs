//! A glossary entry on its way out, and how the native glossary writes it.

use crate::glossary::{Case, Term};
use crate::language::Article;
use crate::output::text::is_control;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    pub name: String,
    pub long: Option<String>,
    pub long_also: Vec<String>,
    pub definition: Option<String>,
    pub plural: Option<String>,
    pub article: Option<Article>,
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
            long_also: term.long_also.iter().map(|long| long.text.clone()).collect(),
            plural: term.plural.clone(),
            article: term.article,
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
        let text = |key, text: Option<&str>| Some(assignment(key, text?));
        let list = |key, list: &[String]| {
            let items: Vec<String> = list.iter().map(|item| quoted(item)).collect();
            (!items.is_empty()).then(|| format!("{key} = [{}]", items.join(", ")))
        };
        let lines = [
            Some("[[term]]".to_owned()),
            text("name", Some(&self.name)),
            text("long", self.long.as_deref()),
            list("long-also", &self.long_also),
            text("definition", self.definition.as_deref()),
            text("plural", self.plural.as_deref()),
            text("article", self.article.map(Article::text)),
            text("case", self.case_name()),
            list("also", &self.also),
            list("avoid", &self.avoid),
            list("paths", &self.paths),
        ];
        lines.into_iter().flatten().collect()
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
