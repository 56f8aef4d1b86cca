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
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct TermTable {
    name: Spanned<String>,
    long: Option<Spanned<String>>,
    #[serde(default)]
    long_also: Vec<Spanned<String>>,
    definition: Option<String>,
    plural: Option<String>,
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
    let long_form = |long: &Spanned<String>| {
        let text = long.get_ref().trim();
        (!text.is_empty()).then(|| LongForm { text: text.to_owned(), span: span(long), style: Style::LOCKED })
    };
    let term = |entry: TermTable| {
        let name = entry.name.get_ref().trim();
        if name.is_empty() {
            return Err(Problem::at(entry.name.span().start, "a term's name cannot be empty"));
        }
        let long = entry.long.as_ref().and_then(long_form);
        let long_also: Vec<LongForm> = entry.long_also.iter().filter_map(long_form).collect();
        if let (None, Some(first)) = (&long, long_also.first()) {
            return Err(Problem::at(first.span.start, "`long-also` needs a `long`, the wording that fixes write"));
        }
        Ok(Term {
            name: name.to_owned(),
            span: span(&entry.name),
            long,
            long_also,
            plural: entry.plural.map(|plural| plural.trim().to_owned()).filter(|plural| !plural.is_empty()),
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
