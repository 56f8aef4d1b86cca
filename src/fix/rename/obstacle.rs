//! Why a rename leaves the old name somewhere.

use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    Code,
    Comment,
    Address,
    FileName,
    /// An identifier, or a word that hyphens or slashes join to others.
    Name,
    /// A word of the prose that is more likely a value or a command.
    Literal,
    Verb,
    /// With the words beside it, it is a proper name.
    ProperName,
    /// Front matter, an attribute or a label that no rule reads.
    NotProse,
    Data,
    /// It is in a file that is no page of the project, which has it in this many other places.
    NotAPage(usize),
    Changelog,
    Generated,
    Borrowed,
    Case,
    /// It is part of this term.
    Term(String),
    /// It is in the long form of this acronym.
    LongForm(String),
    /// It is the acronym beside this long form.
    ShortForm(String),
    BothNames,
    Key,
    Column,
    /// It is in a heading that the link at this place may lead to.
    Link(String),
    Markup,
}

impl Obstacle {
    /// Whether it stands in text that a reader takes for the term.
    pub fn is_in_prose(&self) -> bool {
        !matches!(
            self,
            Self::Code
                | Self::Comment
                | Self::Address
                | Self::FileName
                | Self::Name
                | Self::NotProse
                | Self::Data
                | Self::NotAPage(_)
        )
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Code => "it is in code",
            Self::Comment => "it is in a comment",
            Self::Address => "it is in a URL, a path or an anchor",
            Self::FileName => "the file's name has it",
            Self::Name => "it is part of a name, or of a hyphenated word",
            Self::Literal => "it may be something that readers type",
            Self::Verb => "it may be a verb",
            Self::ProperName => "its capitals make it part of a longer name",
            Self::NotProse => "it is not read as prose",
            Self::Data => "only pages and the native glossary are rewritten",
            Self::Changelog => "the page is a record of the past",
            Self::Generated => "the page is generated, so change its source",
            Self::NotAPage(0) => "this file is not read as a page",
            Self::NotAPage(more) => return write!(out, "this file is not read as a page, and has {more} more"),
            Self::Borrowed => "it is quoted, cited or typed",
            Self::Case => "in this case it may be another word",
            Self::Term(term) => return write!(out, "it is part of the term `{term}`"),
            Self::LongForm(short) => return write!(out, "the new name would not spell out `{short}`"),
            Self::ShortForm(long) => return write!(out, "the new name is not short for `{long}`"),
            Self::BothNames => "the new name stands beside it, so the text may tell them apart",
            Self::Key => "a link or a glossary key depends on this text",
            Self::Column => "the table's column has no room for the new name",
            Self::Link(place) => {
                return write!(out, "the link at {place} may lead to this heading, and cannot follow it");
            }
            Self::Markup => "there is markup in the way",
        })
    }
}
