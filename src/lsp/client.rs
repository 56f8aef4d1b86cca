//! What the editor can do, and telling its user things.

use lsp_types::notification::{LogMessage, ShowMessage};
use lsp_types::{ClientCapabilities, LogMessageParams, MarkupKind, MessageType, ShowMessageParams};

use super::columns::ColumnUnit;
use super::transport;
use crate::base::Problem;
use crate::source;

pub struct Client {
    pub unit: ColumnUnit,
    pub watches_files: bool,
    pub shows_markdown: bool,
    /// It can refuse an edit that was made for an older version of a buffer.
    pub checks_versions: bool,
    /// It takes a code action that carries its own edit. Any other must be given commands.
    pub takes_literals: bool,
}

impl Client {
    pub fn new(capabilities: &ClientCapabilities) -> Self {
        let ClientCapabilities { general, workspace, text_document, .. } = capabilities;
        let mut units = general.iter().flat_map(|general| general.position_encodings.iter().flatten());
        let hover = text_document.as_ref().and_then(|all| all.hover.as_ref()?.content_format.as_ref());
        let actions = text_document.as_ref().and_then(|all| all.code_action.as_ref());
        let workspace = workspace.as_ref();
        Self {
            // The editor lists its favourite first.
            unit: units.find_map(ColumnUnit::named).unwrap_or_default(),
            watches_files: workspace.and_then(|all| all.did_change_watched_files?.dynamic_registration) == Some(true),
            shows_markdown: hover.is_some_and(|formats| formats.contains(&MarkupKind::Markdown)),
            checks_versions: workspace.and_then(|all| all.workspace_edit.as_ref()?.document_changes) == Some(true),
            takes_literals: actions.is_some_and(|actions| actions.code_action_literal_support.is_some()),
        }
    }
}

pub fn show(typ: MessageType, message: impl std::fmt::Display) {
    transport::notify::<ShowMessage>(ShowMessageParams { typ, message: format!("glosslint: {message}") });
}

pub fn log(typ: MessageType, message: impl std::fmt::Display) {
    transport::notify::<LogMessage>(LogMessageParams { typ, message: message.to_string() });
}

pub fn worded(problem: &Problem) -> String {
    problem.shown_from(source::working_directory())
}
