//! Fixing a project, round after round, until no fix is left.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use rayon::prelude::*;

use super::Project;
use super::check::{Check, Checked};
use super::settings::Settings;
use crate::base::{Problem, Result, Span, guarded};
use crate::findings::Diagnostic;
use crate::fix::{self, Rewrite};
use crate::source::files::Files;
use crate::source::{decode, write};

/// One fix can uncover another. Fixes that still go on after this many rounds are undoing each other.
const MOST_ROUNDS: usize = 8;

/// Which fixes to make, and where.
#[derive(Debug, Clone, Copy)]
pub struct Fixing {
    pub makes_unsafe: bool,
    /// Otherwise the files change only in memory.
    pub writes: bool,
    /// Also fix the findings that are no fault of this change.
    pub takes_old: bool,
}

impl Fixing {
    /// Whether the finding has a fix of a kind that is to be made.
    pub fn allows(self, finding: &Diagnostic) -> bool {
        finding.fix.as_ref().is_some_and(|fix| fix.is_made(self.makes_unsafe))
    }

    fn takes(self, finding: &Diagnostic) -> bool {
        self.allows(finding) && (self.takes_old || !finding.is_excused)
    }
}

#[derive(Default)]
pub struct Fixed {
    /// What remains. Its problems take in the files that could not be fixed, and its notices the dropped fixes.
    pub checked: Checked,
    pub changes: Vec<Rewrite>,
}

/// Whether a finding's fix is to be made.
type Taking<'a> = &'a dyn Fn(&Diagnostic) -> bool;

const DROPPED: &str = "the fix could change the page's markup, or another fix disagrees with it";

impl Project {
    /// Makes fixes in memory until none is left, and only then writes each file, once.
    pub fn fix(&mut self, settings: &Settings, fixing: Fixing) -> Result<Fixed> {
        let (check, takes) = (Check::new(self, settings)?, |finding: &Diagnostic| fixing.takes(finding));
        let mut checked = check.run(self);
        let (mut changes, mut problems) = rounds(self, &check, &mut checked, fixing.takes_old, &takes);
        let notices = withdraw_dropped(&mut checked.new, &problems, &takes);
        let planned = changes.len();
        if fixing.writes {
            changes.retain(|change| self.write(change).map_err(|failed| problems.extend(failed)).is_ok());
        }
        if changes.len() < planned {
            checked = check.run(self);
        }
        checked.problems.splice(0..0, problems);
        checked.notices.extend(notices);
        Ok(Fixed { checked, changes })
    }

    /// Makes the fixes of the `wanted` findings in memory, safe or not, and also returns word of those that were
    /// dropped. A page that cannot be fixed is an error.
    pub(super) fn fix_only(&mut self, settings: &Settings, wanted: Taking) -> Result<(Vec<Rewrite>, Vec<Problem>)> {
        let (check, takes) =
            (Check::new(self, settings)?, |finding: &Diagnostic| finding.fix.is_some() && wanted(finding));
        let mut checked = check.run(self);
        let (changes, refusals) = rounds(self, &check, &mut checked, true, &takes);
        refusals.into_iter().next().map_or_else(|| Ok((changes, withdraw_dropped(&mut checked.new, &[], &takes))), Err)
    }

    /// A change that cannot be written is undone in memory too.
    fn write(&mut self, change: &Rewrite) -> std::result::Result<(), Vec<Problem>> {
        // A page that is also read through a link has already been written.
        if Files::default().bytes(&change.path).is_ok_and(|now| now == change.after) {
            return Ok(());
        }
        write::replace_unchanged(&change.path, &change.before, &change.after).map_err(|problem| {
            self.files.set(change.path.clone(), change.before.clone());
            [problem].into_iter().chain(self.reread(&change.path).err()).collect()
        })
    }
}

/// A fix that is still on offer was tried and dropped, so it must not be offered again.
fn withdraw_dropped(remaining: &mut [Diagnostic], refusals: &[Problem], takes: Taking) -> Vec<Problem> {
    let refused: HashSet<_> = refusals.iter().filter_map(|problem| problem.path.as_deref()).collect();
    let mut notices = Vec::new();
    for each in remaining.iter_mut().filter(|each| !refused.contains(&*each.place.path)) {
        if takes(each) {
            (each.fix, each.wider_edit) = (None, None);
            let message = format!("`{}` was not fixed: {DROPPED}", each.place.text());
            notices.push(Problem { line: Some(each.place.start.line), ..Problem::in_file(&each.place.path, message) });
            each.help = format!("{} (by hand: {DROPPED})", each.help);
        }
    }
    notices
}

/// Fixes `project` in memory, and leaves in `checked` what remains. Also returns why some files could not be fixed.
fn rounds(
    project: &mut Project,
    check: &Check,
    checked: &mut Checked,
    takes_old: bool,
    takes: Taking,
) -> (Vec<Rewrite>, Vec<Problem>) {
    let mut changes = BTreeMap::<PathBuf, Rewrite>::new();
    let mut refused = BTreeMap::<PathBuf, Problem>::new();
    for round in 1..=MOST_ROUNDS {
        let mut by_file = BTreeMap::<&Path, Vec<(Span, &str)>>::new();
        let known = checked.known.iter().filter(|_| takes_old);
        for each in checked.new.iter().chain(known).filter(|each| !refused.contains_key(&*each.place.path)) {
            if let Some((place, replacement)) = each.edit().filter(|_| takes(each)) {
                by_file.entry(&place.path).or_default().push((place.span.clone(), replacement));
            }
        }
        let by_file: Vec<_> = by_file.into_iter().collect();
        let fix_one = |(path, edits): &(&Path, Vec<(Span, &str)>)| match guarded(|| {
            fix_page(project, path, edits.clone())
        }) {
            Ok(Ok(step)) if round == MOST_ROUNDS && step.fixes > 0 => Err(refusal(path, "its fixes undo each other")),
            Ok(step) => step,
            Err(cause) => Err(refusal(path, &cause)),
        };
        let fixed: Vec<_> = by_file.par_iter().map(fix_one).collect();
        let mut has_changed = false;
        for ((path, _), step) in by_file.iter().zip(fixed) {
            let bytes = match step {
                Ok(step) if step.fixes == 0 => continue,
                Ok(step) => {
                    let change =
                        changes.entry(step.path.clone()).or_insert(Rewrite { fixes: 0, after: Vec::new(), ..step });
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
        *checked = check.run(project);
    }
    (changes.into_values().filter(|change| change.before != change.after).collect(), refused.into_values().collect())
}

fn refusal(path: &Path, why: &str) -> Problem {
    Problem::in_file(path, format!("cannot fix: {why}; it was left as it was"))
}

fn fix_page(project: &Project, path: &Path, edits: Vec<(Span, &str)>) -> Result<Rewrite> {
    let id = project.corpus.documents.partition_point(|document| document.path.as_path() < path);
    let (checked_text, before) = (project.text(id)?, project.files.bytes(path)?);
    let (text, _) = decode::decode(before.clone()).map_err(|why| refusal(path, why))?;
    if *checked_text != text {
        return Err(refusal(path, "it changed since it was read"));
    }
    let (markup, _) = project.corpus.documents[id].page.as_ref().ok_or_else(|| refusal(path, "it is not a page"))?;
    let (fixed, fixes) = fix::apply(&text, *markup, &project.config.markup.front_matter, edits);
    let after = decode::encode_like(&before, &fixed).map_err(|why| refusal(path, why))?;
    Ok(Rewrite { path: path.to_owned(), before, after, fixes })
}
