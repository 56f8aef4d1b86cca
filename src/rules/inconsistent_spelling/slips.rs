//! Slips in the names that a project often uses.

use foldhash::HashMap;

use crate::facts::{Marks, WordId};
use crate::index::Index;
use crate::index::usage::Use;
use crate::language::casing::{self, Casing};
use crate::language::dictionary::{self, Lists};
use crate::language::{fit, kinds};
use crate::rules::Finding;
use crate::rules::habit::{self, STEADY};
use crate::rules::occurrence::Occurrence;

/// A word that the project uses this often is one of its names.
const HABITUAL: usize = 5;
/// A name of so many letters is one slip from no other by chance, so fewer uses do.
const LONG: usize = 12;

pub fn check(index: &Index) -> Vec<Finding> {
    let words = index.words;
    let enough = |name: &str| if name.len() >= LONG { 2 } else { HABITUAL };
    let is_name = |&id: &WordId| {
        index.usage.count(id) >= enough(words.text(id))
            && words.casing(id) != Casing::Capitals
            && !index.lists(id).intersects(!Lists::NAME)
            && !dictionary::is_ordinary(words.text(id))
    };
    let mut names: Vec<WordId> = words.ids().filter(is_name).collect();
    names.sort_by_key(|&id| (std::cmp::Reverse(index.usage.count(id)), words.text(id)));
    let slips = habit::slips(index, names.into_iter().map(|id| words.text(id)));
    // The handles that changelogs repeat, and the words of translations, are no names of the project.
    let mut uses = HashMap::<WordId, Vec<Use>>::default();
    for (name, each) in index.usage.of_unusual(slips.iter().filter_map(|(_, name)| words.get(name))) {
        uses.entry(name).or_default().extend(Some(each).filter(|each| index.shows_habits(each.page())));
    }
    uses.retain(|_, uses| {
        let sample = uses.iter().step_by(1 + uses.len() / 8);
        sample.clone().filter(|&&each| index.phrase(each).is_in_other_language()).count() * 3 < sample.len()
    });
    let finding = |(each, name): (Occurrence, &str)| {
        let (written, uses) = (each.written(index), uses.get(&words.get(name)?)?.len());
        let is_also_lower = words.get(name).is_some_and(|name| index.usage.count(words.lower(name)) >= HABITUAL);
        let wanted = match Casing::of(name) {
            Casing::Lower | Casing::Capitalised if is_also_lower => casing::like(&written, &name.to_lowercase()),
            Casing::Lower => casing::like(&written, name),
            _ => name.to_owned(),
        };
        let message = format!("`{written}` looks like a misspelling of `{wanted}`");
        let own_uses = index.usage.count(each.phrase(index).first().word);
        let rarity = uses / own_uses.max(1);
        let is_singular = name.strip_suffix('s').is_some_and(|one| one.eq_ignore_ascii_case(&written));
        // `Michal` is no slip for `Michael`, nor `Sigmod` inside a sentence for `sigmoid`.
        let count = |word: &str| words.get(word).map_or(0, |word| index.usage.count(word));
        let has_own_capital = count(&name.to_lowercase()) >= count(&casing::capitalise(name)).max(HABITUAL)
            && !each.phrase(index).first().has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
        let may_be_other = Casing::of(&written) == Casing::Capitalised
            && !Casing::of(name).has_inner_capital()
            && (kinds::is_proper_name(name)
                || own_uses >= STEADY
                || has_own_capital
                || each.phrase(index).is_beside_name()
                || is_beside_initial(index, &each));
        // A sentence that has both words means two things.
        let has_both = [name, &name.to_lowercase()].iter().any(|name| each.phrase(index).shares_sentence_with(name));
        let may_be_sibling = kinds::is_field_name(name) && !spoils_a_word(&written, name);
        let is_distinct = name.len() >= LONG && Casing::of(name).has_inner_capital() && spoils_a_word(&written, name);
        let doubt = (rarity < 9 && !is_distinct || may_be_other || has_both || may_be_sibling)
            .then_some("if it is another name, add it to the glossary");
        // `Geneator`, copied from page to page, is itself a slip.
        let is_near = |word: &str, other: &str| strsim::osa_distance(word, &other.to_lowercase()) == 1;
        let has_better = || {
            let alike = words.ids().map(|id| words.text(id)).filter(|word| word.len().abs_diff(name.len()) < 2);
            let mut alike = alike.filter(|word| word.as_bytes().first() == Some(&(name.as_bytes()[0] | 32)));
            alike.any(|word| dictionary::is_ordinary(word) && is_near(word, name) && is_near(word, &written))
        };
        (rarity >= enough(name) && !is_singular && !has_better())
            .then(|| each.finding(index, name, message, &wanted, false).doubted(doubt))
    };
    slips.into_iter().filter_map(finding).collect()
}

/// Whether the slip makes a non-word of one of the name's words, as `BerthSchedlue` does. Fields and types that are one
/// letter apart by design do not: `sizeInKb`, `sizeInGb`.
fn spoils_a_word(written: &str, name: &str) -> bool {
    let mut parts = fit::parts(written).into_iter().zip(fit::parts(name));
    parts.find(|(own, usual)| own.text != usual.text).is_some_and(|(own, usual)| {
        let is_word = usual.text.len() > 3 && (dictionary::is_ordinary(usual.text) || !kinds::is_field_name(name));
        is_word && !dictionary::is_ordinary(own.text)
    })
}

/// `I. Z. Holt`, `Holt, R.`
fn is_beside_initial(index: &Index, each: &Occurrence) -> bool {
    let is_initial = |text: &str| matches!(text.as_bytes(), [b'B'..=b'H' | b'J'..=b'Z']);
    each.phrase(index).near(1).iter().any(|other| is_initial(index.words.text(other.word)))
}
