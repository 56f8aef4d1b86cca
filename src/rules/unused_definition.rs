//! `unused-definition`: a page introduces an acronym and never uses it again.

use super::Finding;
use crate::index::Index;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (page, _) in index.pages().filter(|(page, _)| index.document(*page).glossary.is_none()) {
        for (short, definitions) in index.defined_on(page) {
            // For a short form of several words, such as `TF-A`, the first stands for the whole.
            let first_word = short.split([' ', '-', '/']).next().and_then(|word| index.words.get(word));
            if (1..=definitions.len()).contains(&index.usage.on_page(first_word, page).len()) {
                let message = format!("{short} is introduced but not used again on this page");
                findings.push(
                    Finding::new(page, definitions[0].short_span.clone(), short, message)
                        .help("keep just the long form"),
                );
            }
        }
    }
    findings
}
