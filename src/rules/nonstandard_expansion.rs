//! `nonstandard-expansion`: `Transport Level Security (TLS)`, or a typo in a long form.

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::typos;
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::senses::{Sense, Site};
use crate::knowledge::acronyms;
use crate::language::casing::{self, Casing};
use crate::language::dictionary;
use crate::language::forms::Form;

/// In a shorter word, one letter more or less makes another word by chance.
const SHORTEST: usize = 6;

pub fn check(index: &Index) -> Proposals {
    let mut findings = Proposals::default();
    for acronym in index.acronyms.values().filter(|acronym| !index.is_dropped(acronym.short)) {
        let short = acronym.short;
        for sense in acronym.sure_senses().filter(|sense| !acronyms::is_standard(short, &sense.form)) {
            let standard = || nearest(short, sense).filter(|_| !index.is_in_glossary(short));
            let found = without_typo(index, short, sense).map(|long| (FaultKind::Typo, long));
            let Some((kind, wanted)) = found.or_else(|| Some((FaultKind::LongForm, standard()?.to_owned()))) else {
                continue;
            };
            let is_at_fault = |site: &&Site| {
                site.is_sure()
                    && site.rank() != Some(Rank::Builtin)
                    && (kind != FaultKind::Typo || site.long == sense.label)
            };
            findings
                .extend(sense.sites.iter().filter(is_at_fault).map(|site| finding(index, short, site, kind, &wanted)));
        }
    }
    findings
}

/// The long form with its one non-word corrected, to a word that the docs or a standard wording have.
fn without_typo(index: &Index, short: &str, sense: &Sense) -> Option<String> {
    let uses = |word: &str| {
        [word.to_lowercase(), casing::capitalise(word)]
            .iter()
            .filter_map(|word| index.words.get(word))
            .map(|word| index.usage.count(word))
            .sum::<usize>()
    };
    let is_suspect = |word: &&str| {
        word.len() >= SHORTEST
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !Casing::of(word).has_inner_capital()
            && dictionary::lists(word).is_empty()
            && !dictionary::is_ordinary(word)
            && uses(word) <= sense.sites.len()
    };
    let corrected = |word: &str| {
        let with = |correction: &str| sense.label.replacen(word, &casing::like(word, correction), 1);
        let backing =
            |correction: &String| (acronyms::is_standard(short, &Form::new(&with(correction))), uses(correction));
        typos::corrections(word).max_by_key(backing).filter(|best| backing(best) > (false, 0)).map(|best| with(&best))
    };
    // With more unknown words it is not English.
    let suspects: Vec<&str> = sense.label.split([' ', '-']).filter(is_suspect).collect();
    Some(suspects).filter(|suspects| suspects.len() <= 2)?.into_iter().find_map(corrected)
}

/// The standard wording that `sense` misses by one word: one of three or more, or just an ending.
fn nearest(short: &str, sense: &Sense) -> Option<&'static str> {
    let is_near = |wording: &&str| {
        let form = Form::new(wording);
        sense
            .form
            .only_difference(&form)
            .is_some_and(|difference| form.main_words().count() > 2 || difference.is_ending)
    };
    let wordings = acronyms::meanings(short).flat_map(|meaning| meaning.wordings()).filter(is_near);
    // Unless one is a typo away, the usual wording comes first.
    wordings.min_by_key(|wording| strsim::osa_distance(&wording.to_lowercase(), &sense.label.to_lowercase()).min(4))
}

fn finding(index: &Index, short: &str, site: &Site, kind: FaultKind, wanted: &str) -> Finding {
    let message = format!("{short} is spelled out as `{}`, but it stands for `{wanted}`", site.long);
    Finding::new(site.document, site.span.clone(), short, message)
        .help(format!("write `{wanted}`"))
        .fix(site.reworded(index.corpus, wanted), site.marks)
        .claim(Claim::new(kind, Authority::Knowledge, site.long, wanted))
}
