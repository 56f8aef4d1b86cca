//! The commands that settle a fault, ready to paste into a shell. Each changes only the places that its card lists.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::links::Links;
use crate::base::{Confidence, Rule};
use crate::findings::{Decision, Diagnostic, Fixes, term_key};
use crate::language::{count, squeeze};
use crate::output::Subject;

#[derive(Serialize)]
pub struct Command {
    /// What it is for.
    purpose: String,
    line: String,
}

pub struct Offers<'a> {
    subject: &'a Subject<'a>,
    links: &'a Links<'a>,
    /// The findings that have a fix, under each [`term_key`] by which `--term` would take them.
    fixable: HashMap<String, Vec<&'a Diagnostic>>,
    /// The report is on only some of the project's pages, so nothing is known of the findings in the others.
    is_partial: bool,
}

impl<'a> Offers<'a> {
    pub fn new(subject: &'a Subject<'a>, findings: &'a [Diagnostic], links: &'a Links<'a>) -> Self {
        let mut fixable = HashMap::<_, Vec<_>>::default();
        for each in findings.iter().filter(|each| each.any_fix().is_some()) {
            let keys = BTreeSet::from([term_key(&each.term), term_key(each.place.text())]);
            keys.into_iter().for_each(|key| fixable.entry(key).or_default().push(each));
        }
        let is_partial = subject.index.pages().any(|(page, _)| !subject.reports_on(page));
        Self { subject, links, fixable, is_partial }
    }

    /// For the findings of one card, the commands that their own help does not give already.
    pub fn of(&self, card: &[&Diagnostic]) -> Vec<Command> {
        let (first, commands) = (card[0], &self.subject.commands);
        let mut offers = Vec::new();
        let mut offer = |purpose: &str, start: &str, decision: Decision| {
            let command = Command { purpose: purpose.to_owned(), line: commands.record(&decision) };
            offers.extend((first.rule == Rule::UndefinedAcronym && !first.help.contains(start)).then_some(command));
        };
        let long = first.long_form.as_deref().unwrap_or("LONG FORM");
        offer("To define it", "glosslint glossary add", Decision::add(&first.term, Some(long)));
        offer("If readers need no definition", "glosslint allow", Decision::Allow(first.term.clone()));
        offers.extend(self.fix(card).filter(|_| first.rule != Rule::ConflictingExpansion));
        offers
    }

    fn fix(&self, card: &[&Diagnostic]) -> Option<Command> {
        let is_made = |each: &&&Diagnostic| each.any_fix().is_some_and(|fix| fix.is_made(true));
        let own: Vec<&Diagnostic> = card.iter().filter(is_made).copied().collect();
        let mut fixes = Fixes {
            term: &own.first()?.term,
            makes_unsafe: own.iter().any(|each| each.any_fix().is_some_and(|fix| !fix.is_safe)),
            is_strict: own.iter().any(|each| each.confidence == Confidence::Possible),
            ..Fixes::default()
        };
        let listed: HashSet<*const Diagnostic> = card.iter().map(|&each| std::ptr::from_ref(each)).collect();
        let is_taken = |each: &&Diagnostic| {
            each.any_fix().is_some_and(|fix| fix.is_made(fixes.makes_unsafe) || fixes.is_strict && fixes.makes_unsafe)
        };
        let mut others = self.fixable.get(&term_key(fixes.term))?.clone();
        others.retain(|each| is_taken(each) && !listed.contains(&std::ptr::from_ref(*each)));
        if !others.is_empty() {
            let texts: BTreeSet<String> = own.iter().map(|each| squeeze(each.place.text())).collect();
            others.retain(|each| texts.contains(&squeeze(each.place.text())));
            fixes.texts = texts.into_iter().collect();
        }
        if !others.is_empty() || self.is_partial {
            let paths: BTreeSet<_> = own.iter().map(|each| &each.place.path).collect();
            others.retain(|each| paths.contains(&each.place.path));
            fixes.paths = paths.into_iter().map(|path| self.links.name(path)).collect();
        }
        let mut purpose = match card.len() {
            1 => "To fix it".to_owned(),
            places if places == own.len() => "To fix every place".to_owned(),
            places => format!("To fix {} of the {places} places", own.len()),
        };
        if !others.is_empty() {
            purpose += &format!(", and {} of the same text on these pages", count(others.len(), "other place"));
        }
        Some(Command { purpose, line: self.subject.commands.fix(&fixes) })
    }
}
