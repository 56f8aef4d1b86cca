//! The fields that a project is plainly in, going by the acronyms that it uses.

use std::collections::BTreeMap;

use crate::knowledge::acronyms::{self, GENERAL, Meaning};

/// A field needs this much evidence, where an acronym that belongs to it alone counts 1,
const LEAST: f32 = 5.0;
/// and this share of all the evidence.
const LEAST_SHARE: f32 = 0.1;

/// Each field that the project is in, with its evidence.
pub struct Fields(BTreeMap<&'static str, f32>);

impl Fields {
    /// `used` are the project's words in capitals, in a fixed order, each with whether the project explains it.
    pub fn new<'a>(used: impl Iterator<Item = (&'a str, bool)>) -> Self {
        let (mut evidence, mut explained) = (BTreeMap::<&str, f32>::new(), BTreeMap::<&str, f32>::new());
        // Two letters mean something in every field.
        for (short, is_explained) in used.filter(|(short, _)| short.len() > 2) {
            let mut fields: Vec<&str> = acronyms::meanings(short).map(|meaning| meaning.field).collect();
            fields.dedup();
            let tally = if is_explained { &mut explained } else { &mut evidence };
            if !fields.contains(&GENERAL) {
                fields.iter().for_each(|field| *tally.entry(field).or_default() += 1.0 / fields.len() as f32);
            }
        }
        let least = LEAST.max(LEAST_SHARE * evidence.values().sum::<f32>());
        // Docs that explain most of a field's acronyms do not take their readers to know it.
        evidence
            .retain(|field, weight| *weight >= least && *weight * 2.0 > explained.get(field).copied().unwrap_or(0.0));
        if !evidence.is_empty() {
            evidence.insert(GENERAL, 0.0);
        }
        Self(evidence)
    }

    /// What `short` stands for in the project's own field, or else in most fields.
    pub fn usual_long_form(&self, short: &str) -> Option<&'static str> {
        if let Some(familiar) = self.familiar(short) {
            return familiar.wordings().next();
        }
        let all: Vec<&str> = acronyms::meanings(short).filter_map(|meaning| meaning.wordings().next()).collect();
        let is_usual =
            |long: &&str| all.iter().filter(|other| other.eq_ignore_ascii_case(long)).count() * 2 > all.len();
        all.iter().copied().find(is_usual)
    }

    /// The sense of `short` that readers of these docs likely know.
    pub fn familiar(&self, short: &str) -> Option<Meaning> {
        let weighed = acronyms::meanings(short).filter_map(|meaning| Some((*self.0.get(meaning.field)?, meaning)));
        weighed.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, meaning)| meaning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_takes_many_acronyms_that_are_left_unexplained() {
        let used = ["BGP", "OSPF", "MPLS", "VRRP", "LACP", "LLDP", "VXLAN", "IGMP", "ECMP", "EVPN", "EIGRP", "RSTP"];
        let field = |count: usize, is_explained: bool, short: &str| {
            Fields::new(used[..count].iter().map(|short| (*short, is_explained)))
                .familiar(short)
                .map(|meaning| meaning.field)
        };
        assert_eq!(field(12, false, "OSPF"), Some("networking"));
        assert_eq!([field(2, false, "OSPF"), field(12, true, "OSPF"), field(12, false, "CRISPR")], [None; 3]);
    }
}
