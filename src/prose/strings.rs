//! The strings of a YAML or JSON text, each with the keys that lead to it and its place.

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use saphyr_parser::{Event, ScalarStyle};

use crate::base::limits::MAX_DEPTH;
use crate::base::{Problem, Result, Span};
use crate::source::yaml;

/// Stands among the keys for an item of a list.
pub const ITEM: &str = "-";

pub struct Scalar {
    /// In YAML, the last key that was met, without its quotes.
    pub key: Span,
    /// Without its quotes, its anchor or a block's header.
    pub content: Span,
    pub style: ScalarStyle,
    /// An alias may repeat it, perhaps as a value that a program reads.
    pub has_anchor: bool,
}

/// Calls `visit` for each string that is a value, as far as the first syntax error. Aliases are not followed.
pub fn each_in_yaml(text: &str, mut visit: impl FnMut(&[String], Scalar)) -> Result<()> {
    // For each open collection, its key or `ITEM`, and for a map whether a key comes next.
    let (mut keys, mut awaits_key) = (Vec::<String>::new(), Vec::<Option<bool>>::new());
    let mut key = 0..0;
    for event in yaml::events(text) {
        let (event, span) = event?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) if keys.len() >= MAX_DEPTH => {
                return Err(too_deep(span));
            }
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                keys.push(ITEM.to_owned());
                awaits_key.push(matches!(event, Event::MappingStart(..)).then_some(true));
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => _ = (keys.pop(), awaits_key.pop()),
            Event::Scalar(name, style, ..) if awaits_key.last() == Some(&Some(true)) => {
                key = content(text, span, style);
                keys.pop();
                keys.push(name.into_owned());
            }
            Event::Scalar(value, style, anchor, _) if !value.is_empty() && !span.is_empty() => {
                visit(
                    &keys,
                    Scalar { key: key.clone(), content: content(text, span, style), style, has_anchor: anchor > 0 },
                );
            }
            Event::Scalar(..) | Event::Alias(_) => {}
            _ => continue,
        }
        if let Some(Some(is_key)) = awaits_key.last_mut() {
            *is_key = !*is_key;
        }
    }
    Ok(())
}

/// The parser's span takes in an anchor, a tag, quotes and the header of a block.
pub fn content(text: &str, span: Span, style: ScalarStyle) -> Span {
    let mut rest = &text[span.clone()];
    while rest.starts_with(['&', '!']) {
        rest = rest.trim_start_matches(|c: char| !c.is_whitespace()).trim_start();
    }
    if matches!(style, ScalarStyle::Literal | ScalarStyle::Folded) {
        rest = rest.split_once('\n').map_or("", |(_, body)| body);
    }
    let quotes = usize::from(matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted) && rest.len() > 1);
    span.end - rest.len() + quotes..text.floor_char_boundary(span.end - quotes)
}

pub fn each_in_json(text: &str, mut visit: impl FnMut(&[String], Scalar)) -> Result<()> {
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default());
    let parsed = parsed.map_err(|error| {
        Problem::at(error.range().start, format!("invalid JSON: {}", error.kind().to_string().to_lowercase()))
    })?;
    parsed.value.iter().try_for_each(|value| walk(value, &mut Vec::new(), &mut visit))
}

fn walk(value: &ast::Value, keys: &mut Vec<String>, visit: &mut impl FnMut(&[String], Scalar)) -> Result<()> {
    let children: Vec<(&str, &ast::Value)> = match value {
        _ if keys.len() > MAX_DEPTH => return Err(too_deep(value.start()..value.end())),
        ast::Value::Array(list) => list.elements.iter().map(|item| (ITEM, item)).collect(),
        ast::Value::Object(map) => map.properties.iter().map(|member| (member.name.as_str(), &member.value)).collect(),
        ast::Value::StringLit(_) => {
            let content = value.start() + 1..value.end() - 1;
            visit(keys, Scalar { key: 0..0, content, style: ScalarStyle::DoubleQuoted, has_anchor: false });
            return Ok(());
        }
        _ => return Ok(()),
    };
    for (key, child) in children {
        keys.push(key.to_owned());
        walk(child, keys, visit)?;
        keys.pop();
    }
    Ok(())
}

fn too_deep(span: Span) -> Problem {
    Problem::at(span.start, format!("it nests deeper than the limit of {MAX_DEPTH} levels"))
}
