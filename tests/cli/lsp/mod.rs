//! `glosslint lsp`, driven over standard input and output.

mod actions;
mod editor;
mod features;
mod following;
mod protocol;

const GLOSSARY: &str = r#"[[term]]
name = "GitHub"

[[term]]
name = "ZRT"
long = "Zone Routing Table"
definition = "Maps <b>each</b> *zone* to a link."
"#;

const UNDEFINED: &str = "Reload the QVB before the QVB fills.\n";
