//! Whether a word in capitals is an acronym that nothing explains, going by its letters and by how the docs use it.
//! Whether readers need it explained is another question, which the doubts ask.
//!
//! Each [`Signal`] adds to or takes from a score, and a word that ends above zero is taken for an acronym.

mod letters;
mod neighbours;
mod setting;
mod signal;

pub use setting::{Setting, explains, of as setting_of};
pub use signal::{Signal, leave_doubt};

use super::Evidence;
use crate::facts::WordId;
use crate::index::Index;
use crate::index::usage::Use;
use crate::knowledge::acronyms;

/// A word that is explained at all is explained in one of its first uses, and these show what it is.
const MOST_READ: usize = 64;

/// An acronym that nothing explains.
pub struct Undefined<'a> {
    pub acronym: &'a str,
    /// Those that are the writer's to spell out, in page order.
    pub uses: Vec<Use>,
    pub signals: Vec<Signal>,
}

/// Why a word in capitals needs no definition.
pub enum Exempt {
    Defined,
    KnownToAll,
    Name,
    NotAnAcronym,
    /// It stands only in quotations, commands and longer names.
    NotInProse,
    ExplainedNearby,
    LowScore(Vec<Signal>),
}

/// In alphabetical order.
pub fn undefined<'a>(evidence: &Evidence<'_, 'a>) -> Vec<Undefined<'a>> {
    let mut found: Vec<_> = evidence.usage.capitals.keys().filter_map(|&word| assess(evidence, word).ok()).collect();
    found.sort_by_key(|each| each.acronym);
    found
}

/// `word` is a key of [`crate::index::usage::Usage::capitals`].
pub fn assess<'a>(index: &Evidence<'_, 'a>, word: WordId) -> Result<Undefined<'a>, Exempt> {
    let acronym = index.words.text(word);
    let is_asked_for = index.is_dropped(acronym);
    if index.is_known(acronym) {
        return Err(if index.is_common(acronym) { Exempt::KnownToAll } else { Exempt::Defined });
    }
    let mut signals = if is_asked_for { Vec::new() } else { letters::signals(index, word)? };
    let was_defined = index.were_defined.contains(acronym);
    if !was_defined && signal::score(&signals) + signal::MOST_FROM_USES <= 0 {
        return Err(Exempt::LowScore(signals));
    }
    let is_own = |each: &Use| {
        !index.mentions.covers(each.page(), each.token())
            && !index.names().is_other_name(each.page(), each.token(), acronym)
            && !neighbours::is_part_of_something(index, *each)
            && !setting::is_borrowed(index, *each)
    };
    let uses: Vec<Use> = index.usage.capitals[&word].iter().copied().filter(is_own).collect();
    let first = &uses[..uses.len().min(MOST_READ)];
    if uses.is_empty() {
        return Err(Exempt::NotInProse);
    }
    if is_asked_for {
        return Ok(Undefined { acronym, uses, signals });
    }
    let is_explained = |&each: &Use| explains(index, each, acronym) || neighbours::is_introduced(index, each);
    if is_plural_of_known(index, acronym) || index.usage.capitals[&word].iter().take(MOST_READ).any(is_explained) {
        return Err(Exempt::ExplainedNearby);
    }
    signals.extend(letters::elsewhere(index, word).chain(neighbours::signals(index, first, acronym)));
    let is_acronym = signal::score(&signals) > 0 || was_defined;
    if is_acronym { Ok(Undefined { acronym, uses, signals }) } else { Err(Exempt::LowScore(signals)) }
}

/// `CVES` and `IOPs`: a known acronym whose last letter is taken for a plural, or the reverse.
fn is_plural_of_known(index: &Index, acronym: &str) -> bool {
    let is_only_plural = || index.words.get(acronym).is_some_and(|word| index.usage.count(word) == 0);
    let longer = format!("{acronym}S");
    let is_known = acronym.strip_suffix('S').is_some_and(|stem| stem.len() > 2 && index.is_known(stem))
        || (index.is_known(&longer) || acronyms::is_listed(&longer)) && is_only_plural();
    is_known && !acronyms::is_listed(acronym)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::config::Config;
    use crate::index::Corpus;

    fn signals(page: &str) -> Vec<Signal> {
        let (corpus, config) = (Corpus::of_page(page), Config::default());
        let index = Index::new(&corpus, &config);
        let signals = |&word: &WordId| match assess(&Evidence::new(&index), word) {
            Ok(Undefined { signals, .. }) | Err(Exempt::LowScore(signals)) => signals,
            Err(_) => Vec::new(),
        };
        index.usage.capitals.keys().flat_map(signals).collect()
    }

    #[test]
    fn each_example_shows_its_signal_and_a_plain_sentence_shows_no_other() {
        for signal in Signal::VARIANTS {
            let (_, page) = signal.weight_and_example();
            assert!(signals(page).contains(signal), "{page} gives {:?}, not {signal:?}", signals(page));
        }
        assert_eq!(signals("Please reload ZQV nightly."), [Signal::InCapitals, Signal::ThreeLetters]);
    }
}
