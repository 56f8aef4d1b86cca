//! What the editor can do, and telling its user things.

use serde_json::{Value, json};

use super::protocol::Encoding;
use super::transport;
use crate::base::Problem;
use crate::source;

pub struct Client {
    pub encoding: Encoding,
    pub watches_files: bool,
    pub shows_markdown: bool,
    /// It can refuse an edit that was made for an older version of a buffer.
    pub checks_versions: bool,
}

/// The protocol's `MessageType`.
#[derive(Clone, Copy)]
pub enum Level {
    Error = 1,
    Warning,
    Info,
}

impl Client {
    pub fn new(capabilities: &Value) -> Self {
        let has = |pointer| capabilities.pointer(pointer) == Some(&Value::Bool(true));
        let list = |pointer| capabilities.pointer(pointer).and_then(Value::as_array).into_iter().flatten();
        // The editor lists its favourite first.
        let encoding = list("/general/positionEncodings").find_map(|name| serde_json::from_value(name.clone()).ok());
        Self {
            encoding: encoding.unwrap_or_default(),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            shows_markdown: list("/textDocument/hover/contentFormat").any(|format| format == "markdown"),
            checks_versions: has("/workspace/workspaceEdit/documentChanges"),
        }
    }
}

pub fn show(level: Level, message: impl std::fmt::Display) {
    transport::notify("window/showMessage", json!({ "type": level as u8, "message": format!("glosslint: {message}") }));
}

pub fn log(level: Level, message: impl std::fmt::Display) {
    transport::notify("window/logMessage", json!({ "type": level as u8, "message": message.to_string() }));
}

pub fn worded(problem: &Problem) -> String {
    problem.shown_from(source::working_directory())
}
