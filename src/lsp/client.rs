//! What the editor can do, and telling its user things.

use lsp_types::notification::{LogMessage, ShowMessage};
use lsp_types::{LogMessageParams, MarkupKind, MessageType, ShowMessageParams};
use serde::Deserialize;
use serde_json::Value;

use super::columns::ColumnUnit;
use super::transport;
use crate::base::Problem;
use crate::source;

pub struct Client {
    pub unit: ColumnUnit,
    pub watches_files: bool,
    pub hover_format: MarkupKind,
    /// It can refuse an edit that was made for an older version of a buffer.
    pub checks_versions: bool,
    /// It takes a code action that carries its own edit. Any other must be given commands.
    pub takes_literals: bool,
}

impl Client {
    /// Each capability is read by itself, so that a value from a later protocol costs no other.
    pub fn new(capabilities: &Value) -> Self {
        let (workspace, documents) = (&capabilities["workspace"], &capabilities["textDocument"]);
        Self {
            unit: known(&capabilities["general"]["positionEncodings"])
                .find_map(|kind| ColumnUnit::named(&kind))
                .unwrap_or_default(),
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            hover_format: known(&documents["hover"]["contentFormat"]).next().unwrap_or(MarkupKind::PlainText),
            checks_versions: workspace["workspaceEdit"]["documentChanges"] == true,
            takes_literals: documents["codeAction"]["codeActionLiteralSupport"].is_object(),
        }
    }
}

/// The values of a list that we know. The editor lists its favourite first.
fn known<'a, T: Deserialize<'a>>(list: &'a Value) -> impl Iterator<Item = T> {
    list.as_array().into_iter().flatten().filter_map(|value| T::deserialize(value).ok())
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
