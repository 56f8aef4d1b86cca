//! What is known of a glossary before it is read.

use super::roles::Columns;
use super::shape::Shape;
use super::titles::Claim;

#[derive(Debug, Clone, Default)]
pub struct Hint {
    /// A flag or the config names it, or its folder.
    pub is_named: bool,
    /// What its file name says.
    pub claim: Option<Claim>,
    /// It lies in a glossary folder, so it may be one term.
    pub is_in_folder: bool,
    /// It is plain text, which has no headings to speak of.
    pub is_plain: bool,
    pub shape: Option<Shape>,
    pub columns: Columns,
}
