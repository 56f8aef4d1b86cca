//! `term-casing`: a glossary term in the wrong case.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Claim, Finding, Proposals};
use crate::base::limits::MAX_PROPOSED;
use crate::base::{Authority, FaultKind};
use crate::evidence::spellings::ASKS_FOR_CAPITALS;
use crate::evidence::{Context, Votes};
use crate::facts::{Marks, Token};
use crate::glossary::{Case, Rank};
use crate::index::matcher::Mention;
use crate::index::mentions::Spelling;
use crate::index::{DocumentId, Index, Occurrence};
use crate::language::casing::{self, Casing};
use crate::language::{inflection, words};

/// A use that is not written as the glossary has it.
struct Miscased<'a> {
    at: Occurrence,
    spelling: Spelling<'a>,
    /// As the glossary has it.
    in_full: String,
    /// With only the changes that the glossary surely means, if it means any.
    at_least: Option<String>,
    /// Where glossaries disagree, either spelling is right, and the choice is the writer's.
    is_disputed: bool,
}

pub fn check(index: &Index) -> Proposals {
    let mut by_term = BTreeMap::<&str, Vec<Miscased>>::new();
    let mut term_of = vec![None; index.mentions.nodes()];
    let mut spellings_of = vec![Vec::new(); index.mentions.nodes()];
    // Most mentions are one word that is fine as it is, and was the last time that it stood in such a place.
    let mut is_fine = vec![[false; 2]; index.words.ids().len()];
    let place = |token: &Token| usize::from(token.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING));
    let is_same_everywhere = index.entries.iter().all(|entry| entry.term.paths.is_empty());
    let (mut count, is_mostly_lower) = (0, mostly_in_lower_case(index));
    for (page, facts) in index.pages() {
        for found in index.mentions.on(page) {
            let tokens = &facts.tokens[found.tokens()];
            if matches!(tokens, [only] if is_fine[only.word.index()][place(only)]) {
                continue;
            }
            let spellings = &mut spellings_of[found.node as usize];
            if spellings.is_empty() || !is_same_everywhere {
                *spellings = accepted_spellings(index, page, found);
            }
            // `control plane` under the headword `Control Plane`.
            let is_plain =
                |token: &Token| index.words.casing(token.word) == Casing::Lower && index.is_ordinary(token.word);
            let is_headword = |(spelling, _): &(Spelling, bool)| {
                spelling.entry.glossary.rank == Rank::Other && spelling.entry.term.case == Case::Auto
            };
            if is_mostly_lower[found.node as usize] && tokens.iter().all(is_plain) && spellings.iter().all(is_headword)
            {
                continue;
            }
            term_of[found.node as usize] = spellings.first().map(|(spelling, _)| spelling.text);
            let at = Occurrence { page, tokens: found.tokens() };
            let all: Option<Vec<_>> =
                spellings.iter().map(|&(spelling, is_plural)| miscased(index, &at, spelling, is_plural)).collect();
            match (all.filter(|all| !all.is_empty()), tokens) {
                (Some(_), _) if count == MAX_PROPOSED => return Proposals::too_many(page),
                (Some(mut all), _) => {
                    count += 1;
                    all[0].is_disputed = all.iter().any(|other| other.in_full != all[0].in_full);
                    by_term.entry(all[0].spelling.text).or_default().push(all.swap_remove(0));
                }
                (None, [only]) => is_fine[only.word.index()][place(only)] = is_same_everywhere,
                (None, _) => {}
            }
        }
    }
    let mut agreeing: HashMap<&str, Vec<DocumentId>> = by_term.keys().map(|term| (*term, Vec::new())).collect();
    let term_of: Vec<Option<&str>> =
        term_of.into_iter().map(|term| term.filter(|term| by_term.contains_key(term))).collect();
    for (page, _) in index.pages().filter(|(page, _)| !by_term.is_empty() && !index.is_glossary_page(*page)) {
        for (found, term) in
            index.mentions.on(page).iter().filter_map(|found| Some((found, term_of[found.node as usize]?)))
        {
            if is_followed(index, &Occurrence { page, tokens: found.tokens() }, term) {
                agreeing.entry(term).or_default().push(page);
            }
        }
    }
    by_term.into_iter().map(|(term, uses)| findings(index, &agreeing[term], uses)).collect()
}

/// Each with whether the mention is its plural. Copies of one entry, as in a glossary for each version, count once.
fn accepted_spellings<'a>(index: &Index<'a>, page: DocumentId, found: &Mention) -> Vec<(Spelling<'a>, bool)> {
    let all = index.mentions.spellings(found, &index.document(page).name);
    let mut accepted: Vec<_> = all.filter(|(spelling, _)| !spelling.is_avoided).collect();
    accepted.dedup_by_key(|(Spelling { entry, text, .. }, _)| (*text, entry.term.case, entry.term.is_cased_by_linter));
    accepted
}

/// For each node, whether it has several words and most of its mentions start in lower case.
fn mostly_in_lower_case(index: &Index) -> Vec<bool> {
    let mut leads = vec![0_i32; index.mentions.nodes()];
    for (page, facts) in index.pages() {
        for found in index.mentions.on(page).iter().filter(|found| found.tokens().len() > 1) {
            let is_lower = index.words.casing(facts.tokens[found.tokens().start].word) == Casing::Lower;
            leads[found.node as usize] += if is_lower { 1 } else { -1 };
        }
    }
    leads.into_iter().map(|lead| lead > 0).collect()
}

/// A use with the term's own case, in a place that asks for no capitals.
fn is_followed(index: &Index, each: &Occurrence, term: &str) -> bool {
    let (tokens, mut wanted) = (each.words(index), term.split([' ', '-', '/']));
    let is_asked_for =
        tokens[0].has(ASKS_FOR_CAPITALS | Marks::STARTS_SENTENCE) && !Casing::of(term).has_inner_capital();
    !is_asked_for
        && tokens.iter().all(|token| wanted.next().is_some_and(|word| index.words.text(token.word).starts_with(word)))
}

/// Capitals that may be only a headword's hold where the prose mostly has them too.
fn findings(index: &Index, agreeing: &[DocumentId], uses: Vec<Miscased>) -> Proposals {
    let in_prose: Vec<&Miscased> = uses.iter().filter(|each| !Context(each.at.phrase(index)).is_literal()).collect();
    let pages = |is_surely_wrong| {
        in_prose.iter().filter(move |each| each.at_least.is_some() == is_surely_wrong).map(|each| each.at.page)
    };
    let votes = Votes::agreeing(index, agreeing.iter().copied()).against(index, pages(true).chain(pages(false)));
    // `QoS class` is against the headword's `Class`, but for its `QoS`.
    let least_votes = Votes::agreeing(index, agreeing.iter().copied().chain(pages(false))).against(index, pages(true));
    let finding = |Miscased { at, spelling, in_full, at_least, is_disputed }| {
        let entry = spelling.entry;
        let (wanted, authority, votes) = match at_least {
            Some(at_least) => (if votes.have_majority() { in_full } else { at_least }, entry.authority(), least_votes),
            None => (Some(in_full).filter(|_| votes.have_majority())?, Authority::Majority, votes),
        };
        let kind = if entry.term.case == Case::Auto { FaultKind::Case } else { FaultKind::ExactCase };
        let claim = Claim::new(kind, authority, at.written(index), wanted).votes(votes);
        let finding = Finding::respelling(index, &at, &entry.term.name, claim).entry(entry);
        Some(Finding { fix: finding.fix.filter(|_| !is_disputed), ..finding })
    };
    uses.into_iter().filter_map(finding).collect()
}

fn miscased<'a>(index: &Index, at: &Occurrence, spelling: Spelling<'a>, is_plural: bool) -> Option<Miscased<'a>> {
    let (tokens, term, words) = (at.words(index), spelling.entry.term, index.words);
    let text = |token: &Token| words.text(token.word);
    let (is_auto, rank) = (term.case == Case::Auto, spelling.entry.glossary.rank);
    // `zero` beside `ZeRO`, or `NOTE`; not `eNdpoint`.
    let is_english = |token: &Token| {
        words.casing(token.word) != Casing::Mixed && index.is_ordinary(token.word)
            || text(token).bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_plain = is_auto && tokens.iter().all(is_english);
    let uses = |word: &str| words.get(word).map_or(0, |word| index.usage.count(word));
    let is_the_word = is_plain
        && matches!(tokens, [only] if words.casing(only.word) != Casing::Lower || uses(text(only)) > uses(spelling.text));
    if term.case == Case::Any
        || term.is_cased_by_linter
        || is_the_word
        || tokens.iter().map(text).eq(spelling.text.split(' '))
    {
        return None;
    }
    let wanted = if is_plural { inflection::plural(spelling.text) } else { spelling.text.to_owned() };
    let is_curly = |text: &str| text.contains('’');
    let has_other_apostrophe = tokens.iter().map(text).any(is_curly) != is_curly(&wanted);
    let wanted = words::with_other_apostrophe(&wanted).filter(|_| has_other_apostrophe).unwrap_or(wanted);
    let (mut in_full, mut at_least, mut differs) = (wanted.clone(), wanted.clone(), [false; 2]);
    // A title, a label, a longer name and a long form give every word a capital.
    let is_title = || {
        let context = Context(at.phrase(index));
        context.first().has(ASKS_FOR_CAPITALS)
            || !context.is_in_sentence()
            || context.is_beside_name()
            || context.next().is_some_and(|next| next.has(Marks::AFTER_BRACKET))
    };
    for (token, range) in tokens.iter().zip(words::ranges(&wanted)).rev() {
        let (written, expected) = (text(token), &wanted[range.clone()]);
        let has_own_capitals = Casing::of(expected).has_inner_capital();
        let follows_titles = term.case == Case::Sentence || is_auto && tokens.len() > 1;
        let is_asked_for = written == casing::capitalise(expected)
            && (index.is_ordinary(token.word) || term.case == Case::Sentence && !has_own_capitals)
            && (token.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING) || follows_titles && is_title());
        let is_shouted = is_plain && words.casing(token.word) == Casing::Capitals;
        let is_right = written == expected || is_asked_for || is_shouted;
        let is_meant = match rank {
            Rank::Native => !is_plain || tokens.len() > 1,
            Rank::Builtin => !is_plain,
            Rank::Other => !is_auto || !is_plain && has_own_capitals,
        };
        let is_kept = is_right || !is_meant && !expected.contains(char::is_uppercase);
        for ((result, is_kept), differs) in
            [(&mut in_full, is_kept), (&mut at_least, is_right || !is_meant)].into_iter().zip(&mut differs)
        {
            if is_kept { result.replace_range(range.clone(), written) } else { *differs = true }
        }
    }
    let at_least = differs[1].then_some(at_least);
    // A capital that may be only a headword's needs a majority.
    let may_hold = at_least.is_some() || tokens.len() > 1 || uses(&in_full) > uses(text(&tokens[0]));
    (differs[0] && may_hold).then(|| Miscased { at: at.clone(), spelling, in_full, at_least, is_disputed: false })
}
