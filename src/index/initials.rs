//! Phrases in the project whose initials spell an acronym that nobody defined.

use foldhash::{HashMap, HashSet};

use super::{DocumentId, Index};
use crate::base::Span;
use crate::facts::{Facts, Marks};
use crate::language::casing::{self, Casing};
use crate::language::dictionary::Lists;

const MOST_LETTERS: usize = 6;

pub struct Guess {
    pub text: String,
    pub page: DocumentId,
    pub span: Span,
    /// It is written with capitals, as the name of something is.
    pub is_name: bool,
}

/// One phrase's tally.
struct Candidate<'a> {
    page: DocumentId,
    facts: &'a Facts,
    tokens: Span,
    score: usize,
}

/// Five bits a letter.
fn pack(key: u32, letter: u8) -> u32 {
    key << 5 | u32::from(letter & 31)
}

/// For each of `acronyms` that has one, the phrase that is clearly likeliest.
pub fn likely_long_forms<'a>(index: &Index, acronyms: impl Iterator<Item = &'a str>) -> HashMap<&'a str, Guess> {
    let is_spellable =
        |acronym: &&str| acronym.len() <= MOST_LETTERS && acronym.bytes().all(|byte| byte.is_ascii_uppercase());
    let wanted: HashMap<u32, &str> =
        acronyms.filter(is_spellable).map(|acronym| (acronym.bytes().fold(0, pack), acronym)).collect();
    // For any last three initials, the shortest run of words that may spell something. It spares most runs the hashing.
    let mut shortest = vec![u8::MAX; 1 << 15];
    for (&key, acronym) in &wanted {
        for first in 0..if acronym.len() == 2 { 32 } else { 1 } {
            let slot = &mut shortest[(key as usize | first << 10) & 0x7FFF];
            *slot = (acronym.len() as u8).min(*slot);
        }
    }
    let initial = |id| {
        let text = index.words.text(id);
        let is_main = text.len() > 2
            && index.words.casing(id) != Casing::Capitals
            && !index.lists(id).contains(Lists::FUNCTION)
            && !text.contains(['\'', '’']);
        text.bytes().next().filter(|first| is_main && first.is_ascii_alphabetic()).unwrap_or(0)
    };
    let initials: Vec<u8> = index.words.ids().map(initial).collect();

    let mut candidates = HashMap::<(u32, u64), Candidate>::default();
    // In a large project any letters fit some phrase, so only the pages that use the acronyms are asked.
    let is_large = !index.is_small();
    let uses = wanted.values().flat_map(|acronym| index.usage.by_page(index.words.get(acronym)));
    let using: HashSet<DocumentId> = uses.map(|uses| uses[0].page()).collect();
    let is_asked = |page| !using.is_empty() && (!is_large || using.contains(&page) || index.is_glossary_page(page));
    for (page, facts) in index.pages().filter(|(page, _)| is_asked(*page)) {
        let (mut key, mut run) = (0, 0);
        for (at, token) in facts.tokens.iter().enumerate() {
            let letter = initials[token.word.index()];
            // No branch here depends on the word, since none could be predicted.
            run =
                usize::from(letter != 0) * (1 + run * usize::from(token.has(Marks::AFTER_SPACE | Marks::AFTER_HYPHEN)));
            key = pack(key, letter);
            if run < usize::from(shortest[key as usize & 0x7FFF]) {
                continue;
            }
            for length in 2..=run.min(MOST_LETTERS) {
                let key = key & ((1 << (5 * length)) - 1);
                let Some(acronym) = wanted.get(&key) else { continue };
                let tokens = at + 1 - length..at + 1;
                let words = facts.tokens[tokens.clone()].iter();
                let is_name = words
                    .clone()
                    .all(|token| index.words.casing(token.word) != Casing::Lower && !token.has(Marks::IN_HEADING));
                let is_near =
                    index.is_glossary_page(page) || !index.usage.on_page(index.words.get(acronym), page).is_empty();
                let phrase = words
                    .fold(0_u64, |hash, token| hash.rotate_left(21) ^ index.words.lower(token.word).index() as u64);
                let candidate = candidates.entry((key, phrase)).or_insert(Candidate { page, facts, tokens, score: 0 });
                candidate.score += (1 + 7 * usize::from(is_name)) * (1 + 7 * usize::from(is_near));
            }
        }
    }
    let mut by_acronym = HashMap::<u32, Vec<Candidate>>::default();
    candidates.into_iter().for_each(|((key, _), candidate)| by_acronym.entry(key).or_default().push(candidate));
    let clear_winner = |(key, candidates): (u32, Vec<Candidate>)| {
        let total: usize = candidates.iter().map(|candidate| candidate.score).sum();
        // Two letters fit many phrases by chance.
        let least = if wanted[&key].len() == 2 {
            16
        } else if is_large {
            9
        } else {
            1
        };
        let best =
            candidates.into_iter().find(|candidate| candidate.score >= least && candidate.score * 3 > total * 2)?;
        let (text, span) =
            (best.facts.written(best.tokens.clone(), index.words), best.facts.span(best.tokens, index.words));
        Some((wanted[&key], Guess { is_name: casing::is_title_case(&text), text, page: best.page, span }))
    };
    by_acronym.into_iter().filter_map(clear_winner).collect()
}
