//! The fields that a project is plainly in, going by the acronyms that it uses.

use std::collections::BTreeMap;

use crate::knowledge::acronyms::{self, GENERAL, Meaning};

/// A field needs this much evidence, where an acronym that belongs to it alone counts 1,
const LEAST: f32 = 5.0;
/// and this share of all the evidence.
const LEAST_SHARE: f32 = 0.1;

pub struct Fields {
    /// Each field that the project is in, with its evidence.
    own: BTreeMap<&'static str, f32>,
    /// The fields that have their share of its acronyms, explained or not. Empty if it has too few to tell.
    touched: Vec<&'static str>,
}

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
        let mut both = evidence.clone();
        explained.iter().for_each(|(field, weight)| *both.entry(field).or_default() += weight);
        let total: f32 = both.values().sum();
        both.retain(|_, weight| total >= LEAST && *weight >= LEAST_SHARE * total);
        let least = LEAST.max(LEAST_SHARE * evidence.values().sum::<f32>());
        // Docs that explain most of a field's acronyms do not take their readers to know it.
        evidence
            .retain(|field, weight| *weight >= least && *weight * 2.0 > explained.get(field).copied().unwrap_or(0.0));
        if !evidence.is_empty() {
            evidence.insert(GENERAL, 0.0);
        }
        Self { own: evidence, touched: both.into_keys().collect() }
    }

    /// What `short` stands for in the project's own field, or else in most of the fields that it touches.
    pub fn usual_long_form(&self, short: &str) -> Option<&'static str> {
        if let Some(familiar) = self.familiar(short) {
            return familiar.wordings().next();
        }
        let is_near = |meaning: &Meaning| {
            self.touched.is_empty() || meaning.field == GENERAL || self.touched.contains(&meaning.field)
        };
        let all: Vec<&str> =
            acronyms::meanings(short).filter(is_near).filter_map(|meaning| meaning.wordings().next()).collect();
        let is_usual =
            |long: &&str| all.iter().filter(|other| other.eq_ignore_ascii_case(long)).count() * 2 > all.len();
        all.iter().copied().find(is_usual)
    }

    /// The sense of `short` that readers of these docs likely know.
    pub fn familiar(&self, short: &str) -> Option<Meaning> {
        let weighed = acronyms::meanings(short).filter_map(|meaning| Some((*self.own.get(meaning.field)?, meaning)));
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

    #[test]
    fn a_long_form_from_a_field_that_the_project_does_not_touch_is_not_offered() {
        let used = ["BGP", "OSPF", "MPLS", "VRRP", "LACP", "LLDP", "VXLAN", "IGMP", "ECMP", "EVPN", "EIGRP", "RSTP"];
        let offers = |count: usize, short: &str| {
            Fields::new(used[..count].iter().map(|short| (*short, true))).usual_long_form(short).is_some()
        };
        assert_eq!([offers(12, "OSPF"), offers(12, "CRISPR"), offers(1, "CRISPR")], [true, false, true]);
    }
}
