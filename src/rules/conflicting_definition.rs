//! `conflicting-definition`: two glossaries describe one term with next to nothing in common, or with other figures.

use super::{Finding, Proposals};
use crate::glossary::description::Likeness;
use crate::index::descriptions::{self, Difference, Disputed};
use crate::index::{Index, ListedTerm};
use crate::language::forms::Form;
use crate::language::squeeze;

/// How much of the other description a finding quotes.
const QUOTED_BYTES: usize = 200;

pub fn check(index: &Index) -> Proposals {
    let findings = |term: &Disputed| term.differences.iter().filter_map(|each| finding(term, each)).collect::<Vec<_>>();
    descriptions::all(index).iter().flat_map(findings).collect()
}

fn finding(term: &Disputed, difference: &Difference) -> Option<Finding> {
    let (own, rival) = (term.entries[difference.own].entry, &term.entries[difference.rival]);
    let name = &own.term.name;
    let message = match &difference.likeness {
        _ if is_spelled_out_otherwise(own, rival.entry) => return None,
        Likeness::Slight(_) => {
            format!("this description of `{name}` has next to nothing in common with another glossary's")
        }
        Likeness::OtherFigures(ours, theirs) => {
            format!("this description of `{name}` says `{ours}`, but another glossary's says `{theirs}`")
        }
        Likeness::Partial(_) | Likeness::Same => return None,
    };
    let finding = Finding::new(own.document, own.term.span.clone(), &rival.entry.term.name, message)
        .help("make them agree, or list both senses in one glossary; `glosslint conflicts` shows them side by side");
    Some(finding.related(
        rival.entry.document,
        rival.entry.term.span.clone(),
        format!("here it is `{}`", opening(rival.text)),
    ))
}

/// Then the long forms are the conflict, or the two are separate senses.
fn is_spelled_out_otherwise(own: ListedTerm, rival: ListedTerm) -> bool {
    let is_accepted =
        |by: ListedTerm, long: &str| by.term.long_forms().any(|each| Form::new(each).agrees_with(&Form::new(long)));
    let both = own.term.long_text().zip(rival.term.long_text());
    both.is_some_and(|(ours, theirs)| !is_accepted(rival, ours) && !is_accepted(own, theirs))
}

fn opening(text: &str) -> String {
    let text = squeeze(text);
    match &text[..text.floor_char_boundary(QUOTED_BYTES)] {
        whole if whole.len() == text.len() => text,
        part => format!("{}…", part.rsplit_once(' ').map_or(part, |(words, _)| words)),
    }
}
