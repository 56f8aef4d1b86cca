//! What the rules said, with severities, suppressions, places and baselines applied. Knows nothing of how rules work.

mod advice;
pub mod baseline;
pub mod blame;
mod commands;
mod decision;
mod diagnostic;
mod fault;
mod place;
mod severities;
mod suppression;

pub use advice::{advise, put_likeliest_first, without_command};
pub use commands::{Commands, Fixes};
pub use decision::{Decision, Entry};
pub use diagnostic::{Diagnostic, Edit, Fix, TermFix, locate_repeats, resolve};
pub use fault::Fault;
pub use place::{Place, Places, locate};
pub use severities::{Rated, Selection, Severities, term_key};
pub use suppression::silencer;

use crate::base::{Rule, RuleId};
use crate::doubts::Judged;
use crate::index::Index;

/// The findings that are on where they stand and that no comment suppresses, in order of place.
pub fn rate(index: &Index, severities: &Severities, found: Vec<(RuleId, Vec<Judged>)>) -> Vec<Rated> {
    let rate = |(rule, findings): (RuleId, Vec<Judged>)| {
        findings.into_iter().filter_map(move |finding| severities.rate(index, &rule, finding))
    };
    let mut findings: Vec<Rated> = found.into_iter().flat_map(rate).collect();
    fn place(rated: &Rated) -> impl Ord {
        (rated.finding.document, rated.finding.span.start, &rated.rule, rated.finding.span.end, &rated.finding.message)
    }
    findings.sort_by(|one, other| place(one).cmp(&place(other)));
    keep_one_a_word(&mut findings);
    suppression::apply(index, severities, &mut findings);
    findings.sort_by(|one, other| place(one).cmp(&place(other)));
    findings
}

/// The rules that may each find the same fault, from the one that knows least about it to the one that knows most.
const RIVALS: [&[Rule]; 2] = [
    &[
        Rule::UndefinedAcronym,
        Rule::InconsistentSpelling,
        Rule::InconsistentCasing,
        Rule::MisspelledAcronym,
        Rule::NameSpelling,
        Rule::MisspelledTerm,
        Rule::TermCasing,
        Rule::ForbiddenTerm,
    ],
    &[Rule::ExpansionVariant, Rule::NonstandardExpansion, Rule::ConflictingExpansion],
];

/// Of rival rules' findings that overlap, the gravest stays, or else the best informed. They are in order of place.
fn keep_one_a_word(findings: &mut Vec<Rated>) {
    let mut is_kept = vec![true; findings.len()];
    for rivals in RIVALS {
        let standing = |rated: &Rated| Some((rated.severity, rivals.iter().position(|rule| rated.rule == *rule)?));
        let mut best: Option<usize> = None;
        for (at, each) in findings.iter().enumerate().filter(|(_, each)| standing(each).is_some()) {
            let overlaps = |&other: &usize| {
                let other = &findings[other];
                other.rule != each.rule
                    && other.finding.document == each.finding.document
                    && each.finding.span.start < other.finding.span.end
            };
            let loser =
                best.filter(overlaps).map(|other| if standing(&findings[other]) > standing(each) { at } else { other });
            loser.into_iter().for_each(|loser| is_kept[loser] = false);
            best = if is_kept[at] { Some(at) } else { best };
        }
    }
    let mut is_kept = is_kept.into_iter();
    findings.retain(|_| is_kept.next() == Some(true));
}
