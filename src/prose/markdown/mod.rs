//! Markdown and its dialects.
//!
//! pulldown-cmark knows only CommonMark and GFM. So the page is first rewritten into plain [`CommonMark`],
//! in which each piece of dialect syntax is a one-byte hole; then the plain page is parsed, and its text is mapped back.

mod blocks;
mod commonmark;
mod fences;
mod inline;
mod syntax;

use pulldown_cmark::{BrokenLink, CowStr, Event, LinkType, Options, Parser, Tag, TagEnd};

pub use syntax::{abbreviation_line, is_role_name};

use super::builder::is_caption;
use super::{Builder, Kind, Style};
use crate::base::Span;
use crate::source::lines;
use commonmark::CommonMark;

pub fn read(out: &mut Builder, is_mdx: bool, fields: &[String]) {
    let plain = &blocks::rewrite(out, is_mdx, fields);
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_OLD_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    // The label of `[text][label]` is no prose even when an included file defines it.
    let defined_elsewhere = |link: BrokenLink| {
        (link.link_type != LinkType::Shortcut).then_some((CowStr::Borrowed(""), CowStr::Borrowed("")))
    };
    let mut walk = Walk {
        plain,
        part: 0,
        hidden: 0,
        in_image: false,
        in_code: false,
        in_header: false,
        in_autolink: false,
        link_style: Style::empty(),
    };
    let mut events =
        Parser::new_with_broken_link_callback(&plain.text, options, Some(defined_elsewhere)).into_offset_iter();
    // An event is large, and a copy of one that was only just written stalls the processor.
    while let Some((event, range)) = &events.next() {
        walk.event(out, event, range.start..range.end);
    }
}

struct Walk<'a> {
    plain: &'a CommonMark,
    /// The part of the plain page that was last looked at.
    part: usize,
    /// How many images are open whose text is no prose, or is that of the image around them.
    hidden: usize,
    in_image: bool,
    in_code: bool,
    in_header: bool,
    in_autolink: bool,
    /// What the open link added to the style.
    link_style: Style,
}

impl Walk<'_> {
    fn source(&mut self, range: Span) -> Span {
        self.plain.source_span(&mut self.part, range)
    }

    fn event(&mut self, out: &mut Builder, event: &Event, range: Span) {
        match event {
            Event::Start(Tag::Image { .. }) => self.start_image(out, range),
            Event::End(TagEnd::Image) if self.hidden > 0 => {
                self.hidden -= 1;
                out.apart(self.source(range.end..range.end));
            }
            Event::End(TagEnd::Image) => {
                self.in_image = false;
                out.end_caption(self.source(range).end);
            }
            _ if self.hidden > 0 => {}
            Event::Text(_) if self.in_code => out.code_block(self.source(range)),
            Event::Text(_) if self.in_autolink => out.apart(self.source(range)),
            Event::Text(text)
                if std::ptr::eq(text.as_bytes(), &self.plain.text.as_bytes()[range.clone()])
                    || **text == self.plain.text[range.clone()] =>
            {
                self.plain.write(out, &mut self.part, range);
            }
            Event::Text(text) => out.derived(text, self.source(range)),
            Event::Code(_) => {
                // At the end of a heading the parser's range takes in the tabs after it.
                let range = lines::trim(&self.plain.text, range);
                let ticks = self.plain.text[range.clone()].bytes().take_while(|&byte| byte == b'`').count();
                let content = self.source(range.start + ticks..(range.end - ticks).max(range.start + ticks));
                out.styled(content, Style::CODE);
            }
            Event::SoftBreak | Event::HardBreak => out.line_break(self.source(range)),
            Event::InlineHtml(_) => out.apart(self.source(range)),
            Event::Start(tag) => self.start(out, tag),
            Event::End(tag) => self.end(out, *tag),
            Event::Rule => out.split(),
            _ => {}
        }
    }

    fn start_image(&mut self, out: &mut Builder, range: Span) {
        let is_prose = || is_caption(self.plain.text[range.start + 2..range.end].split(']').next().unwrap_or_default());
        if self.hidden == 0 && !self.in_image && is_prose() {
            self.in_image = true;
            out.start_caption(self.source(range));
        } else {
            self.hidden += 1;
        }
    }

    fn start(&mut self, out: &mut Builder, tag: &Tag) {
        match tag {
            Tag::Heading { level, .. } => out.start_heading(*level as u8),
            Tag::Item => out.open(Kind::Item),
            Tag::List(_) => {
                out.split();
                out.depth = out.depth.saturating_add(1);
            }
            Tag::CodeBlock(_) => {
                out.split();
                self.in_code = true;
            }
            Tag::BlockQuote(_) => out.start_quote(),
            Tag::Table(_) => out.table(),
            Tag::TableHead => self.in_header = true,
            Tag::TableRow => out.row(),
            Tag::TableCell => out.cell(self.in_header),
            Tag::Strong => out.style |= Style::STRONG,
            Tag::Emphasis => out.style |= Style::EMPHASIS,
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => self.in_autolink = true,
            // The text is also the label. Labels ignore case.
            Tag::Link { link_type: LinkType::Shortcut | LinkType::Collapsed, .. } => self.label(out, Style::RIGID),
            // A label that the page does not define may name an object of an API, as it does for mkdocstrings.
            Tag::Link { link_type: LinkType::CollapsedUnknown, .. } => self.label(out, Style::LOCKED),
            Tag::Link { .. } => out.style |= Style::LINK,
            Tag::Strikethrough => {}
            _ => out.split(),
        }
    }

    fn label(&mut self, out: &mut Builder, style: Style) {
        self.link_style = style - out.style;
        out.style |= Style::LINK | style;
    }

    fn end(&mut self, out: &mut Builder, tag: TagEnd) {
        match tag {
            TagEnd::Heading(_) => out.end_heading(),
            TagEnd::Item | TagEnd::TableCell => out.close(),
            TagEnd::List(_) => out.depth = out.depth.saturating_sub(1),
            TagEnd::BlockQuote(_) => out.end_quote(),
            TagEnd::CodeBlock => self.in_code = false,
            TagEnd::TableHead => self.in_header = false,
            TagEnd::Strong => out.style -= Style::STRONG,
            TagEnd::Emphasis => out.style -= Style::EMPHASIS,
            TagEnd::Link => {
                out.style -= Style::LINK | std::mem::take(&mut self.link_style);
                self.in_autolink = false;
            }
            TagEnd::Strikethrough => {}
            _ => out.split(),
        }
    }
}
