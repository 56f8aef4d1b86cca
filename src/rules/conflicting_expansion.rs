//! `conflicting-expansion`: one acronym, two wordings.

use super::Finding;
use super::finding::MOST_RELATED;
use crate::base::Severity;
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::conflicts::{self, Against, Fault, Lead};
use crate::index::senses::{Acronym, Site};
use crate::knowledge::acronyms;
use crate::language::forms::Form;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for acronym in index.acronyms.values() {
        let faults = conflicts::faults(index, acronym);
        let sites: usize = acronym.senses.iter().map(|sense| sense.sites.len()).sum();
        findings.extend(faults.iter().map(|fault| {
            with_other_sides(finding(index, acronym, fault).doubted(doubt(acronym, fault)), acronym, fault.sense, sites)
        }));
    }
    findings
}

fn finding(index: &Index, acronym: &Acronym, fault: &Fault) -> Finding {
    let (short, site) = (acronym.short, fault.site);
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
            let fix = if let [entry] = entries[..] { replacement(index, site, entry) } else { None };
            // Baselines store this, so it must not change with the way that long forms are compared.
            let letters = entries[0].long.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            Finding { expected: letters, ..new(format!("the glossary has {expected}")) }
                .help(help)
                .fix(fix, false, site.marks)
        }
        Against::Peers => new("another glossary differs".to_owned()).help(settle),
        Against::Pages { rival, lead } => {
            let but = format!(
                "{} `{}`",
                if *lead == Lead::Majority { "most places have" } else { "elsewhere as" },
                rival.label
            );
            Finding { severity: Some(Severity::Warning), is_by_usage: true, ..new(but).help(settle) }
        }
    }
}

/// What a team chose itself leaves no doubt. A glossary that was only found may be wrong, or lack a sense.
fn doubt(acronym: &Acronym, fault: &Fault) -> Option<&'static str> {
    let own = &acronym.senses[fault.sense];
    let is_standard = |form: &Form| acronyms::is_standard(acronym.short, form);
    let may_be_grammar =
        |other: &Form| own.form.only_difference(other).is_some_and(|difference| difference.may_be_grammar());
    const GRAMMAR: &str = "the sentence may ask for this ending";
    match &fault.against {
        Against::Glossary(entries)
            if entries.iter().filter_map(|site| site.entry()).any(|entry| entry.glossary.is_chosen()) =>
        {
            None
        }
        Against::Glossary(entries) => {
            let forms: Vec<Form> = entries.iter().map(|entry| Form::new(entry.long)).collect();

            let has_followers = || {
                acronym
                    .senses
                    .iter()
                    .any(|sense| sense.rank().is_some() && sense.sites.iter().any(|site| site.entry().is_none()))
            };
            match () {
                () if forms.iter().all(|form| own.form.likeness(form) == 0) => {
                    Some("with no word in common, it is likely another sense")
                }
                () if forms.iter().any(may_be_grammar) => Some(GRAMMAR),
                () if is_standard(&own.form) => {
                    Some("this is a standard wording, so the glossary may be what is wrong")
                }
                () if own.sites.len() > 1 && !has_followers() && !forms.iter().any(is_standard) => {
                    Some("no page has the glossary's wording, so that may be what is wrong")
                }
                () => None,
            }
        }
        Against::Pages { rival, .. }
            if may_be_grammar(&rival.form) && is_standard(&own.form) == is_standard(&rival.form) =>
        {
            Some(GRAMMAR)
        }
        Against::Pages { .. } | Against::Peers => None,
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
fn replacement(index: &Index, site: &Site, entry: &Site) -> Option<String> {
    // Wholly other words are likely another sense, unless someone has settled the matter.
    let is_settled = entry.entry().is_some_and(|entry| entry.glossary.rank == Rank::Native);
    if !is_settled && Form::new(site.long).likeness(&Form::new(entry.long)) == 0 {
        return None;
    }
    site.reworded(index.corpus, &entry.in_sentence())
}
