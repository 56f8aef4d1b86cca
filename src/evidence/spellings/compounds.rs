//! The compounds that the docs write both as one word and as two. Every check looks for these, so it must be quick.

use foldhash::{HashMap, HashSet};

use super::letters::Letters;
use super::{Variant, by_shape, by_term, is_one_term};
use crate::facts::{Marks, WordId};
use crate::index::{Index, Occurrence};
use crate::language::ENGLISH;

/// With so many times more uses, a spelling is the usual one whatever a closer look would leave out.
const CLEAR_LEAD: usize = 20;

/// The terms that stand both as two words and as one, and the nouns that English writes as two and the docs also
/// hyphenate. Each has its variants, the commonest first.
pub fn compounds(index: &Index) -> Vec<Vec<Variant>> {
    let (words, letters) = (index.words, Letters::of_words(index));
    let mut wholes: Vec<(u32, WordId)> = words
        .ids()
        .filter(|&id| words.length(id) > 3 && !index.usage.of(id).is_empty())
        .map(|id| (letters[id.index()][1].hash, id))
        .collect();
    wholes.sort_unstable_by_key(|(hash, _)| *hash);
    let standard =
        ENGLISH.split_compounds.iter().map(|each| Letters::of(each.bytes().filter(|byte| *byte != b' ')).hash);
    let standard: HashSet<u32> = standard.collect();
    // Nearly every pair of words is no compound, and one bit tells so.
    let (mut bits, bit) = (vec![0_u64; 1 << 14], |hash: u32| ((hash >> 18) as usize, 1_u64 << (hash >> 12 & 63)));
    for (slot, mask) in wholes.iter().map(|(hash, _)| hash).chain(&standard).map(|&hash| bit(hash)) {
        bits[slot] |= mask;
    }
    let mut found = HashMap::<u32, Vec<Occurrence>>::default();
    let wholes_with = |hash: u32| {
        wholes[wholes.partition_point(|(own, _)| *own < hash)..].iter().take_while(move |(own, _)| *own == hash)
    };
    for (page, facts) in index.pages() {
        for (at, [first, second]) in facts.tokens.array_windows().enumerate() {
            let hash = letters[first.word.index()][0].then(letters[second.word.index()][1]).hash;
            let (slot, mask) = bit(hash);
            if bits[slot] & mask != 0 && second.has(Marks::IN_PHRASE) {
                let is_wanted = standard.contains(&hash) || wholes_with(hash).next().is_some();
                is_wanted.then(|| found.entry(hash).or_default().push(Occurrence { page, tokens: at..at + 2 }));
            }
        }
    }
    let terms = |(hash, mut uses): (u32, Vec<Occurrence>)| {
        let has_hyphen = uses.iter().any(|each| each.words(index)[1].has(Marks::AFTER_HYPHEN));
        if !has_hyphen && wholes_with(hash).next().is_none() {
            return Vec::new();
        }
        uses.retain(|each| is_one_term(index, each));
        let (open, mut shapes) = (uses.len(), by_shape(index, uses));
        for (_, word) in wholes_with(hash).take_while(|_| open > 0) {
            let leads = index.usage.count(*word) > open * CLEAR_LEAD;
            let closed = index.usage.of(*word).iter().map(|&each| Occurrence::from(each));
            shapes.push(closed.filter(|each| leads || is_one_term(index, each)).collect());
        }
        shapes.retain(|uses| !uses.is_empty());
        by_term(index, shapes)
    };
    found.into_iter().flat_map(terms).collect()
}
