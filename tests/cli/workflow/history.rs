//! `--since`, for the files whose past is not plainly in the repository's own commits.

use super::{GLOSSARY, NOTHING, reported, repository};

#[test]
fn a_submodule_is_compared_with_the_commit_that_it_had() {
    let (part, docs) =
        (repository(&[("old.md", "Open Flowdeck first.\n")]), repository(&[GLOSSARY, ("a.md", "Walk.\n")]));
    docs.git(&format!("-c protocol.file.allow=always submodule -q add {} part", part.path("").display()));
    docs.commit();
    assert_eq!(reported(&docs, "--since main"), NOTHING);
    docs.write("part/new.md", "Then close FLOWdeck again.\n");
    docs.git("-C part add -A");
    docs.git("-C part commit -qm change");
    assert_eq!(reported(&docs, "--since main"), ["warning part/new.md FLOWdeck"]);

    docs.git("update-index --cacheinfo 160000,1111111111111111111111111111111111111111,part");
    docs.git("commit -qm change");
    docs.run("check --since main").assert_refused(&["part", "no copy of its commit 1111", "git fetch"]);
}

#[test]
fn a_glossary_that_is_built_counts_as_unchanged() {
    let config = ("glosslint.toml", "glossaries = ['build/words.toml']\n");
    let docs = repository(&[config, (".gitignore", "build/\n"), ("a.md", "Open Flowdeck first.\n")]);
    docs.write("build/words.toml", GLOSSARY.1);
    docs.write("b.md", "Then close FLOWdeck again.\n");
    assert_eq!(reported(&docs, "--since main"), ["warning b.md FLOWdeck"]);
}

#[test]
fn a_glossary_in_git_lfs_is_read_from_its_store() {
    let id = "ab".repeat(32);
    let pointer = format!("version https://example.org/spec/v1\noid sha256:{id}\nsize {}\n", GLOSSARY.1.len());
    let docs = repository(&[(GLOSSARY.0, &pointer), ("a.md", "Open Flowdeck first.\n")]);
    docs.write(GLOSSARY.0, GLOSSARY.1);
    assert_eq!(reported(&docs, "--since main"), ["warning a.md Flowdeck"]);
    docs.write(&format!(".git/lfs/objects/ab/ab/{id}"), GLOSSARY.1);
    assert_eq!(reported(&docs, "--since main"), NOTHING);
}
