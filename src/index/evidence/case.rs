//! The case against one candidate: whether its uses show an acronym at all, and whether they prove one.

use super::setting::{self, Setting};
use super::signal::Signal;
use crate::index::Index;
use crate::index::usage::Use;
use crate::knowledge::acronyms;
use crate::language::ENGLISH;

/// A word that is explained at all is explained in one of its first uses.
const MOST_READ: usize = 32;

pub struct Case<'i, 'a> {
    pub index: &'i Index<'a>,
    pub acronym: &'a str,
    pub signals: Vec<Signal>,
    /// Its uses that are the writer's own.
    pub settings: Vec<(Setting, Use)>,
    /// It would be taken for an acronym even if no field listed it.
    pub is_plain_acronym: bool,
}

impl Case<'_, '_> {
    fn uses(&self, wanted: Setting) -> impl Iterator<Item = Use> {
        self.settings.iter().filter(move |(setting, _)| *setting == wanted).map(|(_, each)| *each)
    }

    fn count(&self, setting: Setting) -> usize {
        self.uses(setting).count()
    }

    fn is_familiar(&self) -> bool {
        self.index.fields().familiar(self.acronym).is_some()
    }

    fn is_common_noun(&self) -> bool {
        self.uses(Setting::Plain).any(|each| setting::is_common_noun(self.index, each, self.acronym))
    }

    /// Three letters that name something in another field may be an acronym in this one, if they take a plural.
    pub fn is_name(&self) -> bool {
        let is_in_field = || self.index.fields().familiar(self.acronym).is_some_and(|meaning| meaning.is_name);
        acronyms::is_name(self.acronym) && (!self.signals.contains(&Signal::TakesPlural) || is_in_field())
    }

    pub fn is_explained(&self, uses: &[Use]) -> bool {
        is_known_otherwise(self.index, self.acronym)
            || uses.iter().take(MOST_READ).any(|&each| setting::explains(self.index, each, self.acronym))
    }

    /// Whether there is enough to speak of it at all.
    pub fn is_shown(&self) -> bool {
        let (plain, named, aside) =
            (self.count(Setting::Plain), self.count(Setting::Named), self.count(Setting::Aside));
        if self.index.is_small() {
            return self.is_plain_acronym || plain > 0;
        }
        if !acronyms::is_listed(self.acronym) {
            // `CDCLK` and `SKUID` are words run together, as the names in a program are.
            let may_be_identifier = self.acronym.len() > 4 || self.signals.iter().any(|signal| signal.casts_doubt());
            let is_noun =
                self.signals.iter().any(|signal| matches!(signal, Signal::TakesArticle | Signal::TakesPlural));
            return (plain > 0 || aside > named || named > 0 && is_noun)
                && (!may_be_identifier || is_noun || plain > 1);
        }
        let is_word = self.signals.contains(&Signal::TwoLetters)
            || self.signals.contains(&Signal::EverydayWord) && !self.is_familiar();
        plain > 0 || (self.is_plain_acronym || !is_word) && (self.is_familiar() || aside > 0)
    }

    /// A name is used bare, and seldom. An acronym takes an article or a plural, or is a word of the project.
    pub fn is_proven(&self) -> bool {
        if self.index.is_small() {
            return true;
        }
        let plain = self.count(Setting::Plain);
        let is_usual = self.acronym.len() > 2 && plain >= if acronyms::is_listed(self.acronym) { 2 } else { 3 };
        let mut first_uses = self.settings.iter().take(MOST_READ);
        (self.is_common_noun() || is_usual)
            && plain >= self.count(Setting::Named)
            && !acronyms::is_name(self.acronym)
            && !ENGLISH.keywords.has(self.acronym.strip_suffix('S').unwrap_or(self.acronym))
            && !self.signals.iter().any(|signal| signal.casts_doubt())
            && !first_uses.any(|(_, each)| setting::may_introduce(self.index, *each, self.acronym))
    }
}

/// It names something in some field, and no use can show that it is an acronym here.
pub fn is_always_a_name(index: &Index, acronym: &str) -> bool {
    (acronym.len() > 3 || index.is_small()) && acronyms::is_name(acronym)
}

/// `CVES` and `IOPs`: a known acronym whose last letter is taken for a plural, or the reverse.
fn is_known_otherwise(index: &Index, acronym: &str) -> bool {
    let is_only_plural = || index.words.get(acronym).is_some_and(|word| index.usage.count(word) == 0);
    let longer = format!("{acronym}S");
    acronym
        .strip_suffix('S')
        .is_some_and(|stem| stem.len() > 2 && index.is_known(stem) && !acronyms::is_listed(acronym))
        || (index.is_known(&longer) || acronyms::is_listed(&longer))
            && is_only_plural()
            && !acronyms::is_listed(acronym)
}
