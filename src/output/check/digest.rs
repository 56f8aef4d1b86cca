//! Many faults in a few screens: a line for each of the gravest and most widespread, and counts for the rest.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::findings::Fault;
use crate::language::count;
use crate::output::text::{location, printable};

const MOST_LISTED: usize = 100;
/// A team may have any number of rules.
const MOST_COUNTED: usize = 40;

/// Lists what it can of `faults`, the worst last. The others, and all of `notes`, are counted by rule.
pub fn write(out: &mut dyn Write, faults: &[Fault], notes: &[Fault]) -> io::Result<()> {
    if faults.is_empty() && notes.is_empty() {
        return Ok(());
    }
    let mut ranked: Vec<&Fault> = faults.iter().collect();
    ranked.sort_by_key(|fault| (fault.first().severity, fault.uses()));
    let (rest, listed) = ranked.split_at(ranked.len().saturating_sub(MOST_LISTED));
    for fault in listed {
        let first = fault.first();
        let line = format!("{}: {}[{}]: {}", location(&first.place), first.severity.name(), first.rule, fault.title());
        writeln!(out, "{}", printable(&line))?;
    }
    let mut counts = BTreeMap::<_, (usize, usize)>::new();
    for fault in notes.iter().chain(rest.iter().copied()) {
        let (faults, places) = counts.entry((fault.first().severity, fault.first().rule.name())).or_default();
        (*faults, *places) = (*faults + 1, *places + fault.findings.len());
    }
    if !counts.is_empty() {
        writeln!(out, "{}Not listed:", if listed.is_empty() { "" } else { "\n" })?;
    }
    for ((severity, rule), (faults, places)) in counts.iter().rev().take(MOST_COUNTED) {
        writeln!(out, "  {}[{rule}]: {} in {}", severity.name(), count(*faults, "fault"), count(*places, "place"))?;
    }
    if counts.len() > MOST_COUNTED {
        writeln!(out, "  and {}", count(counts.len() - MOST_COUNTED, "more rule"))?;
    }
    writeln!(out, "To see more, name a path or add `--select RULE`; `--all` shows every fault with its source.\n")
}
