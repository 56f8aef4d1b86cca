//! What the words around a word's uses say of it.

use super::setting::{self, Setting};
use super::signal::{self, Signal};
use crate::evidence::Context;
use crate::facts::{Marks, Token};
use crate::index::Index;
use crate::index::usage::Use;
use crate::language::ENGLISH;
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;

/// Part of a part number or a model's name (`GPT-3`, `Qwen3-VL`), or of a run of shouted words.
pub fn is_part_of_something(index: &Index, each: Use) -> bool {
    let (phrase, words) = (index.phrase(each), index.words);
    let before = phrase.first().has(Marks::IN_PHRASE).then(|| phrase.near(1)[0]);
    let after = phrase.next().filter(|next| next.has(Marks::IN_PHRASE));
    let is_model = |other: Token| {
        let text = words.text(other.word);
        text.contains(|c: char| c.is_ascii_digit())
            || words.casing(other.word) == Casing::Capitals && !index.is_known(text)
    };
    let follows_name = |before: Token| is_model(before) || words.casing(before.word) == Casing::Mixed;
    phrase.first().has(Marks::AFTER_HYPHEN) && before.is_some_and(follows_name)
        || after
            .is_some_and(|after| after.has(Marks::AFTER_HYPHEN) && (is_model(after) || words.length(after.word) == 1))
        || [before, after].into_iter().flatten().any(|other| index.is_shouted(other.word))
            && !before.is_some_and(|before| words.casing(before.word) == Casing::Lower)
}

pub fn signals(index: &Index, uses: &[Use], acronym: &str) -> impl Iterator<Item = Signal> + use<> {
    let words = index.words;
    let count =
        |test: &dyn Fn(&Context) -> bool| uses.iter().filter(|&&each| test(&Context(index.phrase(each)))).count();
    let is_field_noun = |word: &str| ENGLISH.field_nouns.has(word.strip_suffix('s').unwrap_or(word));
    let is_field = |context: &Context| is_field_noun(context.word_after());
    let near_field = |context: &Context| context.near(3).iter().any(|other| is_field_noun(words.text(other.word)));
    let has_article = |context: &Context| !is_field(context) && has_determiner(index, context);
    let settings: Vec<Setting> = uses.iter().map(|&each| setting::of(index, each)).collect();
    let (all, with) = (uses.len(), |wanted| settings.iter().filter(|&&setting| setting == wanted).count());
    signal::holding([
        (count(&has_article) * 6 >= all, Signal::TakesArticle),
        (count(&|context| words.text(context.first().word) != acronym) > 0, Signal::TakesPlural),
        (with(Setting::Sentence) == 0, Signal::NeverInSentence),
        (with(Setting::Name) * 2 > all, Signal::MostlyInNames),
        (
            count(&|context| context.first().has(Marks::IN_CELL) && !context.is_in_sentence() && !has_article(context))
                == all,
            Signal::OnlyInBareCells,
        ),
        (count(&is_field) * 6 >= all, Signal::BeforeFieldNoun),
        (count(&near_field) * 2 >= all, Signal::NearFieldNoun),
    ])
}

/// `the ZRT`, `a new ZRT entry`.
fn has_determiner(index: &Index, context: &Context) -> bool {
    let is_determiner = |other: &Token| ENGLISH.determiners.has(index.words.text(index.words.lower(other.word)));
    let before = &context.page[context.run.start.saturating_sub(2)..=context.run.start];
    let mut noun_phrase = before.windows(2).rev().take_while(|two| two[1].has(Marks::IN_PHRASE)).map(|two| &two[0]);
    let is_opener = |other: &&Token| {
        index.lists(other.word).contains(Lists::FUNCTION)
            || is_determiner(other)
            || index.words.casing(other.word) != Casing::Lower
    };
    noun_phrase.find(is_opener).is_some_and(is_determiner)
}

/// `Federal Office for Information Security (BSI)` spells nothing out, and yet it tells the reader.
pub fn is_introduced(index: &Index, each: Use) -> bool {
    let context = index.phrase(each);
    let (words, token) = (index.words, context.first());
    let before = &context.page[context.run.start.saturating_sub(3)..context.run.start];
    let letters = words.text(words.lower(token.word));
    let initial = |other: &Token| words.text(words.lower(other.word)).chars().next();
    let gives_letter = |other: &&Token| initial(other).is_some_and(|initial| letters.contains(initial));
    let is_name = |other: &Token| matches!(words.casing(other.word), Casing::Capitalised | Casing::Mixed);
    let follows_name = before.last().is_some_and(|last| {
        is_name(last) && (!last.has(Marks::STARTS_SENTENCE) || words.casing(last.word) == Casing::Mixed)
    });
    let is_alone =
        context.stands_alone() && context.next().is_none_or(|next| words.casing(next.word) != Casing::Capitals);
    let leads_to_name =
        |next: Token| next.has(Marks::AFTER_BRACKET) && is_name(&next) && initial(&next) == initial(&token);
    context.next().is_some_and(leads_to_name)
        || token.has(Marks::AFTER_BRACKET)
            && is_alone
            && (follows_name || before.iter().filter(gives_letter).count() >= 2)
}
