//! Whether a word in capitals is an acronym, going by its letters and by how the whole project uses it.
//!
//! Each [`Signal`] adds to or takes from a score, and a word that ends above zero may be an acronym. It surely is
//! one only if the [`Setting`] of its uses bears that out.

mod case;
mod context;
mod setting;
mod signal;
mod spelling;

use case::Case;
use context::Context;
pub use setting::{Setting, explains, of as setting_of};
use signal::Signal;
use spelling::Spelling;

use super::Index;
use super::usage::Use;
use crate::facts::WordId;
use crate::knowledge::acronyms::{self, Meaning};
use crate::language::ENGLISH;

/// What being in the lists of some field weighs, in place of what the letters say.
const LISTED: i32 = 10;

/// An acronym that nothing explains.
pub struct Undefined<'a> {
    pub acronym: &'a str,
    /// Its first use on each page.
    pub uses: Vec<Use>,
    /// Why it may need no definition.
    pub doubt: Option<Doubt>,
}

#[derive(Debug, Clone, Copy)]
pub enum Doubt {
    /// It belongs to a field that the project is in.
    Familiar(Meaning),
    /// Its uses do not show that it stands for anything.
    MayBeAName,
}

/// The undefined acronyms, in alphabetical order.
pub fn undefined<'a>(index: &Index<'a>) -> Vec<Undefined<'a>> {
    let spelling = Spelling::new(index);
    let mut found: Vec<_> = index.usage.capitals.keys().filter_map(|&word| judge(index, &spelling, word)).collect();
    found.sort_by_key(|each| each.acronym);
    found
}

fn judge<'a>(index: &Index<'a>, spelling: &Spelling, word: WordId) -> Option<Undefined<'a>> {
    let acronym = Some(index.words.text(word)).filter(|text| !index.is_known(text))?;
    let letters = spelling.letters(word)?;
    if case::is_always_a_name(index, acronym) && !index.is_dropped(acronym) {
        return None;
    }
    let (signals, mut uses) = weigh(index, spelling, word, letters)?;
    let is_plain_acronym = is_plain_acronym(index, acronym, &signals)?;
    uses.retain(|each| {
        !index.mentions.covers(each.page(), each.token())
            && !index.names().is_other_name(each.page(), each.token(), acronym)
    });
    let mut settings: Vec<(Setting, Use)> = uses.iter().map(|&each| (setting::of(index, each), each)).collect();
    settings.retain(|(setting, _)| *setting != Setting::Borrowed);
    let case = Case { index, acronym, signals, settings, is_plain_acronym };
    let doubt = match () {
        () if case.settings.is_empty() => return None,
        () if index.is_dropped(acronym) => None,
        () if case.is_name() || !case.is_shown() || case.is_explained(&uses) => return None,
        () => {
            index.fields().familiar(acronym).map(Doubt::Familiar).or((!case.is_proven()).then_some(Doubt::MayBeAName))
        }
    };
    let pages = case.settings.chunk_by(|(_, one), (_, next)| one.page() == next.page());
    Some(Undefined { acronym, uses: pages.map(|page| page[0].1).collect(), doubt })
}

/// Whether the word is a candidate though no field lists it. `None` if it is no candidate.
fn is_plain_acronym(index: &Index, acronym: &str, signals: &[Signal]) -> Option<bool> {
    let weight = |signal: &Signal| signal.weight_and_example().0;
    // The letters of `ELF` and `UB` say nothing against an acronym that some field has.
    let by_usage = || signals.iter().filter(|signal| !signal.is_of_letters()).map(weight).sum::<i32>() + LISTED;
    match () {
        () if index.is_dropped(acronym) || signals.iter().map(weight).sum::<i32>() > 0 => Some(true),
        () => (acronyms::is_listed(acronym) && !ENGLISH.keywords.has(acronym) && by_usage() > 0).then_some(false),
    }
}

/// The `signals` of a word's letters with all its others, and the uses in which it may be an acronym. `None` if there
/// are no such uses.
fn weigh(
    index: &Index,
    spelling: &Spelling,
    word: WordId,
    mut signals: Vec<Signal>,
) -> Option<(Vec<Signal>, Vec<Use>)> {
    let context = Context { index };
    let uses: Vec<Use> =
        index.usage.capitals[&word].iter().copied().filter(|&each| !context.is_something_else(each)).collect();
    signals.extend(spelling.elsewhere(word).chain(context.signals(&uses)));
    (!uses.is_empty()).then_some((signals, uses))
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
        let spelling = Spelling::new(&index);
        index
            .usage
            .capitals
            .keys()
            .filter_map(|&word| weigh(&index, &spelling, word, spelling.letters(word)?))
            .flat_map(|(signals, _)| signals)
            .collect()
    }

    #[test]
    fn each_example_shows_its_signal_and_a_plain_sentence_shows_no_other() {
        for signal in Signal::VARIANTS {
            let (_, page) = signal.weight_and_example();
            assert!(signals(page).contains(signal), "{page} gives {:?}, not {signal:?}", signals(page));
        }
        assert_eq!(signals("Please reload ZQV nightly."), [Signal::ThreeLetters]);
    }
}
