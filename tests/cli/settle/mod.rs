//! Settling a term: `glossary add`, `allow`, `check --term`, `review` and `rename`.

mod links;
mod published;
mod recipes;
mod record;
mod rename;
#[cfg(unix)]
mod review;
mod term;

use crate::support::{Docs, Run};

const NOTHING: [&str; 0] = [];

fn rename(docs: &Docs, old: &str, new: &str) -> Run {
    docs.with(["rename", old, new], "")
}

fn make_read_only(docs: &Docs, name: &str) {
    let mut permissions = docs.path(name).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(docs.path(name), permissions).unwrap();
}

/// These files after `init`, with all their faults in a baseline.
fn guarded(files: &[(&str, &str)]) -> Docs {
    let docs = Docs::new(files);
    assert_eq!(docs.run("init").code, 0);
    docs
}

/// Asserts that `check` is silent, and that the baseline lists nothing that has been fixed.
#[track_caller]
fn assert_baseline_is_true(docs: &Docs) {
    assert_eq!(docs.findings(""), NOTHING);
    let before = docs.read("glosslint-baseline.jsonl");
    assert_eq!(docs.run("check --prune-baseline").code, 0);
    assert_eq!(docs.read("glosslint-baseline.jsonl"), before);
}
