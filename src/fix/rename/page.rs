//! One page with its prose and headings renamed, before any link has followed.

use std::collections::BTreeMap;

use super::anchors::Anchors;
use super::file::{Edit, File, Reading, Stretches};
use super::layout::Layout;
use super::links;
use super::obstacle::Obstacle;
use super::uses::{self, Page};
use super::wording::Renaming;
use crate::fix::sifted;
use crate::prose::Markup;

/// The headings of a page that must stay as they are, by number, each with the reason.
pub type Kept = BTreeMap<usize, Obstacle>;

pub struct Draft {
    pub text: String,
    pub places: usize,
    pub before: Anchors,
    pub after: Anchors,
}

/// Edits that are made together or not at all.
#[derive(Default)]
struct Unit {
    edits: Vec<Edit>,
    places: usize,
}

impl Draft {
    /// Adds `headings` to those that are `kept`. The anchor of one that has not changed has moved since others of its
    /// name are numbered, so then all are kept.
    pub fn keep(&self, headings: Kept, kept: &mut Kept) {
        for (heading, why) in headings {
            let all = 0..self.before.headings.len();
            let mut changed = all.filter(|&at| self.before.headings[at].text != self.after.headings[at].text);
            match changed.clone().any(|at| at == heading) {
                true => _ = kept.insert(heading, why),
                false => changed.by_ref().for_each(|at| _ = kept.entry(at).or_insert_with(|| why.clone())),
            }
        }
    }
}

/// `None` if nothing in it changes.
pub fn draft(renaming: &Renaming, file: &File, kept: &Kept) -> Option<Draft> {
    reworded(renaming, file.reading.filter(|_| file.is_wanted)?, &file.text, kept)
}

fn reworded(renaming: &Renaming, reading: Reading, text: &str, kept: &Kept) -> Option<Draft> {
    let page = renaming.may_be_in(text).then(|| Page::new(renaming, reading, text))?;
    let (before, layout) = (Anchors::new(text, reading, &page.prose), Layout::new(text, reading, &page.prose));
    let (mut units, mut by_label) = (Vec::new(), BTreeMap::<String, Unit>::new());
    for each in page.uses() {
        let is_kept = before.heading_at(&each.span).is_some_and(|heading| kept.contains_key(&heading));
        let Some(edits) = each.edits.ok().filter(|edits| !edits.is_empty() && !is_kept && layout.has_room(edits))
        else {
            continue;
        };
        match each.label {
            Some(label) => {
                let unit = by_label.entry(label).or_default();
                unit.edits.extend(edits);
                unit.places += 1;
            }
            None => units.push(Unit { edits, places: 1 }),
        }
    }
    // A label's definition, and the links that name it beside a text of their own, change with it.
    let code = Stretches::of_code(&page.prose);
    for span in links::hidden_labels(text).filter(|span| !code.touch(span)) {
        if let Some(unit) = by_label.get_mut(&links::label_key(&text[span.clone()])) {
            unit.edits.push((span.clone(), plain_text(renaming, &text[span], &[])));
        }
    }
    let units: Vec<&Unit> = units.iter().chain(by_label.values()).collect();
    let edited = |units: &[&Unit]| layout.edited(units.iter().flat_map(|unit| &unit.edits));
    let made = sifted(text, &units, |trial| edited(trial).is_some());
    let text = edited(&made).filter(|_| !made.is_empty())?;
    let after = Anchors::new(&text, reading, &reading.prose(&text));
    let places = made.iter().map(|unit| unit.places).sum();
    (after.headings.len() == before.headings.len()).then_some(Draft { text, places, before, after })
}

/// A text with no markup, such as a glossary's definition, with the new name in it.
pub fn plain_text(renaming: &Renaming, text: &str, longer_terms: &[String]) -> String {
    let reading = Reading { markup: Markup::Text, fields: &[], longer_terms, is_changelog: false };
    // The stop makes a sentence of a single word, which would be read as a list of packages.
    let draft = reworded(renaming, reading, &format!("{text} ."), &Kept::default());
    draft.as_ref().and_then(|draft| draft.text.strip_suffix(" .")).unwrap_or(text).to_owned()
}

/// The long form of `short` with the new name in it, if it has the old one and would still spell `short`.
pub fn long_form(renaming: &Renaming, short: &str, long: &str) -> Option<String> {
    Some(plain_text(renaming, long, &[])).filter(|renamed| renamed != long && uses::respells(renaming, short, long))
}
