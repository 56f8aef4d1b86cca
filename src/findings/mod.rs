//! What the rules said, with severities, suppressions, places and baselines applied. Knows nothing of how rules work.

mod advice;
pub mod baseline;
pub mod blame;
mod decision;
mod diagnostic;
mod fault;
mod place;
mod severities;
mod suppression;

pub use advice::{advise, put_likeliest_first};
pub use decision::{Commands, Decision, Entry};
pub use diagnostic::{Diagnostic, Edit, resolve};
pub use fault::Fault;
pub use place::{Place, Places, locate};
pub use severities::{Rated, Selection, Severities};
pub use suppression::silencer;

use foldhash::HashMap;

use crate::base::{Rule, RuleId, Severity, catalogue};
use crate::index::Index;
use crate::rules::Finding;

/// The findings that are on where they stand and that no comment suppresses, in order of place.
pub fn rate(index: &Index, severities: &Severities, found: Vec<(RuleId, Vec<Finding>)>) -> Vec<Rated> {
    let rate = |(rule, findings): (RuleId, Vec<Finding>)| {
        findings.into_iter().filter_map(move |finding| severities.rate(index, &rule, finding))
    };
    let mut findings: Vec<Rated> = found.into_iter().flat_map(rate).collect();
    give_way(&mut findings);
    suppression::apply(index, severities, &mut findings);
    fn place(rated: &Rated) -> impl Ord {
        (rated.finding.document, rated.finding.span.start, &rated.rule, rated.finding.span.end, &rated.finding.message)
    }
    findings.sort_by(|one, other| place(one).cmp(&place(other)));
    findings
}

/// One fault is reported once, by the rule that knows most about it.
fn give_way(findings: &mut Vec<Rated>) {
    let mut rules_at = HashMap::<_, Vec<(Rule, Severity)>>::default();
    for rated in findings.iter() {
        let rules = rules_at.entry((rated.finding.document, rated.finding.span.start)).or_default();
        rules.extend(rated.rule.built_in().map(|rule| (rule, rated.severity)));
    }
    findings.retain(|rated| {
        let betters = rated.rule.built_in().map_or(&[][..], |rule| &catalogue::of(rule).yields_to);
        let mut others = rules_at[&(rated.finding.document, rated.finding.span.start)].iter();
        !others
            .any(|(rule, severity)| *severity >= rated.severity && betters.iter().any(|better| better == rule.name()))
    });
}
