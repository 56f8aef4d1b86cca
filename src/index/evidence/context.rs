//! What the words around a word's uses say of it.

use super::signal::{self, Signal};
use crate::facts::{Marks, Sighting, Token, WordId};
use crate::index::Index;
use crate::index::usage::Use;
use crate::language::casing::Casing;
use crate::language::{ENGLISH, dictionary, kinds};

pub struct Context<'i, 'a> {
    pub index: &'i Index<'a>,
}

impl<'a> Context<'_, 'a> {
    /// The token of a use, and those that a space or a hyphen joins to it.
    fn around(&self, each: Use) -> (Option<Token>, Token, Option<Token>) {
        let tokens = self.tokens(each);
        let (token, joined) = (tokens[each.token()], Marks::AFTER_SPACE | Marks::AFTER_HYPHEN);
        let before = each.token().checked_sub(1).filter(|_| token.has(joined)).map(|at| tokens[at]);
        (before, token, tokens.get(each.token() + 1).copied().filter(|next| next.has(joined)))
    }

    /// Part of a part number or a model's name (`GPT-3`, `Qwen3-VL`), or of a run of shouted words.
    pub fn is_something_else(&self, each: Use) -> bool {
        let (before, token, after) = self.around(each);
        let words = self.index.words;
        let has_digit = |other: Token| words.text(other.word).contains(|c: char| c.is_ascii_digit());
        let is_shouted = |other: Token| self.index.is_shouted(other.word);
        let is_unknown =
            |other: Token| words.casing(other.word) == Casing::Capitals && !self.index.is_known(words.text(other.word));
        let is_name = |other: Token| has_digit(other) || words.casing(other.word) == Casing::Mixed || is_unknown(other);
        before.is_some_and(|before| token.has(Marks::AFTER_HYPHEN) && is_name(before))
            || after.is_some_and(|after| {
                after.has(Marks::AFTER_HYPHEN)
                    && (has_digit(after) || is_unknown(after) || words.text(after.word).len() == 1)
            })
            || [before, after].into_iter().flatten().any(is_shouted)
                && !before.is_some_and(|before| words.casing(before.word) == Casing::Lower)
    }

    fn tokens(&self, each: Use) -> &'a [Token] {
        self.index.document(each.page()).facts().map_or(&[], |facts| &facts.tokens)
    }

    fn near(&self, each: Use, reach: usize) -> &'a [Token] {
        let tokens = self.tokens(each);
        &tokens[each.token().saturating_sub(reach)..tokens.len().min(each.token() + reach + 1)]
    }

    /// `ADD, SUB or MUL`: the neighbours in a list are of one kind.
    fn is_beside_code(&self, each: Use) -> bool {
        let (words, usage, tokens) = (self.index.words, &self.index.usage, self.tokens(each));

        let is_code = |word: WordId| {
            usage.is_seen_as(word, Sighting::Inline) || usage.is_seen_as(words.lower(word), Sighting::Inline)
        };
        let others =
            self.near(each, 2).iter().map(|token| token.word).filter(|&word| word != tokens[each.token()].word);
        others
            .filter(|&word| words.casing(word) == Casing::Capitals && !self.index.is_known(words.text(word)))
            .any(is_code)
    }

    /// `Federal Office for Information Security (BSI)` spells nothing out, and yet it tells the reader.
    fn is_introduced(&self, each: Use) -> bool {
        let (words, tokens) = (self.index.words, self.tokens(each));
        let (token, before) = (tokens[each.token()], &tokens[each.token().saturating_sub(3)..each.token()]);
        let letters = words.text(words.lower(token.word));
        let gives_letter = |other: &&Token| {
            words.text(words.lower(other.word)).chars().next().is_some_and(|initial| letters.contains(initial))
        };
        let is_name = before
            .last()
            .is_some_and(|last| words.casing(last.word) == Casing::Capitalised && !last.has(Marks::STARTS_SENTENCE));
        let is_alone = tokens.get(each.token() + 1).is_none_or(|next| words.casing(next.word) != Casing::Capitals);
        let is_explained = tokens.get(each.token() + 1).is_some_and(|next| {
            next.has(Marks::AFTER_BRACKET)
                && matches!(words.casing(next.word), Casing::Capitalised | Casing::Mixed)
                && words.text(words.lower(next.word)).get(..1) == letters.get(..1)
        });
        is_explained
            || token.has(Marks::AFTER_BRACKET)
                && is_alone
                && (is_name || before.iter().filter(gives_letter).count() >= 2)
    }

    pub fn signals(&self, uses: &[Use]) -> impl Iterator<Item = Signal> + use<> {
        let words = self.index.words;
        let least = |count: usize, test: &dyn Fn(Use) -> bool| holds_for(count, uses, test);
        let lower = |other: Option<Token>| other.map_or("", |other| words.text(words.lower(other.word)));
        let beside = |each: Use, test: &dyn Fn(&str, Casing) -> bool| {
            let (before, _, after) = self.around(each);
            [before, after].into_iter().flatten().any(|other| test(words.text(other.word), words.casing(other.word)))
        };
        let is_field = |each: Use| is_field_noun(lower(self.around(each).2));
        let has_article = |each: Use| !is_field(each) && ENGLISH.determiners.has(lower(self.around(each).0));
        let in_sentence =
            |each: Use| beside(each, &|text, casing| casing == Casing::Lower && text.starts_with(char::is_alphabetic));
        let in_name = |each: Use| {
            beside(each, &|text, casing| {
                casing == Casing::Capitalised && (kinds::is_proper_name(text) || !dictionary::is_ordinary(text))
            })
        };
        let near_field = |each: Use| self.near(each, 3).iter().any(|other| is_field_noun(lower(Some(*other))));
        let (token, all) = (|each: Use| self.around(each).1, uses.len());
        signal::holding([
            (least(all.div_ceil(6), &has_article), Signal::TakesArticle),
            (least(1, &|each| words.singular(token(each).word) != token(each).word), Signal::TakesPlural),
            (!least(1, &in_sentence), Signal::NeverInSentence),
            (least(all.div_ceil(6), &is_field), Signal::BeforeFieldNoun),
            (least(all, &|each| token(each).has(Marks::IN_CELL) && !in_sentence(each)), Signal::OnlyInBareCells),
            (least(all.div_ceil(2), &near_field), Signal::NearFieldNoun),
            (least(all * 2 / 3 + 1, &in_name), Signal::InName),
            (least(all.div_ceil(2), &|each| self.is_beside_code(each)), Signal::ListedBesideCode),
            (least(1, &|each| self.around(each).2.is_none() && self.is_introduced(each)), Signal::Introduced),
        ])
    }
}

/// Whether `test` holds for at least `count` of the uses. It reads no more of them than it must.
fn holds_for(mut count: usize, mut uses: &[Use], test: &dyn Fn(Use) -> bool) -> bool {
    while (1..=uses.len()).contains(&count) {
        count -= usize::from(test(uses[0]));
        uses = &uses[1..];
    }
    count == 0
}

fn is_field_noun(word: &str) -> bool {
    ENGLISH.field_nouns.has(word.strip_suffix('s').unwrap_or(word))
}
