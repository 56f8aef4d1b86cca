//! Whether a word is something to type: surely, likely, or just enough to make its fix unsafe.

use memchr::memmem;

use super::subject::Word;
use crate::base::{Authority, FaultKind, WordList};
use crate::facts::{Facts, Marks, Sighting, Token};
use crate::knowledge::names::LowerCase;
use crate::language::casing::Casing;
use crate::language::{ENGLISH, dictionary, inflection, kinds};

/// How much of its line is read on each side of a word.
const REACH_BYTES: usize = 200;

pub fn is_code(word: &Word) -> bool {
    match word.claim.kind {
        FaultKind::Spacing if !word.is_one() => {
            word.context.is_in_command() || word.first.has(Marks::SLUG) && word.wanted.contains(char::is_uppercase)
        }
        _ => word.context.is_literal(),
    }
}

fn is_well_known_command(word: &Word) -> bool {
    word.index.names().at(word.page, word.context.run.start).is_some_and(|name| name.lower_case == LowerCase::Command)
}

/// A well-known name that is also a command, or any that the docs also show as code.
fn is_also_typed(word: &Word) -> bool {
    word.is_also_code() || is_well_known_command(word)
}

fn is_before_subcommand(word: &Word) -> bool {
    let (context, index) = (&word.context, word.index);
    // `berthctl github list-routes`.
    let is_program = |other: Token| index.words.casing(other.word) == Casing::Lower && !index.is_ordinary(other.word);
    let follows_program = context.before().is_some_and(is_program);
    follows_program && context.after().is_some_and(|next| next.has(Marks::SLUG))
        || (follows_program || is_also_typed(word)) && ENGLISH.subcommands.has(context.word_after())
}

/// `docker pull`, such a word on its own, or one that the docs mostly have in lower case.
pub fn is_program(word: &Word) -> bool {
    let context = &word.context;
    let is_bare = word.is_apart()
        || word.first.has(Marks::QUOTED | Marks::IN_LINK)
        || !context.is_in_sentence() && !word.first.has(Marks::IN_HEADING);
    let is_usually_the_command = is_well_known_command(word)
        && word.claim.authority != Authority::FoundGlossary
        && word.claim.votes.mostly_disagree();
    word.is_lower_case()
        && (is_usually_the_command
            || is_also_typed(word) && is_bare && !context.reads_as_name()
            || is_before_subcommand(word)
            || word.is_apart() && word.first.has(Marks::IN_CELL | Marks::IN_HEADWORD))
}

fn is_before(word: &Word, nouns: &WordList) -> bool {
    word.context.nouns_after().any(|noun| nouns.has(&inflection::singular(noun)))
}

fn is_value(word: &Word) -> bool {
    word.first.has(Marks::AFTER_EQUALS) || word.context.words_before(2).eq(["to", "set"])
}

pub fn looks_like_code(word: &Word) -> bool {
    let (context, first) = (&word.context, word.first);
    if word.claim.kind == FaultKind::Spacing && !word.index.names().covers(word.page, context.run.start) {
        // Words are run together for a class, a key or a folder, and parted for its label.
        let closed = if word.is_one() { Some(first.word) } else { word.index.words.get(word.wanted) };
        let is_seen = |word_id| {
            [Sighting::Inline, Sighting::Placeholder].iter().any(|&how| word.index.usage.is_seen_as(word_id, how))
        };
        let is_joined_here =
            word.is_one() && (!context.is_in_sentence() || context.is_set_off() || first.has(Marks::IN_LINK));
        return is_joined_here
            || closed.is_some_and(|closed| is_seen(closed) && (word.is_one() || !word.index.is_ordinary(closed)));
    }
    let is_value = is_value(word);
    if !word.is_lower_case() {
        return is_value
            || word.is_also_code()
            || word.casing == Casing::Capitals
                && (ENGLISH.typing_words.has(context.word_before()) || is_before(word, &ENGLISH.literal_nouns))
            || word.casing == Casing::Capitalised
                && word.wants_acronym()
                && word.is_apart()
                && !first.has(Marks::IN_HEADING);
    }
    let is_placed_as_code = is_value
        || word.is_apart()
        || first.has(Marks::EMPHASISED)
        || first.has(Marks::STARTS_BLOCK) && word.wanted.starts_with(char::is_uppercase)
        || context.is_in_lower_case_heading()
        || context.is_verb()
        || is_also_typed(word) && is_before(word, &ENGLISH.literal_nouns);
    // A project's package, service and command have its name in lower case.
    let may_be_program = is_also_typed(word)
        || word.claim.authority == Authority::Majority && word.is_one() && !kinds::looks_like_acronym(word.wanted);
    let is_name = || {
        word.has_usual_noun()
            || !word.is_also_code()
                && (context.modifies_noun() || word.claim.votes.are_lopsided() && context.is_inside_sentence())
            || context.reads_as_name() && (!word.is_also_code() || word.claim.votes.have_majority())
    };
    // Schemes, formats and settings are named after acronyms: `https is assumed`.
    let is_bare_acronym = word.wants_acronym() && !context.is_in_noun_phrase() && !word.wanted.ends_with('s');
    is_placed_as_code || may_be_program && (!is_name() || first.has(Marks::IN_LINK)) || is_bare_acronym
}

/// In doubt a fix is unsafe: a reader may have to type the text.
pub fn may_be_typed(word: &Word) -> bool {
    let (context, words) = (&word.context, word.index.words);
    let says_literal = |word: &str| ENGLISH.literal_nouns.has(&inflection::singular(word));
    let is_named_so = says_literal(context.word_before()) || says_literal(context.word_after());
    // `zentctl json export`, `freebsd or linux`.
    let is_unknown = |other: &Token| {
        let text = words.text(other.word);
        other.word != word.first.word
            && Casing::of(text) == Casing::Lower
            && text.starts_with(char::is_alphabetic)
            && !dictionary::is_ordinary(text)
    };
    let is_in_doubt = match word.casing {
        Casing::Lower if !word.is_one() && word.index.is_ordinary(word.first.word) => context.is_literal(),
        Casing::Lower => {
            // Keywords, formats and groups are named after acronyms far more often than after products.
            let is_plain = match word.wants_acronym() {
                true => {
                    context.is_noun()
                        || word.wanted.ends_with('s')
                        || word.is_by_team() && (!context.is_before_noun() || context.reads_as_name())
                }
                false => {
                    word.is_by_team()
                        || context.reads_as_name()
                            && !is_also_typed(word)
                            && word.claim.authority != Authority::Majority
                }
            };
            !is_plain
                || word.is_also_code() && (word.wants_acronym() || !context.reads_as_name())
                || is_named_so
                || is_before_subcommand(word)
                || context.is_literal()
                || context.is_verb()
                || context.is_adjective()
                || context.neighbours(2).any(is_unknown)
                || ENGLISH.naming_words.has(context.word_before())
                || ENGLISH.typing_words.has(context.word_before()) && (word.is_apart() || word.wants_acronym())
        }
        Casing::Capitals => {
            is_named_so || !word.is_by_team() || !context.is_inside_sentence() && !word.first.has(Marks::IN_HEADING)
        }
        Casing::Capitalised => word.wants_acronym() && (is_named_so || context.is_joined() && !context.is_adjective()),
        Casing::Mixed => word.wants_acronym() && !word.is_by_team(),
    };
    is_in_doubt
        || is_value(word)
        || context.is_in_hyphenated_name()
        || context.is_in_command()
        || !word.is_reworded && is_typed_in_source(word)
}

/// Also true of a page that can no longer be read.
fn is_typed_in_source(word: &Word) -> bool {
    let facts = word.index.facts(word.page);
    let Some((source, is_in_code)) =
        word.source(|source| !word.is_by_team() && is_in_code(source, facts, &word.written))
    else {
        return true;
    };
    let before = &source[source.ceil_char_boundary(word.span.start.saturating_sub(REACH_BYTES))..word.span.start];
    is_in_code || may_be_a_value(before.rsplit('\n').next().unwrap_or(before), &source[word.span.end..])
}

/// Whether the text between may be something to type, whose case matters: `text|json`, `format=json`, `cfg(x)`, `*.txt`.
pub fn may_be_a_value(before: &str, after: &str) -> bool {
    // The bars of a table's row join nothing.
    let joiners: &[char] = if before.trim_start().starts_with('|') { &[',', '='] } else { &[',', '=', '|'] };
    let opens_glob = before.ends_with(" *") && !after.split(['\n', '.']).next().is_some_and(|rest| rest.contains('*'));
    before.strip_suffix(joiners).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_alphanumeric()))
        || after.strip_prefix(joiners).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphanumeric()))
        || after.starts_with('(') && !after.starts_with("(s)")
        || after.starts_with('[') && !after.starts_with("[^")
        || opens_glob
        || before.strip_suffix(' ').and_then(|rest| rest.rsplit(' ').next()).is_some_and(takes_an_argument)
}

/// `--format`, `\image`.
fn takes_an_argument(word: &str) -> bool {
    let name = word.trim_start_matches(['-', '\\']);
    name.len() < word.len() && !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
}

/// Whether the page also has `written` in its code. Then the prose may name that class, key or folder.
fn is_in_code(source: &str, facts: &Facts, written: &str) -> bool {
    memmem::find_iter(source.as_bytes(), written).any(|at| {
        let (before, after) = (&source.as_bytes()[..at], &source.as_bytes()[at + written.len()..]);
        // `Json` is a part of `toJsonText`, but not of `Jsonnet`.
        let starts_part =
            written.starts_with(char::is_uppercase) || !before.last().is_some_and(u8::is_ascii_alphabetic);
        let is_part = starts_part && !after.first().is_some_and(u8::is_ascii_lowercase);
        let is_prose =
            || facts.tokens[facts.tokens_in(&(at..at + 1))].iter().any(|token| !token.has(Marks::IDENTIFIER));
        let is_in_address = || {
            let own = before.iter().rev().take(REACH_BYTES).take_while(|byte| !byte.is_ascii_whitespace()).count();
            memmem::find(&before[at - own..], b"://").is_some()
        };
        is_part && !is_prose() && !is_in_address()
    })
}
