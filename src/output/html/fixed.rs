//! What has been fixed since the baseline, grouped as faults are.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::links::Links;
use super::survey::Fixed;

#[derive(Serialize)]
pub struct Row<'a> {
    rule: &'a str,
    term: &'a str,
    text: &'a str,
    count: usize,
    /// Each with how many it had. They are not linked, since they may be gone.
    files: Vec<(String, usize)>,
}

/// The most widespread first.
pub fn rows<'a>(fixed: &'a [Fixed], links: &Links) -> Vec<Row<'a>> {
    let mut groups = BTreeMap::<[&str; 3], BTreeMap<&Path, usize>>::new();
    for each in fixed {
        *groups.entry([each.rule.name(), &each.term, &each.text]).or_default().entry(&each.file).or_default() += 1;
    }
    let row = |([rule, term, text], files): ([&'a str; 3], BTreeMap<&Path, usize>)| {
        let count = files.values().sum();
        Row {
            rule,
            term,
            text,
            count,
            files: files.into_iter().map(|(file, count)| (links.name(file), count)).collect(),
        }
    };
    let mut rows: Vec<Row> = groups.into_iter().map(row).collect();
    rows.sort_by_key(|row| Reverse(row.count));
    rows
}
