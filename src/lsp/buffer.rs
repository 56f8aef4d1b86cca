//! A file that is open in the editor.

use serde_json::{Value, json};

use super::client::Client;
use super::protocol::{Change, Document, Encoding, Position, Range};
use crate::base::Span;
use crate::source::lines::{self, Cursor};

const BOM: char = '\u{FEFF}';

pub struct Buffer {
    /// As the editor wrote it, which is the only spelling that it is sure to know again.
    pub uri: String,
    pub version: Option<i64>,
    /// With its BOM, if the editor sent one. Editors count that as a column, and spans leave it out.
    sent: String,
}

impl Buffer {
    pub fn new(document: Document) -> Self {
        Self { uri: document.uri, version: document.version, sent: with_line_feeds(document.text) }
    }

    pub fn change(&mut self, change: Change, encoding: Encoding) {
        let Some(Range { start, end }) = change.range else {
            self.sent = with_line_feeds(change.text);
            return;
        };
        let start = encoding.offset(&self.sent, start);
        self.sent.replace_range(start..encoding.offset(&self.sent, end).max(start), &change.text);
    }

    /// The text that spans point into.
    pub fn text(&self) -> &str {
        self.sent.strip_prefix(BOM).unwrap_or(&self.sent)
    }

    pub fn offset(&self, position: Position, encoding: Encoding) -> usize {
        encoding.offset(&self.sent, position).saturating_sub(self.sent.len() - self.text().len())
    }

    pub fn position(&self, position: lines::Position, encoding: Encoding) -> Position {
        let mut position = encoding.position(position);
        if position.line == 0 && self.sent.starts_with(BOM) {
            position.character += encoding.width(BOM);
        }
        position
    }

    pub fn range(&self, span: Span, encoding: Encoding) -> Range {
        let mut cursor = Cursor::new(self.text());
        let [start, end] = [span.start, span.end].map(|at| self.position(cursor.position(at), encoding));
        Range { start, end }
    }

    /// A `WorkspaceEdit` that puts `text` in place of `span`.
    pub fn edit(&self, span: Span, text: &str, client: &Client) -> Value {
        let edits = json!([{ "range": self.range(span, client.encoding), "newText": text }]);
        if client.checks_versions {
            json!({ "documentChanges": [{ "textDocument": { "uri": self.uri, "version": self.version }, "edits": edits }] })
        } else {
            json!({ "changes": { &self.uri: edits } })
        }
    }
}

/// Lines that all end in a lone CR end in LF once the core has decoded them.
fn with_line_feeds(text: String) -> String {
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// `addition` with the line ends that `text` has.
pub fn with_line_ends_of(text: &str, addition: &str) -> String {
    if text.contains("\r\n") { addition.replace('\n', "\r\n") } else { addition.to_owned() }
}
