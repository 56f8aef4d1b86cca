//! Sending findings, and the faults of configs and glossaries, as diagnostics.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::client::{self, Level};
use super::protocol::{Encoding, Position, Range};
use super::transport;
use super::workspace::Workspace;
use crate::base::{Problem, Severity};
use crate::findings::Diagnostic;

/// What the editor has been sent, so that nothing is sent twice.
#[derive(Default)]
pub struct Published {
    /// By URI, with the version of the buffer.
    files: BTreeMap<String, (Option<i64>, Vec<Value>)>,
    errors: BTreeSet<Problem>,
}

impl Published {
    pub fn update(&mut self, workspace: &Workspace, encoding: Encoding) {
        let errors: BTreeSet<Problem> = workspace.projects().flat_map(|tracked| tracked.errors()).collect();
        // Someone who is typing in the broken file sees the diagnostic, and needs no message at each key.
        let is_open =
            |problem: &Problem| problem.path.as_ref().is_some_and(|path| workspace.buffers.contains_key(path));
        for problem in errors.difference(&self.errors).filter(|problem| !is_open(problem)) {
            client::show(Level::Error, client::worded(problem));
        }

        let mut files: BTreeMap<_, _> =
            workspace.buffers.values().map(|buffer| (buffer.uri.clone(), (buffer.version, Vec::new()))).collect();
        let projects = workspace.projects().filter_map(|tracked| tracked.project.as_ref());
        let notices: BTreeSet<_> = projects.flat_map(|project| &project.notices).filter(|each| is_open(each)).collect();
        let problems = errors.iter().map(|error| (error, Severity::Error));
        for (problem, severity) in problems.chain(notices.into_iter().map(|notice| (notice, Severity::Warning))) {
            if let Some(path) = problem.path.as_ref().filter(|path| path.is_absolute()) {
                files.entry(workspace.uri(path)).or_default().1.push(of_problem(problem, severity));
            }
        }
        for finding in workspace.projects().flat_map(|tracked| &tracked.findings) {
            files
                .entry(workspace.uri(&finding.place.path))
                .or_default()
                .1
                .push(of_finding(finding, workspace, encoding));
        }

        self.files.keys().filter(|uri| !files.contains_key(*uri)).for_each(|uri| send(uri, None, &[]));
        for (uri, (version, diagnostics)) in files.iter().filter(|(uri, new)| self.files.get(*uri) != Some(new)) {
            send(uri, *version, diagnostics);
        }
        *self = Self { files, errors };
    }
}

fn send(uri: &str, version: Option<i64>, diagnostics: &[Value]) {
    let mut params = json!({ "uri": uri, "diagnostics": diagnostics });
    if let Some(version) = version {
        params["version"] = version.into();
    }
    transport::notify("textDocument/publishDiagnostics", params);
}

pub fn of_finding(finding: &Diagnostic, workspace: &Workspace, encoding: Encoding) -> Value {
    let related = finding.related.iter().filter_map(|(place, message)| {
        Some(json!({ "location": workspace.location(place, encoding)?, "message": message }))
    });
    let mut message = finding.message.clone();
    if !finding.help.is_empty() {
        message += &format!("\nhelp: {}", finding.help);
    }
    if finding.more_related > 0 {
        message += &format!("\nrelated places not listed: {}", finding.more_related);
    }
    json!({
        "range": workspace.range(&finding.place, encoding),
        "severity": number(finding.severity),
        "code": finding.rule.name(),
        "source": "glosslint",
        "message": message,
        "relatedInformation": related.collect::<Vec<_>>(),
    })
}

/// On the problem's whole line, or else on the file's first.
fn of_problem(problem: &Problem, severity: Severity) -> Value {
    let line = problem.line.unwrap_or(1);
    let [start, end] = [line.saturating_sub(1), line].map(|line| Position { line, character: 0 });
    let range = Range { start, end };
    json!({ "range": range, "severity": number(severity), "source": "glosslint", "message": problem.message })
}

fn number(severity: Severity) -> u8 {
    match severity {
        Severity::Error => 1,
        Severity::Warning => 2,
        Severity::Note => 3,
    }
}
