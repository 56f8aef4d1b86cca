//! A file that is open in the editor.

use lsp_types::{
    DocumentChanges, OneOf, OptionalVersionedTextDocumentIdentifier, Position, Range, TextDocumentContentChangeEvent,
    TextDocumentEdit, TextDocumentItem, TextEdit, Url, WorkspaceEdit,
};

use super::client::Client;
use super::columns::ColumnUnit;
use crate::base::Span;
use crate::source::lines::{self, Cursor};

const BOM: char = '\u{FEFF}';

pub struct Buffer {
    /// As the editor wrote it, which is the only spelling that it is sure to know again.
    pub uri: Url,
    pub version: i32,
    /// With its BOM, if the editor sent one. Editors count that as a column, and spans leave it out.
    sent: String,
}

impl Buffer {
    pub fn new(document: TextDocumentItem) -> Self {
        Self { uri: document.uri, version: document.version, sent: with_line_feeds(document.text) }
    }

    pub fn change(&mut self, change: TextDocumentContentChangeEvent, unit: ColumnUnit) {
        let Some(Range { start, end }) = change.range else {
            self.sent = with_line_feeds(change.text);
            return;
        };
        let start = unit.offset(&self.sent, start);
        self.sent.replace_range(start..unit.offset(&self.sent, end).max(start), &change.text);
    }

    /// The text that spans point into.
    pub fn text(&self) -> &str {
        self.sent.strip_prefix(BOM).unwrap_or(&self.sent)
    }

    pub fn offset(&self, position: Position, unit: ColumnUnit) -> usize {
        unit.offset(&self.sent, position).saturating_sub(self.sent.len() - self.text().len())
    }

    pub fn position(&self, position: lines::Position, unit: ColumnUnit) -> Position {
        let mut position = unit.position(position);
        if position.line == 0 && self.sent.starts_with(BOM) {
            position.character += unit.width(BOM) as u32;
        }
        position
    }

    pub fn range(&self, span: Span, unit: ColumnUnit) -> Range {
        let mut cursor = Cursor::new(self.text());
        let [start, end] = [span.start, span.end].map(|at| self.position(cursor.position(at), unit));
        Range { start, end }
    }

    /// Puts `text` in place of `span`.
    pub fn edit(&self, span: Span, text: &str, client: &Client) -> WorkspaceEdit {
        let edit = TextEdit::new(self.range(span, client.unit), text.to_owned());
        if !client.checks_versions {
            return WorkspaceEdit::new([(self.uri.clone(), vec![edit])].into());
        }
        let text_document = OptionalVersionedTextDocumentIdentifier::new(self.uri.clone(), self.version);
        let edits = vec![TextDocumentEdit { text_document, edits: vec![OneOf::Left(edit)] }];
        WorkspaceEdit { document_changes: Some(DocumentChanges::Edits(edits)), ..WorkspaceEdit::default() }
    }
}

/// Lines that all end in a lone CR end in LF once the core has decoded them.
fn with_line_feeds(text: String) -> String {
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}
