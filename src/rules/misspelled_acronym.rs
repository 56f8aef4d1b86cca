//! `misspelled-acronym`: `RABC`, where the project or the sentence shows that `RBAC` is meant.

use std::collections::BTreeSet;

use super::Finding;
use super::occurrence::Occurrence;
use crate::facts::{Marks, Sighting, WordId};
use crate::index::usage::Use;
use crate::index::{Index, evidence};
use crate::knowledge::{acronyms, names};
use crate::language::casing::Casing;
use crate::language::dictionary;
use crate::language::forms::{self, Form};

/// With more uses it is a word of its own.
const MOST_USES: usize = 3;
/// How many words on each side may hold the long form.
const REACH: usize = 8;
const SHORT: usize = 4;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (&word, uses) in
        index.usage.capitals.iter().filter(|(word, uses)| uses.len() <= MOST_USES && is_suspect(index, **word))
    {
        let written = index.words.text(word);
        let mut meant = near_misses(written).into_iter().filter(|other| is_meant(index, written, uses, other));
        let Some(wanted) = meant.next().filter(|_| meant.next().is_none()) else { continue };
        // The words beside it have its own letters: `frequency reuse factor, FRF`.
        if uses.iter().any(|&each| evidence::explains(index, each, written)) {
            continue;
        }
        // Large docs have so many short acronyms that two may be a slip apart: the shortest even on one page.
        let may_be_chance = !index.is_small()
            && written.len() <= SHORT
            && !index.is_common(&wanted)
            && !is_spelled_out_near(index, uses, &wanted);
        for each in uses.iter().filter(|&&each| !index.phrase(each).first().has(Marks::AT_SYMBOL)) {
            let each = Occurrence { page: each.page(), tokens: each.token()..each.token() + 1 };
            // A sentence that has both compares them.
            if each.phrase(index).near(REACH).iter().any(|other| index.words.text(other.word) == wanted) {
                continue;
            }
            let message = format!("{written} looks like a misspelling of {wanted}");
            let finding =
                each.finding(index, written, message, &each.written(index).replacen(written, &wanted, 1), false);
            let is_beside = !index.usage.on_page(index.words.get(&wanted), each.page).is_empty();
            let is_unclear = may_be_chance && (!is_beside || written.len() < SHORT);
            let finding = Finding { help: format!("{}, or define {written}", finding.help), ..finding };
            findings.push(finding.doubted(is_unclear.then_some("so short a word may be another acronym")));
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
        // `MMAP` is `mmap` in capitals.
        && index.usage.count(index.words.lower(word)) == 0
        && [word, index.words.lower(word)].iter().all(|&word| !index.usage.is_seen_as(word, Sighting::Inline))
        && !index.usage.is_seen_as(word, Sighting::Part)
}

/// `word` with two letters swapped, one tripled, or the wrong one doubled. Siblings such as `RXD` and `TXD`, or `SHA`
/// and `SSHA`, differ in other ways, so no other slip can be told from a new acronym.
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
    // Of two spellings that only the project has, the rarer is the slip.
    if !is_listed && others <= uses.len() && index.is_known(written) {
        return false;
    }
    if is_spelled_out_near(index, uses, other) {
        return true;
    }
    // One that is spelled out as something else is no slip.
    let is_beside = uses.iter().all(|each| !index.usage.on_page(id, each.page()).is_empty());
    // Among the thousands that few fields have, or that name some body or product, one is near any letters.
    let is_widely_known = || {
        acronyms::meanings(other).filter(|meaning| !meaning.is_name).nth(1).is_some()
            && names::spellings(|first| first.eq_ignore_ascii_case(other)).any(|(_, name)| name.text == other)
    };
    let is_commoner = others >= 3 * uses.len();
    !index.acronyms.contains_key(written)
        && match written.len() {
            3 => is_commoner && is_beside && others >= 5,
            _ => {
                is_commoner
                    || is_beside && is_listed && others > uses.len()
                    || index.is_small() && (index.is_known(other) || is_widely_known())
            }
        }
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
