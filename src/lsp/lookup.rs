//! What the term under the cursor means and where that is said: hover, and go to definition.

use std::path::Path;

use crate::base::Span;
use crate::facts::Facts;
use crate::index::senses::{Site, Source};
use crate::index::{DocumentId, Index, ListedTerm};
use crate::language::casing::Casing;
use crate::language::inflection;

/// More would not fit in a hover.
const MOST_MEANINGS: usize = 8;

pub struct Meaning<'a> {
    name: &'a str,
    long: Option<&'a str>,
    definition: Option<&'a str>,
    /// Where it is given.
    pub document: DocumentId,
    pub span: Span,
}

/// The span of the term at `offset` of a page, and its meanings: the glossary's, and else those that pages give.
pub fn meanings<'a>(index: &Index<'a>, path: &Path, offset: usize) -> Option<(Span, Vec<Meaning<'a>>)> {
    let (page, facts) = index.pages().find(|(id, _)| index.document(*id).path == path)?;
    let token = facts.tokens.partition_point(|token| token.start() <= offset).checked_sub(1)?;
    let (tokens, entries) = in_glossary(index, page, facts, token).unwrap_or((token..token + 1, Vec::new()));
    let span = facts.span(tokens.clone(), index.words);
    let mut meanings: Vec<Meaning> = entries.iter().map(of_entry).collect();
    if meanings.iter().all(|meaning| meaning.long.is_none()) {
        meanings.extend(in_prose(index, page, inflection::acronym(&facts.written(tokens, index.words))));
    }
    meanings.truncate(MOST_MEANINGS);
    (offset <= span.end && !meanings.is_empty()).then_some((span, meanings))
}

fn in_glossary<'a>(
    index: &Index<'a>,
    page: DocumentId,
    facts: &Facts,
    token: usize,
) -> Option<(Span, Vec<ListedTerm<'a>>)> {
    let found = index.mentions.on(page).iter().find(|found| found.tokens().contains(&token))?;
    let written = facts.written(found.tokens(), index.words);
    // `zero` is no mention of `ZeRO`, though `github` is one of `GitHub`.
    let is_english = found.tokens().len() == 1
        && !Casing::of(&written).has_inner_capital()
        && !index.lists(facts.tokens[token].word).is_empty();
    let spellings = index.mentions.spellings(found, &index.document(page).name);
    let meant = spellings.filter(|(spelling, _)| !is_english || !Casing::of(spelling.text).has_inner_capital());
    let mut entries: Vec<ListedTerm> = meant.map(|(spelling, _)| spelling.entry).collect();
    entries.dedup_by(|one, other| std::ptr::eq(one.term, other.term));
    (!entries.is_empty()).then(|| (found.tokens(), entries))
}

fn of_entry<'a>(entry: &ListedTerm<'a>) -> Meaning<'a> {
    let ListedTerm { term, document, .. } = *entry;
    let (long, definition) = (term.long_text(), term.definition.as_deref());
    Meaning { name: &term.name, long, definition, document, span: term.span.clone() }
}

/// One meaning for each wording, with the page's own first.
fn in_prose<'a>(index: &Index<'a>, page: DocumentId, word: &str) -> Vec<Meaning<'a>> {
    let Some((name, acronym)) = index.acronyms.get_key_value(word) else { return Vec::new() };
    let meaning = |site: &Site<'a>| match site.source {
        Source::Page(_) => Some(Meaning {
            name,
            long: Some(site.long),
            definition: None,
            document: site.document,
            span: site.span.clone(),
        }),
        Source::Glossary(entry) => entry.term.paths.allows(&index.document(page).name).then(|| of_entry(&entry)),
    };
    let is_elsewhere = |meaning: &Meaning| meaning.document != page;
    let nearest =
        acronym.senses.iter().filter_map(|sense| sense.sites.iter().filter_map(meaning).min_by_key(is_elsewhere));
    let mut meanings: Vec<Meaning> = nearest.collect();
    meanings.sort_by_key(is_elsewhere);
    meanings
}

/// The text of a hover. What comes from the docs stays text.
pub fn describe(index: &Index, meanings: &[Meaning], as_markdown: bool) -> String {
    let text = |text: &str| if as_markdown { escaped(text) } else { text.to_owned() };
    let strong = if as_markdown { "**" } else { "" };
    let describe = |meaning: &Meaning| {
        let long = meaning.long.map(|long| format!(": {}", text(long))).unwrap_or_default();
        let mut paragraphs = vec![format!("{strong}{}{strong}{long}", text(meaning.name))];
        paragraphs.extend(meaning.definition.map(text));
        paragraphs.push(format!("From {}", text(&index.document(meaning.document).name)));
        paragraphs.join("\n\n")
    };
    meanings.iter().map(describe).collect::<Vec<_>>().join("\n\n---\n\n")
}

/// On one line, and with only those marks escaped that mean something inside one, since some editors show the escapes.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        if "\\`*_[]<&~".contains(c) || escaped.is_empty() && c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
