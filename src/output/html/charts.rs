//! The faults and their places, counted by rule and by folder.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;

use super::faults::Card;
use super::survey::Coverage;
use crate::base::{Severity, catalogue};

#[derive(Default, Serialize)]
pub struct Tally {
    faults: usize,
    places: usize,
    error: usize,
    warning: usize,
    note: usize,
}

#[derive(Default, Serialize)]
pub struct OfRule {
    name: String,
    summary: &'static str,
    is_usual: bool,
    files_on: usize,
    files_off: usize,
    tally: Tally,
}

#[derive(Serialize)]
pub struct OfFolder {
    name: String,
    tally: Tally,
}

impl Tally {
    fn add_fault(&mut self, severity: Severity, places: usize) {
        (self.faults, self.places) = (self.faults + 1, self.places + places);
        *match severity {
            Severity::Error => &mut self.error,
            Severity::Warning => &mut self.warning,
            Severity::Note => &mut self.note,
        } += places;
    }
}

/// Every rule, whether it ran or not, those with errors first, and then the one with most places.
pub fn by_rule(cards: &[Card], coverage: &[Coverage]) -> Vec<OfRule> {
    let mut rules = BTreeMap::<&str, OfRule>::new();
    for each in coverage {
        let rule = rules.entry(each.rule.name()).or_default();
        rule.name = each.rule.to_string();
        rule.summary =
            each.rule.built_in().map_or("One of the project's own rules.", |rule| &catalogue::of(rule).summary);
        rule.is_usual |= each.is_usual;
        (rule.files_on, rule.files_off) = (rule.files_on + each.files_on, rule.files_off + each.files_off);
    }
    for fault in cards.iter().flat_map(|card| &card.faults) {
        rules.entry(&fault.rule).or_default().tally.add_fault(fault.severity, fault.sites.len());
    }
    let mut rules: Vec<OfRule> = rules.into_values().collect();
    rules.sort_by_key(|rule| Reverse((rule.tally.error > 0, rule.tally.places)));
    rules
}

/// The folder with most places first. Also tells each site which it counts for.
pub fn by_folder(cards: &mut [Card]) -> Vec<OfFolder> {
    let sites = cards.iter().flat_map(|card| &card.faults).flat_map(|fault| &fault.sites);
    let folders = folders(sites.map(|site| site.file.as_str()).collect());
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for fault in cards.iter_mut().flat_map(|card| &mut card.faults) {
        let mut counts = HashMap::<&str, usize>::default();
        for site in &mut fault.sites {
            let folder = &folders[&site.file];
            site.folder.clone_from(folder);
            *counts.entry(folder).or_default() += 1;
        }
        counts
            .into_iter()
            .for_each(|(folder, count)| tallies.entry(folder).or_default().add_fault(fault.severity, count));
    }
    let mut all: Vec<OfFolder> =
        tallies.into_iter().map(|(name, tally)| OfFolder { name: name.to_owned(), tally }).collect();
    all.sort_by_key(|folder| Reverse(folder.tally.places));
    all
}

/// For the file of each place, the highest folder that has at most half of them all, since one bar for `docs/` would
/// say nothing. Failing that it is the file's own folder, or the file itself if all share one.
fn folders(files: Vec<&str>) -> HashMap<String, String> {
    fn above(file: &str) -> impl Iterator<Item = &str> {
        file.match_indices('/').map(|(at, _)| &file[..=at])
    }
    let own = |file| above(file).last().unwrap_or_default();
    let (mut below, mut directly_in) = (HashMap::<&str, usize>::default(), HashMap::<&str, usize>::default());
    for file in &files {
        above(file).for_each(|folder| *below.entry(folder).or_default() += 1);
        *directly_in.entry(own(file)).or_default() += 1;
    }
    let folder = |file| match above(file).find(|folder| below[folder] * 2 <= files.len()) {
        Some(folder) => folder.to_owned(),
        None if directly_in.len() == 1 => String::from(file),
        None if below.get(own(file)) == directly_in.get(own(file)) => own(file).to_owned(),
        None => format!("{} (top level)", own(file)).trim_start().to_owned(),
    };
    files.iter().map(|&file| (file.to_owned(), folder(file))).collect()
}

#[cfg(test)]
mod tests {
    fn folders<const N: usize>(files: [&str; N]) -> [String; N] {
        let folders = super::folders(files.to_vec());
        files.map(|file| folders[file].clone())
    }

    #[test]
    fn a_folder_with_most_of_the_findings_is_split() {
        assert_eq!(
            folders(["a.md", "docs/b.md", "docs/api/v1/c.md", "docs/api/v2/d.md", "docs/use/e.md"]),
            ["(top level)", "docs/ (top level)", "docs/api/", "docs/api/", "docs/use/"]
        );
        assert_eq!(folders(["a/b.md", "a/c.md", "d/e.md"]), ["a/", "a/", "d/"]);
        assert_eq!(folders(["a/b.md", "a/c.md"]), ["a/b.md", "a/c.md"]);
    }
}
