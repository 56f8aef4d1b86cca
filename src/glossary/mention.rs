//! Words that a sentence speaks of, as `Don't use "slip" or *dock*` speaks of two.

use super::field::Field;
use super::sentences;
use super::words::WORDS;
use crate::language::dictionary;

/// In words.
const LONGEST: usize = 5;
const LONGEST_PLAIN: usize = 4;

#[derive(Debug, Clone, Copy)]
pub struct CitedWords<'a> {
    pub words: Field<'a>,
    /// Quotes or type set it off, so it is surely words that are spoken of.
    pub is_marked: bool,
}

/// `field` after one of `phrases`, if it starts with that as whole words, in any case and with either apostrophe.
pub fn after<'a, 'p>(field: Field<'a>, mut phrases: impl Iterator<Item = &'p str>) -> Option<Field<'a>> {
    let same = |ours: char, theirs: char| {
        ours.to_ascii_lowercase() == theirs || matches!((ours, theirs), ('’', '\'') | ('\n', ' '))
    };
    let rest = phrases.find_map(|phrase| {
        let mut rest = field.text.chars();
        let opens = phrase.chars().all(|theirs| rest.next().is_some_and(|ours| same(ours, theirs)));
        Some(rest.as_str()).filter(|rest| opens && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '-'))
    })?;
    Some(field.part(rest.trim_start_matches([',', ':'])))
}

/// The mentions that `field` starts with, and what follows them. `known` are taken whatever words they have.
pub fn list<'a>(mut field: Field<'a>, known: &[String]) -> (Vec<CitedWords<'a>>, Field<'a>) {
    let mut found: Vec<CitedWords> = Vec::new();
    let mut next = Some(field);
    while let Some((mention, rest)) = next.and_then(|next| first(next, known)) {
        // In `*berth*, and say why`, the list has ended.
        if found.first().is_some_and(|first| first.is_marked != mention.is_marked) || found.len() == 16 {
            break;
        }
        found.push(mention);
        field = rest;
        let bare = rest.part(rest.text.trim_start_matches(','));
        let has_comma = bare.text.len() < rest.text.len() || mention.is_marked && bare.text.starts_with(['"', '“']);
        next = after(bare, ["or", "nor", "and"].into_iter()).or(has_comma.then_some(bare));
        next = next.filter(|next| after(*next, WORDS.after_mention.iter()).is_none());
    }
    (found, field)
}

fn first<'a>(field: Field<'a>, known: &[String]) -> Option<(CitedWords<'a>, Field<'a>)> {
    let field = after(field, WORDS.before_mention.iter()).filter(|_| marked(field).is_none()).unwrap_or(field);
    let (words, rest, is_marked) = match marked(field) {
        Some((words, rest)) => (words, rest, true),
        None => plain(field, known).map(|(words, rest)| (words, rest, false))?,
    };
    let words = field.part(sentences::without_stop(words));
    (!words.text.is_empty() && words.word_count() <= LONGEST)
        .then_some((CitedWords { words, is_marked }, field.part(rest)))
}

fn marked(field: Field<'_>) -> Option<(&str, &str)> {
    let quoted = [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’'), ('`', '`'), ('*', '*'), ('_', '_')]
        .into_iter()
        .find_map(|(open, close)| {
            let inside = field.text.strip_prefix(open)?;
            let ends = |&(at, _): &(usize, &str)| !inside[at + close.len_utf8()..].starts_with(char::is_alphanumeric);
            let (end, _) = inside.match_indices(close).find(ends)?;
            Some((&inside[..end], &inside[end + close.len_utf8()..]))
        });
    quoted.or_else(|| Some(field.text.split_at(field.styled_length()?)))
}

/// Up to a mark or a word such as `instead`, if that reads as a term and not as the rest of a sentence.
fn plain<'a>(field: Field<'a>, known: &[String]) -> Option<(&'a str, &'a str)> {
    let text = &field.text[..field.text.find([',', '(', ')']).unwrap_or(field.text.len())];
    let is_stop = |&at: &usize| after(field.part(&text[at..]), WORDS.after_mention.iter().chain(["or"])).is_some();
    let mut gaps = text.match_indices([' ', '\n']).map(|(at, _)| at).take(LONGEST + 1);
    let words = sentences::without_stop(&text[..gaps.find(is_stop).unwrap_or(text.len())]);
    let all: Vec<&str> = words.split_whitespace().take(LONGEST + 1).collect();
    let reads_as_term = all.len() <= LONGEST_PLAIN
        && !WORDS.no_mention.has(&all.first()?.to_lowercase())
        && !all.iter().take(all.len() - 1).skip(1).any(|word| *word != "of" && dictionary::is_function_word(word));
    let is_known = known.iter().any(|each| each.eq_ignore_ascii_case(&all.join(" ")));
    (reads_as_term || is_known).then(|| field.text.split_at(words.len()))
}
