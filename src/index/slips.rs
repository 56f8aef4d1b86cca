//! The project's rare non-words, and which of them are one slip from a given name.

use foldhash::HashMap;

use super::Index;
use crate::facts::{Sighting, WordId};
use crate::language::casing::Casing;
use crate::language::dictionary::Lists;
use crate::language::{ENGLISH, dictionary, fit, forms, inflection};

/// Among shorter words, only swapped letters are surely a slip.
const SHORTEST: usize = 6;
const SHORTEST_SWAPPED: usize = 4;
const LONGEST: usize = 25;
/// No real project has more with one initial and length, and it keeps the search linear.
const MOST_ALIKE: usize = 512;

/// By first letter and length, each with a bit for each letter that it has.
pub struct Suspects(HashMap<(u8, usize), Vec<(u32, WordId)>>);

fn letters(word: &str) -> u32 {
    word.bytes().fold(0, |letters, letter| letters | 1 << (letter & 31))
}

fn may_slip(word: &str) -> bool {
    (SHORTEST_SWAPPED..=LONGEST).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

impl Suspects {
    pub fn new(index: &Index) -> Self {
        let (words, mut suspects) = (index.words, HashMap::<_, Vec<_>>::default());
        // A spelling that recurs in another case is a name of its own: `openml` beside `OpenML`.
        let mut in_any_case = vec![0; words.ids().len()];
        words.ids().for_each(|id| in_any_case[words.lower(id).index()] += index.usage.count(id));
        let is_name = |id: WordId| in_any_case[words.lower(id).index()] > index.usage.count(id) + 1;
        for id in words.ids().filter(|&id| index.usage.count(id) > 0 && index.lists(id).is_empty() && !is_name(id)) {
            let text = words.text(id);
            if may_slip(text) && words.casing(id) != Casing::Capitals && !index.usage.is_seen_as(id, Sighting::Inline) {
                suspects.entry((text.as_bytes()[0] | 32, text.len())).or_default().push((letters(text), id));
            }
        }
        for alike in suspects.values_mut().filter(|alike| alike.len() > MOST_ALIKE) {
            alike.sort_by_key(|(_, id)| words.text(*id));
            alike.truncate(MOST_ALIKE);
        }
        Self(suspects)
    }

    pub fn slips_of(&self, index: &Index, name: &str) -> Vec<WordId> {
        if !may_slip(name) {
            return Vec::new();
        }
        let (own, initial) = (letters(name), name.as_bytes()[0] | 32);
        let alike = (name.len() - 1..=name.len() + 1).filter_map(|length| self.0.get(&(initial, length))).flatten();
        let is_near =
            |(theirs, _): &&(u32, WordId)| (own & !theirs).count_ones() < 2 && (theirs & !own).count_ones() < 2;
        alike.filter(is_near).map(|(_, id)| *id).filter(|&id| is_slip(index, id, name)).collect()
    }
}

/// One letter added, lost, changed or swapped, where that makes no other form of the word and no word of the project.
fn is_slip(index: &Index, id: WordId, name: &str) -> bool {
    let (written, name_lower) = (index.words.text(id).to_ascii_lowercase(), name.to_ascii_lowercase());
    if strsim::osa_distance(&written, &name_lower) != 1 {
        return false;
    }
    let is_swap = written.len() == name.len() && strsim::hamming(&written, &name_lower) == Ok(2);
    let shared = written.bytes().zip(name_lower.bytes()).take_while(|(a, b)| a == b).count();
    let is_other_ending = shared + 1 >= written.len().max(name.len())
        && [&written, &name_lower].iter().any(|word| word.ends_with(['s', 'd', 'r']))
        || [&written, &name_lower]
            .iter()
            .all(|word| matches!(word.get(shared.saturating_sub(2)..), Some("nce" | "ncy")))
        || written.strip_suffix("rs").is_some_and(|stem| name_lower.strip_suffix('s') == Some(stem));
    let is_dropped_s = written.len() < name.len()
        && !name.ends_with("ed")
        && !name.ends_with("er")
        && !dictionary::is_ordinary(name)
        && !Casing::of(name).has_inner_capital();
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
    // `prescript` is no slip for `PureScript`.
    let has_prefix = ENGLISH
        .prefixes
        .like(&written)
        .any(|prefix| !name_lower.starts_with(prefix) && written.strip_prefix(prefix).is_some_and(is_everyday));
    let is_latin_plural = name.ends_with('a') && written.strip_suffix('e') == Some(&name_lower);
    let is_other_dialect = || written.len() == name.len() && forms::fold(&written) == forms::fold(name);
    // One letter is seldom changed twice, in two cases: `Unicore` beside `unicore` is a name.
    let lower = index.words.lower(id);
    let has_twin = lower != id
        && strsim::hamming(&written, &name_lower) == Ok(1)
        && (index.usage.count(lower) > 0 || index.usage.is_seen_as(lower, Sighting::Inline));
    let uses_of_name: usize =
        [name, &name_lower].iter().filter_map(|text| index.words.get(text)).map(|id| index.usage.count(id)).sum();
    (is_swap || written.len().min(name.len()) >= SHORTEST)
        && !dictionary::is_ordinary(&written)
        && !dictionary::is_ordinary(&inflection::singular(&written))
        && (!is_other_ending || is_dropped_s)
        && !is_other_name
        && !has_prefix
        && !is_latin_plural
        && !is_other_dialect()
        && !has_twin
        && (Casing::of(name).has_inner_capital() || is_easy_slip(&written, &name_lower, shared))
        && index.usage.count(id) <= 3.max(uses_of_name / 10)
}

/// In a plain name, a changed letter is a slip only if the keys touch or the letters sound alike: `Wikimedia` is no
/// slip for `Wikipedia`.
fn is_easy_slip(written: &str, name: &str, at: usize) -> bool {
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
