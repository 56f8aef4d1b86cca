//! `redefined-acronym`: a page spells an acronym out twice.

use super::Finding;
use crate::index::Index;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (page, _) in index.pages().filter(|(page, _)| !index.is_glossary_page(*page)) {
        for (short, definitions) in index.defined_on(page) {
            for again in &definitions[1..] {
                let finding = Finding::new(
                    page,
                    again.short_span.clone(),
                    short,
                    format!("{short} is already spelled out on this page"),
                );
                findings.push(finding.help("keep the acronym alone here").related(
                    page,
                    definitions[0].long_span.clone(),
                    "first spelled out here",
                ));
            }
        }
    }
    findings
}
