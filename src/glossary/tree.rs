//! YAML and JSON as one kind of tree whose strings know their place.

use std::collections::HashMap;
use std::rc::Rc;

use saphyr_parser::{Event, ScalarStyle};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::field::Value;
use crate::base::limits::{MAX_ALIASED, MAX_DEPTH};
use crate::base::{Problem, range_in};
use crate::source::{lines, yaml};

#[derive(Debug, Clone)]
pub enum Node {
    Text(Rc<Value>),
    List(Rc<[Node]>),
    Map(Rc<[(Rc<Value>, Node)]>),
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

fn map_of(children: &[Node]) -> Node {
    let mut entries = Vec::new();
    for pair in children.chunks_exact(2) {
        match (&pair[0], &pair[1]) {
            (Node::Text(key), Node::Map(merged)) if key.text == "<<" => entries.extend(merged.iter().cloned()),
            (Node::Text(key), value) => entries.push((key.clone(), value.clone())),
            _ => {}
        }
    }
    Node::Map(entries.into())
}

pub fn json(text: &str) -> Result<Node, Problem> {
    let invalid = |error: serde_json::Error| {
        let line = lines::start_of(text, error.line());
        Problem::at(line, format!("invalid JSON: {}", error.to_string().split(" at line ").next().unwrap_or_default()))
    };
    check_json_depth(text)?;
    json_node(text, serde_json::from_str(text).map_err(invalid)?)
}

/// Done first and in one pass, since each level of the tree parses its children's text again.
fn check_json_depth(text: &str) -> Result<(), Problem> {
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'"' if !is_escaped => in_string = !in_string,
            b'[' | b'{' if !in_string && depth == MAX_DEPTH => return Err(too_deep(at)),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Ok(())
}

/// A raw value borrows from the text, which gives its place.
fn json_node(text: &str, raw: &RawValue) -> Result<Node, Problem> {
    let (json, span) = (raw.get(), range_in(text, raw.get()));
    let invalid = |error| Problem::at(span.start, format!("invalid JSON: {error}"));
    let children = |raws: Vec<&RawValue>| raws.iter().map(|raw| json_node(text, raw)).collect::<Result<Vec<_>, _>>();
    let value = |value: &str| Node::Text(Rc::new(Value::new(text, span.clone(), value)));
    Ok(match json.as_bytes()[0] {
        b'[' => Node::List(children(serde_json::from_str(json).map_err(invalid)?)?.into()),
        b'{' => map_of(&children(serde_json::from_str::<Members>(json).map_err(invalid)?.0)?),
        b'"' => value(&serde_json::from_str::<String>(json).map_err(invalid)?),
        b'n' => value(""),
        _ => value(json),
    })
}

/// An object's keys and values in turn. Unlike a map it keeps a repeated key, which is a second sense.
struct Members<'a>(Vec<&'a RawValue>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.extend([key, value]);
        }
        Ok(self)
    }
}
