//! `used-before-defined`: a page uses an acronym before it spells it out.

use super::Finding;
use crate::evidence::acronyms::{Setting, setting_of};
use crate::facts::Marks;
use crate::index::Index;
use crate::index::senses::Source;
use crate::index::usage::Use;
use crate::knowledge::acronyms;

/// A definition this close after the first use is in the same breath.
const NEARBY_BYTES: usize = 120;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (short, acronym) in
        index.acronyms.iter().filter(|(short, _)| !index.is_common(short) && !acronyms::is_name(short))
    {
        // A definition that contradicts the glossary is a conflict, and should not be moved up as it is.
        let is_declared = acronym.senses[0].rank().is_some();
        let sites =
            acronym.senses.iter().filter(|sense| !is_declared || sense.rank().is_some()).flat_map(|sense| &sense.sites);
        let mut definitions: Vec<_> = sites
            .filter_map(|site| if let Source::Page(found) = site.source { Some((site, found)) } else { None })
            .collect();
        definitions.sort_by_key(|(site, _)| (site.document, site.span.start));
        definitions.dedup_by_key(|(site, _)| site.document);
        for (site, definition) in
            definitions.into_iter().filter(|(site, _)| site.is_sure() && !index.is_glossary_page(site.document))
        {
            let Some(facts) = index.document(site.document).facts() else { continue };
            let mut uses = index.usage.on_page(index.words.get(short), site.document).iter();
            // A table is not read in order, and a definition in one is there to be looked up.
            let is_in_order = |each: &&Use| {
                setting_of(index, **each) == Setting::Sentence
                    && !facts.tokens[each.token()].has(Marks::BORROWED | Marks::AT_SYMBOL | Marks::IN_LINK)
                    && !index.phrase(**each).is_joined()
                    && !facts.tokens[each.token()].has(Marks::IN_HEADING)
                    && !facts.tokens[each.token()].has(Marks::IN_CELL)
            };
            let is_listed = facts
                .marks(facts.tokens_in(&definition.short_span))
                .intersects(Marks::IN_CELL | Marks::IN_HEADWORD | Marks::STARTS_BLOCK);
            let Some(first) = uses.find(is_in_order).filter(|_| !is_listed).map(|each| each.token()) else { continue };
            // `long form (LF)` that was not read as a definition still tells the reader.
            if facts.tokens[first].start() + NEARBY_BYTES < definition.start()
                && !facts.tokens[first].has(Marks::AFTER_BRACKET)
            {
                let finding = Finding::new(
                    site.document,
                    index.span(facts, first),
                    short,
                    format!("{short} is used before this page spells it out"),
                );
                findings.push(finding.help("move the long form to the first use").related(
                    site.document,
                    site.span.clone(),
                    "spelled out here",
                ));
            }
        }
    }
    findings
}
