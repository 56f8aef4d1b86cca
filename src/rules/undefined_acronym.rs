//! `undefined-acronym`: an acronym that nothing explains.

use super::Finding;
use crate::index::{Index, evidence, initials};

pub fn check(index: &Index) -> Vec<Finding> {
    let undefined = evidence::undefined(index);
    let likely = initials::likely_long_forms(index, undefined.iter().map(|(acronym, _)| *acronym));
    let mut findings = Vec::new();
    for (acronym, uses) in &undefined {
        for each in uses {
            let Some(facts) = index.document(each.page()).facts() else { continue };
            let finding = Finding::new(
                each.page(),
                index.span(facts, each.token()),
                acronym,
                format!("{acronym} is never defined"),
            );
            findings.push(match likely.get(acronym) {
                Some(phrase) => {
                    Finding { message: format!("{}; it may stand for `{}`", finding.message, phrase.text), ..finding }
                        .help(format!(
                            "if so, write `{} ({acronym})` at its first use, or add it to the glossary",
                            phrase.text
                        ))
                        .related(phrase.page, phrase.span.clone(), format!("`{}` has these initials", phrase.text))
                }
                None => finding.help(
                    "spell it out once, add it to the glossary, or list it under `acronyms.known` in glosslint.toml",
                ),
            });
        }
    }
    findings
}
