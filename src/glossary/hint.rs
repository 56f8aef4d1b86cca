//! What is known of a glossary before it is read.

use super::other_linters::Inherited;
use super::roles::Columns;
use super::shape::Shape;
use super::titles::TitleMatch;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum FolderRole {
    #[default]
    Term,
    /// `b.md`, which lists the terms of one letter.
    Letter,
    /// The `README.md` or the index of a folder whose other pages are the glossary.
    Index,
    /// `contributing.md`, which is about the glossary.
    Boilerplate,
}

/// The blocks of a page that may be a glossary.
#[derive(Debug, Clone, Copy)]
pub struct Region {
    pub is_whole_page: bool,
    pub title_match: TitleMatch,
    /// Its title says that its words are not to be used.
    pub discourages: bool,
    /// It is the front page of a folder of terms.
    pub is_index_page: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Hint {
    /// A flag or the config names it, or its folder.
    pub is_named: bool,
    /// What its file name says.
    pub title_match: Option<TitleMatch>,
    /// It lies in a glossary folder, so it may be one term.
    pub is_in_folder: bool,
    /// What it is to that folder, going by its name.
    pub folder_role: FolderRole,
    /// A site's config gives its abbreviations to every page.
    pub is_site_wide: bool,
    /// It is plain text, which has no headings to speak of.
    pub is_plain: bool,
    pub shape: Option<Shape>,
    pub columns: Columns,
    /// What the rule file that led to this one says of it.
    pub inherited: Inherited,
    /// For a Vale config, the texts of its packages' configs.
    pub packages: Vec<String>,
}
