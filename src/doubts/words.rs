//! The doubts that rest on what else a spelling may be, and on how often the docs have it.

use super::subject::Word;
use crate::base::{Authority, FaultKind};
use crate::facts::{Marks, Sighting, Token};
use crate::knowledge::acronyms;
use crate::knowledge::names::LowerCase;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, fit, inflection, kinds};

/// A majority on fewer pages may be one writer's.
const SEVERAL_PAGES: usize = 3;
/// Words are joined and parted so freely that fewer uses settle nothing.
const MANY_USES: usize = 20;
/// A spelling that recurs more often is no typo.
const RECURRING: usize = 3;

/// `Export-Csv`, the `Os` of `I/Os`, `Cascading Style Sheets`.
pub fn is_in_longer_name(word: &Word) -> bool {
    let context = &word.context;
    let is_half = word.first.has(Marks::AFTER_SLASH)
        && (word.claim.authority == Authority::Majority || word.index.words.length(context.near(1)[0].word) == 1);
    let is_title = word.claim.kind == FaultKind::Spacing
        && !word.is_lower_case()
        && !word.wanted.contains(char::is_uppercase)
        && context.is_beside_name();
    context.is_in_hyphenated_name() || word.first.has(Marks::AT_SYMBOL) || is_half || is_title
}

fn is_english(word: &Word) -> bool {
    let name = word.index.names().at(word.page, word.context.run.start);
    let is_word =
        name.map_or_else(|| word.index.is_ordinary(word.first.word), |name| name.lower_case == LowerCase::Word);
    word.is_one() && word.casing == Casing::Lower && is_word
}

pub fn is_ordinary_word(word: &Word) -> bool {
    let context = &word.context;
    let is_name = || {
        context.reads_as_name() || word.has_usual_noun() || context.modifies_noun() && word.claim.votes.are_lopsided()
    };
    is_english(word) && !is_name()
}

pub fn is_another_word(word: &Word) -> bool {
    let (index, written, wanted) = (word.index, word.written.as_str(), word.wanted);
    if word.claim.kind == FaultKind::Spacing {
        // `Design vs Code Review` has no `VS Code`, and `InlineAsm` is a class.
        let is_sentence = written.contains(' ')
            && wanted.contains(char::is_uppercase)
            && written.split(' ').all(dictionary::is_ordinary)
            && !written.split(' ').all(|each| each.starts_with(char::is_uppercase))
            && index.names().covers(word.page, word.context.run.start);
        return is_sentence || kinds::is_field_name(written) || kinds::is_field_name(wanted);
    }
    let (one, wants_capital) = (inflection::acronym(written), wanted.starts_with(char::is_uppercase));
    // `SIP` beside `SiP`, and `ReST` beside `REST`.
    let is_own_acronym = word.casing.has_inner_capital()
        && (index.is_known(one) || wants_capital && !word.is_by_team() && acronyms::is_listed(one));
    // `DOS` and `IOs` are not each other's plural, nor `https` that of `HTTP`.
    let is_other_number = match word.casing {
        Casing::Lower => {
            inflection::acronym(wanted) != wanted
                && (index.is_known(&written.to_uppercase()) || acronyms::is_listed(&written.to_uppercase()))
        }
        casing => casing.has_inner_capital() && (one == written) != (inflection::acronym(wanted) == wanted),
    };
    // Nobody writes `configMap` for `ConfigMap`, or `xHCI` for `XHCI`, by accident.
    let is_field = word.casing == Casing::Mixed
        && written.starts_with(char::is_lowercase)
        && wants_capital
        && (casing::capitalise(written) == wanted || kinds::is_field_name(written))
        || kinds::is_field_name(wanted) && casing::capitalise(wanted) == written;
    let is_constant = word.casing == Casing::Capitals && is_shouted(word);
    // Two letters may be a variable, a unit or a command; `Ada` and `Rest` beside `ADA` and `REST` are words.
    let is_slight = inflection::acronym(wanted).len() <= 2
        && !word.casing.has_inner_capital()
        && !written.contains(|c: char| c.is_ascii_digit())
        && !index.names().covers(word.page, word.context.run.start)
        || written.starts_with(|c: char| c.is_ascii_digit());
    let is_word = word.casing == Casing::Capitalised
        && word.wants_acronym()
        && (kinds::is_proper_name(written) || dictionary::is_ordinary(written));
    // `QuerySet` beside `queryset` is a type, and the majority may be a constant's.
    let is_of_code = word.claim.authority == Authority::Majority
        && (word.casing != Casing::Lower && word.is_also_code()
            || !wanted.contains(char::is_uppercase) && kinds::is_camel_case_name(written)
            || word.wants_acronym()
                && !index.is_known(wanted)
                && !acronyms::is_listed(wanted)
                && index.words.get(wanted).is_some_and(|id| index.usage.is_seen_as(id, Sighting::Inline)));
    word.is_one() && (is_own_acronym || is_other_number || is_field || is_slight || is_word || is_of_code)
        || is_constant
}

/// In capitals among other capitals, or as a constant is.
fn is_shouted(word: &Word) -> bool {
    let (index, context) = (word.index, &word.context);
    let has_small_letters = || context.neighbours(1).any(|other| index.words.casing(other.word) != Casing::Capitals);
    let is_in_prose = context.is_in_sentence() || word.first.has(Marks::IN_HEADING) && has_small_letters();
    [context.before(), context.after()].iter().flatten().any(|other| index.is_shouted(other.word))
        || !word.is_by_team()
            && (!is_in_prose || word.is_also_code() || index.lists(word.first.word).contains(Lists::EVERYDAY))
}

pub fn has_weak_majority(word: &Word) -> bool {
    let votes = word.claim.votes;
    let is_thin = match word.claim.kind {
        FaultKind::Typo => false,
        FaultKind::Spacing => votes.pages < SEVERAL_PAGES || votes.agree < MANY_USES,
        _ => votes.pages < SEVERAL_PAGES,
    };
    !votes.are_lopsided() || is_thin
}

/// Too seldom for `docs-disagree`, but more often than the spelling of a glossary that was only found.
pub fn outnumbers_glossary(word: &Word) -> bool {
    let votes = word.claim.votes;
    word.claim.authority == Authority::FoundGlossary && votes.disagree >= RECURRING && votes.disagree > votes.agree
}

pub fn may_be_another_name(word: &Word) -> bool {
    let (context, written, wanted) = (&word.context, word.written.as_str(), word.wanted);
    let is_by_majority = word.claim.authority == Authority::Majority;
    if word.claim.kind == FaultKind::Case {
        // Writers drop capitals by accident. One who adds them may mean a type or a product.
        let adds_capitals = Casing::of(wanted) == Casing::Lower
            || Casing::of(wanted) == Casing::Capitalised && word.casing == Casing::Mixed;
        let is_listed = word.index.names().covers(word.page, context.run.start);
        return is_by_majority && adds_capitals && !is_listed
            || word.casing == Casing::Capitalised && word.wants_acronym() && is_beside_person(word);
    }
    let is_link = word.first.has(Marks::IN_LINK) && context.is_set_off();
    let is_person = word.casing == Casing::Capitalised
        && !Casing::of(wanted).has_inner_capital()
        && (kinds::is_proper_name(wanted) || context.is_beside_name());
    let is_guess = word.is_one() && !word.index.names().covers(word.page, context.run.start);
    is_guess
        && (is_link
            || word.claim.votes.disagree > RECURRING
            || is_by_majority && (is_person || kinds::is_field_name(wanted) && !spoils_a_word(written, wanted)))
}

/// `Ottilie Cran`.
fn is_beside_person(word: &Word) -> bool {
    let is_name = |other: &Token| {
        word.index.words.casing(other.word) == Casing::Capitalised
            && !word.index.is_ordinary(other.word)
            && !other.has(Marks::IN_HEADING)
    };
    word.claim.votes.agree == 0 && [word.context.before(), word.context.after()].iter().flatten().any(is_name)
}

/// Whether the typo makes a non-word of one of the name's words, as `berthSchedlue` does. Fields that are one letter
/// apart by design do not: `sizeInKb`, `sizeInGb`.
fn spoils_a_word(written: &str, name: &str) -> bool {
    let mut parts = fit::parts(written).into_iter().zip(fit::parts(name));
    parts.find(|(own, usual)| own.text != usual.text).is_some_and(|(own, usual)| {
        usual.text.len() > 3 && dictionary::is_ordinary(usual.text) && !dictionary::is_ordinary(own.text)
    })
}

/// `go`, `14 Sep`, `Sam Holt`. Writers seldom add capitals by accident, so `MacOS` may be an older product.
pub fn may_be_a_word(word: &Word) -> bool {
    let (context, capitals) = (&word.context, |text: &str| text.matches(char::is_uppercase).count());
    let is_english = word.is_one() && word.casing != Casing::Mixed && word.index.is_ordinary(word.first.word);
    let is_by_number = [context.word_before(), context.word_after()]
        .iter()
        .any(|other| other.starts_with(|c: char| c.is_ascii_digit()));
    let is_short = !word.is_by_team() && inflection::acronym(word.wanted).len() <= 3;
    let is_type = !word.is_by_team()
        && (word.first.has(Marks::STARTS_BLOCK)
            || ENGLISH.class_nouns.has(&inflection::singular(context.word_after())));
    // What can be said as a word may be a surname: `Tiru et al.`, but not `the Tiru unit`.
    let is_sayable = word.written.contains(['a', 'e', 'i', 'o', 'u', 'y'])
        && !word.index.names().covers(word.page, context.run.start)
        && !context.words_before(2).any(|before| ENGLISH.determiners.has(before));
    let has_more_capitals = capitals(&word.written) > capitals(word.wanted)
        && word.claim.authority == Authority::Knowledge
        && !word.claim.votes.have_majority();
    is_english && !word.is_reworded
        || has_more_capitals && word.claim.kind == FaultKind::Case
        || word.casing == Casing::Capitalised
            && word.wants_acronym()
            && (context.is_beside_name()
                || kinds::is_proper_name(&word.written)
                || is_sayable
                || is_by_number
                || is_short
                || is_type)
}
