//! The pages that a team would not want checked: translations, old versions, generated pages and changelogs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::base::paths;
use crate::language::ENGLISH;
use crate::project::Project;

/// A page says within this many bytes that it is generated, and shows its language.
const HEAD_BYTES: usize = 4096;

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A name that is, or ends in, the tag of a language that docs are often translated into.
static LANGUAGE: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?ix) (?:^|[._-])
        (?:ar|bg|bn|ca|cn|cs|da|de|el|es|fa|fi|fr|he|hi|hr|hu|id|it|ja|jp|ko|kr|ms|nb|nl|no|pl|pt|ro|ru|sk|sr|sv|ta|th|tr|uk|vi|zh)
        (?:[_-](?:[a-z]{2}|hans|hant))? $",
    )
});
static VERSION: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:v|version-|release-)?([0-9]+(?:\.[0-9]+)*)(?:\.x)?$"));
static CHANGELOG: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(?:(?i:change[-_]?logs?|release[-_ ]?notes)(?:[-_]v?[0-9].*)?|CHANGES|HISTORY|NEWS|RELEASES)(?:\..*)?$")
});
static GENERATED: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r#"(?imx) ^\W* (?: (?:auto[-_]?)?generated:\s*true
            | this\ (?:file|page|document)\ (?:is|was|has\ been)\ (?:auto-?|automatically\ )?generated
            | the\ (?:file|page)\ is\ auto-?generated\ from
            | (?:code\ |auto-?|automatically\ )?generated\b.*do\ not\ (?:edit|modify)
            | do\ not\ (?:edit|modify).*generated )
        | ^\W*@generated\b
        | <meta\ name="generator""#,
    )
});

/// Each page's path from the project's folder, and how it begins.
type Pages = BTreeMap<String, String>;
/// Finds files, and folders, whose paths end in a slash.
type Finder = fn(&Pages) -> Vec<String>;

const FINDERS: [(&str, Finder); 4] =
    [("Translations", translated), ("Older versions", versioned), ("Changelogs", changelogs), ("Generated", generated)];

/// Each reason that applies, with its paths. Some page is always left.
pub fn excludes(project: &Project) -> Vec<(&'static str, Vec<String>)> {
    let head = |id: usize| {
        let (document, text) = (&project.corpus.documents[id], project.text(id).ok()?);
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        // A glossary is needed even if it is generated, so its mark is dropped.
        let is_glossary = document.glossary.as_ref().is_some_and(|glossary| !glossary.is_section);
        let head = if is_glossary { GENERATED.replace_all(head, "") } else { head.into() };
        Some((document.name.clone(), head.into_owned()))
    };
    let mut pages: Pages = project.corpus.pages().filter_map(|(id, _)| head(id)).collect();
    let mut excludes = Vec::new();
    for (reason, find) in FINDERS {
        let paths = outermost(find(&pages));
        let is_left = |page: &str| !folders_of(page).chain([page]).any(|path| paths.contains(path));
        if !paths.is_empty() && pages.keys().any(|page| is_left(page)) {
            pages.retain(|page, _| is_left(page));
            excludes.push((reason, paths.into_iter().collect()));
        }
    }
    let unread = project.problems.iter().filter_map(|problem| problem.path.as_ref());
    let unread: Vec<String> = unread.map(|path| paths::relative(path, &project.scope.base)).collect();
    excludes.extend((!unread.is_empty()).then_some(("Could not be read; `glosslint prose FILE` says why", unread)));
    excludes
}

/// `a/` and `a/b/`, for `a/b/c.md` or `a/b/c/`.
fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.trim_end_matches('/').match_indices('/').map(|(at, _)| &path[..=at])
}

fn folders(pages: &Pages) -> BTreeSet<&str> {
    pages.keys().flat_map(|page| folders_of(page)).collect()
}

fn outermost(paths: Vec<String>) -> BTreeSet<String> {
    let all: BTreeSet<String> = paths.into_iter().collect();
    all.iter().filter(|path| !folders_of(path).any(|folder| all.contains(folder))).cloned().collect()
}

/// The folder that holds `path`, and the name within it.
fn split(path: &str) -> (&str, &str) {
    let parent = folders_of(path).last().unwrap_or_default();
    (parent, path[parent.len()..].trim_end_matches('/'))
}

fn below<'a>(pages: &'a Pages, folder: &'a str) -> impl Iterator<Item = (&'a String, &'a String)> + Clone {
    pages.range(folder.to_owned()..).take_while(move |(page, _)| page.starts_with(folder))
}

/// A tag alone proves nothing: `it/` and `user_id.md` may well be in English.
fn translated(pages: &Pages) -> Vec<String> {
    let folders = folders(pages);
    let is_translated = |folder: &&&str| {
        let (parent, name) = split(folder);
        let is_among_languages = matches!(split(parent).1, "i18n" | "l10n" | "locale" | "locales" | "translations")
            || ["en", "en-us", "en-US", "en_US"]
                .iter()
                .any(|english| folders.contains(&*format!("{parent}{english}/")));
        let is_only_a_tag = LANGUAGE.find(name).is_some_and(|tag| tag.start() == 0);
        is_only_a_tag && is_among_languages
            || LANGUAGE.is_match(name) && is_foreign(below(pages, folder).map(|page| page.1))
    };
    let is_tagged = |page: &str| page.rsplit_once('.').is_some_and(|(stem, _)| LANGUAGE.is_match(split(stem).1));
    let files =
        pages.iter().filter(|(page, head)| is_tagged(page) && is_foreign([*head])).map(|(page, _)| page.clone());
    folders.iter().filter(is_translated).map(|folder| (*folder).to_owned()).chain(files).collect()
}

/// English prose has one of its commonest words in about every forty letters.
fn is_foreign<'a>(texts: impl IntoIterator<Item = &'a String>) -> bool {
    let (mut letters, mut english) = (0, 0);
    for word in texts.into_iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic())) {
        letters += word.len();
        english += usize::from(ENGLISH.commonest_words.has(word));
    }
    letters > 40 + english * 300
}

/// A version's folder is a copy if most of its pages are in a later version, or in the current docs, too.
fn versioned(pages: &Pages) -> Vec<String> {
    let folders = folders(pages);
    let version = |name: &str| -> Option<Vec<u64>> {
        match name {
            "latest" | "current" | "stable" | "next" | "main" | "dev" => Some(vec![u64::MAX]),
            _ => VERSION.captures(name)?[1].split('.').map(|number| number.parse().ok()).collect(),
        }
    };
    let is_copy = |folder: &&&str| {
        let (parent, name) = split(folder);
        let Some(own) = version(name).filter(|_| VERSION.is_match(name)) else {
            return name.ends_with("versioned_docs");
        };
        let is_later =
            |other: &&str| split(other).0 == parent && version(split(other).1).is_some_and(|other| other > own);
        let names = below(pages, folder).map(|(page, _)| &page[folder.len()..]).filter(|name| !is_index(name));
        let has_most = |other: &str| {
            names.clone().filter(|name| pages.contains_key(&format!("{other}{name}"))).count() * 2
                > names.clone().count()
        };
        folders.iter().copied().filter(is_later).chain(folders_of(folder)).chain([""]).any(has_most)
    };
    folders.iter().filter(is_copy).map(|folder| (*folder).to_owned()).collect()
}

fn changelogs(pages: &Pages) -> Vec<String> {
    let paths = folders(pages).into_iter().chain(pages.keys().map(String::as_str));
    paths.filter(|path| CHANGELOG.is_match(split(path).1)).map(str::to_owned).collect()
}

/// The pages that say so, and the folders that hold nothing else but their index pages.
fn generated(pages: &Pages) -> Vec<String> {
    let marked: BTreeSet<&String> =
        pages.iter().filter(|(_, head)| GENERATED.is_match(head)).map(|page| page.0).collect();
    let is_all_marked = |folder: &&str| {
        let (made, written): (Vec<_>, Vec<_>) = below(pages, folder).partition(|(page, _)| marked.contains(page));
        made.len() > (2 * written.len()).max(1) && written.iter().all(|(page, _)| is_index(page))
    };
    let folders = folders(pages).into_iter().filter(is_all_marked).map(str::to_owned);
    folders.chain(marked.iter().map(|page| (*page).clone())).collect()
}

fn is_index(page: &str) -> bool {
    matches!(split(page).1.to_lowercase().split('.').next(), Some("index" | "_index" | "readme"))
}
