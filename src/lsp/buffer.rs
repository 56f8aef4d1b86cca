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
    /// The same with a line feed for each lone CR, which ends a line in the protocol.
    fed: String,
}

impl Buffer {
    pub fn new(document: TextDocumentItem) -> Self {
        let fed = lines::with_line_feeds(&document.text).into_owned();
        Self { uri: document.uri, version: document.version, sent: document.text, fed }
    }

    pub fn change(&mut self, change: TextDocumentContentChangeEvent, unit: ColumnUnit) {
        let [start, end] = change
            .range
            .map_or([0, self.sent.len()], |range| [range.start, range.end].map(|at| unit.offset(&self.fed, at)));
        self.sent.replace_range(start..end.max(start), &change.text);
        self.fed = lines::with_line_feeds(&self.sent).into_owned();
    }

    /// The text that spans point into.
    pub fn text(&self) -> &str {
        self.fed.strip_prefix(BOM).unwrap_or(&self.fed)
    }

    pub fn offset(&self, position: Position, unit: ColumnUnit) -> usize {
        unit.offset(&self.fed, position).saturating_sub(self.fed.len() - self.text().len())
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
