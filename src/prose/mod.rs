//! A page's readable text, block by block, with a map back to source bytes. Knows nothing of terms.

mod asciidoc;
mod builder;
mod directives;
mod html;
mod lookahead;
mod markdown;
mod names;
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

pub use markdown::{front_matter_span, is_role_name};

use crate::base::{WordList, paths};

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
            _ => None,
        }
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
        || is_text && (has(&NAMES.list_files) || NAMES.build_files.has(stem) || NAMES.list_folders.has(&folder))
}

/// Reads a page. `fields` names the front matter fields that are prose.
pub fn read(source: &str, markup: Markup, fields: &[String]) -> Prose {
    let mut out = Builder::new(source);
    match markup {
        Markup::Markdown => markdown::read(&mut out, false, fields),
        Markup::Mdx => markdown::read(&mut out, true, fields),
        Markup::Rst => rst::read(&mut out, 0..source.len()),
        // Sphinx projects keep included reST in `.txt` files.
        Markup::Text if source.trim_start().starts_with(".. ") => rst::read(&mut out, 0..source.len()),
        Markup::Text => text::read(&mut out),
        Markup::Asciidoc => asciidoc::read(&mut out),
        Markup::Html => html::read(&mut out),
    }
    out.finish()
}
