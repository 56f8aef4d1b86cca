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
}

/// By default, all of the prose.
#[derive(Debug, Clone, Default)]
pub struct Places {
    /// Empty for all of them.
    pub parts: Vec<PagePart>,
    pub skipped_parts: Vec<PagePart>,
    /// The text must have one of these, if there are any.
    pub styles: Style,
    pub skipped_styles: Style,
    pub skips_quotes: bool,
}

impl Places {
    pub(super) fn has_block(&self, block: &Block) -> bool {
        let own: &[PagePart] = match block.kind {
            Kind::Title => &[PagePart::FrontMatter, PagePart::Heading],
            Kind::Field => &[PagePart::FrontMatter],
            Kind::Heading(_) => &[PagePart::Heading],
            Kind::Paragraph | Kind::Caption => &[PagePart::Paragraph],
            Kind::Item | Kind::Term => &[PagePart::Item],
            Kind::Cell(_) => &[PagePart::Cell],
        };
        let is_among = |parts: &[PagePart]| own.iter().any(|part| parts.contains(part));
        (self.parts.is_empty() || is_among(&self.parts))
            && !is_among(&self.skipped_parts)
            && !(self.skips_quotes && block.in_quote)
    }

    pub(super) fn has_style(&self, style: Style) -> bool {
        (self.styles.is_empty() || style.intersects(self.styles)) && !style.intersects(self.skipped_styles)
    }
}
