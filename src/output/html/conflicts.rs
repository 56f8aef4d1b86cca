//! Long forms and descriptions side by side. The findings say which are faults, so what the config or a comment
//! silences is none here either.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use serde_json::{Value, json};

use super::links::Links;
use crate::base::{Rule, Severity};
use crate::findings::{Diagnostic, Place};
use crate::language::{count, inflection, squeeze};
use crate::output::Subject;
use crate::output::conflicts::descriptions::{self, Described};
use crate::output::conflicts::{self, Conflict, Site, Wording};
use crate::output::quotes::Quotes;

#[derive(Default, Serialize)]
pub struct Cards {
    long_forms: Vec<Value>,
    descriptions: Vec<Value>,
}

/// For the findings of one project, the ids of the cards that show them.
#[derive(Default)]
pub struct Anchors(HashMap<Key, String>);

/// A rule, and where it reports.
type Key = (Rule, Arc<Path>, usize);

fn key(rule: Rule, place: &Place) -> Key {
    (rule, place.path.clone(), place.span.start)
}

impl Anchors {
    pub fn of(&self, finding: &Diagnostic) -> Option<String> {
        self.0.get(&key(finding.rule.built_in()?, &finding.place)).cloned()
    }
}

/// What one project's cards are made with.
struct Maker<'a> {
    subject: &'a Subject<'a>,
    links: &'a Links<'a>,
    severities: HashMap<Key, Severity>,
}

impl Cards {
    pub fn add<'a>(&mut self, subject: &'a Subject<'a>, findings: &[Diagnostic], links: &'a Links<'a>) -> Anchors {
        let severities =
            findings.iter().filter_map(|each| Some((key(each.rule.built_in()?, &each.place), each.severity)));
        let (maker, mut anchors) = (Maker { subject, links, severities: severities.collect() }, Anchors::default());
        let mut found = conflicts::gather(subject);
        found.retain_mut(|conflict| maker.keeps(conflict));
        found.sort_by_cached_key(|conflict| Reverse(maker.gravest(conflict)));
        let sites = || found.iter().flat_map(|conflict| &conflict.forms).flat_map(|form| &form.sites);
        let quotes = Quotes::gather(subject, sites().map(|site| (site.document, &*site.place)));
        for conflict in &found {
            let id = format!("conflict-{}", self.long_forms.len() + 1);
            let sites = conflict.forms.iter().flat_map(|form| &form.sites);
            anchors.0.extend(sites.map(|site| (key(Rule::ConflictingExpansion, &site.place), id.clone())));
            self.long_forms.push(maker.long_forms(conflict, &id, &quotes));
        }
        for described in descriptions::gather(subject) {
            let id = format!("description-{}", self.descriptions.len() + 1);
            let places = described.forms.iter().flat_map(|form| &form.places);
            anchors.0.extend(places.map(|place| (key(Rule::ConflictingDefinition, place), id.clone())));
            self.descriptions.push(maker.descriptions(&described, &id));
        }
        anchors
    }
}

impl Maker<'_> {
    fn severity(&self, rule: Rule, place: &Place) -> Option<Severity> {
        self.severities.get(&key(rule, place)).copied()
    }

    fn gravest(&self, conflict: &Conflict) -> Option<Severity> {
        let sites = conflict.forms.iter().flat_map(|form| &form.sites);
        sites.filter_map(|site| self.severity(Rule::ConflictingExpansion, &site.place)).max()
    }

    /// Drops the places that are silenced, and says whether there is anything left to show.
    fn keeps(&self, conflict: &mut Conflict) -> bool {
        let is_shown = |site: &Site| {
            let is_reported = self.severity(Rule::ConflictingExpansion, &site.place).is_some();
            is_reported || !site.is_at_fault || !self.subject.reports_on(site.document)
        };
        // A finding needs its rival beside it, even one that is silenced.
        if conflict.forms.iter().filter(|form| form.sites.iter().any(is_shown)).nth(1).is_some() {
            conflict.forms.iter_mut().for_each(|form| form.sites.retain(is_shown));
            conflict.forms.retain(|form| !form.sites.is_empty());
        }
        !conflict.is_likely_error || self.gravest(conflict).is_some()
    }

    fn long_forms(&self, conflict: &Conflict, id: &str, quotes: &Quotes) -> Value {
        // An entry's description often spells the acronym out again, and is shown already.
        let entries = conflict.forms.iter().flat_map(|form| &form.sites).filter(|site| site.description.is_some());
        let described: HashSet<_> = entries.map(|site| (site.document, site.place.start.line)).collect();
        let site = |site: &Site| {
            let is_quoted = !site.is_entry && !described.contains(&(site.document, site.place.start.line));
            json!({
                "is_entry": site.is_entry,
                "link": self.links.to_place(&site.place),
                "quote": is_quoted.then(|| quotes.of(site.document, &site.place)),
                "description": site.description,
                "severity": self.severity(Rule::ConflictingExpansion, &site.place),
            })
        };
        let settlement = &conflict.settlement;
        let form = |form: &Wording| {
            json!({
                "pieces": form.pieces,
                "is_in_glossary": form.is_in_glossary(),
                "sites": form.sites.iter().map(site).collect::<Vec<_>>(),
            })
        };
        json!({
            "id": id,
            "short": conflict.short,
            "severity": self.gravest(conflict),
            "verdict": count(conflict.forms.len(), "long form"),
            "forms": conflict.forms.iter().map(form).collect::<Vec<_>>(),
            "other_descriptions": self.descriptions_with_no_long_form(&conflict.short),
            "advice": settlement.advice(&self.links.name(&settlement.file)),
            "recipe": settlement.entry,
            "then": settlement.then,
        })
    }

    fn descriptions_with_no_long_form(&self, short: &str) -> Vec<Value> {
        let index = &self.subject.index;
        let entries = index
            .entries
            .iter()
            .filter(|entry| entry.term.long.is_none() && inflection::acronym(&entry.term.name) == short);
        let described = entries.filter_map(|entry| Some((entry.document, squeeze(entry.term.definition.as_deref()?))));
        described
            .map(|(document, text)| json!({ "link": self.links.to_file(&index.document(document).path), "text": text }))
            .collect()
    }

    fn descriptions(&self, described: &Described, id: &str) -> Value {
        let places = described.forms.iter().flat_map(|form| &form.places);
        let forms = described.forms.iter().map(|form| {
            json!({ "text": form.text, "links": form.places.iter().map(|place| self.links.to_place(place)).collect::<Vec<_>>() })
        });
        json!({
            "id": id,
            "term": described.term,
            "severity": places.filter_map(|place| self.severity(Rule::ConflictingDefinition, place)).max(),
            "verdict": described.verdict(),
            "forms": forms.collect::<Vec<_>>(),
        })
    }
}
