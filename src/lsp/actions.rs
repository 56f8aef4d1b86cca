//! The code actions for the findings in a range: fix, record a decision, and allow on this page.

use std::path::Path;

use lsp_types::{CodeAction, CodeActionKind, CodeActionOrCommand, Command, Range, WorkspaceEdit};
use serde_json::json;

use super::buffer::Buffer;
use super::client::Client;
use super::workspace::Workspace;
use super::{commands, publish};
use crate::base::{Rule, paths};
use crate::facts::Facts;
use crate::findings::{Decision, Diagnostic};
use crate::fix;
use crate::language::squeeze;
use crate::project::Project;
use crate::project::settle::{AddOptions, comment};
use crate::prose::Markup;

pub const KIND: CodeActionKind = CodeActionKind::QUICKFIX;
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

pub fn at(workspace: &Workspace, client: &Client, path: &Path, range: Range) -> Option<Vec<CodeActionOrCommand>> {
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
        let recording = page.decisions(finding).into_iter().filter_map(|decision| page.record(decision));
        for mut action in page.fix(finding).into_iter().chain(recording).chain(page.allow(finding)) {
            if !actions.iter().any(|other| other.title == action.title && other.edit == action.edit) {
                action.kind = Some(KIND);
                action.diagnostics = Some(vec![publish::of_finding(finding, workspace, client.unit)]);
                actions.push(action);
            }
        }
    }
    let offered = |action: CodeAction| if client.takes_literals { action.into() } else { as_command(action).into() };
    Some(actions.into_iter().map(offered).collect())
}

fn as_command(CodeAction { title, command, edit, .. }: CodeAction) -> Command {
    command.unwrap_or_else(|| Command::new(title, commands::EDIT.to_owned(), Some(vec![json!(edit)])))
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

    /// The decision that the help gives, and the others that the place suggests.
    fn decisions(&self, finding: &Diagnostic) -> Vec<Decision> {
        let mut decisions: Vec<Decision> = finding.decision().into_iter().collect();
        if finding.rule == Rule::UndefinedAcronym {
            decisions.push(Decision::add(&finding.term, finding.long_form.as_deref()));
            decisions.push(Decision::Allow(finding.term.clone()));
        } else if finding.rule == Rule::ConflictingExpansion {
            let own = self.facts.definitions.iter().find(|each| each.long_span == finding.place.span);
            decisions.extend(own.map(|own| Decision::add(&finding.term, Some(&squeeze(&own.long)))));
        }
        decisions
    }

    fn record(&self, decision: Decision) -> Option<CodeAction> {
        let (what, path, name, argument) = match &decision {
            Decision::Add(entry) => {
                let long = entry.long.as_ref().map(|long| format!(" as `{long}`")).unwrap_or_default();
                let what = format!("Add `{}`{long} to the glossary", entry.name);
                // A name alone is nothing to show readers.
                let path =
                    if entry.long.is_some() { self.project.target_glossary() } else { self.project.native_glossary() };
                (what, path?, commands::ADD, json!(entry))
            }
            Decision::Allow(word) => (
                format!("Mark `{word}` as needing no definition"),
                self.project.config_path(),
                commands::ALLOW,
                json!(word),
            ),
        };
        let title = format!("{what} ({})", paths::relative(&path, &self.project.scope.base));
        // An edit to a closed file would sit unsaved in a hidden buffer, so the server writes that file itself.
        if let Some(open) = self.workspace.buffers.get(&path)
            && let [change] = &self.project.record(&[decision], &AddOptions::default()).ok()?.changes[..]
            && change.path == path
        {
            return Some(editing(title, commands::edit(open, change, self.client)));
        }
        let command = Command::new(title.clone(), name.to_owned(), Some(vec![json!(self.buffer.uri), argument]));
        Some(CodeAction { title, command: Some(command), ..CodeAction::default() })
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
        let (at, comment) = comment::insertion(self.buffer.text(), self.markup, fields, word)?;
        let edit = self.buffer.edit(at..at, &comment, self.client);
        Some(editing(format!("Allow `{word}` on this page"), edit))
    }
}

fn editing(title: String, edit: WorkspaceEdit) -> CodeAction {
    CodeAction { title, edit: Some(edit), ..CodeAction::default() }
}
