//! Whether a word in capitals is an acronym, going by its letters and by how the whole project uses it.
//!
//! Each clue adds to or takes from a score, and a word that ends above zero is an acronym.

use foldhash::HashMap;

use super::Index;
use super::usage::Use;
use crate::facts::{Marks, Sighting, Token, WordId};
use crate::language::dictionary::{self, Lists};
use crate::language::fit;
use crate::language::shape::{self, Shape};

pub struct Judge<'i, 'a> {
    index: &'i Index<'a>,
    /// How many words in capitals share each run of letters before a number, as `TP2` and `TP4` do.
    numbered: HashMap<&'a str, usize>,
}

/// What the words around the uses say.
#[derive(Default)]
struct Contexts {
    uses: usize,
    after_article: usize,
    plural: usize,
    in_sentence: usize,
    before_field_noun: usize,
}

impl<'i, 'a> Judge<'i, 'a> {
    pub fn new(index: &'i Index<'a>) -> Self {
        let mut numbered = HashMap::default();
        for text in index
            .usage
            .capitals
            .keys()
            .map(|&word| index.words.text(word))
            .filter(|text| letters_of(text).len() < text.len())
        {
            *numbered.entry(letters_of(text)).or_default() += 1;
        }
        Self { index, numbered }
    }

    /// If `word` is an acronym, its first use as one on each page.
    pub fn uses_as_acronym(&self, word: WordId) -> Option<Vec<Use>> {
        let letters = self.letters(word)?;
        let uses: Vec<Use> =
            self.index.usage.capitals[&word].iter().copied().filter(|&each| !self.is_something_else(each)).collect();
        let score = letters + self.elsewhere(word) + self.contexts(&uses).score();
        let is_acronym = !uses.is_empty() && (score > 0 || self.index.is_dropped(self.index.words.text(word)));
        is_acronym.then(|| uses.chunk_by(|one, next| one.page() == next.page()).map(|page| page[0]).collect())
    }

    /// What the spelling says, or `None` if it rules an acronym out.
    fn letters(&self, word: WordId) -> Option<i32> {
        let (index, text) = (self.index, self.index.words.text(word));
        let (lists, stem) = (index.lists(word), letters_of(text));
        if index.is_dropped(text) {
            return Some(0);
        }
        let is_never = !shape::looks_like_acronym(text)
            || !text.is_ascii()
            || text.starts_with(|c: char| c.is_ascii_digit())
            || lists.intersects(Lists::NOT_ACRONYM | Lists::FUNCTION)
            || shape::is_roman_numeral(text)
            || is_placeholder(text);
        // `UART2` and `IPv6` are as well known as their stems.
        let is_numbered = stem.len() < text.len();
        if is_never
            || is_numbered
                && (index.is_known(stem.trim_end_matches('v'))
                    || dictionary::is_ordinary(stem)
                    || dictionary::lists(stem).contains(Lists::NOT_ACRONYM))
        {
            return None;
        }
        let length = match stem.len() {
            ..=1 => return None,
            2 => -4,
            3 => 12,
            4 => 8,
            5 => -2,
            6 => -12,
            _ => -30,
        };
        let digits = match text.len() - stem.len() {
            0 => 0,
            1 if self.numbered[stem] <= 3 => -12,
            _ => -50,
        };
        let english = match () {
            () if lists.intersects(Lists::EVERYDAY | Lists::COMPUTING)
                || text.len() > 4 && dictionary::is_ordinary(text) =>
            {
                -45
            }
            () if lists.intersects(Lists::RARER | Lists::NAME) && text.len() > 3 => -15,
            () => 0,
        };
        Some(length + digits + english + self.mixed_case(word)?)
    }

    /// `RoCE` and `vCPU` are acronyms; `OpenSSL`, `ANDed` and `DRAMn` are not.
    fn mixed_case(&self, word: WordId) -> Option<i32> {
        let text = self.index.words.text(word);
        if self.index.words.shape(word) != Shape::Mixed {
            return Some(0);
        }
        let has_word = text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase))
            || fit::parts(text).iter().any(|part| {
                part.text.len() > 2 && Shape::of(part.text) != Shape::Capitals && dictionary::is_ordinary(part.text)
            });
        (!has_word && !letters_of(text).ends_with(char::is_lowercase)).then_some(-2)
    }

    /// What the word's other appearances say: as code, or in ordinary case.
    fn elsewhere(&self, word: WordId) -> i32 {
        let (usage, words) = (&self.index.usage, self.index.words);
        let (lower, uses) = (words.lower(word), usage.capitals[&word].len());
        let capitalised = words.get(&shape::capitalise(words.text(lower))).map_or(0, |id| usage.count(id));
        let clues = [
            (usage.is_seen_as(word, Sighting::Inline), -12),
            (usage.is_seen_as(lower, Sighting::Inline), -8),
            (usage.is_seen_as(word, Sighting::Part), -3),
            (capitalised > uses, -20),
            (usage.count(lower) > uses, -12),
        ];
        clues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }

    /// The token of a use, and those that a space or a hyphen joins to it.
    fn around(&self, each: Use) -> (Option<Token>, Token, Option<Token>) {
        let tokens = self.index.document(each.page()).facts().map_or(&[][..], |facts| &facts.tokens);
        let (token, joined) = (tokens[each.token()], Marks::AFTER_SPACE | Marks::AFTER_HYPHEN);
        let before = each.token().checked_sub(1).filter(|_| token.has(joined)).map(|at| tokens[at]);
        (before, token, tokens.get(each.token() + 1).copied().filter(|next| next.has(joined)))
    }

    /// Part of a part number or a model's name (`GPT-3`, `Qwen3-VL`), or of a run of shouted words.
    fn is_something_else(&self, each: Use) -> bool {
        let (before, token, after) = self.around(each);
        let words = self.index.words;
        let has_digit = |other: Token| words.text(other.word).contains(|c: char| c.is_ascii_digit());
        let is_shouted = |other: Token| {
            words.shape(other.word) == Shape::Capitals
                && self.index.lists(other.word).contains(Lists::EVERYDAY)
                && !self.index.is_known(words.text(other.word))
        };
        let is_name = |other: Token| has_digit(other) || words.shape(other.word) == Shape::Mixed;
        before.is_some_and(|before| token.has(Marks::AFTER_HYPHEN) && is_name(before))
            || after.is_some_and(|after| after.has(Marks::AFTER_HYPHEN) && has_digit(after))
            || [before, after].into_iter().flatten().any(is_shouted)
                && !before.is_some_and(|before| words.shape(before.word) == Shape::Lower)
    }

    fn contexts(&self, uses: &[Use]) -> Contexts {
        let words = self.index.words;
        let mut contexts = Contexts { uses: uses.len(), ..Contexts::default() };
        for &each in uses {
            let (before, token, after) = self.around(each);
            let lower = |other: Option<Token>| other.map_or("", |other| words.text(words.lower(other.word)));
            let is_field = matches!(
                lower(after),
                "bit"
                    | "bits"
                    | "field"
                    | "fields"
                    | "register"
                    | "registers"
                    | "instruction"
                    | "instructions"
                    | "flag"
                    | "flags"
                    | "opcode"
                    | "pin"
                    | "pins"
                    | "signal"
                    | "macro"
                    | "variable"
                    | "constant"
                    | "column"
                    | "command"
                    | "state"
            );
            let is_word = |other: Token| {
                words.shape(other.word) == Shape::Lower && words.text(other.word).starts_with(char::is_alphabetic)
            };
            contexts.before_field_noun += usize::from(is_field);
            contexts.after_article += usize::from(
                !is_field
                    && matches!(
                        lower(before),
                        "a" | "an" | "the" | "each" | "every" | "one" | "its" | "their" | "your"
                    ),
            );
            contexts.plural += usize::from(words.singular(token.word) != { token.word });
            contexts.in_sentence += usize::from([before, after].into_iter().flatten().any(is_word));
        }
        contexts
    }
}

impl Contexts {
    fn score(&self) -> i32 {
        let clues = [
            (self.after_article * 6 >= self.uses, 8),
            (self.plural > 0, 10),
            (self.in_sentence == 0, -6),
            (self.before_field_noun * 6 >= self.uses, -20),
        ];
        clues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }
}

/// `MTE` for `MTE3`.
fn letters_of(text: &str) -> &str {
    &text[..text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len())]
}

/// `XXX`, `NNNN`, and hex such as `FFFF`.
fn is_placeholder(text: &str) -> bool {
    text.len() > 2 && text.bytes().all(|byte| byte == text.as_bytes()[0]) || text.contains("XX")
}
