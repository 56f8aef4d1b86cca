//! Fixing a project, round after round, until no fix is left.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use rayon::prelude::*;

use super::Project;
use super::check::{Check, Checked};
use super::saving;
use super::settings::Settings;
use super::term_fixes::TermFixed;
use crate::base::{Problem, Result, Span, guarded};
use crate::findings::{self, Diagnostic};
use crate::fix::rename::Obstacle;
use crate::fix::{self, Rewrite};
use crate::source::files::Files;
use crate::source::{decode, write};

/// One fix can uncover another. Fixes that still go on after this many rounds are undoing each other.
const MOST_ROUNDS: usize = 8;

/// Which fixes to make, and where.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fixing {
    pub makes_unsafe: bool,
    /// Otherwise the files change only in memory.
    pub writes: bool,
    /// Also fix the findings that are no fault of this change.
    pub takes_old: bool,
    /// Also make each [`crate::findings::TermFix`], which may change links in any page of the project.
    pub makes_term_fixes: bool,
}

impl Fixing {
    /// Whether the finding has a fix of a kind that is to be made.
    pub fn allows(self, finding: &Diagnostic) -> bool {
        let fix = if self.makes_term_fixes { finding.any_fix() } else { finding.fix.as_ref() };
        fix.is_some_and(|fix| fix.is_made(self.makes_unsafe))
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
    /// How many headings have a new anchor, and how many links follow a heading.
    pub anchors: usize,
    pub links: usize,
}

/// Whether a finding's fix is to be made.
type Taking<'a> = &'a dyn Fn(&Diagnostic) -> bool;

const DROPPED: &str = "the fix could change the page's markup, or another fix disagrees with it";
const NO_ROOM: &str = "a link depends on this text, or the markup around it has no room for the new";

impl Project {
    /// Makes fixes in memory until none is left, and only then writes each file, once.
    pub fn fix(&mut self, settings: &Settings, fixing: Fixing) -> Result<Fixed> {
        let (check, takes) = (Check::new(self, settings)?, |finding: &Diagnostic| fixing.takes(finding));
        let (mut fixed, mut problems) = self.fix_in_memory(&check, fixing.takes_old, &takes);
        let planned = fixed.changes.len();
        match fixing.writes {
            false => {}
            // A link must not change without its heading, nor the heading without it.
            true if fixed.links > 0 => {
                if let Err(problem) = saving::save(&fixed.changes) {
                    let undone = self.lay_over(fixed.changes.iter().map(|change| (&change.path, &change.before)));
                    problems.extend([problem].into_iter().chain(undone.err()));
                    fixed = Fixed::default();
                }
            }
            true => fixed.changes.retain(|change| self.write(change).map_err(|failed| problems.extend(failed)).is_ok()),
        }
        if fixed.changes.len() < planned {
            fixed.checked = Checked { notices: fixed.checked.notices, ..check.run(self) };
        }
        fixed.checked.problems.splice(0..0, problems);
        Ok(fixed)
    }

    /// Makes the fixes of the `wanted` findings in memory, safe or not, and also returns word of those that were
    /// dropped. A page that cannot be fixed is an error.
    pub(super) fn fix_only(&mut self, settings: &Settings, wanted: Taking) -> Result<(Vec<Rewrite>, Vec<Problem>)> {
        let takes = |finding: &Diagnostic| finding.any_fix().is_some() && wanted(finding);
        let (fixed, refusals) = self.fix_in_memory(&Check::new(self, settings)?, true, &takes);
        refusals.into_iter().next().map_or(Ok((fixed.changes, fixed.checked.notices)), Err)
    }

    /// Also returns why some files could not be fixed.
    fn fix_in_memory(&mut self, check: &Check, takes_old: bool, takes: Taking) -> (Fixed, Vec<Problem>) {
        let mut checked = check.run(self);
        let (mut changes, mut refusals) = rounds(self, check, &mut checked, takes_old, takes);
        // These come last, so that no later round can take back a heading and leave its links changed.
        let taken = checked.new.iter().chain(&checked.known).filter(|each| takes(each));
        let term_fixes: Vec<_> = taken.filter_map(|each| each.term_fix.as_ref()).collect();
        let mut made = self.make_term_fixes(&term_fixes).map_err(|problem| refusals.push(problem)).unwrap_or_default();
        if !made.changes.is_empty() {
            made.changes.drain(..).for_each(|step| add_step(&mut changes, step));
            checked = check.run(self);
        }
        let known = checked.known.iter_mut().filter(|_| takes_old);
        let dropped = withdraw_dropped(checked.new.iter_mut().chain(known), &refusals, takes, &made);
        let (anchors, links) = made.anchors_and_links();
        checked.notices.extend(made.notices.into_iter().chain(dropped));
        let changes = changes.into_values().filter(|change| change.before != change.after).collect();
        (Fixed { checked, changes, anchors, links }, refusals)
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
fn withdraw_dropped<'a>(
    remaining: impl Iterator<Item = &'a mut Diagnostic>,
    refusals: &[Problem],
    takes: Taking,
    made: &TermFixed,
) -> Vec<Problem> {
    let refused: HashSet<_> = refusals.iter().filter_map(|problem| problem.path.as_deref()).collect();
    let mut notices = Vec::new();
    for each in remaining.filter(|each| !refused.contains(&*each.place.path) && takes(each)) {
        let why = match (each.term_fix.take(), made.link_that_keeps(&each.place)) {
            (None, _) => DROPPED.to_owned(),
            (Some(_), Some(link)) => Obstacle::Link(link.to_owned()).to_string(),
            (Some(_), None) if !refusals.is_empty() => continue,
            (Some(_), None) => NO_ROOM.to_owned(),
        };
        (each.fix, each.wider_edit) = (None, None);
        let message = format!("`{}` was not fixed: {why}", each.place.text());
        notices.push(Problem { line: Some(each.place.start.line), ..Problem::in_file(&each.place.path, message) });
        each.help = format!("{} (by hand: {why})", findings::without_command(&each.help));
    }
    notices
}

/// Joins one more change of a file to those that it has had.
fn add_step(changes: &mut BTreeMap<PathBuf, Rewrite>, step: Rewrite) {
    let Rewrite { path, before, after, fixes } = step;
    let change = changes.entry(path.clone()).or_insert(Rewrite { path, before, after: Vec::new(), fixes: 0 });
    (change.after, change.fixes) = (after, change.fixes + fixes);
}

/// Fixes `project` in memory, and leaves in `checked` what remains. Also returns why some files could not be fixed.
fn rounds(
    project: &mut Project,
    check: &Check,
    checked: &mut Checked,
    takes_old: bool,
    takes: Taking,
) -> (BTreeMap<PathBuf, Rewrite>, Vec<Problem>) {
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
                    let after = step.after.clone();
                    add_step(&mut changes, step);
                    after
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
    (changes, refused.into_values().collect())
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
