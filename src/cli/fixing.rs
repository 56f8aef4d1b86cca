//! `--fix` and `--diff`. Fixes are made in memory until none is left, and only then is each file written, once.

use std::io::{self, Write};

use foldhash::HashSet;

use super::check::Checked;
use super::console::Console;
use crate::diagnostic::Diagnostic;
use crate::fix::rounds::{self, Change};
use crate::problem::Problem;
use crate::project::Project;
use crate::source::{self, decode, write};

impl AsRef<[Diagnostic]> for Checked {
    fn as_ref(&self) -> &[Diagnostic] {
        &self.new
    }
}

/// Fixes `project` in memory, and leaves in `checked` what remains.
pub fn plan(
    project: &mut Project,
    checked: &mut Checked,
    makes_unsafe: bool,
    check: impl Fn(&Project) -> Checked,
    console: &mut Console,
) -> Vec<Change> {
    let plan = rounds::plan(project, checked, makes_unsafe, check);
    plan.problems.iter().for_each(|problem| console.error(problem));
    let refused: HashSet<_> = plan.problems.iter().filter_map(|problem| problem.path.as_deref()).collect();
    for each in checked.new.iter_mut().filter(|each| !refused.contains(&*each.place.path)) {
        // A fix that is still on offer was tried and dropped, so it must not be offered again.
        if each.fix.take_if(|fix| fix.is_safe || makes_unsafe).is_some() {
            let message = format!("`{}` was not fixed: {DROPPED}", each.place.text());
            console
                .notice(&Problem { line: Some(each.place.start.line), ..Problem::in_file(&each.place.path, message) });
            each.help = format!("{} (by hand: {DROPPED})", each.help);
        }
    }
    plan.changes
}

const DROPPED: &str = "the fix could change the page's markup, or another fix disagrees with it";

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
