//! Every fault, with every place that has it and how to settle it.

use std::cmp::Reverse;

use foldhash::HashSet;
use serde::Serialize;

use super::commands::{Command, Offers};
use super::conflicts::Anchors;
use super::links::{Link, Links};
use crate::base::{Confidence, Rule, Severity};
use crate::findings::{Diagnostic, Fault};
use crate::output::Subject;
use crate::output::quotes::{Quote, Quotes};

/// The help may differ from place to place, and each wording of a conflict has its own.
const MOST_HELPS: usize = 3;

#[derive(Serialize)]
pub struct Card {
    pub rule: String,
    pub severity: Severity,
    term: String,
    title: String,
    /// No finding of it is sure.
    is_possible: bool,
    helps: Vec<String>,
    commands: Vec<Command>,
    /// The card that shows it side by side with what it conflicts with.
    anchor: Option<String>,
    related: Vec<(Link, String)>,
    /// How many of its places are new.
    new: usize,
    /// The new ones first.
    pub sites: Vec<Site>,
}

/// One finding.
#[derive(Serialize)]
pub struct Site {
    link: Link,
    quote: Quote,
    /// `check` reports it: no baseline holds it back.
    pub is_new: bool,
    #[serde(skip)]
    pub file: String,
    /// Its bar in the chart of folders.
    pub folder: String,
}

/// The first `new` of the `findings` are new.
pub fn cards(subject: &Subject, findings: &[Diagnostic], new: usize, anchors: &Anchors, links: &Links) -> Vec<Card> {
    let quotes = Quotes::gather(subject, findings.iter().map(|each| (each.document, &*each.place)));
    let site = |each: &&Diagnostic| Site {
        link: links.to_place(&each.place),
        quote: quotes.of(each.document, &each.place),
        is_new: findings.element_offset(each).is_some_and(|at| at < new),
        file: links.name(&each.place.path),
        folder: String::new(),
    };
    let offers = Offers::new(subject, findings, links);
    let card = |fault: &Fault| {
        let (first, all) = (fault.first(), &fault.findings);
        let (sites, anchor): (Vec<Site>, _) = (all.iter().map(site).collect(), anchors.of(first));
        let mut seen = HashSet::default();
        let helps = all.iter().map(|each| &each.help).filter(|help| !help.is_empty() && seen.insert(*help));
        // The conflict's own card has every side.
        let related = first.related.iter().filter(|_| first.rule != Rule::ConflictingExpansion || anchor.is_none());
        Card {
            rule: first.rule.to_string(),
            severity: first.severity,
            term: first.term.clone(),
            title: if all.iter().all(|each| each.message == first.message) {
                first.message.clone()
            } else {
                fault.title()
            },
            is_possible: all.iter().all(|each| each.confidence == Confidence::Possible),
            helps: helps.take(MOST_HELPS).cloned().collect(),
            commands: offers.of(all),
            related: related.map(|(place, message)| (links.to_place(place), message.clone())).collect(),
            anchor,
            new: sites.iter().filter(|site| site.is_new).count(),
            sites,
        }
    };
    Fault::all(findings).iter().map(card).collect()
}

/// What fails a check first, then the gravest, then the most widespread.
pub fn sort(cards: &mut [Card]) {
    cards.sort_by_key(|card| {
        Reverse((card.new > 0 && card.severity > Severity::Note, card.severity, card.new > 0, card.sites.len()))
    });
}
