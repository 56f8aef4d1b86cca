//! What a word's capitals and digits say of it.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `node`, `fp16`, `42`.
    Lower,
    /// `Node`, `A`, `L2`.
    Capitalised,
    /// `NPU`, `MTE3`.
    Capitals,
    /// `GitHub`, `RoCE`, `NPUs`.
    Mixed,
}

impl Shape {
    pub fn of(word: &str) -> Self {
        let mut letters = word.chars();
        let starts_upper = letters.next().is_some_and(char::is_uppercase);
        let rest = letters.as_str();
        let has_upper = if rest.is_ascii() {
            rest.bytes().any(|byte| byte.is_ascii_uppercase())
        } else {
            letters.any(char::is_uppercase)
        };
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

/// `NPU` for `NPUs` and `OS` for `OSes`; any other word as it is.
pub fn singular(word: &str) -> &str {
    match word.as_bytes() {
        [.., b'A'..=b'Z', b'S' | b'X' | b'H', b'e', b's'] => &word[..word.len() - 2],
        [.., _, b'A'..=b'Z', b's'] | [.., b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b's'] => &word[..word.len() - 1],
        [b'A'..=b'Z', .., b'A'..=b'Z', b'\'', b's'] => &word[..word.len() - 2],
        _ => word,
    }
}

/// Whether `word` has the look of an acronym: short, with two capitals or more and few small letters.
pub fn looks_like_acronym(word: &str) -> bool {
    let word = singular(word);
    let count = |(capitals, small): (u8, u8), byte: u8| {
        (capitals + u8::from(byte.is_ascii_uppercase()), small + u8::from(byte.is_ascii_lowercase()))
    };
    let is_shouted = |(capitals, small)| capitals >= 2 && small <= capitals;
    word.len() <= 12 && is_shouted(word.bytes().fold((0, 0), count)) && !word.contains([' ', '_', '$'])
}

/// `III`, `XIV`. Numerals with L, C, D or M are left out: `CD` and `MMC` are acronyms far more often.
pub fn is_roman_numeral(word: &str) -> bool {
    let units = word.trim_start_matches('X');
    word.len() - units.len() <= 3
        && matches!(units, "" | "I" | "II" | "III" | "IV" | "V" | "VI" | "VII" | "VIII" | "IX")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals() {
        assert_eq!(
            ["NPUs", "OSes", "SoCs", "QoS", "As", "K8s"].map(singular),
            ["NPU", "OS", "SoC", "QoS", "As", "K8s"]
        );
    }

    #[test]
    fn recasing_keeps_markup_and_line_breaks() {
        assert_eq!(recase("zentrix\n> **cloud", "Zentrix Cloud").unwrap(), "Zentrix\n> **Cloud");
        assert_eq!(recase("r&amp;d", "R&D"), None);
    }
}
