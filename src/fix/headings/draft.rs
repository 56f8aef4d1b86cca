//! One page with its edits made, before any link has followed.

use std::collections::BTreeMap;

use super::anchors::{Anchors, Heading};
use super::file::{Edit, Reading};
use super::layout::Layout;
use crate::fix::harmless_subset;

/// The headings of a page that must stay as they are, by number, each with the place of the link that says so.
pub type Kept = BTreeMap<usize, String>;

/// Edits that are made together or not at all.
#[derive(Default)]
pub struct Unit {
    pub edits: Vec<Edit>,
    pub places: usize,
}

pub struct Draft {
    pub text: String,
    pub(super) places: usize,
    pub(super) before: Anchors,
    pub(super) after: Anchors,
}

impl Draft {
    /// `None` if nothing changes.
    pub fn new(text: &str, reading: Reading, units: &[Unit], kept: &Kept) -> Option<Self> {
        let prose = (!units.is_empty()).then(|| reading.prose(text))?;
        let (before, layout) = (Anchors::new(text, reading, &prose), Layout::new(text, reading, &prose));
        let is_kept = |(span, _): &Edit| before.heading_at(span).is_some_and(|heading| kept.contains_key(&heading));
        let units = units.iter().filter(|unit| !unit.edits.iter().any(is_kept) && layout.has_room(&unit.edits));
        let edited = |units: &[&Unit]| layout.edited(units.iter().flat_map(|unit| &unit.edits));
        let made = harmless_subset(text, &Vec::from_iter(units), |trial| edited(trial).is_some());
        let text = edited(&made).filter(|_| !made.is_empty())?;
        let after = Anchors::new(&text, reading, &reading.prose(&text));
        let places = made.iter().map(|unit| unit.places).sum();
        (after.headings.len() == before.headings.len()).then_some(Self { text, places, before, after })
    }

    /// Each heading that reads otherwise, with its number, as it was and as it is.
    pub(super) fn changes(&self) -> impl Iterator<Item = (usize, &Heading, &Heading)> {
        let pairs = self.before.headings.iter().zip(&self.after.headings).enumerate();
        pairs.map(|(at, (old, new))| (at, old, new)).filter(|(_, old, new)| old.text != new.text)
    }

    pub(super) fn new_anchors(&self) -> usize {
        self.changes().filter(|(_, old, new)| old.makes_anchor && !old.text.eq_ignore_ascii_case(&new.text)).count()
    }
}
