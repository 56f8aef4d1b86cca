//! `conflicting-expansion`: one acronym, two wordings.

use super::Finding;
use super::finding::MOST_RELATED;
use crate::base::Severity;
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::conflicts::{self, Against, Fault};
use crate::index::senses::{Acronym, Site, Source};
use crate::language::forms::Form;
use crate::language::{casing, inflection};

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (short, acronym) in &index.acronyms {
        let faults = conflicts::faults(index, acronym);
        let sites: usize = acronym.senses.iter().map(|sense| sense.sites.len()).sum();
        findings
            .extend(faults.iter().map(|fault| with_other_sides(finding(short, fault), acronym, fault.sense, sites)));
    }
    findings
}

fn finding(short: &str, fault: &Fault) -> Finding {
    let site = fault.site;
    let new = |but: String| {
        Finding::new(
            site.document,
            site.span.clone(),
            short,
            format!("{short} is spelled out as `{}`, but {but}", site.long),
        )
    };
    let settle =
        format!("choose one and record it in glossary.toml; `glosslint conflicts` shows the entry for {short}");
    match &fault.against {
        Against::Glossary(entries) => {
            let forms: Vec<String> = entries.iter().take(3).map(|entry| format!("`{}`", entry.long)).collect();
            let expected = forms.join(" or ");
            let help = format!("write {expected}, or add this sense of {short} to the glossary");
            let fix = if let [entry] = entries[..] { replacement(site, entry) } else { None };
            // Baselines store this, so it must not change with the way that long forms are compared.
            let letters = entries[0].long.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            Finding { expected: letters, ..new(format!("the glossary has {expected}")) }
                .help(help)
                .fix(fix, false, site.marks)
        }
        Against::Peers => new("another glossary differs".to_owned()).help(settle),
        Against::Pages { rival, is_majority } => {
            let but = format!("{} `{}`", if *is_majority { "most places have" } else { "elsewhere as" }, rival.label);
            Finding { severity: Some(Severity::Warning), ..new(but).help(settle) }
        }
    }
}

/// Lists the places of the other wordings, taking from each in turn so that a cut leaves every side shown.
fn with_other_sides(mut finding: Finding, acronym: &Acronym, own: usize, sites: usize) -> Finding {
    let others =
        acronym.senses.iter().enumerate().filter(|(sense, _)| *sense != own).take(MOST_RELATED).map(|(_, sense)| sense);
    let mut sides: Vec<Vec<&Site>> = others.map(|sense| sense.sites.iter().take(256).collect()).collect();
    sides.iter_mut().for_each(|sites| sites.sort_by_key(|site| std::cmp::Reverse(site.rank())));
    for site in
        (0..MOST_RELATED).flat_map(|nth| sides.iter().filter_map(move |sites| sites.get(nth))).take(MOST_RELATED)
    {
        let message =
            format!("{} `{}`", if site.entry().is_some() { "the glossary has" } else { "here it is" }, site.long);
        finding = finding.related(site.document, site.span.clone(), message);
    }
    finding.more_related = sites - acronym.senses[own].sites.len() - finding.related.len();
    finding
}

/// The glossary's long form, in the case and number of the text that it replaces.
fn replacement(site: &Site, entry: &Site) -> Option<String> {
    // Wholly other words are likely another sense, unless someone has settled the matter.
    let is_settled = entry.entry().is_some_and(|entry| entry.glossary.rank == Rank::Native);
    if !is_settled && Form::new(site.long).likeness(&Form::new(entry.long)) == 0 {
        return None;
    }
    let long = casing::carried_over(site.long, &site.long.to_lowercase(), entry.long, false);
    let is_plural = matches!(site.source, Source::Page(definition) if definition.short != definition.acronym());
    Some(if is_plural { inflection::plural(&long) } else { long })
}
