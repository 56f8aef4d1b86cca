//! Whether one use that is not written as its name is a fault, and how surely.

use std::collections::BTreeMap;

use crate::facts::{Marks, Phrase, Sighting, Token};
use crate::index::Index;
use crate::knowledge::acronyms;
use crate::knowledge::names::{LowerCase, Name};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection, kinds};
use crate::rules::Finding;
use crate::rules::habit::{Habit, Tally};
use crate::rules::occurrence::{MAY_BE_CODE, Occurrence};

/// With this many uses, a spelling is no slip of the finger.
const OFTEN: usize = 8;
/// So few letters often mean something else too.
const SHORT: usize = 3;
/// With this many uses a name is what the docs are about, and the everyday word is seldom meant.
const SUBJECT: usize = 200;

/// How a project writes one name.
pub struct Usage {
    pub name: Name,
    pub right: Tally,
    /// The right uses that open a sentence, or stand in a heading.
    pub leading: usize,
    /// By how they are written.
    pub others: BTreeMap<String, Vec<(Occurrence, String)>>,
}

impl Usage {
    /// How far the right spelling outnumbers `written`.
    fn habit(&self, written: &str) -> Option<Habit> {
        Habit::of(&self.right, self.others[written].len())
    }
}

/// The finding for one use that is not written as the name is, unless it is something else.
pub fn judge(index: &Index, usage: &Usage, each: &Occurrence, written: &str, wanted: &str) -> Option<Finding> {
    let (phrase, name, habit) = (each.phrase(index), &usage.name, usage.habit(written));
    let is_overruled =
        each.tokens.clone().any(|token| index.mentions.covers(each.page, token)) || index.is_vouched_for(written);
    // The `Os` of `I/Os`.
    let is_half = phrase.first().has(Marks::AFTER_SLASH) && index.words.text(phrase.near(1)[0].word).len() == 1;
    if is_overruled || is_half || phrase.is_in_hyphenated_name() || phrase.first().has(Marks::AT_SYMBOL) {
        return None;
    }
    let (is_miscased, has_capital) = (written.eq_ignore_ascii_case(wanted), written.contains(char::is_uppercase));
    let doubt = match has_capital {
        false => in_lower_case(index, usage, &phrase, written, is_miscased)?,
        true => with_capitals(index, usage, &phrase, written, is_miscased)?,
    };
    // A spelling that others use is a fault only against the project's own habit.
    let is_tolerated = name.accepts(written) || name.accepts(&inflection::singular(written));
    if is_tolerated
        && (habit.is_none()
            || acronyms::is_listed(inflection::acronym(written)) && !name.text.starts_with(char::is_lowercase))
    {
        return None;
    }
    let others = usage.others[written].len();
    let is_convention = (!has_capital || !index.is_small()) && others >= OFTEN && others > usage.right.uses;
    let doubt = doubt
        .or_else(|| doubt_in_large_docs(index, usage, &phrase, written, wanted))
        .or((is_tolerated && habit < Some(Habit::Settled))
            .then_some("both are in use, and a glossary entry would settle it"))
        .or(is_convention.then_some("these docs mostly write it so, and a glossary entry would settle it"));
    let is_safe = is_safe(index, usage, &phrase, written);
    Some(each.finding(index, name.text, format!("`{written}` should be `{wanted}`"), wanted, is_safe).doubted(doubt))
}

/// Whether the project's usage leaves no room for another thing with the name's letters. `fix` judges the place.
fn is_safe(index: &Index, usage: &Usage, phrase: &Phrase, written: &str) -> bool {
    let capitals = |text: &str| text.matches(char::is_uppercase).count();
    let is_settled = usage.habit(written) == Some(Habit::Settled);
    let is_meant = match capitals(written) {
        // Folders, services and values are in lower case.
        0 => {
            let is_shown = || phrase.reads_as_name() || usage.right.shares_noun_with(index, phrase);
            usage.name.lower_case == LowerCase::Fault
                && !phrase.is_qualifier()
                && (index.is_small() || is_settled && is_shown())
        }
        // Writers drop capitals by a slip. One who adds them may have a label, an older product or another maker's.
        own => {
            let wanted = capitals(usage.name.text);
            own <= wanted || usage.habit(written).is_some() || index.is_small() && wanted > 0
        }
    };
    is_meant && !may_be_namesake(index, usage, phrase, written)
}

/// Large docs have programs, values and words of their own with a name's letters.
fn doubt_in_large_docs(
    index: &Index,
    usage: &Usage,
    phrase: &Phrase,
    written: &str,
    wanted: &str,
) -> Option<&'static str> {
    let (casing, is_unsettled) = (Casing::of(written), usage.habit(written) < Some(Habit::Settled));
    let is_code = index.usage.is_seen_as(phrase.first().word, Sighting::Inline);
    let may_be_namesake = may_be_namesake(index, usage, phrase, written);
    // Schemes, formats and settings are named after acronyms: `https is assumed`.
    let may_be_value = || {
        Casing::of(usage.name.text) == Casing::Capitals
            && (!phrase.is_in_noun_phrase() || usage.habit(written).is_none())
    };
    // `When a QEMU guest stops, the qemu hook runs.` `Pass it to cmake.`
    let may_be_program = || {
        let is_bare =
            usage.name.lower_case == LowerCase::Command && !phrase.is_in_noun_phrase() && !phrase.is_qualifier();
        let is_open = is_code && is_unsettled || is_bare && (is_code || is_unsettled);
        usage.name.lower_case != LowerCase::Fault && (is_open || phrase.shares_sentence_with(wanted))
    };
    // `Ottilie Sarif`.
    let may_be_surname = || {
        let is_forename = |token: Token| {
            index.words.casing(token.word) == Casing::Capitalised && !dictionary::is_ordinary(phrase.word_before())
        };
        casing == Casing::Capitalised
            && Casing::of(usage.name.text) == Casing::Capitals
            && usage.right.uses == 0
            && phrase.before().is_some_and(is_forename)
    };
    match () {
        () if index.is_small() => None,
        () if may_be_surname() => Some("it may be a person's name"),
        () if may_be_namesake && is_code || casing == Casing::Lower && (may_be_value() || may_be_program()) => {
            Some(MAY_BE_CODE)
        }
        () => (written.len() <= SHORT && (may_be_namesake || casing == Casing::Capitalised && is_unsettled))
            .then_some("it may be another word"),
    }
}

/// Large docs that never have the name as it should be may mean something else by its letters: a variable `vcenter`,
/// the unit `nAs`, another maker's `Netbox`.
fn may_be_namesake(index: &Index, usage: &Usage, phrase: &Phrase, written: &str) -> bool {
    usage.right.uses == 0
        && !index.is_small()
        && (Casing::of(written) == Casing::Lower || written.len() <= SHORT || phrase.is_beside_name())
}

/// `None` if it is no fault, and else any doubt.
type Verdict = Option<Option<&'static str>>;

fn in_lower_case(index: &Index, usage: &Usage, phrase: &Phrase, written: &str, is_miscased: bool) -> Verdict {
    let (first, kind) = (phrase.first(), usage.name.lower_case);
    let is_code = index.usage.is_seen_as(first.word, Sighting::Inline);
    let is_apart = phrase.stands_alone() || phrase.is_set_off() || first.has(Marks::QUOTED);
    let habit = usage.habit(written);
    let is_acronym = Casing::of(usage.name.text) == Casing::Capitals;
    match kind {
        _ if first.has(Marks::QUOTED)
            || is_apart && (is_code || is_acronym || first.has(Marks::IN_CELL | Marks::IN_HEADWORD)) =>
        {
            None
        }
        _ if kinds::looks_like_acronym(usage.name.text) && is_miscased && phrase.is_in_typed_heading() => {
            Some(Some(MAY_BE_CODE))
        }
        _ if is_miscased && habit == Some(Habit::Settled) && usage.right.shares_noun_with(index, phrase) => Some(None),
        LowerCase::Fault
            if is_miscased
                && !is_apart
                && phrase.is_in_sentence()
                && (!(is_code && is_acronym) || phrase.is_noun() && habit.is_some()) =>
        {
            Some(None)
        }
        LowerCase::Fault if is_miscased => {
            Some((!phrase.reads_as_name() && (is_code || is_apart)).then_some(MAY_BE_CODE))
        }
        LowerCase::Word if is_miscased => {
            let is_everyday = index.lists(first.word).contains(Lists::EVERYDAY);
            let is_likely = !is_everyday || habit == Some(Habit::Settled) || usage.right.uses >= SUBJECT;
            let is_named = phrase.reads_as_name() || phrase.modifies_noun() && is_likely;
            let is_in_usual_company =
                || usage.right.shares_noun_with(index, phrase) || usage.right.shares_preposition_with(index, phrase);
            let is_sure =
                |habit| habit == Habit::Settled || phrase.reads_as_name() && (!is_everyday || is_in_usual_company());
            habit.filter(|_| is_named).map(|habit| (!is_sure(habit)).then_some("it may be the ordinary word"))
        }
        // `promethues` is neither the name nor its command.
        _ if !is_code && phrase.is_in_sentence() && is_misspelled(&usage.name, written) => Some(None),
        _ if phrase.reads_as_name() || phrase.modifies_noun() => {
            Some((habit.is_none() || is_code && !is_miscased).then_some(MAY_BE_CODE))
        }
        _ if !is_code
            && is_miscased
            && habit == Some(Habit::Settled)
            && phrase.is_inside_sentence()
            && !first.has(Marks::IN_LINK) =>
        {
            Some(None)
        }
        _ => {
            let is_prose =
                if is_code { phrase.is_inside_sentence() } else { phrase.is_in_sentence() && !phrase.may_be_typed() };
            (habit.is_some() && is_prose).then_some(Some(MAY_BE_CODE))
        }
    }
}

fn is_misspelled(name: &Name, written: &str) -> bool {
    let [own, wanted] = [written, name.text].map(|text| text.to_lowercase().replace([' ', '-', '.'], ""));
    own.len() > 5
        && !own.starts_with(&wanted)
        && !wanted.starts_with(&own)
        && strsim::osa_distance(&own, &wanted) <= 2
        && !dictionary::is_ordinary(written)
}

fn with_capitals(index: &Index, usage: &Usage, phrase: &Phrase, written: &str, is_miscased: bool) -> Verdict {
    let (name, first, casing) = (&usage.name, phrase.first(), Casing::of(written));
    let is_code = !written.contains(' ') && index.usage.is_seen_as(first.word, Sighting::Inline);
    // `Npm` may open a sentence, unless the project writes `npm` there too.
    let is_asked_for = first.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING | Marks::IN_LINK)
        && Casing::of(name.text) == Casing::Lower
        && written == casing::capitalise(name.text)
        && (usage.leading < 4 * usage.others[written].len() || name.lower_case == LowerCase::Word);
    let is_plain_english = written.split([' ', '-']).all(|word| Casing::of(word) != Casing::Mixed)
        && (name.lower_case == LowerCase::Word
            || written.contains(' ')
                && written.split(' ').all(dictionary::is_ordinary)
                && !casing::is_title_case(written));
    // `Design vs Code Review`.
    let is_two_phrases =
        written.split_once(' ').is_some_and(|(one, _)| Casing::of(one) == Casing::Lower && dictionary::is_small(one));
    // `IPADs` and `IOs` are the plurals of some `IPAD` and `IO`.
    let is_other_plural = casing == Casing::Mixed
        && Casing::of(inflection::acronym(written)) == Casing::Capitals
        && (!kinds::looks_like_acronym(name.text) || name.text.ends_with('S'));
    let is_constant = casing == Casing::Capitals
        && (is_code
            || !phrase.is_in_sentence()
            || first.has(Marks::IN_LINK) && phrase.is_set_off()
            || index.is_in_a_shout(phrase)
            || acronyms::is_listed(written) && !name.text.starts_with(char::is_lowercase));
    // `ReST` and `iDE` are names of their own, beside `REST` and `IDE`.
    let is_own_name = casing == Casing::Mixed
        && Casing::of(name.text) == Casing::Capitals
        && (acronyms::is_name(written) || written.starts_with(char::is_lowercase));
    let is_something_else = is_asked_for
        || is_own_name
        || is_plain_english
        || is_two_phrases
        || is_constant
        || is_other_plural
        || kinds::is_field_name(written) && !written.contains(' ') && !name.text.starts_with(char::is_lowercase);
    // `Xor` in a list of operators, and `set it to MYSQL`.
    let may_be_value = match casing {
        Casing::Capitalised => {
            let may_be_symbol = first.has(Marks::IN_CELL) || written.len() == 2;
            let is_apart = phrase.stands_alone() || may_be_symbol && !phrase.is_in_sentence();
            Casing::of(name.text) == Casing::Capitals && is_apart && !first.has(Marks::IN_HEADING)
        }
        Casing::Capitals => is_miscased && ENGLISH.typing_words.has(phrase.word_before()),
        Casing::Lower | Casing::Mixed => false,
    };
    (!is_miscased && !written.contains(' ') || !is_something_else)
        .then_some((is_code || may_be_value).then_some(MAY_BE_CODE))
}
