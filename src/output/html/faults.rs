//! A card for each term that has faults, with every use that they are about and how to settle them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashSet;
use serde::Serialize;

use super::commands::{Command, Offers};
use super::conflicts::Anchors;
use super::links::{Link, Links};
use crate::base::{Confidence, FaultKind, Rule, Severity};
use crate::findings::{Diagnostic, Fault};
use crate::output::Subject;
use crate::output::quotes::{Quote, Quotes};
use crate::output::uses::Use;

/// The help may differ from place to place, and each wording of a conflict has its own.
const MOST_HELPS: usize = 3;

#[derive(Serialize)]
pub struct Card {
    pub id: String,
    pub term: String,
    /// At least one, the most urgent first.
    pub faults: Vec<Listed>,
}

/// One fault.
#[derive(Serialize)]
pub struct Listed {
    pub rule: String,
    pub severity: Severity,
    /// What is wrong with the spelling, whichever rule found it.
    pub kind: &'static str,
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

/// One use.
#[derive(Serialize)]
pub struct Site {
    link: Link,
    quote: Quote,
    /// No baseline holds its finding back.
    is_new: bool,
    /// `check` counts it with an earlier use.
    is_repeat: bool,
    #[serde(skip)]
    pub file: String,
    /// Its bar in the chart of folders.
    pub folder: String,
}

/// The finding's own place, and then the other uses that it stands for.
pub fn uses<'a>(subject: &'a Subject, finding: &'a Diagnostic) -> impl Iterator<Item = Use> + 'a {
    let repeats = finding.repeats.iter().filter(|(page, _)| subject.reports_on(*page));
    [(finding.document, finding.place.span.clone())].into_iter().chain(repeats.cloned())
}

/// The first `new` of the `findings` are new. The report has `earlier` cards already.
pub fn cards(
    subject: &Subject,
    findings: &[Diagnostic],
    new: usize,
    earlier: usize,
    anchors: &Anchors,
    links: &Links,
) -> Vec<Card> {
    let repeats = subject.texts.places(findings.iter().flat_map(|each| uses(subject, each).skip(1)).collect());
    let places = |finding: &Diagnostic| {
        let later =
            uses(subject, finding).skip(1).filter_map(|(page, span)| Some((page, repeats.get(page, &span)?.clone())));
        [(finding.document, finding.place.clone())].into_iter().chain(later).collect::<Vec<_>>()
    };
    let all: Vec<_> = findings.iter().flat_map(places).collect();
    let quotes = Quotes::gather(subject, all.iter().map(|(page, place)| (*page, &**place)));
    let sites = |finding: &&Diagnostic| {
        let is_new = findings.element_offset(finding).is_some_and(|at| at < new);
        let sites = places(finding).into_iter().enumerate().map(|(nth, (page, place))| Site {
            link: links.to_place(&place),
            quote: quotes.of(page, &place),
            is_new,
            is_repeat: nth > 0,
            file: links.name(&place.path),
            folder: String::new(),
        });
        sites.collect::<Vec<_>>()
    };
    let offers = Offers::new(subject, findings, links);
    let mut by_term = BTreeMap::<&str, Vec<Listed>>::new();
    for fault in Fault::all(findings) {
        let listed = listed(&fault, fault.findings.iter().flat_map(sites).collect(), &offers, anchors, links);
        by_term.entry(&fault.first().term).or_default().push(listed);
    }
    let card = |((term, mut faults), number): ((&str, Vec<Listed>), usize)| {
        faults.sort_by_key(|fault| Reverse((fault.urgency(), fault.sites.len())));
        Card { id: format!("term-{number}"), term: term.to_owned(), faults }
    };
    by_term.into_iter().zip(earlier + 1..).map(card).collect()
}

fn listed(fault: &Fault, sites: Vec<Site>, offers: &Offers, anchors: &Anchors, links: &Links) -> Listed {
    let (first, all) = (fault.first(), &fault.findings);
    let (anchor, mut seen) = (anchors.of(first), HashSet::default());
    let helps = all.iter().map(|each| &each.help).filter(|help| !help.is_empty() && seen.insert(*help));
    // The conflict's own card has every side.
    let related = first.related.iter().filter(|_| first.rule != Rule::ConflictingExpansion || anchor.is_none());
    Listed {
        rule: first.rule.to_string(),
        severity: first.severity,
        kind: kind(first),
        title: if all.iter().all(|each| each.message == first.message) { first.message.clone() } else { fault.title() },
        is_possible: all.iter().all(|each| each.confidence == Confidence::Possible),
        helps: helps.take(MOST_HELPS).cloned().collect(),
        commands: offers.of(all),
        related: related.map(|(place, message)| (links.to_place(place), message.clone())).collect(),
        anchor,
        new: sites.iter().filter(|site| site.is_new).count(),
        sites,
    }
}

fn kind(finding: &Diagnostic) -> &'static str {
    // A team's own rule shows its kind only by its fix.
    let is_recased =
        || finding.any_fix().is_some_and(|fix| fix.replacement.to_lowercase() == finding.place.text().to_lowercase());
    match finding.kind {
        FaultKind::Case | FaultKind::ExactCase => "letter case",
        _ if is_recased() => "letter case",
        FaultKind::Spacing => "spaces and hyphens",
        FaultKind::Typo => "typo",
        _ => "other",
    }
}

impl Listed {
    /// What fails a check comes first, and then the gravest.
    fn urgency(&self) -> (bool, Severity, bool) {
        (self.new > 0 && self.severity > Severity::Note, self.severity, self.new > 0)
    }
}

/// By their most urgent faults, and then by the uses of those.
pub fn sort(cards: &mut [Card]) {
    cards.sort_by_cached_key(|card| {
        let urgency = card.faults[0].urgency();
        let urgent = card.faults.iter().filter(|fault| fault.urgency() == urgency);
        Reverse((urgency, urgent.map(|fault| fault.sites.len()).sum::<usize>()))
    });
}
