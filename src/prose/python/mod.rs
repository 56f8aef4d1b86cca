//! The docstrings of a Python file. Each is reST, with the sections of Google's and NumPy's styles.

mod docstring;

use tree_sitter::{Node, Parser};

use super::page::Prose;
use crate::base::{Problem, Span};

pub fn read(source: &str, read_rst: impl Fn(&str) -> Prose) -> Prose {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_python::LANGUAGE.into()).expect("the grammar suits the parser");
    let tree = parser.parse(source, None).expect("nothing cancels the parser");
    let (mut prose, mut docstrings) = (Prose::default(), Vec::new());
    // Each node, with whether it is or holds the body of a module, a class or a function.
    let mut waiting = vec![(tree.root_node(), true)];
    let mut cursor = tree.walk();
    while let Some((node, is_body)) = waiting.pop() {
        if node.is_error() || node.is_missing() {
            // After a stray quote, code would be taken for a string.
            return Prose::unreadable(Problem::at(node.start_byte(), "this is not valid Python"));
        }
        let children: Vec<Node> = node.children(&mut cursor).collect();
        match node.kind() {
            "comment" => prose.comments.push(node.byte_range()),
            // Docstrings name parameters with no markup.
            "parameters" => prose.code.push(node.byte_range()),
            "module" | "block" => docstrings.extend(docstrings_among(&children, is_body)),
            _ => {}
        }
        let has_body = matches!(node.kind(), "class_definition" | "function_definition");
        waiting.extend(children.into_iter().rev().map(|child| (child, has_body)));
    }
    docstrings.sort_by_key(|literal| literal.start);
    for literal in docstrings {
        if let Some(text) = docstring::of(source, literal, &mut prose.code) {
            text.append(read_rst(&text.text), &mut prose);
        }
    }
    prose
}

/// The string that opens a body, and each that stands right below an assignment, which it documents. Any other string
/// that is a statement is likely code that was commented out.
fn docstrings_among(statements: &[Node], is_body: bool) -> Vec<Span> {
    let (mut found, mut before) = (Vec::new(), None::<Node>);
    for &statement in statements.iter().filter(|each| each.kind() != "comment") {
        let documents = before.replace(statement).map_or(is_body, |before| {
            let is_next_line = before.end_position().row + 1 == statement.start_position().row;
            is_next_line && (is_only(before, "assignment") || before.kind() == "type_alias_statement")
        });
        found.extend((documents && is_only(statement, "string")).then(|| statement.byte_range()));
    }
    found
}

fn is_only(statement: Node, kind: &str) -> bool {
    statement.kind() == "expression_statement"
        && statement.child_count() == 1
        && statement.child(0).is_some_and(|child| child.kind() == kind)
}
