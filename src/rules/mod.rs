//! Evidence in, proposed findings out. One rule, one file; `rules/*.toml` at the top of the project is their catalogue.

mod acronym_plural;
mod ambiguous_acronym;
mod conflicting_definition;
mod conflicting_expansion;
mod conflicting_short_form;
mod custom;
mod expansion_variant;
mod finding;
mod forbidden_term;
mod glossary_duplicate;
mod house;
mod inconsistent_casing;
mod inconsistent_spelling;
mod missing_from_glossary;
mod misspelled_acronym;
mod misspelled_term;
mod name_spelling;
mod nonstandard_expansion;
mod proposals;
mod redefined_acronym;
mod redundant_acronym;
mod term_casing;
mod undefined_acronym;
mod unexpanded_first_use;
mod unused_definition;
mod unused_term;
mod used_before_defined;
mod wrong_article;

pub use finding::{Claim, Finding, MOST_RELATED};
use proposals::Proposals;

use crate::base::{Rule, RuleId};
use crate::evidence::Evidence;
use crate::index::DocumentId;

/// All that `rule` has to say of the project, in no order, or else the document in which that became too much.
pub fn check(index: &Evidence, rule: &RuleId) -> Result<Vec<Finding>, DocumentId> {
    propose(index, rule).into_all()
}

fn propose(index: &Evidence, rule: &RuleId) -> Proposals {
    let rule = match rule {
        RuleId::BuiltIn(rule) => rule,
        RuleId::Custom { number, .. } => return custom::check(index, *number),
    };
    match rule {
        Rule::UndefinedAcronym => undefined_acronym::check(index),
        Rule::ConflictingExpansion => conflicting_expansion::check(index),
        Rule::TermCasing => house::added_to(term_casing::check(index), index, *rule),
        Rule::ForbiddenTerm => house::added_to(forbidden_term::check(index), index, *rule),
        Rule::MisspelledTerm => misspelled_term::check(index),
        Rule::GlossaryDuplicate => glossary_duplicate::check(index),
        Rule::WrongArticle => wrong_article::check(index),
        Rule::NameSpelling => name_spelling::check(index),
        Rule::MisspelledAcronym => misspelled_acronym::check(index),
        Rule::NonstandardExpansion => nonstandard_expansion::check(index),
        Rule::AcronymPlural => acronym_plural::check(index),
        Rule::ExpansionVariant => expansion_variant::check(index),
        Rule::AmbiguousAcronym => ambiguous_acronym::check(index),
        Rule::ConflictingShortForm => conflicting_short_form::check(index),
        Rule::ConflictingDefinition => conflicting_definition::check(index),
        Rule::InconsistentCasing => inconsistent_casing::check(index),
        Rule::InconsistentSpelling => inconsistent_spelling::check(index),
        Rule::UsedBeforeDefined => used_before_defined::check(index),
        Rule::MissingFromGlossary => missing_from_glossary::check(index),
        Rule::RedundantAcronym => redundant_acronym::check(index),
        Rule::UnexpandedFirstUse => unexpanded_first_use::check(index),
        Rule::RedefinedAcronym => redefined_acronym::check(index),
        Rule::UnusedDefinition => unused_definition::check(index),
        Rule::UnusedTerm => unused_term::check(index),
        // It judges what became of the other rules' findings, so it is part of `findings`.
        Rule::UnusedSuppression => Proposals::default(),
    }
}
