//! The pages that a team would not want checked: translations, old versions, generated pages and changelogs.
//!
//! A page that is left out by mistake goes unchecked for good, so a name alone is never enough.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::base::paths;
use crate::language::ENGLISH;
use crate::project::Project;
use crate::prose::{self, Kind};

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
const ENGLISH_TAGS: [&str; 5] = ["en", "EN", "en-us", "en-US", "en_US"];
static VERSION: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:v|version-|release-)?([0-9]+(?:\.[0-9]+)*)(?:\.x)?$"));
static CHANGELOG: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(?:(?i:change[-_]?logs?|release[-_ ]?notes)(?:[-_]v?[0-9].*)?|CHANGES|HISTORY|NEWS|RELEASES)(?:\..*)?$")
});
/// A version's number or a date.
static RELEASE: LazyLock<Regex> = LazyLock::new(|| regex(r"[0-9]+[.-][0-9]+"));

struct Page {
    /// How it begins.
    head: String,
    is_generated: bool,
    /// A heading in its head names a release, or its own name does.
    is_of_a_release: bool,
}

/// By their paths from the project's folder.
type Pages = BTreeMap<String, Page>;
/// Finds files, and folders, whose paths end in a slash.
type Finder = fn(&Pages) -> Vec<String>;

const FINDERS: [(&str, Finder); 4] =
    [("Translations", translated), ("Older versions", versioned), ("Changelogs", changelogs), ("Generated", generated)];

/// Each reason that applies, with its paths. Some page is always left.
pub fn excludes(project: &Project) -> Vec<(&'static str, Vec<String>)> {
    let page = |id: usize| {
        let (document, text) = (&project.corpus.documents[id], project.text(id).ok()?);
        let (head, markup) = (&text[..text.floor_char_boundary(HEAD_BYTES)], document.page.as_ref()?.0);
        // A glossary is needed even if it is generated.
        let is_glossary = document.glossary.as_ref().is_some_and(|glossary| !glossary.is_section);
        let prose = prose::read(head, markup, &project.config.markup.front_matter);
        let headings = prose.blocks.iter().filter(|block| matches!(block.kind, Kind::Title | Kind::Heading(_)));
        let mut titles = headings.map(|block| prose.text_of(block)).chain([split(&document.name).1]);
        let page = Page {
            head: head.to_owned(),
            is_generated: !is_glossary && prose.is_generated,
            is_of_a_release: titles.any(|title| RELEASE.is_match(title)),
        };
        Some((document.name.clone(), page))
    };
    let mut pages: Pages = project.corpus.pages().filter_map(|(id, _)| page(id)).collect();
    let mut excludes = Vec::new();
    for (reason, find) in FINDERS {
        let paths = outermost(find(&pages));
        let is_left = |page: &str| !folders_of(page).chain([page]).any(|path| paths.contains(path));
        if !paths.is_empty() && pages.keys().any(|page| is_left(page)) {
            pages.retain(|page, _| is_left(page));
            excludes.push((reason, paths.into_iter().collect()));
        }
    }
    let broken: Vec<String> =
        project.broken_glossaries.iter().map(|path| paths::relative(path, &project.scope.base)).collect();
    excludes.extend(
        (!broken.is_empty())
            .then_some(("Named like glossaries, but broken or empty; take one out once it has terms", broken)),
    );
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

fn below<'a>(pages: &'a Pages, folder: &'a str) -> impl Iterator<Item = (&'a String, &'a Page)> + Clone {
    pages.range(folder.to_owned()..).take_while(move |(page, _)| page.starts_with(folder))
}

/// Whether `is_so` holds for most of a folder's pages. Index pages have one name everywhere, so they count only alone.
fn for_most(pages: &Pages, folder: &str, is_so: impl Fn(&str, &Page) -> bool) -> bool {
    let only_indexes = below(pages, folder).all(|(name, _)| is_index(name));
    let counted = below(pages, folder).filter(|(name, _)| only_indexes || !is_index(name));
    counted.clone().filter(|(name, page)| is_so(name, page)).count() * 2 > counted.count()
}

/// A translation has an original. A tag alone proves nothing: `it/` and `user_id.md` may well be in English.
fn translated(pages: &Pages) -> Vec<String> {
    let folders = folders(pages);
    let is_in_a_language = |folder: &&str| {
        let (parent, name) = split(folder);
        let is_among_languages = matches!(split(parent).1, "i18n" | "l10n" | "locale" | "locales" | "translations")
            || ENGLISH_TAGS.iter().any(|english| folders.contains(&*format!("{parent}{english}/")));
        let is_only_a_tag = LANGUAGE.find(name).is_some_and(|tag| tag.start() == 0);
        is_only_a_tag && is_among_languages
            || LANGUAGE.is_match(name) && is_foreign(below(pages, folder).map(|(_, page)| &page.head))
    };
    let tagged: BTreeSet<&str> = folders.iter().copied().filter(is_in_a_language).collect();
    let untagged = pages.iter().filter(|(name, _)| !folders_of(name).any(|folder| tagged.contains(folder)));
    let originals: BTreeSet<&str> = untagged.map(|(name, _)| split(name).1).collect();
    let has_originals = |folder: &&str| for_most(pages, folder, |name, _| originals.contains(split(name).1));

    // `README.zh.md` beside `README.md` or `README.en.md`, and `zh.md` beside `en.md`.
    let has_original = |name: &str| {
        let Some((stem, extension)) = split(name).1.rsplit_once('.') else { return false };
        let Some(tag) = LANGUAGE.find(stem) else { return false };
        let mark = &tag.as_str()[..usize::from(tag.as_str().starts_with(['.', '_', '-']))];
        let tags = ENGLISH_TAGS.iter().map(|english| format!("{mark}{english}")).chain([String::new()]);
        let mut names = tags.map(|english| format!("{}{}{english}.{extension}", split(name).0, &stem[..tag.start()]));
        names.any(|original| pages.contains_key(&original))
    };
    let files = pages.iter().filter(|(name, page)| has_original(name) && is_foreign([&page.head]));
    tagged
        .iter()
        .copied()
        .filter(has_originals)
        .chain(files.map(|(name, _)| name.as_str()))
        .map(str::to_owned)
        .collect()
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

/// A version's folder is a copy if most of its pages are in a later version, or in the current docs, with mostly
/// the same lines. Two versions of an API may well have pages of one name.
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
        let has_most = |other: &str| {
            for_most(pages, folder, |name, page| {
                pages.get(&format!("{other}{}", &name[folder.len()..])).is_some_and(|other| is_much_like(page, other))
            })
        };
        folders.iter().copied().filter(is_later).chain(folders_of(folder)).chain([""]).any(has_most)
    };
    folders.iter().filter(is_copy).map(|folder| (*folder).to_owned()).collect()
}

fn is_much_like(page: &Page, other: &Page) -> bool {
    let [own, others] = [page, other]
        .map(|page| page.head.lines().filter(|line| line.contains(char::is_alphabetic)).collect::<BTreeSet<_>>());
    own.intersection(&others).count() * 2 > own.len()
}

/// `CHANGELOG.md` is one by custom. `release-notes.md` may tell how to write them, so it has to name a release.
fn changelogs(pages: &Pages) -> Vec<String> {
    let is_named_so = |path: &&str| CHANGELOG.is_match(split(path).1);
    let is_in_capitals = |name: &str| !split(name).1.split('.').next().unwrap_or_default().contains(char::is_lowercase);
    let files = pages.iter().filter(|(name, page)| is_in_capitals(name) || page.is_of_a_release);
    let files = files.map(|(name, _)| name.as_str()).filter(is_named_so);
    let folders = folders(pages).into_iter().filter(is_named_so);
    folders
        .filter(|folder| for_most(pages, folder, |_, page| page.is_of_a_release))
        .chain(files)
        .map(str::to_owned)
        .collect()
}

/// The pages that say so, and the folders that hold nothing else but their index pages.
fn generated(pages: &Pages) -> Vec<String> {
    let marked: BTreeSet<&String> = pages.iter().filter(|(_, page)| page.is_generated).map(|(name, _)| name).collect();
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
