//! `inconsistent-spelling`: a compound written as one word and as two, or a name of the project's own with a slip in it.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::Finding;
use super::habit::{self, Habit, Occurrence, Tally};
use crate::base::Edition;
use crate::facts::{Marks, Phrase, Sighting, WordId};
use crate::index::Index;
use crate::index::usage::Use;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, fit, inflection, kinds};

/// What a word may be: a compound in one word, or its first or second half.
const CLOSED: u8 = 1;
const FIRST: u8 = 2;
const SECOND: u8 = 4;
/// A word that the project uses this often is one of its names.
const HABITUAL: usize = 5;
/// A name of so many letters is one slip from no other by chance, so fewer uses do.
const LONG: usize = 12;

/// A compound's first half, and its second in the singular, in lower case.
type Halves = (WordId, WordId);

/// The uses of a compound.
#[derive(Default)]
struct Uses {
    closed: Vec<Occurrence>,
    split: Vec<Occurrence>,
}

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings: Vec<Finding> = uses(index).iter().filter_map(|uses| compare(index, uses)).flatten().collect();
    findings.extend(slips(index));
    findings
}

/// Each word of the project, in lower case, that two others make when they are run together.
fn compounds(index: &Index) -> HashMap<WordId, Halves> {
    let words = index.words;
    let is_half = |id: WordId| index.lists(id).intersects(Lists::EVERYDAY | Lists::COMPUTING);
    let mut compounds = HashMap::default();
    for id in words.ids().filter(|&id| index.usage.count(id) > 0 && (4..=24).contains(&words.length(id))) {
        let (text, lower) = (words.text(id), words.text(words.lower(id)));
        let is_repeat = words.casing(id) == Casing::Capitalised && index.usage.count(words.lower(id)) > 0;
        if is_repeat || !text.is_ascii() || index.lists(id).contains(Lists::FUNCTION) {
            continue;
        }
        let halves = |at: usize| {
            let (first, rest) = (words.get(&lower[..at])?, &lower[at..]);
            let other_number =
                || words.get(&inflection::singular(rest)).or_else(|| words.get(&inflection::plural(rest)));
            Some((first, words.get(rest).or_else(other_number)?))
        };
        // `set up` and `log in` are verbs beside their nouns, and `may be` is no `maybe`.
        let is_loose = |half: WordId| index.lists(half).contains(Lists::FUNCTION);
        let may_lead = |first: WordId| {
            is_half(first) && !(is_loose(first) && dictionary::is_ordinary(text))
                || ENGLISH.prefixes.has(words.text(first))
        };
        // Most rests are no word in either number, which is quicker to tell than what the other number would be.
        let may_be_word = |rest: &str| {
            words.get(rest.strip_suffix('s').unwrap_or(rest)).or(words.get(rest)).is_some()
                || dictionary::is_ordinary(rest)
        };
        let found = match words.casing(id) {
            Casing::Lower | Casing::Capitalised if text.len() >= 6 => {
                let may_lead = |&at: &usize| words.get(&lower[..at]).is_some_and(may_lead);
                (3..=text.len() - 3)
                    .filter(may_lead)
                    .filter(|&at| may_be_word(&lower[at..]))
                    .filter_map(halves)
                    .find(|&(_, second)| is_half(second) && !is_loose(second))
            }
            Casing::Capitals | Casing::Mixed => {
                let is_verb = |second: WordId| is_loose(second) && dictionary::is_ordinary(lower);
                seams(text).into_iter().find_map(halves).filter(|&(_, second)| !is_verb(second))
            }
            _ => None,
        };
        if let Some((first, second)) = found {
            let entry = compounds.entry(words.lower(id)).or_insert((first, second));
            // Spellings of one word may part differently, and no order of reading may choose between them.
            *entry = std::cmp::min_by_key(*entry, (first, second), |(first, _)| words.text(*first).len());
        }
    }
    compounds
}

/// Where a name may be two words joined: `Flow|Deck`, `ROS|2`, `BL|Touch`.
fn seams(name: &str) -> Vec<usize> {
    match &fit::parts(name)[..] {
        _ if kinds::is_field_name(name) => Vec::new(),
        [_] => name
            .find(char::is_lowercase)
            .filter(|&at| at > 2 && name.len() - at > 1)
            .map(|at| at - 1)
            .into_iter()
            .collect(),
        parts => parts.iter().map(|part| part.start).filter(|&at| at > 1).collect(),
    }
}

/// The singular of each second half, under both its numbers.
fn singulars(index: &Index, seconds: impl Iterator<Item = WordId>) -> HashMap<WordId, WordId> {
    let words = index.words;
    let with_singular = |second| (words.get(&inflection::singular(words.text(second))).unwrap_or(second), second);
    let mut pairs: Vec<(WordId, WordId)> = seconds.collect::<HashSet<_>>().into_iter().map(with_singular).collect();
    // `ids` looks like a singular, and is also the plural of `id`. The shortest holds, in any order of reading.
    pairs.sort_by_key(|&(one, _)| (words.length(one), words.text(one)));
    let mut singulars = HashMap::default();
    for (one, second) in pairs {
        let shortest = *singulars.entry(one).or_insert(one);
        let many = words.get(&inflection::plural(words.text(one)));
        many.into_iter().chain([second]).for_each(|word| _ = singulars.entry(word).or_insert(shortest));
    }
    singulars
}

fn uses(index: &Index) -> Vec<Uses> {
    let (words, compounds) = (index.words, compounds(index));
    let singulars = singulars(index, compounds.values().map(|(_, second)| *second));
    // A compound's place in the result, by its halves and by its one word.
    let (mut by_halves, mut by_word) = (HashMap::<Halves, usize>::default(), HashMap::default());
    let mut roles = vec![0_u8; words.ids().len()];
    singulars.keys().for_each(|second| roles[second.index()] |= SECOND);
    for (&closed, (first, second)) in &compounds {
        roles[closed.index()] |= CLOSED;
        roles[first.index()] |= FIRST;
        let next = by_halves.len();
        by_word.insert(closed, *by_halves.entry((*first, singulars[second])).or_insert(next));
    }
    let roles: Vec<u8> = words.ids().map(|id| roles[words.lower(id).index()]).collect();
    let mut uses: Vec<Uses> = by_halves.iter().map(|_| Uses::default()).collect();
    let mut candidates = Vec::new();
    for (page, facts) in index.pages() {
        // Which words are worth a look cannot be predicted, so they are picked out with no branch.
        candidates.resize(candidates.len().max(facts.tokens.len()), 0);
        let (mut count, mut follows_first) = (0, false);
        for (at, token) in facts.tokens.iter().enumerate() {
            let role = roles[token.word.index()];
            let follows_first = std::mem::replace(&mut follows_first, role & FIRST != 0) & token.has(Marks::IN_PHRASE);
            candidates[count] = at;
            count += usize::from((role & CLOSED != 0) | follows_first & (role & SECOND != 0));
        }
        let lower = |at: usize| words.lower(facts.tokens[at].word);
        for &at in &candidates[..count] {
            if let Some(&place) = by_word.get(&lower(at)) {
                uses[place].closed.push(Occurrence { page, tokens: at..at + 1 });
            }
            if let Some(&second) =
                singulars.get(&lower(at)).filter(|_| at > 0 && facts.tokens[at].has(Marks::IN_PHRASE))
                && let Some(&place) = by_halves.get(&(lower(at - 1), second))
            {
                uses[place].split.push(Occurrence { page, tokens: at - 1..at + 1 });
            }
        }
    }
    uses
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
    let is_name =
        closed.iter().filter(|each| index.words.casing(each.phrase(index).first().word).has_inner_capital()).count()
            * 2
            > closed.len();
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
    let is_no_slip = if is_closed { odd.iter().all(is_open) } else { is_english };
    // `Ceph NFS` may be Ceph's NFS, beside the type `CephNFS`.
    let is_owner = |each: &&Occurrence| index.usage.count(each.phrase(index).first().word) > 2 * tally.uses;
    let habit = if is_no_slip || is_code && is_closed && odd.iter().all(is_owner) { Habit::Leaning } else { habit };
    let spelling = commonest(index, usual, is_name);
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
    let edition = if is_name { Edition::SECOND } else { Edition::FIRST };
    Some(
        habit::findings(index, &spelling, &tally, habit, faults)
            .into_iter()
            .map(|finding| finding.since(edition))
            .collect(),
    )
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
    let is_verb = second.has(Marks::AFTER_SPACE)
        && (is_particle || ENGLISH.verb_cues.has(phrase.word_before()) || dictionary::is_article(phrase.word_after()));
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
    let mut counts = BTreeMap::<String, usize>::new();
    for each in uses {
        let written = each.written(index);
        let (head, last) = written.split_at(written.rfind([' ', '-']).map_or(0, |at| at + 1));
        *counts
            .entry(if is_name {
                written.clone()
            } else {
                format!("{head}{}", inflection::singular(last)).to_lowercase()
            })
            .or_default() += 1;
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

fn slips(index: &Index) -> Vec<Finding> {
    let words = index.words;
    let enough = |name: &str| if name.len() >= LONG { 2 } else { HABITUAL };
    let is_name = |&id: &WordId| {
        index.usage.count(id) >= enough(words.text(id))
            && words.casing(id) != Casing::Capitals
            && !index.lists(id).intersects(!Lists::NAME)
            && !dictionary::is_ordinary(words.text(id))
    };
    let mut names: Vec<WordId> = words.ids().filter(is_name).collect();
    names.sort_by_key(|&id| (std::cmp::Reverse(index.usage.count(id)), words.text(id)));
    let slips = habit::slips(index, names.into_iter().map(|id| words.text(id)));
    // The handles that changelogs repeat, and the words of translations, are no names of the project.
    let mut uses = HashMap::<WordId, Vec<Use>>::default();
    for (name, each) in index.usage.of_unusual(slips.iter().filter_map(|(_, name)| words.get(name))) {
        uses.entry(name).or_default().extend(Some(each).filter(|each| index.shows_habits(each.page())));
    }
    uses.retain(|_, uses| {
        let sample = uses.iter().step_by(1 + uses.len() / 8);
        sample.clone().filter(|&&each| index.phrase(each).is_in_other_language()).count() * 3 < sample.len()
    });
    let finding = |(each, name): (Occurrence, &str)| {
        let (written, uses) = (each.written(index), uses.get(&words.get(name)?)?.len());
        let is_also_lower = words.get(name).is_some_and(|name| index.usage.count(words.lower(name)) >= HABITUAL);
        let wanted = match Casing::of(name) {
            Casing::Lower | Casing::Capitalised if is_also_lower => casing::like(&written, &name.to_lowercase()),
            Casing::Lower => casing::like(&written, name),
            _ => name.to_owned(),
        };
        let message = format!("`{written}` looks like a misspelling of `{wanted}`");
        let rarity = uses / index.usage.count(each.phrase(index).first().word).max(1);
        let is_singular = name.strip_suffix('s').is_some_and(|one| one.eq_ignore_ascii_case(&written));
        // `Michal` is no slip for `Michael`, nor `Sigmod` inside a sentence for `sigmoid`.
        let has_own_capital =
            is_also_lower && !each.phrase(index).first().has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
        let may_be_other = Casing::of(&written) == Casing::Capitalised
            && !Casing::of(name).has_inner_capital()
            && (kinds::is_proper_name(name) || has_own_capital || each.phrase(index).is_beside_name());
        let doubt = (rarity < 9 || may_be_other).then_some("if it is another name, add it to the glossary");
        // `Geneator`, copied from page to page, is itself a slip.
        let is_near = |word: &str, other: &str| strsim::osa_distance(word, &other.to_lowercase()) == 1;
        let has_better = || {
            let alike = words.ids().map(|id| words.text(id)).filter(|word| word.len().abs_diff(name.len()) < 2);
            let mut alike = alike.filter(|word| word.as_bytes().first() == Some(&(name.as_bytes()[0] | 32)));
            alike.any(|word| dictionary::is_ordinary(word) && is_near(word, name) && is_near(word, &written))
        };
        (rarity >= enough(name) && !is_singular && !has_better())
            .then(|| each.finding(index, name, message, &wanted, false).doubted(doubt).since(Edition::SECOND))
    };
    slips.into_iter().filter_map(finding).collect()
}
