//! What a title or a file name says of being a glossary.

use super::words::WORDS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TitleMatch {
    /// `Definitions`, which may as well head the body of a specification.
    Ambiguous,
    /// `terms`, which may as well be legal ones.
    Weak,
    Strong,
}

fn words(title: &str) -> impl Iterator<Item = String> {
    title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub fn says_glossary(title: &str) -> Option<TitleMatch> {
    by_one_word(title).or_else(|| is_word_list(title).then_some(TitleMatch::Weak))
}

/// As [`says_glossary`], for a heading. A file or a folder of `definitions` is more likely a schema's.
pub fn heads_glossary(heading: &str) -> Option<TitleMatch> {
    let may_be = heading.len() <= 32 && (ends_with(heading, "definitions") || heading.ends_with('义'));
    let words = || words(heading).filter(|word| word.len() > 1).collect::<Vec<_>>().join(" ");
    says_glossary(heading)
        .or_else(|| (may_be && WORDS.definitions_titles.has(&words())).then_some(TitleMatch::Ambiguous))
}

/// `Words to avoid`, `Deprecated terms`.
pub fn discourages(title: &str) -> bool {
    words(title).take(6).any(|word| WORDS.deprecated.has(&word))
}

/// `Glossary` or `Key terms`, unlike `Definitions` or `Word list`.
pub fn has_glossary_word(title: &str) -> bool {
    by_one_word(title).is_some()
}

fn ends_with(title: &str, end: &str) -> bool {
    let own = title.len().checked_sub(end.len()).map(|at| &title.as_bytes()[at..]);
    let same = |(own, end): (&u8, u8)| own.to_ascii_lowercase() == end || end == b' ' && matches!(own, b'-' | b'_');
    own.is_some_and(|own| own.iter().zip(end.bytes()).rev().all(same))
}

/// `A-Z word list`, `Words to avoid`.
fn is_word_list(title: &str) -> bool {
    title.len() <= 32 && WORDS.word_list_titles.iter().any(|end| ends_with(title, end)) && !is_task(title)
}

/// `How to write a glossary` and `Adding terms` are about glossaries.
fn is_task(title: &str) -> bool {
    words(title).next().is_some_and(|first| WORDS.task_titles.has(&first))
}

fn by_one_word(title: &str) -> Option<TitleMatch> {
    // Nearly every heading is passed over here, before its words are copied.
    let (strong, weak) = (&WORDS.strong_titles, &WORDS.weak_titles);
    let has_word = |word: &str| strong.has_in_any_case(word) || weak.has_in_any_case(word);
    if title.len() > 64
        || !title.split(|c: char| !c.is_alphabetic()).any(has_word)
        || words(title).count() > 6
        || is_legal(title)
    {
        return None;
    }
    let title_match =
        |word: String| strong.has(&word).then_some(TitleMatch::Strong).or(weak.has(&word).then_some(TitleMatch::Weak));
    words(title).filter_map(title_match).max().filter(|_| !is_task(title))
}

/// `Terms of service`, `Licence terms`, `In terms of`.
pub fn is_legal(title: &str) -> bool {
    let words: Vec<String> = words(title).take(12).collect();
    let Some(at) = words.iter().position(|word| word == "terms") else { return false };
    let after = words[at + 1..].iter().find(|word| !matches!(word.as_str(), "of" | "and")).filter(|word| *word != "in");
    words[..at].last().into_iter().chain(after).any(|word| WORDS.legal.has(word))
}

/// `A`, `[B]`, `0-9`, `D–F`, `Letter T`, `Numbers`.
pub fn is_divider(text: &str) -> bool {
    let mut parts = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|part| !part.is_empty() && !WORDS.letter_words.has_in_any_case(part));
    if parts.clone().next().is_none() && text.contains(char::is_alphanumeric) {
        return false;
    }
    let is_range = text.contains(['-', '–']) || !text.contains(['&', '/', '+', '#', '.']) && parts.clone().count() <= 1;
    parts.clone().count() <= 2 && is_range && parts.all(|part| part.chars().count() == 1)
        || WORDS.dividers.has(&text.to_lowercase())
}

/// `contributing` or `_template`, as the name of a page in a glossary's folder.
pub fn is_folder_boilerplate(stem: &str) -> bool {
    WORDS.folder_boilerplate.has(stem.trim_start_matches('_'))
}

/// A heading that a glossary page may have beside its terms.
pub fn is_boilerplate(title: &str) -> bool {
    WORDS.boilerplate.has(&words(title).collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legal_terms_are_no_glossary() {
        let titles =
            ["Terms of Service", "terms-and-conditions", "Key terms", "Terms used in this guide", "Service glossary"];
        assert_eq!(
            titles.map(says_glossary),
            [None, None, Some(TitleMatch::Weak), Some(TitleMatch::Weak), Some(TitleMatch::Strong)]
        );
    }
}
