//! The docstrings of a Python file. Each is reST, with the sections of Google's and NumPy's styles.

mod docstring;

use tree_sitter::{Node, Parser};

use super::page::Prose;
use crate::base::Problem;

pub fn read(source: &str, read_rst: impl Fn(&str) -> Prose) -> Prose {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_python::LANGUAGE.into()).expect("the grammar suits the parser");
    let tree = parser.parse(source, None).expect("nothing cancels the parser");
    let mut prose = Prose::default();
    let mut waiting = vec![tree.root_node()];
    let mut cursor = tree.walk();
    while let Some(node) = waiting.pop() {
        if node.is_error() || node.is_missing() {
            // After a stray quote, code would be taken for a string.
            return Prose::unreadable(Problem::at(node.start_byte(), "not checked: this is not valid Python"));
        }
        let children: Vec<Node> = node.children(&mut cursor).collect();
        match node.kind() {
            "comment" => prose.comments.push(node.byte_range()),
            // Docstrings name parameters with no markup.
            "parameters" => prose.code.push(node.byte_range()),
            "expression_statement"
                if let [string] = children[..]
                    && string.kind() == "string"
                    && !string.has_error() =>
            {
                if let Some(text) = docstring::of(source, string.byte_range(), &mut prose.code) {
                    text.append(read_rst(&text.text), &mut prose);
                }
            }
            _ => {}
        }
        waiting.extend(children.into_iter().rev());
    }
    prose
}
