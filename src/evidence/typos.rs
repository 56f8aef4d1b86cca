//! The project's rare non-words, and which of them are one typo from a given name.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::Votes;
use crate::facts::{Sighting, WordId};
use crate::index::{Index, Occurrence};
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;
use crate::language::{ENGLISH, dictionary, fit, forms, inflection};

/// Among shorter words, only swapped letters are surely a typo.
const SHORTEST: usize = 6;
const SHORTEST_SWAPPED: usize = 4;
const LONGEST: usize = 25;
/// No real project has more with one initial and length, and it keeps the search linear.
const MOST_ALIKE: usize = 512;

/// By first letter and length, each with a bit for each letter that it has.
pub struct RareWords(HashMap<(u8, usize), Vec<(u32, WordId)>>);

fn letters(word: &str) -> u32 {
    word.bytes().fold(0, |letters, letter| letters | 1 << (letter & 31))
}

fn may_have_typo(word: &str) -> bool {
    (SHORTEST_SWAPPED..=LONGEST).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// A rare word that is one typo from a name.
pub struct Typo<'n> {
    pub written: WordId,
    /// More than one, if it is as near to several.
    pub names: Vec<&'n str>,
}

impl Typo<'_> {
    /// Its uses that are not part of a term, or of a well-known name other than the one that is meant.
    pub fn uses(&self, index: &Index) -> impl Iterator<Item = Occurrence> {
        let uses = index.usage.of(self.written).iter().filter(|each| {
            !index.mentions.covers(each.page(), each.token())
                && index.names().at(each.page(), each.token()).is_none_or(|name| name.text == self.names[0])
        });
        uses.map(|&each| each.into())
    }

    /// Of the first name, as it is and in lower case, against the typo.
    pub fn votes(&self, index: &Index) -> Votes {
        let name = index.words.get(self.names[0]);
        let lower = name.map(|name| index.words.lower(name)).filter(|&lower| Some(lower) != name);
        let pages = |word| index.usage.of(word).iter().map(|each| each.page());
        Votes::agreeing(index, name.into_iter().chain(lower).flat_map(pages)).against(index, pages(self.written))
    }
}

impl RareWords {
    pub fn new(index: &Index) -> Self {
        let (words, mut rare) = (index.words, HashMap::<_, Vec<_>>::default());
        // A spelling that recurs in another case is a name of its own: `openml` beside `OpenML`.
        let mut in_any_case = vec![0; words.ids().len()];
        words.ids().for_each(|id| in_any_case[words.lower(id).index()] += index.usage.count(id));
        let is_name = |id: WordId| in_any_case[words.lower(id).index()] > index.usage.count(id) + 1;
        for id in words.ids().filter(|&id| index.usage.count(id) > 0 && index.lists(id).is_empty() && !is_name(id)) {
            let text = words.text(id);
            if may_have_typo(text)
                && words.casing(id) != Casing::Capitals
                && !index.usage.is_seen_as(id, Sighting::Inline)
            {
                rare.entry((text.as_bytes()[0] | 32, text.len())).or_default().push((letters(text), id));
            }
        }
        for alike in rare.values_mut().filter(|alike| alike.len() > MOST_ALIKE) {
            alike.sort_by_key(|(_, id)| words.text(*id));
            alike.truncate(MOST_ALIKE);
        }
        Self(rare)
    }

    /// Of names that differ only in case, the first counts.
    pub fn typos<'n>(&self, index: &Index, names: impl Iterator<Item = &'n str>) -> Vec<Typo<'n>> {
        let mut meant = HashMap::<WordId, Vec<&str>>::default();
        for name in names {
            for typo in self.typos_of(index, name) {
                let names = meant.entry(typo).or_default();
                let is_new = names.len() < 2 && !names.iter().any(|other| other.eq_ignore_ascii_case(name));
                names.extend(is_new.then_some(name));
            }
        }
        meant.into_iter().map(|(written, names)| Typo { written, names }).collect()
    }

    fn typos_of(&self, index: &Index, name: &str) -> Vec<WordId> {
        if !may_have_typo(name) {
            return Vec::new();
        }
        let (own, initial) = (letters(name), name.as_bytes()[0] | 32);
        let alike = (name.len() - 1..=name.len() + 1).filter_map(|length| self.0.get(&(initial, length))).flatten();
        let is_near =
            |(theirs, _): &&(u32, WordId)| (own & !theirs).count_ones() < 2 && (theirs & !own).count_ones() < 2;
        alike.filter(is_near).map(|(_, id)| *id).filter(|&id| is_typo(index, id, name)).collect()
    }
}

/// One letter added, lost, changed or swapped, where that makes no other form of the word and no word of the project.
fn is_typo(index: &Index, id: WordId, name: &str) -> bool {
    // One typo leaves the second letter or the last but one as it is, which is quicker to tell.
    let ends = |word: &str| [1, word.len() - 2].map(|at| word.as_bytes()[at] | 32);
    if name.len() > SHORTEST && ends(name).iter().zip(ends(index.words.text(id))).all(|(one, other)| *one != other) {
        return false;
    }
    let (written, name_lower) = (index.words.text(id).to_ascii_lowercase(), name.to_ascii_lowercase());
    if strsim::osa_distance(&written, &name_lower) != 1 {
        return false;
    }
    let is_swap = written.len() == name.len() && strsim::hamming(&written, &name_lower) == Ok(2);
    let shared = written.bytes().zip(name_lower.bytes()).take_while(|(a, b)| a == b).count();
    let is_other_ending = shared + 1 >= written.len().max(name.len())
        && [&written, &name_lower].iter().any(|word| word.ends_with(['s', 'd', 'r']));
    // Two words that are run together make a name of their own: `FlowDock`, `wolfSSH`, and `cgroupfs` beside `cgroups`.
    let is_used = |word: &str| index.words.get(word).is_some();
    let is_everyday = |word: &str| word.len() > 3 && dictionary::lists(word).contains(Lists::EVERYDAY);
    let is_other_name = match index.words.casing(id) {
        Casing::Mixed if !Casing::of(name).has_inner_capital() => true,
        Casing::Mixed => {
            let is_kept = |part: &str| fit::parts(name).iter().any(|own| own.text == part);
            let is_word = |part: &str| dictionary::is_ordinary(part) || part.len() > 2 && index.is_known(part);
            fit::parts(index.words.text(id)).iter().all(|part| is_word(part.text) || is_kept(part.text))
        }
        _ => (3..written.len() - 1).map(|at| written.split_at(at)).any(|(one, other)| match one.len() == shared {
            true => is_used(one) && is_used(other),
            false => is_everyday(one) && is_everyday(other),
        }),
    };
    // `prescript` is no typo for `PureScript`.
    let has_prefix = ENGLISH
        .prefixes
        .like(&written)
        .any(|prefix| !name_lower.starts_with(prefix) && written.strip_prefix(prefix).is_some_and(is_everyday));
    let is_other_dialect = || written.len() == name.len() && forms::fold(&written) == forms::fold(name);
    let uses_of_name: usize =
        [name, &name_lower].iter().filter_map(|text| index.words.get(text)).map(|id| index.usage.count(id)).sum();
    (is_swap || written.len().min(name.len()) >= SHORTEST)
        && !dictionary::is_ordinary(&written)
        && !dictionary::is_ordinary(&inflection::singular(&written))
        && !is_other_ending
        && !is_other_name
        && !has_prefix
        && !is_other_dialect()
        && (Casing::of(name).has_inner_capital() || is_likely_letter(&written, &name_lower, shared))
        && index.usage.count(id) <= 3.max(uses_of_name / 10)
}

/// In a plain name, a changed letter is a typo only if the keys touch or the letters sound alike: `Wikimedia` is no
/// typo for `Wikipedia`.
fn is_likely_letter(written: &str, name: &str, at: usize) -> bool {
    if written.len() != name.len() || written[at + 1..] != name[at + 1..] {
        return true;
    }
    let [one, other] = [written, name].map(|word| char::from(word.as_bytes()[at]));
    let key = |letter| ENGLISH.keyboard_rows.iter().enumerate().find_map(|(row, keys)| Some((row, keys.find(letter)?)));
    let keys_touch = key(one)
        .zip(key(other))
        .is_some_and(|(one, other)| one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1);
    keys_touch || ENGLISH.sound_alikes.iter().any(|letters| letters.contains(one) && letters.contains(other))
}

/// The English words that are one typo from `word`, in lower case and with its first letter.
pub fn corrections(word: &str) -> impl Iterator<Item = String> + use<> {
    let (word, mut all, mut edit) = (word.to_ascii_lowercase(), BTreeSet::new(), String::new());
    let mut test = |parts: [&str; 4]| {
        edit.clear();
        edit.extend(parts);
        if dictionary::lists(&edit).intersects(Lists::EVERYDAY | Lists::COMPUTING | Lists::RARER) {
            all.insert(edit.clone());
        }
    };
    // Another last letter makes another form of the word.
    for at in (1..word.len().saturating_sub(1)).filter(|_| may_have_typo(&word)) {
        let (before, letter, after) = (&word[..at], &word[at..=at], &word[at + 1..]);
        test([before, after, "", ""]);
        test([before, &after[..1], letter, &after[1..]]);
        for new in "abcdefghijklmnopqrstuvwxyz".split_inclusive(|_| true) {
            test([before, new, after, ""]);
            test([before, new, letter, after]);
        }
    }
    all.into_iter()
}
