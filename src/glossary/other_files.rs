//! Files that are no glossary, though they could be read as one. A glossary of junk would accuse every page.

use super::tree::Node;
use super::words::WORDS;
use super::{Contents, Term};
use crate::language::dictionary;

/// What a YAML, JSON or TOML file is, if its keys show that.
pub fn by_keys(document: &Node) -> Option<&'static str> {
    let kind = WORDS.other_files.iter().find(|kind| kind.keys.iter().all(|key| document.get(key).is_given()));
    // In a map from terms to their meanings, `repos` is one more term.
    let meanings = document.members().iter().filter(|(_, value)| value.text().contains(' ')).count();
    kind.map(|kind| kind.is.as_str()).filter(|_| meanings < 3 || meanings * 4 < document.members().len() * 3)
}

/// What such a file is, if the terms that it gives are switches, numbers and paths rather than words with meanings.
pub fn by_values(contents: &Contents) -> Option<&'static str> {
    let is_value = |text: &str| {
        WORDS.yes.has(text)
            || WORDS.no.has(text)
            || !text.contains(char::is_alphabetic)
            || !text.contains(' ') && text.contains(['/', '.', '_']) && !text.ends_with('.') && !text.contains("://")
    };
    let settings =
        contents.terms.iter().filter(|term| term.long.is_none() && term.definition.as_deref().is_some_and(is_value));
    (settings.count() * 2 > contents.terms.len()).then_some("a file of settings or data")
}

/// What a page is, if many of the `all` terms that it would give are `headings` of a guide.
pub fn by_headings(headings: &[&Term], all: usize) -> Option<&'static str> {
    let is_of_a_guide = |heading: &str| {
        let heading = heading.to_lowercase();
        let mut words = heading.split(' ');
        WORDS.guide_titles.has(&heading)
            || words.next().is_some_and(|first| WORDS.task_titles.has(first)) && heading.contains(' ')
            || words.any(dictionary::is_article)
    };
    let count = headings.iter().filter(|term| is_of_a_guide(&term.name)).count();
    (count > 0 && count * 3 >= all).then_some("an ordinary page, whose headings are no terms")
}
