//! `missing-from-glossary`: an acronym that several pages use and the glossary lacks.

use super::Finding;
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::senses::Source;
use crate::language::kinds;

const SEVERAL_PAGES: usize = 3;

pub fn check(index: &Index) -> Vec<Finding> {
    // The terms section of one page is not where a project's acronyms belong.
    if !index
        .entries
        .iter()
        .any(|entry| entry.glossary.rank != Rank::Builtin && (entry.glossary.is_named || !entry.glossary.is_section))
    {
        return Vec::new();
    }
    let is_missing =
        |short: &str| kinds::looks_like_acronym(short) && !index.is_in_glossary(short) && !index.is_common(short);
    let mut findings = Vec::new();
    for (short, acronym) in index.acronyms.iter().filter(|(short, _)| is_missing(short)) {
        let Some(site) = acronym.senses[0].sites.iter().find(|site| site.is_sure()) else { continue };
        if let Source::Page(definition) = site.source
            && let pages = index.usage.by_page(index.words.get(short)).count()
            && pages >= SEVERAL_PAGES
        {
            let message = format!("{short} is used on {pages} pages but is not in the glossary");
            let finding = Finding::new(site.document, definition.short_span.clone(), short, message);
            findings.push(
                finding
                    .help(format!("add it as `{}`; `glosslint glossary draft` writes the entries", site.long))
                    .once(),
            );
        }
    }
    findings
}
