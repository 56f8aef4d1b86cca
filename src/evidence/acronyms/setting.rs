//! Where one use of a word in capitals stands, and so what it proves.

use crate::evidence::Context;
use crate::facts::{Marks, Phrase, Token};
use crate::index::Index;
use crate::index::usage::Use;
use crate::knowledge::acronyms;
use crate::language::ENGLISH;
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;

/// How many words on each side a long form may stand and still explain the acronym.
const REACH: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// `Reload the ZRT.` One that another acronym's long form has is as plainly a term.
    Sentence,
    /// In no sentence, or in a list of its like, where names and acronyms look the same.
    Bare,
    /// It reads as the name of a product, or as part of one: `a Norvex QTX 900`, `the QTX toolkit`.
    Name,
}

pub fn of(index: &Index, each: Use) -> Setting {
    let context = Context(index.phrase(each));
    let (token, after) = (context.first(), context.word_after());
    let is_noun = ENGLISH.determiners.has(context.word_before()) || index.words.singular(token.word) != token.word;
    if index.is_in_long_form(token.word) {
        Setting::Sentence
    } else if context.is_beside_name()
        || after.starts_with(|c: char| c.is_ascii_digit())
        || ENGLISH.name_nouns.has(after)
        || token.has(Marks::IN_LINK) && context.is_set_off()
    {
        Setting::Name
    } else if (is_noun || context.is_in_sentence() && !is_listed(index, &context)) && !token.has(Marks::IN_HEADWORD) {
        Setting::Sentence
    } else {
        Setting::Bare
    }
}

/// Quoted, cited or typed, or a tag, a signal such as `RAS#` or a speaker's label. It is not the writer's to spell out.
pub fn is_borrowed(index: &Index, each: Use) -> bool {
    let phrase = index.phrase(each);
    let token = phrase.first();
    let is_label = token.has(Marks::STARTS_BLOCK)
        && !token.has(Marks::IN_HEADING)
        && phrase.next().is_some_and(|next| next.has(Marks::STARTS_SENTENCE) && !next.has(Marks::STARTS_BLOCK));
    token.has(Marks::BORROWED | Marks::AT_SYMBOL)
        || index.words.text(token.word).ends_with('#')
        || is_label && is_speaker(index, each)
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
    let phrase = index.phrase(each);
    let words_after = phrase.page[phrase.run.end..].iter().take(2).map(|token| index.words.text(token.word));
    acronym.len() > 2 && has_initials_near(index, each, acronym)
        || phrase.words_before(1).any(|word| ENGLISH.naming_words.has(word))
        || words_after.eq(["for", "short"])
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
    let initials: String = main.clone().map(initial).collect();
    // Initials meet by chance, so a listed acronym needs some word of its long form too.
    let has_word = |wording: &str| {
        let mut words = wording.split([' ', '-']);
        words.any(|word| main.clone().any(|other| index.words.text(other.word).eq_ignore_ascii_case(word)))
    };
    let mut wordings = acronyms::meanings(acronym).flat_map(|meaning| meaning.wordings()).peekable();
    initials.contains(&acronym.to_ascii_uppercase()) && (wordings.peek().is_none() || wordings.any(has_word))
}
