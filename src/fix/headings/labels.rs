//! Markdown labels, as in `[label]`, which change together with their definitions or not at all.

use std::collections::BTreeMap;

use super::draft::Unit;
use super::file::{Edit, Stretches};
use super::links::{defined_labels, hidden_labels, label_key};
use crate::findings::Place;
use crate::prose::Prose;

/// The key of the `[label]` or `[label][]` that `place` is in, if it is in one.
pub fn label_around(place: &Place) -> Option<String> {
    label_with(place, place.text()).map(|label| label_key(&label))
}

/// The text of that label, with `text` in `place`.
pub fn label_with(place: &Place, text: &str) -> Option<String> {
    let (before, after) = (place.before(), place.after());
    let start = before[before.rfind(['[', ']'])?..].strip_prefix('[')?;
    let (end, rest) = after.split_at(after.find(['[', ']'])?);
    let rest = rest.strip_prefix(']')?;
    // A notebook keeps a cell's lines in a JSON list.
    let is_list = start.starts_with('"') && end.ends_with('"');
    (!is_list && (!rest.starts_with(['(', '[']) || rest.starts_with("[]"))).then(|| [start, text, end].concat())
}

/// A unit for each place's edits, and one for all the places in one label. `relabel` gives a label's new text.
pub fn units(
    text: &str,
    prose: &Prose,
    places: impl Iterator<Item = (Option<String>, Vec<Edit>)>,
    relabel: impl Fn(&str) -> String,
) -> Vec<Unit> {
    let (mut units, mut by_label, defined) = (Vec::new(), BTreeMap::<String, Unit>::new(), defined_labels(text));
    for (label, edits) in places {
        match label {
            Some(label) if !defined.contains(&label) => {}
            Some(label) => {
                let unit = by_label.entry(label).or_default();
                unit.edits.extend(edits);
                unit.places += 1;
            }
            None => units.push(Unit { edits, places: 1 }),
        }
    }
    // A label's definition, and the links that name it beside a text of their own, change with it.
    let code = Stretches::of_code(prose);
    for span in hidden_labels(text).filter(|span| !code.touch(span)) {
        if let Some(unit) = by_label.get_mut(&label_key(&text[span.clone()])) {
            unit.edits.push((span.clone(), relabel(&text[span])));
        }
    }
    units.extend(by_label.into_values());
    units
}
