//! `redefined-acronym`: a page spells an acronym out twice.

use foldhash::HashMap;

use super::{Finding, Proposals};
use crate::index::Index;
use crate::index::built_pages::Firsts;

pub fn check(index: &Index) -> Proposals {
    let pages = index.pages().filter(|(page, _)| !index.is_glossary_page(*page));
    let all = pages.flat_map(|(page, _)| index.definitions_in_order(page).map(move |definition| (page, definition)));
    let (all, built): (Vec<_>, _) = (all.collect(), index.built_pages());
    let mut firsts = HashMap::<&str, Firsts<_>>::default();
    for &(document, definition) in &all {
        let firsts = firsts.entry(definition.acronym()).or_default();
        built.whole_parts(document).for_each(|part| firsts.offer(part, definition.start(), (document, definition)));
    }
    let mut findings = Proposals::default();
    for (document, again) in all {
        let short = again.acronym();
        let earlier = built.whole_parts(document).map(|part| {
            Some(firsts[short].0[&part.page]).filter(|(position, _)| *position < part.position(again.start()))
        });
        // A file that several pages include keeps the long form while one of them needs it.
        if let Some(&[(_, (first_document, first)), ..]) = earlier.collect::<Option<Vec<_>>>().as_deref() {
            let message = format!("{short} is already spelled out on this page");
            let finding = Finding::new(document, again.short_span.clone(), short, message);
            let finding = finding.help("keep the acronym alone here");
            findings.push(finding.related(first_document, first.long_span.clone(), "first spelled out here"));
        }
    }
    findings
}
