//! The parts of the protocol that glosslint reads, and its way of counting columns.

use serde::{Deserialize, Serialize};

use crate::source::lines;

/// Both start at 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// What a column counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    #[default]
    #[serde(rename = "utf-16")]
    Utf16,
    #[serde(rename = "utf-32")]
    Utf32,
}

impl Encoding {
    pub fn width(self, c: char) -> usize {
        match self {
            Self::Utf8 => c.len_utf8(),
            Self::Utf16 => c.len_utf16(),
            Self::Utf32 => 1,
        }
    }

    pub fn position(self, position: lines::Position) -> Position {
        let column = match self {
            Self::Utf8 => position.utf8_column,
            Self::Utf16 => position.utf16_column,
            Self::Utf32 => position.column,
        };
        Position { line: position.line - 1, character: column - 1 }
    }

    /// The byte offset of `position`. One past the end of its line, or of the text, stands for that end.
    pub fn offset(self, text: &str, position: Position) -> usize {
        let Some(line) = lines::lines(text, 0..text.len()).nth(position.line) else { return text.len() };
        let content = text[line.start..line.next].trim_end_matches(['\n', '\r']);
        let mut counted = 0;
        let reached = content.char_indices().find(|&(_, c)| {
            counted += self.width(c);
            counted > position.character
        });
        line.start + reached.map_or(content.len(), |(at, _)| at)
    }
}

/// Every form of a document's identifier.
#[derive(Deserialize)]
pub struct Document {
    pub uri: String,
    pub version: Option<i64>,
    #[serde(default)]
    pub text: String,
}

/// The parameters of `didOpen`, `didChange`, `didSave` and `didClose`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DocumentParams {
    pub text_document: Document,
    #[serde(default)]
    pub content_changes: Vec<Change>,
}

#[derive(Deserialize)]
pub struct Change {
    /// Without one, `text` is the whole document.
    pub range: Option<Range>,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PositionParams {
    pub text_document: Document,
    pub position: Position,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ActionParams {
    pub text_document: Document,
    pub range: Range,
    #[serde(default)]
    pub context: ActionContext,
}

#[derive(Deserialize, Default)]
pub struct ActionContext {
    /// The kinds of action that are wanted.
    pub only: Option<Vec<String>>,
}

/// A changed file, or a workspace folder.
#[derive(Deserialize)]
pub struct Resource {
    pub uri: String,
}

#[derive(Deserialize)]
pub struct WatchedParams {
    pub changes: Vec<Resource>,
}

#[derive(Deserialize)]
pub struct FolderParams {
    pub event: FolderChanges,
}

#[derive(Deserialize)]
pub struct FolderChanges {
    pub added: Vec<Resource>,
    pub removed: Vec<Resource>,
}

#[derive(Deserialize)]
pub struct CommandParams<T> {
    pub command: String,
    pub arguments: T,
}
