//! Editing pages, headings included, without breaking a link. The pages are edited first, and then every file is
//! searched for what may lead to a changed heading. Unless all of that can follow, the heading is kept and its page is
//! edited again.

mod anchors;
mod bindings;
mod draft;
mod file;
mod following;
mod labels;
mod layout;
mod links;
mod routes;
mod slug;

use rayon::prelude::*;

pub use bindings::{Binding, Bindings};
pub use draft::{Draft, Unit};
pub use file::{Edit, File, Reading, Role, Stretches};
pub use labels::{label_around, label_with, units};
pub use layout::Layout;
pub use links::{defined_labels, label_key};
pub use slug::Sieve;

use crate::base::{Result, Span};
use anchors::Anchors;
use draft::Kept;
use following::Followed;

/// What becomes of one file.
#[derive(Default)]
pub struct Edited {
    /// `None` if it stays as it is.
    pub text: Option<String>,
    pub places: usize,
    /// How many headings have a new anchor.
    pub anchors: usize,
    /// How many links follow a heading.
    pub links: usize,
    /// The headings that were kept, in order, each with the place of a link that could not follow it.
    pub kept: Vec<(Span, String)>,
}

/// One result for each of the `files`, which are in order of path. `units` has the edits of each.
pub fn edit(files: &[File], units: &[Vec<Unit>]) -> Result<Vec<Edited>> {
    let draft = |at: usize, kept: &Kept| {
        let file = &files[at];
        file.guard(|| Draft::new(&file.text, file.reading?, &units[at], kept))
    };
    let mut kept = vec![Kept::new(); files.len()];
    let mut drafts: Vec<_> = (0..files.len()).into_par_iter().map(|at| draft(at, &kept[at])).collect::<Result<_>>()?;
    let followed = loop {
        let (followed, to_keep) = following::follow(files, &drafts)?;
        if to_keep.iter().all(Kept::is_empty) {
            break followed;
        }
        for (at, headings) in to_keep.into_iter().enumerate().filter(|(_, headings)| !headings.is_empty()) {
            let known = kept[at].len();
            kept[at].extend(headings);
            // If a heading changes though it is kept, only leaving the whole page keeps it.
            drafts[at] = if kept[at].len() > known { draft(at, &kept[at])? } else { None };
        }
    };
    let edited = |(((file, draft), followed), kept): (((&File, Option<Draft>), Followed), Kept)| {
        let (places, anchors) = draft.as_ref().map_or((0, 0), |draft| (draft.places, draft.new_anchors()));
        let (text, links) = followed.map_or((draft.map(|draft| draft.text), 0), |(text, links)| (Some(text), links));
        let kept = file.guard(|| located(text.as_ref().unwrap_or(&file.text), file.reading, kept))?;
        Ok(Edited { text, places, anchors, links, kept })
    };
    files.par_iter().zip(drafts).zip(followed).zip(kept).map(edited).collect()
}

fn located(text: &str, reading: Option<Reading>, kept: Kept) -> Vec<(Span, String)> {
    let Some(reading) = reading.filter(|_| !kept.is_empty()) else { return Vec::new() };
    let headings = Anchors::new(text, reading, &reading.prose(text)).headings;
    kept.into_iter().filter_map(|(at, link)| Some((headings.get(at)?.span.clone(), link))).collect()
}

impl Edited {
    /// The place of the link that keeps the heading in which `span` of the new text starts.
    pub fn link_that_keeps(&self, span: &Span) -> Option<&str> {
        let (heading, link) = self.kept.get(self.kept.partition_point(|(heading, _)| heading.end <= span.start))?;
        (heading.start <= span.start).then_some(link)
    }
}
