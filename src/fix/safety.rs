//! What makes a fix safe, whatever rule proposes it. In doubt it is unsafe: a reader may have to type the text.

use super::echoes::Echoes;
use crate::base::{Confidence, Rule};
use crate::facts::{Marks, Phrase, Sighting, Token};
use crate::findings::Diagnostic;
use crate::index::Index;
use crate::language::casing::Casing;
use crate::language::{ENGLISH, dictionary, inflection, kinds};

/// Whether `replacement` may be written in the finding's place with nobody reading the diff.
pub fn is_safe(index: &Index, finding: &Diagnostic, replacement: &str, echoes: &mut Echoes) -> bool {
    let (place, text) = (&finding.place, finding.place.text());
    let Some(facts) = index.document(finding.document).facts() else { return false };
    let tokens = facts.tokens_in(&place.span);
    if facts.marks(tokens.clone()).intersects(Marks::BORROWED) || may_be_a_value(place.before(), place.after()) {
        return false;
    }
    // A team that marks its own rule safe has judged its wording.
    if finding.rule.built_in().is_none() {
        return true;
    }
    let has_glossary = finding.rule != Rule::NameSpelling && finding.rule != Rule::InconsistentCasing;
    let is_in_doubt = |phrase: Phrase| {
        may_be_typed(index, &phrase, replacement)
            || may_be_another_name(index, &phrase, replacement)
            || !has_glossary
                && (phrase.first().has(Marks::IN_BLOCK_QUOTE)
                    || may_be_contrasted(index, &phrase, replacement)
                    || may_be_a_label(index, &phrase)
                    || may_be_a_key(index, &phrase, replacement))
    };
    text.to_lowercase() == replacement.to_lowercase()
        && finding.confidence == Confidence::Sure
        && !tokens.is_empty()
        // Habit alone cannot tell a project's name from its package, its service or a key.
        && !(finding.rule == Rule::InconsistentCasing && Casing::of(text) == Casing::Lower)
        && !is_in_doubt(facts.phrase(tokens, index.words))
        && (has_glossary || !echoes.has(finding.document, facts, text))
}

/// Whether the text between may be something to type, whose case matters: `text|json`, `format=json`, `cfg(x)`, `set[i]`.
pub fn may_be_a_value(before: &str, after: &str) -> bool {
    // The bars of a table's row join nothing.
    let joiners: &[char] = if before.trim_start().starts_with('|') { &[',', '='] } else { &[',', '=', '|'] };
    before.strip_suffix(joiners).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_alphanumeric()))
        || after.strip_prefix(joiners).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphanumeric()))
        || after.starts_with('(') && !after.starts_with("(s)")
        || after.starts_with('[') && !after.starts_with("[^")
        || before.strip_suffix(' ').and_then(|rest| rest.rsplit(' ').next()).is_some_and(takes_an_argument)
}

/// `--format`, `\image`.
fn takes_an_argument(word: &str) -> bool {
    let name = word.trim_start_matches(['-', '\\']);
    name.len() < word.len() && !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
}

/// Part of a longer name, a command or a label on a screen; or in lower case, and not plainly a word of a sentence.
fn may_be_typed(index: &Index, phrase: &Phrase, replacement: &str) -> bool {
    let (first, words) = (phrase.first(), index.words);
    let says_literal = |word: &str| ENGLISH.literal_nouns.has(&inflection::singular(word));
    // `case JAVA:`, `the variable JAVA`.
    let may_be_a_constant = words.casing(first.word) == Casing::Capitals
        && (!phrase.is_inside_sentence() && !first.has(Marks::IN_HEADING)
            || says_literal(phrase.word_before())
            || says_literal(phrase.word_after()));
    if phrase.is_in_hyphenated_name()
        || first.has(Marks::AT_SYMBOL | Marks::IDENTIFIER) && words.text(first.word).starts_with(char::is_lowercase)
        || phrase.is_in_command()
        || phrase.is_on_screen()
        || may_be_a_constant
    {
        return true;
    }
    // Keywords, formats and groups are named after acronyms far more often than after products.
    let is_often_typed = Casing::of(inflection::acronym(replacement)) == Casing::Capitals;
    // A command or a list of values that is not marked as code: `zentctl json export`, `freebsd or linux`.
    let is_among_typed = phrase.neighbours(2).filter(|other| other.word != first.word).any(|other| {
        let text = words.text(other.word);
        Casing::of(text) == Casing::Lower && text.starts_with(char::is_alphabetic) && !dictionary::is_ordinary(text)
    });
    let is_apart = phrase.stands_alone() || phrase.is_set_off();
    words.text(first.word).starts_with(char::is_lowercase)
        && (phrase.is_literal()
            || phrase.is_verb()
            || is_among_typed
            || index.usage.is_seen_as(first.word, Sighting::Inline) && (is_often_typed || !phrase.reads_as_name())
            || says_literal(phrase.word_before())
            || says_literal(phrase.word_after())
            || ENGLISH.naming_words.has(phrase.word_before())
            || ENGLISH.typing_words.has(phrase.word_before()) && (is_apart || is_often_typed)
            || is_often_typed && (is_apart || phrase.is_before_noun() && !phrase.reads_as_name()))
}

/// An acronym in a word's shape may be a person, a type or any short word: `Sam Holt`, `the Ssid object`, `Mac`.
fn may_be_another_name(index: &Index, phrase: &Phrase, replacement: &str) -> bool {
    let written = index.words.text(phrase.first().word);
    let may_be_a_word = !index.is_small() && inflection::acronym(replacement).len() <= 3;
    let after = inflection::singular(phrase.word_after());
    let may_be_a_type = ENGLISH.typed_nouns.has(&after) || ENGLISH.literal_nouns.has(&after);
    Casing::of(written) == Casing::Capitalised
        && Casing::of(inflection::acronym(replacement)) == Casing::Capitals
        && (phrase.is_beside_name() || kinds::is_proper_name(written) || may_be_a_word || may_be_a_type)
}

/// Outside a sentence or a heading it may be a value, a job or another maker's product, and before a number it may be
/// the name that an old version had: `| Numpy |`, `Norvex Netbox`, `MacOS 9`.
fn may_be_a_label(index: &Index, phrase: &Phrase) -> bool {
    let is_plain = |other: &Token| {
        index.words.casing(other.word) == Casing::Lower && dictionary::is_ordinary(index.words.text(other.word))
    };
    let has_capital = index.words.casing(phrase.first().word) != Casing::Lower;
    let is_prose = phrase.first().has(Marks::IN_HEADING) && has_capital || phrase.neighbours(2).any(is_plain);
    (!index.is_small() || !has_capital) && !is_prose
        || !index.is_small() && phrase.word_after().starts_with(|c: char| c.is_ascii_digit())
        || phrase.first().has(Marks::IN_CELL) && !phrase.is_in_sentence()
}

/// Keys, constants and menu items often differ from a name only in being all in one case, or from an acronym in not
/// being so: `either json or data`, `the LIBFUZZER toolchain`, `# Ascii`, `Ansi-term`, `ReSt`.
fn may_be_a_key(index: &Index, phrase: &Phrase, replacement: &str) -> bool {
    let is_acronym = Casing::of(inflection::acronym(replacement)) == Casing::Capitals;
    match index.words.casing(phrase.first().word) {
        Casing::Lower => {
            let is_noun = ENGLISH.determiners.has(phrase.word_before()) && index.is_small();
            is_acronym && !is_noun && !replacement.ends_with('s')
        }
        Casing::Capitalised => {
            // The page of a class opens with its name.
            let is_subject = phrase.first().has(Marks::STARTS_BLOCK) && !phrase.reads_as_name();
            is_acronym && (!phrase.is_in_sentence() || is_subject || phrase.is_joined() && !phrase.is_qualifier())
        }
        Casing::Capitals => !index.is_small(),
        Casing::Mixed => is_acronym,
    }
}

/// `not Javascript`, and an id beside its name: `gitlab (GitLab Cloud)`.
fn may_be_contrasted(index: &Index, phrase: &Phrase, replacement: &str) -> bool {
    phrase.word_before() == "not"
        || index.words.casing(phrase.first().word) == Casing::Lower && phrase.distance_to(replacement).is_some()
}
