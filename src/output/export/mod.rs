//! Glossaries merged into one, in a format of the user's choice.

mod losses;
mod merge;
mod pages;
mod writers;

use foldhash::HashSet;

use super::listed;
use super::record::Record;
use crate::glossary::{Case, Rank};
use crate::index::Corpus;
use crate::language::casing::Casing;
use crate::language::count;

/// A remark names this many terms.
const MOST_NAMED: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The native glossary
    Toml,
    /// A table for a spreadsheet
    Csv,
    /// A page with a table
    Markdown,
    /// A reST page with Sphinx's `glossary` directive
    Rst,
    /// A MyST page with Sphinx's `glossary` directive
    Myst,
    /// An AsciiDoc page with a glossary list
    Asciidoc,
    /// MkDocs abbreviations: `*[SHORT]: long form`
    Mkdocs,
    /// Vale's accept.txt
    Vale,
    /// Vale's reject.txt: the spellings to avoid
    ValeReject,
    /// TBX-Basic (ISO 30042), for translation tools
    Tbx,
}

pub struct Export {
    pub text: String,
    /// What was left out or changed on the way.
    pub remarks: Vec<String>,
}

/// With `only_abbreviations`, just the terms that have a long form, with just that.
pub fn export(corpus: &Corpus, format: Format, only_abbreviations: bool) -> Export {
    let (mut entries, mut remarks) = merge::merge(corpus);
    if only_abbreviations {
        entries.retain(|entry| entry.long.is_some());
        entries = entries.iter().map(|entry| Record::new(&entry.name, entry.long.as_deref())).collect();
        entries.dedup();
    }
    if format == Format::Vale {
        // Vale would hold the pages to a capital that is only a headword's.
        let said_nothing: HashSet<&str> = capitalised(corpus).collect();
        entries.iter_mut().filter(|entry| said_nothing.contains(&*entry.name)).for_each(|entry| entry.case = Case::Any);
    }
    let text = writers::write(&entries, format, only_abbreviations);
    remarks.extend(losses::of(&entries, &text, format));
    if format == Format::Toml && !only_abbreviations {
        remarks.extend(remark("in a native glossary an initial capital sets the case, so check", capitalised(corpus)));
    }
    Export { text, remarks }
}

/// The names whose capitals are all at the start of a word, and so said nothing in the glossary that they came from.
fn capitalised(corpus: &Corpus) -> impl Iterator<Item = &str> {
    let glossaries = corpus.documents.iter().filter_map(|document| document.glossary.as_ref());
    let terms = glossaries.filter(|glossary| glossary.rank == Rank::Other).flat_map(|glossary| &glossary.terms);
    terms.filter(|term| !term.is_rejected && term.case == Case::Auto).map(|term| term.name.as_str()).filter(|name| {
        name.starts_with(char::is_uppercase) && !name.split([' ', '-']).any(|word| Casing::of(word).has_inner_capital())
    })
}

/// `… 7 terms: A, B, C, D, E, and 2 more`, if there are any.
fn remark<'a>(what: &str, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut names: Vec<&str> = names.into_iter().collect();
    names.sort_unstable();
    names.dedup();
    let named = listed(names.iter().take(MOST_NAMED).map(|name| format!("`{name}`")), names.len());
    (!names.is_empty()).then(|| format!("{what} {}: {named}", count(names.len(), "term")))
}
