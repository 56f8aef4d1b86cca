//! What a fix must not change about a page.

use super::commonmark;
use crate::prose::{self, Kind, Markup, Notebook, Style};
use crate::source::lines::{self, Line};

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
    /// In AsciiDoc, two of `C++` in one paragraph enclose a passthrough, though no writer means them to.
    paired_plus_signs: Vec<usize>,
}

impl Structure {
    pub fn of(source: &str, markup: Markup, fields: &[String]) -> Self {
        Self::new(source, markup, fields, true)
    }

    /// Less the wording of headings, labels and captions, and the anchors of links: a rename sees to those itself.
    pub fn without_names(source: &str, markup: Markup, fields: &[String]) -> Self {
        Self::new(source, markup, fields, false)
    }

    fn new(source: &str, markup: Markup, fields: &[String], has_names: bool) -> Self {
        let fixed = Style::UNCHECKED | Style::LOCKED | if has_names { Style::RIGID } else { Style::empty() };
        let prose = prose::read(source, markup, fields);
        let mut runs: Vec<(Style, String)> = Vec::new();
        for piece in &prose.pieces {
            let style = piece.style - Style::DERIVED;
            if runs.last().is_none_or(|(last, _)| *last != style) {
                runs.push((style, String::new()));
            }
            if let Some((_, text)) = runs.last_mut().filter(|_| style.intersects(fixed)) {
                text.push_str(&prose.text[piece.range.clone()].to_lowercase());
            }
        }
        let notebook = (markup == Markup::Notebook).then(|| Notebook::parse(source).unwrap_or_default());
        let pages: Vec<&str> = notebook.as_ref().map_or(vec![source], |notebook| notebook.pages().collect());
        let front_matter = pages.iter().filter_map(|page| match markup {
            Markup::Openapi => Some(*page),
            _ => Some(&page[prose::front_matter_span(page)?.0]),
        });
        Self {
            as_commonmark: pages
                .iter()
                .filter(|_| markup.is_markdown())
                .flat_map(|page| commonmark::fixed_points(page, has_names))
                .collect(),
            front_matter: front_matter.flat_map(|text| text.matches(['\'', '#', '@', '&', '%', '!', ','])).collect(),
            paired_plus_signs: if markup == Markup::Asciidoc { paired_plus_signs(source) } else { Vec::new() },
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

/// For each paragraph, how many plus signs it has beyond the two that one name may have.
fn paired_plus_signs(source: &str) -> Vec<usize> {
    let lines: Vec<Line> = lines::lines(source, 0..source.len()).collect();
    let count = |paragraph: &[Line]| paragraph.iter().map(|line| line.text.matches('+').count()).sum::<usize>();
    lines.split(Line::is_blank).map(|paragraph| count(paragraph).saturating_sub(2)).collect()
}
