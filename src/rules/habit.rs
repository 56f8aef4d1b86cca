//! When a project's own usage is its style guide. The rules that go by it share these.

use foldhash::HashMap;

use super::Finding;
use super::occurrence::Occurrence;
use crate::base::Edition;
use crate::facts::{Marks, WordId};
use crate::index::usage::Use;
use crate::index::{DocumentId, Index};
use crate::language::count;

/// The uses of one spelling.
#[derive(Default)]
pub struct Tally {
    pub uses: usize,
    pub pages: usize,
    pub first: Option<Occurrence>,
    last_page: Option<DocumentId>,
}

impl Tally {
    /// Uses must come in order of page.
    pub fn add(&mut self, each: &Occurrence) {
        self.uses += 1;
        self.pages += usize::from(self.last_page.replace(each.page) != Some(each.page));
        self.first.get_or_insert_with(|| each.clone());
    }
}

/// How far the usual spelling outnumbers another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// About three to one.
    Leaning,
    /// About ten to one, over several pages.
    Settled,
}

impl Habit {
    pub fn of(usual: &Tally, others: usize) -> Option<Self> {
        match () {
            () if usual.uses >= 9 * others && usual.pages >= 3 => Some(Self::Settled),
            () if usual.uses * 2 >= others * 5 => Some(Self::Leaning),
            () => None,
        }
    }
}

/// The findings for the `odd` uses, each with what it should be. Short of a settled habit, a page gets one, with no
/// fix.
pub fn findings(
    index: &Index,
    term: &str,
    usual: &Tally,
    habit: Habit,
    odd: impl Iterator<Item = (Occurrence, String)>,
) -> Vec<Finding> {
    let mut odd: Vec<_> = odd.collect();
    odd.dedup_by(|(later, _), (kept, _)| habit == Habit::Leaning && later.page == kept.page);
    let mut last_page = None;
    let finding = |(each, wanted): (Occurrence, String)| {
        // The first edition reported one use a page.
        let edition = if last_page.replace(each.page) == Some(each.page) { Edition::SECOND } else { Edition::FIRST };
        let message = format!("`{}` is written `{wanted}` elsewhere", each.written(index));
        let mut finding = each.finding(index, term, message, &wanted, true).since(edition);
        if habit == Habit::Leaning {
            finding =
                Finding { fix: None, ..finding }.doubted(Some("both are in use, and a glossary entry would settle it"));
        }
        let said = format!("{} have `{term}`", count(usual.uses, "place"));
        usual.first.iter().fold(finding, |finding, first| finding.related(first.page, first.span(index), &said))
    };
    odd.into_iter().map(finding).collect()
}

/// The uses of the words that are one slip from a name, each with that name. A slip from two names is left alone.
pub fn slips<'n>(index: &Index, names: impl Iterator<Item = &'n str>) -> Vec<(Occurrence, &'n str)> {
    let mut meant = HashMap::<WordId, Option<&str>>::default();
    for name in names {
        for slip in index.slips_of(name) {
            meant
                .entry(slip)
                .and_modify(|other| *other = other.filter(|other| other.eq_ignore_ascii_case(name)))
                .or_insert(Some(name));
        }
    }
    let occurrence = |(word, each): (WordId, Use)| {
        let each = Occurrence { page: each.page(), tokens: each.token()..each.token() + 1 };
        let phrase = each.phrase(index);
        let is_free = !index.is_spoken_for(each.page, each.tokens.start)
            && !phrase.is_in_other_language()
            && !phrase.is_literal()
            && !phrase.first().has(Marks::CITED);
        Some((each, meant[&word]?)).filter(|_| is_free)
    };
    index.usage.of_unusual(meant.keys().copied()).filter_map(occurrence).collect()
}
