//! `nonstandard-expansion`: `Transport Level Security (TLS)`.

use super::Finding;
use super::finding::{IN_CHANGELOG, IN_QUOTATION};
use crate::index::Index;
use crate::index::senses::{Sense, Site};
use crate::knowledge::acronyms::{self, GENERAL, Meaning};
use crate::language::forms::Form;
use crate::language::{ENGLISH, casing, dictionary};

/// A word that has its capital this often is a name in these docs.
const SUBJECT: usize = 50;

pub fn check(index: &Index) -> Vec<Finding> {
    let mut findings = Vec::new();
    for acronym in index.acronyms.values().filter(|acronym| acronyms::is_listed(acronym.short)) {
        if index.is_in_glossary(acronym.short) || index.is_dropped(acronym.short) {
            continue;
        }
        for sense in acronym.sure_senses().filter(|sense| !acronyms::is_standard(acronym.short, &sense.form)) {
            let Some((standard, doubt)) = nearest(index, acronym.short, sense) else { continue };
            let sites = sense.sites.iter().filter(|site| site.is_sure());
            findings.extend(sites.map(|site| finding(index, acronym.short, site, standard).doubted(doubt)));
        }
    }
    findings
}

/// The standard wording that `sense` misses by one word, and any doubt that the same thing is meant.
fn nearest(index: &Index, short: &str, sense: &Sense) -> Option<(&'static str, Option<&'static str>)> {
    let judge = |meaning: Meaning, wording: &'static str| {
        let form = Form::new(wording);
        let (difference, words) = (sense.form.only_difference(&form)?, form.main_words().count());
        let is_slip = !dictionary::is_ordinary(difference.own)
            && strsim::osa_distance(&difference.own.to_lowercase(), &difference.theirs.to_lowercase())
                <= 3.min(difference.own.len() / 2);
        // A proper name has one wording, whereas a common phrase may be varied, or be another phrase.
        let is_proper = casing::is_title_case(wording) || index.is_common(short) && is_the_known_sense(short, meaning);
        let is_plausible =
            words > 2 && (is_proper || index.fields().familiar(short).is_some_and(|own| own.field == meaning.field));
        // In the docs of Salt, `Salt Package Manager` is their own.
        let is_own = sense.label.starts_with(difference.own)
            && difference.own.starts_with(char::is_uppercase)
            && index.words.get(difference.own).is_some_and(|word| index.usage.count(word) >= SUBJECT);
        // Docs that never name Cassandra do not mean its query language.
        let is_anothers = !dictionary::is_ordinary(difference.theirs) && index.words.get(difference.theirs).is_none();
        match () {
            () if is_own => None,
            () if is_slip => Some((wording, None)),
            () if is_anothers && !difference.is_ending && dictionary::is_ordinary(difference.own) => None,
            () if ENGLISH.gloss_nouns.has_in_any_case(difference.own) => None,
            // `networked file system` describes a kind of thing, and names none.
            () if difference.may_be_grammar()
                || difference.is_ending && !sense.label.contains(char::is_uppercase) && is_proper =>
            {
                is_proper.then_some((wording, Some("the sentence may ask for this ending")))
            }
            () if is_proper && (words > 2 || difference.is_ending) => Some((wording, None)),
            () => (is_plausible || difference.is_ending)
                .then_some((wording, Some("if something else is meant, add it to the glossary"))),
        }
    };
    let judged = acronyms::meanings(short)
        .flat_map(|meaning| meaning.wordings().filter_map(move |wording| judge(meaning, wording)));
    judged.min_by_key(|(wording, doubt)| {
        // Unless one is a slip away, the usual wording comes first.
        (doubt.is_some(), strsim::osa_distance(&wording.to_lowercase(), &sense.label.to_lowercase()).min(4))
    })
}

/// Everyone knows `PDF`, but not as a function.
fn is_the_known_sense(short: &str, meaning: Meaning) -> bool {
    meaning.field == GENERAL || acronyms::meanings(short).all(|other| other.field != GENERAL)
}

fn finding(index: &Index, short: &str, site: &Site, standard: &str) -> Finding {
    let message = format!("{short} is spelled out as `{}`, but it stands for `{standard}`", site.long);
    let finding = Finding::new(site.document, site.span.clone(), short, message).help(format!("write `{standard}`"));
    let finding = finding.fix(site.reworded(index.corpus, standard), false, site.marks);
    let is_in_title = index.document(site.document).facts().is_some_and(|facts| {
        let tokens = facts.tokens_in(&site.span);
        !tokens.is_empty() && facts.phrase(tokens, index.words).is_in_title()
    });
    finding
        .doubted(index.is_changelog(site.document).then_some(IN_CHANGELOG))
        .doubted(is_in_title.then_some(IN_QUOTATION))
}
