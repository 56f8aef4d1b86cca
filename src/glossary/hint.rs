//! What is known of a glossary before it is read.

use super::house::Referral;
use super::roles::Columns;
use super::shape::Shape;
use super::titles::Claim;
use crate::base::Edition;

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
    /// What the rule file that led to this one says of it.
    pub referral: Referral,
    /// The first edition that took the file for a glossary.
    pub edition: Edition,
}
