//! `glossary-duplicate`: the same entry twice in one glossary.

use std::collections::hash_map::Entry as Slot;

use foldhash::HashMap;

use super::{Finding, Proposals};
use crate::glossary::Rank;
use crate::index::{Index, ListedTerm};
use crate::language::forms::Form;

pub fn check(index: &Index) -> Proposals {
    let mut by_name = HashMap::<_, Vec<ListedTerm>>::default();
    for entry in index.entries.iter().filter(|entry| entry.glossary.rank != Rank::Builtin) {
        by_name
            .entry((entry.glossary.origin.as_os_str(), &entry.term.name, entry.term.paths.patterns()))
            .or_default()
            .push(*entry);
    }
    let mut findings = Proposals::default();
    for entries in by_name.values().filter(|entries| entries.len() > 1) {
        let mut senses = HashMap::<String, ListedTerm>::default();
        for &entry in entries {
            // Another long form is another sense; so is another definition, where there is no long form.
            let sense = entry.term.long_text().or(entry.term.definition.as_deref()).unwrap_or_default();
            match senses.entry(Form::new(sense).key) {
                Slot::Vacant(slot) => _ = slot.insert(entry),
                Slot::Occupied(first) => {
                    let (name, first) = (&entry.term.name, first.get());
                    let finding = Finding::new(
                        entry.document,
                        entry.term.span.clone(),
                        name,
                        format!("the glossary lists `{name}` twice"),
                    );
                    findings.push(finding.help("merge the two entries").related(
                        first.document,
                        first.term.span.clone(),
                        "first listed here",
                    ));
                }
            }
        }
    }
    findings
}
