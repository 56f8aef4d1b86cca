//! What the directives and roles of Sphinx mean, for reST and MyST alike.

use super::{Builder, Style};
use crate::base::Span;
use crate::source::lines;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Directive {
    /// The argument and the body are prose.
    Titled,
    /// The body is prose; the argument is a path, a number or a signature.
    Body,
    Glossary,
    ListTable,
    CsvTable,
    /// A body of reST inside MyST.
    Rst,
    Code,
    /// Neither prose nor code.
    Hidden,
    Unknown,
}

pub fn directive(name: &str) -> Directive {
    match name.to_ascii_lowercase().as_str() {
        "note" | "tip" | "hint" | "info" | "important" | "warning" | "caution" | "danger" | "error" | "attention"
        | "admonition" | "seealso" | "topic" | "sidebar" | "rubric" | "table" | "dropdown" | "details" | "card"
        | "tab" | "tab-item" | "group-tab" | "grid-item-card" | "margin" | "todo" | "centered" | "toggle"
        | "replace" | "success" | "callout" => Directive::Titled,
        "figure" | "figure-md" | "container" | "only" | "tabs" | "tab-set" | "grid" | "grid-item" | "div"
        | "epigraph" | "versionadded" | "versionchanged" | "versionremoved" | "deprecated" | "compound" | "hlist"
        | "highlights" | "pull-quote" | "class" | "rst-class" | "function" | "method" | "attribute" | "data"
        | "exception" | "module" | "option" | "envvar" | "describe" | "object" | "confval" | "ifconfig"
        | "code-group" => Directive::Body,
        "glossary" => Directive::Glossary,
        "list-table" | "flat-table" => Directive::ListTable,
        "csv-table" => Directive::CsvTable,
        "eval-rst" => Directive::Rst,
        "code" | "code-block" | "sourcecode" | "code-cell" | "code-tab" | "parsed-literal" | "literalinclude"
        | "doctest" | "testcode" | "testoutput" | "testsetup" | "ipython" | "prompt" | "terminal" | "console"
        | "productionlist" | "jupyter-execute" | "plot" => Directive::Code,
        "math" | "toctree" | "image" | "include" | "raw" | "index" | "meta" | "contents" | "mermaid" | "graphviz"
        | "digraph" | "graph" | "uml" | "plantuml" | "highlight" | "role" | "autosummary" | "bibliography"
        | "unicode" | "tabularcolumns" | "sectionauthor" | "moduleauthor" | "currentmodule" | "wavedrom" | "tikz"
        | "ditaa" | "blockdiag" | "seqdiag" | "comment" | "jinja" => Directive::Hidden,
        // A domain's object, such as `c:function`.
        name if name.contains(':') => Directive::Body,
        _ => Directive::Unknown,
    }
}

/// Whether `line` is a directive's `:name: value` option, or a field; and if so, the length of `:name:`.
pub fn option_name_length(line: &str) -> Option<usize> {
    let name = line.strip_prefix(':')?;
    let end = name.find(':').filter(|&end| end > 0 && !name.starts_with(' '))?;
    matches!(name.as_bytes().get(end + 1), None | Some(b' ' | b'\t')).then_some(end + 2)
}

/// Writes a role's visible text. `content` is the source between its backticks.
pub fn role(out: &mut Builder, name: &str, content: Span) {
    let text = &out.source[content.clone()];
    let title = titled(out.source, content.clone());
    match (name.rsplit(':').next().unwrap_or(name), title) {
        ("abbr", _) => match text.strip_suffix(')').and_then(|text| text.find('(')) {
            Some(open) => {
                out.start_abbreviation(content.start + open + 1..content.end - 1);
                out.text(lines::trim(out.source, content.start..content.start + open));
                out.end_abbreviation();
            }
            None => out.text(content),
        },
        ("ref" | "doc" | "term" | "numref" | "download" | "any", Some(title)) => out.styled(title, Style::LINK),
        // The text is also the key of a glossary entry.
        ("term", None) => out.styled(content, Style::LINK | Style::LOCKED),
        ("emphasis" | "dfn" | "title-reference" | "t", _) => out.styled(content, Style::EMPHASIS),
        ("strong", _) => out.styled(content, Style::STRONG),
        ("guilabel" | "menuselection", _) => out.styled(content, Style::UNCHECKED),
        ("ref" | "doc" | "numref" | "download" | "math" | "eq" | "cite" | "sub" | "sup" | "rfc" | "pep", _) => {
            out.apart(content);
        }
        (_, title) => out.styled(title.unwrap_or(content), Style::CODE),
    }
}

/// The title in `title <target>`.
pub fn titled(source: &str, content: Span) -> Option<Span> {
    let open = source[content.clone()].strip_suffix('>')?.rfind('<')?;
    Some(lines::trim(source, content.start..content.start + open))
}
