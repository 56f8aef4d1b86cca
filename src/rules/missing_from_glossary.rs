//! `missing-from-glossary`: an acronym that several pages use and the glossary lacks.

use super::{Finding, Proposals};
use crate::glossary::Rank;
use crate::index::senses::Source;
use crate::index::{Index, ListedTerm};
use crate::knowledge::acronyms;
use crate::language::kinds;

const SEVERAL_PAGES: usize = 3;
/// A few pages may be one corner of the docs, so an acronym of the wider world needs this many.
const MANY_PAGES: usize = 5;

pub fn check(index: &Index) -> Proposals {
    // The terms section of one page is not where a project's acronyms belong, nor is a found glossary that has none.
    let is_for_acronyms = |entry: &ListedTerm| {
        entry.glossary.rank != Rank::Builtin
            && (entry.glossary.is_chosen() || !entry.glossary.is_section && entry.term.long.is_some())
    };
    if !index.entries.iter().any(is_for_acronyms) {
        return Proposals::default();
    }
    let is_missing = |short: &str| {
        kinds::looks_like_acronym(short)
            && !index.is_in_glossary(short)
            && !index.is_common(short)
            && !acronyms::is_name(short)
            && short.len() > 2
            // A glossary page may list it in a shape that is no entry.
            && !index.usage.by_page(index.words.get(short)).any(|uses| index.is_glossary_page(uses[0].page()))
    };
    let mut findings = Proposals::default();
    for (short, acronym) in index.acronyms.iter().filter(|(short, _)| is_missing(short)) {
        let Some(site) = acronym.senses[0].sites.iter().find(|site| site.is_sure()) else { continue };
        if let Source::Page(definition) = site.source
            && let pages = index.usage.by_page(index.words.get(short)).count()
            && pages >= if !acronyms::is_listed(short) { SEVERAL_PAGES } else { MANY_PAGES }
        {
            let message = format!("{short} is used on {pages} pages but is not in the glossary");
            let finding = Finding {
                long_form: Some(site.long.to_owned()),
                ..Finding::new(site.document, definition.short_span.clone(), short, message)
            };
            findings.push(
                finding
                    .help(format!("add it as `{}`; `glosslint glossary draft` writes the entries", site.long))
                    .once(),
            );
        }
    }
    findings
}
