//! `unexpanded-first-use`: a page that never spells out an acronym known from elsewhere.

use foldhash::{HashMap, HashSet};

use super::Finding;
use crate::facts::{Facts, Marks};
use crate::index::matcher::Matcher;
use crate::index::senses::Acronym;
use crate::index::{DocumentId, Index};
use crate::language::{casing, inflection};

pub fn check(index: &Index) -> Vec<Finding> {
    let wanted =
        || index.acronyms.iter().filter(|(short, acronym)| !index.is_common(short) && acronym.senses[0].is_sure());
    let mut spelled = Spelled::new(index, wanted());
    let mut findings = Vec::new();
    for (short, acronym) in wanted() {
        let sense = &acronym.senses[0];
        let long = sense.sites.iter().find(|site| site.long == sense.label).unwrap_or(&sense.sites[0]).in_sentence();
        let is_settled = acronym.sure_senses().nth(1).is_none_or(|next| next.rank() < sense.rank());
        for uses in index.usage.by_page(index.words.get(short)) {
            let page = uses[0].page();
            let Some(facts) = index.document(page).facts().filter(|_| !spelled.is_on(page, short)) else { continue };
            let Some(at) = uses.iter().map(|each| each.token()).find(|&at| !facts.tokens[at].has(Marks::IN_HEADING))
            else {
                continue;
            };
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

    pub fn is_on(&mut self, page: DocumentId, short: &str) -> bool {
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
        spelled.contains(short) || index.is_glossary_page(page)
    }
}
