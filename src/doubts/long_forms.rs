//! The doubts that two long forms are meant to be one.

use super::subject::Subject;
use crate::base::Authority;
use crate::knowledge::acronyms;
use crate::knowledge::census::{self, Spread};
use crate::language::forms::Form;
use crate::language::{casing, dictionary};
use crate::rules::Claim;

pub fn may_be_another_sense(subject: &Subject) -> bool {
    let (index, claim, short) = (subject.index, subject.claim, subject.finding.term.as_str());
    let (own, wanted) = (Form::new(&claim.written), Form::new(&claim.wanted));
    let senses = index.acronyms.get(short).map_or(&[][..], |acronym| &acronym.senses);
    let is_in_docs = |form: &Form| senses.iter().take(64).any(|sense| sense.form.is_variant_of(form));
    let Some(difference) = own.only_difference(&wanted) else { return own.likeness(&wanted) == 0 };
    let is_title = casing::is_title_case(&claim.written) && casing::is_title_case(&claim.wanted);
    match (is_in_docs(&own), is_in_docs(&wanted) || claim.authority != Authority::Knowledge) {
        (true, true) => {
            own.likeness(&wanted) == 0
                || claim.authority == Authority::FoundGlossary && acronyms::is_other_sense(short, &own, &wanted)
        }
        // No acronym stands beside it, so it must be a long name, or have a word that is none.
        (false, _) => dictionary::is_ordinary(difference.own) && !(is_title && own.main_words().count() > 2),
        // Only glosslint's lists have the other wording. Another word may make another thing, unless all know the acronym.
        (true, false) => {
            let is_famous = index.is_common(short) && acronyms::is_usual(short, &wanted)
                || census::spread(short) > Spread::Few
                    && census::agreed_long_form(short).is_some_and(|long| Form::new(long).agrees_with(&wanted));
            !(is_famous || difference.is_ending && casing::is_title_case(&claim.wanted))
        }
    }
}

/// `encoded` for `encoding`, unless only one of the two is standard.
pub fn differ_in_ending(subject: &Subject) -> bool {
    let Claim { written, wanted, .. } = subject.claim;
    let (own, theirs) = (Form::new(written), Form::new(wanted));
    own.only_difference(&theirs).is_some_and(|difference| difference.may_be_grammar())
        && !casing::is_title_case(written)
}
