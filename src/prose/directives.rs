//! What the directives and roles of Sphinx mean, for reST and MyST alike.

pub use super::names::Directive;
use super::names::NAMES;
use super::{Builder, Style};
use crate::base::Span;
use crate::source::lines::{self, Line};

pub fn directive(name: &str) -> Directive {
    let name = name.to_ascii_lowercase();
    let listed = NAMES.directives.iter().find(|(_, names)| names.has(&name)).map(|(directive, _)| *directive);
    // A name with a colon is a domain's object, such as `c:function`.
    listed.unwrap_or(if name.contains(':') { Directive::Body } else { Directive::Unknown })
}

/// Whether `line` is a directive's `:name: value` option, or a field; and if so, the length of `:name:`.
pub fn option_name_length(line: &str) -> Option<usize> {
    let name = line.strip_prefix(':')?;
    let end = name.find(':').filter(|&end| end > 0 && !name.starts_with(' '))?;
    matches!(name.as_bytes().get(end + 1), None | Some(b' ' | b'\t')).then_some(end + 2)
}

/// The value of each option among `lines`, with its name. A value goes on over the lines that are indented under it.
pub fn options<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<(&'a str, Span)> {
    let (mut found, mut indent) = (Vec::<(&str, Span)>::new(), usize::MAX);
    for line in lines {
        if let Some((_, value)) = found.last_mut().filter(|_| line.indent > indent) {
            *value = if Span::is_empty(value) { line.span() } else { value.start..line.end() };
        } else if let Some(length) = option_name_length(line.text) {
            found.push((&line.text[1..length - 1], line.after(length).span()));
            indent = line.indent;
        } else {
            indent = usize::MAX;
        }
    }
    found
}

/// What readers see of a directive's options, and of the entries of a table of contents: `Title <page>`.
pub fn captions<'a>(source: &str, directive: Directive, lines: impl Iterator<Item = Line<'a>> + Clone) -> Vec<Span> {
    let head = lines.clone().take_while(|line| !line.is_blank());
    let shown = options(head).into_iter().filter(|(name, _)| NAMES.caption_options.has(name));
    let mut found: Vec<Span> = shown.map(|(_, value)| value).collect();
    if directive == Directive::Contents {
        let after = found.last().map_or(0, |last| last.end);
        let entries = lines.filter(|line| line.at >= after && !line.text.starts_with(':'));
        found.extend(entries.filter_map(|line| titled(source, line.span())));
    }
    found
}

/// What follows the version in the argument of `versionadded` and its kin.
pub fn after_version<'a>(argument: &Line<'a>) -> Line<'a> {
    argument.after(argument.text.find([' ', '\t']).unwrap_or(argument.text.len()))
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
        ("sup" | "superscript", _) if NAMES.is_trademark(text) => out.raised_mark(content.clone(), content),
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
