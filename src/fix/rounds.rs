//! Fixing a project in memory, round after round, until no fix is left.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::parallel;
use crate::problem::{Problem, Result};
use crate::project::Project;
use crate::source::{Span, decode};

/// One fix can uncover another. Fixes that still go on after this many rounds are undoing each other.
const MOST_ROUNDS: usize = 8;

pub struct Change {
    pub path: PathBuf,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    pub fixes: usize,
}

pub struct Plan {
    pub changes: Vec<Change>,
    /// The files that could not be fixed at all.
    pub problems: Vec<Problem>,
}

/// Fixes `project` in memory, and leaves in `found` what remains.
pub fn plan<Found: AsRef<[Diagnostic]>>(
    project: &mut Project,
    found: &mut Found,
    makes_unsafe: bool,
    check: impl Fn(&Project) -> Found,
) -> Plan {
    let mut changes = BTreeMap::<PathBuf, Change>::new();
    let mut refused = BTreeMap::<PathBuf, Problem>::new();
    for round in 1..=MOST_ROUNDS {
        let mut by_file = BTreeMap::<&Path, Vec<(Span, &str)>>::new();
        for each in found.as_ref().iter().filter(|each| !refused.contains_key(&*each.place.path)) {
            if let Some(fix) = each.fix.as_ref().filter(|fix| fix.is_safe || makes_unsafe) {
                by_file.entry(&each.place.path).or_default().push((each.place.span.clone(), &fix.replacement));
            }
        }
        let by_file: Vec<_> = by_file.into_iter().collect();
        let fixed = parallel::map(&by_file, |(path, edits)| {
            match parallel::guarded(|| fix_page(project, path, edits.clone())) {
                Ok(Ok(step)) if round == MOST_ROUNDS && step.fixes > 0 => {
                    Err(refusal(path, "its fixes undo each other"))
                }
                Ok(step) => step,
                Err(cause) => Err(refusal(path, &cause)),
            }
        });
        let mut has_changed = false;
        for ((path, _), step) in by_file.iter().zip(fixed) {
            let bytes = match step {
                Ok(step) if step.fixes == 0 => continue,
                Ok(step) => {
                    let change =
                        changes.entry(step.path.clone()).or_insert(Change { fixes: 0, after: Vec::new(), ..step });
                    change.after.clone_from(&step.after);
                    change.fixes += step.fixes;
                    step.after
                }
                Err(problem) => {
                    refused.insert(path.to_path_buf(), problem);
                    let Some(undone) = changes.remove(*path) else { continue };
                    undone.before
                }
            };
            project.files.set(path.to_path_buf(), bytes);
            if let Err(problem) = project.reread(path) {
                // The project still holds the facts of the last round, so the page cannot be trusted.
                refused.insert(path.to_path_buf(), problem);
                changes.remove(*path);
            }
            has_changed = true;
        }
        if !has_changed {
            break;
        }
        *found = check(project);
    }
    Plan {
        changes: changes.into_values().filter(|change| change.before != change.after).collect(),
        problems: refused.into_values().collect(),
    }
}

fn refusal(path: &Path, why: &str) -> Problem {
    Problem::in_file(path, format!("cannot fix: {why}; it was left as it was"))
}

fn fix_page(project: &Project, path: &Path, edits: Vec<(Span, &str)>) -> Result<Change> {
    let id = project.corpus.documents.partition_point(|document| document.path.as_path() < path);
    let (checked_text, before) = (project.text(id)?, project.files.bytes(path)?);
    let (text, encoding) = decode::decode(before.clone()).map_err(|why| refusal(path, why))?;
    if *checked_text != text {
        return Err(refusal(path, "it changed since it was read"));
    }
    let (markup, _) = project.corpus.documents[id].page.as_ref().ok_or_else(|| refusal(path, "it is not a page"))?;
    let (fixed, fixes) = super::apply(&text, *markup, &project.config.markup.front_matter, edits);
    // The encoding is guessed from the bytes, so the new ones must lead to a guess that reads the same.
    let reads_back = |bytes: &Vec<u8>| decode::decode(bytes.clone()).is_ok_and(|(text, _)| text == fixed);
    let after = encoding.encode(&fixed).filter(reads_back);
    let after = after.ok_or_else(|| refusal(path, "its encoding cannot hold the new text"))?;
    Ok(Change { path: path.to_owned(), before, after, fixes })
}
