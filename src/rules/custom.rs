//! A team's own rules. Their matches are among each page's facts.

use super::{Finding, Proposals};
use crate::base::Authority;
use crate::facts::patterns::Owner;
use crate::index::Index;

pub fn check(index: &Index, number: usize) -> Proposals {
    let rule = &index.config.custom_rules[number];
    let mut findings = Proposals::default();
    for (page, facts) in index.pages() {
        for found in facts.matches.iter().filter(|found| found.owner == Owner::Config(number)) {
            let replacement = found.suggestions.first().cloned();
            let finding =
                Finding::new(page, found.span.clone(), &found.text, rule.message.replace("{text}", &found.text));
            let finding = finding.suggest(&found.suggestions).fix(replacement, found.marks);
            findings.push(finding.declared_safe(rule.is_safe).by(Authority::Team));
        }
    }
    findings
}
