//! The figures in a description, and whether two descriptions give different ones for one thing.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::base::{WordPairs, built_in};
use crate::language::{dictionary, forms};

/// A description with more is a data sheet, and the rest are not compared.
const MOST: usize = 32;

/// `data/figures.toml`.
#[derive(Deserialize)]
struct FigureWords {
    numbers: WordPairs,
    units: BTreeMap<String, WordPairs>,
}

static WORDS: LazyLock<FigureWords> =
    LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/figures.json"))));
/// A number, a word, or a mark that ends a clause. The digits of `L2` and `x86` are part of a word.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]+(?:[.,][0-9]+)*|\w+|[%.,;:()]").expect("the pattern is valid"));

pub struct Figure {
    /// With its unit, if it has one.
    pub written: String,
    /// Its digits.
    number: String,
    unit: Option<Unit>,
    /// The nearest main word on each side of it in its clause, which say what it counts.
    beside: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
struct Unit {
    kind: &'static str,
    scale: f64,
}

pub fn all(text: &str) -> Vec<Figure> {
    let tokens: Vec<regex::Match> = TOKEN.find_iter(text).collect();
    let figure = |(at, token): (usize, &regex::Match)| {
        let number = number(token.as_str())?;
        let unit = tokens.get(at + 1).and_then(|next| unit(next.as_str()));
        let last = at + usize::from(unit.is_some());
        let beside = [main_word(tokens[..at].iter().rev()), main_word(tokens[last + 1..].iter())];
        let written = text[token.start()..tokens[last].end()].to_owned();
        Some(Figure { written, number, unit, beside: beside.into_iter().flatten().collect() })
    };
    tokens.iter().enumerate().filter_map(figure).take(MOST).collect()
}

/// A figure of each that the other lacks, where the two are about one thing: `30 days` and `90 days`.
pub fn clash<'a>(own: &'a [Figure], theirs: &'a [Figure]) -> Option<(&'a Figure, &'a Figure)> {
    let only_in = |these: &'a [Figure], those: &'a [Figure]| {
        these.iter().filter(move |one| !those.iter().any(|other| one.is_same_as(other)))
    };
    only_in(own, theirs).find_map(|one| Some((one, only_in(theirs, own).find(|other| one.is_rival_of(other))?)))
}

impl Figure {
    fn is_same_as(&self, other: &Self) -> bool {
        match (self.unit, other.unit) {
            (Some(own), Some(theirs)) if own != theirs => {
                let amounts = self.number.parse::<f64>().ok().zip(other.number.parse::<f64>().ok());
                let ratio = amounts.map(|(one, other)| one * own.scale / (other * theirs.scale));
                own.kind == theirs.kind && ratio.is_some_and(|ratio| (0.9..=1.1).contains(&ratio))
            }
            _ => self.number == other.number,
        }
    }

    fn is_rival_of(&self, other: &Self) -> bool {
        match (self.unit, other.unit) {
            (Some(own), Some(theirs)) if own == theirs => true,
            (own, theirs) => {
                own.map(|unit| unit.kind) == theirs.map(|unit| unit.kind)
                    && self.beside.iter().any(|word| other.beside.contains(word))
            }
        }
    }
}

fn number(token: &str) -> Option<String> {
    if token.starts_with(|c: char| c.is_ascii_digit()) {
        return Some(token.strip_suffix(".0").unwrap_or(token).replace(',', ""));
    }
    WORDS.numbers.iter().find(|(word, _)| token.eq_ignore_ascii_case(word)).map(|(_, digits)| digits.to_owned())
}

fn unit(token: &str) -> Option<Unit> {
    let word = forms::fold(token);
    WORDS.units.iter().find_map(|(kind, units)| {
        Some(Unit { kind, scale: units.iter().find(|(name, _)| *name == word)?.1.parse().ok()? })
    })
}

fn main_word<'a>(tokens: impl Iterator<Item = &'a regex::Match<'a>>) -> Option<String> {
    let mut words = tokens.map(regex::Match::as_str).take_while(|token| token.starts_with(char::is_alphanumeric));
    words.find(|word| !dictionary::is_function_word(word) && number(word).is_none()).map(forms::fold)
}

#[cfg(test)]
mod tests {
    fn clash(one: &str, other: &str) -> Option<String> {
        let (own, theirs) = (super::all(one), super::all(other));
        super::clash(&own, &theirs).map(|(one, other)| format!("{} / {}", one.written, other.written))
    }

    #[test]
    fn figures_for_one_thing_clash() {
        assert_eq!(clash("Kept for 30 days.", "Removed after 90 days.").unwrap(), "30 days / 90 days");
        assert_eq!(clash("Has three replicas.", "A set of 5 replicas.").unwrap(), "three / 5");
        assert_eq!(clash("Listens on port 80.", "Its port is 8080.").unwrap(), "80 / 8080");
        assert_eq!(clash("Waits 30 seconds.", "Waits for 30 minutes.").unwrap(), "30 seconds / 30 minutes");
        assert_eq!(clash("Up 99.9% of the time.", "Up for 99.5 percent.").unwrap(), "99.9% / 99.5 percent");
    }

    #[test]
    fn other_ways_to_write_a_figure_and_figures_for_other_things_do_not() {
        for (one, other) in [
            ("Holds 1,024 rows.", "Holds 1024 rows."),
            ("Waits 60 seconds.", "Waits 1 minute."),
            ("Holds 4 KB.", "Holds 4096 bytes."),
            ("Has two heads.", "Has 2 heads."),
            ("Kept for 30 days.", "Kept for 30 days, or 90 days on request."),
            ("Defined in RFC 793.", "In use since 1981."),
            ("Feeds the L1 buffer.", "Feeds the L2 buffer."),
        ] {
            assert_eq!(clash(one, other), None, "{one}");
        }
    }
}
