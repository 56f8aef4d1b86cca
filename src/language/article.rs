//! `a` or `an`, which follows how a word is spoken.

use super::dictionary::{self, Lists};
use super::{ENGLISH, kinds};
use crate::base::WordList;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Article {
    A,
    An,
}

impl Article {
    /// The article that `word` is, in any case.
    pub fn of(word: &str) -> Option<Self> {
        [Self::A, Self::An].into_iter().find(|article| word.eq_ignore_ascii_case(article.text()))
    }

    /// The one that `phrase` takes, as far as its letters tell. `None` where people say it both ways, or might.
    pub fn before(phrase: &str) -> Option<Self> {
        let word = phrase.split([' ', '-', '/']).next().filter(|word| word.starts_with(char::is_alphanumeric))?;
        // `XPath` starts with a letter's name.
        let is_spelled_out = matches!(word.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', ..])
            || kinds::looks_like_acronym(word)
            || word.chars().take_while(|c| c.is_alphabetic()).count() == 1;
        let has_vowel = match () {
            () if is_spelled_out => letters_start_with_vowel_sound(word)?,
            () if may_start_with_letters(word) => return None,
            () => word_starts_with_vowel_sound(word),
        };
        Some(if has_vowel { Self::An } else { Self::A })
    }

    /// The one that a name with small letters takes, where it is the same however the name is spoken. `Hadamard`, `Ubuntu`
    /// and `Sla` may go either way.
    pub fn before_name(name: &str) -> Option<Self> {
        let small = name.bytes().skip(1).take_while(u8::is_ascii_lowercase).count();
        let start = name.get(..=small).filter(|_| small > 1)?.to_ascii_uppercase();
        match start.as_bytes() {
            [b'H' | b'U' | b'X' | b'Y', ..] => None,
            letters @ [b'F' | b'L' | b'M' | b'N' | b'R' | b'S', ..] => {
                (small > 2 && may_be_a_word(letters)).then_some(Self::A)
            }
            [b'E', b'U' | b'W', ..] | [b'O', b'N' | b'A' | b'U', ..] => None,
            [first, ..] if first.is_ascii_alphabetic() => Some(if is_vowel(*first) { Self::An } else { Self::A }),
            _ => None,
        }
    }

    pub fn text(self) -> &'static str {
        if self == Self::An { "an" } else { "a" }
    }
}

fn word_starts_with_vowel_sound(word: &str) -> bool {
    let word = word.to_lowercase();
    let starts = |list: &WordList| list.iter().any(|start| word.starts_with(start));
    starts(&ENGLISH.vowel_starts) || word.starts_with(['a', 'e', 'i', 'o', 'u']) && !starts(&ENGLISH.consonant_starts)
}

/// The first part of `RxQueue` or `SrcFile` has no vowel, so it is spoken as letters or as the word that it clips.
fn may_start_with_letters(word: &str) -> bool {
    let mut small = word.bytes().skip(1).take_while(u8::is_ascii_lowercase);
    word.bytes().next().is_some_and(is_named_with_a_vowel) && !small.any(|byte| is_vowel(byte.to_ascii_uppercase()))
}

fn letters_start_with_vowel_sound(acronym: &str) -> Option<bool> {
    let letters: Vec<u8> =
        acronym.bytes().take_while(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_uppercase()).collect();
    // `SQLAlchemy` starts as `SQL` does.
    let mut starts = (3..acronym.len()).filter_map(|end| acronym.get(..end)).chain([acronym]);
    if !acronym.starts_with(|c: char| c.is_ascii_uppercase()) && !kinds::is_letter_and_number(acronym)
        || starts.any(|start| dictionary::lists(start).contains(Lists::SPOKEN_BOTH_WAYS))
    {
        return None;
    }
    match letters[..] {
        [b'E', b'U', _, ..] | [b'O', b'N', b'E' | b'C', ..] => None,
        [b'A' | b'E' | b'I' | b'O', ..] => Some(true),
        // `UART` and `UEFI` begin like `you` even as words; `UMP` need not.
        [b'U', _, ..] if letters.len() > 3 && !is_vowel(letters[1]) && letters[2..].iter().any(|&l| is_vowel(l)) => {
            None
        }
        [first, ..] if is_named_with_a_vowel(first) => (!may_be_a_word(&letters)).then_some(true),
        _ => Some(false),
    }
}

/// A consonant whose name starts with a vowel: `ef`, `aitch`.
fn is_named_with_a_vowel(letter: u8) -> bool {
    b"FHLMNRSX".contains(&letter)
}

fn is_vowel(letter: u8) -> bool {
    b"AEIOUY".contains(&letter)
}

/// Whether the letters begin as an English word can: `NIC` and `SLAB` do, `NPU` does not.
fn may_be_a_word(letters: &[u8]) -> bool {
    let Some(vowel) = letters.iter().position(|&letter| is_vowel(letter)) else { return false };
    match letters[..vowel] {
        [_] => letters.len() > 2,
        [b'F', b'L' | b'R']
        | [b'R', b'H']
        | [b'S', b'C' | b'H' | b'K' | b'L' | b'M' | b'N' | b'P' | b'Q' | b'T' | b'W'] => true,
        [b'S', b'C' | b'P' | b'T' | b'H', b'R' | b'L' | b'H'] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::Article::{self, A, An};

    #[test]
    fn acronyms_go_by_their_letters_unless_they_may_be_words() {
        assert_eq!(["NPU", "GPU", "API", "URL", "HTTP"].map(Article::before), [An, A, An, A, An].map(Some));
        assert_eq!(["SQL", "SQLAlchemy", "NIC", "SLA", "mTLS"].map(Article::before), [None; 5]);
        assert_eq!(["XPath", "FFmpeg", "GStreamer"].map(Article::before), [An, An, A].map(Some));
        assert_eq!(
            ["x86", "s390x", "v850", "f32", "l10n", "x100"].map(Article::before),
            [Some(An), Some(An), Some(A), None, None, None]
        );
    }

    #[test]
    fn names_have_an_article_only_where_no_way_of_saying_them_changes_it() {
        let names = ["Ansible", "openPMD", "GitHub", "Redis", "Bézier"];
        assert_eq!(names.map(Article::before_name), [Some(An), Some(An), Some(A), Some(A), None]);
        let unclear =
            ["Hadamard", "Ubuntu", "Euler", "OneDrive", "SslContext", "LedStrip", "Xen", "ReLU", "3dfx", "Éclair"];
        assert_eq!(unclear.map(Article::before_name), [None; 10]);
    }

    #[test]
    fn a_first_part_with_no_vowel_may_be_spoken_as_letters() {
        let names = ["RxQueue", "SrcFile", "Ssh", "TxQueue", "StrongBox"];
        assert_eq!(names.map(Article::before), [None, None, None, Some(A), Some(A)]);
    }

    #[test]
    fn words_go_by_their_sound() {
        let phrases = ["allow list", "user", "unused key", "hour", "one-time code", "8-bit word", "X-ray"];
        assert_eq!(phrases.map(Article::before), [An, A, An, An, A, An, An].map(Some));
    }
}
