//! YAML, JSON and TOML as one kind of tree whose strings know their place.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use saphyr_parser::{Event, ScalarStyle};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::field::Value;
use crate::base::limits::{MAX_ALIASED, MAX_DEPTH};
use crate::base::{Problem, Span};
use crate::source::yaml;

#[derive(Debug, Clone)]
pub enum Node {
    Text(Rc<Value>),
    List(Rc<[Node]>),
    Map(Rc<[(Rc<Value>, Node)]>),
    /// What a map has for a key that it lacks.
    Absent,
}

impl Node {
    pub fn members(&self) -> &[(Rc<Value>, Self)] {
        if let Self::Map(members) = self { members } else { &[] }
    }

    pub fn get(&self, key: &str) -> &Self {
        self.members().iter().rfind(|(own, _)| own.text == key).map_or(&Self::Absent, |(_, value)| value)
    }

    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.is_given() { self } else { other }
    }

    /// The items of a list. Anything else stands for a list of one.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            Self::Text(_) | Self::Map(_) => std::slice::from_ref(self),
            Self::Absent => &[],
        }
    }

    /// The texts among the items. A key with nothing after it has none.
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        let items = if matches!(self, Self::Text(value) if value.raw().is_empty()) { &[] } else { self.items() };
        items.iter().filter_map(|item| if let Self::Text(value) = item { Some(&**value) } else { None })
    }

    /// Empty unless the node is a text.
    pub fn text(&self) -> &str {
        if let Self::Text(value) = self { value.raw() } else { "" }
    }

    pub fn filled(&self) -> Option<&str> {
        Some(self.text()).filter(|text| !text.trim().is_empty())
    }

    pub fn is_true(&self) -> bool {
        ["true", "yes", "on"].iter().any(|word| self.text().eq_ignore_ascii_case(word))
    }

    pub fn is_false(&self) -> bool {
        ["false", "no", "off"].iter().any(|word| self.text().eq_ignore_ascii_case(word))
    }

    pub fn start(&self) -> usize {
        let first = self.members().first().map(|(key, _)| &**key).or_else(|| self.values().next());
        first.map_or(0, |value| value.span.start)
    }
}

pub fn too_deep(at: usize) -> Problem {
    Problem::at(at, format!("it nests deeper than the limit of {MAX_DEPTH} levels"))
}

/// The documents of a YAML stream, as a list.
pub fn yaml(text: &str) -> Result<Node, Problem> {
    // Each open collection: its anchor, its children, and its size with aliases expanded.
    let mut open: Vec<(usize, Vec<Node>, usize)> = vec![(0, Vec::new(), 0)];
    let (mut anchors, mut aliased) = (HashMap::new(), 0);
    for event in yaml::events(text) {
        let (event, span) = event?;
        let start = span.start;
        let (anchor, node, size) = match event {
            Event::Scalar(value, style, anchor, _) => {
                let is_null = style == ScalarStyle::Plain && matches!(&*value, "~" | "null");
                let value = Value::new(text, span, if is_null { "" } else { &value });
                let size = value.text.len() + 1;
                (anchor, Node::Text(Rc::new(value)), size)
            }
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() > MAX_DEPTH => {
                return Err(too_deep(start));
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, Vec::new(), 1));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some((anchor, children, size)) = open.pop() else { continue };
                (
                    anchor,
                    if event == Event::SequenceEnd { Node::List(children.into()) } else { map_of(&children) },
                    size,
                )
            }
            Event::Alias(anchor) => {
                let (node, size): (Node, usize) =
                    anchors.get(&anchor).cloned().ok_or_else(|| Problem::at(start, "this alias refers to itself"))?;
                aliased += size;
                if aliased > MAX_ALIASED {
                    return Err(Problem::at(
                        start,
                        format!("its aliases expand to more than the limit of {} MiB", MAX_ALIASED >> 20),
                    ));
                }
                (0, node, size)
            }
            _ => continue,
        };
        if anchor != 0 {
            anchors.insert(anchor, (node.clone(), size));
        }
        if let Some((_, children, total)) = open.last_mut() {
            children.push(node);
            *total += size;
        }
    }
    Ok(Node::List(open.pop().map(|(_, documents, _)| documents).unwrap_or_default().into()))
}

/// The keys of a map win over those that it merges in with `<<`, and an earlier merge over a later one.
fn map_of(children: &[Node]) -> Node {
    let (mut members, mut merged) = (Vec::new(), Vec::new());
    for pair in children.chunks_exact(2) {
        match (&pair[0], &pair[1]) {
            (Node::Text(key), maps) if key.text == "<<" => merged.extend(maps.items().iter().flat_map(Node::members)),
            (Node::Text(key), value) => members.push((key.clone(), value.clone())),
            _ => {}
        }
    }
    if !merged.is_empty() {
        let mut keys: HashSet<String> = members.iter().map(|(key, _)| key.text.clone()).collect();
        members.extend(merged.into_iter().filter(|(key, _)| keys.insert(key.text.clone())).cloned());
    }
    Node::Map(members.into())
}

/// With comments and trailing commas, as tools' configs have them. A repeated key is kept, since it is a second sense.
pub fn json(text: &str) -> Result<Node, Problem> {
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map_err(|error| {
        Problem::at(error.range().start, format!("invalid JSON: {}", error.kind().to_string().to_lowercase()))
    })?;
    json_node(text, &parsed.value.ok_or_else(|| Problem::at(0, "invalid JSON: it is empty"))?, 0)
}

fn json_node(text: &str, value: &ast::Value, depth: usize) -> Result<Node, Problem> {
    let span = value.start()..value.end();
    let child = |value| json_node(text, value, depth + 1);
    Ok(match value {
        ast::Value::Array(_) | ast::Value::Object(_) if depth >= MAX_DEPTH => return Err(too_deep(span.start)),
        ast::Value::Array(list) => Node::List(list.elements.iter().map(child).collect::<Result<_, _>>()?),
        ast::Value::Object(map) => {
            let key = |name: &ast::ObjectPropName| Rc::new(Value::new(text, name.start()..name.end(), name.as_str()));
            let members = map.properties.iter().map(|member| Ok((key(&member.name), child(&member.value)?)));
            Node::Map(members.collect::<Result<_, _>>()?)
        }
        ast::Value::StringLit(string) => text_node(text, span, &string.value),
        ast::Value::NullKeyword(_) => text_node(text, span, ""),
        _ => text_node(text, span.clone(), &text[span]),
    })
}

pub fn toml(text: &str) -> Result<Node, Problem> {
    Ok(toml_table(text, DeTable::parse(text).map_err(|error| Problem::from_toml(&error))?.get_ref()))
}

fn toml_table(text: &str, table: &DeTable) -> Node {
    let member = |(key, value): (&Spanned<_>, _)| {
        (Rc::new(Value::new(text, key.span(), AsRef::<str>::as_ref(key.get_ref()))), toml_node(text, value))
    };
    Node::Map(table.iter().map(member).collect())
}

fn toml_node(text: &str, value: &Spanned<DeValue>) -> Node {
    match value.get_ref() {
        DeValue::Table(table) => toml_table(text, table),
        DeValue::Array(items) => Node::List(items.iter().map(|item| toml_node(text, item)).collect()),
        DeValue::String(string) => text_node(text, value.span(), string),
        _ => text_node(text, value.span(), &text[value.span()]),
    }
}

fn text_node(source: &str, span: Span, text: &str) -> Node {
    Node::Text(Rc::new(Value::new(source, span, text)))
}
