//! The compounds that a project has as one word, and where it has them as one and as two.

use foldhash::{HashMap, HashSet};

use crate::facts::{Marks, WordId};
use crate::index::Index;
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, fit, inflection, kinds};
use crate::rules::occurrence::Occurrence;

/// What a word may be: a compound in one word, or its first or second half.
const CLOSED: u8 = 1;
const FIRST: u8 = 2;
const SECOND: u8 = 4;

/// A compound's first half, and its second in the singular, in lower case.
type Halves = (WordId, WordId);

/// The uses of a compound.
#[derive(Default)]
pub struct Uses {
    pub closed: Vec<Occurrence>,
    pub split: Vec<Occurrence>,
    /// Its usual spelling in English, if that is two words.
    pub standard: Option<&'static str>,
}

/// The compounds that English writes as two words, of which the project has both.
fn standard(index: &Index) -> Vec<(&'static str, Halves)> {
    let with_halves = |compound: &'static str| {
        let (first, second) = compound.split_once([' ', '-'])?;
        Some((compound, (index.words.get(first)?, index.words.get(second).or_else(|| index.words.get_plural(second))?)))
    };
    ENGLISH.split_compounds.iter().filter_map(with_halves).collect()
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

pub fn uses(index: &Index) -> Vec<Uses> {
    let (words, mut compounds, standard) = (index.words, compounds(index), standard(index));
    for (compound, halves) in &standard {
        let closed = compound.replace([' ', '-'], "");
        compounds
            .extend([words.get(&closed), words.get_plural(&closed)].into_iter().flatten().map(|word| (word, *halves)));
    }
    let all = || compounds.values().chain(standard.iter().map(|(_, halves)| halves));
    let singulars = singulars(index, all().map(|(_, second)| *second));
    // A compound's place in the result, by its halves and by its one word.
    let mut by_halves = HashMap::<Halves, usize>::default();
    let mut roles = vec![0_u8; words.ids().len()];
    singulars.keys().for_each(|second| roles[second.index()] |= SECOND);
    compounds.keys().for_each(|closed| roles[closed.index()] |= CLOSED);
    for (first, second) in all() {
        roles[first.index()] |= FIRST;
        let next = by_halves.len();
        by_halves.entry((*first, singulars[second])).or_insert(next);
    }
    let place = |(first, second): &Halves| by_halves[&(*first, singulars[second])];
    let by_word: HashMap<WordId, usize> = compounds.iter().map(|(&closed, halves)| (closed, place(halves))).collect();
    let roles: Vec<u8> = words.ids().map(|id| roles[words.lower(id).index()]).collect();
    let mut uses: Vec<Uses> = by_halves.iter().map(|_| Uses::default()).collect();
    standard.iter().for_each(|(compound, halves)| uses[place(halves)].standard = Some(compound));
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
