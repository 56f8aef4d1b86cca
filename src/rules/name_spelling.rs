//! `name-spelling`: a well-known name that no glossary has, miscased or misspelled.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::{Context, Evidence, Votes, spellings};
use crate::facts::{Marks, Token};
use crate::index::{DocumentId, Index, Occurrence};
use crate::knowledge::acronyms;
use crate::knowledge::names::{self, LowerCase, Name};
use crate::language::casing::{self, Casing};
use crate::language::{dictionary, inflection, kinds};

/// A typo of a name that the docs do not otherwise use needs this many letters to be no chance.
const DISTINCT: usize = 9;

/// How the docs write one name.
struct NameUses {
    name: Name,
    /// The page of each right use, and of each that opens a sentence or stands in a heading.
    right: Vec<DocumentId>,
    leading: Vec<DocumentId>,
    /// By what is written, what should be, and whether that is only a capital which its place may ask for.
    others: BTreeMap<(String, String, bool), Vec<Occurrence>>,
}

pub fn check(evidence: &Evidence) -> Proposals {
    let all = uses(evidence);
    let mut findings = typos(evidence, &all);
    for NameUses { name, right, leading, others } in all.values() {
        for ((written, wanted, is_asked_for), uses) in others {
            let in_prose = uses.iter().filter(|each| !Context(each.phrase(evidence)).is_literal());
            let agreeing = if *is_asked_for { leading } else { right };
            let votes =
                Votes::agreeing(evidence, agreeing.iter().copied()).against(evidence, in_prose.map(|each| each.page));
            let is_recased = written.eq_ignore_ascii_case(wanted);
            // An ordinary word, and a spelling that others use too, are faults only against the docs' own majority.
            let is_word = name.lower_case == LowerCase::Word && is_recased && !Casing::of(written).has_inner_capital();
            let needs_majority =
                is_word || *is_asked_for || name.accepts(written) || name.accepts(&inflection::singular(written));
            if needs_majority && !votes.have_majority() || evidence.is_declared(written) {
                continue;
            }
            let kind = match () {
                () if is_recased => FaultKind::Case,
                () if letters(written) == letters(wanted) || written.contains(' ') => FaultKind::Spacing,
                () => FaultKind::Typo,
            };
            let authority = if needs_majority { Authority::Majority } else { Authority::Knowledge };
            let claim = Claim::new(kind, authority, written, wanted).votes(votes);
            findings.extend(uses.iter().map(|each| Finding::respelling(evidence, each, name.text, claim.clone())));
        }
    }
    findings
}

fn letters(text: &str) -> String {
    spellings::key(&text.replace('.', ""))
}

fn uses(index: &Index) -> HashMap<&'static str, NameUses> {
    let (names, words) = (index.names(), index.words);
    let mut all = HashMap::<&str, NameUses>::default();
    for (page, facts) in index.pages() {
        for mention in names.on(page) {
            let (spelling, name, is_plural) = names.meaning(mention);
            let new = || NameUses { name, right: Vec::new(), leading: Vec::new(), others: BTreeMap::new() };
            let (uses, each) =
                (all.entry(name.text).or_insert_with(new), Occurrence { page, tokens: mention.tokens() });
            let (tokens, first) = (each.words(index), facts.tokens[each.tokens.start]);
            let is_leading = first.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
            if words.text(first.word) == name.text && !is_plural {
                uses.leading.extend(is_leading.then_some(page));
                // A sentence's first word says nothing of an ordinary word's case.
                uses.right.extend((name.lower_case != LowerCase::Word || !is_leading).then_some(page));
                continue;
            }
            let is_mostly_the_word = || {
                tokens.len() == 1
                    && words.get(name.text).map_or(0, |own| index.usage.count(own)) < index.usage.count(first.word)
            };
            if first.has(Marks::IDENTIFIER)
                || name.lower_case == LowerCase::Word
                    && words.casing(first.word) == Casing::Lower
                    && is_mostly_the_word()
                || is_plural && (spelling != name.text || !may_be_plural(index, &name, &tokens[tokens.len() - 1]))
                || Context(each.phrase(index)).is_in_slug()
            {
                continue;
            }
            let (written, wanted) =
                (each.written(index), if is_plural { inflection::plural(name.text) } else { name.text.to_owned() });
            if written == wanted {
                uses.right.push(page);
            } else if !each.tokens.clone().any(|token| index.mentions.covers(page, token)) {
                // `Npm` may open a sentence, unless the docs write `npm` there too.
                let is_asked_for = (is_leading || first.has(Marks::IN_LINK))
                    && Casing::of(name.text) == Casing::Lower
                    && written == casing::capitalise(name.text);
                uses.others.entry((written, wanted, is_asked_for)).or_default().push(each);
            }
        }
    }
    all.retain(|name, _| !index.config.acronyms.dropped().any(|dropped| dropped.eq_ignore_ascii_case(name)));
    all
}

/// `apis` is a plural of `API`; `dns` and `oops` are not of `DN` and `OOP`.
fn may_be_plural(index: &Index, name: &Name, last: &Token) -> bool {
    let text = index.words.text(last.word);
    name.lower_case != LowerCase::Word
        && name.text.rsplit(' ').next().is_some_and(|last| Casing::of(last).has_inner_capital())
        && text.ends_with('s')
        && !dictionary::is_ordinary(text)
        && !acronyms::is_listed(&text.to_uppercase())
}

fn typos(evidence: &Evidence, all: &HashMap<&str, NameUses>) -> Proposals {
    let is_distinct = |name: &Name| name.lower_case == LowerCase::Fault && !evidence.is_dropped(name.text);
    let long = names::spellings(|first| first.len() >= DISTINCT)
        .filter(|(spelling, name)| *spelling == name.text && is_distinct(name));
    let is_used = |uses: &&NameUses| {
        uses.right.len() + uses.others.values().map(Vec::len).sum::<usize>() >= 3
            && (uses.name.lower_case != LowerCase::Word || uses.name.text.len() >= DISTINCT)
    };
    let names = all.values().filter(is_used).map(|uses| uses.name).chain(long.map(|(_, name)| name));
    let names = names.map(|name| name.text).filter(|name| !kinds::looks_like_acronym(name));
    let mut findings = Proposals::default();
    for typo in evidence.rare_words().typos(evidence, names).iter().filter(|typo| typo.names.len() == 1) {
        let (written, name) = (evidence.words.text(typo.written), typo.names[0]);
        let claim = Claim::new(FaultKind::Typo, Authority::Knowledge, written, name).votes(typo.votes(evidence));
        // The listed misspellings have their findings.
        let unlisted = typo.uses(evidence).filter(|each| !evidence.names().covers(each.page, each.tokens.start));
        findings.extend(unlisted.map(|each| Finding::respelling(evidence, &each, name, claim.clone())));
    }
    findings
}
