//! `inconsistent-casing`: a name of the project's own, in another case than it usually has.

mod judgement;
mod spellings;

use std::collections::BTreeMap;

use foldhash::HashMap;

use judgement::{Support, judge};
use spellings::{most_telling, shows_its_case, usual_spellings};

use super::Finding;
use super::habit::{self, Habit, Tally};
use super::occurrence::Occurrence;
use crate::base::Confidence;
use crate::facts::{Marks, WordId};
use crate::index::Index;

pub fn check(index: &Index) -> Vec<Finding> {
    let words = index.words;
    let usual_for = usual_spellings(index);
    let mut is_wanted = vec![false; words.ids().len()];
    usual_for.iter().flat_map(|(odd, usual)| [odd, usual]).for_each(|word| is_wanted[word.index()] = true);

    let mut tallies = HashMap::<WordId, Tally>::default();
    let mut odd = BTreeMap::<&str, (WordId, Vec<Occurrence>)>::new();
    for (page, facts) in index.pages() {
        for (at, token, _) in facts.marked(&is_wanted).filter(|(_, token, _)| !token.has(Marks::IDENTIFIER)) {
            let each = Occurrence { page, tokens: at..at + 1 };
            if !each.phrase(index).is_in_slug() && shows_its_case(index, &each.phrase(index)) {
                if index.shows_habits(page) {
                    tallies.entry(token.word).or_default().add(index, &each);
                }
                if usual_for.contains_key(&token.word) {
                    odd.entry(words.text(token.word)).or_insert((token.word, Vec::new())).1.push(each);
                }
            }
        }
    }
    let findings = |(word, uses): (WordId, Vec<Occurrence>)| {
        let usual = usual_for[&word];
        let (tally, wanted) = (tallies.get(&usual)?, words.text(usual));
        let against = habit::against(index, &uses);
        let habit = Habit::of(tally, against)?.min(most_telling(index, word, usual));
        let (mut faults, mut unclear) = (Vec::new(), Vec::new());
        for on_page in uses.chunk_by(|one, next| one.page == next.page) {
            for each in on_page.iter().filter(|each| !index.is_spoken_for(each.page, each.tokens.start)) {
                let phrase = each.phrase(index);
                let support = Support::of(index, &phrase, tally, habit, against, on_page.len());
                match judge(index, &phrase, usual, support) {
                    Some(Confidence::Sure) => faults.push(each.clone()),
                    Some(Confidence::Possible) => unclear.push(each.clone()),
                    None => {}
                }
            }
        }
        let report = |habit, uses: Vec<Occurrence>| {
            habit::findings(index, wanted, tally, habit, uses.into_iter().map(|each| (each, wanted.to_owned())))
        };
        let findings = report(habit, faults).into_iter();
        Some(findings.chain(report(Habit::Leaning, unclear)))
    };
    odd.into_values().filter_map(findings).flatten().collect()
}
