//! `undefined-acronym`: an acronym that nothing explains.

use super::Finding;
use super::finding::IN_CHANGELOG;
use crate::index::Index;
use crate::index::evidence::{self, Doubt, Undefined};
use crate::index::initials::{self, Guess};
use crate::index::usage::Use;
use crate::knowledge::acronyms;
use crate::language::forms::Form;

pub fn check(index: &Index) -> Vec<Finding> {
    let undefined = evidence::undefined(index);
    let guesses = initials::likely_long_forms(index, undefined.iter().map(|each| each.acronym));
    undefined.iter().flat_map(|each| findings(index, each, guesses.get(each.acronym))).collect()
}

fn findings(index: &Index, undefined: &Undefined, guess: Option<&Guess>) -> Vec<Finding> {
    let acronym = undefined.acronym;
    let usual = index.fields().usual_long_form(acronym);
    // A phrase that has the initials by chance is worth less than what the field says.
    let guess = guess
        .filter(|guess| usual.is_none() || guess.is_name || acronyms::is_standard(acronym, &Form::new(&guess.text)));
    let long = guess.map(|guess| guess.text.as_str()).or(usual);
    let (message, help) = match long {
        Some(long) => (
            format!(
                "{acronym} is never defined; it {} for `{long}`",
                if guess.is_some() { "may stand" } else { "usually stands" }
            ),
            format!("if so, write `{long} ({acronym})` at its first use, or add it to the glossary"),
        ),
        None => (format!("{acronym} is never defined"), "spell it out once, or add it to the glossary".to_owned()),
    };
    let doubt = undefined.doubt.map(|doubt| match doubt {
        Doubt::Familiar(meaning) => {
            format!("if readers know it from {}, list it under `acronyms.known`", meaning.field.replace('-', " "))
        }
        Doubt::MayBeAName => "if it is a name, list it under `acronyms.known`".to_owned(),
    });
    let on_page = |each: &Use| {
        let span = index.span(index.document(each.page()).facts()?, each.token());
        let finding =
            Finding { long_form: long.map(str::to_owned), ..Finding::new(each.page(), span, acronym, message.clone()) };
        let finding = finding
            .help(&help)
            .doubted(doubt.as_ref())
            .doubted(index.is_changelog(each.page()).then_some(IN_CHANGELOG));
        Some(guess.iter().fold(finding, |finding, guess| {
            finding.related(guess.page, guess.span.clone(), format!("`{}` has these initials", guess.text))
        }))
    };
    undefined.uses.iter().filter_map(on_page).collect()
}
