//! `misspelled-term`: a typo in a glossary's term, or the term with other spaces or hyphens.

use foldhash::{HashMap, HashSet};

use super::{Claim, Finding, Proposals};
use crate::base::FaultKind;
use crate::base::limits::MAX_PROPOSED;
use crate::evidence::{Context, Evidence, Votes, spellings};
use crate::facts::Marks;
use crate::glossary::{Case, Rank};
use crate::index::matcher::Matcher;
use crate::index::{Index, ListedTerm, Occurrence};
use crate::language::casing::{self, Casing};
use crate::language::{dictionary, inflection, kinds};

const SHORTEST: usize = 6;

pub fn check(evidence: &Evidence) -> Proposals {
    let entries: Vec<ListedTerm> = evidence.entries.iter().filter(|entry| !entry.term.is_rejected).copied().collect();
    let mut findings = typos(evidence, &entries);
    findings.append(respaced(evidence, &entries));
    findings
}

fn typos(evidence: &Evidence, entries: &[ListedTerm]) -> Proposals {
    let is_word = |name: &str| name.len() >= SHORTEST && !kinds::looks_like_acronym(name);
    let names = || entries.iter().map(|entry| entry.term.name.as_str()).filter(|name| is_word(name));
    if names().next().is_none() {
        return Proposals::default();
    }
    let mut by_name = HashMap::<&str, Vec<ListedTerm>>::default();
    entries.iter().for_each(|entry| by_name.entry(&entry.term.name).or_default().push(*entry));
    let mut findings = Proposals::default();
    for typo in evidence.rare_words().typos(evidence, names()) {
        let (written, votes) = (evidence.words.text(typo.written), typo.votes(evidence));
        for each in typo.uses(evidence) {
            let holds = |entry: &&ListedTerm| entry.term.paths.allows(&evidence.document(each.page).name);
            let Some(&entry) = by_name[typo.names[0]].iter().take(64).find(holds) else { continue };
            let wanted = in_case_of(written, &entry.term.name, entry);
            let help = format!("write `{wanted}`, or add `{written}` to the glossary");
            let claim = Claim::new(FaultKind::Typo, entry.authority(), written, wanted).votes(votes);
            let finding = Finding::respelling(evidence, &each, &entry.term.name, claim).help(help).entry(entry);
            findings.push(Finding { fix: finding.fix.filter(|_| typo.names.len() == 1), ..finding });
        }
    }
    findings
}

/// A glossary's initial capital may be only the headword's.
fn in_case_of(written: &str, name: &str, entry: ListedTerm) -> String {
    match Casing::of(name) {
        Casing::Capitalised if entry.glossary.rank == Rank::Other && written.starts_with(char::is_lowercase) => {
            name.to_lowercase()
        }
        Casing::Lower
            if written.starts_with(char::is_uppercase) && name.split([' ', '-']).all(dictionary::is_ordinary) =>
        {
            casing::capitalise(name)
        }
        _ => name.to_owned(),
    }
}

/// `Git Hub` for `GitHub`, and `OP-Stack` for `OP Stack`. Outside a team's own glossary, only names are held to this.
fn respaced(index: &Index, entries: &[ListedTerm]) -> Proposals {
    let has_own_capitals = |name: &str| name.split([' ', '-']).any(|word| Casing::of(word).has_inner_capital());
    let mut matcher = Matcher::new(index.words);
    for &entry in entries.iter().filter(|entry| entry.term.case != Case::Any) {
        let name = &entry.term.name;
        // `resyncInterval` is a field, and `resync interval` its description.
        if (entry.glossary.rank == Rank::Native || has_own_capitals(name)) && !kinds::is_field_name(name) {
            other_spacings(index, name).iter().for_each(|other| matcher.add(other, entry));
        }
    }
    let (mut by_term, mut plain_english) = (HashMap::<&str, Proposals>::default(), HashSet::default());
    let mut count = 0;
    for (page, facts) in index.pages() {
        for found in matcher.longest(facts) {
            let (entry, is_plural) = matcher.meanings(found.node)[0];
            let (name, each) = (entry.term.name.as_str(), Occurrence { page, tokens: found.tokens() });
            let (written, context, tokens) = (each.written(index), Context(each.phrase(index)), each.words(index));
            let last = tokens[tokens.len() - 1];
            let is_english = index.words.casing(last.word) == Casing::Lower
                && tokens.iter().all(|token| index.is_ordinary(token.word));
            let is_name =
                has_own_capitals(name) || entry.glossary.rank == Rank::Native && name.contains(char::is_uppercase);
            if is_english && is_name && !last.has(Marks::AFTER_HYPHEN) {
                // Docs that have `data flow` mean that by `Data Flow` too, and not the type `DataFlow`.
                plain_english.extend((Casing::of(name) == Casing::Mixed && !name.contains([' ', '-'])).then_some(name));
                continue;
            }
            // English asks for a hyphen before a noun, and for none elsewhere: `command-line option`, `in real time`.
            let is_grammar = is_english
                && !is_name
                && tokens.len() > 1
                && name.contains([' ', '-'])
                && context.ends_noun_phrase() != last.has(Marks::AFTER_HYPHEN);
            let is_other_term = index.is_in_glossary(&inflection::singular(&written))
                || index.is_in_glossary(&written)
                || index.mentions.holding(page, &each.tokens).is_some();
            if !is_grammar
                && !is_other_term
                && spellings::is_one_term(index, &each)
                && entry.term.paths.allows(&index.document(page).name)
            {
                let mut wanted = if is_plural { entry.term.plural_of(name) } else { name.to_owned() };
                if !is_name {
                    wanted = casing::carried_over(&written, name, &wanted, context.first().has(Marks::STARTS_SENTENCE));
                }
                let claim = Claim::new(FaultKind::Spacing, entry.authority(), written, wanted);
                count += 1;
                if count > MAX_PROPOSED {
                    return Proposals::too_many(page);
                }
                by_term.entry(name).or_default().push(Finding::respelling(index, &each, name, claim).entry(entry));
            }
        }
    }
    by_term.retain(|name, _| !plain_english.contains(name));
    let mentions = index.mentions.by_term(|term| by_term.contains_key(term));
    for (name, findings) in &mut by_term {
        let agreeing = mentions
            .get(name)
            .into_iter()
            .flatten()
            .map(|each| each.page)
            .filter(|&page| !index.is_glossary_page(page));
        let votes = Votes::agreeing(index, agreeing).against(index, findings.iter().map(|finding| finding.document));
        findings.iter_mut().for_each(|finding| finding.claim.votes = votes);
    }
    by_term.into_values().collect()
}

/// A name of two or three words with each other way to join them, or one word cut in two.
fn other_spacings(index: &Index, name: &str) -> Vec<String> {
    let (lower, mut all) = (name.to_lowercase(), Vec::new());
    match lower.split([' ', '-']).collect::<Vec<_>>()[..] {
        [word] if word.is_ascii() && word.len() < 32 => {
            let cuts = (2..word.len()).filter(|&at| index.words.get(&word[..at]).is_some());
            let is_half = |rest: &str| rest.len() > 1 || rest.starts_with(|c: char| c.is_ascii_digit());
            all.extend(
                cuts.filter(|&at| is_half(&word[at..]))
                    .flat_map(|at| [" ", "-"].map(|gap| [&word[..at], &word[at..]].join(gap))),
            );
        }
        [first, ref rest @ ..] if matches!(rest.len(), 1 | 2) => {
            all.push(first.to_owned());
            for word in rest {
                all = all.iter().flat_map(|start| ["", " ", "-"].map(|gap| [start, gap, word].concat())).collect();
            }
        }
        _ => {}
    }
    all.retain(|other| *other != lower);
    all
}
