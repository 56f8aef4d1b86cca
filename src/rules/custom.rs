//! A team's own rules. Their matches are among each page's facts.

use super::Finding;
use crate::index::Index;

pub fn check(index: &Index, number: usize) -> Vec<Finding> {
    let rule = &index.config.custom_rules[number];
    let mut findings = Vec::new();
    for (page, facts) in index.pages() {
        for found in
            facts.matches.iter().filter(|found| found.rule == number && found.replacement.as_ref() != Some(&found.text))
        {
            let help = found
                .replacement
                .as_ref()
                .map(|text| if text.is_empty() { "remove it".to_owned() } else { format!("write `{text}`") });
            let finding =
                Finding::new(page, found.span.clone(), &found.text, rule.message.replace("{text}", &found.text));
            findings.push(finding.help(help.unwrap_or_default()).fix(
                found.replacement.clone(),
                rule.is_safe,
                found.marks,
            ));
        }
    }
    findings
}
