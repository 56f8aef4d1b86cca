//! When a project's own usage is its style guide. The rules that go by it share these.

use foldhash::HashMap;

use super::Finding;
use super::finding::{IN_CHANGELOG, IN_QUOTATION};
use crate::base::{Edition, Span, WordList};
use crate::facts::{Marks, Phrase, Sighting, WordId};
use crate::index::usage::Use;
use crate::index::{DocumentId, Index};
use crate::language::casing::Casing;
use crate::language::{ENGLISH, count, inflection, kinds};

pub const MAY_BE_CODE: &str = "if it is something to type, mark it as code";

/// One use of a word or a phrase.
#[derive(Clone)]
pub struct Occurrence {
    pub page: DocumentId,
    pub tokens: Span,
}

impl Occurrence {
    pub fn phrase<'a>(&self, index: &Index<'a>) -> Phrase<'a> {
        index.facts(self.page).phrase(self.tokens.clone(), index.words)
    }

    pub fn span(&self, index: &Index) -> Span {
        index.facts(self.page).span(self.tokens.clone(), index.words)
    }

    pub fn written(&self, index: &Index) -> String {
        index.facts(self.page).written(self.tokens.clone(), index.words)
    }

    /// A finding that has `wanted` as its fix, and is in doubt where the text is not the writer's to change.
    pub fn finding(&self, index: &Index, term: &str, message: String, wanted: &str, is_safe: bool) -> Finding {
        let marks = index.facts(self.page).marks(self.tokens.clone());
        let phrase = self.phrase(index);
        // A sentence that opens in lower case may open with a field's name.
        let opens_in_lower_case = phrase.first().has(Marks::STARTS_BLOCK | Marks::STARTS_SENTENCE)
            && index.words.text(phrase.first().word).starts_with(char::is_lowercase);
        let is_lower = index.words.casing(phrase.first().word) == Casing::Lower;
        let may_be_foreign = (is_lower || !Casing::of(wanted).has_inner_capital()) && phrase.is_in_other_language();
        let is_denied = || phrase.leads_up(3).any(|word| word == "not");
        let is_contrasted = phrase.distance_to(wanted).is_some_and(|distance| is_lower && distance <= 2 || is_denied());
        // A list of a program's messages has them so.
        let is_message = marks.contains(Marks::IN_HEADWORD | Marks::EMPHASISED) && !phrase.is_set_off();
        let is_safe = is_safe && !opens_in_lower_case && phrase.label().is_none();
        Finding::new(self.page, self.span(index), term, message)
            .help(format!("write `{wanted}`"))
            .fix(Some(wanted.to_owned()), is_safe, marks)
            .doubted((marks.intersects(Marks::BORROWED) || phrase.is_in_title() || is_message).then_some(IN_QUOTATION))
            .doubted(index.is_changelog(self.page).then_some(IN_CHANGELOG))
            .doubted(index.facts(self.page).is_generated.then_some("the page is generated, so mend its source"))
            .doubted(may_be_foreign.then_some("it may be a word of another language"))
            .doubted((self.stands_as_code(index) || self.echoes_code(index, wanted)).then_some(MAY_BE_CODE))
            .doubted(phrase.is_on_screen().then_some("if the screen has it so, leave it"))
            .doubted(is_contrasted.then_some("the text may set the two side by side on purpose"))
    }

    /// It stands where a value, an option or a class does: `mode = Fast`, `**afp listen**`, `an Html object`, `the DRUDE package`.
    fn stands_as_code(&self, index: &Index) -> bool {
        let (phrase, first) = (self.phrase(index), self.phrase(index).first());
        first.has(Marks::AFTER_EQUALS)
            || !index.is_small()
                && match index.words.casing(first.word) {
                    Casing::Lower if self.tokens.len() > 1 => false,
                    Casing::Lower => {
                        first.has(Marks::EMPHASISED | Marks::STARTS_BLOCK)
                            || ENGLISH.package_verbs.has(phrase.word_before())
                    }
                    Casing::Capitalised => ENGLISH.class_nouns.has(&inflection::singular(phrase.word_after())),
                    Casing::Capitals => ENGLISH.literal_nouns.has(&inflection::singular(phrase.word_after())),
                    Casing::Mixed => false,
                }
    }

    /// The sentence may mean a word of the project's code: `an irq object`, `the uio kernel module`, `ssh into it`.
    fn echoes_code(&self, index: &Index, wanted: &str) -> bool {
        let (phrase, words) = (self.phrase(index), index.words);
        let word = phrase.first().word;
        let is_before = |nouns: &WordList| phrase.nouns_after().any(|noun| nouns.has(&inflection::singular(noun)));
        // `a python script` is in Python, but `the ftp client` may be the program.
        let is_product = || !kinds::looks_like_acronym(wanted) && ENGLISH.product_nouns.has(phrase.word_after());
        let is_named = || {
            phrase.first().has(Marks::STARTS_BLOCK)
                || ENGLISH.subcommands.has(phrase.word_before())
                || is_before(&ENGLISH.typed_nouns) && !is_product()
        };
        self.tokens.len() == 1
            && words.lower(word) == word
            && (phrase.is_verb()
                || (!index.is_small() || index.usage.is_seen_as(word, Sighting::Inline))
                    && is_before(&ENGLISH.literal_nouns)
                || index.usage.is_seen_as(word, Sighting::Inline) && is_named())
    }
}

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

/// The findings for the `odd` uses, each with what it should be. Short of a settled habit, a page gets one, with no fix.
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
