//! How well a phrase spells out a short form.
//!
//! Every way of dealing the short form's letters out to the phrase's words has a cost, and the cheapest counts. Initials
//! are free; letters from inside a word, skipped words and letters with no source cost more, in that order.

use super::dictionary::{self, Lists};
use super::{ENGLISH, inflection};
use crate::base::Span;

/// In tenths of a fault.
pub type Cost = u32;

const NEVER: Cost = 1000;
const NEXT_LETTER: Cost = 3;
const INNER_LETTER: Cost = 6;
const NO_INITIAL: Cost = 16;
const SKIPPED_SMALL_WORD: Cost = 1;
const SKIPPED_PART: Cost = 5;
const SKIPPED_WORD: Cost = 11;
const SKIPPED_FUNCTION_WORD: Cost = 24;
const LOOSE_END: Cost = 2;
const COMMA: Cost = 3;
const UNMATCHED_DIGIT: Cost = 12;
const UNMATCHED_LETTER: Cost = 24;
const REORDERED: Cost = 15;
const STARTS_WITH_FUNCTION_WORD: Cost = 14;
const STARTS_INSIDE_WORD: Cost = 7;

const MAX_LETTERS: usize = 14;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fit {
    pub range: Span,
    pub cost: Cost,
}

/// A word, or a part of one that may give an initial: `Multi-head` and `OpenID` have two.
#[derive(Debug, Clone)]
pub struct Part<'a> {
    pub text: &'a str,
    pub start: usize,
    /// No space stands between it and the part before.
    pub is_joined: bool,
    after_comma: bool,
}

impl Part<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn parts(text: &str) -> Vec<Part<'_>> {
    first_parts(text, usize::MAX)
}

fn first_parts(text: &str, most: usize) -> Vec<Part<'_>> {
    let mut found = Vec::with_capacity(text.len() / 5 + 1);
    let (mut start, mut previous) = (None, ' ');
    let (mut is_joined, mut after_comma) = (false, false);
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if start.is_some() && c.is_ascii_lowercase() && previous.is_ascii_alphabetic() {
            previous = c;
            continue;
        }
        let is_possessive = c == 's' && matches!(previous, '\'' | '’') && start.is_none();
        let is_letter = c.is_alphanumeric() && !is_possessive;
        let is_hump = previous.is_lowercase() && c.is_uppercase() || previous.is_ascii_digit() != c.is_ascii_digit();
        if let Some(from) = start.take_if(|_| !is_letter || is_hump) {
            found.push(Part { text: &text[from..at], start: from, is_joined, after_comma });
            (is_joined, after_comma) = (true, false);
            if found.len() == most {
                break;
            }
        }
        if is_letter {
            start.get_or_insert(at);
        }
        is_joined &= !c.is_whitespace();
        after_comma |= c == ',';
        previous = c;
    }
    found
}

/// A short form, ready to be fitted.
pub struct Short {
    letters: Vec<u8>,
    /// The letters with a digit taken for a count: `SSS` for `S3`.
    repeated: Option<Box<Short>>,
}

impl Short {
    pub fn new(short: &str) -> Option<Self> {
        let letters: Vec<u8> = inflection::acronym(short).bytes().filter(u8::is_ascii_alphanumeric).collect();
        let count = letters.windows(2).position(|two| two[0].is_ascii_uppercase() && matches!(two[1], b'2'..=b'4'));
        let repeated = count.map(|at| {
            [&letters[..at], &vec![letters[at]; usize::from(letters[at + 1] - b'0')], &letters[at + 2..]].concat()
        });
        let repeated = repeated
            .filter(|letters| letters.len() <= MAX_LETTERS)
            .map(|letters| Box::new(Self { letters, repeated: None }));
        (2..=MAX_LETTERS).contains(&letters.len()).then_some(Self { letters, repeated })
    }

    /// The most that a fit may cost when brackets mark it as a definition.
    pub fn limit(&self) -> Cost {
        8 + 5 * self.letters.len() as Cost
    }

    /// The most that a fit may cost when only the letters say that it is a definition.
    pub fn strict_limit(&self) -> Cost {
        3 * self.letters.len() as Cost
    }

    /// The most that a fit may cost to be held against a page. Letters from inside words fit by chance, unless capitals
    /// show that the phrase is a name.
    pub fn sure_limit(&self, is_name: bool) -> Cost {
        match (is_name, self.letters.len()) {
            (true, 3..) => self.limit(),
            (false, 3..) => SKIPPED_WORD,
            _ => INNER_LETTER,
        }
    }

    /// The most parts that a long form may have.
    fn reach(&self) -> usize {
        (self.letters.len() * 2 + 2).min(self.letters.len() + 7)
    }

    pub fn whole(&self, text: &str) -> Option<Cost> {
        let parts = parts(text);
        let cost = (parts.len() <= self.reach()).then(|| self.costs(&parts).last().copied())??;
        (cost < NEVER).then_some(cost)
    }

    /// Whether the first word of `text` gives one of the letters, as that of a long form must.
    pub fn may_start(&self, text: &str) -> bool {
        let word = text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        word.is_some_and(|word| self.letters.iter().any(|&letter| gives_initial(word, letter)))
    }

    /// The best long form that `text` ends with.
    pub fn ending(&self, text: &str) -> Option<Fit> {
        // Each word has a part at least, so no long form reaches further back than this.
        let starts_word = |two: &[u8]| two[0] == b' ' && two[1].is_ascii_alphanumeric();
        let word_starts = text.as_bytes().windows(2).enumerate().filter(|(_, two)| starts_word(two));
        let from = word_starts.rev().nth(self.reach()).map_or(0, |(at, _)| at);
        let mut parts = parts(&text[from..]);
        parts.iter_mut().for_each(|part| part.start += from);
        let end = text.trim_end().len();
        let fits = (parts.len().saturating_sub(self.reach())..parts.len()).rev().filter_map(|first| {
            let part = &parts[first];
            let is_inside_word = part.is_joined && !text[..part.start].ends_with('/');
            // `non-` in `non-uniform` or `2` in `2D` belongs to the long form, whether or not it gives a letter.
            let start = match is_inside_word {
                true => parts[..first].iter().rfind(|before| !before.is_joined).map_or(0, |word| word.start),
                false => part.start,
            };
            let cost = *self.costs(&parts[first..]).last()? + if is_inside_word { STARTS_INSIDE_WORD } else { 0 };
            (cost < NEVER).then_some(Fit { range: start..end, cost })
        });
        fits.min_by_key(|fit| fit.cost)
    }

    /// The best long form that `text` starts with.
    pub fn starting(&self, text: &str) -> Option<Fit> {
        let parts = first_parts(&text[..text.floor_char_boundary(240)], self.reach() + 1);
        let costs = self.costs(&parts[..parts.len().min(self.reach())]);
        let ends_word = |(index, _): &(usize, Cost)| parts.get(index + 1).is_none_or(|next| !next.is_joined);
        let (last, cost) = costs.into_iter().enumerate().filter(ends_word).min_by_key(|&(_, cost)| cost)?;
        (cost < NEVER).then(|| Fit { range: parts[0].start..parts[last].end(), cost })
    }

    /// The cost of spelling the short form with the first part, the first two, and so on.
    fn costs(&self, parts: &[Part]) -> Vec<Cost> {
        let mut costs = self.costs_of_letters(parts);
        let counted = self.repeated.iter().flat_map(|repeated| repeated.costs_of_letters(parts));
        // A digit is a count only where the initials leave no doubt.
        costs
            .iter_mut()
            .zip(counted)
            .filter(|(_, counted)| *counted < NEXT_LETTER)
            .for_each(|(cost, counted)| *cost = counted.min(*cost));
        costs
    }

    fn costs_of_letters(&self, parts: &[Part]) -> Vec<Cost> {
        let Some(first) = parts.first() else { return Vec::new() };
        let letters = &self.letters;
        if !gives_initial(first.text, letters[0]) {
            let may_be_reordered =
                letters.len() > 2 && letters[1..].iter().any(|&letter| gives_initial(first.text, letter));
            return (1..=if may_be_reordered { parts.len() } else { 0 })
                .map(|count| if self.is_reordered(&parts[..count]) { REORDERED } else { NEVER })
                .collect();
        }
        // `best[n]`: the cheapest way for the parts so far to give the first `n` letters.
        let mut best = [NEVER; MAX_LETTERS + 1];
        best[0] = 0;
        let mut costs = Vec::with_capacity(parts.len());
        for (index, part) in parts.iter().enumerate() {
            let lists = dictionary::lists(part.text);
            let extra = match index {
                0 if is_loose_function_word(parts, lists) => STARTS_WITH_FUNCTION_WORD,
                1.. if part.after_comma => COMMA,
                _ => 0,
            };
            let skip = if index == 0 { NEVER } else { skip_cost(part, parts.get(index + 1), lists) };
            // `Autonomous Agents and…` is likelier than `Agents and…` to give `AA`.
            let reluctance = if index > 0 && lists.contains(Lists::SMALL) { 2 * SKIPPED_SMALL_WORD } else { 0 };
            let mut given = [NEVER; MAX_LETTERS + 1];
            for from in (0..letters.len()).filter(|&from| best[from] < NEVER) {
                deal(part.text, &letters[from..], index == 0, |count, cost| {
                    given[from + count] = given[from + count].min(best[from] + cost + reluctance);
                });
            }
            for count in 1..letters.len() {
                let unmatched = if letters[count].is_ascii_digit() { UNMATCHED_DIGIT } else { UNMATCHED_LETTER };
                // Two letters are too few to spare one.
                let unmatched = if letters.len() > 2 || letters[count].is_ascii_digit() { unmatched } else { NEVER };
                given[count + 1] = given[count + 1].min(given[count] + unmatched);
            }
            let ends_loose = lists.contains(Lists::FUNCTION) && !part.is_joined;
            let skipped_last = if ends_loose { NEVER } else { best[letters.len()] + skip + LOOSE_END };
            let in_order = given[letters.len()].min(skipped_last) + extra;
            costs.push(if in_order > REORDERED && self.is_reordered(&parts[..=index]) { REORDERED } else { in_order });
            for count in 0..=letters.len() {
                best[count] = (given[count].min(best[count] + skip) + extra).min(NEVER);
            }
        }
        costs
    }

    /// `Coordinated Universal Time` for `UTC`.
    fn is_reordered(&self, parts: &[Part]) -> bool {
        if self.letters.len() < 3 || parts.len() < self.letters.len() || parts.len() > self.letters.len() + 2 {
            return false;
        }
        let gives_letter = |part: &Part| {
            part.text.len() <= 4
                || self.letters.iter().any(|letter| letter.eq_ignore_ascii_case(&part.text.as_bytes()[0]))
        };
        if !parts.iter().all(gives_letter) {
            return false;
        }
        let is_edge_small =
            [parts.first(), parts.last()].into_iter().flatten().any(|part| dictionary::is_function_word(part.text));
        let main = parts.iter().filter(|part| !dictionary::is_small(part.text));
        let mut initials: Vec<u8> = main.map(|part| part.text.as_bytes()[0].to_ascii_lowercase()).collect();
        let mut letters = self.letters.to_ascii_lowercase();
        initials.sort_unstable();
        letters.sort_unstable();
        initials == letters && !is_edge_small && !parts[1..].iter().any(|part| part.after_comma)
    }
}

/// `the` or `a` before a phrase is no part of it, but `out` in `out of memory` and `in` in `in-order` are.
fn is_loose_function_word(parts: &[Part], lists: Lists) -> bool {
    let is_bound = parts.get(1).is_some_and(|next| next.is_joined || next.text == "of");
    let is_article = dictionary::is_article(parts[0].text);
    lists.contains(Lists::FUNCTION) && !is_bound && (is_article || !parts[0].text.starts_with(char::is_uppercase))
}

fn skip_cost(part: &Part, next: Option<&Part>, lists: Lists) -> Cost {
    if lists.contains(Lists::SMALL) {
        SKIPPED_SMALL_WORD
    } else if part.is_joined || next.is_some_and(|next| next.is_joined) || part.text.as_bytes()[0].is_ascii_digit() {
        SKIPPED_PART
    } else if lists.contains(Lists::FUNCTION) {
        SKIPPED_FUNCTION_WORD
    } else {
        SKIPPED_WORD
    }
}

/// Whether `word` can stand for `letter` at its start, as `extensible` does for X and `three` for 3.
fn gives_initial(word: &str, letter: u8) -> bool {
    let starts = |prefix: &str| word.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));

    word.as_bytes()[0].eq_ignore_ascii_case(&letter)
        || match letter {
            b'X' | b'x' => starts("ex") || starts("cross") || starts("trans"),
            b'0'..=b'9' => ENGLISH
                .digit_words
                .iter()
                .any(|(digit, name)| word.eq_ignore_ascii_case(name) && digit.as_bytes() == [letter]),
            _ => false,
        }
}

/// Calls `found` with each number of `letters` that `word` can give, and what that costs.
fn deal(word: &str, letters: &[u8], must_give_initial: bool, mut found: impl FnMut(usize, Cost)) {
    let bytes = word.as_bytes();
    let find = |from: usize, letter: u8| {
        Some(from + bytes[from..].iter().position(|byte| byte.eq_ignore_ascii_case(&letter))?)
    };
    let (mut at, mut cost) = match find(0, letters[0]) {
        _ if gives_initial(word, letters[0]) => (0, 0),
        Some(at) if !must_give_initial => (at, NO_INITIAL),
        _ => return,
    };
    found(1, cost);
    for (index, &letter) in letters.iter().enumerate().skip(1) {
        let Some(next) = find(at + 1, letter) else { return };
        cost += match (next == at + 1, letter.is_ascii_lowercase()) {
            // A nested acronym gives its letters, and a number its digits, for nothing.
            (true, _) if !bytes[next].is_ascii_lowercase() => 0,
            (true, true) => 1,
            (true, false) | (false, true) => NEXT_LETTER,
            (false, false) => INNER_LETTER,
        };
        at = next;
        found(index + 1, cost);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn before(text: &str, short: &str) -> Option<String> {
        let short = Short::new(short).unwrap();
        short.ending(text).filter(|fit| fit.cost <= short.limit()).map(|fit| text[fit.range].to_owned())
    }

    #[test]
    fn initials_beat_a_late_start() {
        assert_eq!(before("pass the Additional Authenticated Data", "AAD").unwrap(), "Additional Authenticated Data");
    }

    #[test]
    fn an_aside_does_not_fit() {
        assert_eq!(before("store it on a local disk", "NVMe"), None);
    }

    #[test]
    fn skipped_words_digits_and_reordered_letters() {
        assert_eq!(before("use a Java Software Development Kit", "JDK").unwrap(), "Java Software Development Kit");
        assert_eq!(before("with end-to-end encryption", "E2EE").unwrap(), "end-to-end encryption");
        assert_eq!(before("in Coordinated Universal Time", "UTC").unwrap(), "Coordinated Universal Time");
    }
}
