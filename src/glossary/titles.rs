//! What a title or a file name says of being a glossary.

use super::words::WORDS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// `terms`, which may as well be legal ones.
    Weak,
    Strong,
}

fn words(title: &str) -> impl Iterator<Item = String> {
    title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub fn says_glossary(title: &str) -> Option<Claim> {
    // Nearly every heading is passed over here, before its words are copied.
    let has_word = |word: &str| {
        WORDS.strong_titles.iter().chain(WORDS.weak_titles.iter()).any(|listed| word.eq_ignore_ascii_case(listed))
    };
    if title.len() > 64
        || !title.split(|c: char| !c.is_alphabetic()).any(has_word)
        || words(title).count() > 6
        || is_legal(title)
    {
        return None;
    }
    let claim = |word: String| {
        WORDS.strong_titles.has(&word).then_some(Claim::Strong).or(WORDS.weak_titles.has(&word).then_some(Claim::Weak))
    };
    // `How to write a glossary` and `Adding terms` are about glossaries.
    let is_task = words(title).next().is_some_and(|first| WORDS.task_titles.has(&first));
    words(title).filter_map(claim).max().filter(|_| !is_task)
}

/// `Terms of service`, `Licence terms`, `In terms of`.
pub fn is_legal(title: &str) -> bool {
    let words: Vec<String> = words(title).take(12).collect();
    let Some(at) = words.iter().position(|word| word == "terms") else { return false };
    let after = words[at + 1..].iter().find(|word| !matches!(word.as_str(), "of" | "and")).filter(|word| *word != "in");
    words[..at].last().into_iter().chain(after).any(|word| WORDS.legal.has(word))
}

/// `A`, `[B]`, `0-9`, `D–F`, `Numbers`.
pub fn is_divider(text: &str) -> bool {
    let mut parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_range = text.contains(['-', '–']) || !text.contains(['&', '/', '+', '#', '.']) && parts.clone().count() <= 1;
    parts.clone().count() <= 2 && is_range && parts.all(|part| part.chars().count() == 1)
        || WORDS.dividers.has(&text.to_lowercase())
}

/// A heading that a glossary page may have beside its terms.
pub fn is_furniture(title: &str) -> bool {
    WORDS.furniture.has(&words(title).collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legal_terms_are_no_glossary() {
        let titles =
            ["Terms of Service", "terms-and-conditions", "Key terms", "Terms used in this guide", "Service glossary"];
        assert_eq!(titles.map(says_glossary), [None, None, Some(Claim::Weak), Some(Claim::Weak), Some(Claim::Strong)]);
    }
}
