//! The terms that glossaries describe differently, with each description and where it stands.

use std::sync::Arc;

use foldhash::HashMap;

use super::MOST_FORMS;
use crate::findings::{Place, Places};
use crate::glossary::description::Likeness;
use crate::index::descriptions::{self, Disputed};
use crate::language::{count, squeeze};
use crate::output::Subject;

pub struct Described {
    pub term: String,
    /// Of the two that are least alike.
    pub likeness: Likeness,
    /// The highest glossary's first.
    pub forms: Vec<Description>,
}

/// One description, with its copies.
pub struct Description {
    pub text: String,
    /// The entries' headwords.
    pub places: Vec<Arc<Place>>,
}

impl Described {
    /// `2 descriptions, with next to nothing in common`.
    pub fn verdict(&self) -> String {
        let how = match &self.likeness {
            Likeness::Slight(_) => "with next to nothing in common".to_owned(),
            Likeness::OtherFigures(later, earlier) => format!("with different figures: {earlier} and {later}"),
            Likeness::Partial(_) | Likeness::Same => "worded differently".to_owned(),
        };
        format!("{}, {how}", count(self.forms.len(), "description"))
    }

    /// Says how many descriptions were left off, if any were.
    pub fn left_off(&self) -> Option<String> {
        let more = self.forms.len().checked_sub(MOST_FORMS).filter(|&more| more > 0)?;
        Some(format!("and {}; `glosslint conflicts --format csv` lists all", count(more, "more description")))
    }
}

/// The terms with an entry among the paths reported on, the least alike first.
pub fn gather(subject: &Subject) -> Vec<Described> {
    let mut found = descriptions::all(&subject.index);
    found.retain(|term| term.entries.iter().any(|each| subject.reports_on(each.entry.document)));
    let entries = found.iter().flat_map(|term| &term.entries).map(|each| each.entry);
    let places = subject.texts.places(entries.map(|entry| (entry.document, entry.term.span.clone())).collect());
    found.iter().map(|term| described(term, &places)).collect()
}

fn described(term: &Disputed, places: &Places) -> Described {
    let (mut forms, mut by_key) = (Vec::<Description>::new(), HashMap::<&str, usize>::default());
    for each in &term.entries {
        let nth = *by_key.entry(&each.gist.key).or_insert_with(|| {
            forms.push(Description { text: squeeze(each.text), places: Vec::new() });
            forms.len() - 1
        });
        forms[nth].places.extend(places.get(each.entry.document, &each.entry.term.span).cloned());
    }
    Described { term: term.entries[0].entry.term.name.clone(), likeness: term.differences[0].likeness.clone(), forms }
}

pub(super) fn summary(described: &[Described]) -> Option<String> {
    let terms = count(described.len(), "term");
    (!described.is_empty()).then(|| format!("The glossaries describe {terms} differently, which fails nothing."))
}
