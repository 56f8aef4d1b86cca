//! Which reader a file gets, by its name and, for `.txt`, by its text.

use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use super::names::NAMES;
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
    Notebook,
    Openapi,
    Python,
}

impl Markup {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "md" | "markdown" | "mdown" | "mkd" | "qmd" | "rmd" | "mdoc" | "markdoc" => Some(Self::Markdown),
            "mdx" => Some(Self::Mdx),
            "rst" | "rest" => Some(Self::Rst),
            "adoc" | "asciidoc" => Some(Self::Asciidoc),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "txt" | "text" => Some(Self::Text),
            "ipynb" => Some(Self::Notebook),
            _ => None,
        }
    }

    /// By the last extension of `name`, which is in lower case, or by the one before a template's: `index.md.erb`.
    pub fn of_name(name: &str) -> Option<Self> {
        let (rest, last) = name.rsplit_once('.')?;
        let inner = rest.rsplit_once('.').and_then(|(_, inner)| Self::of_extension(inner));
        // A template of plain text or JSON is seldom a page: `CMakeLists.txt.in`.
        let inner = inner.filter(|inner| !matches!(inner, Self::Text | Self::Notebook));
        inner.filter(|_| is_template(last)).or_else(|| Self::of_extension(last))
    }

    /// The reader for a file that is a page only if the user names it.
    pub fn on_request(path: &Path) -> Option<Self> {
        match paths::extension(path).as_str() {
            "py" | "pyi" => Some(Self::Python),
            "yaml" | "yml" | "json" => Some(Self::Openapi),
            _ => None,
        }
    }

    /// Sphinx and docutils keep reST in `.txt` files. Read as plain text, their code would be fixed as if it were prose.
    pub fn for_text(self, source: &str) -> Self {
        static REST: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r"(?mx-u) \A\s*\.\.\x20
                | ^[\x20\t]*\.\.\x20+(?: [\w:-]+\x20?:: | _[^:\n]+: | \|[^|\n]+\| | glosslint- )
                | (?:^|[^`]) `` [^`\s] (?:[^`\n]*[^`\s])? `` (?:[^`]|$)
                | :[a-z]+:`[^`\n]+` | >`_
                | (?:^|[^:\n])::[\x20\t]*\r?\n \s*\n [\x20\t]+\S";
            Regex::new(pattern).expect("the pattern is valid")
        });
        let is_rest = || ["..", "`", "::"].iter().any(|mark| source.contains(mark)) && REST.is_match(source.as_bytes());
        if self == Self::Text && is_rest() { Self::Rst } else { self }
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
    let is_in_capitals =
        path.file_stem().is_some_and(|stem| !stem.as_encoded_bytes().iter().any(u8::is_ascii_lowercase));
    let folder = path.parent().map(paths::name).unwrap_or_default();
    has(&NAMES.legal_files) && (is_text || is_in_capitals)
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

/// For a file with no reader that looks like docs by its name, the extension that says so: `org`, `md.vm`.
pub fn unsupported_extension(name: &str) -> Option<&str> {
    let (rest, last) = name.rsplit_once('.')?;
    let inner = rest.rsplit_once('.').filter(|(_, inner)| Markup::of_name(&format!(".{inner}")).is_some());
    match inner {
        _ if NAMES.unsupported_markups.has(last) => Some(last),
        Some((stem, inner)) if !matches!(inner, "txt" | "text") && !is_code_or_data(last) => {
            Some(&name[stem.len() + 1..])
        }
        _ => None,
    }
}

/// Whether a file with this extension holds no prose, even if a page includes it.
pub fn is_code_or_data(extension: &str) -> bool {
    NAMES.code_and_data.has(extension)
}

/// Whether a file with this extension is a template, or a part of a page.
pub fn is_template(extension: &str) -> bool {
    NAMES.template_extensions.has(extension)
}
