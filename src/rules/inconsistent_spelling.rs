//! `inconsistent-spelling`: a compound written both as one word and as two.

use foldhash::HashMap;

use super::Finding;
use crate::base::Span;
use crate::facts::{Facts, Marks, Sighting, WordId};
use crate::index::{DocumentId, Index};
use crate::language::ENGLISH;
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};

/// What a word may be: a compound in one word, or its first or second half.
const CLOSED: u8 = 1;
const FIRST: u8 = 2;
const SECOND: u8 = 4;

/// The uses of one way to write a compound: how many, and the first on each page.
#[derive(Default)]
struct Uses<'a> {
    count: usize,
    firsts: Vec<(DocumentId, &'a Facts, Span)>,
}

impl<'a> Uses<'a> {
    fn add(&mut self, page: DocumentId, facts: &'a Facts, tokens: Span) {
        self.count += 1;
        if self.firsts.last().is_none_or(|(last, _, _)| *last != page) {
            self.firsts.push((page, facts, tokens));
        }
    }
}

pub fn check(index: &Index) -> Vec<Finding> {
    let words = index.words;
    let halves = compounds(index);
    let mut roles = vec![0_u8; words.ids().len()];
    for (&(first, second), closed) in &halves {
        [(*closed, CLOSED), (first, FIRST), (second, SECOND)]
            .into_iter()
            .for_each(|(word, role)| roles[word.index()] |= role);
    }
    let is_plain = |id| matches!(words.casing(id), Casing::Lower | Casing::Capitalised);
    let roles: Vec<u8> = words.ids().map(|id| if is_plain(id) { roles[words.lower(id).index()] } else { 0 }).collect();

    let ends: Vec<u8> = roles.iter().map(|role| role & !FIRST).collect();
    let mut uses = HashMap::<WordId, [Uses; 2]>::default();
    for (page, facts) in index.pages() {
        for (at, token, role) in facts.marked(&ends) {
            if role & CLOSED != 0 && !facts.phrase(at..at + 1, words).is_literal() {
                uses.entry(words.lower(token.word)).or_default()[0].add(page, facts, at..at + 1);
            }
            if role & SECOND != 0
                && token.has(Marks::AFTER_SPACE | Marks::AFTER_HYPHEN)
                && roles[facts.tokens[at - 1].word.index()] & FIRST != 0
                && let Some(closed) = halves.get(&(words.lower(facts.tokens[at - 1].word), words.lower(token.word)))
                && !facts.phrase(at - 1..at + 1, index.words).is_joined()
                && (words.casing(token.word) == Casing::Lower || token.has(Marks::IN_HEADING))
                && !is_verb_phrase(index, facts, at - 1)
            {
                uses.entry(*closed).or_default()[1].add(page, facts, at - 1..at + 1);
            }
        }
    }
    let mut findings = Vec::new();
    for [closed, open] in uses.values().filter(|[closed, open]| closed.count > 0 && open.count > 0) {
        let (usual, odd) = if closed.count >= open.count { (closed, open) } else { (open, closed) };
        let (usual_page, usual_facts, usual_tokens) = &usual.firsts[0];
        let wanted = usual_facts.written(usual_tokens.clone(), words).to_lowercase();
        for (page, facts, tokens) in &odd.firsts {
            let message =
                format!("`{}` is written `{wanted}` elsewhere", facts.written(tokens.clone(), words).to_lowercase());
            let finding =
                Finding::new(*page, facts.span(tokens.clone(), words), &wanted, message).help("write it one way");
            findings.push(finding.related(
                *usual_page,
                usual_facts.span(usual_tokens.clone(), words),
                format!("here it is `{wanted}`"),
            ));
        }
    }
    findings
}

/// Each pair of words that the project also writes as one, with that word.
fn compounds(index: &Index) -> HashMap<(WordId, WordId), WordId> {
    let words = index.words;
    // `set up` and `log in` are verbs beside their nouns, and `may be` is no `maybe`.
    let is_half = |id: WordId| {
        let lists = index.lists(id);
        lists.intersects(Lists::EVERYDAY | Lists::COMPUTING) && !lists.contains(Lists::FUNCTION)
    };
    let mut halves = HashMap::default();
    for id in words.ids().filter(|&id| words.casing(id) == Casing::Lower && index.usage.count(id) > 0) {
        let text = words.text(id);
        let is_code = index.usage.is_seen_as(id, Sighting::Inline) && !dictionary::is_ordinary(text);
        if !(6..=24).contains(&text.len()) || !text.is_ascii() || is_code || index.lists(id).contains(Lists::FUNCTION) {
            continue;
        }
        for (first, second) in (3..=text.len() - 3).map(|at| text.split_at(at)) {
            if let Some(first_id) = words.get(first).filter(|&id| is_half(id) || ENGLISH.prefixes.has(first))
                && let Some(second_id) = words.get(second).filter(|&id| is_half(id))
            {
                halves.insert((first_id, second_id), id);
            }
        }
    }
    halves
}

/// `to check point`, `can time stamp`: after these, the first word is a verb with its own object.
fn is_verb_phrase(index: &Index, facts: &Facts, first: usize) -> bool {
    let before = first.checked_sub(1).map(|at| index.words.text(facts.tokens[at].word));
    facts.tokens[first + 1].has(Marks::AFTER_SPACE) && before.is_some_and(|word| ENGLISH.verb_cues.has(word))
}
