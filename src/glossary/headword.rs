//! The spellings that a headword carries, and which of them spells another out.

use super::field::Field;
use super::words::WORDS;
use super::{long_form, mention};
use crate::base::WordList;
use crate::language::{kinds, phrases};

/// In words.
pub const LONGEST_HEADWORD: usize = 10;

/// The spellings in a headword such as `Virtual machine (VM) or virtual desktop`. A qualifier is left out.
pub fn spellings(headword: Field) -> Vec<Field> {
    let headword = without_footnote(split_aside(headword).0);
    let headword = headword.part(headword.text.trim_matches(is_decoration));
    let mut found = bracketed(headword).or_else(|| paired(headword)).unwrap_or_else(|| aliases(headword));
    found.retain(|spelling| spelling.text.contains(char::is_alphanumeric));
    found
}

/// The headword, and an aside such as `(not slip)`, `, also slip` or `(deprecated)`.
pub fn split_aside(headword: Field) -> (Field, Option<Field>) {
    let is_aside = |rest: Field| {
        let opens = |list: &WordList| mention::after(rest, list.iter()).is_some();
        opens(&WORDS.contrasts)
            || opens(&WORDS.deprecated)
            || mention::after(rest, ["also", "use"].into_iter()).is_some_and(|rest| !rest.text.is_empty())
                && !opens(&WORDS.also_lead_ins)
    };
    let mut marks = headword.text.match_indices(['(', ',']).map(|(at, _)| at).take(4);
    match marks.find(|&at| at > 0 && is_aside(headword.part(&headword.text[at + 1..]))) {
        Some(at) => (headword.part(&headword.text[..at]), Some(headword.part(&headword.text[at..]))),
        None => (headword, None),
    }
}

/// `TGU` in `TGU¹`, `TGU†` and `TGU[^1]`, but not `m` in `m²`.
fn without_footnote(headword: Field) -> Field {
    let bare = match headword.text.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        Some((before, number)) if number.trim_start_matches('^').parse::<u8>().is_ok() => before,
        _ => headword.text.trim_end_matches(['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁰', '†', '‡']),
    };
    if bare.len() > 2 { headword.part(bare) } else { headword }
}

/// `fender` in `fender : gear`. To docutils and Sphinx what follows is a classifier or a key for the index.
pub fn without_classifier(headword: Field) -> Field {
    let parts = headword.text.split_once(" : ").map(|(name, rest)| (headword.part(name), headword.part(rest)));
    parts.filter(|(name, rest)| !is_pair(*name, *rest)).map_or(headword, |(name, _)| name)
}

/// The noun of a headword that may be turned round for sorting, as `Baseline, Fuel` is, and the word after it.
pub fn inverted(headword: Field) -> Option<(Field, Field)> {
    let (noun, rest) = headword.text.split_once(", ")?;
    let is_plain = |part: &str| !part.contains([',', '(', ';', '/']) && !kinds::looks_like_acronym(part);
    (is_plain(noun) && is_plain(rest)).then(|| (headword.part(noun), headword.part(rest)))
}

fn is_decoration(c: char) -> bool {
    c.is_whitespace() || "[]:*`¶§®".contains(c) || c > '\u{2100}' && !c.is_alphanumeric()
}

/// `Virtual machine (VM)`, or `Node (cluster)`, whose bracket is only a qualifier.
fn bracketed(headword: Field) -> Option<Vec<Field>> {
    let (outer, rest) = [" (", "\n(", "（"].iter().find_map(|bracket| headword.text.split_once(bracket))?;
    let (inner, after) = rest.split_once([')', '）'])?;
    let named = phrases::after_lead_in(inner).filter(|(_, words)| *words != "for").map(|(rest, _)| rest);
    let (outer, inner) = (headword.part(outer), headword.part(phrases::unquoted(named.unwrap_or(inner))));
    let alias = after.trim_start().strip_prefix("or ").or_else(|| after.strip_prefix([',', ';']));
    let mut inside = if is_pair(outer, inner) { vec![inner] } else { aliases(inner) };
    inside.retain(|&each| named.is_some() || kinds::looks_like_acronym(each.text) || is_pair(outer, each));
    let stands_alone = alias.is_some() || after.trim().is_empty() || !inside.is_empty();
    let first = if stands_alone { outer } else { headword };
    Some([first].into_iter().chain(inside).chain(alias.map(|alias| headword.part(alias))).collect())
}

/// `VM - Virtual machine`.
fn paired(headword: Field) -> Option<Vec<Field>> {
    let (one, other) = [": ", " - ", " – ", " — ", "\n"].iter().find_map(|mark| headword.text.split_once(mark))?;
    let (one, other) = (headword.part(one), headword.part(other));
    is_pair(one, other).then(|| vec![one, other])
}

/// `arena, arena allocation`. The commas of a longer name, as in `Reliability, safety and cost`, part nothing.
fn aliases(headword: Field) -> Vec<Field> {
    // In a cell, a word that is put on the next line goes on with the name.
    let marks: &[char] = if headword.is_data() { &[',', ';'] } else { &[',', ';', '\n'] };
    let parts = headword.text.split(marks).flat_map(|part| part.split(" or "));
    let parts = parts.flat_map(|part| part.split(" / ")).take(16).map(|alias| headword.part(alias));
    let found: Vec<Field> = parts.filter(|alias| alias.text != "also").collect();
    let is_phrase = |alias: &Field| alias.word_count() > 4 || alias.text.split(' ').any(|word| word == "and");
    if found.iter().any(is_phrase) { vec![headword] } else { found }
}

fn is_pair(one: Field, other: Field) -> bool {
    let spells = |short: Field, long: Field| {
        long_form::cost(short.text, long.text).is_some() || long_form::is_loose(short.text, long.text)
    };
    spells(one, other) || spells(other, one)
}

/// The indexes of the two spellings of which the second best spells out the first.
pub fn short_and_long(spellings: &[Field]) -> Option<(usize, usize)> {
    let mut pairs = (0..spellings.len()).flat_map(|short| (0..spellings.len()).map(move |long| (short, long)));
    let cost = |(short, long): (usize, usize)| {
        Some((long_form::cost(spellings[short].text, spellings[long].text)?, (short, long)))
    };
    let best = pairs.clone().filter_map(cost).min().map(|(_, pair)| pair);
    best.or_else(|| pairs.find(|&(short, long)| long_form::is_loose(spellings[short].text, spellings[long].text)))
}

#[cfg(test)]
mod tests {
    use super::super::field::Value;
    use super::*;

    fn read(text: &str) -> Vec<String> {
        spellings(Value::new(text, 0..text.len(), text).field()).into_iter().map(Field::clean).collect()
    }

    #[test]
    fn a_bracket_is_a_spelling_or_a_qualifier() {
        assert_eq!(read("Tide table (TT) or tide chart"), ["Tide table", "TT", "tide chart"]);
        assert_eq!(read("Tide table (TT, TTab)"), ["Tide table", "TT", "TTab"]);
        assert_eq!(read("Berth (also known as slip)"), ["Berth", "slip"]);
        assert_eq!(read("Berth (noun)"), ["Berth"]);
    }

    #[test]
    fn commas_part_aliases_but_not_a_name() {
        assert_eq!(read("quay, landing command"), ["quay", "landing command"]);
        assert_eq!(read("ALSO"), ["ALSO"]);
        assert_eq!(read("Speed, course and drift"), ["Speed, course and drift"]);
    }

    #[test]
    fn a_dash_parts_only_a_short_form_from_its_long_form() {
        assert_eq!(read("TT - Tide table"), ["TT", "Tide table"]);
        assert_eq!(read("Berth - north side"), ["Berth - north side"]);
    }
}
