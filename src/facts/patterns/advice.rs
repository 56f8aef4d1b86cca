//! What a pattern has to say of a match: that it is fine, or what to write instead.

use std::sync::Arc;

use super::matcher::{self, Found, Matcher};
use crate::base::{Span, range_in};
use crate::facts::Marks;
use crate::language::casing::{self, Casing};
use crate::language::dictionary;

#[derive(Debug, Clone, Default)]
pub struct Advice {
    /// After a regex, `${1}` stands for a group and `$$` for a dollar sign.
    pub suggestions: Vec<String>,
    pub capitals: Capitals,
    /// The spaces around a match and a comma after it are only its context.
    pub trims: bool,
    /// A match in which the group of this number took text is fine.
    pub empty_group: Option<usize>,
    /// A match that is fine is kept too, with itself as the suggestion, to show that a term is in use.
    pub keeps_fine: bool,
    /// See [`Advice::allow`].
    pub allowed: Vec<Arc<fancy_regex::Regex>>,
}

/// Which capitals of a match pass to the suggestions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Capitals {
    #[default]
    None,
    /// The one that starts a sentence, where other words take its place.
    OfRewordedSentence,
    /// The one that starts a sentence, which is therefore no fault.
    OfSentence,
    /// The first, which is therefore no fault anywhere.
    Initial,
    /// The first, where a word with none takes its place.
    OfAnyWord,
    /// Those of a sentence, a title or a word in capitals.
    All,
}

impl Advice {
    /// Makes fine each match in which `pattern` is found.
    pub fn allow(&mut self, pattern: &str) -> Result<(), String> {
        self.allowed.push(Arc::new(matcher::compile(pattern)?));
        Ok(())
    }

    /// The range at fault and what to write there, unless the match is fine.
    pub(super) fn on(&self, text: &str, found: &Found, matcher: &Matcher) -> Option<(Span, Vec<String>)> {
        let group = |number: usize| found.groups.get(number.checked_sub(1)?)?.clone();
        if self.empty_group.and_then(group).is_some_and(|range| !range.is_empty()) {
            return None;
        }
        let mut range = found.range.clone();
        let mut suggestions: Vec<String> =
            self.suggestions.iter().map(|each| expand(each, text, found, matcher)).collect();
        if self.trims {
            range = trim(text, range, &mut suggestions);
        }
        let written = &text[range.clone()];
        let starts_sentence = starts_sentence(&text[..range.start]);
        let may_have_capital =
            self.capitals == Capitals::Initial || self.capitals == Capitals::OfSentence && starts_sentence;
        let is_right = |each: &String| each == written || may_have_capital && casing::capitalise(each) == written;
        let is_allowed = || self.allowed.iter().any(|allowed| allowed.is_match(written).unwrap_or(true));
        if written.is_empty() || suggestions.iter().any(is_right) || is_allowed() {
            return self.keeps_fine.then(|| (range, vec![written.to_owned()]));
        }
        suggestions.iter_mut().for_each(|each| *each = self.capitals.carried(written, each, starts_sentence));
        suggestions.iter().all(|each| each != written).then_some((range, suggestions))
    }
}

impl Capitals {
    fn carried(self, written: &str, wanted: &str, starts_sentence: bool) -> String {
        let first_word = wanted.split(' ').next().unwrap_or_default();
        let is_reworded = written.to_lowercase() != wanted.to_lowercase();
        // `npm` keeps its case even at the start of a sentence.
        let takes_capital = written.starts_with(char::is_uppercase)
            && Casing::of(first_word) == Casing::Lower
            && (is_reworded || self != Self::OfRewordedSentence && dictionary::is_ordinary(first_word));
        match self {
            Self::All => casing::carried_over(written, &written.to_lowercase(), wanted, true),
            Self::OfAnyWord => casing::carried_over(written, written, wanted, true),
            Self::None => wanted.to_owned(),
            _ if takes_capital && (starts_sentence || self == Self::Initial) => casing::capitalise(wanted),
            _ => wanted.to_owned(),
        }
    }
}

fn starts_sentence(before: &str) -> bool {
    let gap = &before[before.trim_end_matches(|c: char| !c.is_alphanumeric()).len()..];
    gap.len() == before.len() || gap.ends_with([' ', '"', '“']) && Marks::of_gap(gap).contains(Marks::STARTS_SENTENCE)
}

fn expand(template: &str, text: &str, found: &Found, matcher: &Matcher) -> String {
    let number_of = |name: &str| match matcher {
        Matcher::Linear(regex) => regex.capture_names().position(|each| each == Some(name)),
        Matcher::Backtracking { regex, .. } => regex.capture_names().position(|each| each == Some(name)),
        Matcher::Words { .. } => None,
    };
    if matches!(matcher, Matcher::Words { .. }) {
        return template.to_owned();
    }
    let group = |number: usize, expanded: &mut String| {
        let range =
            if number == 0 { Some(&found.range) } else { found.groups.get(number - 1).and_then(Option::as_ref) };
        expanded.extend(range.map(|range| &text[range.clone()]));
    };
    let mut expanded = String::new();
    regex_automata::util::interpolate::string(template, group, number_of, &mut expanded);
    expanded
}

/// `via` and `through` for ` via ` and ` through `; `e.g.` for `e.g.,`, if no suggestion has the comma.
fn trim(text: &str, range: Span, suggestions: &mut [String]) -> Span {
    suggestions.iter_mut().for_each(|each| *each = each.trim().to_owned());
    let mut written = text[range].trim();
    if !suggestions.iter().any(|each| each.ends_with(',')) && written.len() > 1 {
        written = written.trim_end_matches(',');
    }
    range_in(text, written)
}
