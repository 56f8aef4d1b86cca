//! The protocol's ways of counting columns.

use lsp_types::{Position, PositionEncodingKind};

use crate::source::lines;

/// What a column counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum ColumnUnit {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl ColumnUnit {
    pub fn named(kind: &PositionEncodingKind) -> Option<Self> {
        [Self::Utf8, Self::Utf16, Self::Utf32].into_iter().find(|unit| unit.kind() == *kind)
    }

    pub fn kind(self) -> PositionEncodingKind {
        match self {
            Self::Utf8 => PositionEncodingKind::UTF8,
            Self::Utf16 => PositionEncodingKind::UTF16,
            Self::Utf32 => PositionEncodingKind::UTF32,
        }
    }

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
        Position::new(position.line as u32 - 1, column as u32 - 1)
    }

    /// The byte offset of `position`. One past the end of its line, or of the text, stands for that end.
    pub fn offset(self, text: &str, position: Position) -> usize {
        let Some(line) = lines::lines(text, 0..text.len()).nth(position.line as usize) else { return text.len() };
        let content = text[line.start..line.next].trim_end_matches(['\n', '\r']);
        let mut counted = 0;
        let reached = content.char_indices().find(|&(_, c)| {
            counted += self.width(c);
            counted > position.character as usize
        });
        line.start + reached.map_or(content.len(), |(at, _)| at)
    }
}
