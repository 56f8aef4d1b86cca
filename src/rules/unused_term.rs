//! `unused-term`: a glossary entry that no page uses.

use foldhash::HashSet;

use super::{Finding, Proposals};
use crate::facts::Sighting;
use crate::facts::patterns::Owner;
use crate::glossary::Rank;
use crate::index::matcher::Matcher;
use crate::index::{DocumentId, Index};

pub fn check(index: &Index) -> Proposals {
    let entries = || {
        index
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.glossary.rank != Rank::Builtin && !entry.term.is_rejected)
    };
    let mut matcher = Matcher::new(index.words);
    for (number, entry) in entries() {
        for phrase in entry.term.spellings().chain(entry.term.long_text()) {
            matcher.add(phrase, number);
        }
    }
    let mut used = HashSet::default();
    for (page, facts) in index.pages().filter(|(page, _)| !index.is_glossary_page(*page)) {
        matcher.each(facts, |found| {
            let span = facts.span(found.tokens(), index.words);
            let is_own_entry = |number: usize| {
                let entry = index.entries[number];
                entry.document == page
                    && (entry.term.span.contains(&span.start)
                        || entry.term.long.as_ref().is_some_and(|long| long.span.contains(&span.start)))
            };
            used.extend(
                matcher.meanings(found.node).iter().map(|(number, _)| *number).filter(|&number| !is_own_entry(number)),
            );
        });
    }
    // A name of something in the code may be used only as code.
    let code: HashSet<_> = index
        .pages()
        .filter(|(page, _)| !index.is_glossary_page(*page))
        .flat_map(|(_, facts)| &facts.code_words)
        .filter(|code| code.sighting == Sighting::Inline)
        .map(|code| code.word)
        .collect();
    let matched = matched(index);
    let unused = entries().filter(|(number, entry)| {
        !used.contains(number)
            && !matched.contains(&(entry.document, entry.term.span.start))
            && !index.words.get(&entry.term.name).is_some_and(|id| code.contains(&id))
    });
    let finding = |(_, entry): (usize, &crate::index::ListedTerm)| {
        Finding::new(
            entry.document,
            entry.term.span.clone(),
            &entry.term.name,
            format!("no page uses `{}`", entry.term.name),
        )
        .help("remove the entry if it is obsolete")
    };
    unused.map(finding).collect()
}

/// Where the entries start whose names were found as patterns, as Chinese and Japanese ones are.
fn matched(index: &Index) -> HashSet<(DocumentId, usize)> {
    let mut matched = HashSet::default();
    for (page, facts) in index.pages().filter(|(page, _)| !index.is_glossary_page(*page)) {
        for (document, rules) in index.corpus.pattern_rules() {
            let own =
                facts.matches.iter().filter(|found| found.is_fine() && found.owner == Owner::Glossary(rules.digest));
            let entries = own.map(|found| (found.span.start, &rules.rules[found.pattern].span));
            let uses = entries.filter(|(at, entry)| document != page || !entry.contains(at));
            matched.extend(uses.map(|(_, entry)| (document, entry.start)));
        }
    }
    matched
}
