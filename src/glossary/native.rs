//! The native glossary: TOML with a `[[term]]` table for each entry.

use serde::Deserialize;
use toml::Spanned;

use super::field::Value;
use super::{Case, Contents, LongForm, Term};
use crate::base::Problem;
use crate::language::Article;
use crate::prose::Style;
use crate::source::globs::Globs;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    term: Vec<TermTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TermTable {
    name: Spanned<String>,
    long: Option<Spanned<String>>,
    definition: Option<String>,
    article: Option<Article>,
    #[serde(default)]
    avoid: Vec<String>,
    #[serde(default)]
    also: Vec<String>,
    #[serde(default)]
    paths: Globs,
    #[serde(default)]
    case: Case,
}

pub fn read(text: &str) -> Result<Contents, Problem> {
    let file: File = toml::from_str(text).map_err(|error| Problem::from_toml(&error))?;
    let span = |value: &Spanned<String>| Value::new(text, value.span(), value.get_ref()).span;
    let term = |entry: TermTable| {
        let name = entry.name.get_ref().trim();
        if name.is_empty() {
            return Err(Problem::at(entry.name.span().start, "a term's name cannot be empty"));
        }
        let long = entry.long.filter(|long| !long.get_ref().trim().is_empty());
        Ok(Term {
            name: name.to_owned(),
            span: span(&entry.name),
            long: long.map(|long| LongForm {
                text: long.get_ref().trim().to_owned(),
                span: span(&long),
                style: Style::LOCKED,
            }),
            definition: entry.definition,
            article: entry.article,
            also: entry.also,
            avoid: entry.avoid,
            paths: entry.paths,
            case: entry.case,
            ..Term::default()
        })
    };
    Ok(Contents { terms: file.term.into_iter().map(term).collect::<Result<_, _>>()?, ..Contents::default() })
}
