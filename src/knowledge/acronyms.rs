//! The acronyms that each field knows, from `data/acronyms/`.

use super::table::{self, Table};
use crate::language::Article;
use crate::language::forms::Form;

static ROWS: &str = include_str!(concat!(env!("OUT_DIR"), "/acronyms.tsv"));
static TABLE: Table = Table::new(ROWS, include_bytes!(concat!(env!("OUT_DIR"), "/acronyms.bin")));

/// One sense of an acronym.
#[derive(Debug, Clone, Copy)]
pub struct Meaning {
    /// In practice it is a name, which nobody spells out.
    pub is_name: bool,
    wordings: &'static str,
    article: &'static str,
}

impl Meaning {
    /// The accepted wordings of its long form, the usual one first. There may be none.
    pub fn wordings(self) -> impl Iterator<Item = &'static str> + Clone {
        self.wordings.split('|').map(str::trim_ascii).filter(|wording| !matches!(*wording, "" | "?"))
    }
}

pub fn meanings(short: &str) -> impl Iterator<Item = Meaning> + Clone {
    TABLE.rows(short).map(|row| {
        let [meaning, article] = table::columns(row);
        let named = meaning.strip_prefix("(name)");
        Meaning { is_name: named.is_some(), wordings: named.unwrap_or(meaning).trim_start(), article }
    })
}

pub fn is_listed(short: &str) -> bool {
    TABLE.rows(short).next().is_some()
}

pub fn is_name(short: &str) -> bool {
    meanings(short).any(|meaning| meaning.is_name)
}

/// It is a name in every field that has it.
pub fn is_only_name(short: &str) -> bool {
    is_listed(short) && meanings(short).all(|meaning| meaning.is_name)
}

/// Whether `form` is an accepted wording of some sense of `short`.
pub fn is_standard(short: &str, form: &Form) -> bool {
    any_agrees(meanings(short).flat_map(Meaning::wordings), form)
}

/// Whether `form` is the usual wording of some sense of `short`.
pub fn is_usual(short: &str, form: &Form) -> bool {
    any_agrees(meanings(short).filter_map(|meaning| meaning.wordings().next()), form)
}

fn any_agrees(wordings: impl Iterator<Item = &'static str>, form: &Form) -> bool {
    // Several fields often have the same wording.
    let mut wordings: Vec<&str> = wordings.collect();
    wordings.sort_unstable();
    wordings.dedup();
    wordings.iter().any(|wording| Form::new(wording).agrees_with(form))
}

/// Whether both are standard, and of different senses: `end of line` and `end of life`.
pub fn is_other_sense(short: &str, one: &Form, other: &Form) -> bool {
    let has = |meaning: Meaning, form| any_agrees(meaning.wordings(), form);
    is_standard(short, one)
        && is_standard(short, other)
        && !meanings(short).any(|meaning| has(meaning, one) && has(meaning, other))
}

/// Whether they are that, and more than one word apart.
pub fn are_homonyms(short: &str, one: &Form, other: &Form) -> bool {
    one.only_difference(other).is_none() && is_other_sense(short, one, other)
}

/// The article that `phrase` takes, where that is certain. A listed acronym goes by how people say it.
pub fn article(phrase: &str) -> Option<Article> {
    let word = phrase.split([' ', '-', '/']).next().unwrap_or_default();
    let mut listed = meanings(word).map(|meaning| meaning.article).filter(|article| !article.is_empty());
    match listed.next() {
        Some(first) => Article::of(first).filter(|_| listed.all(|other| other == first)),
        None => Article::before(phrase),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_well_formed_and_can_be_found() {
        let mut shorts = std::collections::BTreeSet::new();
        for row in ROWS.lines() {
            let columns: Vec<&str> = row.split('\t').collect();
            assert!(matches!(columns[1..], [_] | [_, "a" | "an" | "either"]) && is_listed(columns[0]), "{row}");
            assert!(columns.iter().all(|column| !column.is_empty() && column.trim() == *column), "{row}");
            shorts.insert(columns[0]);
        }
        assert!(shorts.len() >= 5000, "{}", shorts.len());
    }

    #[test]
    fn names_long_forms_and_articles() {
        assert_eq!(["CUDA", "BGP", "ZQV"].map(is_name), [true, false, false]);
        assert_eq!(
            ["Transport Layer Security", "Transport Level Security"].map(|long| is_standard("TLS", &Form::new(long))),
            [true, false]
        );
        assert_eq!(
            ["SLA", "NAT", "SQL", "SW", "ZQV"].map(article),
            [Some(Article::An), Some(Article::A), None, None, Some(Article::A)]
        );
    }
}
