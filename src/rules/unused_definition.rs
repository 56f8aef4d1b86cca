//! `unused-definition`: a page introduces an acronym and never uses it again.

use foldhash::HashSet;

use super::{Finding, Proposals};
use crate::index::{DocumentId, Index};

pub fn check(index: &Index) -> Proposals {
    let (mut findings, built) = (Proposals::default(), index.built_pages());
    for (page, _) in index.pages().filter(|(page, _)| index.document(*page).glossary.is_none()) {
        let mut seen = HashSet::default();
        for definition in index.definitions_in_order(page).filter(|each| seen.insert(each.acronym())) {
            let short = definition.acronym();
            // For a short form of several words, such as `TF-A`, the first stands for the whole.
            let first_word = short.split([' ', '-', '/']).next().and_then(|word| index.words.get(word));
            let uses = |document: DocumentId| index.usage.on_page(first_word, document);
            let is_used = |&document: &DocumentId| {
                let (tokens, definitions) = (&index.facts(document).tokens, &index.definitions[document]);
                let is_defining = |at: usize| {
                    let before = &definitions[..definitions.partition_point(|each| each.short_span.start <= at)];
                    before.last().is_some_and(|last| last.short_span.contains(&at))
                };
                uses(document).iter().any(|each| !is_defining(tokens[each.token()].start()))
            };
            if !uses(page).is_empty()
                && !built.parts(page).iter().flat_map(|part| built.documents(part.page)).any(is_used)
            {
                let message = format!("{short} is introduced but not used again on this page");
                let finding = Finding::new(page, definition.short_span.clone(), short, message);
                findings.push(finding.help("keep just the long form"));
            }
        }
    }
    findings
}
