//! Where on a page a search applies.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::prose::{Block, Kind, Style};

/// A kind of block on a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PagePart {
    Heading,
    Paragraph,
    Item,
    Cell,
    FrontMatter,
    // Other linters' scopes tell these apart too.
    #[serde(skip)]
    HeadingOfLevel(u8),
    #[serde(skip)]
    HeaderCell,
    #[serde(skip)]
    BodyCell,
    #[serde(skip)]
    Caption,
    #[serde(skip)]
    Quote,
}

/// By default, all of the prose.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Places {
    /// Empty for all of them.
    pub parts: Vec<PagePart>,
    pub skipped_parts: Vec<PagePart>,
    /// The text must have one of these, if there are any.
    pub styles: Style,
    pub skipped_styles: Style,
}

impl Places {
    pub fn without_quotes() -> Self {
        Self { skipped_parts: vec![PagePart::Quote], ..Self::default() }
    }

    /// These places, less those that `other` skips.
    pub fn less(mut self, other: Option<&Self>) -> Self {
        self.skipped_parts.extend(other.iter().flat_map(|other| &other.skipped_parts));
        self.skipped_styles.extend(other.map(|other| other.skipped_styles));
        self
    }

    /// Not every markup marks a table's header, so its first row counts as one.
    pub(super) fn has_block(&self, block: &Block, is_in_first_row: bool) -> bool {
        let own: &[PagePart] = match block.kind {
            Kind::Title => &[PagePart::FrontMatter, PagePart::Heading],
            Kind::Field => &[PagePart::FrontMatter],
            Kind::Heading(level) => &[PagePart::Heading, PagePart::HeadingOfLevel(level)],
            Kind::Paragraph => &[PagePart::Paragraph],
            Kind::Caption => &[PagePart::Paragraph, PagePart::Caption],
            Kind::Item | Kind::Term => &[PagePart::Item],
            Kind::Cell(cell) if cell.is_header || is_in_first_row => &[PagePart::Cell, PagePart::HeaderCell],
            Kind::Cell(_) => &[PagePart::Cell, PagePart::BodyCell],
        };
        let is_among = |parts: &[PagePart]| {
            own.iter().any(|part| parts.contains(part)) || block.in_quote && parts.contains(&PagePart::Quote)
        };
        (self.parts.is_empty() || is_among(&self.parts)) && !is_among(&self.skipped_parts)
    }

    pub(super) fn has_style(&self, style: Style) -> bool {
        (self.styles.is_empty() || style.intersects(self.styles)) && !style.intersects(self.skipped_styles)
    }
}
