//! Several glossaries as one: the higher rank wins, the same entry stands once, and senses are kept.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::remark;
use crate::glossary::{Case, Term, other_linters};
use crate::index::senses::MOST_COMPARED;
use crate::index::{Corpus, Glossary};
use crate::language::forms::Form;
use crate::language::squeeze;
use crate::output::record::Record;

struct Listed<'a> {
    entry: Record,
    /// Its long form, and then the other wordings that it accepts.
    forms: Vec<Form>,
    glossary: &'a Glossary,
}

/// The names for which the merge had to choose.
#[derive(Default)]
struct Choices<'a> {
    outranked: Vec<&'a str>,
    disputed: Vec<&'a str>,
    described_twice: Vec<&'a str>,
}

/// The entries in alphabetical order, and remarks on what was chosen.
pub fn merge(corpus: &Corpus) -> (Vec<Record>, Vec<String>) {
    let mut glossaries: Vec<_> = corpus.documents.iter().filter_map(|document| document.glossary.as_ref()).collect();
    glossaries.sort_by_key(|glossary| Reverse(glossary.rank));
    let terms: Vec<_> = glossaries.into_iter().map(|glossary| (glossary, terms_of(glossary))).collect();
    let mut by_name = BTreeMap::<(String, &str), Vec<Listed>>::new();
    for (glossary, terms) in &terms {
        for term in terms.iter().flatten() {
            let listed = Listed { entry: term.into(), forms: term.long_forms().map(Form::new).collect(), glossary };
            by_name.entry((term.name.to_lowercase(), &term.name)).or_default().push(listed);
        }
    }
    let patterns = terms.iter().flat_map(|(_, terms)| terms.iter().filter_map(|term| term.as_ref().err()));
    let mut choices = Choices::default();
    let entries = by_name.into_iter().flat_map(|((_, name), all)| senses(name, all, &mut choices)).collect();
    let remarks = [
        remark("a higher glossary overrules another's long form of", choices.outranked),
        remark("glossaries of one rank disagree, so each long form is now a sense, for", choices.disputed),
        remark("only the first of several definitions is kept for", choices.described_twice),
        remark(
            "only the rule file can hold a pattern that is no short list of spellings; left out",
            patterns.map(String::as_str),
        ),
    ];
    (entries, remarks.into_iter().flatten().collect())
}

/// The glossary's terms and rules as entries that every format can hold, and the patterns that none can.
fn terms_of(glossary: &Glossary) -> Vec<Result<Term, String>> {
    let of_rules = glossary.rules.iter().flat_map(|rules| other_linters::as_terms(rules));
    let of_rules = of_rules.map(|(term, pattern)| pattern.map_or(Ok(term), Err));
    glossary.terms.iter().flat_map(under_replacements).map(Ok).chain(of_rules).collect()
}

/// A deprecated term is a spelling to avoid of each term that replaces it.
fn under_replacements(term: &Term) -> Vec<Term> {
    let under = |name: &String| Term {
        name: name.clone(),
        avoid: term.avoided().map(str::to_owned).collect(),
        paths: term.paths.clone(),
        ..Term::default()
    };
    if term.instead.is_empty() { vec![term.clone()] } else { term.instead.iter().map(under).collect() }
}

/// What remains of `all`, the entries of one name with the highest rank first.
fn senses<'a>(name: &'a str, all: Vec<Listed>, choices: &mut Choices<'a>) -> Vec<Record> {
    let mut kept: Vec<Listed> = Vec::new();
    for (nth, listed) in all.iter().enumerate() {
        // With no long form to go by, only a glossary's first sense is taken for another glossary's entry.
        let mut earlier = all[..nth].iter().rev().take(MOST_COMPARED);
        let is_further_sense = listed.forms.is_empty() && earlier.any(|other| other.is_beside(listed));
        let is_same =
            |kept: &&mut Listed| kept.is_same_as(listed) && !(is_further_sense && kept.is_described_unlike(listed));
        if let Some(same) = kept.iter_mut().take(MOST_COMPARED).find(is_same) {
            choices.described_twice.extend(same.is_described_unlike(listed).then_some(name));
            same.absorb(listed);
            continue;
        }
        let rivals = || kept.iter().take(MOST_COMPARED).filter(|kept| kept.contradicts(listed));
        // A second sense that a glossary lists beside an accepted one is accepted too.
        let mut siblings = all.iter().take(MOST_COMPARED).filter(|other| other.is_beside(listed));
        let is_declared = siblings.any(|sibling| rivals().any(|rival| rival.has_long_form_of(sibling)));
        if !is_declared && rivals().any(|rival| rival.glossary.rank > listed.glossary.rank) {
            choices.outranked.push(name);
            continue;
        }
        choices.disputed.extend((!is_declared && rivals().next().is_some()).then_some(name));
        kept.push(Listed { entry: listed.entry.clone(), forms: listed.forms.clone(), ..*listed });
    }
    kept.into_iter().map(|listed| listed.entry).collect()
}

impl Listed<'_> {
    fn is_beside(&self, other: &Self) -> bool {
        self.glossary.origin == other.glossary.origin
    }

    fn has_long_form_of(&self, other: &Self) -> bool {
        other
            .forms
            .first()
            .is_some_and(|theirs| self.forms.iter().take(MOST_COMPARED).any(|own| own.is_variant_of(theirs)))
    }

    fn is_described_unlike(&self, other: &Self) -> bool {
        let both = self.entry.definition.as_ref().zip(other.entry.definition.as_ref());
        both.is_some_and(|(own, theirs)| squeeze(own) != squeeze(theirs))
    }

    fn only_avoids(&self) -> bool {
        !self.entry.avoid.is_empty() && self.entry.long.is_none() && self.entry.definition.is_none()
    }

    /// Within one glossary, entries that differ in what they say are senses.
    fn is_same_as(&self, other: &Self) -> bool {
        let is_same_kind = self.entry.paths == other.entry.paths && self.entry.is_rejected == other.entry.is_rejected;
        is_same_kind
            && match self.is_beside(other) {
                true if self.only_avoids() || other.only_avoids() => true,
                true => self.entry.long == other.entry.long && !self.is_described_unlike(other),
                false if self.forms.is_empty() || other.forms.is_empty() => true,
                false => {
                    self.has_long_form_of(other)
                        || self.glossary.rank == other.glossary.rank && other.has_long_form_of(self)
                }
            }
    }

    /// Whether this entry of another glossary gives a long form wherever `other` gives its own.
    fn contradicts(&self, other: &Self) -> bool {
        let covers = self.entry.paths == other.entry.paths
            || self.entry.paths.is_empty() && self.glossary.rank > other.glossary.rank;
        covers && !self.is_beside(other) && !self.forms.is_empty() && !other.forms.is_empty()
    }

    /// Takes from `other` whatever this entry does not say.
    fn absorb(&mut self, other: &Self) {
        let (own, theirs) = (&mut self.entry, &other.entry);
        for (long, form) in theirs.long.iter().chain(&theirs.long_also).zip(&other.forms) {
            let is_variant = self.forms.iter().take(MOST_COMPARED).any(|own| own.is_variant_of(form));
            // A variant stays only if it was listed as one that is fine.
            let is_new = !is_variant
                || theirs.long_also.contains(long) && !own.long.iter().chain(&own.long_also).any(|own| own == long);
            match own.long {
                None => own.long = Some(long.clone()),
                Some(_) if is_new => own.long_also.push(long.clone()),
                Some(_) => continue,
            }
            self.forms.push(form.clone());
        }
        own.plural = own.plural.take().or_else(|| theirs.plural.clone());
        own.article = own.article.or(theirs.article);
        own.definition = own.definition.take().or_else(|| theirs.definition.clone());
        if own.case == Case::Auto && self.glossary.rank == other.glossary.rank {
            own.case = theirs.case;
        }
        let is_new = |spelling: &&String| !own.also.contains(spelling) && !own.avoid.contains(spelling);
        let [also, avoid] =
            [&theirs.also, &theirs.avoid].map(|list| list.iter().filter(is_new).cloned().collect::<Vec<_>>());
        own.also.extend(also);
        own.avoid.extend(avoid);
    }
}
