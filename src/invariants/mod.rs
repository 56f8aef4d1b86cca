//! What must hold for any input. The seeded property tests and the fuzz targets share these checks.
//!
//! Each public function is a fuzz target. The first byte chooses among its readers, and the rest is the file.

mod archive;
#[cfg(test)]
mod properties;
mod spans;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::base::{Problem, Rule, paths};
use crate::config::{self, Config};
use crate::findings::{Diagnostic, Selection};
use crate::output::export;
use crate::project::{Fixing, Project, Request, Scope, Settings};
use crate::prose::{self, Markup};
use crate::source::files::Files;
use crate::source::{self, decode};

/// Gives every rule and every kind of fix something to find.
const TERMS: &str = r#"term = [
  { name = "ZRT", long = "Zonal Routing Table" },
  { name = "NPU", long = "Neural Processing Unit" },
  { name = "GitHub" },
  { name = "Zentrix Cloud", case = "exact" },
  { name = "Kubernetes", avoid = ["kube thing"] },
  { name = "allow list", avoid = ["whitelist"] },
  { name = "C++", avoid = ["cplusplus"] },
  { name = ".NET", avoid = ["dotnet"] },
]"#;

const PAGES: [&str; 6] = ["page.md", "page.mdx", "page.rst", "page.adoc", "page.html", "page.txt"];

pub fn markdown(bytes: &[u8]) {
    pages(bytes, &["page.md", "page.mdx", "glossary.md", "glossary.mdx"]);
}

pub fn rst(bytes: &[u8]) {
    pages(bytes, &["page.rst", "glossary.rst"]);
}

pub fn asciidoc(bytes: &[u8]) {
    pages(bytes, &["page.adoc", "glossary.adoc"]);
}

pub fn html(bytes: &[u8]) {
    pages(bytes, &["page.html", "glossary.html"]);
}

pub fn text(bytes: &[u8]) {
    pages(bytes, &["page.txt", "glossary.txt"]);
}

/// The rest is a notebook, or else a Markdown cell to put in one. Chance would seldom make valid JSON.
pub fn notebook(bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let (text, name) = (String::from_utf8_lossy(rest), "page.ipynb");
    if choice % 4 == 0 {
        return pages(bytes, &[name, "glossary.ipynb"]);
    }
    let source = if choice % 2 == 0 { json!(text) } else { json!(text.split_inclusive('\n').collect::<Vec<_>>()) };
    let file = |source: &Value| json!({ "cells": [{ "cell_type": "markdown", "source": source }, { "cell_type": "code", "source": text }] });
    let stored = format!("{:#}", file(&source)).replace('é', "\\u00e9");
    let fields = Config::default().markup.front_matter;
    assert_eq!(
        prose::read(&stored, Markup::Notebook, &fields).text,
        prose::read(&text, Markup::Markdown, &fields).text
    );
    pages(&[b"0", stored.as_bytes()].concat(), &[name]);
    if let Some(after) = fixed(name, stored.as_bytes()) {
        let after: Value = serde_json::from_slice(&after).unwrap();
        assert_eq!(after, file(&after["cells"][0]["source"]), "a fix changed more than the Markdown cell");
    }
}

/// The rest is an OpenAPI or a Python file, or else a description or a docstring to put in one.
pub fn embedded(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes.get(1..).unwrap_or_default());
    let (quoted, indented) = (json!(text), text.replace('\n', "\n    "));
    let files = [
        ("page.yaml", text.to_string()),
        ("page.yaml", format!("info:\n  description: {quoted}\n")),
        ("page.yaml", format!("info:\n  description: |\n    {indented}\n")),
        ("page.yaml", format!("info:\n  description: '{}'\n", indented.replace('\'', "''"))),
        ("page.json", format!(r#"{{"info": {{"description": {quoted}}}}}"#)),
        ("page.py", text.to_string()),
        ("page.py", format!("{quoted}\n")),
        ("page.py", format!("def f():\n    r\"\"\"{indented}\n    \"\"\"\n")),
        ("page.py", format!("def f():\n    \"\"\"Args:\n    {indented}\n    \"\"\"\n")),
    ];
    let (name, file) = &files[usize::from(bytes.first().copied().unwrap_or_default()) % files.len()];
    let markup = Markup::on_request(Path::new(name)).unwrap();
    spans::of_prose(file, &prose::read(file, markup, &[]));
    let config = format!("include = ['{name}']");
    let files = [(*name, file.as_bytes()), ("glossary.toml", TERMS.as_bytes()), (config::FILE_NAME, config.as_bytes())];
    if let Some(mut project) = load(&files) {
        spans::of_project(&project, &check(&project));
        let fixed = project.fix(&every_rule(), Fixing { makes_unsafe: true, ..Fixing::default() }).unwrap();
        for change in fixed.changes {
            let after = prose::read(&String::from_utf8_lossy(&change.after), markup, &[]);
            assert!(!after.is_unreadable, "a fix broke {file:?}");
        }
    }
}

pub fn glossary(bytes: &[u8]) {
    let names = [
        "glossary.toml",
        "glossary.csv",
        "glossary.yaml",
        "glossary.json",
        "glossary.tbx",
        "glossary.tex",
        "vocab/accept.txt",
        "vocab/reject.txt",
    ];
    if let Some((name, content)) = choose(bytes, &names) {
        data_glossary(name, content);
    }
}

/// The rest is another tool's rule file.
pub fn rule_file(bytes: &[u8]) {
    let names = [
        "Rule.yml",
        ".vale.ini",
        ".textlintrc",
        ".markdownlint.json",
        "prh.yml",
        "cspell.json",
        "typos.toml",
        "woke.yml",
    ];
    let Some((name, content)) = choose(bytes, &names) else { return };
    let page = "# On github\n\n> A tide-box, e.g. the Zone Route Table (ZRT).\n\nSee `zrt` and [NPUs](a.md) in a caf&eacute;, 東京の whitelist.";
    let config = format!("glossaries = ['{name}']");
    if let Some(mut project) =
        load(&[(name, content), ("page.md", page.as_bytes()), (config::FILE_NAME, config.as_bytes())])
    {
        spans::of_project(&project, &check(&project));
        let fixed = project.fix(&every_rule(), Fixing { makes_unsafe: true, ..Fixing::default() }).unwrap();
        fixed.checked.problems.iter().for_each(assert_no_panic);
        export::export(&project.corpus, export::Format::ValeReject, false);
    }
}

/// The rest is a sheet's rows, and after a line of `%%` its shared strings. Chance would never make a valid archive.
pub fn workbook(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes.get(1..).unwrap_or_default());
    let (rows, strings) = text.split_once("\n%%\n").unwrap_or((&text, ""));
    data_glossary("glossary.xlsx", &archive::workbook(rows, strings));
}

fn data_glossary(name: &str, content: &[u8]) {
    if let Some(project) = load(&[(name, content), ("page.md", b"A github zrt, the Zone Route Table (ZRT), and NPUs.")])
    {
        spans::of_project(&project, &check(&project));
    }
}

/// Fixing twice equals fixing once, and the page keeps its encoding. `.ci/checks/fixes.sh` has other parsers judge
/// its structure, and none of them reads MDX.
pub fn fix(bytes: &[u8]) {
    let Some((name, content)) = choose(bytes, &PAGES) else { return };
    let Some(once) = fixed(name, content) else { return };
    assert_eq!(fixed(name, &once).as_deref().map(String::from_utf8_lossy), None, "a second run changed the page");
    let [(before, encoding), (after, _)] = [content, &once].map(|bytes| decode::decode(bytes.to_vec()).unwrap());
    assert_eq!(encoding.encode(&after), Some(once), "the encoding changed");
    if markup_of(name) == Markup::Mdx {
        let marks = |text: &str| text.matches(['<', '{', '}', '`']).collect::<String>();
        assert_eq!(marks(&before), marks(&after), "{before:?} became {after:?}");
    }
}

fn choose<'a>(bytes: &'a [u8], names: &[&'a str]) -> Option<(&'a str, &'a [u8])> {
    bytes.split_first().map(|(&choice, content)| (names[usize::from(choice) % names.len()], content))
}

fn markup_of(name: &str) -> Markup {
    Markup::of_extension(&paths::extension(Path::new(name))).unwrap()
}

fn read(name: &str, content: &[u8]) {
    let Ok((text, _)) = decode::decode(content.to_vec()) else { return };
    spans::of_prose(&text, &prose::read(&text, markup_of(name), &Config::default().markup.front_matter));
}

fn pages(bytes: &[u8], names: &[&str]) {
    let Some((name, content)) = choose(bytes, names) else { return };
    read(name, content);
    if let Some(project) = load(&[(name, content), ("glossary.toml", TERMS.as_bytes())]) {
        spans::of_project(&project, &check(&project));
    }
}

/// The page after every fix, safe or not, if any changed it.
fn fixed(name: &str, content: &[u8]) -> Option<Vec<u8>> {
    let mut project = load(&[(name, content), ("glossary.toml", TERMS.as_bytes())])?;
    let mut fixed = project.fix(&every_rule(), Fixing { makes_unsafe: true, ..Fixing::default() }).unwrap();
    fixed.checked.problems.iter().for_each(assert_no_panic);
    fixed.changes.pop().map(|change| change.after)
}

/// A project that lies only in memory, or `None` if it is refused.
fn load(files: &[(&str, &[u8])]) -> Option<Project> {
    #[cfg(fuzzing)]
    prepare_for_fuzzing();
    let base = source::working_directory().join("only-in-memory");
    let files: BTreeMap<PathBuf, _> = files.iter().map(|(name, bytes)| (base.join(name), bytes.to_vec())).collect();
    let scope = Scope::of_config(base.join(config::FILE_NAME), vec![base.clone()]);
    let scope = Scope { config: scope.config.clone().filter(|path| files.contains_key(path)), ..scope };
    let project = Project::load(scope, &Request::default(), Files::snapshot(base, files));
    let project = project.inspect_err(assert_no_panic).ok()?;
    project.problems.iter().chain(&project.notices).for_each(assert_no_panic);
    Some(project)
}

/// Even those that are off by default.
fn every_rule() -> Settings {
    let select = Rule::all().map(|rule| rule.name().to_owned()).collect();
    Settings { selection: Selection { select, ..Selection::default() }, ..Settings::default() }
}

fn check(project: &Project) -> Vec<Diagnostic> {
    let checked = project.check(&every_rule()).unwrap();
    assert_eq!(checked.problems, []);
    checked.new
}

fn assert_no_panic(problem: &Problem) {
    assert!(!problem.message.contains("internal error"), "{problem:?}");
}

/// One thread, and the fuzzer's own panic hook, which says where a panic was even if the program would catch it.
#[cfg(fuzzing)]
fn prepare_for_fuzzing() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
        let hook = std::panic::take_hook();
        let _ = crate::base::guarded(|| ());
        std::panic::set_hook(hook);
    });
}
