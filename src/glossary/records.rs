//! Terms in a YAML or JSON tree: a list of records, a map from term to text or record, or either under some key.

use std::rc::Rc;

use super::entry::Entry;
use super::field::Value;
use super::roles::{self, Columns, Role};
use super::row::Row;
use super::tree::{self, Node};
use super::{Contents, headers, table};
use crate::base::Problem;
use crate::base::limits::MAX_DEPTH;

type Members = [(Rc<Value>, Node)];

pub fn read(root: &Node, columns: &Columns) -> Result<Contents, Problem> {
    let mut contents = Contents::default();
    collect(root, columns, &mut contents, 0)?;
    Ok(contents)
}

fn collect(node: &Node, columns: &Columns, contents: &mut Contents, depth: usize) -> Result<(), Problem> {
    // Aliases can nest a tree deeper than its text does.
    if depth > MAX_DEPTH + 1 {
        return Err(tree::too_deep(node.start()));
    }
    let node = english(node).filter(|english| !matches!(english, Node::Text(_))).unwrap_or(node);
    match node {
        Node::Text(value) if depth > 1 => contents.terms.extend(Entry::new(value.field(), None).into_terms()),
        Node::Text(_) | Node::Absent => {}
        Node::List(items) if depth > 0 && !items.is_empty() && items.iter().all(is_row) => {
            let rows = items.iter().map(|row| Row { cells: texts(row).map(Value::field).collect(), is_header: false });
            contents.extend(table::read(rows.collect(), columns)?);
        }
        Node::List(items) => {
            let has_records =
                items.iter().any(|item| matches!(item, Node::Map(members) if is_record(members, columns)));
            for item in items.iter() {
                match item {
                    Node::Map(members) if has_records && !is_record(members, columns) && !has_collection(members) => {
                        contents
                            .problems
                            .push(Problem::at(item.start(), "this record has no term, so it was left out"));
                    }
                    _ => collect(item, columns, contents, depth + 1)?,
                }
            }
        }
        Node::Map(members) if is_record(members, columns) => {
            if !contents.add(entry(members, columns)) {
                contents.problems.push(Problem::at(node.start(), "this record has no term, so it was left out"));
            }
        }
        Node::Map(members) => {
            // Texts beside a list of terms are the file's title and version.
            let is_wrapper = members.iter().any(|(_, value)| holds_terms(value, columns));
            for (key, value) in members.iter() {
                let value = english(value).unwrap_or(value);
                let mut found = match value {
                    _ if holds_terms(value, columns) || is_word_list(key, value, members.len()) => {
                        collect(value, columns, contents, depth + 1)?;
                        continue;
                    }
                    Node::Map(fields) => entry(fields, columns),
                    _ if is_wrapper => continue,
                    // Several texts are several senses.
                    _ => {
                        let senses = texts(value).map(|text| Entry::new(key.field(), Some(text.field())));
                        contents.extend(Contents::of_entries(senses));
                        continue;
                    }
                };
                // Beside a record's own term, a key such as `tide-table` is only its id.
                let is_id = !key.text.contains(char::is_uppercase)
                    && (!found.headwords.is_empty() || found.short.is_some() && found.long.is_some());
                if !is_id {
                    found.headwords.push(key.field());
                }
                contents.add(found);
            }
        }
    }
    Ok(())
}

/// The English part of a map that has a part for each language.
fn english(node: &Node) -> Option<&Node> {
    let Node::Map(members) = node else { return None };
    let is_english = |key: &Value| matches!(key.text.as_str(), "en" | "en-US" | "en-GB" | "en_US" | "en_GB");
    members.iter().find(|(key, _)| is_english(key)).map(|(_, part)| part).filter(|part| {
        // Among terms, `en` is one more of them.
        !matches!(part, Node::Text(_)) || members.iter().all(|(key, _)| key.text.len() <= 5) && members.len() <= 40
    })
}

fn is_row(node: &Node) -> bool {
    matches!(node, Node::List(cells) if cells.iter().all(|cell| matches!(cell, Node::Text(_))))
}

/// `terms: [a, b]`.
fn is_word_list(key: &Value, value: &Node, siblings: usize) -> bool {
    is_row(value) && (siblings == 1 || super::titles::says_glossary(&key.text).is_some())
}

fn has_collection(members: &Members) -> bool {
    members.iter().any(|(_, value)| matches!(value, Node::Map(_)) || matches!(value, Node::List(_)) && !is_row(value))
}

/// Whether the map is one entry that names its own term.
fn is_record(members: &Members, columns: &Columns) -> bool {
    let roles = roles_of(members, columns);
    let rank = |(role, (_, value)): (&Option<(Role, u8)>, &(_, Node))| match (*role, english(value).unwrap_or(value)) {
        (Some((Role::Term | Role::Short, rank)), Node::Text(_)) => Some(rank),
        _ => None,
    };
    let wraps = |(key, value): &(Rc<Value>, Node)| {
        !matches!(english(value).unwrap_or(value), Node::Text(_))
            && (super::titles::says_glossary(&key.text).is_some() || key.text == "entries")
    };
    // In a map from terms to texts, `Name` or `Label` may be one of the terms.
    let known = roles.iter().flatten().filter(|(role, _)| *role != Role::Other).count();
    roles
        .iter()
        .zip(members)
        .filter_map(rank)
        .min()
        .is_some_and(|rank| rank <= 1 && members.len() <= 24 || known * 3 >= members.len())
        && !members.iter().any(|member| wraps(member) && !is_row(&member.1))
}

/// Whether `node` is a collection of entries, rather than the body of one.
fn holds_terms(node: &Node, columns: &Columns) -> bool {
    match node {
        Node::Text(_) | Node::Absent => false,
        Node::List(_) => !is_row(node),
        Node::Map(members) => {
            let is_field = |(key, value): &&(Rc<Value>, Node)| {
                !matches!(value, Node::Map(_))
                    && columns.role_of(&key.text).is_some_and(|(role, _)| !matches!(role, Role::Other | Role::Use))
            };
            !members.is_empty() && members.iter().filter(is_field).count() * 6 < members.len()
        }
    }
}

fn roles_of(members: &Members, columns: &Columns) -> Vec<Option<(Role, u8)>> {
    let mut roles: Vec<_> = members.iter().map(|(key, _)| columns.role_of(&key.text)).collect();
    headers::settle(&mut roles);
    roles
}

/// The entry that a record's fields make.
pub fn entry<'a>(members: &'a Members, columns: &Columns) -> Entry<'a> {
    let mut fields: Vec<_> = roles_of(members, columns)
        .into_iter()
        .zip(members)
        .filter_map(|(role, (_, value))| Some((role?, value)))
        .collect();
    fields.sort_by_key(|((_, rank), _)| *rank);
    let is_explicit = roles::are_explicit(fields.iter().map(|(role, _)| *role));
    let mut entry = Entry { is_explicit, ..Entry::default() };
    for ((role, _), value) in fields {
        texts(value).for_each(|text| role.fill(&mut entry, text.field()));
    }
    entry
}

/// The node's own text, or those of its items.
fn texts(node: &Node) -> impl Iterator<Item = &Value> {
    english(node)
        .unwrap_or(node)
        .items()
        .iter()
        .filter_map(|item| if let Node::Text(text) = item { Some(&**text) } else { None })
}
