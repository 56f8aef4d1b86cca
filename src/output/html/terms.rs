//! Every term of a project, with what it means and where it is used.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashSet;
use serde::Serialize;

use super::MOST_PAGES;
use super::links::{Link, Links};
use crate::base::Span;
use crate::facts::Marks;
use crate::glossary::Rank;
use crate::index::DocumentId;
use crate::index::matcher::Matcher;
use crate::language::inflection;
use crate::output::Subject;
use crate::output::conflicts::{Conflict, MOST_FORMS};
use crate::output::undefined::Undefined;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Glossary,
    /// A page spells it out.
    #[default]
    Page,
    Conflict,
    Undefined,
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub standing: Standing,
    long_forms: Vec<String>,
    definitions: Vec<String>,
    also: Vec<String>,
    /// Its entry, or else the first page that spells it out.
    source: Option<Link>,
    uses: usize,
    pages: usize,
    /// Its first use on each of the pages that use it most.
    places: Vec<Link>,
}

#[derive(Default)]
struct Term<'a> {
    standing: Standing,
    long_forms: Vec<&'a str>,
    definitions: Vec<&'a str>,
    also: Vec<&'a str>,
    source: Option<(DocumentId, Span)>,
    /// It is listed even if no page uses it.
    is_own: bool,
    uses: Vec<PageUses>,
}

struct PageUses {
    page: DocumentId,
    first: Span,
    count: usize,
}

pub fn rows(subject: &Subject, conflicts: &[Conflict], undefined: &[Undefined], links: &Links) -> Vec<Row> {
    let mut by_name = defined(subject);
    for conflict in conflicts.iter().filter(|conflict| conflict.is_likely_error) {
        by_name.entry(&conflict.short).or_default().standing = Standing::Conflict;
    }
    for each in undefined {
        by_name.insert(&each.name, Term { standing: Standing::Undefined, is_own: true, ..Term::default() });
    }
    let mut terms: Vec<(&str, Term)> = by_name.into_iter().collect();
    count_uses(subject, &mut terms);
    terms.retain(|(_, term)| term.is_own || !term.uses.is_empty());
    terms.iter_mut().for_each(|(_, term)| term.uses.sort_by_key(|uses| Reverse(uses.count)));

    let shown =
        |term: &Term| term.uses.iter().take(MOST_PAGES).map(|uses| (uses.page, uses.first.clone())).collect::<Vec<_>>();
    let places = subject
        .texts
        .places(terms.iter().flat_map(|(_, term)| shown(term).into_iter().chain(term.source.clone())).collect());
    let link = |(document, span): (DocumentId, Span)| Some(links.to_place(places.get(document, &span)?));
    let owned = |texts: &[&str]| texts.iter().map(|text| (*text).to_owned()).collect();
    let row = |(name, term): (&str, Term)| Row {
        name: name.to_owned(),
        standing: term.standing,
        long_forms: owned(&term.long_forms),
        definitions: owned(&term.definitions),
        also: owned(&term.also),
        uses: term.uses.iter().map(|uses| uses.count).sum(),
        pages: term.uses.len(),
        places: shown(&term).into_iter().filter_map(link).collect(),
        source: term.source.and_then(link),
    };
    terms.into_iter().map(row).collect()
}

/// What the glossaries list and the pages spell out.
fn defined<'a>(subject: &Subject<'a>) -> BTreeMap<&'a str, Term<'a>> {
    let mut terms = BTreeMap::<&str, Term>::new();
    let mut entries: Vec<_> = subject.index.entries.iter().filter(|entry| !entry.term.is_rejected).collect();
    entries.sort_by_key(|entry| Reverse(entry.glossary.rank));
    for entry in entries {
        // An acronym's senses are filed under its singular.
        let name = if entry.term.long.is_some() { inflection::acronym(&entry.term.name) } else { &entry.term.name };
        let term = terms.entry(name).or_default();
        term.standing = Standing::Glossary;
        term.is_own |= entry.glossary.rank != Rank::Builtin;
        term.source.get_or_insert((entry.document, entry.term.span.clone()));
        add_new(&mut term.definitions, entry.term.definition.as_deref());
        add_new(&mut term.also, entry.term.also.iter().map(String::as_str));
    }
    for (short, acronym) in &subject.index.acronyms {
        let term = terms.entry(short).or_default();
        let senses = acronym.senses.iter().enumerate().filter(|(nth, sense)| *nth == 0 || sense.is_sure());
        add_new(&mut term.long_forms, senses.map(|(_, sense)| sense.label));
        let first = acronym.senses.first().and_then(|sense| sense.sites.first());
        term.source = term.source.take().or(first.map(|site| (site.document, site.span.clone())));
        if subject.index.is_in_glossary(short) {
            term.standing = Standing::Glossary;
        }
    }
    terms
}

fn add_new<'a>(list: &mut Vec<&'a str>, texts: impl IntoIterator<Item = &'a str>) {
    for text in texts {
        if list.len() < MOST_FORMS && !list.contains(&text) {
            list.push(text);
        }
    }
}

/// A glossary's own headword is no use of the term, and `it` is no use of `IT`.
fn count_uses(subject: &Subject, terms: &mut [(&str, Term)]) {
    let index = &subject.index;
    let mut matcher = Matcher::new(index.words);
    for (number, (name, term)) in terms.iter().enumerate() {
        [name].into_iter().chain(&term.also).for_each(|&spelling| matcher.add(spelling, (number, spelling)));
    }
    let headwords: HashSet<_> = index.entries.iter().map(|entry| (entry.document, entry.term.span.start)).collect();
    for (page, facts) in index.pages().filter(|(page, _)| subject.reports_on(*page)) {
        matcher.each(facts, |found| {
            let span = facts.span(found.tokens(), index.words);
            if facts.marks(found.tokens()).contains(Marks::IDENTIFIER) || headwords.contains(&(page, span.start)) {
                return;
            }
            let first_word = index.words.text(facts.tokens[found.tokens().start].word);
            for &((number, spelling), _) in matcher.meanings(found.node) {
                let is_in_capitals = !spelling.contains(char::is_lowercase);
                if is_in_capitals && inflection::acronym(first_word).contains(char::is_lowercase) {
                    continue;
                }
                match terms[number].1.uses.last_mut() {
                    Some(uses) if uses.page == page => uses.count += 1,
                    _ => terms[number].1.uses.push(PageUses { page, first: span.clone(), count: 1 }),
                }
            }
        });
    }
}
