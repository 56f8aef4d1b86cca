//! `term-casing`: a glossary term in the wrong case.

use std::collections::{BTreeMap, BTreeSet};

use super::Finding;
use super::finding::{IN_CHANGELOG, IN_QUOTATION};
use super::occurrence::MAY_BE_CODE;
use crate::facts::{Marks, Phrase, Sighting, Token, WordId};
use crate::glossary::{Case, Rank};
use crate::index::mentions::Spelling;
use crate::index::{DocumentId, Index, ListedTerm};
use crate::language::casing::{self, Casing};
use crate::language::{dictionary, inflection, kinds, words};

/// With this many uses, nine in ten of them wrong, a glossary that nobody named is more likely wrong than the pages.
const MANY: usize = 10;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut by_term = BTreeMap::<&str, (ListedTerm, BTreeSet<u32>, Vec<Finding>)>::new();
    let mut uses = vec![0; index.mentions.nodes()];
    // Most mentions are one word that is fine as it is, and was the last time too.
    let mut is_fine = vec![false; index.words.ids().len()];
    let is_same_everywhere = index.entries.iter().all(|entry| entry.term.paths.is_empty());
    for (page, facts) in index.pages() {
        for found in index.mentions.on(page) {
            let tokens = &facts.tokens[found.tokens()];
            uses[found.node as usize] += 1;
            if matches!(tokens, [only] if is_fine[only.word.index()])
                || facts.phrase(found.tokens(), index.words).is_literal()
            {
                continue;
            }
            let spellings = index
                .mentions
                .spellings(found, &index.document(page).name)
                .filter(|(spelling, _)| !spelling.is_avoided);
            let verdicts = spellings.map(|(spelling, is_plural)| {
                Some((spelling, is_plural, correction(index, tokens, spelling, is_plural)?))
            });
            let Some(verdicts) = verdicts.collect::<Option<Vec<_>>>().filter(|verdicts| !verdicts.is_empty()) else {
                if let [only] = tokens {
                    is_fine[only.word.index()] =
                        is_same_everywhere && !only.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
                }
                continue;
            };
            if index.is_in_a_shout(&facts.phrase(found.tokens(), index.words)) {
                continue;
            }
            let (spelling, _, wanted) = &verdicts[0];
            let (entry, written) = (spelling.entry, facts.written(found.tokens(), index.words));
            // Where glossaries disagree, either spelling is right, and the choice is the writer's.
            let fix = verdicts.iter().all(|(.., other)| other == wanted).then(|| wanted.clone());
            let is_safe = !tokens.iter().all(|token| dictionary::is_ordinary(index.words.text(token.word)));
            let finding = Finding::new(
                page,
                facts.span(found.tokens(), index.words),
                &entry.term.name,
                format!("`{written}` should be `{wanted}`"),
            );
            let finding =
                finding.help(format!("write `{wanted}`")).entry(entry).fix(fix, is_safe, facts.marks(found.tokens()));
            let finding =
                finding.doubted(doubt(index, page, &facts.phrase(found.tokens(), index.words), entry, wanted));
            let tally = by_term.entry(&entry.term.name).or_insert((entry, BTreeSet::new(), Vec::new()));
            tally.1.insert(found.node);
            tally.2.push(finding);
        }
    }
    let judge = |(entry, nodes, findings): (ListedTerm, BTreeSet<u32>, Vec<Finding>)| {
        let uses: usize = nodes.iter().map(|&node| uses[node as usize]).sum();
        // One use is the entry itself.
        let is_outvoted = findings.len() >= MANY && findings.len() * 10 >= (uses - 1) * 9;
        if is_outvoted && !entry.glossary.is_named { vec![outvoted(entry, &findings)] } else { findings }
    };
    by_term.into_values().flat_map(judge).collect()
}

fn doubt(index: &Index, page: DocumentId, phrase: &Phrase, entry: ListedTerm, wanted: &str) -> Option<&'static str> {
    if entry.glossary.is_chosen() && entry.glossary.rank != Rank::Builtin {
        return None;
    }
    let first = phrase.first();
    let uses = |word: Option<WordId>| word.map_or(0, |word| index.usage.count(word));
    // One use of the glossary's spelling is the entry itself.
    let is_outnumbered = !entry.glossary.is_named
        && !wanted.contains(' ')
        && uses(Some(first.word)) > uses(index.words.get(wanted)).max(1);
    // A value is in lower case, and a link to a type or to a rule of a grammar has one capital.
    let may_be_code = Casing::of(wanted) == Casing::Capitals
        && match index.words.casing(first.word) {
            Casing::Lower => phrase.stands_alone() || phrase.is_set_off(),
            Casing::Capitalised => {
                first.has(Marks::IN_LINK)
                    && !first.has(Marks::IN_HEADING)
                    && phrase.is_set_off()
                    && !phrase.is_in_sentence()
            }
            Casing::Capitals | Casing::Mixed => false,
        };
    match () {
        () if first.has(Marks::BORROWED) => Some(IN_QUOTATION),
        () if index.is_changelog(page) => Some(IN_CHANGELOG),
        () if is_outnumbered => Some("most uses are written as this one is, so the glossary may be what is wrong"),
        () if may_be_code => Some(MAY_BE_CODE),
        () => None,
    }
}

fn outvoted(entry: ListedTerm, findings: &[Finding]) -> Finding {
    let message = format!("the glossary has `{}`, but nearly every use has another case", entry.term.name);
    let finding = Finding::new(entry.document, entry.term.span.clone(), &entry.term.name, message);
    let finding = finding.help("correct the entry, or name this glossary in glosslint.toml to have the pages fixed");
    let finding = findings
        .iter()
        .take(3)
        .fold(finding, |finding, each| finding.related(each.document, each.span.clone(), "used here"));
    Finding { more_related: findings.len() - 3, ..finding }
}

/// How `tokens` should be written to agree with `spelling`, or `None` if they may stay.
fn correction(index: &Index, tokens: &[Token], spelling: Spelling, is_plural: bool) -> Option<String> {
    let (term, rank) = (spelling.entry.term, spelling.entry.glossary.rank);
    let written = || tokens.iter().map(|token| index.words.text(token.word));
    let is_as_spelled = matches!(tokens, [only] if index.words.text(only.word) == spelling.text);
    if term.case == Case::Any || is_as_spelled || term.case == Case::Auto && written().all(is_plain_english) {
        return None;
    }
    let mut wanted = if is_plural { inflection::plural(spelling.text) } else { spelling.text.to_owned() };
    let mut differs = false;
    for (token, range) in tokens.iter().zip(words::ranges(&wanted)).collect::<Vec<_>>().into_iter().rev() {
        let (written, expected) = (index.words.text(token.word), &wanted[range.clone()]);
        let says_nothing = rank == Rank::Other && term.case == Case::Auto && !Casing::of(expected).has_inner_capital();
        let is_asked_for = token.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING)
            && written == casing::capitalise(expected)
            && dictionary::is_ordinary(written);
        if written == expected || says_nothing || is_asked_for {
            wanted.replace_range(range, written);
        } else {
            differs = true;
        }
    }
    let is_other_word = matches!(tokens, [only] if term.case == Case::Auto && is_another_word(index, index.words.text(only.word), &wanted, is_plural));
    // A glossary that nobody named does not overrule a spelling that the project shows as code: `cfg` beside `CFG`.
    let is_code = !spelling.entry.glossary.is_named
        && rank != Rank::Native
        && tokens.iter().all(|token| index.usage.is_seen_as(token.word, Sighting::Inline));
    (differs && !is_other_word && !is_code).then_some(wanted)
}

/// `zero` beside `ZeRO`, or `NOTE`; not `eNdpoint`.
fn is_plain_english(word: &str) -> bool {
    Casing::of(word) != Casing::Mixed && dictionary::is_ordinary(word) || word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `written` is more likely something else than `wanted` in the wrong case.
fn is_another_word(index: &Index, written: &str, wanted: &str, is_plural: bool) -> bool {
    // `SIP` beside `SiP`, and `DOS` beside the plural of `DO`.
    let is_own_acronym = Casing::of(written).has_inner_capital() && index.is_known(inflection::acronym(written));
    // Nobody writes `configMap` for `ConfigMap`, or `xHCI` for `XHCI`, by a slip.
    let is_deliberate = Casing::of(written) == Casing::Mixed && casing::capitalise(written) == wanted;
    // Two letters may be a variable, a unit or a command; `Ada` beside `ADA` is a name.
    let is_slight = written.len() - usize::from(is_plural) <= 2 && !Casing::of(written).has_inner_capital();
    let is_name = kinds::is_proper_name(written) && Casing::of(wanted) == Casing::Capitals;
    // `https` is not the plural of `HTTP`.
    let is_no_plural = is_plural && {
        let capitals = written.to_uppercase();
        capitals == written || index.is_known(&capitals) || index.words.get(&capitals).is_some()
    };
    is_own_acronym || is_deliberate || is_slight || is_name || is_no_plural
}
