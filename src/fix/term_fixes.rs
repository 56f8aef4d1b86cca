//! Making the fixes that take more than one edit, as a rename makes its own: links follow a heading, and an underline or
//! a table's padding follows its text.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::headings::{self, Bindings, Edited, File, Role, Sieve, Unit};
use crate::base::Result;
use crate::findings::TermFix;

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
    let unit = |TermFix { fix, edit }: &TermFix| {
        let is_free = file.text.get(edit.place.span.clone()) == Some(edit.place.text())
            && bindings.on(&prose, fix.marks, &edit.place, &edit.replacement).is_none();
        is_free.then(|| Unit { edits: vec![(edit.place.span.clone(), edit.replacement.clone())], places: 1 })
    };
    Some(fixes.iter().copied().filter_map(unit).collect())
}
