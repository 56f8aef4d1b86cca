//! Whether two long forms are one wording.
//!
//! No stemmer is used: it would hide `Coherent` against `Coherence`, which is the kind of conflict that matters.

use std::borrow::Cow;

use super::dictionary::{self, Lists};
use super::fit::{self, Short};
use super::{ENGLISH, inflection, kinds};

/// Longer forms are compared only letter for letter.
const MOST_WORDS: usize = 16;

/// A long form with its variation taken out.
#[derive(Debug, Clone)]
pub struct Form {
    words: Vec<Word>,
    /// The words run together, so that hyphens and spacing make no difference.
    pub key: String,
}

#[derive(Debug, Clone)]
struct Word {
    written: String,
    folded: String,
    /// A slash stands beside it.
    is_slashed: bool,
}

/// The one word in which two long forms differ.
pub struct Difference<'a> {
    pub own: &'a str,
    pub theirs: &'a str,
    pub is_last: bool,
    /// It is the same word with another ending.
    pub is_ending: bool,
}

impl Difference<'_> {
    /// `encoded` for `encoding`, at the end: the sentence may ask for it.
    pub fn may_be_grammar(&self) -> bool {
        self.is_last && self.is_ending && dictionary::is_ordinary(self.own) && dictionary::is_ordinary(self.theirs)
    }
}

impl Form {
    pub fn new(long: &str) -> Self {
        let long = without_soft_hyphens(long);
        let long = &with_ordinals_spelled(&long);
        let parts = fit::parts(long);
        let last = parts.len().saturating_sub(1);
        // A small word at an edge is a main word: `Sign On`, `in-order`.
        let counts = |(index, part): &(usize, &fit::Part)| {
            let is_article = dictionary::is_article(part.text);
            !dictionary::is_small(part.text)
                || part.text == "A" && *index > 0
                || *index == last
                || *index == 0 && !is_article
        };
        let word = |(_, part): (usize, &fit::Part)| Word {
            written: part.text.to_owned(),
            folded: fold(part.text),
            is_slashed: long[..part.start].ends_with('/') || long[part.end()..].starts_with('/'),
        };
        let words: Vec<Word> = parts.iter().enumerate().filter(counts).map(word).collect();
        let mut key = String::with_capacity(long.len());
        key.extend(words.iter().map(|word| word.folded.as_str()));
        Self { key, words }
    }

    /// Whether the two differ only as variants do, or by grammar, or one merely runs on beyond the other.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let runs_on = |one: &Self, longer: &Self| {
            let cuts = if (1..=MOST_WORDS).contains(&one.words.len()) { 1..longer.words.len().min(4) } else { 0..0 };
            cuts.into_iter().any(|cut| {
                aligns(&one.words, &longer.words[cut..])
                    || aligns(&one.words, &longer.words[..longer.words.len() - cut])
            })
        };
        self.is_variant_of(other)
            || [(self, other), (other, self)]
                .iter()
                .any(|(one, other)| runs_on(one, other) || one.is_adjective_of(other) || one.is_qualified_by(other))
    }

    pub fn is_variant_of(&self, other: &Self) -> bool {
        self.key == other.key || aligns(&self.words, &other.words)
    }

    /// `Acme Enterprise License` beside `Acme Zentrix Enterprise License`: a name put inside says which one is meant.
    fn is_qualified_by(&self, longer: &Self) -> bool {
        let is_name = |word: &&Word| !dictionary::lists(&word.folded).intersects(Lists::EVERYDAY | Lists::COMPUTING);
        let is_own = |word: &&Word| self.words.iter().any(|own| own.folded == word.folded);
        let kept = longer.words.iter().filter(|word| is_own(word) || !is_name(word));
        longer.words.len() > self.words.len()
            && kept.map(|word| &word.folded).eq(self.words.iter().map(|word| &word.folded))
    }

    /// `highly available` beside `high availability`: the sentence asks for it.
    fn is_adjective_of(&self, noun: &Self) -> bool {
        matches!((&self.words[..], &noun.words[..]), ([adverb, last], [first, noun])
            if adverb.folded.strip_suffix("ly") == Some(&first.folded) && is_kin(&last.folded, &noun.folded))
    }

    /// The words in which the two differ, if that is at just one place and they are equally long.
    pub fn only_difference<'f>(&'f self, other: &'f Self) -> Option<Difference<'f>> {
        let mut differing =
            self.words.iter().zip(&other.words).enumerate().filter(|(_, (own, theirs))| own.folded != theirs.folded);
        let (at, (own, theirs)) = differing.next().filter(|_| self.words.len() == other.words.len())?;
        let (is_last, is_ending) = (at + 1 == self.words.len(), is_kin(&own.folded, &theirs.folded));
        differing.next().is_none().then_some(Difference {
            own: &own.written,
            theirs: &theirs.written,
            is_last,
            is_ending,
        })
    }

    /// How many main words the two have in common, or nearly so, as a share of the longer in hundredths.
    pub fn likeness(&self, other: &Self) -> usize {
        let is_shared = |word: &&Word| other.words.iter().any(|theirs| is_kin(&word.folded, &theirs.folded));
        self.words.iter().filter(is_shared).count() * 100 / self.words.len().max(other.words.len()).max(1)
    }

    pub fn main_words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| word.folded.as_str())
    }
}

/// `second stage` for `2nd stage`.
fn with_ordinals_spelled(long: &str) -> Cow<'_, str> {
    if !long.bytes().any(|byte| byte.is_ascii_digit()) {
        return long.into();
    }
    let spelled = |word| ENGLISH.ordinals.iter().find(|(figure, _)| *figure == word).map_or(word, |(_, name)| name);
    long.split(' ').map(spelled).collect::<Vec<_>>().join(" ").into()
}

/// The same word, or one with another ending: `coherent` and `coherence`.
fn is_kin(one: &str, other: &str) -> bool {
    let shared = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    one == other && one.len() > 1 || shared >= 5 && shared * 3 >= one.len().min(other.len()) * 2
}

/// Whether the words pair off, allowing for compounds, clipped words and nested acronyms.
fn aligns(left: &[Word], right: &[Word]) -> bool {
    let initial = |words: &[Word]| words.first().and_then(|word| word.folded.bytes().next());
    if left.len().max(right.len()) > MOST_WORDS || initial(left) != initial(right) {
        return false;
    }
    let mut reached = [[false; MOST_WORDS + 1]; MOST_WORDS + 1];
    reached[0][0] = true;
    for l in 0..left.len() {
        for r in 0..right.len() {
            if !reached[l][r] {
                continue;
            }
            for taken in 1..=(right.len() - r).min(6) {
                reached[l + 1][r + taken] |= stands_for(&left[l], &right[r..r + taken]);
            }
            for taken in 1..=(left.len() - l).min(6) {
                reached[l + taken][r + 1] |= stands_for(&right[r], &left[l..l + taken]);
            }
        }
    }
    reached[left.len()][right.len()]
}

fn stands_for(word: &Word, run: &[Word]) -> bool {
    if word.folded.as_bytes()[0] != run[0].folded.as_bytes()[0] {
        return false;
    }
    // `I/O` and `R/W`.
    let is_initial = run.len() == 1 && word.is_slashed && word.written.len() == 1;
    let is_clipped = || {
        run.len() == 1
            && run[0].folded.starts_with(&word.folded)
            && dictionary::lists(&word.folded).contains(Lists::CLIPPED)
    };
    // `fn` and `mgmt`.
    let is_contracted = || {
        let mut rest = run[0].folded.chars();
        run.len() == 1
            && word.written.len() > 1
            && word.written.chars().all(|c| c.is_lowercase() && !"aeiouy".contains(c))
            && word.folded.chars().all(|letter| rest.any(|c| c == letter))
    };
    let is_nested = || {
        let is_shouted = run.len() == 1 && kinds::is_shouted(&word.written);
        kinds::looks_like_acronym(&word.written)
            && !is_shouted
            && Short::new(&word.written).is_some_and(|short| {
                short
                    .whole(&run.iter().map(|word| word.written.as_str()).collect::<Vec<_>>().join(" "))
                    .is_some_and(|cost| cost <= short.sure_limit(false))
            })
    };
    word.folded.bytes().eq(run.iter().flat_map(|word| word.folded.bytes()))
        || is_initial
        || is_clipped()
        || is_contracted()
        || is_nested()
}

/// A word in lower case, in the singular and in US spelling.
pub fn fold(word: &str) -> String {
    let mut word = inflection::singular(word).to_lowercase();
    if let Some((british, american)) = ENGLISH.spelling_endings.iter().find(|(british, _)| {
        word.len() > british.len() && word.bytes().last() == british.bytes().last() && word.ends_with(british)
    }) {
        word.replace_range(word.len() - british.len().., american);
    }
    word
}

fn without_soft_hyphens(long: &str) -> Cow<'_, str> {
    if long.is_ascii() { long.into() } else { long.replace('\u{AD}', "").into() }
}

/// A long form without its case and plurals, which are no variation at all.
pub fn spelling(long: &str) -> String {
    let long = without_soft_hyphens(long);
    let words = long.split_inclusive(|c: char| !c.is_alphanumeric()).map(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        inflection::singular(word).to_lowercase() + &piece[word.len()..]
    });
    words.collect()
}

#[cfg(test)]
mod tests {
    use super::Form;

    fn agree(one: &str, other: &str) -> bool {
        Form::new(one).agrees_with(&Form::new(other))
    }

    #[test]
    fn variants_agree() {
        assert!(agree("zone optimisation centres", "Zone-Optimization Center"));
        assert!(agree("queue & zone tracking", "queue and zone tracking"));
        assert!(agree("app info store", "application information store"));
        assert!(agree("DNS Security Extensions", "Domain Name System Security Extensions"));
        assert!(agree("ZoneRoutingPolicy", "zone routing policies"));
        assert!(agree("zone routing table", "zone routing table format"));
    }

    #[test]
    fn another_word_or_ending_does_not() {
        assert!(!agree("Zone Coherent Bus", "Zone Coherence Bus"));
        assert!(!agree("open zone network", "open zone networking"));
        assert!(!agree("Java Development Kit", "Java Software Development Kit"));
    }
}
