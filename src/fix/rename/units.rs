//! The edits that rename a page, or a plain text.

use std::collections::BTreeMap;

use super::uses::{self, Page, Use};
use super::wording::Renaming;
use crate::fix::headings::{self, Draft, Reading, Unit};
use crate::prose::Markup;

pub fn find(renaming: &Renaming, reading: Reading, longer_terms: &[String], text: &str) -> Vec<Unit> {
    if !renaming.may_be_in(text) {
        return Vec::new();
    }
    let page = Page::new(renaming, reading, longer_terms, text);
    let edited = |each: Use| Some((each.label, each.edits.ok().filter(|edits| !edits.is_empty())?));
    headings::units(text, &page.prose, page.uses().into_iter().filter_map(edited), |label| {
        plain_text(renaming, label, &[])
    })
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
