//! A page's readable text, block by block, with a map back to source bytes. Knows nothing of terms.

mod asciidoc;
mod attributes;
mod builder;
mod directives;
mod front_matter;
mod generated;
mod html;
mod lookahead;
mod markdown;
mod names;
mod notebook;
mod page;
mod rst;
mod tags;
mod templates;
mod text;

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

pub use builder::Builder;
use names::NAMES;
pub use page::{Abbreviation, Block, Cell, Kind, Piece, Prose, Style};

pub use front_matter::front_matter_span;
pub use markdown::is_role_name;
pub use notebook::Notebook;

use crate::base::limits::MAX_MARKS;
use crate::base::{Problem, Result, WordList, paths};

/// A reader for pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Markup {
    Markdown,
    Mdx,
    Rst,
    Asciidoc,
    Html,
    Text,
    Notebook,
}

impl Markup {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "md" | "markdown" | "mdown" | "mkd" | "qmd" | "rmd" => Some(Self::Markdown),
            "mdx" => Some(Self::Mdx),
            "rst" | "rest" => Some(Self::Rst),
            "adoc" | "asciidoc" => Some(Self::Asciidoc),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "txt" | "text" => Some(Self::Text),
            "ipynb" => Some(Self::Notebook),
            _ => None,
        }
    }

    pub fn is_markdown(self) -> bool {
        matches!(self, Self::Markdown | Self::Mdx | Self::Notebook)
    }
}

/// Whether a file with a page's extension is a build file, a licence or a word list by its name.
pub fn is_never_a_page(path: &Path) -> bool {
    let name = paths::name(path);
    let stem = name.split('.').next().unwrap_or_default();
    let has = |words: &WordList| stem.split(['-', '_']).any(|word| words.has(word));
    let is_text = name.ends_with(".txt");
    let shouted = path.file_stem().is_some_and(|stem| !stem.as_encoded_bytes().iter().any(u8::is_ascii_lowercase));
    let folder = path.parent().map(paths::name).unwrap_or_default();
    has(&NAMES.legal_files) && (is_text || shouted)
        || is_text && (is_list(stem) || NAMES.build_files.has(stem) || NAMES.list_folders.has(&folder))
}

/// `requirements-dev` and `dev-requirements`, but not `system-requirements`.
fn is_list(stem: &str) -> bool {
    let words = stem.split(['-', '_']);
    words
        .clone()
        .position(|word| NAMES.list_files.has(word))
        .is_some_and(|at| at == 0 || words.take(at).any(|word| NAMES.list_kinds.has(word)))
}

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
    let read: fn(&mut Builder, &[String]) = match markup {
        Markup::Markdown => |out, fields| markdown::read(out, false, fields),
        Markup::Mdx => |out, fields| markdown::read(out, true, fields),
        Markup::Rst => rst::page,
        // Sphinx projects keep included reST in `.txt` files.
        Markup::Text if source.trim_start().starts_with(".. ") => rst::page,
        Markup::Text => |out, _| text::read(out),
        Markup::Asciidoc => asciidoc::read,
        Markup::Html => html::read,
        Markup::Notebook => return notebook::read(source, |cell| read(cell, Markup::Markdown, fields)),
    };
    let mut out = Builder::new(source);
    read(&mut out, fields);
    let prose = out.finish();
    Prose { is_generated: generated::says_so(source, markup, &prose), ..prose }
}
