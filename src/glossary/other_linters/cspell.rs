//! cspell's flagged words, and what exempts them.

use std::sync::LazyLock;

use super::exemptions::{Exempt, Pages};
use super::import::{Import, Inherited, ListKind};
use super::regex_flavor::Flavor;
use super::rules::{RuleBuilder, RuleFile};
use super::typos;
use crate::facts::patterns::{Capitals, Edge};
use crate::glossary::Shape;
use crate::glossary::field::Value;
use crate::glossary::tree::Node;
use crate::source::globs::Globs;

/// An apostrophe is part of the word.
static END: LazyLock<Edge> = LazyLock::new(|| Edge::new(&format!(r"{}(?!['’]\pL)", typos::PART_EDGE.as_str())));

/// Each language that is a page, with the pattern for it.
const LANGUAGES: [(&str, &str); 8] = [
    ("*", "*"),
    ("markdown", "*.{md,markdown}"),
    ("mdx", "*.mdx"),
    ("restructuredtext", "*.rst"),
    ("asciidoc", "*.{adoc,asciidoc}"),
    ("html", "*.{html,htm}"),
    ("plaintext", "*.txt"),
    ("python", "*.py"),
];

const COMMENTS: &str = r"(?imx) (?:c-?spell|spell-?checker)::?\s*disable-next(?:-line)? .*\s*.*
    | ^.*(?:c-?spell|spell-?checker)::?\s*disable-line.*
    | (?:c-?spell|spell-?checker)::?\s*disable\b (?s:.*?) (?:(?:c-?spell|spell-?checker)::?\s*enable|\z)";

const IGNORING: &str = r"(?i)(?:c-?spell|spell-?checker)::?\s*ignore-?(?:words?)?[ \t]+(.*)";

fn config(file: &Node) -> &Node {
    file.get("cspell").or(file)
}

pub fn owns(file: &Node) -> bool {
    let has = |key| matches!(config(file).get(key), Node::List(_));
    ["flagWords", "suggestWords", "ignoreWords", "dictionaryDefinitions"].into_iter().any(has)
}

pub fn read(config_file: &Node, inherited: &Inherited) -> RuleFile {
    let (config, mut file) = (config(config_file), RuleFile::new("a cspell config with no `flagWords`"));
    let mut dictionaries = inherited.dictionaries.clone();
    dictionaries.extend(config.get("dictionaries").values().map(|name| name.raw().to_owned()));
    read_settings(config, config, &[], &dictionaries, &mut file);
    for settings in config.get("overrides").items() {
        let patterns: Vec<&str> = settings.get("filename").values().map(Value::raw).collect();
        read_settings(config, settings, &patterns, &[], &mut file);
    }
    for settings in config.get("languageSettings").items() {
        let ids: Vec<&str> =
            settings.get("languageId").values().flat_map(|ids| ids.raw().split(',')).map(str::trim).collect();
        let patterns: Vec<&str> =
            LANGUAGES.iter().filter(|(id, _)| ids.contains(id)).map(|(_, pattern)| *pattern).collect();
        if !patterns.is_empty() {
            read_settings(config, settings, &patterns, &[], &mut file);
        }
    }
    file.exempt_pages(config.get("ignorePaths"));
    if let Some(first) = config.get("files").values().next() {
        match Pages::of(config.get("files").values().map(Value::raw)) {
            Ok(pages) => file.exempt(first.span.start, Ok(Exempt::Page), &pages.others()),
            Err(cause) => file.leave_out(first.span.start, &cause),
        }
    }
    file.keys_not_honoured(
        config,
        &["globRoot", "enabledFileTypes", "enableFiletypes", "enabledLanguageIds", "noSuggestDictionaries"],
    );
    file.exempt_comments(COMMENTS);
    let ignoring = regex::Regex::new(IGNORING).expect("the pattern is valid");
    file.exempt(0, Ok(Exempt::WordsInComments(ignoring)), &Pages::default());
    // cspell's own packages are dictionaries of correct words.
    for path in config.get("import").values().filter(|path| !path.raw().contains("@cspell/")) {
        let inherited = Inherited { dictionaries: dictionaries.clone(), ..Inherited::default() };
        file.imports.push(Import { inherited, ..Import::new(path.raw(), path.span.start, Shape::Cspell) });
    }
    file
}

/// `settings` hold for the pages that `patterns` match, or with none for all.
fn read_settings(config: &Node, settings: &Node, patterns: &[&str], dictionaries: &[String], file: &mut RuleFile) {
    let at = settings.start();
    let pages = if patterns.is_empty() { Ok(Pages::default()) } else { Pages::of(patterns.iter().copied()) };
    let (pages, paths) =
        match (pages, Globs::try_from(patterns.iter().map(|each| (*each).to_owned()).collect::<Vec<_>>())) {
            (Ok(pages), Ok(paths)) => (pages, paths),
            (Err(cause), _) | (_, Err(cause)) => return file.leave_out(at, &cause),
        };
    if settings.get("enabled").is_false() {
        file.exempt(at, Ok(Exempt::Page), &pages);
    }
    read_words(settings, &pages, &paths, file);
    for entry in settings.get("ignoreRegExpList").values() {
        let defined = settings.get("patterns").items().iter().chain(config.get("patterns").items());
        let named: Vec<&Value> = defined
            .filter(|each| each.get("name").text() == entry.raw())
            .flat_map(|each| each.get("pattern").values())
            .collect();
        // The name of one of cspell's own patterns, such as `Urls`, does no harm as a regex.
        for pattern in if named.is_empty() { vec![entry] } else { named } {
            let unslashed = |pattern: &str| format!("(?im){}", Flavor::JavaScript.regex(pattern));
            file.exempt(pattern.span.start, Exempt::javascript(pattern.raw(), unslashed), &pages);
        }
    }
    let is_on = |name: &str| {
        let names =
            dictionaries.iter().map(String::as_str).chain(settings.get("dictionaries").values().map(Value::raw));
        names.filter(|each| each.trim_start_matches('!') == name).last() == Some(name)
    };
    let own = settings.get("dictionaryDefinitions").items().iter().filter(|_| !std::ptr::eq(settings, config));
    for dictionary in
        config.get("dictionaryDefinitions").items().iter().chain(own).filter(|each| is_on(each.get("name").text()))
    {
        read_words(dictionary, &pages, &paths, file);
        let kind = if dictionary.get("noSuggest").is_true() { ListKind::IgnoredWords } else { ListKind::Dictionary };
        for path in
            dictionary.get("path").or(dictionary.get("file")).values().filter(|path| !path.raw().contains("@cspell/"))
        {
            if path.raw().ends_with(".gz") || path.raw().ends_with(".trie") {
                file.not_honoured(path.span.start, "a packed dictionary");
                continue;
            }
            let mut import = Import::of_list(path.raw(), path.span.start, Shape::Cspell, kind);
            import.inherited.pages = pages.clone();
            file.imports.push(import);
        }
    }
    file.keys_not_honoured(settings, &["includeRegExpList"]);
    if settings.get("caseSensitive").is_true() {
        file.keys_not_honoured(settings, &["caseSensitive"]);
    }
}

fn read_words(settings: &Node, pages: &Pages, paths: &Globs, file: &mut RuleFile) {
    let listed = |key| settings.get(key).values().map(|entry| (entry.raw(), entry));
    let negated = |key| listed(key).filter_map(|(text, entry)| Some((text.strip_prefix('!')?, entry)));
    ignore(listed("ignoreWords").chain(negated("flagWords")).map(|(word, _)| word), pages, file);
    for (text, entry) in listed("flagWords").filter(|(text, _)| !text.starts_with('!')).chain(negated("words")) {
        flag(text, entry, paths, file);
    }
    // In YAML, `- word: suggestion` is a map unless it is quoted.
    for (word, suggestions) in settings.get("flagWords").items().iter().flat_map(Node::members) {
        flag(&format!("{}:{}", word.raw(), suggestions.text()), word, paths, file);
    }
}

/// A dictionary's file, which has an entry on each line.
pub fn read_dictionary(entries: &[Value], kind: ListKind, pages: &Pages, file: &mut RuleFile) {
    for entry in entries {
        entry.raw().strip_prefix('!').into_iter().for_each(|text| flag(text, entry, &Globs::default(), file));
    }
    ignore(entries.iter().map(Value::raw).filter(|_| kind == ListKind::IgnoredWords), pages, file);
}

fn ignore<'a>(words: impl Iterator<Item = &'a str>, pages: &Pages, file: &mut RuleFile) {
    let words: foldhash::HashSet<String> = words.map(str::to_lowercase).collect();
    if !words.is_empty() {
        file.exempt(0, Ok(Exempt::Words(words)), pages);
    }
}

/// `text` is `word`, `word->a` or `word: a, b`.
fn flag(text: &str, entry: &Value, paths: &Globs, file: &mut RuleFile) {
    let (word, suggestions) = text.split_once("->").or_else(|| text.split_once(':')).unwrap_or((text, ""));
    let word = word.trim();
    if word.contains(' ') {
        return file.leave_out(entry.span.start, &format!("cspell never finds `{word}`, which has a space"));
    }
    let model = RuleBuilder {
        bounds: [Some(&typos::PART_EDGE), Some(&END)],
        group: file.new_group(),
        ..RuleBuilder::default()
    };
    let mut builder =
        model.words(word, entry).suggesting(suggestions.split(',').map(str::trim).filter(|each| !each.is_empty()));
    (builder.rule.ignores_case, builder.rule.paths) = (!word.contains(char::is_uppercase), paths.clone());
    builder.advice.capitals = if builder.rule.ignores_case { Capitals::All } else { Capitals::None };
    file.add(builder);
}
