//! What a word's letters say of it, and its appearances as code or in another case.

use super::Exempt;
use super::signal::{self, Signal};
use crate::facts::{Sighting, WordId};
use crate::index::Index;
use crate::knowledge::acronyms;
use crate::knowledge::census::{self, Spread};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, fit, kinds};

/// What the spelling says, unless it rules an acronym out.
pub fn signals(index: &Index, word: WordId) -> Result<Vec<Signal>, Exempt> {
    let (text, lists) = (index.words.text(word), index.lists(word));
    // `MTE` for `MTE3`.
    let stem = &text[..text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len())];
    let is_mixed = index.words.casing(word) == Casing::Mixed;
    let is_never = !kinds::looks_like_acronym(text)
        || !text.is_ascii()
        || stem.len() < 2
        || lists.contains(Lists::FUNCTION)
        || kinds::is_roman_numeral(text)
        || is_placeholder(text)
        || stem.len() < text.len() && is_numbered_instance(index, word, stem)
        || is_mixed && (stem.ends_with(char::is_lowercase) || has_a_word(index, text));
    if is_never {
        return Err(Exempt::NotAnAcronym);
    }
    // Three letters that name something in one field may be an acronym in another.
    // One that several projects spell out is no mere name.
    let is_listed_name = acronyms::is_name(text) && (is_mixed || census::agreed_long_form(text).is_none());
    if lists.contains(Lists::NOT_ACRONYM)
        || is_listed_name && (text.len() > 3 || census::spread(text) > Spread::Few && acronyms::is_only_name(text))
    {
        return Err(Exempt::Name);
    }
    let is_listed = acronyms::is_listed(text) && !ENGLISH.keywords.has(text);
    let is_everyday =
        lists.intersects(Lists::EVERYDAY | Lists::COMPUTING) || text.len() > 4 && dictionary::is_ordinary(text);
    let is_rare_word = lists.intersects(Lists::RARER | Lists::NAME) && text.len() > 3 && !is_mixed;
    let signals = signal::holding([
        (true, Signal::InCapitals),
        (is_listed && !is_listed_name, Signal::ListedAcronym),
        (is_listed_name, Signal::ListedName),
        (stem.len() == 2, Signal::TwoLetters),
        (!is_listed && stem.len() == 3 && !is_everyday, Signal::ThreeLetters),
        (!is_listed && stem.len() == 5, Signal::FiveLetters),
        (!is_listed && stem.len() > 5, Signal::ManyLetters),
        (!is_listed && stem.len() < text.len(), Signal::Numbered),
        (!is_listed && (is_everyday || is_rare_word), Signal::AlsoAWord),
        (!is_listed && is_one_of_several(index, text), Signal::OneOfSeveral),
    ]);
    Ok(signals.collect())
}

/// `UART2` and `IPv6` are as well known as their stems, and `TP0` is a member of a series.
fn is_numbered_instance(index: &Index, word: WordId, stem: &str) -> bool {
    index.words.text(word).ends_with('0')
        || index.words.get(stem).is_some_and(|stem| index.usage.count(stem) > index.usage.count(word))
        || index.is_known(stem.trim_end_matches('v'))
        || dictionary::is_ordinary(stem)
        || dictionary::lists(stem).contains(Lists::NOT_ACRONYM)
}

/// `GPIOB` is one of several, and `ELX` or `xEPC` stands for any of them.
fn is_one_of_several(index: &Index, text: &str) -> bool {
    let (stem, last) = text.split_at(text.len() - 1);
    (stem.len() >= 4 || last == "X") && index.is_known(stem) || text.starts_with('x')
}

/// `RoCE` and `vCPU` are acronyms; `OpenSSL` and `MySQL` have a word in them.
fn has_a_word(index: &Index, text: &str) -> bool {
    let parts = fit::parts(text);
    text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase))
        || parts.iter().any(|part| part.text.len() > 2 && Casing::of(part.text) != Casing::Capitals)
        || matches!(&parts[..], [word, rest] if Casing::of(word.text) == Casing::Capitalised && word.text.len() == 2 && rest.text.len() > 2 && index.is_known(rest.text))
}

/// `XXX`, `NNNN`, hex such as `FFFF`, and sizes such as `NxM`.
fn is_placeholder(text: &str) -> bool {
    text.len() > 2 && text.bytes().all(|byte| byte == text.as_bytes()[0])
        || text.contains("XX")
        || text.split('x').all(|side| side.len() == 1)
}

/// What the word's other appearances say: as code, or in ordinary case.
pub fn elsewhere(index: &Index, word: WordId) -> impl Iterator<Item = Signal> {
    let (usage, words) = (&index.usage, index.words);
    let (lower, uses) = (words.lower(word), usage.capitals[&word].len());
    let capitalised = words.get(&casing::capitalise(words.text(lower))).map_or(0, |id| usage.count(id));
    signal::holding([
        (usage.is_seen_as(word, Sighting::Inline), Signal::ShownAsCode),
        (usage.is_seen_as(lower, Sighting::Inline), Signal::LowerCaseShownAsCode),
        (capitalised.max(usage.count(lower)) > uses, Signal::MostlyInOtherCase),
    ])
}
