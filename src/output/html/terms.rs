//! Every term of a project, with what it means and where it is used.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;

use super::links::{Link, Links};
use super::{faults, spellings};
use crate::base::{FaultKind, Rule};
use crate::evidence::spellings::key;
use crate::findings::Diagnostic;
use crate::glossary::Rank;
use crate::index::DocumentId;
use crate::language::inflection;
use crate::output::Subject;
use crate::output::conflicts::MOST_FORMS;
use crate::output::uses::{self, Use};

/// How many of the pages that use a term are written out. A large project has a hundred thousand such places, so the
/// script makes the links to the others when they are asked for.
const WRITTEN_OUT: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Glossary,
    /// A page spells it out.
    Page,
    Conflict,
    Undefined,
    /// It is listed only for its faults.
    #[default]
    Unlisted,
}

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    status: Status,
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
    cards: Vec<CardLink>,
    spellings: Option<CardLink>,
}

#[derive(Clone, Serialize)]
struct CardLink {
    id: String,
    term: String,
    /// Of its faults, or of its spellings.
    count: usize,
}

#[derive(Default)]
struct Term<'a> {
    status: Status,
    long_forms: Vec<&'a str>,
    definitions: Vec<&'a str>,
    also: Vec<&'a str>,
    /// Each spelling's, as the entries have it, the highest first.
    plurals: Vec<(&'a str, String)>,
    source: Option<Use>,
    /// It is listed even if no page uses it.
    is_own: bool,
    /// The uses that findings are about.
    at_fault: Vec<Use>,
    cards: Vec<CardLink>,
}

#[derive(Default)]
struct Terms<'a> {
    by_name: BTreeMap<&'a str, Term<'a>>,
    /// For each other spelling, the name of its term.
    names: HashMap<&'a str, &'a str>,
}

impl<'a> Terms<'a> {
    fn named(&mut self, spelling: &'a str) -> &mut Term<'a> {
        let name = self.names.get(spelling).filter(|_| !self.by_name.contains_key(spelling));
        self.by_name.entry(name.unwrap_or(&spelling)).or_default()
    }
}

impl<'a> Term<'a> {
    fn plural_of(&self, spelling: &str) -> String {
        let listed = self.plurals.iter().find(|(singular, _)| *singular == spelling);
        listed.map_or_else(|| inflection::plural(spelling), |(_, plural)| plural.clone())
    }

    fn spellings(&self, name: &'a str) -> Vec<(&'a str, String)> {
        [name].iter().chain(&self.also).map(|&spelling| (spelling, self.plural_of(spelling))).collect()
    }

    /// The uses on each page, the page with most first. `found` has those that are spelled right but for case.
    fn uses_by_page(&self, mut found: Vec<Use>) -> Vec<Vec<Use>> {
        // The rule has told an acronym from the other words with its letters.
        if self.status == Status::Undefined {
            found.clear();
        }
        found.extend(self.at_fault.iter().cloned());
        found.sort_by_key(|(page, span)| (*page, span.start));
        found.dedup_by(|next, earlier| next.0 == earlier.0 && next.1.start < earlier.1.end);
        let mut pages: Vec<Vec<Use>> = found.chunk_by(|one, next| one.0 == next.0).map(<[Use]>::to_vec).collect();
        pages.sort_by_key(|uses| Reverse(uses.len()));
        pages
    }
}

/// `first_page` is the number in the report of this project's first page.
pub fn rows(
    subject: &Subject,
    findings: &[Diagnostic],
    cards: &[faults::Card],
    split: &[spellings::Card],
    first_page: usize,
    links: &Links,
) -> Vec<Row> {
    let mut terms = defined(subject);
    add_faults(&mut terms, subject, findings, cards);
    let link_to =
        |card: &spellings::Card| CardLink { id: card.id.clone(), term: card.term.clone(), count: card.forms.len() };
    let split: HashMap<String, CardLink> = split.iter().map(|card| (key(&card.term), link_to(card))).collect();

    let spellings: Vec<_> = terms.by_name.iter().map(|(name, term)| term.spellings(name)).collect();
    let used = terms.by_name.into_iter().zip(uses::find(subject, &spellings));
    let mut terms: Vec<_> = used.map(|((name, term), found)| (name, term.uses_by_page(found), term)).collect();
    terms.retain(|(_, pages, term)| term.is_own || !pages.is_empty());

    let pages = subject.index.pages().map(|(page, _)| page).filter(|page| subject.reports_on(*page));
    let numbers: HashMap<DocumentId, usize> = pages.zip(first_page..).collect();
    let shown = terms.iter().flat_map(|(_, pages, term)| pages.iter().map(|uses| &uses[0]).chain(&term.source));
    let places = subject.texts.places(shown.cloned().collect());
    let link = |(document, span): &Use| Some(links.to_place(places.get(*document, span)?));
    let brief = |(page, span): &Use| Some(format!("{}:{}", numbers.get(page)?, places.get(*page, span)?.start.line));
    let owned = |texts: &[&str]| texts.iter().map(|text| (*text).to_owned()).collect();
    let row = |(name, pages, term): (&str, Vec<Vec<Use>>, Term)| {
        let firsts = || pages.iter().map(|uses| &uses[0]);
        Row {
            name: name.to_owned(),
            status: term.status,
            long_forms: owned(&term.long_forms),
            definitions: owned(&term.definitions),
            also: owned(&term.also),
            uses: pages.iter().map(Vec::len).sum(),
            pages: pages.len(),
            places: firsts().take(WRITTEN_OUT).filter_map(link).collect(),
            more_places: firsts().skip(WRITTEN_OUT).filter_map(brief).collect::<Vec<_>>().join(" "),
            plural: term.plural_of(name),
            source: term.source.as_ref().and_then(link),
            spellings: split.get(&key(name)).cloned(),
            cards: term.cards,
        }
    };
    terms.into_iter().map(row).collect()
}

/// What the glossaries list and the pages spell out.
fn defined<'a>(subject: &Subject<'a>) -> Terms<'a> {
    let mut terms = Terms::default();
    let mut entries: Vec<_> = subject.index.entries.iter().filter(|entry| !entry.term.is_rejected).collect();
    // An entry that only fixes a spelling is not the one that readers want.
    entries.sort_by_key(|entry| {
        Reverse((
            entry.glossary.rank != Rank::Builtin,
            entry.term.long.is_some() || entry.term.definition.is_some(),
            entry.glossary.rank,
        ))
    });
    for entry in entries {
        // An acronym's senses are filed under its singular.
        let name = if entry.term.long.is_some() { inflection::acronym(&entry.term.name) } else { &entry.term.name };
        terms.names.extend(entry.term.spellings().map(|spelling| (spelling, name)));
        let term = terms.by_name.entry(name).or_default();
        term.status = Status::Glossary;
        term.is_own |= entry.glossary.rank != Rank::Builtin;
        term.source.get_or_insert((entry.document, entry.term.span.clone()));
        term.plurals.extend(entry.term.spellings().map(|spelling| (spelling, entry.term.plural_of(spelling))));
        add_new(&mut term.definitions, entry.term.definition.as_deref());
        add_new(&mut term.also, entry.term.also.iter().map(String::as_str));
    }
    for (short, acronym) in &subject.index.acronyms {
        let term = terms.named(short);
        let senses = acronym.senses.iter().enumerate().filter(|(nth, sense)| *nth == 0 || sense.is_sure());
        add_new(&mut term.long_forms, senses.flat_map(|(_, sense)| sense.wordings()));
        if term.source.is_none() {
            let sites = acronym.senses.iter().flat_map(|sense| &sense.sites);
            let site = sites.min_by_key(|site| Reverse(site.rank()));
            term.status = if site.is_some_and(|site| site.entry().is_some()) { Status::Glossary } else { Status::Page };
            term.source = site.map(|site| (site.document, site.span.clone()));
        }
    }
    terms
}

/// What a team's own rule matches need not be a term, so that gets no row of its own.
fn add_faults<'a>(terms: &mut Terms<'a>, subject: &Subject, findings: &'a [Diagnostic], cards: &'a [faults::Card]) {
    for (finding, rule) in findings.iter().filter_map(|each| Some((each, each.rule.built_in()?))) {
        if rule == Rule::UnusedSuppression {
            continue;
        }
        let term = terms.named(&finding.term);
        term.is_own = true;
        match rule {
            Rule::ConflictingExpansion => term.status = Status::Conflict,
            Rule::UndefinedAcronym => term.status = Status::Undefined,
            _ => {}
        }
        if !matches!(finding.kind, FaultKind::LongForm | FaultKind::Article | FaultKind::Other) {
            term.at_fault.extend(
                faults::uses(subject, finding).filter(|(page, _)| subject.index.document(*page).page.is_some()),
            );
        }
    }
    for card in cards {
        if terms.by_name.contains_key(card.term.as_str()) || terms.names.contains_key(card.term.as_str()) {
            let link = CardLink { id: card.id.clone(), term: card.term.clone(), count: card.faults.len() };
            terms.named(&card.term).cards.push(link);
        }
    }
}

fn add_new<'a>(list: &mut Vec<&'a str>, texts: impl IntoIterator<Item = &'a str>) {
    for text in texts {
        if list.len() < MOST_FORMS && !list.contains(&text) {
            list.push(text);
        }
    }
}
