//! Pull requests and the hook.

mod acronyms;
mod blame;
mod clones;
mod diffs;
mod history;
mod limits;
mod tracked;
mod upgrade;

use crate::support::Docs;

const GLOSSARY: (&str, &str) = ("glossary.toml", "[[term]]\nname = \"FlowDeck\"\n");
const NOTHING: [&str; 0] = [];

/// These files, committed on `main`.
fn repository(files: &[(&str, &str)]) -> Docs {
    let docs = Docs::new(files);
    docs.git("init -q");
    docs.commit();
    docs
}

/// What `check` reports, each as `severity file text`. The exit code must agree.
#[track_caller]
fn reported(docs: &Docs, arguments: &str) -> Vec<String> {
    let run = docs.run(&format!("check {arguments} --format json"));
    assert!(run.code < 2, "{run:?}");
    let output: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let rows = output["diagnostics"].as_array().unwrap();
    assert_eq!(run.code == 1, rows.iter().any(|row| row["severity"] != "note"), "{run:?}");
    rows.iter().map(|row| ["severity", "file", "text"].map(|key| row[key].as_str().unwrap()).join(" ")).collect()
}
