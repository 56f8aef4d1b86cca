//! A piece of an entry's text that knows where it came from.

use crate::language::{self, phrases};
use crate::prose::{Block, OPAQUE, Prose, Style};
use crate::source::Span;

#[derive(Debug, Clone, Copy)]
pub struct Field<'a> {
    pub text: &'a str,
    origin: Origin<'a>,
}

#[derive(Debug, Clone, Copy)]
enum Origin<'a> {
    /// The text is a slice of this prose.
    Page(&'a Prose),
    Data(&'a Value),
}

/// A string from a data file, with the span that it was read from.
#[derive(Debug, Clone, Default)]
pub struct Value {
    pub text: String,
    pub span: Span,
    /// The span holds the text byte for byte, with no escapes or folded lines.
    is_verbatim: bool,
}

impl Value {
    /// `span` may take in quotes and spaces around the text.
    pub fn new(source: &str, span: Span, text: &str) -> Self {
        let written = source.get(span.clone()).unwrap_or_default();
        let bare = written.trim_start().trim_start_matches(['"', '\'']).trim_start();
        let (start, text) = (span.start + written.len() - bare.len(), without_links(text.trim()));
        match bare.starts_with(&text) {
            true => Self { span: start..start + text.len(), text, is_verbatim: true },
            false => Self { span: start..start + bare.trim_end().len(), text, is_verbatim: false },
        }
    }

    pub fn field(&self) -> Field<'_> {
        Field { text: &self.text, origin: Origin::Data(self) }
    }
}

/// Descriptions in data files are often Markdown: `[text](url)` becomes `text`.
fn without_links(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("](")
        && let (Some(open), Some(close)) = (before.rfind('['), after.find(')'))
    {
        plain.extend([&before[..open], &before[open + 1..]]);
        rest = &after[close + 1..];
    }
    plain + rest
}

impl<'a> Field<'a> {
    pub fn of_block(prose: &'a Prose, block: &Block) -> Self {
        Self { text: prose.text_of(block), origin: Origin::Page(prose) }
    }

    /// The field for `part`, a slice of this one's text, without the space around it.
    pub fn part(self, part: &'a str) -> Self {
        Self { text: part.trim_matches(|c: char| c.is_whitespace() || c == OPAQUE), ..self }
    }

    pub fn span(self) -> Span {
        match self.origin {
            Origin::Page(prose) => prose.source_span(phrases::range_in(&prose.text, self.text)),
            Origin::Data(value) if value.is_verbatim => {
                let range = phrases::range_in(&value.text, self.text);
                value.span.start + range.start..value.span.start + range.end
            }
            Origin::Data(value) => value.span.clone(),
        }
    }

    /// Data files are never rewritten.
    pub fn style(self) -> Style {
        match self.origin {
            Origin::Page(prose) => prose.style_in(phrases::range_in(&prose.text, self.text)),
            Origin::Data(_) => Style::LOCKED,
        }
    }

    /// Empty, or a stand-in such as `-`.
    pub fn is_blank(self) -> bool {
        !self.text.contains(char::is_alphanumeric) || self.text.eq_ignore_ascii_case("n/a")
    }

    pub fn word_count(self) -> usize {
        self.text.split_whitespace().take(64).count()
    }

    /// The text on one line.
    pub fn clean(self) -> String {
        language::squeeze(&self.text.replace(OPAQUE, " "))
    }
}
