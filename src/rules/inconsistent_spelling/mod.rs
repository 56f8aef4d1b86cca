//! `inconsistent-spelling`: a compound written as one word and as two, or a name of the project's own with a slip in it.

mod compounds;
mod slips;

use std::collections::BTreeMap;

use foldhash::HashMap;

use compounds::Uses;

use super::Finding;
use super::habit::{self, Habit, Occurrence, Tally};
use crate::base::Edition;
use crate::facts::{Marks, Phrase, Sighting};
use crate::index::Index;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection, kinds};

/// So many uses on one page are no slips.
const STEADY: usize = 3;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings: Vec<Finding> =
        compounds::uses(index).iter().filter_map(|uses| compare(index, uses)).flatten().collect();
    findings.extend(slips::check(index));
    findings
}

fn compare(index: &Index, uses: &Uses) -> Option<Vec<Finding>> {
    uses.split.first().and(uses.closed.first())?;
    let closed: Vec<&Occurrence> =
        uses.closed.iter().filter(|each| !each.phrase(index).is_literal() && !each.phrase(index).is_joined()).collect();
    let split: Vec<&Occurrence> = uses.split.iter().filter(|each| is_compound(index, each)).collect();
    let is_listed = |uses: &[&Occurrence]| {
        uses.iter().take(8).any(|each| {
            index.is_in_glossary(&inflection::singular(&each.written(index)))
                || index.is_in_glossary(&each.written(index))
        })
    };
    let listed = [is_listed(&closed), is_listed(&split)];
    let is_closed = if listed[0] != listed[1] { listed[0] } else { closed.len() >= split.len() };
    let (usual, odd) = if is_closed { (&closed, &split) } else { (&split, &closed) };
    let mut tally = Tally::default();
    usual.iter().filter(|each| index.shows_habits(each.page)).for_each(|each| tally.add(each));
    let habit = Habit::of(&tally, odd.len())
        .or((listed[0] != listed[1]).then_some(Habit::Leaning))
        .filter(|_| listed != [true; 2] && !odd.is_empty())?;

    let word = closed.first()?.phrase(index).first().word;
    let mostly = |test: fn(Casing) -> bool| {
        closed.iter().filter(|each| test(index.words.casing(each.phrase(index).first().word))).count() * 2
            > closed.len()
    };
    let is_name = mostly(Casing::has_inner_capital);
    let is_english = dictionary::is_ordinary(index.words.text(word));
    let is_code = !is_english
        && closed.iter().take(8).any(|each| index.usage.is_seen_as(each.phrase(index).first().word, Sighting::Inline));
    // `service account` is plain English beside the type `ServiceAccount`.
    let is_plain = |each: &&Occurrence| {
        let last = index.words.text(index.facts(each.page).tokens[each.tokens.end - 1].word);
        Casing::of(last) == Casing::Lower && dictionary::is_ordinary(last)
    };
    if is_code && !(is_name && is_closed)
        || is_name && split.iter().any(is_plain)
        || is_closed && !is_english && !is_name && tally.pages < 3 && !listed[0] && !index.is_small()
    {
        return None;
    }
    // Where a dictionary has the one word, writing it so is no slip. Nor are some two words.
    let is_open = |each: &&Occurrence| {
        let last = index.facts(each.page).tokens[each.tokens.end - 1];
        last.has(Marks::AFTER_SPACE) && ENGLISH.open_endings.has(index.words.text(last.word))
    };
    // Two plain words may mean just what they say, beside a term with a capital: `lease queries` and `Leasequery`.
    let is_own_term = !is_english && !is_name && !listed[0] && mostly(|casing| casing == Casing::Capitalised);
    let is_spaced = |each: &&Occurrence| index.facts(each.page).tokens[each.tokens.end - 1].has(Marks::AFTER_SPACE);
    let is_no_slip = match is_closed {
        true => odd.iter().any(is_open) || is_own_term && odd.iter().any(is_spaced),
        false => is_english,
    };
    // `Ceph NFS` may be Ceph's NFS, beside the type `CephNFS`. So may a half that is itself words run together.
    let is_owner = |each: &&Occurrence| {
        let first = each.phrase(index).first().word;
        is_code && index.usage.count(first) > 2 * tally.uses || kinds::is_camel_case_name(index.words.text(first))
    };
    // `TODO` is a marker, and `To-Do` a word.
    let is_shouted = is_english && index.words.casing(word) == Casing::Capitals;
    let habit =
        if is_no_slip || is_closed && (is_shouted || odd.iter().all(is_owner)) { Habit::Leaning } else { habit };
    let spelling = commonest(index, usual, is_name);
    // `startPos` is a field, `plain-xml` a slug, and `MacOS` itself a fault.
    let is_fault = is_closed && index.names().is_other_name(closed[0].page, closed[0].tokens.start, &spelling);
    if is_name && (kinds::is_field_name(&spelling) || !spelling.contains(char::is_uppercase) || is_fault) {
        return None;
    }
    let faults = odd.iter().filter(|each| {
        !index.is_spoken_for(each.page, each.tokens.start) || each.tokens.len() > 1 && !is_one_term(index, each)
    });
    // Outside a sentence, words that are run together are a label or a name in a program.
    let faults = faults.filter(|each| {
        let phrase = each.phrase(index);
        let is_prose = phrase.is_in_sentence() && !phrase.is_set_off() && !phrase.first().has(Marks::IN_LINK);
        is_closed || is_english || is_name || is_prose
    });
    // The words of a longer name are spelled as its owner has them: `Cascading Style Sheets`.
    let is_in_name = |each: &Occurrence| {
        let last = index.facts(each.page).tokens[each.tokens.end - 1];
        is_closed && !is_name && index.words.casing(last.word) != Casing::Lower && each.phrase(index).is_beside_name()
    };
    let faults = faults.filter(|each| !is_in_name(each));
    let has_plain = split.iter().any(is_plain) || !spelling.contains(char::is_uppercase);
    let faults = faults.filter(|each| !has_plain || !kinds::is_camel_case_name(&each.written(index)) || is_closed);
    // Two words may take a hyphen only before a noun: `at the top level`, `a top-level key`.
    let in_place = |is_before_noun: bool| {
        let alike: Vec<&Occurrence> =
            usual.iter().copied().filter(|each| each.phrase(index).is_before_noun() == is_before_noun).collect();
        if alike.is_empty() { spelling.clone() } else { commonest(index, &alike, is_name) }
    };
    let by_place = (!is_closed && !is_name && !listed[1]).then(|| [false, true].map(in_place));
    let faults = faults.map(|&each| {
        let own = by_place.as_ref().map_or(&spelling, |both| &both[usize::from(each.phrase(index).is_before_noun())]);
        (each.clone(), respelled(index, each, own, is_name))
    });
    let (faults, edition) = (faults.collect::<Vec<_>>(), if is_name { Edition::SECOND } else { Edition::FIRST });
    let on_page = |faults: &[(Occurrence, String)]| {
        // A page that keeps to its spelling may have a term of its own: the `tagfile` of a command's syntax.
        let is_steady = !index.is_small() && faults.len() >= STEADY;
        habit::findings(
            index,
            &spelling,
            &tally,
            if is_steady { Habit::Leaning } else { habit },
            faults.iter().cloned(),
        )
    };
    let pages = faults.chunk_by(|(one, _), (next, _)| one.page == next.page);
    Some(pages.flat_map(on_page).map(|finding| finding.since(edition)).collect())
}

/// Whether a glossary or a well-known name has both words, so that they stand apart by its rule.
fn is_one_term(index: &Index, each: &Occurrence) -> bool {
    [index.mentions.on(each.page), index.names().on(each.page)].iter().any(|mentions| {
        let at = mentions.partition_point(|mention| mention.tokens().end < each.tokens.end);
        mentions.get(at).is_some_and(|mention| mention.tokens().start <= each.tokens.start)
    })
}

/// Whether two words side by side are one noun, and not parts of a longer name or a verb with its object.
fn is_compound(index: &Index, each: &Occurrence) -> bool {
    let (phrase, second): (Phrase, _) = (each.phrase(index), index.facts(each.page).tokens[each.tokens.end - 1]);
    let is_particle =
        index.words.casing(second.word) == Casing::Lower && index.lists(second.word).contains(Lists::FUNCTION);
    let is_used_as_verb = ENGLISH.verb_cues.has(phrase.word_before()) || dictionary::is_article(phrase.word_after());
    let is_verb = match second.has(Marks::AFTER_SPACE) {
        true => is_particle || is_used_as_verb,
        false => is_particle && is_used_as_verb,
    };
    let starts_name =
        index.words.casing(phrase.first().word) == Casing::Lower && index.words.casing(second.word) != Casing::Lower;
    let is_parted =
        (phrase.first().marks ^ second.marks).intersects(Marks::IN_LINK | Marks::EMPHASISED | Marks::QUOTED);
    let [one, other] = [phrase.first(), second].map(|half| index.words.text(index.words.lower(half.word)));
    let is_loose = || ENGLISH.loose_compounds.with(one).is_some_and(|own| own == (one, &inflection::singular(other)));
    !phrase.is_joined() && !is_verb && !starts_name && !is_parted && !is_loose()
}

/// In the singular; and in lower case, unless it is a name.
fn commonest(index: &Index, uses: &[&Occurrence], is_name: bool) -> String {
    let mut alike = HashMap::<_, (&Occurrence, usize)>::default();
    for each in uses {
        let (first, last) = (each.phrase(index).first(), index.facts(each.page).tokens[each.tokens.end - 1]);
        alike.entry((first.word, last.separator(), last.word)).or_insert((each, 0)).1 += 1;
    }
    let mut counts = BTreeMap::<String, usize>::new();
    for (each, count) in alike.into_values() {
        let written = each.written(index);
        let (head, last) = written.split_at(written.rfind([' ', '-']).map_or(0, |at| at + 1));
        *counts
            .entry(if is_name {
                written.clone()
            } else {
                format!("{head}{}", inflection::singular(last)).to_lowercase()
            })
            .or_default() += count;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(spelling, _)| spelling).unwrap_or_default()
}

/// The letters of `each`, parted as `spelling` is.
fn respelled(index: &Index, each: &Occurrence, spelling: &str, is_name: bool) -> String {
    let (written, letters) = (each.written(index), |text: &str| text.replace([' ', '-'], "").to_lowercase());
    let wanted = match letters(&written) == letters(spelling) {
        true => spelling.to_owned(),
        false if letters(&written).len() < letters(spelling).len() => inflection::singular(spelling).into_owned(),
        false => inflection::plural(spelling),
    };
    // The capitals of `RAM disk` are its own, and none is owed to its place.
    let first = each.phrase(index).first();
    let has_own_capitals = index.words.casing(first.word).has_inner_capital()
        && written.contains(char::is_lowercase)
        && !first.has(Marks::STARTS_SENTENCE);
    if is_name || has_own_capitals { wanted } else { casing::carried_over(&written, spelling, &wanted, true) }
}
