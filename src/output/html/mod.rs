//! The report: one HTML file that needs no network and no scripts. This gathers the figures; `report.html` words them.

mod links;
mod quotes;
mod terms;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;
use serde_json::{Value, json};

pub use links::{Links, Repository};

use super::conflicts::{self, Conflict, MOST_FORMS, MOST_PLACES, Site, Wording};
use super::{Subject, undefined};
use crate::base::{Severity, catalogue};
use crate::findings::Diagnostic;
use crate::index::DocumentId;
use crate::language::count;
use crate::output::text::without_controls;

/// How many of the pages that use a term are listed.
const MOST_PAGES: usize = 8;

/// Whether `text` is a report. One that is left among the docs is no page of them.
pub fn is_report(text: &str) -> bool {
    text[..text.floor_char_boundary(512)].contains(r#"<meta name="generator" content="glosslint">"#)
}

pub struct Report<'a> {
    links: Links<'a>,
    pages: usize,
    glossaries: Vec<Value>,
    /// By rule.
    findings: BTreeMap<String, Tally>,
    /// Each page with errors or warnings, and how many.
    troubled_pages: Vec<(links::Link, usize)>,
    conflicts: Vec<Value>,
    undefined: Vec<Value>,
    terms: Vec<terms::Row>,
}

#[derive(Serialize)]
struct Tally {
    rule: String,
    summary: String,
    /// The gravest among them.
    severity: Severity,
    count: usize,
}

impl<'a> Report<'a> {
    pub fn new(links: Links<'a>) -> Self {
        let (pages, glossaries, findings, troubled_pages, conflicts, undefined, terms) = Default::default();
        Self { links, pages, glossaries, findings, troubled_pages, conflicts, undefined, terms }
    }

    pub fn add(&mut self, subject: &Subject, findings: &[Diagnostic]) {
        self.add_tallies(subject, findings);
        let (conflicts, undefined) = (conflicts::gather(subject), undefined::gather(findings, MOST_PAGES));
        self.terms.extend(terms::rows(subject, &conflicts, &undefined, &self.links));
        self.add_conflicts(subject, &conflicts);
        for each in undefined {
            let places: Vec<_> = each.places.iter().map(|place| self.links.to_place(place)).collect();
            self.undefined
                .push(json!({ "name": each.name, "pages": each.pages, "guess": each.guess, "places": places }));
        }
        for (path, terms) in subject.index.corpus.glossaries() {
            self.glossaries.push(json!({ "link": self.links.to_file(path), "terms": terms }));
        }
    }

    fn add_tallies(&mut self, subject: &Subject, findings: &[Diagnostic]) {
        let index = &subject.index;
        self.pages += index.pages().filter(|(page, _)| subject.reports_on(*page)).count();

        let mut by_page = BTreeMap::<DocumentId, usize>::new();
        for &Diagnostic { ref rule, severity, document, .. } in findings {
            let tally = self.findings.entry(rule.to_string()).or_insert_with(|| {
                let summary =
                    rule.built_in().map_or("One of the project's own rules.", |rule| &catalogue::of(rule).summary);
                Tally { rule: rule.to_string(), summary: summary.to_owned(), severity, count: 0 }
            });
            (tally.severity, tally.count) = (tally.severity.max(severity), tally.count + 1);
            if severity > Severity::Note && index.document(document).page.is_some() {
                *by_page.entry(document).or_default() += 1;
            }
        }
        let links = &self.links;
        self.troubled_pages
            .extend(by_page.into_iter().map(|(page, count)| (links.to_file(&index.document(page).path), count)));
    }

    fn add_conflicts(&mut self, subject: &Subject, conflicts: &[Conflict]) {
        let forms = conflicts.iter().flat_map(|conflict| conflict.forms.iter().take(MOST_FORMS));
        let quotes = quotes::gather(subject, forms.flat_map(|form| form.sites.iter().take(MOST_PLACES)));
        let site = |site: &Site| {
            let quote = quotes.get(&(site.document, site.place.span.start));
            json!({ "link": self.links.to_place(&site.place), "is_entry": site.is_entry, "quote": quote })
        };
        let form = |form: &Wording| {
            let sites: Vec<_> = form.sites.iter().take(MOST_PLACES).map(site).collect();
            json!({ "pieces": form.pieces, "count": form.sites.len(), "is_in_glossary": form.is_in_glossary(), "sites": sites })
        };
        let conflict = |conflict: &Conflict| {
            let settlement = &conflict.settlement;
            json!({
                "short": conflict.short,
                "is_likely_error": conflict.is_likely_error,
                "verdict": conflict.verdict(),
                "forms": conflict.forms.iter().take(MOST_FORMS).map(form).collect::<Vec<_>>(),
                "left_off": conflict.left_off(),
                "advice": settlement.advice(&self.links.name(&settlement.file)),
                "entry": settlement.entry,
                "then": settlement.then,
            })
        };
        let conflicts: Vec<Value> = conflicts.iter().map(conflict).collect();
        self.conflicts.extend(conflicts);
    }

    pub fn render(mut self) -> Result<String, minijinja::Error> {
        self.terms.sort_by_cached_key(|row| row.name.to_lowercase());
        self.undefined.sort_by_key(|each| Reverse(each["pages"].as_u64()));
        self.troubled_pages.sort_by_key(|(_, count)| Reverse(*count));
        let mut findings: Vec<Tally> = self.findings.into_values().collect();
        findings.sort_by_key(|tally| Reverse((tally.severity, tally.count)));
        let figures = json!({
            "project": self.links.project(),
            "version": env!("CARGO_PKG_VERSION"),
            "pages": self.pages,
            "glossaries": self.glossaries,
            "findings": findings,
            "troubled_pages": self.troubled_pages,
            "conflicts": self.conflicts,
            "undefined": self.undefined,
            "terms": self.terms,
        });
        let mut templates = Environment::new();
        templates.set_syntax(minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.add_filter("counted", |number: usize, noun: &str| count(number, noun));
        // The name's `.html` turns escaping on.
        templates.add_template("report.html", include_str!("report.html"))?;
        templates.add_template("report.css", include_str!("report.css"))?;
        templates.add_template("report.js", include_str!("report.js"))?;
        templates.get_template("report.html")?.render(for_template(figures))
    }
}

/// Also takes control characters out of every text, so that none can turn the text around it backwards.
fn for_template(value: Value) -> minijinja::Value {
    match value {
        Value::Null => ().into(),
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => number.as_u64().into(),
        Value::String(text) => without_controls(&text).into(),
        Value::Array(items) => items.into_iter().map(for_template).collect(),
        Value::Object(members) => {
            members.into_iter().map(|(key, member)| (key, for_template(member))).collect::<BTreeMap<_, _>>().into()
        }
    }
}
