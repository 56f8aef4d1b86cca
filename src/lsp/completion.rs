//! The glossary's terms that go on from what has been typed.

use std::cmp::Reverse;
use std::path::Path;

use foldhash::HashSet;
use lsp_types::{CompletionItem, CompletionItemKind, CompletionList, Documentation, Position, TextEdit};

use super::buffer::Buffer;
use super::columns::ColumnUnit;
use crate::glossary::{Rank, Term};
use crate::index::Corpus;
use crate::language::dictionary;

/// The editor asks again after each letter, so a long glossary need not be sent whole.
const MOST_ITEMS: usize = 200;
/// How far before the cursor a term may have begun, in bytes.
const REACH: usize = 80;

pub fn at(corpus: &Corpus, path: &Path, buffer: &Buffer, at: Position, unit: ColumnUnit) -> Option<CompletionList> {
    let page = corpus.documents.iter().find(|document| document.path == path && document.page.is_some())?;
    let end = buffer.offset(at, unit);
    let typed = typed(&buffer.text()[..end]);
    let mut offers = Vec::new();
    for glossary in corpus.documents.iter().filter_map(|document| document.glossary.as_ref()) {
        for term in glossary.terms.iter().filter(|term| !term.is_rejected && term.paths.allows(&page.name)) {
            for (key, text) in keys(term) {
                let lower = key.to_lowercase();
                let Some((typed, _)) = typed.iter().find(|(_, typed)| lower.starts_with(typed)) else { continue };
                offers.push((*typed, key, cased(text, typed, glossary.rank), term, glossary.rank));
            }
        }
    }
    offers.sort_by_cached_key(|(typed, _, text, _, rank)| (Reverse((typed.len(), *rank)), text.to_lowercase()));
    let mut seen = HashSet::default();
    offers.retain(|(_, _, text, term, _)| seen.insert((text.clone(), term.long_text())));
    let items =
        offers.into_iter().take(MOST_ITEMS).enumerate().map(|(nth, (typed, key, text, term, _))| CompletionItem {
            kind: Some(CompletionItemKind::TEXT),
            detail: term.long_text().map(str::to_owned),
            documentation: term.definition.clone().map(Documentation::String),
            filter_text: Some(key.to_owned()),
            sort_text: Some(format!("{nth:03}")),
            text_edit: Some(TextEdit::new(buffer.range(end - typed.len()..end, unit), text.clone()).into()),
            label: text,
            ..CompletionItem::default()
        });
    Some(CompletionList { is_incomplete: true, items: items.collect() })
}

/// What the line has before the cursor from each word's start on, the longest first, each also in lower case.
fn typed(before: &str) -> Vec<(&str, String)> {
    let near = before.ceil_char_boundary(before.len().saturating_sub(REACH));
    let near = before[near..].rfind('\n').map_or(near, |at| near + at + 1);
    let starts = (near..=before.len()).filter(|&at| before.is_char_boundary(at));
    let starts = starts.filter(|&at| !before[..at].ends_with(char::is_alphanumeric));
    starts.map(|at| (&before[at..], before[at..].to_lowercase())).collect()
}

/// What may be typed for the term, each with what is then written. A word to avoid leads to the term.
fn keys(term: &Term) -> Vec<(&str, String)> {
    let mut keys: Vec<_> = term.spellings().map(|spelling| (spelling, spelling.to_owned())).collect();
    if let Some(long) = term.long_text() {
        keys.extend([term.name.as_str(), long].map(|key| (key, format!("{long} ({})", term.name))));
    }
    keys.extend(term.avoid.iter().map(|avoided| (avoided.as_str(), term.name.clone())));
    keys
}

/// An ordinary word takes the capital that was typed, and loses one that is only a headword's.
fn cased(text: String, typed: &str, rank: Rank) -> String {
    let Some((first, rest)) = text.split_at_checked(1) else { return text };
    let is_plain = !rest.contains(char::is_uppercase) && text.split([' ', '-']).all(dictionary::is_ordinary);
    match typed.chars().next() {
        Some(typed) if is_plain && typed.is_uppercase() => first.to_uppercase() + rest,
        Some(_) if is_plain && rank == Rank::Other => first.to_lowercase() + rest,
        _ => text,
    }
}
