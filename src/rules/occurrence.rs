//! One use of a word or a phrase, and what its place says against calling it a fault.

use super::Finding;
use super::finding::{IN_CHANGELOG, IN_QUOTATION};
use crate::base::{Span, WordList};
use crate::facts::{Marks, Phrase, Sighting};
use crate::index::{DocumentId, Index};
use crate::language::casing::Casing;
use crate::language::{ENGLISH, inflection, kinds};

pub const MAY_BE_CODE: &str = "if it is something to type, mark it as code";

#[derive(Clone)]
pub struct Occurrence {
    pub page: DocumentId,
    pub tokens: Span,
}

impl Occurrence {
    pub fn phrase<'a>(&self, index: &Index<'a>) -> Phrase<'a> {
        index.facts(self.page).phrase(self.tokens.clone(), index.words)
    }

    pub fn span(&self, index: &Index) -> Span {
        index.facts(self.page).span(self.tokens.clone(), index.words)
    }

    pub fn written(&self, index: &Index) -> String {
        index.facts(self.page).written(self.tokens.clone(), index.words)
    }

    /// A finding that has `wanted` as its fix, and is in doubt where the text is not the writer's to change.
    pub fn finding(&self, index: &Index, term: &str, message: String, wanted: &str, is_safe: bool) -> Finding {
        let marks = index.facts(self.page).marks(self.tokens.clone());
        let phrase = self.phrase(index);
        // A sentence that opens in lower case may open with a field's name.
        let opens_in_lower_case = phrase.first().has(Marks::STARTS_BLOCK | Marks::STARTS_SENTENCE)
            && index.words.text(phrase.first().word).starts_with(char::is_lowercase);
        let is_lower = index.words.casing(phrase.first().word) == Casing::Lower;
        let may_be_foreign = (is_lower || !Casing::of(wanted).has_inner_capital()) && phrase.is_in_other_language();
        let is_denied = || phrase.leads_up(3).any(|word| word == "not");
        let is_contrasted = phrase.distance_to(wanted).is_some_and(|distance| is_lower && distance <= 2 || is_denied());
        // A list of a program's messages has them so.
        let is_message = marks.contains(Marks::IN_HEADWORD | Marks::EMPHASISED) && !phrase.is_set_off();
        // Logos and badges are copied from page to page with their text.
        let is_label_of_image = marks.contains(Marks::IN_CAPTION) && !index.is_small();
        let is_safe = is_safe && !opens_in_lower_case && phrase.label().is_none();
        Finding::new(self.page, self.span(index), term, message)
            .help(format!("write `{wanted}`"))
            .fix(Some(wanted.to_owned()), is_safe, marks)
            .doubted((marks.intersects(Marks::BORROWED) || phrase.is_in_title() || is_message).then_some(IN_QUOTATION))
            .doubted(index.is_changelog(self.page).then_some(IN_CHANGELOG))
            .doubted(index.facts(self.page).is_generated.then_some("the page is generated, so mend its source"))
            .doubted(may_be_foreign.then_some("it may be a word of another language"))
            .doubted((self.stands_as_code(index) || self.echoes_code(index, wanted)).then_some(MAY_BE_CODE))
            .doubted(phrase.is_on_screen().then_some("if the screen has it so, leave it"))
            .doubted(is_label_of_image.then_some("the image may have it so"))
            .doubted(phrase.lends_capitals(wanted).then_some("its capitals may show where a name comes from"))
            .doubted(is_contrasted.then_some("the text may set the two side by side on purpose"))
    }

    /// It stands where a value, an option or a class does: `mode = Fast`, `set to hdr`, `**afp listen**`,
    /// `an Html object`, `the DRUDE package`.
    fn stands_as_code(&self, index: &Index) -> bool {
        let (phrase, first) = (self.phrase(index), self.phrase(index).first());
        first.has(Marks::AFTER_EQUALS)
            || index.words.casing(first.word) == Casing::Lower && phrase.leads_up(2).eq(["to", "set"])
            || !index.is_small()
                && match index.words.casing(first.word) {
                    Casing::Lower if self.tokens.len() > 1 => false,
                    Casing::Lower => {
                        first.has(Marks::EMPHASISED | Marks::STARTS_BLOCK)
                            || ENGLISH.package_verbs.has(phrase.word_before())
                    }
                    Casing::Capitalised => ENGLISH.class_nouns.has(&inflection::singular(phrase.word_after())),
                    Casing::Capitals => ENGLISH.literal_nouns.has(&inflection::singular(phrase.word_after())),
                    Casing::Mixed => false,
                }
    }

    /// The sentence may mean a word of the project's code: `an irq object`, `the uio kernel module`, `ssh into it`.
    fn echoes_code(&self, index: &Index, wanted: &str) -> bool {
        let (phrase, words) = (self.phrase(index), index.words);
        let word = phrase.first().word;
        let is_before = |nouns: &WordList| phrase.nouns_after().any(|noun| nouns.has(&inflection::singular(noun)));
        // `a python script` is in Python, but `the ftp client` may be the program.
        let is_product = || !kinds::looks_like_acronym(wanted) && ENGLISH.product_nouns.has(phrase.word_after());
        let is_named = || {
            phrase.first().has(Marks::STARTS_BLOCK)
                || ENGLISH.subcommands.has(phrase.word_before())
                || is_before(&ENGLISH.typed_nouns) && !is_product()
        };
        self.tokens.len() == 1
            && words.lower(word) == word
            && (phrase.is_verb()
                || (!index.is_small() || index.usage.is_seen_as(word, Sighting::Inline))
                    && is_before(&ENGLISH.literal_nouns)
                || index.usage.is_seen_as(word, Sighting::Inline) && is_named())
    }
}
