//! The report: one HTML file that needs no network, and scripts only to search. This gathers the figures, and the
//! templates word them.

mod charts;
mod commands;
mod conflicts;
mod faults;
mod fixed;
mod links;
mod spellings;
mod survey;
mod templates;
mod terms;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

pub use links::{Links, Repository};
pub use survey::{Commit, Comparison, Coverage, Fixed, Survey};

use super::Subject;
use crate::base::Severity;
use crate::findings::Diagnostic;

/// Whether `text` is a report. One that is left among the docs is no page of them.
pub fn is_report(text: &str) -> bool {
    text[..text.floor_char_boundary(512)].contains(r#"<meta name="generator" content="glosslint">"#)
}

pub struct Report<'a> {
    links: Links<'a>,
    figures: Figures,
}

#[derive(Default)]
struct Figures {
    /// The pages that are reported on. The table of terms knows them by their place here.
    pages: Vec<links::Page>,
    glossaries: Vec<Value>,
    baselines: Vec<links::Link>,
    /// What makes the figures incomplete.
    problems: Vec<String>,
    notices: Vec<String>,
    rules: Vec<Coverage>,
    /// The severity of each finding that `check` reports.
    new: Vec<Severity>,
    /// How many findings the baseline holds back.
    known: usize,
    cards: Vec<faults::Card>,
    fixed: Vec<Fixed>,
    conflicts: conflicts::Cards,
    spellings: Vec<spellings::Card>,
    terms: Vec<terms::Row>,
}

impl<'a> Report<'a> {
    pub fn new(links: Links<'a>) -> Self {
        Self { links, figures: Figures::default() }
    }

    pub fn add(&mut self, subject: &Subject, survey: Survey) {
        let (index, links, all) = (&subject.index, &self.links, &mut self.figures);
        all.new.extend(survey.new.iter().map(|each| each.severity));
        all.known += survey.known.len();
        let (new, findings): (usize, Vec<Diagnostic>) =
            (survey.new.len(), survey.new.into_iter().chain(survey.known).collect());
        let anchors = all.conflicts.add(subject, &findings, links);
        let cards = faults::cards(subject, &findings, new, all.cards.len(), &anchors, links);
        let spellings = spellings::cards(subject, all.spellings.len(), links);
        all.terms.extend(terms::rows(subject, &findings, &cards, &spellings, all.pages.len(), links));
        all.cards.extend(cards);
        all.spellings.extend(spellings);
        let pages = index.pages().filter(|(page, _)| subject.reports_on(*page));
        all.pages.extend(pages.map(|(page, _)| links.to_page(&index.document(page).path)));
        for (path, terms) in index.corpus.glossaries() {
            all.glossaries.push(json!({ "link": links.to_file(path), "terms": terms }));
        }
        if let Some(Comparison { path, fixed }) = survey.baseline {
            let link = links.to_file(&path);
            all.baselines.extend((!all.baselines.contains(&link)).then_some(link));
            all.fixed.extend(fixed);
        }
        all.problems.extend(survey.unreadable.iter().chain(&survey.problems).map(|each| each.shown_from(links.folder)));
        all.notices.extend(survey.notices.iter().chain(&survey.passed_over).map(|each| each.shown_from(links.folder)));
        all.rules.extend(survey.rules);
    }

    pub fn render(self, date: DateTime<Utc>, commit: Option<Commit>) -> Result<String, minijinja::Error> {
        let Self { links, figures: mut all } = self;
        all.terms.sort_by_cached_key(|row| row.name.to_lowercase());
        all.spellings.sort_by_key(|card| Reverse(card.minority));
        faults::sort(&mut all.cards);
        let folders = charts::by_folder(&mut all.cards);
        let new = |severity| all.new.iter().filter(|own| **own == severity).count();
        let faults = || all.cards.iter().flat_map(|card| &card.faults);
        let counts = json!({
            "error": new(Severity::Error),
            "warning": new(Severity::Warning),
            "note": new(Severity::Note),
            "known": all.known,
            "fixed": all.fixed.len(),
            "faults": faults().count(),
            "places": faults().map(|fault| fault.sites.len()).sum::<usize>(),
        });
        templates::render(json!({
            "project": links.project(),
            "version": env!("CARGO_PKG_VERSION"),
            "date": { "shown": date.format("%-d %B %Y, %H:%M UTC").to_string(), "exact": date.to_rfc3339() },
            "commit": commit,
            "pages": all.pages,
            "glossaries": all.glossaries,
            "baselines": all.baselines,
            "problems": all.problems,
            "notices": all.notices,
            "counts": counts,
            "rules": charts::by_rule(&all.cards, &all.rules),
            "folders": folders,
            "kinds": faults().map(|fault| fault.kind).collect::<BTreeSet<_>>(),
            "cards": all.cards,
            "fixed": fixed::rows(&all.fixed, &links),
            "conflicts": all.conflicts,
            "spellings": all.spellings,
            "terms": all.terms,
        }))
    }
}
