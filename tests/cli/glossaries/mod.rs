//! Reading glossaries: every shape, finding them, and refusing bad ones.

mod data;
mod deprecation;
mod discovery;
mod errors;
mod linter_settings;
mod misreads;
mod pages;
mod rule_files;
mod sections;
mod sites;

use crate::support::Docs;

/// The terms of the glossary `name`, each as `line: name = long form (also: …)`.
fn terms(docs: &Docs, name: &str) -> Vec<String> {
    let run = docs.run(&format!("glossary show {name}"));
    assert_eq!(run.code, 0, "{run:?}");
    run.stdout.lines().map(|line| line.strip_prefix(name).unwrap().trim_start_matches([':', '/']).to_owned()).collect()
}

fn read(name: &str, content: impl AsRef<[u8]>) -> Vec<String> {
    let docs = Docs::new(&[]);
    docs.write(name, content);
    terms(&docs, name)
}

/// Asserts that the glossary has just `TGU` with its long form, and `berth`, on these lines.
#[track_caller]
fn assert_reads(name: &str, content: impl AsRef<[u8]>, [unit, berth]: [usize; 2]) {
    assert_eq!(read(name, content), [format!("{unit}: TGU = Tide Gauge Unit"), format!("{berth}: berth")]);
}
