//! The terms that the docs write in several ways, with nothing to settle it. They fail nothing: someone has to choose.

use std::sync::Arc;

use crate::evidence::spellings::{self, Variant};
use crate::facts::Marks;
use crate::findings::{Entry, Place};
use crate::glossary::Case;
use crate::index::{DocumentId, Index};
use crate::language::casing::{self, Casing};
use crate::language::{count, dictionary};
use crate::output::Subject;

/// Output for people shows this many terms. JSON and CSV list all.
pub const MOST_TERMS: usize = 30;

pub struct SplitSpelling {
    /// At least two, the commonest first.
    pub forms: Vec<SpellingForm>,
}

pub struct SpellingForm {
    pub text: String,
    /// Of each use, in the singular or the plural.
    pub places: Vec<Arc<Place>>,
    /// The page of each place.
    pub pages: Vec<DocumentId>,
    /// Not as `npm`, which the docs keep in lower case even at the start of a sentence.
    takes_capital: bool,
}

impl SplitSpelling {
    /// The commonest spelling.
    pub fn term(&self) -> &str {
        &self.forms[0].text
    }

    /// The uses outside the commonest spelling.
    pub fn minority(&self) -> usize {
        self.forms[1..].iter().map(|form| form.places.len()).sum()
    }

    /// The entry that makes `form` the right one, and objects to no more than the other forms.
    pub fn choosing(&self, form: &SpellingForm) -> Entry {
        let (name, lower) = (form.text.clone(), form.text.to_lowercase());
        // By default, one word in another case may be plain English or another name.
        let is_about_case =
            !name.contains(' ') && self.forms.iter().filter(|other| other.text.to_lowercase() == lower).count() > 1;
        let mut plain_words = name.split([' ', '-']).filter(|word| Casing::of(word) == Casing::Lower).peekable();
        // By default, only a word of the dictionary may take a capital in a title.
        let needs_capitals = plain_words.peek().is_some() && is_about_case || !plain_words.all(dictionary::is_ordinary);
        let case = match needs_capitals && form.takes_capital {
            true => Some(Case::Sentence),
            false => is_about_case.then_some(Case::Exact),
        };
        Entry { name, case, ..Entry::default() }
    }

    /// The entry that accepts every form.
    pub fn keeping_all(&self) -> Entry {
        Entry { name: self.term().to_owned(), case: Some(Case::Any), ..Entry::default() }
    }
}

/// Those that touch the paths reported on. The one with the largest minority comes first.
pub fn gather(subject: &Subject) -> Vec<SplitSpelling> {
    let (index, mut terms) = (&subject.index, spellings::split(&subject.index));
    terms
        .retain(|variants| variants.iter().flat_map(|variant| &variant.uses).any(|each| subject.reports_on(each.page)));
    let uses = terms.iter().flatten().flat_map(|variant| &variant.uses);
    let places = subject.texts.places(uses.map(|each| (each.page, each.span(index))).collect());
    let form = |Variant { text, uses }| {
        let placed =
            uses.iter().filter_map(|each| Some((each.page, places.get(each.page, &each.span(index))?.clone())));
        let (pages, places) = placed.unzip();
        SpellingForm { takes_capital: takes_capital(index, &text), text, places, pages }
    };
    terms.into_iter().map(|variants| SplitSpelling { forms: variants.into_iter().map(form).collect() }).collect()
}

fn takes_capital(index: &Index, spelling: &str) -> bool {
    let word = spelling.split([' ', '-']).next().unwrap_or_default();
    let starts = |written: &str| {
        let uses = index.words.get(written).map_or(&[][..], |word| index.usage.of(word));
        uses.iter().filter(|each| index.facts(each.page()).tokens[each.token()].has(Marks::STARTS_SENTENCE)).count()
    };
    starts(&casing::capitalise(word)) >= starts(word)
}

pub fn summary(split: &[SplitSpelling]) -> Option<String> {
    let more = match split.len() {
        0 => return None,
        1..=MOST_TERMS => String::new(),
        _ => format!(" The first {MOST_TERMS} are shown; `--format csv` lists all."),
    };
    let terms = count(split.len(), "term");
    Some(format!(
        "{terms} with several spellings.{more} Choose one with `glosslint review` or `glosslint glossary add`."
    ))
}
