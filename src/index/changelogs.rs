//! Which pages are records of the past.

use std::path::Path;

use super::Document;
use crate::base::paths;
use crate::language::{ENGLISH, kinds};

pub fn is_one(document: &Document) -> bool {
    document.facts().is_some_and(|facts| facts.lists_releases)
        || is_named_for_a_release_or_day(&paths::name(Path::new(&document.name)))
        || is_named_as_one(&document.name)
        || Path::new(&document.name)
            .file_stem()
            .is_some_and(|stem| ENGLISH.records.has_in_any_case(&stem.to_string_lossy()))
}

/// `v1.4.md`, `release_21_02.rst`, `notes-9.18.rst`; `2024-05-01.md`, `meeting-notes-2024-05.md`.
fn is_named_for_a_release_or_day(file: &str) -> bool {
    let stem = file.rsplit_once('.').map_or("", |(stem, _)| stem);
    let has = |marks: &[u8]| {
        let is_version =
            |three: &[u8]| three[0].is_ascii_digit() && marks.contains(&three[1]) && three[2].is_ascii_digit();
        stem.as_bytes().windows(3).any(is_version)
    };
    let words = || stem.split(|c: char| !c.is_alphabetic());
    // With other words, these name a guide or an article: `upgrading-to-version-2.1`, `2024-05-01-mooring`.
    let is_bare = words().all(|word| word.len() < 2 || matches!(word, "notes" | "version" | "meeting" | "minutes"));
    has(b"._-") && words().any(|word| word.starts_with("release"))
        || is_bare && (has(b".") || has(b"_-") && kinds::has_year(stem))
}

/// A file's name starts so, or a folder's starts or ends so. `writing-release-notes.md` is a guide.
fn is_named_as_one(path: &str) -> bool {
    let path = path.to_ascii_lowercase().replace(['_', ' '], "-");
    let starts =
        |name: &str, start: &str| name.strip_prefix(start).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    // One word at the end says too little: `making-changes`.
    let ends =
        |name: &str, end: &str| name.strip_suffix(end).is_some_and(|rest| rest.ends_with('-') && end.contains('-'));
    path.split('/').any(|name| {
        ENGLISH.changelogs.like(name).any(|listed| starts(name, listed))
            || name.contains('-') && ENGLISH.changelogs.iter().any(|listed| ends(name, listed))
    })
}
