//! `expansion-variant`: one wording, with other hyphens, spacing or spelling.

use foldhash::HashMap;

use super::Finding;
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::senses::Site;
use crate::language::forms::{self, Form};

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (short, sense) in
        index.acronyms.iter().flat_map(|(short, acronym)| acronym.senses.iter().map(move |sense| (short, sense)))
    {
        if sense.sites.iter().all(|site| site.long == sense.label) {
            continue;
        }
        let is_variant = |site: &&Site| site.is_sure() && Form::new(site.long).is_variant_of(&sense.form);
        let sites: Vec<(&Site, String)> =
            sense.sites.iter().filter(is_variant).map(|site| (site, forms::spelling(site.long))).collect();
        let mut counts = HashMap::<&str, usize>::default();
        sites.iter().for_each(|(_, spelling)| *counts.entry(spelling).or_default() += 1);
        let Some((usual, spelling)) =
            sites.iter().rev().max_by_key(|(site, spelling)| (site.rank(), counts[spelling.as_str()]))
        else {
            continue;
        };
        for (site, _) in sites.iter().filter(|(site, own)| own != spelling && site.rank() != Some(Rank::Builtin)) {
            let message = format!("{short} is spelled out as `{}`, and elsewhere as `{}`", site.long, usual.long);
            let finding = Finding::new(site.document, site.span.clone(), short, message).help("write it one way");
            findings.push(finding.related(usual.document, usual.span.clone(), format!("here it is `{}`", usual.long)));
        }
    }
    findings
}
