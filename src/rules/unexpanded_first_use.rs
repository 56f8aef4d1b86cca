//! `unexpanded-first-use`: a page that never spells out an acronym known from elsewhere.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::{Finding, Proposals};
use crate::facts::{Facts, Marks};
use crate::index::built_pages::{BuiltPage, Firsts};
use crate::index::matcher::Matcher;
use crate::index::senses::Acronym;
use crate::index::usage::Use;
use crate::index::{DocumentId, Index};
use crate::language::{casing, inflection};

pub fn check(index: &Index) -> Proposals {
    let wanted =
        || index.acronyms.iter().filter(|(short, acronym)| !index.is_common(short) && acronym.senses[0].is_sure());
    let mut spelled = Spelled::new(index, wanted());
    let mut findings = Proposals::default();
    for (short, acronym) in wanted() {
        let sense = &acronym.senses[0];
        let long = sense.sites.iter().find(|site| site.long == sense.label).unwrap_or(&sense.sites[0]).in_sentence();
        let is_settled = acronym.sure_senses().nth(1).is_none_or(|next| next.rank() < sense.rank());
        for first in first_uses(index, short, &mut spelled) {
            let (page, facts, at) = (first.page(), index.facts(first.page()), first.token());
            let fix = expansion(index, facts, at, &long);
            let finding = Finding::new(
                page,
                facts.span(at..at + 1, index.words),
                short,
                format!("this page never spells out {short}"),
            );
            let finding = finding.help(format!("write `{} ({short})` at its first use", sense.label));
            let finding = finding.related(sense.sites[0].document, sense.sites[0].span.clone(), "spelled out here");
            findings.push(finding.fix(fix.filter(|_| is_settled), facts.marks(at..at + 1)));
        }
    }
    findings
}

/// The first use outside headings in each built page that never spells `short` out.
fn first_uses(index: &Index, short: &str, spelled: &mut Spelled) -> BTreeSet<Use> {
    let mut firsts = Firsts::default();
    for uses in index.usage.by_page(index.words.get(short)).filter(|uses| !index.is_glossary_page(uses[0].page())) {
        let facts = index.facts(uses[0].page());
        let mut tokens = uses.iter().map(|each| (*each, facts.tokens[each.token()]));
        let first = tokens.find(|(_, token)| !token.has(Marks::IN_HEADING) && !facts.substitutions.has(token.start()));
        if let Some((first, token)) = first {
            index.built_pages().whole_parts(first.page()).for_each(|part| firsts.offer(part, token.start(), first));
        }
    }
    firsts.0.into_iter().filter(|(page, _)| !spelled.is_on_built(*page, short)).map(|(_, (_, first))| first).collect()
}

/// The long form and then the acronym, for the token at `at`.
fn expansion(index: &Index, facts: &Facts, at: usize, long: &str) -> Option<String> {
    let (token, written) = (facts.tokens[at], index.words.text(facts.tokens[at].word));
    let joined = Marks::AFTER_HYPHEN | Marks::AFTER_SLASH;
    let is_possessive_or_joined = facts.tokens.get(at + 1).is_some_and(|next| next.has(joined | Marks::AFTER_BRACKET));
    if token.has(joined | Marks::AFTER_BRACKET) || is_possessive_or_joined {
        return None;
    }
    let long = if written == inflection::acronym(written) { long.to_owned() } else { inflection::plural(long) };
    let long = if token.has(Marks::STARTS_SENTENCE) && !long.contains(char::is_uppercase) {
        casing::capitalise(&long)
    } else {
        long
    };
    Some(format!("{long} ({written})"))
}

/// Which pages spell out which acronyms, by a definition or just by using the long form.
pub struct Spelled<'i, 'a> {
    index: &'i Index<'a>,
    matcher: Matcher<'a, &'a str>,
    pages: HashMap<DocumentId, HashSet<&'a str>>,
}

impl<'i, 'a> Spelled<'i, 'a> {
    pub fn new(index: &'i Index<'a>, acronyms: impl Iterator<Item = (&'i &'a str, &'i Acronym<'a>)>) -> Self {
        let mut matcher = Matcher::new(index.words);
        for (short, acronym) in acronyms {
            acronym.senses.iter().take(16).for_each(|sense| matcher.add(sense.label, *short));
        }
        Self { index, matcher, pages: HashMap::default() }
    }

    /// Whether every page that shows `document` spells `short` out.
    pub fn is_on(&mut self, document: DocumentId, short: &str) -> bool {
        self.index.is_glossary_page(document)
            || self.index.built_pages().whole_parts(document).all(|part| self.is_on_built(part.page, short))
    }

    fn is_on_built(&mut self, page: BuiltPage, short: &str) -> bool {
        self.index.built_pages().documents(page).iter().any(|&document| self.is_in_file(document, short))
    }

    fn is_in_file(&mut self, page: DocumentId, short: &str) -> bool {
        let (index, matcher) = (self.index, &self.matcher);
        let spelled = self.pages.entry(page).or_insert_with(|| {
            let mut spelled: HashSet<&str> =
                index.definitions[page].iter().map(|definition| definition.acronym()).collect();
            if let Some(facts) = index.document(page).facts() {
                matcher
                    .each(facts, |found| spelled.extend(matcher.meanings(found.node).iter().map(|(short, _)| *short)));
            }
            spelled
        });
        spelled.contains(short)
    }
}
