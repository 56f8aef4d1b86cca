//! The architecture page's promises about who may use what, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

/// A module may use those before it and none after.
const LAYERS: [&str; 19] = [
    "base",
    "source",
    "language",
    "knowledge",
    "prose",
    "facts",
    "glossary",
    "config",
    "index",
    "evidence",
    "rules",
    "doubts",
    "findings",
    "fix",
    "output",
    "project",
    "lsp",
    "cli",
    "invariants",
];

/// The "knows nothing of" column, where the order alone does not give it.
const STRANGERS: [(&str, &str); 5] = [
    ("facts", r"\bMarkup\b"),
    ("rules", r"\bprose::|\bMarkup\b"),
    ("findings", r"\brules::check\b"),
    ("output", r"\brules::"),
    ("project", r"\b(indicatif|lsp_types|lsp_server|clap)::|\bstd(out|err|in)\(|\be?println!"),
];

const MAY_DO_IO: [&str; 5] = ["source", "project", "lsp", "cli", "invariants"];
const IO: &str = r"\b(fs|env|process|git|walk|write)::|\bsource::[^;]*\bfiles\b|\b(working_directory|absolute|display)\(|\.(exists|is_dir|is_file|metadata)\(\)";

/// Each file below `src/` with its code, less comments, strings and tests.
fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let not_code = Regex::new(r#"(?s)//[^\n]*|'"'|r\#".*?"\#|"(\\.|[^"\\])*"|\#\[cfg\(test\)\]\nmod tests.*"#).unwrap();
    let paths = ignore::Walk::new(&root).map(|entry| entry.unwrap().into_path());
    let source = |path: std::path::PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, not_code.replace_all(&fs::read_to_string(path).unwrap(), "").into_owned())
    };
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).map(source).collect()
}

/// The names that follow `prefix::`, alone or in braces.
fn named_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let paths = Regex::new(&format!(r"\b{prefix}::(?:(\w+)|\{{([^;]*);)")).unwrap();
    let inner = Regex::new(r"::(\{[^}]*\}|\w+)").unwrap();
    let lists = paths.captures_iter(code).map(|found| found.get(1).or(found.get(2)).unwrap().as_str());
    let lists: Vec<String> = lists.map(|list| inner.replace_all(list, "").into_owned()).collect();
    lists
        .iter()
        .flat_map(|list| list.split([',', '}', ' ', '\n']))
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

fn breaches(file: &str, code: &str) -> Vec<String> {
    let layer = |module: &str| LAYERS.iter().position(|layer| *layer == module);
    let module = file.split('/').next().unwrap();
    let own = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let later = named_after("crate", code).into_iter().filter(|used| layer(used).is_none_or(|used| used > own));
    let banned = STRANGERS.iter().filter(|(stranger, _)| *stranger == module).map(|(_, pattern)| *pattern);
    let banned = banned.chain((!MAY_DO_IO.contains(&module)).then_some(IO));
    let found = banned.filter_map(|pattern| Some(Regex::new(pattern).unwrap().find(code)?.as_str().to_owned()));
    later.chain(found).map(|used| format!("{file} uses {used}")).collect()
}

#[test]
fn imports_run_one_way() {
    let sources = sources();
    let modules = sources.iter().filter(|(file, _)| !["lib.rs", "main.rs"].contains(&file.as_str()));
    assert_eq!(modules.flat_map(|(file, code)| breaches(file, code)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_wrong_import_is_caught() {
    assert_eq!(breaches("config/a.rs", "use crate::{base::{A, B}, rules};"), ["config/a.rs uses rules"]);
    assert_eq!(
        breaches("fix/a.rs", "crate::project::f(); path.exists()"),
        ["fix/a.rs uses project", "fix/a.rs uses .exists()"]
    );
}

#[test]
fn no_files_of_one_folder_import_each_other() {
    let sources = sources();
    let siblings = |file: &str, code: &str| -> Vec<String> {
        let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
        let names = [named_after("super", code), named_after(&format!("crate::{}", folder.replace('/', "::")), code)];
        let files = names.iter().flatten().map(|name| format!("{folder}/{name}.rs"));
        files.filter(|other| sources.contains_key(other) && other != file).collect()
    };
    let mut imports: BTreeMap<&String, Vec<String>> =
        sources.iter().map(|(file, code)| (file, siblings(file, code))).collect();
    assert!(imports.values().any(|used| !used.is_empty()));
    while let Some(leaf) = imports.iter().find(|(_, used)| used.iter().all(|other| !imports.contains_key(other))) {
        let leaf = *leaf.0;
        imports.remove(leaf);
    }
    assert!(imports.is_empty(), "these are in a circle, or lead to one: {imports:#?}");
}
