//! `inconsistent-casing`: a name of the project's own, in another case than it usually has or than a page defines.

use foldhash::HashMap;

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::spellings::{ASKS_FOR_CAPITALS, NOT_PROSE};
use crate::evidence::{Context, Votes};
use crate::facts::{Marks, Token, WordId};
use crate::index::{Index, Occurrence};
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};
use crate::language::{ENGLISH, inflection, kinds};

pub fn check(index: &Index) -> Proposals {
    // A glossary or a well-known name settles its own words.
    let chosen = |word: WordId| -> Vec<Occurrence> {
        let uses = index.usage.of(word).iter().filter(|each| !index.is_term_or_name(each.page(), each.token()));
        uses.filter(|&&each| shows_its_case(index, &Context(index.phrase(each)))).map(|&each| each.into()).collect()
    };
    let (mut findings, mut agreeing) = (Proposals::default(), HashMap::<WordId, Vec<Occurrence>>::default());
    for (word, usual, authority) in rivals(index) {
        let odd = chosen(word);
        if odd.is_empty() {
            continue;
        }
        let agreeing = agreeing.entry(usual).or_insert_with(|| chosen(usual));
        let in_prose = odd.iter().filter(|each| !Context(each.phrase(index)).is_literal());
        let votes = Votes::agreeing(index, agreeing.iter().map(|each| each.page))
            .against(index, in_prose.map(|each| each.page));
        let (written, wanted) = (index.words.text(word), index.words.text(usual));
        if let Some(first) = agreeing.first().filter(|_| authority != Authority::Majority || votes.have_majority()) {
            let claim = Claim::new(FaultKind::Case, authority, written, wanted).votes(votes);
            let finding = |each| Finding::respelling(index, each, wanted, claim.clone()).majority(index, first);
            findings.extend(odd.iter().map(finding));
        }
    }
    findings
}

/// Each word that may be miscased, with the spelling that it should have.
fn rivals(index: &Index) -> Vec<(WordId, WordId, Authority)> {
    let (words, count) = (index.words, |id: WordId| index.usage.count(id));
    let mut commonest = HashMap::<WordId, WordId>::default();
    for id in words.ids().filter(|&id| words.casing(id) != Casing::Lower && count(id) > 0 && words.length(id) > 1) {
        let best = commonest.entry(words.lower(id)).or_insert(id);
        *best = std::cmp::max_by_key(*best, id, |&id| {
            (count(id), is_defined(index, id), words.casing(id).has_inner_capital(), words.text(id))
        });
    }
    let rival = |id: WordId| {
        let (lower, best) = (words.lower(id), *commonest.get(&words.lower(id))?);
        // An acronym that a page defines has one case, however seldom it is used.
        if best != id && is_defined(index, best) && !index.is_ordinary(id) {
            return Some((id, best, Authority::Knowledge));
        }
        let usual = if count(best) >= count(lower) { best } else { lower };
        (count(usual) * 2 >= count(id) * 5 && has_a_case(index, id, usual)).then_some((id, usual, Authority::Majority))
    };
    words.ids().filter(|&id| count(id) > 0).filter_map(rival).collect()
}

fn is_defined(index: &Index, word: WordId) -> bool {
    let text = index.words.text(word);
    index.words.casing(word).has_inner_capital()
        && kinds::looks_like_acronym(text)
        && index.acronyms.get(inflection::acronym(text)).is_some_and(|acronym| acronym.senses[0].is_sure())
}

/// An English word takes capitals in titles and labels, so only the reverse can be told, and only of a noun.
fn has_a_case(index: &Index, word: WordId, usual: WordId) -> bool {
    let (text, lists) = (index.words.text(word), index.lists(word));
    (lists.is_empty() || index.words.casing(usual) != Casing::Lower)
        && !lists.contains(Lists::FUNCTION)
        && !ENGLISH.prefixes.has(text)
        && !dictionary::is_gerund(text)
}

/// Whether the writer chose the case of this one word. Where a capital may be a sentence's, a title's or a longer
/// name's, or an ordinary word has it as a term does (`the Pod`), it says nothing.
fn shows_its_case(index: &Index, context: &Context) -> bool {
    let (first, words) = (context.first(), index.words);
    let may_be_asked_for = first.has(ASKS_FOR_CAPITALS | Marks::STARTS_SENTENCE);
    match words.casing(first.word) {
        Casing::Lower => !first.has(NOT_PROSE | Marks::AFTER_QUOTE) && !context.is_joined(),
        Casing::Capitalised if index.is_ordinary(first.word) => {
            let is_name =
                |other: &Token| words.casing(other.word) != Casing::Lower && !other.has(Marks::STARTS_SENTENCE);
            !may_be_asked_for
                && !ENGLISH.determiners.has(context.word_before())
                && !context.is_joined()
                && ![context.before(), context.after()].iter().flatten().any(is_name)
                && context.is_in_sentence()
        }
        Casing::Capitalised => {
            let is_mostly_lower = index.usage.count(words.lower(first.word)) > index.usage.count(first.word);
            !(is_mostly_lower && (may_be_asked_for || first.has(Marks::IN_CELL)) || context.is_beside_name())
        }
        Casing::Capitals | Casing::Mixed => true,
    }
}
