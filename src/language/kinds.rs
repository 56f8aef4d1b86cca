//! What kind of word this is, going by the word alone.

use super::casing::Casing;
use super::dictionary::{self, Lists};
use super::inflection;

/// Whether `word` has the look of an acronym: short, with two capitals or more and few small letters.
pub fn looks_like_acronym(word: &str) -> bool {
    let word = inflection::acronym(word);
    let count = |(capitals, small): (u8, u8), byte: u8| {
        (capitals + u8::from(byte.is_ascii_uppercase()), small + u8::from(byte.is_ascii_lowercase()))
    };
    let is_mostly_capitals = |(capitals, small)| capitals >= 2 && small <= capitals;
    word.len() <= 12 && is_mostly_capitals(word.bytes().fold((0, 0), count)) && !word.contains([' ', '_', '$'])
}

/// `III`, `XIV`. Numerals with L, C, D or M are left out: `CD` and `MMC` are acronyms far more often.
pub fn is_roman_numeral(word: &str) -> bool {
    let units = word.trim_start_matches('X');
    word.len() - units.len() <= 3
        && matches!(units, "" | "I" | "II" | "III" | "IV" | "V" | "VI" | "VII" | "VIII" | "IX")
}

/// `ConfigMapSource`, `resyncInterval`: words run together, as the name of a type or a field is.
pub fn is_camel_case_name(word: &str) -> bool {
    word.len() > 6 && !word.contains('-') && Casing::of(word) == Casing::Mixed && !looks_like_acronym(word)
}

/// `configMap`, but not `vLLM` or `macOS`.
pub fn is_field_name(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && is_camel_case_name(word)
}

/// `Ada`, `Linux`: the dictionary has it as the name of a person, a place or a product, and it is written as one.
pub fn is_proper_name(word: &str) -> bool {
    Casing::of(word) == Casing::Capitalised && dictionary::lists(word).contains(Lists::NAME)
}

/// `NEVER`: an everyday word in capitals.
pub fn is_shouted(word: &str) -> bool {
    Casing::of(word) == Casing::Capitals && dictionary::lists(word).contains(Lists::EVERYDAY)
}

pub fn has_year(text: &str) -> bool {
    let is_year = |number: &str| number.len() == 4 && (number.starts_with("19") || number.starts_with("20"));
    text.split(|c: char| !c.is_ascii_digit()).any(is_year)
}

/// A small letter and a number that are spoken as they stand: `x86`, `s390x`. The letter of a type such as `f32`, of a
/// factor such as `x100`, or of `l10n`, may be spoken as its word.
pub fn is_letter_and_number(word: &str) -> bool {
    let [letter @ b'a'..=b'z', rest @ ..] = word.as_bytes() else { return false };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_type = b"fisu".contains(letter) && matches!(rest, b"16" | b"32" | b"64" | b"128");
    let is_factor = *letter == b'x' && !matches!(rest, b"11" | b"64" | b"86" | b"87" | b"264" | b"265" | b"509");
    !is_type && !is_factor && (digits > 2 || digits == 2 && rest.len() == 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_names_and_shouts() {
        assert_eq!(["configMap", "ConfigMap", "vLLM", "macOS"].map(is_field_name), [true, false, false, false]);
        assert_eq!(["Ada", "ADA", "Zqv"].map(is_proper_name), [true, false, false]);
        assert_eq!(["NEVER", "Never", "ZRT"].map(is_shouted), [true, false, false]);
    }
}
