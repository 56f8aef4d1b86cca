//! Which findings are the doing of a change, against a baseline or a past revision.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::baseline::paragraphs::OldText;
use super::baseline::{self, Baseline, KnownFinding, terms};
use super::diagnostic::Diagnostic;
use super::place::Place;
use crate::base::{Rule, Severity};
use crate::index::Corpus;
use crate::language;

/// From the oldest to the newest. Where a baseline and a revision differ on a finding, the older counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Age {
    /// It was there before, so it is not shown.
    Known,
    /// Its text was there before, but other checks than today's wrote the baseline.
    FoundByUpgrade,
    /// The change repeats a fault that the docs had already.
    Repeated,
    New,
}

/// A way for a finding to be one that the baseline lists. From the surest to the loosest.
#[derive(Clone, Copy, strum::VariantArray)]
enum Match {
    SameWordsAround,
    /// Format 1 knows a finding by its line.
    SameLine,
    MovedWithItsWords,
    SameFile,
    MovedWithItsLine,
    RenamedFile,
    /// A finding that is made once for the project may land anywhere.
    Anywhere,
}

impl Match {
    /// The file and the context that must agree, besides what the finding says.
    fn key<'k>(self, finding: &'k KnownFinding, file: &'k str) -> ([&'k str; 4], [&'k str; 2]) {
        let place = match self {
            Self::SameWordsAround => [file, &finding.near],
            Self::SameLine => [file, &finding.context],
            Self::MovedWithItsWords => ["", &finding.near],
            Self::MovedWithItsLine => ["", &finding.context],
            Self::SameFile | Self::RenamedFile => [file, ""],
            Self::Anywhere => ["", ""],
        };
        (finding.identity(), place)
    }
}

/// A baseline, held against the project as it is now.
pub struct Past<'a> {
    baseline: &'a Baseline,
    /// The baseline's paths start from here.
    folder: &'a Path,
    corpus: &'a Corpus,
    old_text: OldText<'a>,
    /// The glossaries' terms whose entries are new or have changed.
    changed_terms: HashSet<&'a str>,
    unexplained: HashSet<&'a str>,
    spelled: HashSet<&'a str>,
    /// Each entry's rule, term and text.
    reported: HashSet<[&'a str; 3]>,
}

impl<'a> Past<'a> {
    pub fn new(baseline: &'a Baseline, folder: &'a Path, corpus: &'a Corpus) -> Self {
        let pages = &baseline.pages;
        let undefined = baseline.entries.iter().filter(|entry| entry.rule == Rule::UndefinedAcronym.name());
        let unexplained = pages.iter().flat_map(|page| &page.unexplained).chain(undefined.map(|entry| &entry.term));
        Self {
            baseline,
            folder,
            corpus,
            old_text: OldText::new(corpus, folder, pages.iter().map(|page| (&*page.page, &*page.paragraphs))),
            changed_terms: terms::changed(corpus, pages.iter().map(|page| &*page.terms)),
            unexplained: unexplained.map(String::as_str).collect(),
            spelled: pages.iter().flat_map(|page| &page.spelled).map(String::as_str).collect(),
            reported: baseline.entries.iter().map(|entry| [&*entry.rule, &entry.term, &entry.text]).collect(),
        }
    }

    /// For each finding, the entry of the baseline that accounts for it, if any. Each entry accounts for one.
    pub fn matches(&self, findings: &[Diagnostic], exists: impl Fn(&Path) -> bool) -> Vec<Option<usize>> {
        let entries = &self.baseline.entries;
        let current: Vec<KnownFinding> = findings.iter().map(|each| KnownFinding::of(each, self.folder)).collect();
        let (mut matched, mut is_spent) = (vec![None; current.len()], vec![false; entries.len()]);
        // Format 1 cannot tell which page a new one was, so there all files that are gone are one.
        let lists_pages = self.baseline.lists_pages();
        let mut gone = HashMap::<&str, bool>::default();
        for &way in <Match as strum::VariantArray>::VARIANTS {
            let mut unspent = HashMap::<_, Vec<usize>>::default();
            for (at, entry) in entries.iter().enumerate().filter(|(at, _)| !is_spent[*at]).rev() {
                let is_gone = matches!(way, Match::RenamedFile)
                    && !lists_pages
                    && *gone.entry(&entry.file).or_insert_with(|| !exists(&self.folder.join(&entry.file)));
                unspent.entry(way.key(entry, if is_gone { "" } else { &entry.file })).or_default().push(at);
            }
            for (at, (finding, known)) in findings.iter().zip(&current).enumerate() {
                let file = match way {
                    _ if matched[at].is_some() => None,
                    Match::RenamedFile if lists_pages => self.old_text.former_name(finding.document),
                    Match::RenamedFile => Some(""),
                    Match::Anywhere => finding.is_once.then_some(""),
                    _ => Some(known.file.as_str()),
                };
                if let Some(spent) = file.and_then(|file| unspent.get_mut(&way.key(known, file))?.pop()) {
                    (matched[at], is_spent[spent]) = (Some(spent), true);
                }
            }
        }
        matched
    }

    /// Of a finding that the baseline does not list.
    pub fn age(&self, finding: &Diagnostic) -> Age {
        let is_page = self.corpus.documents[finding.document].page.is_some();
        let is_untouched = match finding.is_once && !finding.repeats.is_empty() {
            true => finding.repeats.iter().all(|(page, span)| self.old_text.has(*page, span)),
            false => self.old_text.has(finding.document, &finding.place.span),
        };
        let was_unexplained = self.unexplained.contains(&*finding.term);
        // In old text, a finding is the change's doing only if that took a definition away or edited the term's entry.
        let is_old_fault = match finding.rule.built_in() {
            Some(Rule::UndefinedAcronym) => was_unexplained,
            _ if self.changed_terms.contains(&*finding.term) => false,
            _ => is_untouched && (finding.is_by_usage || was_unexplained) || self.is_old_wording(finding),
        };
        let may_be_old = is_untouched || !is_page && self.baseline.lists_pages();
        match () {
            () if self.baseline.is_outdated() && may_be_old => Age::FoundByUpgrade,
            () if finding.rule.built_in().is_some_and(|rule| self.baseline.predates(rule)) => Age::FoundByUpgrade,
            () if is_untouched && (is_old_fault || finding.severity_if_new == Severity::Note) => Age::Known,
            () if is_old_fault => Age::Repeated,
            () => Age::New,
        }
    }

    /// A long form that the docs had, and that nothing was said against.
    fn is_old_wording(&self, finding: &Diagnostic) -> bool {
        let text = language::squeeze(finding.place.text());
        finding.is_open_conflict()
            && self.spelled.contains(&*baseline::wording(&finding.term, &text))
            && !self.reported.contains(&[finding.rule.name(), &finding.term, &text])
    }

    /// Where a change has outvoted an old long form with a new one, the conflict is its doing: the finding on the new.
    pub fn moved_to_new_wording(&self, finding: &Diagnostic) -> Option<Diagnostic> {
        let document_of = |place: &Place| {
            self.corpus.documents.binary_search_by(|document| document.path.as_path().cmp(&place.path)).ok()
        };
        if finding.severity == Severity::Note || !self.is_old_wording(finding) {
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
            fix: None,
            wider_edit: None,
            term_fix: None,
            document,
            place,
            ..finding.clone()
        })
    }
}
