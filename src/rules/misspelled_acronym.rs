//! `misspelled-acronym`: `RABC`, where the project or the sentence shows that `RBAC` is meant.

use std::collections::BTreeSet;

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::{self, Votes};
use crate::facts::{Marks, Sighting, WordId};
use crate::index::usage::Use;
use crate::index::{Index, Occurrence};
use crate::knowledge::acronyms;
use crate::knowledge::census::{self, Spread};
use crate::language::casing::Casing;
use crate::language::dictionary;
use crate::language::forms::{self, Form};

/// With more uses it is a word of its own.
const MOST_USES: usize = 3;
/// How many words on each side may hold the long form.
const REACH: usize = 8;

pub fn check(index: &Index) -> Proposals {
    let mut findings = Proposals::default();
    for (&word, uses) in
        index.usage.capitals.iter().filter(|(word, uses)| uses.len() <= MOST_USES && is_suspect(index, **word))
    {
        let written = index.words.text(word);
        let mut meant = near_misses(written).into_iter().filter(|other| is_meant(index, written, uses, other));
        let Some(wanted) = meant.next().filter(|_| meant.next().is_none()) else { continue };
        // The words beside it have its own letters: `frequency reuse factor, FRF`.
        if uses.iter().any(|&each| evidence::acronyms::explains(index, each, written)) {
            continue;
        }
        let agreeing = index.usage.by_page(index.words.get(&wanted)).flatten().map(|each| each.page());
        let votes = Votes::agreeing(index, agreeing).against(index, uses.iter().map(|each| each.page()));
        let is_known = is_spelled_out_near(index, uses, &wanted) || written.len() > 3 && is_well_known(index, &wanted);
        let authority = if is_known { Authority::Knowledge } else { Authority::Majority };
        for each in uses.iter().filter(|&&each| !index.phrase(each).first().has(Marks::AT_SYMBOL)) {
            let each = Occurrence::from(*each);
            let text = each.written(index);
            let claim = Claim::new(FaultKind::Typo, authority, &text, text.replacen(written, &wanted, 1)).votes(votes);
            let finding = Finding::respelling(index, &each, written, claim);
            findings.push(Finding { help: format!("{}, or define {written}", finding.help), ..finding });
        }
    }
    findings
}

fn is_suspect(index: &Index, word: WordId) -> bool {
    let text = index.words.text(word);
    (3..=8).contains(&text.len())
        && index.words.casing(word) == Casing::Capitals
        && text.is_ascii()
        && index.lists(word).is_empty()
        && !index.is_common(text)
        && !index.is_in_glossary(text)
        && !acronyms::is_listed(text)
        && census::spread(text) == Spread::Few
        // `MMAP` is `mmap` in capitals.
        && index.usage.count(index.words.lower(word)) == 0
        && [word, index.words.lower(word)].iter().all(|&word| !index.usage.is_seen_as(word, Sighting::Inline))
}

/// `word` with two letters swapped, one tripled, or the wrong one doubled. Siblings such as `RXD` and `TXD`, or `SHA`
/// and `SSHA`, differ in other ways, so no other typo can be told from a new acronym.
fn near_misses(word: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (at, two) in word.as_bytes().windows(2).enumerate().filter(|(_, two)| two.iter().all(u8::is_ascii_alphabetic)) {
        let (before, one, other, after) = (&word[..at], &word[at..=at], &word[at + 1..at + 2], &word[at + 2..]);
        if two[0] != two[1] {
            found.insert([before, other, one, after].concat());
        } else if word.len() > 4 {
            found.extend(after.starts_with(one).then(|| [before, one, after].concat()));
            // `HIPPA` doubles the wrong letter.
            found.extend(after.get(..1).map(|next| [before, one, next, after].concat()));
        }
    }
    found.remove(word);
    found
}

fn is_meant(index: &Index, written: &str, uses: &[Use], other: &str) -> bool {
    let (id, is_listed) = (index.words.get(other), acronyms::is_listed(other) || index.is_common(other));
    let others = index.usage.by_page(id).map(<[Use]>::len).sum::<usize>();
    if !is_listed && !index.is_known(other) && others < 10 || dictionary::is_ordinary(other) {
        return false;
    }
    // Of two spellings that only the project has, the rarer is the typo.
    if !is_listed && others <= uses.len() && index.is_known(written) {
        return false;
    }
    if is_spelled_out_near(index, uses, other) {
        return true;
    }
    // One that is spelled out as something else is no typo.
    let is_beside = uses.iter().all(|each| !index.usage.on_page(id, each.page()).is_empty());
    let is_commoner = others >= 3 * uses.len();
    !index.acronyms.contains_key(written)
        && match written.len() {
            3 => {
                is_commoner
                    && others >= 5
                    && (is_beside || index.acronyms.contains_key(other) && others >= 20 * uses.len())
            }
            _ => is_commoner || is_beside && is_listed && others > uses.len() || is_well_known(index, other),
        }
}

/// Among the thousands that few projects use, one is near any letters.
fn is_well_known(index: &Index, acronym: &str) -> bool {
    index.is_in_glossary(acronym) || index.is_common(acronym) || census::spread(acronym) > Spread::Few
}

fn is_spelled_out_near(index: &Index, uses: &[Use], other: &str) -> bool {
    let defined =
        index.acronyms.get(other).into_iter().flat_map(|acronym| acronym.senses.iter().map(|sense| sense.label));
    let long_forms: Vec<Form> = defined
        .chain(acronyms::meanings(other).flat_map(|meaning| meaning.wordings()).map(|wording| -> &str { wording }))
        .take(8)
        .map(Form::new)
        .collect();
    uses.iter().any(|&each| long_forms.iter().any(|form| stands_near(index, each, form)))
}

/// Whether most main words of a long form, and at least two, stand near the use.
fn stands_near(index: &Index, each: Use, form: &Form) -> bool {
    let near: Vec<String> =
        index.phrase(each).near(REACH).iter().map(|token| forms::fold(index.words.text(token.word))).collect();
    let (found, all) =
        (form.main_words().filter(|word| near.iter().any(|other| other == word)).count(), form.main_words().count());
    found >= 2 && (found == all || all > 3 && found + 1 == all)
}
