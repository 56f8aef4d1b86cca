//! `inconsistent-spelling`: a compound written as one word and as two, or a name of the project's own with a slip in it.

mod compounds;
mod hyphens;
mod slips;

use std::collections::BTreeMap;

use foldhash::HashMap;

use compounds::Uses;

use super::Finding;
use super::habit::{self, Habit, STEADY, Tally};
use super::occurrence::Occurrence;
use crate::facts::{Marks, Sighting, Token};
use crate::index::Index;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection, kinds};

/// Docs of some length have fewer uses than this from one writer, or by chance.
const FIRM: usize = 20;
/// A name's words are often joined for a class or a file and parted for its label, so it needs more.
const FIRM_FOR_NAME: usize = 40;

pub fn check(index: &Index) -> Vec<Finding> {
    let compounds = compounds::uses(index);
    let found = compounds.iter().flat_map(|uses| [compare(index, uses), hyphens::check(index, uses)]);
    found.flatten().flatten().chain(slips::check(index)).collect()
}

/// A compound that the project writes both ways.
struct Compound<'u> {
    closed: Vec<&'u Occurrence>,
    split: Vec<&'u Occurrence>,
    /// One word is the usual way.
    is_closed: bool,
    /// A glossary has the usual way.
    is_listed: bool,
    /// The one word has a capital inside,
    is_name: bool,
    /// or is in the dictionary,
    is_english: bool,
    /// or is also a word of the project's code.
    is_in_code: bool,
    /// Whether most docs have it as one word, if that is known. They do not settle a name.
    is_closed_in_english: Option<bool>,
}

fn compare(index: &Index, uses: &Uses) -> Option<Vec<Finding>> {
    let compound = Compound::new(index, uses)?;
    let mut tally = Tally::default();
    compound.usual().iter().filter(|each| index.shows_habits(each.page)).for_each(|each| tally.add(index, each));
    let habit = Habit::of(&tally, habit::against(index, compound.odd().iter().copied()))
        .or(compound.is_listed.then_some(Habit::Leaning))?;
    let spelling = commonest(index, compound.usual(), compound.is_name);
    let is_standard = compound.is_standard();
    let is_thin = tally.uses < index.in_proportion(if compound.is_name { FIRM_FOR_NAME } else { FIRM });
    let habit = match () {
        () if is_standard && !compound.is_closed && compound.is_in_code => Habit::Leaning,
        () if is_standard => Habit::Settled,
        () if compound.is_two_things(index, &tally, &spelling) => return None,
        () if is_thin || compound.is_contrary() || compound.may_be_two_things(index, &tally) => Habit::Leaning,
        () => habit,
    };
    let on_page = |faults: &[(Occurrence, String)]| {
        let habit = if faults.len() >= STEADY && !index.is_small() { Habit::Leaning } else { habit };
        habit::findings(index, &spelling, &tally, habit, faults.iter().cloned())
    };
    let faults = compound.faults(index, &spelling);
    let pages = faults.chunk_by(|(one, _), (next, _)| one.page == next.page);
    Some(pages.flat_map(on_page).collect())
}

impl<'u> Compound<'u> {
    fn new(index: &Index, uses: &'u Uses) -> Option<Self> {
        uses.closed.first()?;
        let split: Vec<&Occurrence> = uses.split.iter().filter(|each| is_compound(index, each)).collect();
        split.first()?;
        let is_prose = |each: &&Occurrence| !each.phrase(index).is_literal() && !each.phrase(index).is_joined();
        let closed: Vec<&Occurrence> = uses.closed.iter().filter(is_prose).collect();
        let word = closed.first()?.phrase(index).first().word;
        let is_english = dictionary::is_ordinary(index.words.text(word));
        let is_name = mostly(index, &closed, Casing::has_inner_capital);
        let is_one_word =
            ENGLISH.closed_compounds.has(&inflection::singular(index.words.text(index.words.lower(word))));
        let is_in_glossary =
            |written: String| index.is_in_glossary(&inflection::singular(&written)) || index.is_in_glossary(&written);
        let listed = [&closed, &split].map(|uses| uses.iter().take(8).any(|each| is_in_glossary(each.written(index))));
        let is_inline = |each: &&Occurrence| index.usage.is_seen_as(each.phrase(index).first().word, Sighting::Inline);
        (listed != [true; 2]).then(|| Self {
            is_closed: listed[0] || !listed[1] && closed.len() >= split.len(),
            is_listed: listed[0] || listed[1],
            is_name,
            is_english,
            is_in_code: closed.iter().take(8).any(is_inline),
            is_closed_in_english: (!is_name && (is_one_word || uses.standard.is_some())).then_some(is_one_word),
            closed,
            split,
        })
    }

    fn usual(&self) -> &[&'u Occurrence] {
        if self.is_closed { &self.closed } else { &self.split }
    }

    fn odd(&self) -> &[&'u Occurrence] {
        if self.is_closed { &self.split } else { &self.closed }
    }

    /// The one word may be the code's alone.
    fn is_code(&self) -> bool {
        self.is_in_code && !self.is_english
    }

    /// Most docs write it as this project does, so that the odd uses are no second term.
    fn is_standard(&self) -> bool {
        self.is_closed_in_english == Some(self.is_closed)
    }

    /// Most docs write it the other way, so that the odd uses are good English.
    fn is_contrary(&self) -> bool {
        self.is_closed_in_english == Some(!self.is_closed) && !self.is_listed
    }

    /// Some use in two words ends in an ordinary word in lower case.
    fn has_plain(&self, index: &Index) -> bool {
        let mut lasts = self.split.iter().map(|each| index.words.text(last(index, each).word));
        lasts.any(|last| Casing::of(last) == Casing::Lower && dictionary::is_ordinary(last))
    }

    fn is_two_things(&self, index: &Index, tally: &Tally, spelling: &str) -> bool {
        let Self { is_closed, is_name, .. } = *self;
        let is_rare = !self.is_english && tally.pages < 3 && !self.is_listed && !index.is_small();
        let is_miscased = || index.names().is_other_name(self.closed[0].page, self.closed[0].tokens.start, spelling);
        match is_name {
            // `service account` is plain English beside the type `ServiceAccount`. `startPos` is a field, `plain-xml` a
            // slug, and `MacOS` itself a fault.
            true => {
                self.has_plain(index)
                    || kinds::is_field_name(spelling)
                    || !spelling.contains(char::is_uppercase)
                    || if is_closed { is_miscased() } else { self.is_code() }
            }
            false => self.is_code() || is_closed && is_rare,
        }
    }

    fn may_be_two_things(&self, index: &Index, tally: &Tally) -> bool {
        // Where a dictionary or a command's syntax has the one word, writing it so is no slip.
        if !self.is_closed {
            let word = index.words.lower(self.closed[0].phrase(index).first().word);
            return self.is_english || index.usage.is_seen_as(word, Sighting::Placeholder);
        }
        // `lease queries` may mean just what it says, beside `Leasequery`.
        let is_own_term =
            !self.is_english && !self.is_listed && mostly(index, &self.closed, |casing| casing == Casing::Capitalised);
        let is_open = |each: &&Occurrence| {
            let last = last(index, each);
            last.has(Marks::AFTER_SPACE) && (is_own_term || ENGLISH.open_endings.has(index.words.text(last.word)))
        };
        // `Ceph NFS` may be Ceph's NFS, beside the type `CephNFS`. So may a half that is itself words run together.
        let is_owner = |each: &&Occurrence| {
            let first = each.phrase(index).first().word;
            self.is_code() && index.usage.count(first) > 2 * tally.uses
                || kinds::is_camel_case_name(index.words.text(first))
        };
        // `TODO` is a marker, and `To-Do` a word.
        let is_shouted = self.is_english && mostly(index, &self.closed, |casing| casing == Casing::Capitals);
        is_shouted || self.split.iter().any(is_open) || self.split.iter().all(is_owner)
    }

    /// The odd uses that are the writer's to change, each with what it should be.
    fn faults(&self, index: &Index, spelling: &str) -> Vec<(Occurrence, String)> {
        let Self { is_closed, is_name, .. } = *self;
        let has_plain = self.has_plain(index) || !spelling.contains(char::is_uppercase);
        let is_title =
            !is_closed && self.split.iter().filter(|each| is_titled(index, each)).count() * 2 > self.split.len();
        let is_common_noun = mostly(index, &self.closed, |casing| casing == Casing::Lower);
        let is_fault = |each: &&&Occurrence| {
            let phrase = each.phrase(index);
            let is_free = !index.is_spoken_for(each.page, each.tokens.start) || is_closed && !is_one_term(index, each);
            // Outside a sentence, words that are run together are a label or a name in a program.
            let is_prose = || phrase.is_in_sentence() && !phrase.is_set_off() && !phrase.first().has(Marks::IN_LINK);
            // Inside one, a capital makes a name of them: `Hashtable`.
            let is_proper = index.words.casing(phrase.first().word) != Casing::Lower
                && !phrase.first().has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
            is_free
                && match is_closed {
                    // The words of a longer name are spelled as its owner has them: `Cascading Style Sheets`.
                    true if is_name => !phrase.first().has(Marks::SLUG),
                    true if is_common_noun && is_titled(index, each) && !self.is_standard() => false,
                    true => index.words.casing(last(index, each).word) == Casing::Lower || !phrase.is_beside_name(),
                    // A product's folder and package have its name so.
                    false if is_title && index.words.casing(phrase.first().word) == Casing::Lower => false,
                    false if self.is_standard() => {
                        is_prose() && !is_proper && !kinds::is_camel_case_name(&each.written(index))
                    }
                    false => {
                        (self.is_english || is_name && !phrase.stands_alone() || is_prose())
                            && !(has_plain && kinds::is_camel_case_name(&each.written(index)))
                    }
                }
        };
        // Two words may take a hyphen only before a noun: `at the top level`, `a top-level key`.
        let in_place = |is_before_noun: bool| {
            let alike: Vec<&Occurrence> = self
                .split
                .iter()
                .copied()
                .filter(|each| each.phrase(index).is_before_noun() == is_before_noun)
                .collect();
            if alike.is_empty() { spelling.to_owned() } else { commonest(index, &alike, is_title) }
        };
        let by_place = (!is_closed && !is_name && !self.is_listed).then(|| [false, true].map(in_place));
        let with_wanted = |&each: &&Occurrence| {
            let own =
                by_place.as_ref().map_or(spelling, |both| &both[usize::from(each.phrase(index).is_before_noun())]);
            (each.clone(), respelled(index, each, own, is_name || is_title))
        };
        self.odd().iter().filter(is_fault).map(with_wanted).collect()
    }
}

fn last(index: &Index, each: &Occurrence) -> Token {
    index.facts(each.page).tokens[each.tokens.end - 1]
}

/// A sentence gives the second word a capital, as it does in a name such as `Berth Board`.
fn is_titled(index: &Index, each: &Occurrence) -> bool {
    let last = last(index, each);
    index.words.casing(last.word) == Casing::Capitalised
        && !last.has(Marks::IN_HEADING)
        && each.phrase(index).is_in_sentence()
}

fn mostly(index: &Index, uses: &[&Occurrence], test: fn(Casing) -> bool) -> bool {
    uses.iter().filter(|each| test(index.words.casing(each.phrase(index).first().word))).count() * 2 > uses.len()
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
    let (phrase, second) = (each.phrase(index), last(index, each));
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
    let is_loose = || ENGLISH.loose_compounds.iter().any(|own| own.0 == one && own.1 == inflection::singular(other));
    // A standard or a yearly release is cited both ways: `RFC 3986`.
    let is_numbered = other.len() > 2 && other.bytes().all(|byte| byte.is_ascii_digit());
    !phrase.is_joined() && !is_verb && !starts_name && !is_parted && !is_numbered && !is_loose()
}

/// In the singular; and in lower case, unless it is a name.
fn commonest(index: &Index, uses: &[&Occurrence], is_name: bool) -> String {
    let mut alike = HashMap::<_, (&Occurrence, usize)>::default();
    for each in uses {
        let (first, last) = (each.phrase(index).first(), last(index, each));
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
