//! `expansion-variant`: one wording, with other hyphens, spacing or spelling.

use foldhash::{HashMap, HashSet};

use super::{Finding, Proposals};
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::senses::{MOST_COMPARED, Sense, Site};
use crate::language::forms::{self, Form};

pub fn check(index: &Index) -> Proposals {
    let mut findings = Proposals::default();
    for (short, sense) in
        index.acronyms.iter().flat_map(|(short, acronym)| acronym.senses.iter().map(move |sense| (short, sense)))
    {
        for (site, usual) in variants(sense).into_iter().filter(|(site, _)| site.rank() != Some(Rank::Builtin)) {
            let message = format!("{short} is spelled out as `{}`, and elsewhere as `{}`", site.long, usual.long);
            let finding = Finding::new(site.document, site.span.clone(), short, message).help("write it one way");
            findings.push(finding.related(usual.document, usual.span.clone(), format!("here it is `{}`", usual.long)));
        }
    }
    findings
}

/// Each site that is spelled otherwise than its wording usually is, with one that has the usual spelling.
fn variants<'i, 'a>(sense: &'i Sense<'a>) -> Vec<(&'i Site<'a>, &'i Site<'a>)> {
    if sense.sites.iter().all(|site| site.long == sense.label) {
        return Vec::new();
    }
    let accepted: HashSet<String> = sense.also.iter().map(|(_, site)| forms::spelling(site.long)).collect();
    let (mut of_label, mut variants) = (Vec::new(), Vec::new());
    for site in sense.sites.iter().filter(|site| site.is_sure()) {
        let (form, spelling) = (Form::new(site.long), forms::spelling(site.long));
        if form.is_variant_of(&sense.form) {
            of_label.push((site, spelling));
        } else if !accepted.contains(&spelling) {
            let also = sense.also.iter().take(MOST_COMPARED).find(|(also, _)| form.is_variant_of(also));
            variants.extend(also.map(|(_, also)| (site, also)));
        }
    }
    let mut counts = HashMap::<&str, usize>::default();
    of_label.iter().for_each(|(_, spelling)| *counts.entry(spelling).or_default() += 1);
    if let Some((usual, spelling)) =
        of_label.iter().rev().max_by_key(|(site, spelling)| (site.rank(), counts[spelling.as_str()]))
    {
        let others = of_label.iter().filter(|(_, own)| own != spelling && !accepted.contains(own));
        variants.extend(others.map(|(site, _)| (*site, *usual)));
    }
    variants
}
