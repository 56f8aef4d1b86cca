//! How much two descriptions of one term have in common. This goes by their words, and knows nothing of meaning.

use foldhash::HashSet;

use super::Term;
use super::figures::{self, Figure};
use crate::language::{dictionary, fit, forms};

/// Words that start alike count as one, as `computes` and `computation` do. To err that way only hides a finding.
const STEM_LETTERS: usize = 5;
/// With fewer main words, a description says too little to be at odds with another.
const FEWEST_WORDS: usize = 3;
/// The likeness that is next to nothing.
const SLIGHT: usize = 15;

/// What a description says.
pub struct Gist {
    /// Its letters and digits. Copies that differ in case, spacing or punctuation have the same.
    pub key: String,
    /// Of its main words, but for those that only name the term or spell it out.
    stems: HashSet<String>,
    figures: Vec<Figure>,
    /// It opens with `See`, and so leaves the matter to another entry.
    is_pointer: bool,
}

/// How two descriptions differ. The least alike sort first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// They have next to no words in common. The figure is as in `Partial`.
    Slight(usize),
    /// They give different figures for one thing: this one's, and the other's.
    OtherFigures(String, String),
    /// The main words that they share, in hundredths of the shorter one's.
    Partial(usize),
    Same,
}

impl Gist {
    /// `names` are the entries whose names and long forms any description of the term may repeat.
    pub fn new(text: &str, names: &[&Term]) -> Self {
        let own: HashSet<String> = names.iter().flat_map(|term| term.spellings()).flat_map(main_stems).collect();
        // A word of the long form that comes again says something, as in `Tide Logger, a logger on the pier`.
        let mut unsaid: HashSet<String> =
            names.iter().flat_map(|term| term.long_forms()).flat_map(main_stems).collect();
        let stems = main_stems(text).filter(|stem| !own.contains(stem) && !unsaid.remove(stem)).collect();
        let is_kept = |(at, c): &(usize, char)| {
            c.is_alphanumeric() || *c == '.' && text[at + 1..].starts_with(|next: char| next.is_ascii_digit())
        };
        Self {
            key: text.char_indices().filter(is_kept).flat_map(|(_, c)| c.to_lowercase()).collect(),
            stems,
            figures: figures::all(text),
            is_pointer: text.split_whitespace().next().is_some_and(|first| first.eq_ignore_ascii_case("see")),
        }
    }

    pub fn likeness(&self, other: &Self) -> Likeness {
        if self.key == other.key {
            return Likeness::Same;
        }
        let shorter = self.stems.len().min(other.stems.len());
        let share = self.stems.intersection(&other.stems).count() * 100 / shorter.max(1);
        match figures::clash(&self.figures, &other.figures) {
            Some((own, theirs)) => Likeness::OtherFigures(own.written.clone(), theirs.written.clone()),
            None if share <= SLIGHT && shorter >= FEWEST_WORDS && !self.is_pointer && !other.is_pointer => {
                Likeness::Slight(share)
            }
            None => Likeness::Partial(share),
        }
    }
}

fn main_stems(text: &str) -> impl Iterator<Item = String> {
    let words = fit::parts(text).into_iter().map(|part| part.text);
    words.filter(|word| word.chars().nth(1).is_some() && !dictionary::is_function_word(word)).map(stem)
}

/// `store`, `stores`, `stored` and `storing` have one.
fn stem(word: &str) -> String {
    let word = forms::fold(word);
    let bare =
        ["ing", "ed", "e", "s"].iter().find_map(|ending| word.strip_suffix(ending)).filter(|bare| bare.len() > 2);
    let mut letters: Vec<char> = bare.unwrap_or(&word).chars().collect();
    letters.dedup();
    letters.into_iter().take(STEM_LETTERS).collect()
}
