//! What a word's capitals and digits say of it.

use super::dictionary;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Casing {
    /// `node`, `fp16`, `42`.
    Lower,
    /// `Node`, `A`, `L2`.
    Capitalised,
    /// `NPU`, `MTE3`.
    Capitals,
    /// `GitHub`, `RoCE`, `NPUs`.
    Mixed,
}

impl Casing {
    pub fn of(word: &str) -> Self {
        let rest = word.as_bytes().get(1..).unwrap_or_default();
        // Most words are small ASCII letters and digits after their first, which all have this bit and no higher.
        let is_plain = rest.iter().all(|byte| byte & 0xA0 == 0x20);
        let starts_upper = word.starts_with(char::is_uppercase);
        let has_upper = !is_plain && word.chars().skip(1).any(char::is_uppercase);
        match (has_upper, starts_upper) {
            (false, false) => Self::Lower,
            (false, true) => Self::Capitalised,
            (true, _) if word.chars().any(char::is_lowercase) => Self::Mixed,
            (true, _) => Self::Capitals,
        }
    }

    pub fn has_inner_capital(self) -> bool {
        matches!(self, Self::Capitals | Self::Mixed)
    }
}

/// `replacement`'s case on the letters of `text`, which keeps whatever stands between them.
/// `None` unless the two have the same letters.
pub fn recase(text: &str, replacement: &str) -> Option<String> {
    let mut wanted = replacement.chars().filter(|c| c.is_alphanumeric());
    let letter = |c: char| match c.is_alphanumeric() {
        true => wanted.next().filter(|want| want.to_lowercase().eq(c.to_lowercase())),
        false => Some(c),
    };
    let recased = text.chars().map(letter).collect::<Option<String>>()?;
    wanted.next().is_none().then_some(recased)
}

pub fn capitalise(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// `word`, which is in lower case, in the case of `model`.
pub fn like(model: &str, word: &str) -> String {
    match Casing::of(model) {
        Casing::Capitals => word.to_uppercase(),
        _ if model.starts_with(char::is_uppercase) => capitalise(word),
        _ => word.to_owned(),
    }
}

/// `wanted` with the capitals that `written` owes to its place: a sentence's start, a title, or a shout. `listed` is how
/// a glossary spells what was written, and so shows which capitals are its own.
pub fn carried_over(written: &str, listed: &str, wanted: &str, starts_sentence: bool) -> String {
    if !written.contains(char::is_lowercase) && written.len() > 2 && listed.contains(char::is_lowercase) {
        return wanted.to_uppercase();
    }
    let is_title = written.contains(' ') && is_title_case(written) && !is_title_case(listed);
    let has_initial =
        written.starts_with(char::is_uppercase) && (starts_sentence || !listed.starts_with(char::is_uppercase));
    let word = |(nth, word): (usize, &str)| {
        let wants_capital = if nth == 0 { has_initial } else { is_title && !dictionary::is_small(word) };
        if wants_capital && !word.contains(char::is_uppercase) { capitalise(word) } else { word.to_owned() }
    };
    wanted.split(' ').enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// Whether every main word of `text` starts with a capital or a digit.
pub fn is_title_case(text: &str) -> bool {
    text.split_whitespace().all(|word| {
        !word.starts_with(char::is_lowercase) || dictionary::is_small(word) || dictionary::is_function_word(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recasing_keeps_markup_and_line_breaks() {
        assert_eq!(recase("zentrix\n> **cloud", "Zentrix Cloud").unwrap(), "Zentrix\n> **Cloud");
        assert_eq!(recase("r&amp;d", "R&D"), None);
    }
}
