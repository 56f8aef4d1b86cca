//! The edits that rename a page, or a plain text.

use std::collections::BTreeMap;

use super::uses::{self, Page};
use super::wording::Renaming;
use crate::fix::headings::{self, Draft, Reading, Stretches, Unit};
use crate::prose::Markup;

pub fn find(renaming: &Renaming, reading: Reading, longer_terms: &[String], text: &str) -> Vec<Unit> {
    if !renaming.may_be_in(text) {
        return Vec::new();
    }
    let page = Page::new(renaming, reading, longer_terms, text);
    let (mut units, mut by_label) = (Vec::new(), BTreeMap::<String, Unit>::new());
    for each in page.uses() {
        let Some(edits) = each.edits.ok().filter(|edits| !edits.is_empty()) else { continue };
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
    for span in headings::hidden_labels(text).filter(|span| !code.touch(span)) {
        if let Some(unit) = by_label.get_mut(&headings::label_key(&text[span.clone()])) {
            unit.edits.push((span.clone(), plain_text(renaming, &text[span], &[])));
        }
    }
    units.extend(by_label.into_values());
    units
}

/// A text with no markup, such as a glossary's definition, with the new name in it.
pub fn plain_text(renaming: &Renaming, text: &str, longer_terms: &[String]) -> String {
    // The stop makes a sentence of a single word, which would be read as a list of packages.
    let (reading, page) = (Reading { markup: Markup::Text, fields: &[] }, format!("{text} ."));
    let draft = Draft::new(&page, reading, &find(renaming, reading, longer_terms, &page), &BTreeMap::new());
    draft.as_ref().and_then(|draft| draft.text.strip_suffix(" .")).unwrap_or(text).to_owned()
}

/// The long form of `short` with the new name in it, if it has the old one and would still spell `short`.
pub fn long_form(renaming: &Renaming, short: &str, long: &str) -> Option<String> {
    Some(plain_text(renaming, long, &[])).filter(|renamed| renamed != long && uses::respells(renaming, short, long))
}
