//! Every term of a project, with what it means and where it is used.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::links::{Link, Links};
use crate::base::{Rule, Span};
use crate::facts::Marks;
use crate::findings::Diagnostic;
use crate::glossary::Rank;
use crate::index::DocumentId;
use crate::index::matcher::Matcher;
use crate::language::inflection;
use crate::output::Subject;
use crate::output::conflicts::MOST_FORMS;

/// How many of the pages that use a term are written out. A large project has a hundred thousand such places, so the
/// script makes the links to the others when they are asked for.
const WRITTEN_OUT: usize = 3;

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
    plural: String,
    /// Its entry, or else the first page that spells it out.
    source: Option<Link>,
    uses: usize,
    pages: usize,
    /// Its first use on each of the pages that use it most.
    places: Vec<Link>,
    /// Likewise for the other pages, each as `PAGE:LINE`, where a page is its number in the report.
    more_places: String,
}

#[derive(Default)]
struct Term<'a> {
    standing: Standing,
    long_forms: Vec<&'a str>,
    definitions: Vec<&'a str>,
    also: Vec<&'a str>,
    /// Each spelling's, as the entries have it, the highest first.
    plurals: Vec<(&'a str, String)>,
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

impl Term<'_> {
    fn plural_of(&self, spelling: &str) -> String {
        let listed = self.plurals.iter().find(|(singular, _)| *singular == spelling);
        listed.map_or_else(|| inflection::plural(spelling), |(_, plural)| plural.clone())
    }
}

/// `first_page` is the number in the report of this project's first page.
pub fn rows(subject: &Subject, findings: &[Diagnostic], first_page: usize, links: &Links) -> Vec<Row> {
    let mut by_name = defined(subject);
    for finding in findings {
        let standing = match finding.rule.built_in() {
            Some(Rule::ConflictingExpansion) => Standing::Conflict,
            Some(Rule::UndefinedAcronym) => Standing::Undefined,
            _ => continue,
        };
        let term = by_name.entry(&finding.term).or_default();
        (term.standing, term.is_own) = (standing, true);
    }
    let mut terms: Vec<(&str, Term)> = by_name.into_iter().collect();
    count_uses(subject, &mut terms);
    terms.retain(|(_, term)| term.is_own || !term.uses.is_empty());
    terms.iter_mut().for_each(|(_, term)| term.uses.sort_by_key(|uses| Reverse(uses.count)));

    let pages = subject.index.pages().map(|(page, _)| page).filter(|page| subject.reports_on(*page));
    let numbers: HashMap<DocumentId, usize> = pages.zip(first_page..).collect();
    let shown = |term: &Term| term.uses.iter().map(|uses| (uses.page, uses.first.clone())).collect::<Vec<_>>();
    let places = subject
        .texts
        .places(terms.iter().flat_map(|(_, term)| shown(term).into_iter().chain(term.source.clone())).collect());
    let link = |(document, span): (DocumentId, Span)| Some(links.to_place(places.get(document, &span)?));
    let brief =
        |(page, span): (DocumentId, Span)| Some(format!("{}:{}", numbers[&page], places.get(page, &span)?.start.line));
    let owned = |texts: &[&str]| texts.iter().map(|text| (*text).to_owned()).collect();
    let row = |(name, term): (&str, Term)| Row {
        name: name.to_owned(),
        standing: term.standing,
        long_forms: owned(&term.long_forms),
        definitions: owned(&term.definitions),
        also: owned(&term.also),
        uses: term.uses.iter().map(|uses| uses.count).sum(),
        pages: term.uses.len(),
        places: shown(&term).into_iter().take(WRITTEN_OUT).filter_map(link).collect(),
        more_places: shown(&term).into_iter().skip(WRITTEN_OUT).filter_map(brief).collect::<Vec<_>>().join(" "),
        plural: term.plural_of(name),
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
        term.plurals.extend(entry.term.spellings().map(|spelling| (spelling, entry.term.plural_of(spelling))));
        add_new(&mut term.definitions, entry.term.definition.as_deref());
        add_new(&mut term.also, entry.term.also.iter().map(String::as_str));
    }
    for (short, acronym) in &subject.index.acronyms {
        let term = terms.entry(short).or_default();
        let senses = acronym.senses.iter().enumerate().filter(|(nth, sense)| *nth == 0 || sense.is_sure());
        add_new(&mut term.long_forms, senses.flat_map(|(_, sense)| sense.wordings()));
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
        [name]
            .into_iter()
            .chain(&term.also)
            .for_each(|&spelling| matcher.add_with_plural(spelling, &term.plural_of(spelling), (number, spelling)));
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
