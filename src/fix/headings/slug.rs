//! The anchor that a reworded heading will have. Site generators differ in what they make of punctuation, accents, digits
//! and capitals, so none is imitated. The old anchor shows how its site writes plain words, and only those are swapped.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Regex, RegexBuilder};

use super::links;
use crate::base::{Span, range_in};
use crate::prose::Markup;

static UNDERSCORE_SETTING: LazyLock<Regex> = LazyLock::new(|| links::pattern(r#"separator\s*[:=]\s*["']?_["'\s]"#));

/// Whether a site's config may have underscores join the words of an anchor, as MkDocs allows.
pub fn asks_for_underscores(config: &str) -> bool {
    UNDERSCORE_SETTING.is_match(config)
}

/// A quick test for the files that may have one of some names, in prose or in an anchor, or that say how anchors are made.
pub struct Sieve(Option<Regex>);

impl Sieve {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let longest = |name: &'a str| name.split(|c: char| !c.is_ascii_alphabetic()).max_by_key(|run| run.len());
        let runs = Vec::from_iter(BTreeSet::from_iter(names.into_iter().filter_map(longest)));
        Self(RegexBuilder::new(&runs.join("|")).case_insensitive(true).unicode(false).build().ok())
    }

    pub fn passes(&self, text: &str) -> bool {
        self.0.as_ref().is_none_or(|runs| runs.is_match(text)) || asks_for_underscores(text)
    }
}

/// How a page's anchors are written, as far as that is known without seeing one.
#[derive(Clone, Copy)]
pub struct Style {
    pub markup: Markup,
    /// A config asks for underscores between words.
    pub may_use_underscores: bool,
}

/// What `anchor` must become when its heading goes from `old` to `new`, if that is certain.
pub fn respelled(anchor: &str, old: &str, new: &str, style: Style) -> Option<String> {
    let (start, old_words, new_words) = difference(old, new)?;
    // Some generators drop the digits that a heading starts with, and others put a mark before them.
    let opens_with_digit =
        |words: &str| !old[..start].contains(char::is_alphabetic) && words.starts_with(char::is_numeric);
    let is_caseless = |c: char| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || is_caseless(c) && anchor.contains(is_caseless);
    let shown = |mark: &char| anchor.trim_start_matches('_').matches(*mark).count() > old.matches(*mark).count();
    let joint = match Vec::from_iter(['-', '_'].into_iter().filter(shown))[..] {
        [joint] => Some(joint),
        [] if style.markup != Markup::Asciidoc && !style.may_use_underscores => Some('-'),
        _ => None,
    };
    let marks: &[char] = match joint {
        Some('-') => &[' ', '-'],
        Some(_) => &[' '],
        None => &[],
    };
    let spelled = |words: &str| {
        let words = if anchor.contains(char::is_uppercase) { words.to_owned() } else { words.to_lowercase() };
        words.replace(' ', &joint.unwrap_or(' ').to_string())
    };
    let is_certain = new_words.split(marks).all(|word| !word.is_empty() && word.chars().all(is_plain))
        && !opens_with_digit(old_words)
        && !opens_with_digit(new_words)
        && anchor.matches(&spelled(old_words)).count() == 1;
    is_certain.then(|| anchor.replace(&spelled(old_words), &spelled(new_words)))
}

/// Where two headings start to differ, and the one or more whole words of each that do.
fn difference<'a>(old: &'a str, new: &'a str) -> Option<(usize, &'a str, &'a str)> {
    let words =
        |text: &'a str| Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let (was, is) = (words(old), words(new));
    let spare = was.len().min(is.len()).checked_sub(1)?;
    let leading = was.iter().zip(&is).take(spare).take_while(|(one, other)| one == other).count();
    let trailing = was.iter().rev().zip(is.iter().rev()).take(spare - leading);
    let trailing = trailing.take_while(|(one, other)| one == other).count();
    let middle = |text: &str, words: &[&str]| -> Span {
        range_in(text, words[leading]).start..range_in(text, words[words.len() - 1 - trailing]).end
    };
    let (from, to) = (middle(old, &was), middle(new, &is));
    (old[..from.start] == new[..to.start] && old[from.end..] == new[to.end..])
        .then(|| (from.start, &old[from], &new[to]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(anchor: &str, old: &str, new: &str, markup: Markup) -> Option<String> {
        respelled(anchor, old, new, Style { markup, may_use_underscores: false })
    }

    #[test]
    fn each_generator_keeps_its_own_way_with_the_rest() {
        let anchors = [
            ("GitHub", "2-@--nodejs", "pools", "ink-stores"),
            ("MkDocs", "2-@-nodejs", "pools", "ink-stores"),
            ("Pandoc", "@-node.js", "pools", "ink-stores"),
            ("Jupyter", "2.-@-&-Node.js", "Pools", "Ink-stores"),
            ("docutils", "@-node-js", "pools", "ink-stores"),
            ("Asciidoctor", "_2_@_node_js", "pools", "ink_stores"),
        ];
        for (generator, anchor, old, new) in anchors {
            let found =
                after(&anchor.replace('@', old), "2. Pools & Node.js", "2. Ink stores & Node.js", Markup::Markdown);
            assert_eq!(found, Some(anchor.replace('@', new)), "{generator}");
        }
        assert_eq!(after("big-pools", "Big pools", "Big inner pools", Markup::Rst).unwrap(), "big-inner-pools");
        assert_eq!(after("_pools", "Pools", "Basins", Markup::Asciidoc).unwrap(), "_basins");
    }

    #[test]
    fn what_generators_differ_on_is_not_guessed() {
        for new in ["Dépôts", "Node.js", "3D stores", "Ink & paper", "Diver's bays", "Ink - stores"] {
            assert_eq!(after("pools", "Pools", new, Markup::Markdown), None, "{new}");
        }
        assert_eq!(after("_3d-pools", "3D pools", "Basins", Markup::Markdown), None);
        assert_eq!(after("_pools", "Pools", "Ink stores", Markup::Asciidoc), None);
    }
}
