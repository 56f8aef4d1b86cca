//! Making the fixes that take more than one edit, as a rename makes its own: links follow a heading, and an underline or
//! a table's padding follows its text.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::edits;
use super::headings::{self, Bindings, Edited, File, Role, Sieve, Unit};
use crate::base::Result;
use crate::findings::{Edit, TermFix};

/// Passes every text that has the old or the new words of one of the `fixes`, also inside an anchor.
pub fn sieve(fixes: &[&TermFix]) -> Sieve {
    Sieve::new(fixes.iter().flat_map(|fix| [fix.edit.place.text(), &fix.edit.replacement]))
}

/// One result for each of the `files`, which are in order of path.
pub fn plan(files: &[File], fixes: &[&TermFix]) -> Result<Vec<Edited>> {
    let mut by_file = BTreeMap::<&Path, Vec<&TermFix>>::new();
    fixes.iter().for_each(|fix| by_file.entry(&fix.edit.place.path).or_default().push(fix));
    let of_file = |file: &File| file.guard(|| by_file.get(&*file.path).and_then(|own| units(file, own)));
    let units = files.par_iter().map(|file| of_file(file).map(Option::unwrap_or_default));
    headings::edit(files, &units.collect::<Result<Vec<_>>>()?)
}

fn units(file: &File, fixes: &[&TermFix]) -> Option<Vec<Unit>> {
    let reading = file.reading.filter(|_| file.role == Role::Page)?;
    let prose = reading.prose(&file.text);
    let bindings = Bindings::new(&file.text, reading, &prose);
    let labelled = |TermFix { fix, edit }: &TermFix| {
        let (place, new) = (&edit.place, edit.replacement.as_str());
        let is_free = file.text.get(place.span.clone()) == Some(place.text())
            && bindings.on(&prose, fix.marks, place, new).is_none();
        let is_plain = !edits::has_markup(place.text()) && !place.text().contains('\n');
        let (part, new) = if is_plain { (0..place.span.len(), new) } else { edits::difference(place.text(), new) };
        let span = place.span.start + part.start..place.span.start + part.end;
        let label = headings::label_around(place).filter(|_| reading.markup.is_markdown());
        is_free.then(|| (label, vec![(span, new.to_owned())]))
    };
    let renamed = |Edit { place, replacement }: &Edit| {
        Some((headings::label_around(place)?, headings::label_with(place, replacement)?))
    };
    let labels: BTreeMap<String, String> = fixes.iter().filter_map(|fix| renamed(&fix.edit)).collect();
    let relabel = |label: &str| labels.get(&headings::label_key(label)).map_or(label, String::as_str).to_owned();
    Some(headings::units(&file.text, &prose, fixes.iter().copied().filter_map(labelled), relabel))
}
