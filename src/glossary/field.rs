//! A piece of an entry's text that knows where it came from.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::base::{OPAQUE, Span, range_in};
use crate::language;
use crate::prose::{Block, Prose, Style};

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
    /// The text with its markup and the spaces around it, if it had any.
    raw: Option<String>,
}

impl Value {
    /// `span` may take in quotes and spaces around the text.
    pub fn new(source: &str, span: Span, text: &str) -> Self {
        let written = source.get(span.clone()).unwrap_or_default();
        let bare = written.trim_start().trim_start_matches(['"', '\'']).trim_start();
        let (start, plain) = (span.start + written.len() - bare.len(), without_markup(text.trim()).into_owned());
        let raw = (plain != text).then(|| text.to_owned());
        let is_verbatim = plain == text.trim() && bare.starts_with(&plain);
        let length = if is_verbatim { plain.len() } else { bare.trim_end().len() };
        Self { text: plain, span: start..start + length, is_verbatim, raw }
    }

    pub fn raw(&self) -> &str {
        self.raw.as_ref().unwrap_or(&self.text)
    }

    pub fn field(&self) -> Field<'_> {
        Field { text: &self.text, origin: Origin::Data(self) }
    }
}

/// Texts in data files are often Markdown or HTML. Links, bold type, inline tags and entities give way to their text.
fn without_markup(text: &str) -> Cow<'_, str> {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        let tag = r"</?(?:a|abbr|b|code|em|i|span|strong|sub|sup|u)(?: [^<>]*)?>";
        // Unlike the two in `I<sup>2</sup>C` and `m<sup>2</sup>`.
        let footnote = r"(\pL{3})<sup>(?:[\d*†‡,\[\]]+|TM)</sup>\B";
        Regex::new(&format!(r"\[([^\[\]]*)\]\([^()]*\)|\*\*([^*]+)\*\*|{footnote}|{tag}"))
            .expect("the pattern is valid")
    });
    if !text.contains(['[', '*', '<', '&', '\0']) {
        return text.into();
    }
    let spaced = ["<p>", "</p>", "<br>", "<br/>", "<br />", "\0"]
        .iter()
        .fold(text.to_owned(), |text, gap| text.replace(gap, " "));
    let has_markup = spaced.contains("](") || spaced.contains("**") || spaced.contains("</");
    let bare = if has_markup { MARKUP.replace_all(&spaced, "$1$2$3") } else { spaced.as_str().into() };
    html_escape::decode_html_entities(&bare).trim().to_owned().into()
}

impl<'a> Field<'a> {
    pub fn of_block(prose: &'a Prose, block: &Block) -> Self {
        Self { text: prose.text_of(block), origin: Origin::Page(prose) }
    }

    /// A whole value from a data file, with any markup that it had.
    pub fn as_written(self) -> Self {
        match self.origin {
            Origin::Data(value) if value.raw().trim() != value.text => Self { text: value.raw().trim(), ..self },
            _ => self,
        }
    }

    /// The field for `part`, a slice of this one's text, without the space around it.
    pub fn part(self, part: &'a str) -> Self {
        Self { text: part.trim_matches(|c: char| c.is_whitespace() || c == OPAQUE), ..self }
    }

    pub fn span(self) -> Span {
        match self.origin {
            Origin::Page(prose) => prose.source_span(range_in(&prose.text, self.text)),
            Origin::Data(value) if value.is_verbatim => {
                let range = range_in(&value.text, self.text);
                value.span.start + range.start..value.span.start + range.end
            }
            Origin::Data(value) => value.span.clone(),
        }
    }

    /// Data files are never rewritten.
    pub fn style(self) -> Style {
        match self.origin {
            Origin::Page(prose) => prose.style_in(range_in(&prose.text, self.text)),
            Origin::Data(_) => Style::LOCKED,
        }
    }

    /// It is all in code type.
    pub fn is_code(self) -> bool {
        self.is_all(Style::CODE)
    }

    fn is_all(self, style: Style) -> bool {
        let Origin::Page(prose) = self.origin else { return false };
        prose.pieces_in(range_in(&prose.text, self.text)).iter().all(|piece| piece.style.contains(style))
    }

    /// How much of its start is set off from the text before it by bold, italic or code type, or as a link.
    pub fn styled_length(self) -> Option<usize> {
        let Origin::Page(prose) = self.origin else { return None };
        let range = range_in(&prose.text, self.text);
        let (pieces, before) =
            (prose.pieces_in(range.clone()), prose.style_in(range.start.saturating_sub(1)..range.start));
        let own = pieces.first()?.style;
        let style = [Style::CODE, Style::LINK, Style::EMPHASIS, Style::STRONG]
            .into_iter()
            .find(|&style| own.contains(style) && !before.contains(style))?;
        let last = pieces.iter().take_while(|piece| piece.style.contains(style)).last()?;
        Some(last.range.end.min(range.end) - range.start)
    }

    /// It is all the text of a link.
    pub fn is_link(self) -> bool {
        self.is_all(Style::LINK)
    }

    /// Its line breaks were put in on purpose, unlike those of a page's source.
    pub fn is_data(self) -> bool {
        matches!(self.origin, Origin::Data(_))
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
