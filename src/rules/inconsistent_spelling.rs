//! `inconsistent-spelling`: a compound written as one word and as two, or a typo in a name of the project's own.

use std::cmp::Reverse;

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::spellings::{self, Variant};
use crate::evidence::{Context, Evidence, Votes, typos};
use crate::facts::{Marks, WordId};
use crate::index::{Index, ListedTerm, Occurrence};
use crate::language::ENGLISH;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};

/// A word that the docs use this often is one of their names.
const OFTEN: usize = 5;
/// A name of so many letters is one typo from no other by chance, so two uses will do.
const LONG: usize = 12;

pub fn check(evidence: &Evidence) -> Proposals {
    let mut findings = misspelled_names(evidence);
    for variants in spellings::compounds(evidence) {
        // `Berth Board` is a name, and `berth board` two words. Each is compared with its like.
        let uses = |variant: &Variant| variant.uses.len();
        let count = |is_name| variants.iter().filter(|each| is_a_name(&each.text) == is_name).map(uses).sum::<usize>();
        let is_name = count(true) > count(false);
        // `service account` is plain English, so `Service Account` is not the type `ServiceAccount`.
        let is_english = |each: &Variant| {
            each.text.contains(' ') && !is_a_name(&each.text) && each.text.split(' ').all(dictionary::is_ordinary)
        };
        if !is_name || !variants.iter().any(is_english) {
            findings.append(compound(evidence, &variants, is_name));
        }
    }
    findings
}

/// Its last word has a capital.
fn is_a_name(text: &str) -> bool {
    text.rsplit([' ', '-']).next().is_some_and(|last| last.contains(char::is_uppercase))
        || text.contains(char::is_uppercase) && text.ends_with(|c: char| c.is_ascii_digit())
}

/// What stands between its words.
fn gap(variant: &Variant) -> Option<char> {
    variant.text.chars().find(|c| matches!(c, ' ' | '-'))
}

fn compound(index: &Index, variants: &[Variant], is_name: bool) -> Proposals {
    let has_capitals_of_its_place = |each: &Occurrence| {
        let first = each.words(index)[0];
        (first.has(Marks::IN_HEADING) || first.has(Marks::STARTS_SENTENCE) && each.tokens.len() == 1)
            && each.words(index).iter().all(|token| !index.words.casing(token.word).has_inner_capital())
    };
    let gaps = [Some('-'), Some(' '), None];
    let by_gap = gaps.map(|own| {
        let mut uses = Vec::new();
        for variant in variants.iter().filter(|variant| gap(variant) == own) {
            let is_alike = is_a_name(&variant.text) == is_name;
            let alike = variant.uses.iter().filter(|each| is_alike || !is_name && has_capitals_of_its_place(each));
            uses.extend(alike.map(|each| (variant, is_alike, each)));
        }
        uses.sort_by_key(|(.., each)| (each.page, each.tokens.start));
        (own, uses)
    });
    let with = |wanted| by_gap.iter().filter(move |(own, _)| *own == wanted).flat_map(|(_, uses)| uses);
    let pages = |wanted| with(wanted).map(|(.., each)| each.page);
    let Some(usual) = gaps.into_iter().max_by_key(|&each| Votes::agreeing(index, pages(each)).agree) else {
        return Proposals::default();
    };
    let commonest = |gap| with(gap).min_by_key(|(variant, is_alike, _)| (!is_alike, Reverse(variant.uses.len())));
    let Some(&(best, _, first)) = commonest(usual).filter(|(.., each)| !is_settled(index, each)) else {
        return Proposals::default();
    };
    let term = if is_name { best.text.clone() } else { spellings::singular(&best.text).to_lowercase() };
    // Most docs write it as these mostly do.
    let is_standard = !is_name
        && (ENGLISH.closed_compounds.has(&term)
            || ENGLISH.split_compounds.has(&term)
            || usual.is_some() && ENGLISH.split_compounds.has(&term.replace('-', " ")));
    let mut findings = Proposals::default();
    for odd in gaps.into_iter().filter(|&odd| odd != usual) {
        let is_split = usual.is_some() && odd.is_some();
        // Against one word, a space and a hyphen are on one side.
        let agreeing = gaps.into_iter().filter(|&gap| gap == usual || odd.is_none() && gap.is_some());
        let votes = Votes::agreeing(index, agreeing.flat_map(pages)).against(index, pages(odd));
        if !(votes.have_majority() || is_standard && votes.agree > votes.disagree.max(2))
            || is_split && !is_name && (odd != Some('-') || !is_standard)
        {
            continue;
        }
        for (.., each) in with(odd).filter(|(.., each)| !is_settled(index, each)) {
            let (context, written) = (Context(each.phrase(index)), each.written(index));
            if is_split && !is_name && !context.ends_noun_phrase() {
                continue;
            }
            // Two words take a hyphen before a noun, if the docs ever give them one: `a top-level key`, `at the top level`.
            let in_place = if context.is_before_noun() { Some('-') } else { Some(' ') };
            let mut alike = with(in_place)
                .filter(|(.., other)| Context(other.phrase(index)).is_before_noun() == context.is_before_noun());
            let gap = in_place.filter(|_| odd.is_none() && !is_name && alike.next().is_some());
            let spelling = gap.map_or(term.clone(), |gap| term.replace([' ', '-'], &gap.to_string()));
            let mut wanted = spellings::in_number_of(&written, &spelling);
            // The capitals of `RAM disk` are its own, and none is owed to its place.
            if !is_name
                && (context.first().has(Marks::STARTS_SENTENCE)
                    || !index.words.casing(context.first().word).has_inner_capital())
            {
                wanted = casing::carried_over(&written, &spelling, &wanted, true);
            }
            let authority = if is_standard { Authority::Knowledge } else { Authority::Majority };
            let claim = Claim::new(FaultKind::Spacing, authority, written, wanted).votes(votes);
            findings.push(Finding::respelling(index, each, &term, claim).majority(index, first));
        }
    }
    findings
}

/// A glossary or a well-known name has all of it, so another rule knows better.
fn is_settled(index: &Index, each: &Occurrence) -> bool {
    let is_held = |entry: ListedTerm| entry.glossary.is_chosen() || Casing::of(&entry.term.name).has_inner_capital();
    index.names().holds(each.page, &each.tokens)
        || index.mentions.holding(each.page, &each.tokens).is_some_and(|(entry, is_longer)| is_longer || is_held(entry))
}

fn misspelled_names(evidence: &Evidence) -> Proposals {
    let (words, count) = (evidence.words, |id| evidence.usage.count(id));
    let enough = |name: &str| if name.len() >= LONG { 2 } else { OFTEN };
    let is_name = |&id: &WordId| {
        count(id) >= enough(words.text(id))
            && words.casing(id) != Casing::Capitals
            && !evidence.lists(id).intersects(!Lists::NAME)
            && !evidence.is_ordinary(id)
    };
    let mut names: Vec<WordId> = words.ids().filter(is_name).collect();
    names.sort_by_key(|&id| (Reverse(count(id)), words.text(id)));
    let mut findings = Proposals::default();
    for typo in evidence.rare_words().typos(evidence, names.into_iter().map(|id| words.text(id))) {
        let (written, name, votes) = (words.text(typo.written), typo.names[0], typo.votes(evidence));
        let Some(&first) = words.get(name).and_then(|name| evidence.usage.of(name).first()) else { continue };
        // `Geneator`, copied from page to page, is itself a typo.
        let is_itself_wrong = || {
            evidence
                .names()
                .at(first.page(), first.token())
                .is_some_and(|known| !known.accepts(name) && !known.text.contains(' '))
                || typos::corrections(name).any(|word| strsim::osa_distance(&word, &written.to_lowercase()) == 1)
        };
        if typo.names.len() > 1 || votes.agree < enough(name) * votes.disagree.max(1) || is_itself_wrong() {
            continue;
        }
        let is_also_lower = words.get(name).is_some_and(|name| count(words.lower(name)) >= OFTEN);
        let wanted = match Casing::of(name) {
            Casing::Lower => casing::like(written, name),
            Casing::Capitalised if is_also_lower => casing::like(written, &name.to_lowercase()),
            _ => name.to_owned(),
        };
        let claim = Claim::new(FaultKind::Typo, Authority::Majority, written, wanted).votes(votes);
        findings.extend(typo.uses(evidence).map(|each| Finding::respelling(evidence, &each, name, claim.clone())));
    }
    findings
}
