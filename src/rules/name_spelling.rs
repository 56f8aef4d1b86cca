//! `name-spelling`: a well-known name that no glossary has, miscased or misspelled.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::Finding;
use super::habit::{self, Habit, MAY_BE_CODE, Occurrence, Tally};
use crate::facts::{Marks, Phrase, Sighting, Token};
use crate::index::Index;
use crate::knowledge::acronyms;
use crate::knowledge::names::{self, LowerCase, Name};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, count, inflection, kinds};

/// A spelling on this many pages, in nine uses of ten, is the project's own way.
const MANY_PAGES: usize = 8;
/// A slip from a name that the project does not otherwise use needs this many letters to be no chance.
const DISTINCT: usize = 9;
/// With this many uses, a spelling is no slip of the finger.
const OFTEN: usize = 8;
/// So few letters often mean something else too.
const SHORT: usize = 3;
/// With this many uses a name is what the docs are about, and the everyday word is seldom meant.
const SUBJECT: usize = 200;

/// How a project writes one name.
struct Usage {
    name: Name,
    right: Tally,
    /// The right uses that open a sentence, or stand in a heading.
    leading: usize,
    /// By how they are written.
    others: BTreeMap<String, Vec<(Occurrence, String)>>,
}

pub fn check(index: &Index) -> Vec<Finding> {
    let usages = usages(index);
    let mut findings = slips(index, &usages);
    for usage in usages.values() {
        let all = usage.right.uses + usage.others.values().map(Vec::len).sum::<usize>();
        for (written, uses) in &usage.others {
            let found: Vec<Finding> =
                uses.iter().filter_map(|(each, wanted)| judge(index, usage, each, written, wanted)).collect();
            let pages = found.chunk_by(|one, next| one.document == next.document).count();
            if pages >= MANY_PAGES && uses.len() * 10 >= all * 9 {
                findings.push(own_way(&found[0], written, pages));
            } else {
                findings.extend(found);
            }
        }
    }
    findings
}

fn usages(index: &Index) -> BTreeMap<&'static str, Usage> {
    let names = index.names();
    let mut usages = HashMap::<&str, Usage>::default();
    for (page, facts) in index.pages() {
        for mention in names.on(page) {
            let (spelling, name, is_plural) = names.meaning(mention);
            let usage = usages.entry(name.text).or_insert_with(|| Usage {
                name,
                right: Tally::default(),
                leading: 0,
                others: BTreeMap::new(),
            });
            let (each, first) = (Occurrence { page, tokens: mention.tokens() }, facts.tokens[mention.tokens().start]);
            if index.words.text(first.word) == name.text && !is_plural {
                let is_leading = first.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
                usage.leading += usize::from(is_leading);
                // A sentence's first word says nothing of an ordinary word's case.
                if name.lower_case != LowerCase::Word || !is_leading {
                    usage.right.add(&each);
                }
                continue;
            }
            if each.phrase(index).is_in_slug()
                || is_plural && !may_be_plural(index, &name, &facts.tokens[mention.tokens().end - 1])
            {
                continue;
            }
            let (written, wanted) =
                (each.written(index), if is_plural { inflection::plural(name.text) } else { name.text.to_owned() });
            if written == wanted {
                usage.right.add(&each);
            } else if (spelling == name.text || !is_plural) && !each.phrase(index).is_literal() {
                usage.others.entry(written).or_default().push((each, wanted));
            }
        }
    }
    usages
        .into_iter()
        .filter(|(name, _)| !index.config.acronyms.dropped().any(|dropped| dropped.eq_ignore_ascii_case(name)))
        .collect()
}

/// `apis` is a plural of `API`; `dns` and `oops` are not of `DN` and `OOP`.
fn may_be_plural(index: &Index, name: &Name, last: &Token) -> bool {
    let text = index.words.text(last.word);
    name.lower_case != LowerCase::Word
        && name.text.rsplit(' ').next().is_some_and(|last| Casing::of(last).has_inner_capital())
        && text.ends_with('s')
        && !dictionary::is_ordinary(text)
        && !acronyms::is_listed(&text.to_uppercase())
}

/// The finding for one use that is not written as the name is, unless it is something else.
fn judge(index: &Index, usage: &Usage, each: &Occurrence, written: &str, wanted: &str) -> Option<Finding> {
    let phrase = each.phrase(index);
    let is_overruled =
        each.tokens.clone().any(|token| index.mentions.covers(each.page, token)) || index.is_vouched_for(written);
    // The `Os` of `I/Os`.
    let is_half = phrase.first().has(Marks::AFTER_SLASH) && index.words.text(phrase.near(1)[0].word).len() == 1;
    if is_overruled || is_half || phrase.is_in_hyphenated_name() || phrase.first().has(Marks::AT_SYMBOL) {
        return None;
    }
    let is_miscased = written.eq_ignore_ascii_case(wanted);
    let doubt = match written.contains(char::is_uppercase) {
        false => in_lower_case(index, usage, &phrase, written, is_miscased)?,
        true => with_capitals(index, usage, &phrase, written, is_miscased)?,
    };
    // Schemes, formats and settings are named after acronyms: `https is assumed`.
    let may_be_value = !written.contains(char::is_uppercase)
        && Casing::of(usage.name.text) == Casing::Capitals
        && !index.is_small()
        && !phrase.is_in_noun_phrase();
    let may_be_namesake = may_be_namesake(index, usage, &phrase, written);
    let is_own_word = may_be_namesake && index.usage.is_seen_as(phrase.first().word, Sighting::Inline);
    // `When a QEMU guest stops, the qemu hook runs.`
    let may_be_program = Casing::of(written) == Casing::Lower
        && usage.name.lower_case != LowerCase::Fault
        && !index.is_small()
        && (phrase.shares_sentence_with(wanted)
            || index.usage.is_seen_as(phrase.first().word, Sighting::Inline)
                && Habit::of(&usage.right, usage.others[written].len()) < Some(Habit::Settled));
    let doubt = doubt.or((may_be_value || is_own_word || may_be_program).then_some(MAY_BE_CODE));
    let doubt = doubt.or((may_be_namesake && written.len() <= SHORT).then_some("it may be another word"));
    // A spelling that others use is a fault only against the project's own habit.
    let is_tolerated = usage.name.accepts(written) || usage.name.accepts(&inflection::singular(written));
    let habit = Habit::of(&usage.right, usage.others[written].len());
    if is_tolerated
        && (habit.is_none()
            || acronyms::is_listed(inflection::acronym(written)) && !usage.name.text.starts_with(char::is_lowercase))
    {
        return None;
    }
    let doubt = doubt.or((is_tolerated && habit < Some(Habit::Settled))
        .then_some("both are in use, and a glossary entry would settle it"));
    let others = usage.others[written].len();
    let is_convention =
        (Casing::of(written) == Casing::Lower || !index.is_small()) && others >= OFTEN && others > usage.right.uses;
    let doubt =
        doubt.or(is_convention.then_some("these docs mostly write it so, and a glossary entry would settle it"));
    // Docs that often have it in lower case may have a tool or a value of that name.
    let is_safe_in_lower_case =
        usage.name.lower_case == LowerCase::Fault && !phrase.is_qualifier() && (habit.is_some() || index.is_small());
    let is_safe = (written.contains(char::is_uppercase) || is_safe_in_lower_case) && !may_be_namesake;
    Some(
        each.finding(index, usage.name.text, format!("`{written}` should be `{wanted}`"), wanted, is_safe)
            .doubted(doubt),
    )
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
    let habit = Habit::of(&usage.right, usage.others[written].len());
    let is_acronym = Casing::of(usage.name.text) == Casing::Capitals;
    match kind {
        _ if first.has(Marks::QUOTED)
            || is_apart && (is_code || is_acronym || first.has(Marks::IN_CELL | Marks::IN_HEADWORD)) =>
        {
            None
        }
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
            let is_sure = |habit| habit == Habit::Settled || phrase.reads_as_name() && !is_everyday;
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
    // `ReST` is a name of its own, beside `REST`.
    let is_something_else = is_asked_for
        || casing == Casing::Mixed && Casing::of(name.text) == Casing::Capitals && acronyms::is_name(written)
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

fn own_way(first: &Finding, written: &str, pages: usize) -> Finding {
    let message = format!("these docs write `{}` as `{written}`, on {}", first.term, count(pages, "page"));
    let finding = Finding::new(first.document, first.span.clone(), &first.term, message).once();
    let finding = finding.help(format!("to have them fixed, add `{}` to the glossary", first.term));
    finding.doubted(Some(format!("to keep it, add `{written}`")))
}

fn slips(index: &Index, usages: &BTreeMap<&str, Usage>) -> Vec<Finding> {
    let is_used = |name: &str| usages.get(name).is_some_and(|usage| usage.right.uses >= 3);
    let is_distinct = |name: &Name| {
        name.text.len() >= DISTINCT && name.lower_case == LowerCase::Fault && !index.is_dropped(name.text)
    };
    let long = names::spellings(|first| first.len() >= DISTINCT)
        .filter(|(spelling, name)| *spelling == name.text && is_distinct(name));
    let used = usages
        .values()
        .map(|usage| usage.name)
        .filter(|name| is_used(name.text) && (name.lower_case != LowerCase::Word || name.text.len() >= DISTINCT));
    let names =
        used.chain(long.map(|(_, name)| name)).map(|name| name.text).filter(|name| !kinds::looks_like_acronym(name));
    let finding = |(each, name): (Occurrence, &str)| {
        let message = format!("`{}` looks like a misspelling of `{name}`", each.written(index));
        each.finding(index, name, message, name, false)
    };
    habit::slips(index, names).into_iter().map(finding).collect()
}
