//! `ambiguous-acronym`: an acronym with several senses, on a page that does not say which.

use super::unexpanded_first_use::Spelled;
use super::{Finding, Proposals};
use crate::index::senses::{Acronym, Sense};
use crate::index::{Index, conflicts};

const MOST_NAMED: usize = 4;

pub fn check(index: &Index) -> Proposals {
    let is_ambiguous = |(short, acronym): &(&&str, &Acronym)| {
        let is_declared = acronym.senses[0].rank().is_some();
        acronym.sure_senses().nth(1).is_some()
            && (is_declared || !index.is_common(short) && conflicts::faults(index, acronym).is_empty())
    };
    let ambiguous: Vec<_> = index.acronyms.iter().filter(is_ambiguous).collect();
    let mut spelled = Spelled::new(index, ambiguous.iter().copied());
    let mut findings = Proposals::default();
    for (short, acronym) in ambiguous {
        for uses in index.usage.by_page(index.words.get(short)) {
            let (page, name) = (uses[0].page(), &index.document(uses[0].page()).name);
            let senses = senses_for(acronym, name);
            let Some(facts) = index.document(page).facts().filter(|_| senses.len() > 1 && !spelled.is_on(page, short))
            else {
                continue;
            };
            let forms: Vec<String> = senses.iter().map(|sense| format!("`{}`", sense.label)).collect();
            let finding = Finding::new(
                page,
                index.span(facts, uses[0].token()),
                short,
                format!("{short} may mean {}", forms.join(" or ")),
            );
            let finding = finding.help("spell it out at its first use on this page");
            let related = |finding: Finding, sense: &&Sense| {
                finding.related(
                    sense.sites[0].document,
                    sense.sites[0].span.clone(),
                    format!("here it is `{}`", sense.sites[0].long),
                )
            };
            findings.push(senses.iter().fold(finding, related));
        }
    }
    findings
}

/// The senses that one glossary declares for the file `name`; or, if no glossary has the acronym, those in prose.
fn senses_for<'i, 'a>(acronym: &'i Acronym<'a>, name: &str) -> Vec<&'i Sense<'a>> {
    let entry_of = |sense: &Sense<'a>| {
        let entries = sense.sites.iter().take(64).filter_map(|site| site.entry());
        entries
            .filter(|entry| entry.term.paths.allows(name))
            .map(|entry| (entry.glossary.rank, &entry.glossary.origin))
            .collect::<Vec<_>>()
    };
    let senses = acronym.sure_senses().take(MOST_NAMED);
    match senses.clone().flat_map(entry_of).max_by_key(|(rank, _)| *rank) {
        None if senses.clone().all(|sense| sense.sites.iter().take(64).all(|site| site.entry().is_none())) => {
            senses.collect()
        }
        None => Vec::new(),
        Some((top, _)) => {
            let glossaries = senses.clone().flat_map(entry_of).filter(|(rank, _)| *rank == top);
            let listed = glossaries
                .map(|glossary| senses.clone().filter(|sense| entry_of(sense).contains(&glossary)).collect::<Vec<_>>());
            listed.max_by_key(Vec::len).unwrap_or_default()
        }
    }
}
