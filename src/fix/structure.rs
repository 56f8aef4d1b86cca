//! What a fix must not change about a page.

use super::commonmark;
use crate::prose::{self, Kind, Markup, Style};

/// A page's blocks, the runs of each style in them, and its code, with the wording of the prose left out.
#[derive(Debug, PartialEq, Eq)]
pub struct Structure {
    blocks: Vec<(Kind, u8)>,
    /// Text that no rule checks, or that may change only in case, is given in lower case.
    runs: Vec<(Style, String)>,
    code_and_comments: Vec<String>,
    /// The marks that mean something to YAML, where an apostrophe in a replacement could end a quoted value.
    front_matter: String,
    as_commonmark: Vec<String>,
}

impl Structure {
    pub fn of(source: &str, markup: Markup, fields: &[String]) -> Self {
        let prose = prose::read(source, markup, fields);
        let mut runs: Vec<(Style, String)> = Vec::new();
        for piece in &prose.pieces {
            let style = piece.style - Style::DERIVED;
            if runs.last().is_none_or(|(last, _)| *last != style) {
                runs.push((style, String::new()));
            }
            if let Some((_, text)) =
                runs.last_mut().filter(|_| style.intersects(Style::UNCHECKED | Style::RIGID | Style::LOCKED))
            {
                text.push_str(&prose.text[piece.range.clone()].to_lowercase());
            }
        }
        let front_matter = prose::front_matter_span(source).map_or("", |(content, _)| &source[content]);
        let is_markdown = matches!(markup, Markup::Markdown | Markup::Mdx);

        Self {
            as_commonmark: if is_markdown { commonmark::fixed_points(source) } else { Vec::new() },
            front_matter: front_matter.matches(['\'', '#', '@', '&', '%', '!', ',']).collect(),
            blocks: prose.blocks.iter().map(|block| (block.kind, block.depth)).collect(),
            runs,
            code_and_comments: prose
                .code
                .iter()
                .chain(&prose.comments)
                .map(|span| source[span.clone()].to_owned())
                .collect(),
        }
    }
}
