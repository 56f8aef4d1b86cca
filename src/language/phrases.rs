//! Finding a long form beside its short form in running text. Pages and glossary entries share these.

use super::casing::{self, Casing};
use super::fit::{Fit, Short};
use super::{ENGLISH, dictionary, inflection, kinds};
use crate::base::{OPAQUE, Span, range_in};

const QUOTES: [char; 10] = ['"', '\'', '“', '”', '‘', '’', '`', '*', '«', '»'];

/// `text` after `phrase`, if it starts with it as whole words.
#[inline]
pub fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    text.bytes().next().filter(|first| first.to_ascii_lowercase() == phrase.as_bytes()[0])?;
    let rest = text.get(phrase.len()..)?;
    let same = |(ours, theirs): (u8, u8)| ours.eq_ignore_ascii_case(&theirs) || theirs == b' ' && ours == b'\n';
    (rest.starts_with([' ', '\n', '\r', ',', ':']) && text.bytes().zip(phrase.bytes()).all(same))
        .then(|| rest.trim_start_matches([' ', '\n', '\r', ',', ':']))
}

/// `text` after words such as `stands for`, and those words.
pub fn after_lead_in(text: &str) -> Option<(&str, &'static str)> {
    ENGLISH.lead_ins.like(text).find_map(|phrase| Some((after(text, phrase)?, phrase)))
}

/// `text` after all the words that announce a short form: `hereafter referred to as the`.
pub fn after_lead_ins(text: &str) -> Option<&str> {
    let after_one = |text| {
        let mut words = ENGLISH.hedges.like(text).chain(ENGLISH.short_form_lead_ins.like(text));
        let lead_in = after_lead_in(text).filter(|(_, words)| *words != "for").map(|(rest, _)| rest);
        lead_in.or_else(|| words.find_map(|phrase| after(text, phrase)))
    };
    let rest = std::iter::successors(after_one(text), |rest| after_one(rest)).last()?;
    Some(after(rest, "the").unwrap_or(rest))
}

/// Whether `text` ends with words such as `, or` or `abbreviated as`; if so, what comes before them.
pub fn before_lead_in(text: &str) -> Option<&str> {
    let text = text.trim_end_matches(is_space_or_quote);
    let before = |phrase: &str| text.strip_suffix(phrase).filter(|rest| !rest.ends_with(char::is_alphanumeric));
    let rest = text.strip_suffix(", or").or_else(|| ENGLISH.short_form_lead_ins.iter().find_map(before))?.trim_end();
    let rest = ENGLISH.hedges.iter().find_map(|word| rest.strip_suffix(word)).unwrap_or(rest);
    Some(rest.trim_end().trim_end_matches(','))
}

fn is_space_or_quote(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (c.is_whitespace() || QUOTES.contains(&c))
}

pub fn unquoted(text: &str) -> &str {
    text.trim_matches(is_space_or_quote)
}

/// Whether `c`, with `next` after it, ends the phrase that a long form must lie within.
fn is_barrier(c: char, next: Option<char>) -> bool {
    match c {
        '.' | '!' | '?' | ':' => next.is_none_or(|next| !next.is_alphanumeric()),
        '(' | ')' | '[' | ']' | '{' | '}' | ';' | '=' | '|' | '<' | '>' | '—' | '•' | '\t' | OPAQUE => true,
        '-' | '–' => next == Some(c),
        _ => c >= '\u{2E80}',
    }
}

fn barriers(text: &str) -> impl DoubleEndedIterator<Item = Span> {
    let marks = text.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_alphanumeric() & (*byte != b' '));
    marks.filter_map(|(at, _)| {
        let mut rest = text.get(at..)?.chars();
        let mark = rest.next()?;
        is_barrier(mark, rest.next()).then(|| at..at + mark.len_utf8())
    })
}

/// A search for a string takes long to set up. 0xE2 begins an en dash.
fn may_have_dash(text: &str) -> bool {
    memchr::memchr2(b'-', 0xE2, text.as_bytes()).is_some()
}

/// The last phrase of `text`.
pub fn last_phrase(text: &str) -> &str {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(160))..];
    let text = barriers(text).next_back().map_or(text, |barrier| &text[barrier.end..]);
    if !may_have_dash(text) {
        return text;
    }
    text.rsplit_once(" - ").or_else(|| text.rsplit_once(" – ")).map_or(text, |(_, last)| last)
}

/// The first phrase of `text`.
pub fn first_phrase(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(240)];
    let text = barriers(text).next().map_or(text, |barrier| &text[..barrier.start]);
    if !may_have_dash(text) {
        return text.trim_end();
    }
    text.split_once(" - ").or_else(|| text.split_once(" – ")).map_or(text, |(first, _)| first).trim_end()
}

/// The long form that `text` ends with, as a range of `text`.
pub fn long_form_ending(text: &str, written: &str) -> Option<Fit> {
    let phrase = last_phrase(text.trim_end_matches(is_space_or_quote).trim_end_matches(','));
    let fit = Short::new(written)?.ending(phrase)?;
    let long = &phrase[fit.range];
    spelled_out(text, without_category(long, written, fit.cost), written, fit.cost)
}

/// In `Zone Routing Table format (ZRT)` the last word says what kind of thing the name is, and is no part of it.
fn without_category<'a>(long: &'a str, written: &str, cost: u32) -> &'a str {
    let Some((name, last)) = long.rsplit_once(char::is_whitespace) else { return long };
    let is_better = || Short::new(written).and_then(|short| short.whole(name)).is_some_and(|without| without < cost);
    if last.starts_with(char::is_lowercase) && casing::is_title_case(name) && is_better() {
        name.trim_end()
    } else {
        long
    }
}

/// The long form that `text` starts with, after any quote or article, as a range of `text`.
pub fn long_form_starting(text: &str, written: &str) -> Option<Fit> {
    let short = Short::new(written)?;
    let bare = text.trim_start_matches(is_space_or_quote);
    let after_article = ENGLISH.determiners.like(bare).find_map(|article| after(bare, article));
    let fits = after_article.into_iter().chain([bare]).filter(|rest| short.may_start(rest)).filter_map(|rest| {
        let phrase = first_phrase(rest);
        let fit = short.starting(phrase)?;
        let end = with_rest_of_name(phrase, fit.range.end);
        spelled_out(text, &phrase[fit.range.start..end], written, fit.cost)
    });
    fits.min_by_key(|fit| fit.cost)
}

/// A name in title case may go on for a word or two that give no letter: `Assessment and Authorization Process`.
fn with_rest_of_name(phrase: &str, end: usize) -> usize {
    let rest = phrase[end..].split(',').next().unwrap_or_default().trim_end_matches(QUOTES).trim_end();
    let is_capitalised = |word: &str| word.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit());
    let words: Vec<&str> = rest.split_whitespace().collect();
    let goes_on = words.iter().filter(|word| !dictionary::is_small(word)).count() <= 2
        && words.last().is_some_and(|last| is_capitalised(last))
        && words.iter().all(|word| is_capitalised(word) || matches!(*word, "of" | "and" | "for"))
        && phrase[..end].rsplit(' ').next().is_some_and(is_capitalised);
    if goes_on { end + rest.len() } else { end }
}

/// A phrase that holds the short form, or is hardly longer, spells nothing out.
fn spelled_out(text: &str, long: &str, written: &str, cost: u32) -> Option<Fit> {
    let short = inflection::acronym(written);
    // `ZRT` of `ZRT 2`.
    let name = short.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(' ').unwrap_or(short);
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
    let mut words = long.split(|c: char| !c.is_alphanumeric());
    let repeats = words.any(|word| {
        inflection::acronym(word) == name || short.len() > 3 && word.eq_ignore_ascii_case(short) && !long.contains(' ')
    }) || short.contains([' ', '-'])
        && long.split_once(short).is_some_and(|(_, rest)| !rest.starts_with(char::is_lowercase));
    // `configMap (ConfigMapSource)` is a field and its type.
    let is_field = kinds::is_camel_case_name(short);
    let is_code = long.contains('_')
        || !long.contains(' ') && (!long.contains(char::is_lowercase) || long.contains('.') || is_field);
    (!repeats && !is_code && letters(long) > letters(short) + 1).then(|| Fit { range: range_in(text, long), cost })
}

/// Whether `text` could be a short form: `NPU`, `C-ITS`, `BP Point`, `ppm`, but not `Linux` or `see below`.
pub fn may_be_short_form(text: &str) -> bool {
    let is_word = |word: &str| match Casing::of(word) {
        Casing::Lower => word.len() > 4 || dictionary::is_ordinary(word),
        Casing::Capitalised => word.len() > 4 || word.len() > 2 && dictionary::is_ordinary(word),
        Casing::Capitals | Casing::Mixed => false,
    };
    let is_function_word =
        |word: &str| Casing::of(word) != Casing::Capitals && word.len() > 1 && dictionary::is_function_word(word);
    let text = inflection::acronym(text);
    (2..=16).contains(&text.len())
        && text.starts_with(char::is_alphanumeric)
        && !text.ends_with(['-', '/'])
        && (text.contains(|c: char| c.is_ascii_uppercase()) || text.bytes().all(|byte| byte.is_ascii_lowercase()))
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, ' ' | '-' | '/' | '&' | '.' | '+'))
        && text.bytes().filter(|&byte| byte == b' ').count() < 2
        && !text.split([' ', '-']).all(is_word)
        && !text.split(' ').any(is_function_word)
}
