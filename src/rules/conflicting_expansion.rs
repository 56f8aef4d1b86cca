//! `conflicting-expansion`: one acronym, two wordings.

use super::finding::MOST_RELATED;
use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind, Severity};
use crate::evidence::Votes;
use crate::evidence::long_forms::{self, NearMiss};
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::conflicts::{self, Against, Fault, Lead};
use crate::index::senses::{self, Acronym, Site};
use crate::language::forms::Form;

pub fn check(index: &Index) -> Proposals {
    let mut findings = Proposals::default();
    for acronym in index.acronyms.values() {
        let faults = conflicts::faults(index, acronym);
        let sites: usize = acronym.senses.iter().map(|sense| sense.sites.len()).sum();
        findings.extend(
            faults.iter().map(|fault| with_other_sides(finding(index, acronym, fault), acronym, fault.sense, sites)),
        );
    }
    findings.extend(long_forms::near_misses(index).iter().map(|each| unpaired(index, each)));
    findings
}

/// A phrase that is nearly a long form, with no acronym beside it.
fn unpaired(index: &Index, NearMiss { acronym, sense, at }: &NearMiss) -> Finding {
    let (short, written) = (acronym.short, at.written(index));
    let site = sense.sites.iter().find(|site| site.long == sense.label).unwrap_or(&sense.sites[0]);
    let message = format!("`{written}` is nearly `{}`, which {short} stands for", sense.label);
    let wanted = senses::reworded(&written, &site.in_sentence(), false);
    let finding = Finding::new(at.page, at.span(index), short, message)
        .help(format!("write `{wanted}`"))
        .related(site.document, site.span.clone(), format!("here it is `{}`", site.long))
        .claim(Claim::new(FaultKind::LongForm, Authority::Knowledge, written, &wanted));
    Finding {
        severity: Some(Severity::Warning),
        ..finding.fix(Some(wanted), index.facts(at.page).marks(at.tokens.clone()))
    }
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
    let settle = format!("choose one and record it in the glossary; `glosslint conflicts` shows the entry for {short}");
    match &fault.against {
        Against::Glossary(entries) => {
            let forms: Vec<String> = entries.iter().take(3).map(|entry| format!("`{}`", entry.long)).collect();
            let expected = forms.join(" or ");
            let help = format!("write {expected}, or add this sense of {short} to the glossary");
            let fix = if let [entry] = entries[..] { site.reworded(index.corpus, &entry.in_sentence()) } else { None };
            let own = &acronym.senses[fault.sense];
            let nearest =
                entries.iter().max_by_key(|entry| own.form.likeness(&Form::new(entry.long))).unwrap_or(&entries[0]);
            // Wholly other words are likely another sense, unless someone has settled the matter.
            let may_be_another_sense =
                nearest.rank() != Some(Rank::Native) && own.form.likeness(&Form::new(nearest.long)) == 0;
            let is_chosen = entries.iter().filter_map(|site| site.entry()).any(|entry| entry.glossary.is_chosen());
            let authority = if is_chosen { Authority::Team } else { Authority::FoundGlossary };
            let declared = acronym.senses.iter().take(MOST_RELATED).filter(|sense| sense.rank().is_some());
            let following = declared.flat_map(|sense| &sense.sites).take(256).filter(|site| site.entry().is_none());
            let votes = Votes::agreeing(index, following.map(|site| site.document))
                .against(index, own.sites.iter().take(256).map(|site| site.document));
            // Baselines store this, so it must not change with the way that long forms are compared.
            let letters = entries[0].long.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            Finding { expected: letters, ..new(format!("the glossary has {expected}")) }
                .help(help)
                .fix(fix, site.marks)
                .only_for_term(may_be_another_sense)
                .claim(Claim::new(FaultKind::LongForm, authority, site.long, nearest.long).votes(votes))
        }
        Against::Peers => {
            let own = &acronym.senses[fault.sense];
            let others = acronym.senses.iter().take(MOST_RELATED).filter(|other| other.label != own.label);
            let nearest =
                others.filter(|other| other.rank().is_some()).max_by_key(|other| own.form.likeness(&other.form));
            let authority = site.entry().map_or(Authority::FoundGlossary, |entry| entry.authority());
            let claim = Claim::new(FaultKind::LongForm, authority, site.long, nearest.unwrap_or(own).label);
            new("another glossary differs".to_owned()).help(settle).claim(claim)
        }
        Against::Pages { rival, lead } => {
            let but = format!(
                "{} `{}`",
                if *lead == Lead::Majority { "most places have" } else { "elsewhere as" },
                rival.label
            );
            Finding { severity: Some(Severity::Warning), ..new(but).help(settle) }.claim(Claim::new(
                FaultKind::LongForm,
                Authority::Knowledge,
                site.long,
                rival.label,
            ))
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
