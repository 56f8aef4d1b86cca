//! `used-before-defined`: a page uses an acronym before it spells it out.

use super::{Finding, Proposals};
use crate::evidence::acronyms::{Setting, setting_of};
use crate::facts::{Definition, Marks};
use crate::index::Index;
use crate::index::built_pages::Firsts;
use crate::index::senses::{Acronym, Site, Source};
use crate::index::usage::Use;
use crate::knowledge::acronyms;

/// A definition this close after the first use is in the same breath.
const NEARBY_BYTES: usize = 120;

pub fn check(index: &Index) -> Proposals {
    let wanted = index.acronyms.values().filter(|each| !index.is_common(each.short) && !acronyms::is_name(each.short));
    wanted.map(|acronym| findings(index, acronym)).collect()
}

fn findings(index: &Index, acronym: &Acronym) -> Proposals {
    let (short, definitions) = (acronym.short, first_definitions(index, acronym));
    let mut firsts = Firsts::default();
    for uses in index.usage.by_page(index.words.get(short)) {
        let parts = index.built_pages().whole_parts(uses[0].page());
        for part in parts.filter(|part| definitions.0.contains_key(&part.page)) {
            if let Some(&first) = uses.iter().find(|each| is_read_in_order(index, **each)) {
                firsts.offer(part, index.facts(first.page()).tokens[first.token()].start(), first);
            }
        }
    }
    let mut early = Vec::new();
    for (page, (position, first)) in firsts.0 {
        let (defined, (site, definition)) = definitions.0[&page];
        let token = index.facts(first.page()).tokens[first.token()];
        let is_nearby = first.page() == site.document && token.start() + NEARBY_BYTES >= definition.start();
        // `long form (LF)` that was not read as a definition still tells the reader.
        if position < defined && !is_nearby && !token.has(Marks::AFTER_BRACKET) {
            early.push((first, site));
        }
    }
    early.sort_by_key(|(first, _)| *first);
    early.dedup_by_key(|(first, _)| *first);
    let finding = |(first, site): (Use, &Site)| {
        let span = index.span(index.facts(first.page()), first.token());
        Finding::new(first.page(), span, short, format!("{short} is used before this page spells it out"))
            .help("move the long form to the first use")
            .related(site.document, site.span.clone(), "spelled out here")
    };
    early.into_iter().map(finding).collect()
}

/// The first definition of each built page, unless it is there to be looked up or readers meet it somewhere else.
fn first_definitions<'i, 'a>(index: &Index, acronym: &'i Acronym<'a>) -> Firsts<(&'i Site<'a>, &'a Definition)> {
    // A definition that contradicts the glossary is a conflict, and should not be moved up as it is.
    let is_declared = acronym.senses[0].rank().is_some();
    let senses = acronym.senses.iter().filter(|sense| !is_declared || sense.rank().is_some());
    let mut firsts = Firsts::default();
    for site in senses.flat_map(|sense| &sense.sites) {
        let Source::Page(definition) = site.source else { continue };
        for part in index.built_pages().parts(site.document) {
            firsts.offer(part, definition.start(), (site, definition));
        }
    }
    firsts.0.retain(|_, (_, (site, definition))| {
        let facts = index.facts(site.document);
        let marks = facts.marks(facts.tokens_in(&definition.short_span));
        site.is_sure()
            && !index.is_glossary_page(site.document)
            && !marks.intersects(Marks::IN_CELL | Marks::IN_HEADWORD | Marks::STARTS_BLOCK)
            && !facts.substitutions.has(definition.short_span.start)
    });
    firsts
}

/// A table is not read in order, nor is the text of a substitution.
fn is_read_in_order(index: &Index, each: Use) -> bool {
    let facts = index.facts(each.page());
    let token = facts.tokens[each.token()];
    setting_of(index, each) == Setting::Sentence
        && !token.has(Marks::BORROWED | Marks::AT_SYMBOL | Marks::IN_LINK | Marks::IN_HEADING | Marks::IN_CELL)
        && !index.phrase(each).is_joined()
        && !facts.substitutions.has(token.start())
}
