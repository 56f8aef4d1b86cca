//! cspell's flagged words.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::import::{Import, Inherited};
use super::regex_flavor;
use super::rules::{RuleBuilder, RuleFile};
use super::typos;
use crate::facts::patterns::{Capitals, Edge};
use crate::glossary::Shape;
use crate::glossary::tree::Node;
use crate::source::globs::Globs;

/// An apostrophe is part of the word.
static END: LazyLock<Edge> = LazyLock::new(|| Edge::new(&format!(r"{}(?!['’]\pL)", typos::PART_EDGE.as_str())));

fn config(file: &Node) -> &Node {
    file.get("cspell").or(file)
}

pub fn owns(file: &Node) -> bool {
    let has = |key| matches!(config(file).get(key), Node::List(_));
    ["flagWords", "suggestWords", "ignoreWords", "dictionaryDefinitions"].into_iter().any(has)
}

pub fn read(config_file: &Node, _: &Inherited) -> RuleFile {
    let (config, mut file) = (config(config_file), RuleFile::new("a cspell config with no `flagWords`"));
    flagged(config, Globs::default(), &mut file);
    for settings in config.get("overrides").items() {
        match Globs::try_from(settings.get("filename").values().map(|each| each.raw().to_owned()).collect::<Vec<_>>()) {
            Ok(paths) => flagged(settings, paths, &mut file),
            Err(cause) if settings.get("flagWords").is_given() => file.leave_out(settings.start(), &cause),
            Err(_) => {}
        }
    }
    for settings in config.get("languageSettings").items() {
        if settings.get("languageId").values().any(|id| id.raw().contains("markdown") || id.raw() == "*") {
            flagged(settings, Globs::default(), &mut file);
        }
    }
    // Any other name is that of a package, or of one of cspell's own patterns.
    let imports = config
        .get("import")
        .values()
        .filter(|path| path.raw().starts_with('.') && !path.raw().contains("node_modules"));
    file.imports.extend(imports.map(|path| Import::new(path.raw(), path.span.start, Shape::Cspell)));
    for ignored in config.get("ignoreRegExpList").values().filter(|each| regex_flavor::slashed(each.raw()).is_some()) {
        file.add(RuleBuilder::mask().slashed_or_words(ignored));
    }
    file
}

fn flagged(settings: &Node, paths: Globs, file: &mut RuleFile) {
    let mut model = RuleBuilder { bounds: [Some(&typos::PART_EDGE), Some(&END)], ..RuleBuilder::default() };
    model.rule.paths = paths;
    let listed = |key| settings.get(key).values().map(|entry| (entry.raw(), entry));
    let negated = |key| listed(key).filter_map(|(text, entry)| Some((text.strip_prefix('!')?, entry)));
    let ignored: HashSet<String> =
        listed("ignoreWords").chain(negated("flagWords")).map(|(word, _)| word.to_lowercase()).collect();
    // In YAML, `- word: suggestion` is a map unless it is quoted.
    let unquoted = settings.get("flagWords").items().iter().flat_map(Node::members);
    let unquoted = unquoted.map(|(word, suggestions)| (word.raw(), suggestions.text(), &**word));
    let entries = listed("flagWords").filter(|(text, _)| !text.starts_with('!')).chain(negated("words"));
    let entries = entries.map(|(text, entry)| {
        let (word, suggestions) = text.split_once("->").or_else(|| text.split_once(':')).unwrap_or((text, ""));
        (word.trim(), suggestions, entry)
    });
    for (word, suggestions, entry) in
        entries.chain(unquoted).filter(|(word, ..)| !ignored.contains(&word.to_lowercase()))
    {
        if word.contains(' ') {
            file.leave_out(entry.span.start, &format!("cspell never finds `{word}`, which has a space"));
            continue;
        }
        let suggestions = suggestions.split(',').map(str::trim).filter(|each| !each.is_empty());
        let mut builder = model.words(word, entry).suggesting(suggestions);
        builder.rule.ignores_case = !word.contains(char::is_uppercase);
        builder.advice.capitals = if builder.rule.ignores_case { Capitals::All } else { Capitals::None };
        file.add(RuleBuilder { group: file.new_group(), ..builder });
    }
}
