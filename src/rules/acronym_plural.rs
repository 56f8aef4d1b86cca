//! `acronym-plural`: `two API's`.

use super::{Finding, Proposals};
use crate::facts::{Marks, Phrase, Token};
use crate::index::usage::Use;
use crate::index::{Index, Occurrence};
use crate::knowledge::acronyms;
use crate::language::{ENGLISH, dictionary, inflection, kinds};

pub fn check(index: &Index) -> Proposals {
    let mut findings = Proposals::default();
    for (&word, uses) in &index.usage.capitals {
        for &each in uses {
            let (phrase, acronym) = (index.phrase(each), index.words.text(word));
            let ending = match phrase.first() {
                token if token.has(Marks::BEFORE_STRAIGHT_S) => "'s",
                token if token.has(Marks::BEFORE_CURLY_S) => "’s",
                _ => continue,
            };
            // After small letters, a bare `s` would read as part of the name.
            if phrase.first().word != word
                || !kinds::looks_like_acronym(acronym)
                || acronym.ends_with(char::is_lowercase)
                || !is_plural(index, each)
            {
                continue;
            }
            let (span, wanted) = (Occurrence::from(each).span(index), inflection::plural(acronym));
            let message = format!("`{acronym}{ending}` is a plural here, so it takes no apostrophe: `{wanted}`");
            let finding = Finding::new(each.page(), span.start..span.end + ending.len(), acronym, message);
            findings.push(finding.help(format!("write `{wanted}`")).fix(Some(wanted), phrase.first().marks));
        }
    }
    findings
}

/// A number before it, or a word after it that no possessive could own.
fn is_plural(index: &Index, each: Use) -> bool {
    let phrase: Phrase = index.phrase(each);
    let before = phrase.word_before();
    let is_counted = ENGLISH.plural_cues.has(before) || before.parse::<u8>().is_ok_and(|number| number > 1);
    let next =
        phrase.next().filter(|next| !next.has(Marks::STARTS_SENTENCE | Marks::AFTER_BRACKET | Marks::AFTER_QUOTE));
    // Only `'s` and a space may lie between, since the thing owned may be code, which is no token.
    let is_adjacent = |next: &Token| {
        next.start() <= phrase.first().start() + index.words.text(phrase.first().word).len() + "’s\r\n".len()
    };
    let is_compound =
        index.facts(each.page()).tokens.get(each.token() + 2).is_some_and(|after| after.has(Marks::AFTER_HYPHEN));
    let goes_on = !is_compound && !phrase.first().has(Marks::S_ENDS_PHRASE);
    let after = next.filter(is_adjacent).filter(|_| goes_on).map_or("", |next| index.words.text(next.word));
    // There is one of a product: `it matches MySQL's for the most part`.
    let is_name = acronyms::is_only_name(index.words.text(phrase.first().word));
    let is_singular = ENGLISH.singular_cues.has(before) || is_name;
    // `version 2 API's design` and `both TCP's ports and ours` count nothing.
    let may_count_nothing = before == "both" || before.starts_with(|c: char| c.is_ascii_digit());
    let may_own = may_count_nothing && !after.is_empty() && !dictionary::is_function_word(after);
    is_counted && !may_own || !is_singular && (ENGLISH.plural_verbs.has(after) || ENGLISH.clause_openers.has(after))
}
