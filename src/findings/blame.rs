//! Which findings are the doing of a change, against a baseline or a past revision.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::baseline::paragraphs::OldText;
use super::baseline::{self, Baseline, KnownFinding};
use super::diagnostic::Diagnostic;
use super::place::Place;
use crate::base::{Rule, Severity};
use crate::index::Corpus;
use crate::language;

/// From the oldest news to the newest. Of two verdicts on one finding, the older counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It was there before, so it is not shown.
    Known,
    /// The baseline does not cover the check that found it.
    Unadopted,
    /// The change repeats a fault that the docs had already.
    Inherited,
    New,
}

/// For each finding, the entry of the baseline that accounts for it, if any. Each entry accounts for one.
pub fn matches(
    baseline: &Baseline,
    findings: &[Diagnostic],
    folder: &Path,
    exists: impl Fn(&Path) -> bool,
) -> Vec<Option<usize>> {
    let current: Vec<KnownFinding> = findings.iter().map(|each| KnownFinding::of(each, folder)).collect();
    let (mut matched, mut is_spent) = (vec![None; current.len()], vec![false; baseline.entries.len()]);
    let mut gone = HashMap::<&str, bool>::default();
    type Context = fn(&KnownFinding) -> &str;
    let (near, line, anywhere): (Context, Context, Context) = (|entry| &entry.near, |entry| &entry.context, |_| "-");
    // From the surest match to the loosest: in place, on an edited line, moved to another file, and in a file that was
    // renamed and edited. A finding that is made once for the project may have moved anywhere.
    for (by_file, context, only_if_gone, only_if_once) in [
        (true, near, false, false),
        (true, line, false, false),
        (false, near, false, false),
        (true, anywhere, false, false),
        (false, line, false, false),
        (false, anywhere, true, false),
        (false, anywhere, false, true),
    ] {
        let key = |entry| -> ([&str; 4], &str, &str) {
            let entry: &KnownFinding = entry;
            (entry.identity(), if by_file { &entry.file } else { "" }, context(entry))
        };
        let mut unspent = HashMap::<_, Vec<usize>>::default();
        for (at, entry) in baseline.entries.iter().enumerate().filter(|(at, _)| !is_spent[*at]).rev() {
            if !only_if_gone || *gone.entry(&entry.file).or_insert_with(|| !exists(&folder.join(&entry.file))) {
                unspent.entry(key(entry)).or_default().push(at);
            }
        }
        for (at, entry) in current.iter().enumerate() {
            if matched[at].is_none()
                && (!only_if_once || findings[at].is_once)
                && let Some(spent) = unspent.get_mut(&key(entry)).and_then(Vec::pop)
            {
                (matched[at], is_spent[spent]) = (Some(spent), true);
            }
        }
    }
    matched
}

/// What a baseline says of the findings that none of its entries accounts for.
pub struct Past<'a> {
    baseline: &'a Baseline,
    corpus: &'a Corpus,
    old_text: OldText<'a>,
    unexplained: HashSet<&'a str>,
    spelled: HashSet<&'a str>,
    /// Each entry's rule, term and text.
    reported: HashSet<[&'a str; 3]>,
    /// Each entry's rule and term.
    terms: HashSet<[&'a str; 2]>,
}

impl<'a> Past<'a> {
    /// The baseline's paths start from `folder`.
    pub fn new(baseline: &'a Baseline, folder: &Path, corpus: &'a Corpus) -> Self {
        let pages = &baseline.pages;
        Self {
            baseline,
            corpus,
            old_text: OldText::new(corpus, folder, pages.iter().map(|page| (&*page.page, &*page.paragraphs))),
            unexplained: pages.iter().flat_map(|page| &page.unexplained).map(String::as_str).collect(),
            spelled: pages.iter().flat_map(|page| &page.spelled).map(String::as_str).collect(),
            reported: baseline.entries.iter().map(|entry| [&*entry.rule, &entry.term, &entry.text]).collect(),
            terms: baseline.entries.iter().map(|entry| [&*entry.rule, &entry.term]).collect(),
        }
    }

    pub fn verdict(&self, finding: &Diagnostic) -> Verdict {
        let is_untouched = self.old_text.has(finding.document, &finding.place.span);
        let is_old_fault = match finding.rule.built_in() {
            // In old text too it is news if its definition has been deleted.
            Some(Rule::UndefinedAcronym) => {
                self.unexplained.contains(&*finding.term) || self.terms.contains(&[finding.rule.name(), &finding.term])
            }
            _ => {
                finding.is_by_usage && (is_untouched || self.is_old_wording(finding))
                    || self.was_said_otherwise(finding)
            }
        };
        match () {
            () if self.baseline.is_outdated() && is_untouched => Verdict::Unadopted,
            () if finding.rule.built_in().is_some_and(|rule| self.baseline.predates(rule)) => Verdict::Unadopted,
            () if is_untouched && (is_old_fault || finding.severity == Severity::Note) => Verdict::Known,
            () if is_old_fault => Verdict::Inherited,
            () => Verdict::New,
        }
    }

    /// A long form that the docs had, and that nothing was said against.
    fn is_old_wording(&self, finding: &Diagnostic) -> bool {
        let text = language::squeeze(finding.place.text());
        finding.rule == Rule::ConflictingExpansion
            && self.spelled.contains(&*baseline::wording(&finding.term, &text))
            && !self.reported.contains(&[finding.rule.name(), &finding.term, &text])
    }

    /// Where nearly every use of a name is wrong, that is said once, and not at each use. A use more or less tips it.
    fn was_said_otherwise(&self, finding: &Diagnostic) -> bool {
        let (rule, term) = (finding.rule.name(), finding.term.as_str());
        match finding.rule.built_in() {
            Some(Rule::TermCasing) if finding.place.text() == term => self.terms.contains(&[rule, term]),
            Some(Rule::TermCasing) => self.reported.contains(&[rule, term, term]),
            Some(Rule::NameSpelling) => self.reported.contains(&[rule, term, ""]),
            _ => false,
        }
    }

    /// Where a change has outvoted an old long form with a new one, the conflict is its doing: the finding for that.
    pub fn turned_on_its_rival(&self, finding: &Diagnostic) -> Option<Diagnostic> {
        let document_of = |place: &Place| {
            self.corpus.documents.binary_search_by(|document| document.path.as_path().cmp(&place.path)).ok()
        };
        if !finding.is_by_usage || finding.severity == Severity::Note || !self.is_old_wording(finding) {
            return None;
        }
        let is_new = |place: &Place, document| {
            !self.spelled.contains(&*baseline::wording(&finding.term, place.text()))
                && !self.old_text.has(document, &place.span)
        };
        let mut rivals = finding.related.iter().filter_map(|(place, _)| Some((place.clone(), document_of(place)?)));
        let (place, document) = rivals.find(|(place, document)| is_new(place, *document))?;
        let [old, new] = [&finding.place, &place].map(|place| language::squeeze(place.text()));
        Some(Diagnostic {
            message: format!("{} is spelled out as `{new}`, but the docs already have `{old}`", finding.term),
            related: vec![(finding.place.clone(), format!("here it is `{old}`"))],
            more_related: 0,
            document,
            place,
            ..finding.clone()
        })
    }
}
