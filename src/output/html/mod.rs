//! The report: one HTML file that needs no network, and scripts only to search. This gathers the figures, and the
//! templates word them.

mod charts;
mod commands;
mod conflicts;
mod faults;
mod fixed;
mod links;
mod survey;
mod templates;
mod terms;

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
    /// The pages that are reported on. The table of terms knows them by their place here.
    pages: Vec<links::Page>,
    glossaries: Vec<Value>,
    baselines: Vec<links::Link>,
    /// What makes the figures incomplete.
    problems: Vec<String>,
    notices: Vec<String>,
    rules: Vec<Coverage>,
    faults: Vec<faults::Card>,
    fixed: Vec<Fixed>,
    conflicts: conflicts::Cards,
    terms: Vec<terms::Row>,
}

impl<'a> Report<'a> {
    pub fn new(links: Links<'a>) -> Self {
        let (pages, glossaries, baselines, problems, notices, rules, faults, fixed, conflicts, terms) =
            Default::default();
        Self { links, pages, glossaries, baselines, problems, notices, rules, faults, fixed, conflicts, terms }
    }

    pub fn add(&mut self, subject: &Subject, survey: Survey) {
        let (index, links) = (&subject.index, &self.links);
        let (new, findings): (usize, Vec<Diagnostic>) =
            (survey.new.len(), survey.new.into_iter().chain(survey.known).collect());
        let anchors = self.conflicts.add(subject, &findings, links);
        self.faults.extend(faults::cards(subject, &findings, new, &anchors, links));
        self.terms.extend(terms::rows(subject, &findings, self.pages.len(), links));
        let pages = index.pages().filter(|(page, _)| subject.reports_on(*page));
        self.pages.extend(pages.map(|(page, _)| links.to_page(&index.document(page).path)));
        for (path, terms) in index.corpus.glossaries() {
            self.glossaries.push(json!({ "link": links.to_file(path), "terms": terms }));
        }
        if let Some(Comparison { path, fixed }) = survey.baseline {
            let link = links.to_file(&path);
            self.baselines.extend((!self.baselines.contains(&link)).then_some(link));
            self.fixed.extend(fixed);
        }
        self.problems.extend(survey.unread.iter().chain(&survey.problems).map(|each| each.shown_from(links.folder)));
        self.notices.extend(survey.notices.iter().chain(&survey.passed_over).map(|each| each.shown_from(links.folder)));
        self.rules.extend(survey.rules);
    }

    pub fn render(mut self, date: DateTime<Utc>, commit: Option<Commit>) -> Result<String, minijinja::Error> {
        self.terms.sort_by_cached_key(|row| row.name.to_lowercase());
        faults::sort(&mut self.faults);
        let folders = charts::by_folder(&mut self.faults);
        let count = |is_counted: &dyn Fn(&faults::Card, &faults::Site) -> bool| -> usize {
            self.faults.iter().map(|card| card.sites.iter().filter(|site| is_counted(card, site)).count()).sum()
        };
        let new = |severity| count(&|card, site| site.is_new && card.severity == severity);
        let counts = json!({
            "error": new(Severity::Error),
            "warning": new(Severity::Warning),
            "note": new(Severity::Note),
            "known": count(&|_, site| !site.is_new),
            "fixed": self.fixed.len(),
        });
        templates::render(json!({
            "project": self.links.project(),
            "version": env!("CARGO_PKG_VERSION"),
            "date": { "shown": date.format("%-d %B %Y, %H:%M UTC").to_string(), "exact": date.to_rfc3339() },
            "commit": commit,
            "pages": self.pages,
            "glossaries": self.glossaries,
            "baselines": self.baselines,
            "problems": self.problems,
            "notices": self.notices,
            "counts": counts,
            "rules": charts::by_rule(&self.faults, &self.rules),
            "folders": folders,
            "faults": self.faults,
            "fixed": fixed::rows(&self.fixed, &self.links),
            "conflicts": self.conflicts,
            "terms": self.terms,
        }))
    }
}
