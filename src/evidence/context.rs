//! What the words around a phrase show of it: its grammar, and whether it is something to type.

use std::ops::Deref;

use crate::facts::{Marks, Phrase, Token};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::Lists;
use crate::language::{ENGLISH, dictionary, inflection};

/// How many words back a command's program is looked for.
const LONGEST_COMMAND: usize = 8;
const LONGEST_LABEL: usize = 5;
/// How many words on each side stand for its sentence.
const SENTENCE_REACH: usize = 12;

#[derive(Clone)]
pub struct Context<'a>(pub Phrase<'a>);

impl<'a> Deref for Context<'a> {
    type Target = Phrase<'a>;

    fn deref(&self) -> &Phrase<'a> {
        &self.0
    }
}

impl<'a> Context<'a> {
    /// The next two words in lower case, as far as they may be nouns that it says the kind of: `kernel module`.
    pub fn nouns_after(&self) -> impl Iterator<Item = &'a str> {
        let words = self.words;
        let later = self.page[self.run.end..].iter().take(2).take_while(|token| token.has(Marks::AFTER_SPACE));
        later.map(|token| words.text(words.lower(token.word))).take_while(|word| !dictionary::is_function_word(word))
    }

    /// It is in a heading that opens in lower case, as one that gives a command does: `set gro flush`.
    pub fn is_in_lower_case_heading(&self) -> bool {
        let opening = || {
            self.page[..=self.run.start].iter().rev().take(LONGEST_COMMAND).find(|token| token.has(Marks::STARTS_BLOCK))
        };
        self.first().has(Marks::IN_HEADING)
            && opening().is_some_and(|token| self.words.casing(token.word) == Casing::Lower)
    }

    /// A hyphen makes an adjective of it: `linux-based`.
    pub fn is_adjective(&self) -> bool {
        let is_joined =
            |at: usize| self.page.get(at).is_some_and(|token| token.has(Marks::AFTER_HYPHEN | Marks::AFTER_SLASH));
        self.next()
            .is_some_and(|next| next.has(Marks::AFTER_HYPHEN) && ENGLISH.name_endings.has(self.words.text(next.word)))
            && !is_joined(self.run.start)
            && !is_joined(self.run.end + 1)
    }

    /// It is part of a name in lower case, such as `vllm-ascend`.
    pub fn is_in_slug(&self) -> bool {
        self.first().has(Marks::SLUG) && !self.is_adjective()
    }

    /// The words with `style` that it is among, up to `reach` on each side, if they start with a capital.
    fn styled(&self, style: Marks, reach: usize) -> Option<Self> {
        let goes_on = |at: &usize| {
            self.page.get(*at).is_some_and(|token| token.has(style) && !token.has(Marks::STARTS_BLOCK))
                && self.page[at.saturating_sub(1)].has(style)
        };
        let before = (1..=self.run.start).rev().take(reach).take_while(goes_on).count();
        let run = self.run.start - before..self.run.end + (self.run.end..).take(reach).take_while(goes_on).count();
        (self.first().has(style) && self.words.text(self.page[run.start].word).starts_with(char::is_uppercase))
            .then_some(Self(Phrase { run, ..self.0 }))
    }

    /// The few words in bold or italics that it is among, if they start with a capital, as a label on a screen does.
    pub fn label(&self) -> Option<Self> {
        self.styled(Marks::EMPHASISED, LONGEST_LABEL).filter(|label| label.run.len() <= LONGEST_LABEL)
    }

    /// It is part of many words in bold, italics or a link that have a title's capitals, as the name of another work
    /// has.
    pub fn is_in_title(&self) -> bool {
        self.styled(Marks::EMPHASISED | Marks::IN_LINK, SENTENCE_REACH).is_some_and(|title| {
            let words = self.page[title.run.clone()].iter().filter(|token| !token.has(Marks::AFTER_HYPHEN));
            title.run.len() > LONGEST_LABEL.max(self.run.len() + 1)
                && !self.first().has(Marks::IN_HEADING)
                && words.map(|token| self.words.text(token.word)).all(casing::is_title_case)
        })
    }

    /// The sentence says that it is in a label: `click **Start Tensorboard**`, `the **Json** tab`, `the Json check box`.
    pub fn is_on_screen(&self) -> bool {
        let is_announced =
            |label: Self| ENGLISH.screen_verbs.has(label.word_before()) || ENGLISH.screen_nouns.has(label.word_after());
        let is_control = |token: &Token| ENGLISH.controls.has(self.words.text(token.word));
        let rest = self.page[self.run.end..].iter().take(3).take_while(|token| token.has(Marks::IN_PHRASE));
        self.styled(Marks::EMPHASISED, SENTENCE_REACH).is_some_and(is_announced)
            || self.words.text(self.first().word).starts_with(char::is_uppercase)
                && rest.take_while(|token| !dictionary::is_function_word(self.words.text(token.word))).any(is_control)
    }

    /// A word beside it has a capital that neither a sentence nor a heading asks for: `Dell OPX`, `Sam Holt`.
    pub fn is_beside_name(&self) -> bool {
        let is_name = |other: &Token| {
            let text = self.words.text(other.word);
            let is_asked_for = other.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING) || text == "I";
            self.words.casing(other.word) == Casing::Capitalised && !is_asked_for
        };
        [self.before(), self.after()].iter().flatten().any(is_name)
    }

    /// The sentence treats it as the name of a product: `built with docker.`, `a python script`, `git 2.40`.
    pub fn reads_as_name(&self) -> bool {
        let (before, after) = (self.word_before(), self.word_after());
        let is_noun = ENGLISH.determiners.has(before);
        let ends_phrase =
            !self.next().is_some_and(|next| next.has(Marks::IN_PHRASE)) || dictionary::is_function_word(after);
        let is_apart = self.is_set_off() && !self.first().has(Marks::IN_LINK);
        let is_verb = ENGLISH.verb_cues.has(before) && ENGLISH.determiners.has(after);
        !self.is_literal()
            && !is_verb
            && !is_apart
            && (ENGLISH.product_nouns.has(after)
                || self.is_adjective()
                || before == "of"
                    && self.run.start > 1
                    && ENGLISH.release_nouns.has(self.words.text(self.page[self.run.start - 2].word))
                || after.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit()) && after.contains('.')
                || ENGLISH.name_prepositions.has(before) && ends_phrase
                || ENGLISH.name_verbs.has(after)
                    && !is_noun
                    && (before.is_empty() || dictionary::is_function_word(before)))
    }

    /// It says what kind of thing the next noun is, or goes with a name: `the rook components`, `Ory kratos`. An
    /// ordinary word does that too, so this is weaker than [`Self::reads_as_name`].
    pub fn modifies_noun(&self) -> bool {
        let after = self.word_after();
        let is_noun = dictionary::is_ordinary(after)
            && !dictionary::is_function_word(after)
            && ENGLISH.determiners.has(self.word_before());
        let is_typed = |other: &Token| ENGLISH.literal_nouns.has(&inflection::singular(self.words.text(other.word)));
        (is_noun || self.is_beside_name())
            && !self.is_literal()
            && !self.is_set_off()
            && !self.near(2).iter().any(is_typed)
    }

    /// The text around it is not English. A page may be only half translated, so this is not asked of the whole.
    pub fn is_in_other_language(&self) -> bool {
        let near = self.near(SENTENCE_REACH).iter().filter(|token| !token.has(Marks::IDENTIFIER | Marks::SLUG));
        let others = near.filter(|token| token.word != self.first().word).map(|token| self.words.text(token.word));
        if others.clone().filter(|word| ENGLISH.commonest_words.has(word)).nth(1).is_some() {
            return false;
        }
        let plain: Vec<&str> = others.filter(|word| word.len() > 1 && word.chars().all(char::is_lowercase)).collect();
        let is_english =
            |word: &&&str| dictionary::lists(word).intersects(Lists::EVERYDAY | Lists::COMPUTING | Lists::FUNCTION);
        let unknown = plain.len() - plain.iter().filter(is_english).count();
        unknown >= 3 && unknown * 5 >= plain.len() * 2
    }

    /// An ordinary word in lower case stands beside it.
    pub fn is_in_sentence(&self) -> bool {
        let is_word = |other: &Token| {
            self.words.casing(other.word) == Casing::Lower && dictionary::is_ordinary(self.words.text(other.word))
        };
        [self.before(), self.after()].iter().flatten().any(is_word)
    }

    /// What stands around it makes a verb of it: `ssh into`, `to google it`, `to just unlink an entity`.
    pub fn is_verb(&self) -> bool {
        let follows_cue = || self.words_before(2).any(|word| ENGLISH.verb_cues.has(word));
        let after = self.word_after();
        after == "into" || (after == "it" || dictionary::is_article(after)) && follows_cue()
    }

    /// It is a sentence's noun, between a determiner and the end of its phrase: `the url of the page`.
    pub fn is_noun(&self) -> bool {
        ENGLISH.determiners.has(self.word_before()) && dictionary::is_function_word(self.word_after())
    }

    /// A determiner leads up to it, or a noun follows: `a given url`, `http requests`. A value has neither.
    pub fn is_in_noun_phrase(&self) -> bool {
        let text = |at: usize| self.words.text(self.words.lower(self.page[at].word));
        let mut back = (0..self.run.start).rev().take(3).take_while(|&at| self.page[at + 1].has(Marks::IN_PHRASE));
        let opener = back.find(|&at| ENGLISH.determiners.has(text(at)) || dictionary::is_function_word(text(at)));
        opener.is_some_and(|at| ENGLISH.determiners.has(text(at))) || self.is_before_noun()
    }

    /// It ends a noun phrase in a sentence, where two words take no hyphen: `open a pull request for it`.
    pub fn ends_noun_phrase(&self) -> bool {
        let is_last = match self.after() {
            Some(_) => dictionary::is_function_word(self.word_after()) && !matches!(self.word_after(), "and" | "or"),
            None => self.next().is_none_or(|next| next.has(Marks::STARTS_SENTENCE)),
        };
        is_last && dictionary::is_ordinary(self.word_before())
    }

    pub fn is_before_noun(&self) -> bool {
        let after = self.word_after();
        let is_adjective =
            ENGLISH.adjective_endings.iter().any(|ending| after.len() > ending.len() + 2 && after.ends_with(ending))
                && !dictionary::is_ordinary(&inflection::plural(after));
        dictionary::is_ordinary(after) && !dictionary::is_function_word(after) && !is_adjective
    }

    /// Ordinary words stand on both sides of it, and the second is no subcommand as in `docker pull`.
    pub fn is_inside_sentence(&self) -> bool {
        [self.word_before(), self.word_after()].into_iter().all(dictionary::is_ordinary)
            && !ENGLISH.subcommands.has(self.word_after())
    }

    /// A hyphen makes it part of a longer name, as in `Export-Csv`. `Json-based` is no such name.
    pub fn is_in_hyphenated_name(&self) -> bool {
        let is_word = |next: Token| {
            self.words.casing(next.word) == Casing::Lower && dictionary::is_ordinary(self.words.text(next.word))
        };
        self.first().has(Marks::AFTER_HYPHEN)
            || self.next().is_some_and(|next| next.has(Marks::AFTER_HYPHEN) && !is_word(next))
    }

    /// It follows a prompt, or a program such as `sudo` with no sentence between them.
    pub fn is_in_command(&self) -> bool {
        let mut back = (self.run.start.saturating_sub(LONGEST_COMMAND)..self.run.start).rev().take_while(|&at| {
            !self.page[at + 1].has(Marks::STARTS_SENTENCE)
                && !dictionary::is_function_word(self.words.text(self.page[at].word))
        });
        self.first().has(Marks::PROMPTED) || back.any(|at| ENGLISH.commands.has(self.words.text(self.page[at].word)))
    }

    /// Whether it is more likely a value or a name in a program than prose, so that its case is not the writer's to
    /// choose. It starts in lower case, and is part of a longer name (`vllm-ascend`, `revoke+jwt`), quoted (`"https"`),
    /// in a command, or the label of its block (`uid (string)`), or a noun after it says so (`the postgres user`).
    pub fn is_literal(&self) -> bool {
        let first = self.first();
        let is_label = first.has(Marks::STARTS_BLOCK)
            && self.next().is_some_and(|next| {
                next.has(Marks::AFTER_BRACKET | Marks::STARTS_SENTENCE) && !next.has(Marks::STARTS_BLOCK)
            });
        self.words.text(first.word).starts_with(char::is_lowercase)
            && (first.has(Marks::AFTER_QUOTE | Marks::AT_SYMBOL)
                || is_label
                || (first.has(Marks::SLUG) || self.is_joined()) && !self.is_adjective()
                || ENGLISH.literal_nouns.has(self.word_after())
                || self.is_in_command())
    }
}
