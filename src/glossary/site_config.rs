//! The abbreviations that a site's config gives all its pages.

use std::path::Path;

use super::Contents;
use super::entry::Entry;
use super::field::Value;
use super::tree::{self, Node};
use crate::base::paths;

pub const FILE_NAMES: [&str; 8] = [
    "myst.yml",
    "myst.yaml",
    "_quarto.yml",
    "_quarto.yaml",
    "_metadata.yml",
    "antora.yml",
    "mkdocs.yml",
    "mkdocs.yaml",
];

/// Whether the config at `path` may have abbreviations of its own, going by a quick look at its text.
pub fn may_declare(path: &Path, text: &str) -> bool {
    match paths::name(path).as_str() {
        "mkdocs.yml" | "mkdocs.yaml" => false,
        "antora.yml" => text.contains('('),
        _ => text.contains("abbreviations") || text.contains("acronyms"),
    }
}

pub fn is_one(path: &Path) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    FILE_NAMES.iter().any(|name| bytes.ends_with(name.as_bytes()) && path.ends_with(name))
}

/// MyST's `abbreviations`, Quarto's `acronyms`, and Antora's attributes that spell an acronym out. `None` for any other file.
pub fn read(path: &Path, config: &Node) -> Option<Contents> {
    let of_quarto = config.get("acronyms").get("keys").items().iter();
    let of_quarto =
        of_quarto.filter_map(|each| each.get("shortname").values().next().zip(each.get("longname").values().next()));
    let of_myst = config.get("project").get("abbreviations").members().iter();
    let of_myst = of_myst.filter_map(|(short, long)| Some((&**short, long.values().next()?)));
    let entry = |(short, long): (_, _)| Entry::new(Value::field(short), Some(Value::field(long)));
    let attributes = config.get("asciidoc").get("attributes").members().iter();
    let attributes = attributes.filter_map(|(_, text)| text.values().next().filter(|text| text.raw().ends_with(')')));
    let mut contents = Contents::of_entries(attributes.map(|text| Entry::new(text.field(), None)));
    contents.terms.retain(|term| term.long.is_some());
    contents.extend(Contents::of_entries(of_quarto.chain(of_myst).map(entry)));
    (!contents.terms.is_empty() || is_one(path) && !paths::name(path).starts_with("mkdocs")).then_some(contents)
}

/// The files that hold abbreviations for every page, from the config's folder. Some may not exist.
pub fn files(text: &str) -> Vec<String> {
    let may_name_one = ["auto_append", "fromfile", "extends", "metadata-files"].iter().any(|key| text.contains(key));
    let Some(Ok(documents)) = may_name_one.then(|| tree::yaml(text)) else { return Vec::new() };
    let mut found = Vec::new();
    for config in documents.items() {
        for snippets in config.get("markdown_extensions").items().iter().map(|each| each.get("pymdownx.snippets")) {
            for folder in snippets.get("base_path").values().map(Value::raw).chain(["."]) {
                found.extend(snippets.get("auto_append").values().map(|path| format!("{folder}/{}", path.raw())));
            }
        }
        let lists = [config.get("acronyms").get("fromfile"), config.get("extends"), config.get("metadata-files")];
        found.extend(lists.into_iter().flat_map(Node::values).map(|path| path.raw().to_owned()));
    }
    found
}
