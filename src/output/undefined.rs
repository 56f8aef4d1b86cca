//! The undefined acronyms, by how many pages use them.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::Rule;
use crate::findings::{Diagnostic, Place};

pub struct Undefined {
    pub name: String,
    pub pages: usize,
    /// Its first use on each of the first few pages.
    pub places: Vec<Arc<Place>>,
    /// What it likely stands for.
    pub guess: Option<String>,
}

/// Goes by the rule's findings, so that what the config or a page's comments allow is not listed.
pub fn gather(findings: &[Diagnostic], most_places: usize) -> Vec<Undefined> {
    let mut uses = BTreeMap::<&str, Vec<_>>::new();
    for finding in findings.iter().filter(|finding| finding.rule == Rule::UndefinedAcronym) {
        uses.entry(&finding.term).or_default().push(finding);
    }

    let mut undefined = Vec::new();
    for (name, uses) in &uses {
        undefined.push(Undefined {
            name: (*name).to_owned(),
            pages: uses.len(),
            places: uses.iter().take(most_places).map(|each| each.place.clone()).collect(),
            guess: uses[0].long_form.clone(),
        });
    }
    undefined.sort_by_key(|each| std::cmp::Reverse(each.pages));
    undefined
}
