//! What a word's letters say of it, and its appearances as code or in another case.

use foldhash::HashMap;

use super::signal::{self, Signal};
use crate::facts::{Sighting, WordId};
use crate::index::Index;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{fit, kinds};

pub struct Spelling<'i, 'a> {
    index: &'i Index<'a>,
    /// How many words in capitals share each run of letters before a number, as `TP2` and `TP4` do.
    numbered: HashMap<&'a str, usize>,
}

impl<'i, 'a> Spelling<'i, 'a> {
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

    /// What the spelling says, or `None` if it rules an acronym out.
    pub fn letters(&self, word: WordId) -> Option<Vec<Signal>> {
        let (index, text) = (self.index, self.index.words.text(word));
        let (lists, stem) = (index.lists(word), letters_of(text));
        if index.is_dropped(text) {
            return Some(Vec::new());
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
            2 => Signal::TwoLetters,
            3 => Signal::ThreeLetters,
            4 => Signal::FourLetters,
            5 => Signal::FiveLetters,
            6 => Signal::SixLetters,
            _ => Signal::ManyLetters,
        };
        let digits = match text.len() - stem.len() {
            0 => None,
            1 if self.numbered[stem] <= 3 => Some(Signal::OneDigit),
            _ => Some(Signal::PartNumber),
        };
        let english = match () {
            () if lists.intersects(Lists::EVERYDAY | Lists::COMPUTING)
                || text.len() > 4 && dictionary::is_ordinary(text) =>
            {
                Some(Signal::EverydayWord)
            }
            () if lists.intersects(Lists::RARER | Lists::NAME)
                && text.len() > 3
                && index.words.casing(word) == Casing::Capitals =>
            {
                Some(Signal::RareWordOrName)
            }

            () if text.len() > 3 && dictionary::lists(&text[1..]).contains(Lists::EVERYDAY) => {
                Some(Signal::LetterAndWord)
            }
            () if self.is_lettered(text) => Some(Signal::OneOfSeveral),
            () => None,
        };
        let mixed = index.words.casing(word) == Casing::Mixed;
        let signals = [Some(length), digits, english, mixed.then_some(Signal::MixedCase)];
        (!mixed || self.may_be_mixed(text)).then(|| signals.into_iter().flatten().collect())
    }

    /// `GPIOB` is one of several, and `ELX` or `xEPC` stands for any of them.
    fn is_lettered(&self, text: &str) -> bool {
        let (stem, last) = text.split_at(text.len() - 1);
        (stem.len() >= 4 || last == "X") && self.index.is_known(stem) || text.starts_with('x')
    }

    /// `RoCE` and `vCPU` are acronyms; `OpenSSL`, `ANDed` and `DRAMn` are not.
    fn may_be_mixed(&self, text: &str) -> bool {
        let has_word = text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase))
            || fit::parts(text).iter().any(|part| part.text.len() > 2 && Casing::of(part.text) != Casing::Capitals);
        // `MySQL` is a word and an acronym.
        let is_compound = matches!(&fit::parts(text)[..], [word, rest] if word.text.len() == 2 && Casing::of(word.text) == Casing::Capitalised && rest.text.len() > 2 && self.index.is_known(rest.text));
        !has_word && !is_compound && !letters_of(text).ends_with(char::is_lowercase)
    }

    /// What the word's other appearances say: as code, or in ordinary case.
    pub fn elsewhere(&self, word: WordId) -> impl Iterator<Item = Signal> {
        let (usage, words) = (&self.index.usage, self.index.words);
        let (lower, uses) = (words.lower(word), usage.capitals[&word].len());
        let capitalised = words.get(&casing::capitalise(words.text(lower))).map_or(0, |id| usage.count(id));
        signal::holding([
            (usage.is_seen_as(word, Sighting::Inline), Signal::ShownAsCode),
            (usage.is_seen_as(lower, Sighting::Inline), Signal::LowerCaseShownAsCode),
            (usage.is_seen_as(word, Sighting::Part), Signal::PartOfIdentifier),
            (capitalised > uses, Signal::MostlyCapitalised),
            (usage.count(lower) > uses, Signal::MostlyLowerCase),
        ])
    }
}

/// `MTE` for `MTE3`.
fn letters_of(text: &str) -> &str {
    &text[..text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len())]
}

/// `XXX`, `NNNN`, hex such as `FFFF`, and sizes such as `NxM`.
fn is_placeholder(text: &str) -> bool {
    text.len() > 2 && text.bytes().all(|byte| byte == text.as_bytes()[0])
        || text.contains("XX")
        || text.split('x').all(|side| side.len() == 1)
}
