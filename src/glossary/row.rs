//! A row of a table.

use super::field::Field;

#[derive(Debug, Default)]
pub struct Row<'a> {
    pub cells: Vec<Field<'a>>,
    /// The markup says so.
    pub is_header: bool,
}

impl Row<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &Field<'_>> {
        self.cells.iter().filter(|cell| !cell.is_blank())
    }

    pub fn start(&self) -> usize {
        self.filled().next().map_or(0, |cell| cell.span().start)
    }
}
