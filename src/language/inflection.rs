//! The singular, plural and possessive of a term.

use std::borrow::Cow;

use super::casing::{self, Casing};
use super::{ENGLISH, dictionary};

/// `NPU` for `NPUs` and `OS` for `OSes`; any other word as it is.
pub fn acronym(word: &str) -> &str {
    match word.as_bytes() {
        [.., b'A'..=b'Z', b'S' | b'X' | b'H', b'e', b's'] => &word[..word.len() - 2],
        [.., _, b'A'..=b'Z', b's'] | [.., b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b's'] => &word[..word.len() - 1],
        [b'A'..=b'Z', .., b'A'..=b'Z', b'\'', b's'] => &word[..word.len() - 2],
        _ => word,
    }
}

/// The singular of one word, in the case that it has.
pub fn singular(word: &str) -> Cow<'_, str> {
    if acronym(word) != word {
        return acronym(word).into();
    }
    let has_capital = word.bytes().any(|byte| byte.is_ascii_uppercase());
    let lower: Cow<str> = if has_capital { word.to_ascii_lowercase().into() } else { word.into() };
    if let Some((one, _)) = ENGLISH.irregular_plurals.with(&lower) {
        return casing::like(word, one).into();
    }
    let stem = |cut: usize| &word[..word.len() - cut];
    match lower.as_bytes() {
        _ if ENGLISH.unchanging_nouns.has(&lower) => word.into(),
        [_, _, .., b'i', b'e', b's'] if !dictionary::is_ordinary(stem(1)) => {
            format!("{}{}", stem(3), if word.ends_with('S') { 'Y' } else { 'y' }).into()
        }
        [.., b's' | b'x' | b'h' | b'z', b'e', b's'] if lower.ends_with("sses") || !dictionary::is_ordinary(stem(1)) => {
            stem(2).into()
        }
        [.., b's' | b'i' | b'u', b's'] => word.into(),
        [_, _, _, .., b's'] => stem(1).into(),
        _ => word.into(),
    }
}

/// A word or a phrase in the plural. In `chain of trust` the first noun takes it.
pub fn plural(phrase: &str) -> String {
    let (head, tail) =
        phrase.split_at(phrase.as_bytes().array_windows().position(|four| four == b" of ").unwrap_or(phrase.len()));
    let (before, noun) = head.split_at(head.rfind([' ', '-']).map_or(0, |at| at + 1));
    [before, &plural_of_word(noun), tail].concat()
}

fn plural_of_word(word: &str) -> String {
    // An acronym takes its ending in small letters, whatever it spells.
    if word.ends_with(char::is_uppercase) && Casing::of(word).has_inner_capital() {
        return [word, if word.ends_with('S') { "es" } else { "s" }].concat();
    }
    let lower = word.to_lowercase();
    if let Some((_, many)) = ENGLISH.irregular_plurals.with(&lower) {
        return casing::like(word, many);
    }
    match word.as_bytes() {
        _ if ENGLISH.unchanging_nouns.has(&lower) => word.to_owned(),
        [.., b's' | b'u', b's'] | [.., b'x'] | [.., b'c' | b's', b'h'] => [word, "es"].concat(),
        [.., b's'] => word.to_owned(),
        [.., before, b'y'] if !b"aeiou".contains(before) => format!("{}ies", &word[..word.len() - 1]),
        _ => [word, "s"].concat(),
    }
}

/// What follows the apostrophe in the possessive of `phrase`: `s` in `children's`, and nothing in `nodes'`.
pub fn possessive_ending(phrase: &str) -> &'static str {
    let last = phrase.rsplit([' ', '-']).next().unwrap_or(phrase);
    if last.ends_with('s') && singular(last) != last { "" } else { "s" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_go_both_ways() {
        let pairs = [
            ("node", "nodes"),
            ("Policy", "Policies"),
            ("key", "keys"),
            ("cache", "caches"),
            ("box", "boxes"),
            ("class", "classes"),
            ("Child", "Children"),
            ("alias", "aliases"),
            ("software", "software"),
            ("NPU", "NPUs"),
            ("OS", "OSes"),
            ("SoC", "SoCs"),
        ];
        for (one, many) in pairs {
            assert_eq!((plural(one).as_str(), &*singular(many), &*singular(one)), (many, one, one));
        }
        assert_eq!(
            ["chain of trust", "only child", "nodes"].map(plural),
            ["chains of trust", "only children", "nodes"]
        );
        assert_eq!(["QoS", "As", "K8s"].map(acronym), ["QoS", "As", "K8s"]);
    }

    #[test]
    fn only_a_plural_in_s_has_a_bare_apostrophe() {
        assert_eq!(["edge nodes", "NPUs", "children", "class", "OS"].map(possessive_ending), ["", "", "s", "s", "s"]);
    }
}
