//! How an acronym is spoken, as far as its letters tell.

use super::dictionary::{self, Lists};

/// Whether `acronym` begins with a vowel sound. `None` where people say it both ways, or might.
pub fn starts_with_vowel_sound(acronym: &str) -> Option<bool> {
    let letters: Vec<u8> =
        acronym.bytes().take_while(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_uppercase()).collect();
    if !acronym.starts_with(|c: char| c.is_ascii_uppercase())
        || dictionary::lists(acronym).contains(Lists::SPOKEN_BOTH_WAYS)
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
        [b'F' | b'H' | b'L' | b'M' | b'N' | b'R' | b'S' | b'X', ..] => (!may_be_a_word(&letters)).then_some(true),
        _ => Some(false),
    }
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
    #[test]
    fn letters_words_and_both() {
        let sounds =
            ["NPU", "GPU", "API", "URL", "HTTP", "SQL", "NIC", "SLA", "mTLS"].map(super::starts_with_vowel_sound);
        assert_eq!(sounds, [Some(true), Some(false), Some(true), Some(false), Some(true), None, None, None, None]);
    }
}
