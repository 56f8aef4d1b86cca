//! Where one use of a word in capitals stands, and so what it proves.

use crate::facts::{Marks, Phrase, Token};
use crate::index::Index;
use crate::index::usage::Use;
use crate::language::ENGLISH;
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;

/// How many words on each side a long form may stand and still explain the acronym.
const REACH: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// In a sentence of the writer's own: `Reload the ZRT.`
    Plain,
    /// In a sentence of a changelog, or in the text of a link.
    Aside,
    /// In no sentence, or in a list of its like, where names and acronyms look the same.
    Bare,
    /// It reads as the name of a product, or as part of one: `a Norvex QTX 900`, `the QTX toolkit`.
    Named,
    /// Quoted, cited or typed, or a tag or a speaker's label. It is not the writer's to spell out.
    Borrowed,
}

pub fn of(index: &Index, each: Use) -> Setting {
    let (phrase, words) = (index.phrase(each), index.words);
    let token = phrase.first();
    let is_label = token.has(Marks::STARTS_BLOCK)
        && !token.has(Marks::IN_HEADING)
        && phrase.next().is_some_and(|next| next.has(Marks::STARTS_SENTENCE) && !next.has(Marks::STARTS_BLOCK));
    let is_numbered = phrase.word_after().starts_with(|c: char| c.is_ascii_digit());

    let is_noun = ENGLISH.determiners.has(phrase.word_before()) || words.singular(token.word) != token.word;
    let is_in_sentence = is_noun || phrase.is_in_sentence() && !is_listed(index, &phrase);
    // `RAS#` is a signal, and `MGH/HMS/MIT` a list of names.
    let is_in_chain =
        phrase.is_joined() && phrase.near(2).iter().filter(|other| other.has(Marks::AFTER_SLASH)).count() > 1;
    if token.has(Marks::BORROWED | Marks::AT_SYMBOL)
        || words.text(token.word).ends_with('#')
        || is_in_chain
        || is_label && is_speaker(index, each)
    {
        Setting::Borrowed
    } else if phrase.is_beside_name()
        || is_numbered
        || ENGLISH.name_nouns.has(phrase.word_after())
        || token.has(Marks::IN_LINK) && phrase.is_set_off()
    {
        Setting::Named
    } else if !is_in_sentence || is_label || token.has(Marks::IN_HEADWORD | Marks::AFTER_SLASH | Marks::AFTER_HYPHEN) {
        Setting::Bare
    } else if token.has(Marks::IN_LINK) || index.is_changelog(each.page()) {
        Setting::Aside
    } else {
        Setting::Plain
    }
}

/// It opens several blocks of its page, as `MKR:` does in a transcript.
fn is_speaker(index: &Index, each: Use) -> bool {
    let uses = index.usage.on_page(Some(index.phrase(each).first().word), each.page());
    uses.iter().take(16).filter(|&&other| index.phrase(other).first().has(Marks::STARTS_BLOCK)).count() > 1
}

/// Among several other words in capitals: `APIC, DMAR, HEST and SLIT`.
fn is_listed(index: &Index, phrase: &Phrase) -> bool {
    phrase.near(2).iter().filter(|other| index.words.casing(other.word).has_inner_capital()).count() > 2
}

/// Whether the use tells the reader what `acronym` is, in words that are no definition: `sometimes called ZRTs`, or a
/// phrase with its initials in the same sentence or row.
pub fn explains(index: &Index, each: Use, acronym: &str) -> bool {
    acronym.len() > 2 && has_initials_near(index, each, acronym)
        || ENGLISH.naming_words.has(index.phrase(each).word_before())
}

/// As [`explains`], on weaker signs: it stands alone in brackets or in bold, or two initials fit.
pub fn may_introduce(index: &Index, each: Use, acronym: &str) -> bool {
    let phrase = index.phrase(each);
    let is_alone_in_brackets = phrase.first().has(Marks::AFTER_BRACKET) && phrase.stands_alone();
    is_alone_in_brackets
        || phrase.first().has(Marks::EMPHASISED) && phrase.is_set_off()
        || has_initials_near(index, each, acronym)
}

/// `ZRTs`, `the ZRT`, `a new ZRT entry`. Two letters before a noun are as often a code: `the MX rail`.
pub fn is_common_noun(index: &Index, each: Use, acronym: &str) -> bool {
    let (phrase, words) = (index.phrase(each), index.words);
    let is_determiner = |other: &Token| ENGLISH.determiners.has(words.text(words.lower(other.word)));
    let before = &index.facts(each.page()).tokens[each.token().saturating_sub(3)..=each.token()];
    let mut noun_phrase = before.windows(2).rev().take_while(|two| two[1].has(Marks::IN_PHRASE)).map(|two| &two[0]);
    let opener = noun_phrase.find(|other| index.lists(other.word).contains(Lists::FUNCTION) || is_determiner(other));
    let is_head = phrase.after().is_none_or(|after| index.lists(after.word).contains(Lists::FUNCTION));
    words.singular(phrase.first().word) != phrase.first().word
        || opener.is_some_and(is_determiner) && (is_head || acronym.len() > 2)
}

fn has_initials_near(index: &Index, each: Use, acronym: &str) -> bool {
    let phrase = index.phrase(each);
    let same_sentence = |_: &Token, next: &Token| !next.has(Marks::STARTS_SENTENCE) || next.has(Marks::IN_CELL);
    let mut sentences = phrase.near(REACH).chunk_by(same_sentence);
    let own = sentences.find(|sentence| sentence.iter().any(|other| other.start() == phrase.first().start()));
    let main = own.into_iter().flatten().filter(|other| !index.lists(other.word).contains(Lists::SMALL));
    let initial = |other: &Token| match index.words.casing(other.word) {
        Casing::Capitals => ' ',
        _ if index.lists(other.word).contains(Lists::FUNCTION) => ' ',
        _ => index.words.text(other.word).chars().next().unwrap_or(' ').to_ascii_uppercase(),
    };
    let mut initials = String::with_capacity(2 * REACH + 1);
    initials.extend(main.map(initial));
    initials.contains(&acronym.to_ascii_uppercase())
}
