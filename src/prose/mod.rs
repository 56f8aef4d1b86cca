//! A page's readable text, block by block, with a map back to source bytes. Knows nothing of terms.

mod asciidoc;
mod attributes;
mod builder;
mod directives;
mod embedded;
mod front_matter;
mod generated;
mod html;
mod includes;
mod lookahead;
mod markdown;
mod markup;
mod names;
mod notebook;
mod openapi;
mod page;
mod python;
mod rst;
mod strings;
mod substitutions;
mod tags;
mod templates;
mod text;

pub use builder::Builder;
pub use markup::{Markup, is_code_or_data, is_never_a_page, is_template, unsupported_extension};
pub use openapi::is_openapi;
pub use page::{Abbreviation, Block, Cell, Include, Kind, Piece, Prose, Style};

pub use front_matter::front_matter_span;
pub use markdown::is_role_name;
pub use notebook::Notebook;

use crate::base::limits::MAX_MARKS;
use crate::base::{Problem, Result};

/// Refuses a page that would take too much memory to parse.
pub fn within_limits(source: &str, markup: Markup) -> Result<()> {
    let marks =
        |text: &str| text.bytes().filter(|byte| byte.is_ascii_punctuation() || matches!(byte, b'\n' | b'\r')).count();
    let count = match markup {
        _ if source.len() <= MAX_MARKS => 0,
        // Its outputs may be large, and are never parsed.
        Markup::Notebook => Notebook::parse(source).map_or(0, |notebook| notebook.pages().map(marks).sum()),
        _ => marks(source),
    };
    let message =
        || format!("it has more than the limit of {MAX_MARKS} lines and punctuation marks; split it or exclude it");
    if count > MAX_MARKS { Err(Problem::new(message())) } else { Ok(()) }
}

/// Reads a page. `fields` names the front matter fields that are prose.
pub fn read(source: &str, markup: Markup, fields: &[String]) -> Prose {
    let read_as = |markup| move |text: &str| read(text, markup, fields);
    let markup = markup.for_text(source);
    let read: fn(&mut Builder, &[String]) = match markup {
        Markup::Markdown => |out, fields| markdown::read(out, false, fields),
        Markup::Mdx => |out, fields| markdown::read(out, true, fields),
        Markup::Rst => rst::page,
        Markup::Text => |out, _| text::read(out),
        Markup::Asciidoc => asciidoc::read,
        Markup::Html => html::read,
        Markup::Notebook => return notebook::read(source, read_as(Markup::Markdown)),
        Markup::Openapi => return openapi::read(source, read_as(Markup::Markdown)),
        Markup::Python => return python::read(source, read_as(Markup::Rst)),
    };
    let read_showing = |shown| {
        let mut out = Builder::new(source);
        out.shown = shown;
        read(&mut out, fields);
        out.finish()
    };
    let mut prose = read_showing(Default::default());
    // Only the whole page tells which substitutions are prose. reST's always are.
    let shown = substitutions::shown(source, &prose);
    if !shown.is_empty() && markup != Markup::Rst {
        prose = read_showing(shown);
    }
    prose.is_list = markup == Markup::Text && text::is_list(source);
    Prose { is_generated: generated::says_so(source, markup, &prose), ..prose }
}
