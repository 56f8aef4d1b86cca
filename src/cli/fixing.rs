//! `--fix` and `--diff`. Fixes are made in memory until none is left, and only then is each file written, once.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::check::Checked;
use super::console::Console;
use crate::problem::{Problem, Result};
use crate::project::Project;
use crate::source::{self, Span, decode, write};
use crate::{fix, parallel};

/// One fix can uncover another. Fixes that still go on after this many rounds are undoing each other.
const MOST_ROUNDS: usize = 8;

pub struct Change {
    path: PathBuf,
    before: Vec<u8>,
    pub after: Vec<u8>,
    pub fixes: usize,
}

/// Fixes `project` in memory, and leaves in `checked` what remains.
pub fn plan(
    project: &mut Project,
    checked: &mut Checked,
    makes_unsafe: bool,
    check: impl Fn(&Project) -> Checked,
    console: &mut Console,
) -> Vec<Change> {
    let mut changes = BTreeMap::<PathBuf, Change>::new();
    let mut refused = Vec::<PathBuf>::new();
    for round in 1..=MOST_ROUNDS {
        let mut by_file = BTreeMap::<&Path, Vec<(Span, &str)>>::new();
        for each in checked.new.iter().filter(|each| !refused.iter().any(|path| **path == *each.place.path)) {
            if let Some(fix) = each.fix.as_ref().filter(|fix| fix.is_safe || makes_unsafe) {
                by_file.entry(&each.place.path).or_default().push((each.place.span.clone(), &fix.replacement));
            }
        }
        let by_file: Vec<_> = by_file.into_iter().collect();
        let fixed = parallel::map(&by_file, |(path, edits)| {
            parallel::guarded(|| fix_page(project, path, edits.clone()))
                .map_err(|cause| Problem::in_file(path, cause))?
        });
        let mut has_changed = false;
        for ((path, _), step) in by_file.iter().zip(fixed) {
            let step = step.and_then(|step| match round == MOST_ROUNDS && step.fixes > 0 {
                true => Err(Problem::in_file(path, "its fixes undo each other, so none was made")),
                false => Ok(step),
            });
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
                    console.error(&problem);
                    refused.push(path.to_path_buf());
                    let Some(undone) = changes.remove(*path) else { continue };
                    undone.before
                }
            };
            project.files.set(path.to_path_buf(), bytes);
            project.reread(path).unwrap_or_else(|problem| console.error(&problem));
            has_changed = true;
        }
        if !has_changed {
            break;
        }
        *checked = check(project);
    }
    changes.into_values().filter(|change| change.before != change.after).collect()
}

fn fix_page(project: &Project, path: &Path, edits: Vec<(Span, &str)>) -> Result<Change> {
    let id = project.corpus.documents.partition_point(|document| document.path.as_path() < path);
    let (checked_text, before) = (project.text(id)?, project.files.bytes(path)?);
    let refuse = |why: &str| Problem::in_file(path, format!("cannot fix: {why}; it was left as it was"));
    let (text, encoding) = decode::decode(before.clone()).map_err(refuse)?;
    if *checked_text != text {
        return Err(refuse("it changed since it was read"));
    }
    let (markup, _) = project.corpus.documents[id].page.as_ref().ok_or_else(|| refuse("it is not a page"))?;
    let (fixed, fixes) = fix::apply(&text, *markup, &project.config.markup.front_matter, edits);
    let after = encoding.encode(&fixed).ok_or_else(|| refuse("its encoding cannot hold the new text"))?;
    Ok(Change { path: path.to_owned(), before, after, fixes })
}

/// Writes the changes, and returns whether all were written. One that was not is undone in `project` and dropped.
pub fn write(changes: &mut Vec<Change>, project: &mut Project, console: &mut Console) -> bool {
    let planned = changes.len();
    changes.retain(|change| {
        // A page that is also read through a link has already been written.
        let is_done = change.path.is_file() && std::fs::read(&change.path).is_ok_and(|now| now == change.after);
        let Err(problem) =
            (if is_done { Ok(()) } else { write::replace_unchanged(&change.path, &change.before, &change.after) })
        else {
            return true;
        };
        console.error(&problem);
        project.files.set(change.path.clone(), change.before.clone());
        project.reread(&change.path).unwrap_or_else(|problem| console.error(&problem));
        false
    });
    changes.len() == planned
}

/// A unified diff that `git apply` and `patch -p1` take.
pub fn diff(out: &mut dyn Write, changes: &[Change]) -> io::Result<()> {
    for change in changes {
        let text = |bytes: &Vec<u8>| {
            String::from_utf8(bytes.clone())
                .ok()
                .filter(|text| !text.contains('\0'))
                .or_else(|| Some(decode::decode(bytes.clone()).ok()?.0))
        };
        let (before, after) = (text(&change.before).unwrap_or_default(), text(&change.after).unwrap_or_default());
        let name = source::display(&change.path);
        let diff = similar::TextDiff::from_lines(&before, &after)
            .unified_diff()
            .header(&format!("a/{name}"), &format!("b/{name}"))
            .to_string();
        // A page's own escape sequences must not reach a terminal.
        out.write_all(diff.replace(|c: char| c.is_control() && !c.is_ascii_whitespace(), "\u{FFFD}").as_bytes())?;
    }
    Ok(())
}
