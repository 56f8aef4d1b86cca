//! The commands that code actions have the editor send back.

use std::path::Path;

use lsp_types::{MessageType, WorkspaceEdit};

use super::buffer::Buffer;
use super::client::{self, Client};
use super::workspace::Workspace;
use crate::base::{Problem, Result};
use crate::findings::Decision;
use crate::fix::Rewrite;
use crate::project::settle::{self, AddOptions};

/// Its arguments are the URI of an open page and a [`crate::findings::Entry`].
pub const ADD: &str = "glosslint.addToGlossary";
/// Its arguments are the URI of an open page and an acronym.
pub const ALLOW: &str = "glosslint.allow";
/// Its argument is an edit, which the editor is then asked to make.
pub const EDIT: &str = "glosslint.applyEdit";
pub const ALL: [&str; 3] = [ADD, ALLOW, EDIT];

/// Records a decision for the project of the open `page`. Closed files are written; returns the edits to open ones.
pub fn record(
    workspace: &mut Workspace,
    client: &Client,
    page: &Path,
    decision: Decision,
) -> Result<Vec<WorkspaceEdit>> {
    let project = workspace.home(page).and_then(|tracked| tracked.project.as_ref());
    let recorded = project
        .ok_or(Problem::new("that page is not open in a project"))?
        .record(&[decision], &AddOptions::default())?;
    recorded.notices.iter().for_each(|notice| client::show(MessageType::WARNING, client::worded(notice)));
    let (open, closed): (Vec<_>, Vec<_>) =
        recorded.changes.into_iter().partition(|change| workspace.buffers.contains_key(&change.path));
    settle::save(&closed)?;
    closed.into_iter().for_each(|change| workspace.touch(change.path));
    Ok(open.iter().map(|change| edit(&workspace.buffers[&change.path], change, client)).collect())
}

/// Replaces only the lines that differ, so that the cursor and the folds stay where they are.
pub fn edit(buffer: &Buffer, change: &Rewrite, client: &Client) -> WorkspaceEdit {
    let (old, new) = (buffer.text(), String::from_utf8_lossy(&change.after));
    let same = |(one, other): (&str, &str)| (one == other).then_some(one.len());
    let start: usize = old.split_inclusive('\n').zip(new.split_inclusive('\n')).map_while(same).sum();
    let [old_rest, new_rest] = [old, &new].map(|text| text[start..].split_inclusive('\n').rev());
    let end: usize = old_rest.zip(new_rest).map_while(same).sum();
    buffer.edit(start..old.len() - end, &new[start..new.len() - end], client)
}
