//! What the formats for CI services share.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::Outcome;
use crate::base::paths;
use crate::findings::baseline::KnownFinding;
use crate::findings::{Diagnostic, Place};
use crate::output::text::without_controls;

/// The path from the top of the repository, which is how a service finds a file.
pub fn path(place: &Place, outcome: &Outcome) -> String {
    paths::relative(&place.path, &outcome.repository)
}

/// The related places that a service can link to. A built-in glossary has no file.
pub fn related(each: &Diagnostic) -> impl Iterator<Item = (&Place, String)> {
    let in_files = each.related.iter().filter(|(place, _)| place.path.is_absolute());
    in_files.map(|(place, message)| (&**place, without_controls(message)))
}

/// What is wrong and what to do, on one line that is never empty.
pub fn advice(each: &Diagnostic) -> String {
    let message = if each.message.trim().is_empty() { each.rule.name() } else { &each.message };
    let help = if each.help.is_empty() { String::new() } else { format!(" (help: {})", each.help) };
    without_controls(&format!("{message}{help}"))
}

/// Services cut long lists short, so the order decides what is seen.
pub fn gravest_first(outcome: &Outcome) -> Vec<&Diagnostic> {
    let mut diagnostics: Vec<_> = outcome.diagnostics.iter().collect();
    diagnostics.sort_by_key(|each| Reverse(each.severity));
    diagnostics
}

/// Each finding, gravest first, with a fingerprint that is its alone and that stays when lines move.
pub fn fingerprinted(outcome: &Outcome) -> impl Iterator<Item = (&Diagnostic, String)> {
    let mut seen = HashMap::<u64, usize>::default();
    gravest_first(outcome).into_iter().map(move |each| {
        let hash = KnownFinding::of(each, &outcome.repository).fingerprint();
        let nth = seen.entry(hash).or_default();
        *nth += 1;
        (each, format!("{hash:016x}:{nth}"))
    })
}
