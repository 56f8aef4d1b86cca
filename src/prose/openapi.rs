//! The descriptions and summaries of an OpenAPI file, in YAML or JSON. Each is CommonMark.

use saphyr_parser::ScalarStyle;

use super::embedded::Embedded;
use super::names::NAMES;
use super::page::{Include, Kind, Prose, Style};
use super::strings::{self, ITEM, Scalar};
use crate::base::Result;
use crate::source::lines;

/// Whether a YAML or JSON file is the top one of an API's description.
pub fn is_openapi(source: &str) -> bool {
    let (names, mut has_version) = (["openapi", "swagger"], false);
    if !names.iter().any(|name| source.contains(name)) {
        return false;
    }
    let is_version = |scalar: &Scalar| source[scalar.content.clone()].starts_with(['2', '3', '4']);
    let parsed = each_string(source, |keys, scalar| {
        has_version |= matches!(keys, [key] if names.contains(&key.as_str())) && is_version(&scalar);
    });
    // A broken one is still one, so that its error is shown.
    let has_key = |name: &&str| [format!("\"{name}\":"), format!("\n{name}:")].iter().any(|key| source.contains(key));
    has_version || parsed.is_err() && names.iter().any(has_key)
}

fn each_string(source: &str, visit: impl FnMut(&[String], Scalar)) -> Result<()> {
    match source.trim_start().starts_with(['{', '/']) {
        true => strings::each_in_json(source, visit),
        false => strings::each_in_yaml(source, visit),
    }
}

pub fn read(source: &str, read_markdown: impl Fn(&str) -> Prose) -> Prose {
    let mut prose = Prose::default();
    let outcome = each_string(source, |keys, scalar| {
        let kind = match role_of(keys) {
            Some(Role::Prose(kind)) => kind,
            Some(Role::Reference) => return prose.includes.extend(referenced_file(source, &scalar)),
            None => return,
        };
        let text = unquoted(source, &scalar);
        let mut page = read_markdown(&text.text);
        page.blocks.iter_mut().filter(|block| block.kind == Kind::Paragraph).for_each(|block| block.kind = kind);
        page.pieces.iter_mut().filter(|_| scalar.has_anchor).for_each(|piece| piece.style |= Style::LOCKED);
        text.append(page, &mut prose);
    });
    if let Err(fault) = outcome {
        // Text before a syntax error may be misread, and a fix that brings one must not pass for harmless.
        return Prose::unreadable(fault);
    }
    let is_directive = |line: &lines::Line| {
        line.text.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("glosslint-"))
    };
    let all = lines::lines(source, 0..source.len());
    prose.comments.extend(all.filter(is_directive).map(|line| line.span()));
    prose
}

/// `pet.yaml` in `pet.yaml#/Pet`.
fn referenced_file(source: &str, scalar: &Scalar) -> Option<Include> {
    let path = source[scalar.content.clone()].split('#').next()?;
    let include = || Include { at: scalar.content.start, path: format!("./{path}"), is_whole: true };
    (!path.is_empty() && !path.contains("://")).then(include)
}

enum Role {
    Prose(Kind),
    /// `$ref`, which may lead to another file.
    Reference,
}

/// What the string that `keys` lead to is, unless it is a value for programs.
fn role_of(keys: &[String]) -> Option<Role> {
    // Below `properties` and its kin the keys are the writer's own names, even `default` or `description`.
    let mut names_of = None;
    for (depth, key) in keys.iter().enumerate() {
        let is_last = depth + 1 == keys.len();
        match (names_of.take(), key.as_str()) {
            // A schema's examples are a list, and Swagger's go by media type. Only others have a summary.
            (Some("examples"), name) if name == ITEM || name.contains('/') => return None,
            (_, "$ref") if is_last => return Some(Role::Reference),
            (Some("scopes"), name) if is_last && name != ITEM => return Some(Role::Prose(Kind::Paragraph)),
            (Some(_), _) => {}
            (None, "description") if is_last => return Some(Role::Prose(Kind::Paragraph)),
            (None, "summary") if is_last => return Some(Role::Prose(Kind::Heading(2))),
            (None, "title") if is_last && keys[0] == "info" => return Some(Role::Prose(Kind::Title)),
            (None, key) if key.starts_with("x-") || NAMES.openapi_values.has(key) => return None,
            (None, key) => names_of = NAMES.openapi_names.has(key).then_some(key),
        }
    }
    None
}

fn unquoted(source: &str, scalar: &Scalar) -> Embedded {
    let all = lines::lines(source, scalar.content.clone());
    let is_block = matches!(scalar.style, ScalarStyle::Literal | ScalarStyle::Folded);
    let margin = all.clone().filter(|line| !line.is_blank()).map(|line| line.at - line.start).min().unwrap_or(0);
    let mut text = Embedded::default();
    for line in all {
        let mut span = if is_block { line.at.min(line.start + margin) } else { line.at }..line.next;
        match scalar.style {
            ScalarStyle::DoubleQuoted => {
                // A backslash at the end of a line joins the next one to it.
                let slashes = line.text.len() - line.text.trim_end_matches('\\').len();
                text.unescape(source, if slashes % 2 == 1 { line.at..line.end() - 1 } else { span });
            }
            ScalarStyle::SingleQuoted => {
                while let Some(at) = source[span.clone()].find("''").map(|at| span.start + at) {
                    text.copy(source, span.start..at);
                    text.escape('\'', at..at + 2);
                    span.start = at + 2;
                }
                text.copy(source, span);
            }
            _ => text.copy(source, span),
        }
    }
    text
}
