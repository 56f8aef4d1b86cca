//! Whether a word in capitals is an acronym, going by its letters and by how the whole project uses it.
//!
//! Each clue adds to or takes from a score, and a word that ends above zero is an acronym.

use foldhash::HashMap;

use super::Index;
use super::usage::Use;
use crate::facts::{Marks, Sighting, Token, WordId};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, fit, kinds};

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
    /// In a cell, with no sentence around it.
    in_bare_cell: usize,
    /// A few words from `register` or its kin.
    near_field_noun: usize,
    /// Next to a capitalised word inside a sentence: `Dell OPX`.
    in_name: usize,
    /// Listed beside a word in capitals that the project shows as code.
    beside_code: usize,
    /// In brackets after a name or a phrase that it may stand for.
    is_introduced: bool,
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
        let is_never = !kinds::looks_like_acronym(text)
            || !text.is_ascii()
            || text.starts_with(|c: char| c.is_ascii_digit())
            || lists.intersects(Lists::NOT_ACRONYM | Lists::FUNCTION)
            || kinds::is_roman_numeral(text)
            || is_placeholder(text);
        // `UART2` and `IPv6` are as well known as their stems.
        let is_numbered = stem.len() < text.len();
        let is_instance = is_numbered
            && (text.ends_with('0')
                || index.words.get(stem).is_some_and(|stem| index.usage.count(stem) > index.usage.count(word)));
        if is_never
            || is_instance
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
            5 => 3,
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
            () if lists.intersects(Lists::RARER | Lists::NAME)
                && text.len() > 3
                && index.words.casing(word) == Casing::Capitals =>
            {
                -15
            }
            // `MBOX` and `VBITS` are a letter and a word.
            () if text.len() > 3 && dictionary::lists(&text[1..]).contains(Lists::EVERYDAY) => -9,
            () if self.is_lettered(text) => -13,
            () => 0,
        };
        Some(length + digits + english + self.mixed_case(word)?)
    }

    /// `GPIOB` is one of several, and `ELX` or `xEPC` stands for any of them.
    fn is_lettered(&self, text: &str) -> bool {
        let (stem, last) = text.split_at(text.len() - 1);
        (stem.len() >= 4 || last == "X") && self.index.is_known(stem) || text.starts_with('x')
    }

    /// `RoCE` and `vCPU` are acronyms; `OpenSSL`, `ANDed` and `DRAMn` are not.
    fn mixed_case(&self, word: WordId) -> Option<i32> {
        let text = self.index.words.text(word);
        if self.index.words.casing(word) != Casing::Mixed {
            return Some(0);
        }
        let has_word = text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase))
            || fit::parts(text).iter().any(|part| part.text.len() > 2 && Casing::of(part.text) != Casing::Capitals);
        // `MySQL` is a word and an acronym.
        let is_compound = matches!(&fit::parts(text)[..], [word, rest] if word.text.len() == 2 && Casing::of(word.text) == Casing::Capitalised && rest.text.len() > 2 && self.index.is_known(rest.text));
        (!has_word && !is_compound && !letters_of(text).ends_with(char::is_lowercase)).then_some(-2)
    }

    /// What the word's other appearances say: as code, or in ordinary case.
    fn elsewhere(&self, word: WordId) -> i32 {
        let (usage, words) = (&self.index.usage, self.index.words);
        let (lower, uses) = (words.lower(word), usage.capitals[&word].len());
        let capitalised = words.get(&casing::capitalise(words.text(lower))).map_or(0, |id| usage.count(id));
        let clues = [
            (usage.is_seen_as(word, Sighting::Inline), -12),
            (usage.is_seen_as(lower, Sighting::Inline), -7),
            (usage.is_seen_as(word, Sighting::Part), -3),
            (capitalised > uses, -20),
            (usage.count(lower) > uses, -12),
        ];
        clues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }

    /// The token of a use, and those that a space or a hyphen joins to it.
    fn around(&self, each: Use) -> (Option<Token>, Token, Option<Token>) {
        let tokens = self.tokens(each);
        let (token, joined) = (tokens[each.token()], Marks::AFTER_SPACE | Marks::AFTER_HYPHEN);
        let before = each.token().checked_sub(1).filter(|_| token.has(joined)).map(|at| tokens[at]);
        (before, token, tokens.get(each.token() + 1).copied().filter(|next| next.has(joined)))
    }

    /// Part of a part number or a model's name (`GPT-3`, `Qwen3-VL`), or of a run of shouted words.
    fn is_something_else(&self, each: Use) -> bool {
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
            self.near(each, 2).iter().map(|token| token.word).filter(|&word| word != { tokens[each.token()].word });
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

    fn contexts(&self, uses: &[Use]) -> Contexts {
        let words = self.index.words;
        let mut contexts = Contexts { uses: uses.len(), ..Contexts::default() };
        for &each in uses {
            let (before, token, after) = self.around(each);
            let lower = |other: Option<Token>| other.map_or("", |other| words.text(words.lower(other.word)));
            let is_field = is_field_noun(lower(after));
            let is_word = |other: Token| {
                words.casing(other.word) == Casing::Lower && words.text(other.word).starts_with(char::is_alphabetic)
            };
            contexts.before_field_noun += usize::from(is_field);
            contexts.after_article += usize::from(!is_field && ENGLISH.determiners.has(lower(before)));
            contexts.plural += usize::from(words.singular(token.word) != { token.word });
            let in_sentence = [before, after].into_iter().flatten().any(is_word);
            let is_name = |other: Token| {
                let is_word = dictionary::is_ordinary(words.text(other.word))
                    && !self.index.lists(other.word).contains(Lists::NAME);
                words.casing(other.word) == Casing::Capitalised && !is_word
            };
            contexts.in_sentence += usize::from(in_sentence);
            contexts.in_bare_cell += usize::from(!in_sentence && token.has(Marks::IN_CELL));
            contexts.near_field_noun +=
                usize::from(self.near(each, 3).iter().any(|other| is_field_noun(lower(Some(*other)))));
            contexts.in_name += usize::from([before, after].into_iter().flatten().any(is_name));
            contexts.beside_code += usize::from(self.is_beside_code(each));
            contexts.is_introduced |= after.is_none() && self.is_introduced(each);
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
            (self.in_bare_cell == self.uses, -7),
            (self.near_field_noun * 2 >= self.uses, -8),
            (self.in_name * 3 > self.uses * 2, -9),
            (self.beside_code * 2 >= self.uses, -7),
            (self.is_introduced, -25),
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

/// Each undefined acronym with its first use on each page, in alphabetical order.
pub fn undefined<'a>(index: &Index<'a>) -> Vec<(&'a str, Vec<Use>)> {
    let judge = Judge::new(index);
    let unknown = index.usage.capitals.keys().filter(|&&word| !index.is_known(index.words.text(word)));
    let mut found: Vec<_> =
        unknown.filter_map(|&word| Some((index.words.text(word), judge.uses_as_acronym(word)?))).collect();
    found.sort_by_key(|(acronym, _)| *acronym);
    found
}

fn is_field_noun(word: &str) -> bool {
    ENGLISH.field_nouns.has(word.strip_suffix('s').unwrap_or(word))
}
