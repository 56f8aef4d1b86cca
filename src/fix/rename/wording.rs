//! The two names, and the new one in the number and the capitals of a use of the old.

use regex::{Regex, RegexBuilder};

use crate::base::{Problem, Result, Span};
use crate::fix::headings::Sieve;
use crate::glossary::Term;
use crate::language::casing::{self, Casing};
use crate::language::{Article, dictionary, inflection, squeeze, words};

/// As many as a glossary's term may have.
const MOST_WORDS: usize = 16;

pub struct Renaming {
    pub old: String,
    pub new: String,
    pub old_plural: String,
    pub new_plural: String,
    /// The new name's, if a glossary gives it.
    pub article: Option<Article>,
    /// The part of the old name that every use has, whatever markup stands between its words.
    hint: Regex,
    old_in_any_style: Regex,
    new_in_any_style: Regex,
}

impl Renaming {
    /// `terms` are the glossaries' entries, which may say how the names are inflected.
    pub fn new(old: &str, new: &str, terms: &[&Term]) -> Result<Self> {
        let (old, new) = (squeeze(old), squeeze(new));
        let ranges = words::ranges(&old);
        let is_whole =
            ranges.first().zip(ranges.last()).is_some_and(|(first, last)| (first.start..last.end) == (0..old.len()));
        if !is_whole || ranges.len() > MOST_WORDS {
            let message =
                format!("cannot rename `{old}`: a term has 1 to {MOST_WORDS} words, and starts and ends with one");
            return Err(Problem::new(message));
        }
        if !new.contains(char::is_alphanumeric) || new.contains(char::is_control) || old == new {
            return Err(Problem::new(format!("cannot rename `{old}` to `{new}`: give it another word or phrase")));
        }
        let longest = |name: &str| regex::escape(parts(name).max_by_key(|part| part.len()).unwrap_or_default());
        let in_any_style = |name: &str| parts(name).map(regex::escape).collect::<Vec<_>>().join(r"(?:[ _.\-]|%20)?");
        let entries = |name: &str| Vec::from_iter(terms.iter().filter(|term| is_headword_of(&term.name, name)));
        let plural = |name: &str| {
            let stated =
                entries(name).into_iter().filter(|term| term.name == name).find_map(|term| term.plural.clone());
            stated.unwrap_or_else(|| inflection::plural(name))
        };
        let (old_plural, new_plural) = (plural(&old), plural(&new));
        Ok(Self {
            hint: pattern([&old_plural, &old], longest)?,
            old_in_any_style: pattern([&old_plural, &old], in_any_style)?,
            new_in_any_style: pattern([&new_plural, &new], in_any_style)?,
            article: entries(&new).iter().find_map(|term| term.article),
            old,
            new,
            old_plural,
            new_plural,
        })
    }

    /// Passes every text that has either name, also inside an anchor.
    pub fn sieve(&self) -> Sieve {
        Sieve::new([&self.old, &self.old_plural, &self.new, &self.new_plural].map(String::as_str))
    }

    /// A quick test that is never false for a text that has the old name.
    pub fn may_be_in(&self, text: &str) -> bool {
        self.hint.is_match(text)
    }

    /// Where `text` has the old name in any style: `storage pool`, `storage_pools`, `newStoragePool`.
    pub fn traces(&self, text: &str) -> Vec<Span> {
        let mut of_new = self.new_in_any_style.find_iter(text).peekable();
        let is_trace = |found: &regex::Match| {
            while of_new.next_if(|new| new.end() < found.end()).is_some() {}
            let is_new = of_new.peek().is_some_and(|new| {
                new.start() <= found.start() && (new.len() > found.len() || new.as_str().starts_with(&self.new))
            });
            is_boundary(text, found.start())
                && is_boundary(text, found.end())
                && !is_new
                && !self.is_other_word(found.as_str())
        };
        self.old_in_any_style.find_iter(text).filter(is_trace).map(|found| found.range()).collect()
    }

    /// `it` is not `IT`.
    pub fn is_other_word(&self, written: &str) -> bool {
        Casing::of(&self.old) == Casing::Capitals && !written.starts_with(&self.old) && dictionary::is_ordinary(written)
    }

    /// Whether the case of `written` leaves it open that it is the term: `swift` for `Swift`, `RAM` for `ram`.
    pub fn is_case_in_doubt(&self, written: &str, is_in_a_shout: bool) -> bool {
        let is_as = |form: &str| written == form || written == casing::capitalise(form);
        let is_listed = is_as(&self.old) || is_as(&self.old_plural);
        let is_miscased_name = written.contains(char::is_uppercase) && !dictionary::is_ordinary(written);
        !self.old.contains(' ') && !is_listed && !is_miscased_name && !is_in_a_shout
    }

    /// What to write for `written`. `is_in_title` says that the words around it have a capital each.
    pub fn worded(&self, written: &str, is_plural: bool, starts_sentence: bool, is_in_title: bool) -> String {
        let new = if is_plural { &self.new_plural } else { &self.new };
        let new = casing::carried_over(written, &self.old, new, starts_sentence);
        let is_raised = !starts_sentence && self.old.starts_with(char::is_lowercase) && casing::is_title_case(written);
        if !(is_raised || is_in_title && casing::is_title_case(written)) {
            return new;
        }
        let word = |word: &str| match dictionary::is_small(word) || word.contains(char::is_uppercase) {
            true => word.to_owned(),
            false => casing::capitalise(word),
        };
        new.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split([' ', '-', '_']).filter(|part| !part.is_empty())
}

/// Matches what `source` makes of either of a name's `forms`, in any case.
fn pattern(forms: [&str; 2], source: impl Fn(&str) -> String) -> Result<Regex> {
    let source = forms.map(source).join("|");
    let built = RegexBuilder::new(&source).case_insensitive(true).build();
    built.map_err(|_| Problem::new("cannot rename: a name is too long"))
}

/// Whether a word may start or end here, also inside a name such as `getHTTPPool`.
fn is_boundary(text: &str, at: usize) -> bool {
    let mut later = text[at..].chars();
    let is_spaced = |c: &char| c.is_lowercase() || c.is_uppercase();
    let Some((before, next)) = text[..at].chars().next_back().filter(is_spaced).zip(later.next().filter(is_spaced))
    else {
        return true;
    };
    next.is_uppercase() && (before.is_lowercase() || later.next().is_some_and(char::is_lowercase))
}

/// Whether a glossary's `headword` is the term `name`. It may have capitals that the term has not.
pub fn is_headword_of(headword: &str, name: &str) -> bool {
    headword == name
        || !name.contains(char::is_uppercase)
            && headword.to_lowercase() == name
            && !headword.split(' ').any(|word| Casing::of(word).has_inner_capital())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn traces<'a>(old: &str, new: &str, text: &'a str) -> Vec<&'a str> {
        Renaming::new(old, new, &[]).unwrap().traces(text).into_iter().map(|span| &text[span]).collect()
    }

    #[test]
    fn a_trace_is_the_old_name_in_any_style_and_no_part_of_another_word() {
        let text = "newTidePool TIDE_POOLS a/tide%20pool.png riptide pool tidepooling";
        assert_eq!(traces("tide pool", "basin", text), ["TidePool", "TIDE_POOLS", "tide%20pool"]);
        assert_eq!(traces("IT", "ops", "it, IT, WITH, ITDesk"), ["IT", "IT"]);
        assert_eq!(traces("pool", "tide pool", "#tide-pools #pools"), ["pools"]);
        assert_eq!(traces("Tidebase", "TideBase", "TideBase tidebase"), ["tidebase"]);
    }
}
