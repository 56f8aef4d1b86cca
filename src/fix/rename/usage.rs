//! Whether a word that is spelled as the old name is that noun, and no verb, command or key.

use std::cell::OnceCell;
use std::sync::LazyLock;

use foldhash::HashSet;
use serde::Deserialize;

use super::obstacle::Obstacle;
use super::wording::Renaming;
use crate::base::{Span, WordList, built_in, range_in};
use crate::facts::{Facts, Marks, Vocabulary};
use crate::language::casing::Casing;
use crate::language::dictionary;
use crate::prose::{Prose, Style};

/// How many words may stand between a noun and its determiner, a verb and its subject, or a command's word and its start.
const REACH: usize = 4;

/// `data/verb-cues.toml` says what each list is for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Cues {
    before_plain: WordList,
    before_s: WordList,
    between: WordList,
    objects: WordList,
    determiners: WordList,
}

static CUES: LazyLock<Cues> = LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/verb-cues.json"))));

pub struct WordRoles<'a> {
    renaming: &'a Renaming,
    text: &'a str,
    prose: &'a Prose,
    /// Each word of the page's code, and each pair of words that only a space parts there.
    code: OnceCell<HashSet<&'a str>>,
}

/// A use of the name, with the words that only spaces part from it.
struct Context<'a> {
    written: &'a str,
    /// The nearest first.
    before: Vec<&'a str>,
    after: Option<&'a str>,
    is_plural: bool,
}

impl<'a> WordRoles<'a> {
    pub fn new(renaming: &'a Renaming, text: &'a str, prose: &'a Prose) -> Self {
        Self { renaming, text, prose, code: OnceCell::new() }
    }

    pub fn obstacle(&self, facts: &Facts, words: &Vocabulary, tokens: Span, is_plural: bool) -> Option<Obstacle> {
        let (all, written) = (&facts.tokens, facts.written(tokens.clone(), words));
        let before = (0..tokens.start).rev().take(REACH).take_while(|&at| all[at + 1].has(Marks::AFTER_SPACE));
        let before: Vec<&str> = before.map(|at| words.text(all[at].word)).collect();
        let after = all.get(tokens.end).filter(|next| next.has(Marks::AFTER_SPACE)).map(|next| words.text(next.word));
        let opening = all[tokens.start - before.len()];
        let context = Context { written: &written, before, after, is_plural };
        let is_in_heading = opening.has(Marks::IN_HEADING);
        let opens_entry = opening.has(Marks::STARTS_BLOCK)
            && opening.has(Marks::IN_HEADING | Marks::IN_CELL | Marks::IN_HEADWORD | Marks::IN_ITEM);
        let code = || self.code.get_or_init(|| code_words(self.text, self.prose));
        match () {
            // The capitals of a name or an acronym already tell it from a verb or a command.
            () if !self.renaming.old.starts_with(char::is_lowercase) => None,
            () if context.is_verb() => Some(Obstacle::Verb),
            () if context.has_determiner() => None,
            () if opens_entry && context.is_bare_entry(is_in_heading) => Some(Obstacle::Literal),
            () if context.has_pair_in(code()) => Some(Obstacle::Literal),
            () if !is_in_heading && context.is_bare_word() && code().contains(&*written) => Some(Obstacle::Literal),
            () => None,
        }
    }
}

impl Context<'_> {
    /// `you can probe`, `it then probes`, `Probe the bed`.
    fn is_verb(&self) -> bool {
        let is_adverb = |word: &str| CUES.between.has_in_any_case(word) || word.ends_with("ly");
        let cue =
            self.before.iter().find(|word| !is_adverb(word)).map(|word| word.replace('’', "'")).unwrap_or_default();
        // `to storage pool limits` is more often a noun that goes with the next.
        let is_cued = if self.is_plural { &CUES.before_s } else { &CUES.before_plain }.has_in_any_case(&cue)
            && !(self.written.contains(' ') && cue.eq_ignore_ascii_case("to"));
        let has_object = self.after.is_some_and(|word| CUES.objects.has_in_any_case(word));
        is_cued || has_object && !self.before.first().is_some_and(|word| CUES.determiners.has_in_any_case(word))
    }

    /// `a pool`, `the first big pool`.
    fn has_determiner(&self) -> bool {
        let is_grammar = |word: &&&str| CUES.determiners.has_in_any_case(word) || dictionary::is_function_word(word);
        self.before.iter().find(is_grammar).is_some_and(|word| CUES.determiners.has_in_any_case(word))
    }

    /// The `code` has it with the word before or after: `tool pool`, `pool create`. `Pool size` is a comment or a label.
    fn has_pair_in(&self, code: &HashSet<&str>) -> bool {
        let is_content = |word: &&str| !dictionary::is_function_word(word);
        let before = self.before.first().copied().filter(is_content).zip(self.written.split(' ').next());
        let after = self.written.rsplit(' ').next().zip(self.after.filter(is_content));
        let is_in_code = |(one, next): (&str, &str)| code.contains(format!("{one} {next}").as_str());
        Casing::of(self.written) != Casing::Capitalised && before.into_iter().chain(after).any(is_in_code)
    }

    /// One word that stands alone, or in the singular with no noun after it: `| Pool |`, `set pool to true`.
    fn is_bare_word(&self) -> bool {
        let is_lone_singular = !self.is_plural
            && self.written.starts_with(char::is_lowercase)
            && self.after.is_none_or(dictionary::is_function_word);
        !self.written.contains(' ') && (is_lone_singular || self.before.is_empty() && self.after.is_none())
    }

    /// It is in a heading, cell or item that opens in lower case and is no sentence: `## tool pool create`, `| pool |`.
    fn is_bare_entry(&self, is_in_heading: bool) -> bool {
        let is_alone = self.before.is_empty() && self.after.is_none();
        self.before.last().unwrap_or(&self.written).starts_with(char::is_lowercase)
            && self.written.starts_with(char::is_lowercase)
            && !self.before.iter().chain(&self.after).any(|word| dictionary::is_function_word(word))
            && match is_alone {
                true => !self.written.contains(' '),
                false => is_in_heading || self.before.iter().any(|word| !dictionary::is_ordinary(word)),
            }
    }
}

fn code_words<'a>(text: &'a str, prose: &'a Prose) -> HashSet<&'a str> {
    let inline = prose.pieces.iter().filter(|piece| piece.style.contains(Style::CODE));
    let inline = inline.map(|piece| &prose.text[piece.range.clone()]);
    let mut found = HashSet::default();
    for code in inline.chain(prose.code.iter().map(|span| &text[span.clone()])) {
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let mut previous = None::<Span>;
        for word in words.map(|word| range_in(code, word)) {
            let pair = previous.replace(word.clone()).filter(|previous| &code[previous.end..word.start] == " ");
            found.extend(pair.map(|previous| &code[previous.start..word.end]).into_iter().chain([&code[word]]));
        }
    }
    found
}
