//! The commands that would settle a conflict, and the file that they record it in.

use std::path::PathBuf;

use super::MOST_FORMS;
use crate::findings::{Decision, Fixes, put_likeliest_first};
use crate::glossary::Rank;
use crate::index::conflicts::{self, Against, Conflict, Fault};
use crate::index::senses::Sense;
use crate::output::Subject;
use crate::output::text::printable;

const REWRITES: &str = "The last command rewrites the other places, headings too, and reports any that it has to leave";

pub struct Settlement {
    /// The native glossary that holds, or is to hold, the answer.
    pub file: PathBuf,
    /// `file` as output shows it.
    pub shown: String,
    step: Step,
    /// The command lines that make the entry in `file`, and have the pages follow it.
    pub entry: Vec<String>,
    /// What is left to say after them.
    pub then: String,
}

enum Step {
    /// The first long form leads.
    Record,
    /// Glossaries disagree, or the pages have no majority.
    Choose,
    /// Each long form is likely a sense of its own.
    Declare,
    /// A native glossary has the answer, and the pages have yet to follow.
    Follow,
    /// Native glossaries disagree, so no further entry can outrank them.
    Reconcile,
    /// Projects disagree, and each has its own glossary.
    Across,
}

impl Settlement {
    /// The sentence that leads up to the commands. `file` is [`Settlement::file`] as the reader knows it.
    pub fn advice(&self, file: &str) -> String {
        match self.step {
            Step::Record => format!("To settle it in {file}, run:"),
            Step::Choose => format!("Choose the right one, and record it in {file}:"),
            Step::Declare => format!("If each is right, record them in {file}:"),
            Step::Follow => format!("It is settled in {file}."),
            Step::Reconcile => format!("{file} and another native glossary disagree."),
            Step::Across if self.entry.is_empty() => "Each project has its own sense.".to_owned(),
            Step::Across => "The projects disagree. To have the first long form in all, run:".to_owned(),
        }
    }

    pub fn make_across_projects(&mut self, lines: Vec<String>) {
        (self.step, self.entry) = (Step::Across, shown(&lines));
        self.then = "To keep them in step, name one glossary in a config that each `extends`.".to_owned();
    }
}

/// Also moves the long form that it proposes to the front of the conflict's.
pub fn propose(subject: &Subject, conflict: &mut Conflict) -> Settlement {
    let faults = conflicts::faults(&subject.index, &subject.index.acronyms[conflict.short]);
    let commands = &subject.commands;
    if let Some(settlement) = by_native_glossary(subject, &faults, commands.fix(&Fixes::of_long_forms(conflict.short)))
    {
        return settlement;
    }
    let all = &subject.index.acronyms[conflict.short].senses;
    let is_at_fault = |sense: &Sense| faults.iter().any(|fault| all[fault.sense].label == sense.label);
    let is_open = is_at_fault(conflict.senses[0]);
    if is_open {
        put_likeliest_first(conflict.short, &mut conflict.senses);
    }
    let (lead, others) = (conflict.senses[0], conflict.senses.iter().take(MOST_FORMS).skip(1).copied());
    let is_unrelated = |other: &Sense| lead.form.likeness(&other.form) == 0;
    // A sense that nothing is wrong with needs an entry too, or the fix would write over it.
    let (senses, rivals): (Vec<_>, Vec<_>) =
        others.partition(|other| !is_at_fault(other) && (other.rank().is_some() || is_unrelated(other)));

    let add = |sense: &Sense| commands.record(&Decision::add(conflict.short, Some(sense.label)));
    let mut entry = vec![add(lead)];
    entry.extend(rivals.iter().filter(|_| is_open).map(|rival| format!("# or: {}", add(rival))));
    entry.extend(senses.iter().map(|sense| add(sense)));
    let is_fixable = conflict.is_likely_error && senses.is_empty();
    entry.extend(is_fixable.then(|| commands.follow(conflict.short)));
    let then = if !conflict.is_likely_error {
        "If only one is right, add just that; `glosslint conflicts` then shows how to rewrite the others.".to_owned()
    } else if !is_fixable {
        "Then correct the other places by hand: no fix chooses between senses.".to_owned()
    } else if rivals.iter().any(|rival| is_unrelated(rival)) {
        format!("{REWRITES}. If one has another sense, first add that too.")
    } else {
        format!("{REWRITES}.")
    };
    let step = match (conflict.is_likely_error, is_open) {
        (false, _) => Step::Declare,
        (true, true) => Step::Choose,
        (true, false) => Step::Record,
    };
    Settlement {
        file: subject.native_glossary.clone(),
        shown: subject.shown(&subject.native_glossary),
        step,
        entry: shown(&entry),
        then,
    }
}

/// Where a native glossary has spoken, one more entry would only add a sense.
fn by_native_glossary(subject: &Subject, faults: &[Fault], fix: String) -> Option<Settlement> {
    let settlement = |document, step, lines: Vec<String>, then| {
        let file = &subject.index.document(document).path;
        Some(Settlement { file: file.clone(), shown: subject.shown(file), step, entry: shown(&lines), then })
    };
    let is_clash = |fault: &&Fault| matches!(fault.against, Against::Peers) && fault.site.rank() == Some(Rank::Native);
    if let Some(clash) = faults.iter().find(is_clash) {
        let then = "Correct or remove one of the entries.".to_owned();
        return settlement(clash.site.document, Step::Reconcile, Vec::new(), then);
    }
    let native_entries = faults.iter().map(|fault| match &fault.against {
        Against::Glossary(entries) if entries[0].rank() == Some(Rank::Native) => Some(entries),
        _ => None,
    });
    let entries = *native_entries.collect::<Option<Vec<_>>>()?.first()?;
    let (lines, how) = match entries.len() {
        1 => (vec![fix], "That rewrites the other places, but for those that it reports"),
        _ => (Vec::new(), "Correct the other places by hand"),
    };
    let then = format!("{how}. `glosslint glossary add` records another sense.");
    settlement(entries[0].document, Step::Follow, lines, then)
}

fn shown(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| printable(line).into_owned()).collect()
}
