//! What a reader makes of a page.

use std::borrow::Cow;

use crate::base::{Problem, Span};

#[derive(Debug, Clone, Default)]
pub struct Prose {
    /// Every block's text, one after another. Line breaks inside a block are kept.
    pub text: String,
    pub blocks: Vec<Block>,
    /// Cover `text` in order, but for the line break after each block.
    pub pieces: Vec<Piece>,
    /// Source spans of code blocks.
    pub code: Vec<Span>,
    /// Source spans of comments.
    pub comments: Vec<Span>,
    /// Acronyms that the markup itself expands, as `<abbr title>` does.
    pub abbreviations: Vec<Abbreviation>,
    /// Section titles that links name letter for letter, so that not even their case may change.
    pub linked_titles: Vec<String>,
    /// Where the text is embedded in another language, as a notebook's is, the source spans of its lines that are not blank.
    pub embedded_lines: Vec<Span>,
    pub includes: Vec<Include>,
    pub substitutions: Substitutions,
    /// Source spans of the acronyms that `*[X]:` lines or front matter spell out. They hold only on this page.
    pub page_abbreviations: Vec<Span>,
    /// It lists words or packages for a program, one on each line.
    pub is_list: bool,
    /// The page says of itself that a program wrote it.
    pub is_generated: bool,
    /// None of the page could be read, and `problems` has the cause.
    pub is_unreadable: bool,
    /// Why some of the page could not be read.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Block {
    pub kind: Kind,
    /// In [`Prose::text`].
    pub range: Span,
    /// How deep it lies in lists.
    pub depth: u8,
    /// The markup says that this is part of a glossary, as Sphinx's `glossary` directive does.
    pub in_glossary: bool,
    /// It is in a Markdown block quote.
    pub in_quote: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// The page's title, from front matter or `<title>`.
    Title,
    /// Any other front matter field.
    Field,
    Heading(u8),
    Paragraph,
    /// The first paragraph of a list item.
    Item,
    /// The headword of a definition list.
    Term,
    Cell(Cell),
    /// An image's description, a listing's caption or a title in a table of contents. It is beside the flow of the page.
    Caption,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Cell {
    pub starts_table: bool,
    pub starts_row: bool,
    pub is_header: bool,
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    pub struct Style: u8 {
        /// Shown, so it can be part of a headword or a long form, but no rule looks at it.
        const UNCHECKED = 1;
        /// Inline code.
        const CODE = 1 << 1 | 1;
        const STRONG = 1 << 2;
        const EMPHASIS = 1 << 3;
        const LINK = 1 << 4;
        /// A fix may change its case and nothing else: an anchor, a label or a column depends on it.
        const RIGID = 1 << 5;
        /// No fix may touch it.
        const LOCKED = 1 << 6;
        /// The text is not the source's bytes, as with `&amp;`.
        const DERIVED = 1 << 7;
    }
}

/// A run of text that comes from one run of source.
#[derive(Debug, Clone)]
pub struct Piece {
    pub range: Span,
    pub source: Span,
    pub style: Style,
}

#[derive(Debug, Clone)]
pub struct Abbreviation {
    /// In [`Prose::text`].
    pub short: Span,
    /// In the source.
    pub long: Span,
}

/// A file that a page shows as part of itself.
#[derive(Debug, Clone)]
pub struct Include {
    /// Where the page includes it.
    pub at: usize,
    /// As written.
    pub path: String,
    /// If not, only some of its lines are shown, which may be the comments of a program.
    pub is_whole: bool,
}

/// Names that stand for text, in lower case.
#[derive(Debug, Clone, Default)]
pub struct Substitutions {
    /// Each name that the page defines, with its text in the source.
    pub defined: Vec<(String, Span)>,
    /// Each name that its prose uses as a word of its own, with the markup in the source.
    pub used: Vec<(String, Span)>,
}

impl Piece {
    /// The source offset of the character that starts at text offset `at`.
    pub fn source_start(&self, at: usize) -> usize {
        match self.style.contains(Style::DERIVED) {
            true => self.source.start,
            false => (self.source.start + at.saturating_sub(self.range.start)).min(self.source.end),
        }
    }

    /// The source offset after the character that ends at text offset `at`.
    pub fn source_end(&self, at: usize) -> usize {
        if self.style.contains(Style::DERIVED) { self.source.end } else { self.source_start(at) }
    }
}

impl Prose {
    pub fn unreadable(problem: Problem) -> Self {
        let problem = Problem { message: format!("not checked: {}", problem.message), ..problem };
        Self { problems: vec![problem], is_unreadable: true, ..Self::default() }
    }

    pub fn text_of(&self, block: &Block) -> &str {
        &self.text[block.range.clone()]
    }

    /// A caption is neither a headword nor its description.
    pub fn without_captions(&self) -> Cow<'_, Self> {
        let mut prose = Cow::Borrowed(self);
        if self.blocks.iter().any(|block| block.kind == Kind::Caption) {
            prose.to_mut().blocks.retain(|block| block.kind != Kind::Caption);
        }
        prose
    }

    /// The pieces that `range` of the text touches.
    pub fn pieces_in(&self, range: Span) -> &[Piece] {
        let first = self.pieces.partition_point(|piece| piece.range.end <= range.start);
        let count = self.pieces[first..].partition_point(|piece| piece.range.start < range.end);
        &self.pieces[first..first + count]
    }

    /// Where `range` of the text stands in the source.
    pub fn source_span(&self, range: Span) -> Span {
        match self.pieces_in(range.clone()) {
            [] => {
                let before = self.pieces.partition_point(|piece| piece.range.end <= range.start);
                let at = before.checked_sub(1).map_or(0, |last| self.pieces[last].source.end);
                at..at
            }
            pieces => {
                let start = pieces[0].source_start(range.start);
                start..pieces[pieces.len() - 1].source_end(range.end).max(start)
            }
        }
    }

    /// Every style that some part of `range` has.
    pub fn style_in(&self, range: Span) -> Style {
        self.pieces_in(range).iter().fold(Style::empty(), |style, piece| style | piece.style)
    }
}
