//! `undefined-acronym`: an acronym that nothing explains.

use super::Finding;
use crate::index::usage::Use;
use crate::index::{Index, evidence, initials};

/// Each undefined acronym with its first use on each page, in alphabetical order.
pub fn undefined<'a>(index: &Index<'a>) -> Vec<(&'a str, Vec<Use>)> {
    let judge = evidence::Judge::new(index);
    let unknown = index.usage.capitals.keys().filter(|&&word| !index.is_known(index.words.text(word)));
    let mut found: Vec<_> =
        unknown.filter_map(|&word| Some((index.words.text(word), judge.uses_as_acronym(word)?))).collect();
    found.sort_by_key(|(acronym, _)| *acronym);
    found
}

pub fn check(index: &Index) -> Vec<Finding> {
    let undefined = undefined(index);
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
