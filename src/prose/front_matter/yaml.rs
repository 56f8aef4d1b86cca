//! The texts of YAML's top-level fields, also where an alias or a merge key brings them.

use std::borrow::Cow;

use foldhash::HashMap;
use saphyr_parser::{Event, ScalarStyle};

use super::Found;
use crate::base::{Problem, Span};
use crate::prose::strings;
use crate::source::yaml;

/// Children are indexes, so an alias costs no more than a scalar.
struct Node<'a> {
    value: Value<'a>,
    /// A list's items, or a map's keys and values in turn.
    children: Vec<usize>,
    is_aliased: bool,
    is_visited: bool,
}

enum Value<'a> {
    Scalar(Cow<'a, str>, ScalarStyle, Span),
    List,
    Map,
}

pub fn texts(text: &str, is_wanted: impl Fn(&str) -> bool) -> (Vec<Found>, Option<Problem>) {
    let (mut nodes, fault) = parse(text);
    let (mut found, mut keys) = (Vec::new(), Vec::new());
    let mut maps: Vec<usize> =
        matches!(nodes.first(), Some(Node { value: Value::Map, .. })).then_some(0).into_iter().collect();
    // A map's own keys win over those that it merges, and an earlier merge over a later one.
    while let Some(map) = maps.pop() {
        let (children, earlier) = (std::mem::take(&mut nodes[map].children), keys.len());
        if matches!(nodes[map].value, Value::List) {
            maps.extend(children.iter().rev());
            continue;
        }
        for &[key, value] in children.as_chunks().0 {
            let Value::Scalar(key, ..) = &nodes[key].value else { continue };
            if key == "<<" {
                maps.push(value);
            } else if is_wanted(key) && !keys[..earlier].contains(key) {
                let is_title = key.eq_ignore_ascii_case("title");
                if !keys.contains(key) {
                    keys.push(key.clone());
                }
                found.extend(scalars(text, &mut nodes, value, is_title));
            }
        }
    }
    (found, fault)
}

/// The scalar that `node` is, or those in its list. One that two fields share is given once.
fn scalars(text: &str, nodes: &mut [Node], node: usize, is_title: bool) -> Vec<Found> {
    let (mut found, mut rest) = (Vec::new(), vec![(node, false)]);
    while let Some((at, is_in_aliased)) = rest.pop() {
        let node = &mut nodes[at];
        let is_repeated = is_in_aliased || node.is_aliased;
        match &node.value {
            _ if std::mem::replace(&mut node.is_visited, true) => {}
            Value::Scalar(_, style, span) => {
                found.push(Found { is_title, span: strings::content(text, span.clone(), *style), is_repeated })
            }
            Value::List => rest.extend(node.children.iter().map(|&item| (item, is_repeated))),
            Value::Map => {}
        }
    }
    found
}

/// The nodes as far as the first fault. The first is the root.
fn parse(text: &str) -> (Vec<Node<'_>>, Option<Problem>) {
    let (mut nodes, mut open, mut anchors) =
        (Vec::<Node>::new(), Vec::<usize>::new(), HashMap::<usize, usize>::default());
    for event in yaml::events(text) {
        let (value, anchor) = match event {
            Ok((Event::Scalar(name, style, anchor, _), span)) => (Value::Scalar(name, style, span), anchor),
            Ok((Event::SequenceStart(anchor, _), _)) => (Value::List, anchor),
            Ok((Event::MappingStart(anchor, _), _)) => (Value::Map, anchor),
            Ok((Event::SequenceEnd | Event::MappingEnd, _)) => {
                open.pop();
                continue;
            }
            Ok((Event::Alias(anchor), _)) => {
                if let (Some(&node), Some(&parent)) = (anchors.get(&anchor), open.last()) {
                    nodes[node].is_aliased = true;
                    nodes[parent].children.push(node);
                }
                continue;
            }
            Ok(_) => continue,
            Err(fault) => return (nodes, Some(fault)),
        };
        let node = nodes.len();
        if let Some(&parent) = open.last() {
            nodes[parent].children.push(node);
        }
        anchors.extend((anchor > 0).then_some((anchor, node)));
        open.extend((!matches!(value, Value::Scalar(..))).then_some(node));
        nodes.push(Node { value, children: Vec::new(), is_aliased: false, is_visited: false });
    }
    (nodes, None)
}
