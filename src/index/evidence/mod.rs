//! Whether a word in capitals is an acronym, going by its letters and by how the whole project uses it.
//!
//! Each [`Signal`] adds to or takes from a score, and a word that ends above zero is an acronym.

mod context;
mod signal;
mod spelling;

use context::Context;
use signal::Signal;
use spelling::Spelling;

use super::Index;
use super::usage::Use;
use crate::facts::WordId;

/// Each undefined acronym with its first use on each page, in alphabetical order.
pub fn undefined<'a>(index: &Index<'a>) -> Vec<(&'a str, Vec<Use>)> {
    let spelling = Spelling::new(index);
    let judge = |&word: &WordId| {
        let text = Some(index.words.text(word)).filter(|text| !index.is_known(text))?;
        let (signals, uses) = weigh(index, &spelling, word)?;
        let score: i32 = signals.iter().map(|signal| signal.weight_and_example().0).sum();
        let firsts = uses.chunk_by(|one, next| one.page() == next.page()).map(|page| page[0]);
        (score > 0 || index.is_dropped(text)).then(|| (text, firsts.collect()))
    };
    let mut found: Vec<_> = index.usage.capitals.keys().filter_map(judge).collect();
    found.sort_by_key(|(acronym, _)| *acronym);
    found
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
