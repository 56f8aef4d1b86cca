//! HTML and JSX tags, for HTML pages and for the tags inside Markdown.

use super::builder::is_raised_mark;
use super::lookahead::{self, Lookahead};
use super::{Builder, Kind, Style, attributes, includes, templates};
use crate::base::Span;

#[derive(Debug, Clone)]
pub enum Tag {
    Element {
        element: Element,
        closing: bool,
        span: Span,
    },
    Comment(Span),
    /// A whole `<code>` element or one of its kin; the span is its content.
    InlineCode(Span),
    /// A whole `<pre>` element; the span is its content.
    CodeBlock(Span),
    /// A whole `<sup>` element that holds a footnote's mark or a trademark's sign.
    RaisedMark {
        content: Span,
        whole: Span,
    },
    /// A whole element that shows no prose, such as `<script>`, or a declaration.
    Hidden,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Opens(Kind),
    Boundary,
    Quote,
    List,
    Table,
    Row,
    Cell {
        is_header: bool,
    },
    Styled(Style),
    Abbreviation,
    LineBreak,
    /// Has no effect on the text, as `<span>`.
    Plain,
    Image,
    /// A component, or a placeholder such as `<name>`.
    Other,
}

enum Meaning {
    Element(Element),
    InlineCode,
    CodeBlock,
    Hidden,
}

fn meaning(name: &str) -> Meaning {
    Meaning::Element(match name {
        "code" | "kbd" | "samp" | "tt" | "var" => return Meaning::InlineCode,
        "pre" | "xmp" | "listing" | "codeblock" | "syntaxhighlighter" => return Meaning::CodeBlock,
        "script" | "style" | "textarea" | "svg" | "math" | "mermaid" => return Meaning::Hidden,
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Element::Opens(Kind::Heading(name.as_bytes()[1] - b'0')),
        "title" => Element::Opens(Kind::Title),
        "li" => Element::Opens(Kind::Item),
        "dt" => Element::Opens(Kind::Term),
        "dd" => Element::Opens(Kind::Paragraph),
        "p" | "div" | "section" | "article" | "aside" | "main" | "nav" | "header" | "footer" | "details"
        | "summary" | "figure" | "figcaption" | "caption" | "dl" | "hr" | "body" | "head" | "html" | "thead"
        | "tbody" | "tfoot" | "center" | "option" | "button" | "label" | "form" | "address" => Element::Boundary,
        "blockquote" => Element::Quote,
        "ul" | "ol" => Element::List,
        "table" => Element::Table,
        "tr" => Element::Row,
        "td" | "th" => Element::Cell { is_header: name == "th" },
        "b" | "strong" | "dfn" => Element::Styled(Style::STRONG),
        "i" | "em" | "cite" => Element::Styled(Style::EMPHASIS),
        "a" | "link" => Element::Styled(Style::LINK),
        "abbr" | "acronym" => Element::Abbreviation,
        "img" | "image" | "area" | "themedimage" => Element::Image,
        "br" => Element::LineBreak,
        "span" | "u" | "s" | "small" | "mark" | "font" | "ins" | "del" | "wbr" | "nobr" | "q" => Element::Plain,
        _ => Element::Other,
    })
}

/// The tag that begins at the `<` at `start`, and where it ends. An unclosed one is no tag, so it hides nothing.
pub fn scan(ahead: &Lookahead, start: usize, starts_block: bool) -> Option<(Tag, usize)> {
    let text = ahead.text;
    let find =
        |closer, from| if starts_block { ahead.find(closer, from) } else { ahead.find_in_paragraph(closer, from) };
    if text[start..].starts_with("<!--") {
        let end = find("-->", start + 2)?;
        return Some((Tag::Comment((start + 4).min(end)..end), end + 3));
    }
    if text[start..].starts_with("<![CDATA[")
        && let Some(close) = find("]]>", start)
    {
        return Some((Tag::Hidden, close + 3));
    }
    if let [_, b'!' | b'?', b'A'..=b'Z' | b'a'..=b'z' | b'[', ..] = text.as_bytes()[start..] {
        return Some((Tag::Hidden, ahead.find_in_paragraph(">", start)? + 1));
    }
    let closing = text[start..].starts_with("</");
    let name_start = start + 1 + usize::from(closing);
    let rest = &text.as_bytes()[name_start..];
    let length = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte)).count();
    let is_fragment = length == 0 && rest.first() == Some(&b'>');
    // A name may have a namespace, as `<o:p>` has, but `<https://…>` is a link.
    let is_named = rest.first().is_some_and(u8::is_ascii_alphabetic)
        && rest[length - 1] != b':'
        && rest.get(length).is_some_and(|byte| byte.is_ascii_whitespace() || b"/>".contains(byte));
    if !is_fragment && !is_named {
        return None;
    }
    let end = ahead.search(name_start + length, usize::MAX, attributes::length)?;
    let name = &text[name_start..name_start + length];
    let element = |element| Some((Tag::Element { element, closing, span: start..end }, end));
    let lower = if name.bytes().any(|byte| byte.is_ascii_uppercase()) { &name.to_ascii_lowercase() } else { name };
    let whole: fn(Span) -> Tag = match meaning(lower) {
        Meaning::Element(Element::Styled(_) | Element::List) if text[..end].ends_with("/>") => {
            return element(Element::Plain);
        }
        Meaning::Element(Element::Other) if lower == "sup" && !closing => {
            return raised_mark(ahead, start..end).or_else(|| element(Element::Other));
        }
        Meaning::Element(known) => return element(known),
        _ if closing || text[..end].ends_with("/>") => return element(Element::Other),
        Meaning::InlineCode => Tag::InlineCode,
        Meaning::CodeBlock => Tag::CodeBlock,
        Meaning::Hidden => |_| Tag::Hidden,
    };
    let may_run_on = starts_block || !matches!(whole(end..end), Tag::InlineCode(_));
    let close = closing_tag(ahead, name, end, may_run_on);
    match close.and_then(|close| Some((close, ahead.find_in_paragraph(">", close)?))) {
        Some((close, last)) => Some((whole(end..close), last + 1)),
        None => element(Element::Other),
    }
}

/// Where `</name` next begins, in any case. Unless it `may_run_on`, an element ends with its paragraph.
fn closing_tag(ahead: &Lookahead, name: &str, from: usize, may_run_on: bool) -> Option<usize> {
    ahead.search(from, usize::MAX, |bytes| {
        let closes = |at: usize| {
            let split = bytes[at..].strip_prefix(b"</").and_then(|rest| rest.split_at_checked(name.len()));
            split.is_some_and(|(found, rest)| {
                found.eq_ignore_ascii_case(name.as_bytes()) && rest.trim_ascii_start().starts_with(b">")
            })
        };
        let stops = |&at: &usize| closes(at) || !may_run_on && lookahead::is_blank_line_after(bytes, at);
        let at = memchr::memchr2_iter(b'<', b'\n', bytes).find(stops).ok_or(bytes.len())?;
        if bytes[at] == b'<' { Ok(at) } else { Err(at) }
    })
}

/// The `<sup>` element that `opener` opens, if it is only a mark.
fn raised_mark(ahead: &Lookahead, opener: Span) -> Option<(Tag, usize)> {
    let text = ahead.text;
    let close = ahead.find_before("</sup>", opener.end, opener.end + 128)?;
    let (content, end) = (without_tags(text, opener.end..close), close + "</sup>".len());
    let shown = text[content.clone()].split("](").next()?;
    is_raised_mark(shown, &text[end..]).then_some((Tag::RaisedMark { content, whole: opener.start..end }, end))
}

impl Tag {
    /// Whether the lines after it are HTML to a Markdown renderer, and so not code when they are indented.
    pub fn is_block(&self) -> bool {
        use Element::{Boundary, Cell, List, Opens, Quote, Row, Table};
        matches!(self, Self::Element { element: Opens(_) | Boundary | Quote | List | Table | Row | Cell { .. }, .. })
    }

    /// 1 if it opens a block that may hold others, and -1 if it closes one.
    pub fn nesting(&self) -> isize {
        match self {
            Self::Element {
                element: Element::Boundary | Element::Quote | Element::List | Element::Table,
                closing,
                ..
            } => {
                if *closing {
                    -1
                } else {
                    1
                }
            }
            _ => 0,
        }
    }

    pub fn write(&self, out: &mut Builder) {
        match self.clone() {
            Self::Comment(span) => {
                if out.source[span.clone()].trim_start().starts_with('@') {
                    includes::tag(out, span.clone());
                }
                out.comment(span);
            }
            Self::InlineCode(span) => out.styled(without_tags(out.source, span), Style::CODE),
            Self::CodeBlock(span) => {
                out.split();
                out.code_block(span);
            }
            Self::RaisedMark { content, whole } => out.raised_mark(content, whole),
            Self::Hidden => {}
            Self::Element { element, closing, span } => match (element, closing) {
                (Element::Opens(kind), false) => out.open(kind),
                (Element::Quote, false) => out.start_quote(),
                (Element::Quote, true) => out.end_quote(),
                (Element::Table, false) => out.table(),
                (Element::Row, false) => out.row(),
                (Element::Cell { is_header }, false) => out.cell(is_header),
                (Element::Opens(_) | Element::Table | Element::Row | Element::Cell { .. }, true) => out.close(),
                (Element::Boundary, _) => out.split(),
                (Element::List, _) => {
                    out.split();
                    out.depth = if closing { out.depth.saturating_sub(1) } else { out.depth.saturating_add(1) };
                }
                (Element::Styled(style), _) => out.style.set(style, !closing),
                (Element::Abbreviation, false) => {
                    if let Some(long) = attributes::value(out.source, span, "title") {
                        out.start_abbreviation(long);
                    }
                }
                (Element::Abbreviation, true) => out.end_abbreviation(),
                (Element::LineBreak, _) => out.line_break(span),
                (Element::Image, _) => templates::captions(out, span, &["alt"]),
                (Element::Plain, _) => {}
                (Element::Other, _) => out.apart(span),
            },
        }
    }
}

/// Generators wrap the text of a `<code>` in further tags.
fn without_tags(source: &str, mut span: Span) -> Span {
    while let text = &source[span.clone()]
        && text.starts_with('<')
        && text.ends_with('>')
        && let (Some(open), Some(close)) = (text.find('>'), text.rfind("</"))
        && open < close
    {
        span = span.start + open + 1..span.start + close;
    }
    span
}
