//! `undefined-acronym`: an acronym that nothing explains.

use super::{Claim, Finding, Proposals};
use crate::base::{Authority, FaultKind};
use crate::evidence::acronyms::{self, Undefined};
use crate::evidence::{Evidence, initials};
use crate::index::usage::Use;
use crate::index::{Index, Occurrence};
use crate::knowledge::census;

pub fn check(index: &Evidence) -> Proposals {
    let undefined = acronyms::undefined(index);
    let phrases = initials::likely_long_forms(index, undefined.iter().map(|each| each.acronym));
    undefined.iter().map(|each| findings(index, each, phrases.get(each.acronym))).collect()
}

/// One for each page.
fn findings(index: &Index, undefined: &Undefined, phrase: Option<&Occurrence>) -> Proposals {
    let acronym = undefined.acronym;
    let long = phrase.map(|phrase| phrase.written(index)).or(census::agreed_long_form(acronym).map(str::to_owned));
    let (message, help) = match &long {
        Some(long) => (
            format!(
                "{acronym} is never defined; it {} for `{long}`",
                if phrase.is_some() { "may stand" } else { "usually stands" }
            ),
            format!("if so, write `{long} ({acronym})` at its first use"),
        ),
        None => (format!("{acronym} is never defined"), "spell it out at its first use".to_owned()),
    };
    let authority = if index.is_dropped(acronym) { Authority::Team } else { Authority::Knowledge };
    let claim =
        Claim { signals: undefined.signals.clone(), ..Claim::new(FaultKind::Undefined, authority, acronym, "") };
    let span = |each: &Use| (each.page(), Occurrence::from(*each).span(index));
    let on_page = |uses: &[Use]| {
        let (page, first) = span(&uses[0]);
        let finding = Finding::new(page, first, acronym, message.clone()).help(&help).claim(claim.clone());
        let finding = Finding { long_form: long.clone(), repeats: uses[1..].iter().map(span).collect(), ..finding };
        phrase.iter().fold(finding, |finding, phrase| {
            finding.related(phrase.page, phrase.span(index), format!("`{}` has these initials", phrase.written(index)))
        })
    };
    undefined.uses.chunk_by(|one, next| one.page() == next.page()).map(on_page).collect()
}
