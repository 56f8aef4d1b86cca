//! The glossary entry that would settle a conflict, and the file that it goes in.

use std::path::PathBuf;

use super::MOST_FORMS;
use crate::glossary::Rank;
use crate::index::conflicts::{self, Against, Conflict, Fault};
use crate::index::senses::Sense;
use crate::output::Subject;
use crate::output::record::{self, Record};

const FIX: &str = "`glosslint check --fix --unsafe-fixes`";

pub struct Settlement {
    /// The native glossary that holds, or is to hold, the answer.
    pub file: PathBuf,
    /// `file` as output shows it.
    pub shown: String,
    step: Step,
    /// The lines to add to `file`.
    pub entry: Vec<String>,
    /// What to do once they are there.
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
}

impl Settlement {
    /// The sentence that leads up to the entry. `file` is [`Settlement::file`] as the reader knows it.
    pub fn advice(&self, file: &str) -> String {
        match self.step {
            Step::Record => format!("To settle it, add this to {file}:"),
            Step::Choose => format!("Choose the right one, and add this to {file}:"),
            Step::Declare => format!("If each is right, add this to {file}:"),
            Step::Follow => format!("It is settled in {file}."),
            Step::Reconcile => format!("{file} and another native glossary disagree."),
        }
    }
}

/// Also moves the long form that it proposes to the front of the conflict's.
pub fn propose(subject: &Subject, conflict: &mut Conflict) -> Settlement {
    let faults = conflicts::faults(&subject.index, &subject.index.acronyms[conflict.short]);
    if let Some(settlement) = by_native_glossary(subject, &faults) {
        return settlement;
    }
    let all = &subject.index.acronyms[conflict.short].senses;
    let is_at_fault = |sense: &Sense| faults.iter().any(|fault| all[fault.sense].label == sense.label);
    let is_open = is_at_fault(conflict.senses[0]);
    if is_open {
        put_likeliest_first(&mut conflict.senses);
    }
    let (lead, others) = (conflict.senses[0], conflict.senses.iter().take(MOST_FORMS).skip(1).copied());
    let is_unrelated = |other: &Sense| lead.form.likeness(&other.form) == 0;
    // A sense that nothing is wrong with needs an entry too, or the fix would write over it.
    let (senses, rivals): (Vec<_>, Vec<_>) =
        others.partition(|other| !is_at_fault(other) && (other.rank().is_some() || is_unrelated(other)));

    let mut entry = Record::new(conflict.short, Some(lead.label)).toml();
    entry.extend(
        rivals.iter().filter(|_| is_open).map(|rival| format!("# or {}", record::assignment("long", rival.label))),
    );
    for sense in &senses {
        entry.push(String::new());
        entry.extend(Record::new(conflict.short, Some(sense.label)).toml());
    }
    let then = if !conflict.is_likely_error {
        format!("If only one is right, add just its entry; {FIX} then rewrites the others.")
    } else if !senses.is_empty() {
        "Then correct the other places by hand: no fix chooses between senses.".to_owned()
    } else if rivals.iter().any(|rival| is_unrelated(rival)) {
        format!("Then {FIX} rewrites the other places. If one has another sense, first give it an entry too.")
    } else {
        format!("Then {FIX} rewrites the other places.")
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
        entry,
        then,
    }
}

/// Where a native glossary has spoken, one more entry would only add a sense.
fn by_native_glossary(subject: &Subject, faults: &[Fault]) -> Option<Settlement> {
    let settlement = |document, step, then| {
        let file = &subject.index.document(document).path;
        Some(Settlement { file: file.clone(), shown: subject.shown(file), step, entry: Vec::new(), then })
    };
    let is_clash = |fault: &&Fault| matches!(fault.against, Against::Peers) && fault.site.rank() == Some(Rank::Native);
    if let Some(clash) = faults.iter().find(is_clash) {
        return settlement(clash.site.document, Step::Reconcile, "Correct or remove one of the entries.".to_owned());
    }
    let native_entries = faults.iter().map(|fault| match &fault.against {
        Against::Glossary(entries) if entries[0].rank() == Some(Rank::Native) => Some(entries),
        _ => None,
    });
    let entries = *native_entries.collect::<Option<Vec<_>>>()?.first()?;
    let how = if entries.len() == 1 {
        format!("{FIX} rewrites the other places")
    } else {
        "Correct the other places by hand".to_owned()
    };
    settlement(entries[0].document, Step::Follow, format!("{how}; or, for another sense, add an entry."))
}

/// The long form that most files have, or of several the one most like all the others. Places are not counted, since
/// an entry's description often repeats its long form.
fn put_likeliest_first(senses: &mut [&Sense]) {
    let shown = &senses[..senses.len().min(MOST_FORMS)];
    let backing = |nth: &usize| {
        let sense = shown[*nth];
        let files = sense.sites.chunk_by(|one, next| one.document == next.document).count();
        (sense.rank(), files, shown.iter().map(|other| sense.form.likeness(&other.form)).sum::<usize>())
    };
    let best = (0..shown.len()).rev().max_by_key(backing).unwrap_or(0);
    senses[..=best].rotate_right(1);
}
