//! Whether a word in capitals is an acronym, going by its letters and by how the whole project uses it.
//!
//! Each [`Signal`] adds to or takes from a score, and a word that ends above zero may be an acronym. It surely is
//! one only if the [`Setting`] of its uses bears that out.

mod context;
mod setting;
mod signal;
mod spelling;

use context::Context;
pub use setting::{Setting, of as setting_of};
use signal::Signal;
use spelling::Spelling;

use super::Index;
use super::usage::Use;
use crate::base::Edition;
use crate::facts::WordId;
use crate::knowledge::acronyms::{self, Meaning};
use crate::language::ENGLISH;

/// What being in the lists of some field weighs, in place of what the letters say.
const LISTED: i32 = 6;
/// A word that is explained at all is explained in one of its first uses.
const MOST_READ: usize = 32;

/// An acronym that nothing explains.
pub struct Undefined<'a> {
    pub acronym: &'a str,
    /// Its first use on each page.
    pub uses: Vec<Use>,
    /// Why it may need no definition.
    pub doubt: Option<Doubt>,
    pub edition: Edition,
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
    let (spelling, is_small) = (Spelling::new(index), index.is_small());
    let mut found: Vec<_> =
        index.usage.capitals.keys().filter_map(|&word| judge(index, &spelling, word, is_small)).collect();
    found.sort_by_key(|each| each.acronym);
    found
}

fn judge<'a>(index: &Index<'a>, spelling: &Spelling, word: WordId, is_small: bool) -> Option<Undefined<'a>> {
    let acronym = Some(index.words.text(word)).filter(|text| !index.is_known(text))?;
    let (signals, mut uses) = weigh(index, spelling, word)?;
    let (is_dropped, is_listed) = (index.is_dropped(acronym), acronyms::is_listed(acronym));
    let score = |counts: &dyn Fn(Signal) -> bool| -> i32 {
        signals.iter().filter(|&&signal| counts(signal)).map(|signal| signal.weight_and_example().0).sum()
    };
    let edition = match () {
        () if is_dropped || score(&|_| true) > 0 => Edition::FIRST,
        // The letters of `ELF` and `UB` say nothing against an acronym that some field has.
        () if is_listed && !ENGLISH.keywords.has(acronym) && score(&|signal| !signal.is_of_letters()) + LISTED > 0 => {
            Edition::SECOND
        }
        () => return None,
    };
    uses.retain(|&each| {
        !index.mentions.covers(each.page(), each.token())
            && !index.names().is_other_name(each.page(), each.token(), acronym)
    });
    let mut settings: Vec<(Setting, Use)> = uses.iter().map(|&each| (setting::of(index, each), each)).collect();
    settings.retain(|(setting, _)| *setting != Setting::Borrowed);
    let count = |wanted: Setting| settings.iter().filter(|(setting, _)| *setting == wanted).count();
    let (plain, named) = (count(Setting::Plain), count(Setting::Named));
    let is_explained = || uses.iter().take(MOST_READ).any(|&each| setting::explains(index, each, acronym));
    let familiar = index.fields().familiar(acronym);
    let is_noun = signals.iter().any(|signal| matches!(signal, Signal::TakesArticle | Signal::TakesPlural));
    let is_telling = edition == Edition::FIRST
        || !signals.iter().any(|signal| matches!(signal, Signal::TwoLetters | Signal::EverydayWord));
    let is_shown = plain > 0
        || is_telling && is_listed && (familiar.is_some() || named < settings.len())
        || edition == Edition::FIRST && (is_small || count(Setting::Aside) > named || named > 0 && is_noun);
    // Three letters that name something in another field may well be an acronym in this one.
    let is_name = acronyms::is_name(acronym)
        && (acronym.len() > 3 || is_small || familiar.is_some_and(|meaning| meaning.is_name) || !is_noun);
    if settings.is_empty()
        || !is_dropped && (is_name || !is_shown || is_explained() || is_known_otherwise(index, acronym))
    {
        return None;
    }
    let has_doubt = acronyms::is_name(acronym) || signals.iter().any(|signal| signal.casts_doubt());
    let is_proven = is_small && edition == Edition::FIRST
        || plain > 0 && (is_small || plain >= named && !has_doubt && (is_noun || is_listed || acronym.len() <= 4));
    let doubt = familiar.map(Doubt::Familiar).or((!is_proven).then_some(Doubt::MayBeAName)).filter(|_| !is_dropped);
    let pages = settings.chunk_by(|(_, one), (_, next)| one.page() == next.page());
    Some(Undefined { acronym, uses: pages.map(|page| page[0].1).collect(), doubt, edition })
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

/// The signals of `word`, and the uses in which it may be an acronym. `None` if there are no such uses.
fn weigh(index: &Index, spelling: &Spelling, word: WordId) -> Option<(Vec<Signal>, Vec<Use>)> {
    let (mut signals, context) = (spelling.letters(word)?, Context { index });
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
            .filter_map(|&word| weigh(&index, &spelling, word))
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
