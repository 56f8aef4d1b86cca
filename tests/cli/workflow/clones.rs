//! Sparse checkouts and partial clones.

use super::{NOTHING, reported, repository};
use crate::support::Docs;

/// `clone/`, with only `guide/` checked out or downloaded.
fn sparse_clone() -> Docs {
    let docs = repository(&[
        ("guide/care.md", "Clean the TGU monthly.\n\nThe zone routing table (ZRT) is small.\n"),
        ("reference/parts.md", "The tide gauge unit (TGU) logs the water level.\n"),
        ("reference/routes.md", "Reload the ZRT and the QVX.\n"),
        ("media/pier.png", "a picture"),
        ("media/data.json", "{}"),
    ]);
    docs.git("config uploadpack.allowFilter true");
    docs.git("config uploadpack.allowAnySHA1InWant true");
    docs.git("clone -q --no-local --filter=blob:none --sparse . clone");
    docs.git("-C clone sparse-checkout set guide");
    docs
}

fn not_downloaded(docs: &Docs) -> usize {
    docs.git("-C clone rev-list --objects --missing=print HEAD").lines().filter(|line| line.starts_with('?')).count()
}

#[test]
fn only_the_pages_of_the_project_are_downloaded_and_in_one_go() {
    let docs = sparse_clone();
    let packs = || docs.path("clone/.git/objects/pack").read_dir().unwrap().flatten();
    let fetches = || packs().filter(|file| file.path().extension().is_some_and(|each| each == "pack")).count();
    let before = fetches();
    assert_eq!(reported(&docs, "clone/guide --since origin/main"), NOTHING);
    assert_eq!(not_downloaded(&docs), 4);
    assert_eq!(reported(&docs, "clone --since origin/main"), NOTHING);
    assert_eq!((not_downloaded(&docs), fetches()), (2, before + 1));
}

#[test]
fn pages_that_are_not_checked_out_still_define_and_use_terms() {
    let docs = sparse_clone();
    docs.write("clone/guide/new.md", "Dry the TGU and the KDX.\n");
    assert_eq!(reported(&docs, "clone --since origin/main"), ["warning clone/guide/new.md KDX"]);
    assert_eq!(reported(&docs, "clone --tracked"), ["warning clone/reference/routes.md QVX"]);
    docs.git("-C clone rm -q guide/care.md");
    assert_eq!(reported(&docs, "clone --tracked --since origin/main"), ["warning clone/reference/routes.md ZRT"]);
    assert!(!docs.path("clone/reference").exists());
}
