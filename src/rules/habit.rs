//! When a project's own usage is its style guide. The rules that go by it share these.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::Finding;
use super::occurrence::Occurrence;
use crate::facts::{Marks, Phrase, WordId};
use crate::index::usage::Use;
use crate::index::{DocumentId, Index};
use crate::language::{ENGLISH, count, dictionary, inflection};

/// Two words that stand together this often are a phrase of the project's.
const COLLOCATED: usize = 3;
/// So many uses, above all on one page, are no slips: the writer may have a term of their own.
pub const STEADY: usize = 3;

/// The uses of one spelling.
#[derive(Default)]
pub struct Tally {
    pub uses: usize,
    pub pages: usize,
    pub first: Option<Occurrence>,
    last_page: Option<DocumentId>,
    /// The words next to the uses,
    neighbours: Vec<(WordId, Side)>,
    /// and how often each is, in lower case, once that is asked.
    counted: OnceCell<HashMap<(WordId, Side), usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Before,
    After,
}

impl Tally {
    /// Uses must come in order of page.
    pub fn add(&mut self, index: &Index, each: &Occurrence) {
        let phrase = each.phrase(index);
        self.neighbours.extend(phrase.before().map(|token| (token.word, Side::Before)));
        self.neighbours.extend(phrase.after().map(|token| (token.word, Side::After)));
        self.uses += 1;
        self.pages += usize::from(self.last_page.replace(each.page) != Some(each.page));
        self.first.get_or_insert_with(|| each.clone());
    }

    /// Whether it often stands before the noun that `odd` stands before. Docs that have `Zentrix cluster` mean just
    /// that by `zentrix cluster`, though they also have a program `zentrix`.
    pub fn shares_noun_with(&self, index: &Index, odd: &Phrase) -> bool {
        let one = inflection::singular(odd.word_after());
        let is_noun =
            !one.is_empty() && !dictionary::is_function_word(odd.word_after()) && !ENGLISH.subcommands.has(&one);
        let many = Some(inflection::plural(&one)).filter(|many| *many != one);
        let numbers = [Some(&*one), many.as_deref()].into_iter().flatten();
        is_noun && numbers.map(|noun| self.beside(index, noun, Side::After)).sum::<usize>() >= COLLOCATED
    }

    /// Whether it often follows the preposition that `odd` follows: `on Windows`.
    pub fn shares_preposition_with(&self, index: &Index, odd: &Phrase) -> bool {
        ENGLISH.name_prepositions.has(odd.word_before())
            && self.beside(index, odd.word_before(), Side::Before) >= COLLOCATED
    }

    fn beside(&self, index: &Index, word: &str, side: Side) -> usize {
        let counted = self.counted.get_or_init(|| {
            let mut counted = HashMap::default();
            self.neighbours
                .iter()
                .for_each(|&(word, side)| *counted.entry((index.words.lower(word), side)).or_default() += 1);
            counted
        });
        index.words.get(word).and_then(|word| counted.get(&(word, side))).map_or(0, |&count| count)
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

/// How many of the `odd` uses count against a habit: those of today's writers, and at least one.
pub fn against<'a>(index: &Index, odd: impl IntoIterator<Item = &'a Occurrence>) -> usize {
    odd.into_iter().filter(|each| index.shows_habits(each.page)).count().max(1)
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
    let finding = |(each, wanted): (Occurrence, String)| {
        let message = format!("`{}` is written `{wanted}` elsewhere", each.written(index));
        let mut finding = each.finding(index, term, message, &wanted, true);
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
