//! Sending findings, and the faults of configs and glossaries, as diagnostics.

use std::collections::{BTreeMap, BTreeSet};

use lsp_types::notification::PublishDiagnostics;
use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, MessageType, NumberOrString, Position, PublishDiagnosticsParams,
    Range, Url,
};

use super::columns::ColumnUnit;
use super::workspace::Workspace;
use super::{client, transport};
use crate::base::{Problem, Severity};
use crate::findings::Diagnostic;

/// What the editor has been sent, so that nothing is sent twice.
#[derive(Default)]
pub struct Published {
    /// By URI, with the version of the buffer.
    files: BTreeMap<Url, (Option<i32>, Vec<lsp_types::Diagnostic>)>,
    errors: BTreeSet<Problem>,
}

impl Published {
    pub fn update(&mut self, workspace: &Workspace, unit: ColumnUnit) {
        let errors: BTreeSet<Problem> = workspace.projects().flat_map(|tracked| tracked.errors()).collect();
        // Someone who is typing in the broken file sees the diagnostic, and needs no message at each key.
        let is_open =
            |problem: &Problem| problem.path.as_ref().is_some_and(|path| workspace.buffers.contains_key(path));
        for problem in errors.difference(&self.errors).filter(|problem| !is_open(problem)) {
            client::show(MessageType::ERROR, client::worded(problem));
        }

        let mut files: BTreeMap<_, _> =
            workspace.buffers.values().map(|buffer| (buffer.uri.clone(), (Some(buffer.version), Vec::new()))).collect();
        let projects = workspace.projects().filter_map(|tracked| tracked.project.as_ref());
        let notices: BTreeSet<_> = projects.flat_map(|project| &project.notices).filter(|each| is_open(each)).collect();
        let problems = errors.iter().map(|error| (error, Severity::Error));
        for (problem, severity) in problems.chain(notices.into_iter().map(|notice| (notice, Severity::Warning))) {
            if let Some(uri) = problem.path.as_ref().and_then(|path| workspace.uri(path)) {
                files.entry(uri).or_default().1.push(of_problem(problem, severity));
            }
        }
        for finding in workspace.projects().flat_map(|tracked| &tracked.findings) {
            let Some(uri) = workspace.uri(&finding.place.path) else { continue };
            files.entry(uri).or_default().1.push(of_finding(finding, workspace, unit));
        }

        self.files.keys().filter(|uri| !files.contains_key(*uri)).for_each(|uri| send(uri, None, &[]));
        for (uri, (version, diagnostics)) in files.iter().filter(|(uri, new)| self.files.get(*uri) != Some(new)) {
            send(uri, *version, diagnostics);
        }
        *self = Self { files, errors };
    }
}

fn send(uri: &Url, version: Option<i32>, diagnostics: &[lsp_types::Diagnostic]) {
    transport::notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(uri.clone(), diagnostics.to_vec(), version));
}

pub fn of_finding(finding: &Diagnostic, workspace: &Workspace, unit: ColumnUnit) -> lsp_types::Diagnostic {
    let related = finding.related.iter().filter_map(|(place, message)| {
        Some(DiagnosticRelatedInformation { location: workspace.location(place, unit)?, message: message.clone() })
    });
    let mut message = finding.message.clone();
    if !finding.help.is_empty() {
        message += &format!("\nhelp: {}", finding.help);
    }
    if finding.more_related > 0 {
        message += &format!("\nrelated places not listed: {}", finding.more_related);
    }
    lsp_types::Diagnostic {
        code: Some(NumberOrString::String(finding.rule.to_string())),
        related_information: Some(related.collect()),
        ..plain(workspace.range(&finding.place, unit), finding.severity, message)
    }
}

/// On the problem's whole line, or else on the file's first.
fn of_problem(problem: &Problem, severity: Severity) -> lsp_types::Diagnostic {
    let line = problem.line.unwrap_or(1);
    let [start, end] = [line.saturating_sub(1), line].map(|line| Position::new(line as u32, 0));
    plain(Range { start, end }, severity, problem.message.clone())
}

fn plain(range: Range, severity: Severity, message: String) -> lsp_types::Diagnostic {
    let severity = match severity {
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        Severity::Note => DiagnosticSeverity::INFORMATION,
    };
    lsp_types::Diagnostic::new(range, Some(severity), None, Some("glosslint".to_owned()), message, None, None)
}
