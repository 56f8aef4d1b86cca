//! `unused-definition`: a page introduces an acronym and never uses it again.

use foldhash::HashSet;

use super::Finding;
use crate::index::{DocumentId, Index};

pub fn check(index: &Index) -> Vec<Finding> {
    let (mut findings, built) = (Vec::new(), index.built_pages());
    for (page, _) in index.pages().filter(|(page, _)| index.document(*page).glossary.is_none()) {
        let mut seen = HashSet::default();
        for definition in index.definitions_in_order(page).filter(|each| seen.insert(each.acronym())) {
            let short = definition.acronym();
            // For a short form of several words, such as `TF-A`, the first stands for the whole.
            let first_word = short.split([' ', '-', '/']).next().and_then(|word| index.words.get(word));
            let uses = |document: DocumentId| index.usage.on_page(first_word, document).len();
            let is_used = |&document: &DocumentId| {
                let definitions = index.definitions[document].iter().filter(|each| each.acronym() == short);
                uses(document) > definitions.count()
            };
            if uses(page) > 0 && !built.parts(page).iter().flat_map(|part| built.documents(part.page)).any(is_used) {
                let message = format!("{short} is introduced but not used again on this page");
                let finding = Finding::new(page, definition.short_span.clone(), short, message);
                findings.push(finding.help("keep just the long form"));
            }
        }
    }
    findings
}
