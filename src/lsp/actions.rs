//! The code actions for the findings in a range: fix, add to the glossary, and allow on this page.

use std::path::Path;

use lsp_types::{CodeAction, CodeActionKind, Command, Range, WorkspaceEdit};
use serde_json::json;

use super::buffer::Buffer;
use super::client::Client;
use super::entry::NewEntry;
use super::workspace::Workspace;
use super::{allow, publish};
use crate::base::{Rule, paths};
use crate::facts::Facts;
use crate::findings::Diagnostic;
use crate::fix;
use crate::language::squeeze;
use crate::project::Project;
use crate::prose::Markup;

pub const KIND: CodeActionKind = CodeActionKind::QUICKFIX;
/// Its arguments are the URI of an open page and a [`NewEntry`].
pub const ADD_COMMAND: &str = "glosslint.addToGlossary";
/// Each action costs a parse of the page, and a selection may hold thousands of findings.
const MOST_FINDINGS: usize = 12;

struct Page<'a> {
    workspace: &'a Workspace,
    client: &'a Client,
    project: &'a Project,
    buffer: &'a Buffer,
    markup: Markup,
    facts: &'a Facts,
}

pub fn at(workspace: &Workspace, client: &Client, path: &Path, range: Range) -> Option<Vec<CodeAction>> {
    let (tracked, buffer) = (workspace.home(path)?, workspace.buffers.get(path)?);
    let project = tracked.current(path)?;
    let (markup, facts) = project.corpus.documents.iter().find(|document| document.path == path)?.page.as_ref()?;
    let page = Page { workspace, client, project, buffer, markup: *markup, facts };
    let [start, end] = [range.start, range.end].map(|position| buffer.offset(position, client.unit));
    let is_touched = |finding: &&Diagnostic| {
        *finding.place.path == *path && finding.place.span.start <= end && start <= finding.place.span.end
    };
    let mut actions: Vec<CodeAction> = Vec::new();
    for finding in tracked.findings.iter().filter(is_touched).take(MOST_FINDINGS) {
        for mut action in [page.fix(finding), page.add(finding), page.allow(finding)].into_iter().flatten() {
            if !actions.iter().any(|other| other.title == action.title && other.edit == action.edit) {
                action.kind = Some(KIND);
                action.diagnostics = Some(vec![publish::of_finding(finding, workspace, client.unit)]);
                actions.push(action);
            }
        }
    }
    Some(actions)
}

impl Page<'_> {
    fn fix(&self, finding: &Diagnostic) -> Option<CodeAction> {
        let (edit, (place, text)) = (finding.fix.as_ref()?, finding.edit()?);
        let fields = &self.project.config.markup.front_matter;
        let (_, made) = fix::apply(self.buffer.text(), self.markup, fields, vec![(place.span.clone(), text)]);
        let title = match squeeze(&edit.replacement) {
            nothing if nothing.is_empty() => format!("Remove `{}`", squeeze(finding.place.text())),
            replacement => format!("Replace with `{replacement}`"),
        };
        let change = self.buffer.edit(place.span.clone(), text, self.client);
        (made == 1).then(|| CodeAction { is_preferred: Some(edit.is_safe), ..editing(title, change) })
    }

    fn add(&self, finding: &Diagnostic) -> Option<CodeAction> {
        let span = &finding.place.span;
        let mut definitions = self.facts.definitions.iter();
        let defined = definitions.find(|each| each.long_span == *span || each.short_span == *span);
        let long = match finding.rule.built_in() {
            Some(Rule::UndefinedAcronym) => None,
            Some(Rule::MissingFromGlossary) | Some(Rule::ConflictingExpansion) => Some(squeeze(&defined?.long)),
            _ => return None,
        };
        let (entry, path) = (NewEntry { name: finding.term.clone(), long }, self.project.native_glossary()?);
        let title = format!(
            "Add `{}`{} to the glossary ({})",
            entry.name,
            entry.long.as_ref().map(|long| format!(" as `{long}`")).unwrap_or_default(),
            paths::relative(&path, &self.project.scope.base)
        );
        // An edit to a closed file would sit unsaved in a hidden buffer, so the server writes that file itself.
        let Some(open) = self.workspace.buffers.get(&path) else {
            let arguments = vec![json!(self.buffer.uri), json!(entry)];
            let command = Some(Command::new(title.clone(), ADD_COMMAND.to_owned(), Some(arguments)));
            return Some(CodeAction { title, command, ..CodeAction::default() });
        };
        let (end, addition) = (open.text().len(), entry.addition(&path, open.text()).ok()?);
        Some(editing(title, open.edit(end..end, &addition, self.client)))
    }

    fn allow(&self, finding: &Diagnostic) -> Option<CodeAction> {
        let written = squeeze(finding.place.text());
        let is_plain = written.chars().all(|c| c.is_alphanumeric() || c == ' ' || c == '-');
        let word = match finding.rule.built_in() {
            Some(Rule::UnusedSuppression) => return None,
            // It is this spelling that is to be let through, and not every fault of the term.
            Some(Rule::TermCasing) | Some(Rule::ForbiddenTerm) | Some(Rule::MisspelledTerm) if is_plain => &written,
            _ => &finding.term,
        };
        let fields = &self.project.config.markup.front_matter;
        let (at, comment) = allow::insertion(self.buffer.text(), self.markup, fields, word)?;
        let edit = self.buffer.edit(at..at, &comment, self.client);
        Some(editing(format!("Allow `{word}` on this page"), edit))
    }
}

fn editing(title: String, edit: WorkspaceEdit) -> CodeAction {
    CodeAction { title, edit: Some(edit), ..CodeAction::default() }
}
