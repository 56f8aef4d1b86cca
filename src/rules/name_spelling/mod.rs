//! `name-spelling`: a well-known name that no glossary has, miscased or misspelled.

mod judgement;

use std::collections::BTreeMap;

use foldhash::HashMap;

use judgement::{Usage, judge};

use super::Finding;
use super::habit::{self, STEADY, Tally};
use super::occurrence::Occurrence;
use crate::facts::{Marks, Token};
use crate::index::Index;
use crate::knowledge::acronyms;
use crate::knowledge::names::{self, LowerCase, Name};
use crate::language::casing::Casing;
use crate::language::{count, dictionary, inflection, kinds};

/// A spelling on this many pages, in nine uses of ten, is the project's own way.
const MANY_PAGES: usize = 8;
/// A slip from a name that the project does not otherwise use needs this many letters to be no chance.
const DISTINCT: usize = 9;

pub fn check(index: &Index) -> Vec<Finding> {
    let usages = usages(index);
    let mut findings = slips(index, &usages);
    for usage in usages.values() {
        let all = usage.right.uses + usage.others.values().map(Vec::len).sum::<usize>();
        for (written, uses) in &usage.others {
            let found: Vec<Finding> =
                uses.iter().filter_map(|(each, wanted)| judge(index, usage, each, written, wanted)).collect();
            let pages = found.chunk_by(|one, next| one.document == next.document).count();
            if pages >= MANY_PAGES && uses.len() * 10 >= all * 9 {
                findings.push(own_way(&found[0], written, pages));
            } else {
                findings.extend(found);
            }
        }
    }
    findings
}

fn usages(index: &Index) -> BTreeMap<&'static str, Usage> {
    let names = index.names();
    let mut usages = HashMap::<&str, Usage>::default();
    for (page, facts) in index.pages() {
        for mention in names.on(page) {
            let (spelling, name, is_plural) = names.meaning(mention);
            let usage = usages.entry(name.text).or_insert_with(|| Usage {
                name,
                right: Tally::default(),
                leading: 0,
                others: BTreeMap::new(),
            });
            let (each, first) = (Occurrence { page, tokens: mention.tokens() }, facts.tokens[mention.tokens().start]);
            if index.words.text(first.word) == name.text && !is_plural {
                let is_leading = first.has(Marks::STARTS_SENTENCE | Marks::IN_HEADING);
                usage.leading += usize::from(is_leading);
                // A sentence's first word says nothing of an ordinary word's case.
                if name.lower_case != LowerCase::Word || !is_leading {
                    usage.right.add(index, &each);
                }
                continue;
            }
            if each.phrase(index).is_in_slug()
                || is_plural && !may_be_plural(index, &name, &facts.tokens[mention.tokens().end - 1])
            {
                continue;
            }
            let (written, wanted) =
                (each.written(index), if is_plural { inflection::plural(name.text) } else { name.text.to_owned() });
            if written == wanted {
                usage.right.add(index, &each);
            } else if (spelling == name.text || !is_plural) && !each.phrase(index).is_literal() {
                usage.others.entry(written).or_default().push((each, wanted));
            }
        }
    }
    usages
        .into_iter()
        .filter(|(name, _)| !index.config.acronyms.dropped().any(|dropped| dropped.eq_ignore_ascii_case(name)))
        .collect()
}

/// `apis` is a plural of `API`; `dns` and `oops` are not of `DN` and `OOP`.
fn may_be_plural(index: &Index, name: &Name, last: &Token) -> bool {
    let text = index.words.text(last.word);
    name.lower_case != LowerCase::Word
        && name.text.rsplit(' ').next().is_some_and(|last| Casing::of(last).has_inner_capital())
        && text.ends_with('s')
        && !dictionary::is_ordinary(text)
        && !acronyms::is_listed(&text.to_uppercase())
}

fn own_way(first: &Finding, written: &str, pages: usize) -> Finding {
    let message = format!("these docs write `{}` as `{written}`, on {}", first.term, count(pages, "page"));
    let finding = Finding::new(first.document, first.span.clone(), &first.term, message).once();
    let finding = finding.help(format!("to have them fixed, add `{}` to the glossary", first.term));
    finding.doubted(Some(format!("to keep it, add `{written}`")))
}

fn slips(index: &Index, usages: &BTreeMap<&str, Usage>) -> Vec<Finding> {
    let is_used = |name: &str| usages.get(name).is_some_and(|usage| usage.right.uses >= 3);
    let is_distinct = |name: &Name| {
        name.text.len() >= DISTINCT && name.lower_case == LowerCase::Fault && !index.is_dropped(name.text)
    };
    let long = names::spellings(|first| first.len() >= DISTINCT)
        .filter(|(spelling, name)| *spelling == name.text && is_distinct(name));
    let used = usages
        .values()
        .map(|usage| usage.name)
        .filter(|name| is_used(name.text) && (name.lower_case != LowerCase::Word || name.text.len() >= DISTINCT));
    let names =
        used.chain(long.map(|(_, name)| name)).map(|name| name.text).filter(|name| !kinds::looks_like_acronym(name));
    let finding = |(each, name): (Occurrence, &str)| {
        let message = format!("`{}` looks like a misspelling of `{name}`", each.written(index));
        let is_link = each.phrase(index).first().has(Marks::IN_LINK) && each.phrase(index).is_set_off();
        let is_common = index.usage.count(each.phrase(index).first().word) > STEADY;
        each.finding(index, name, message, name, false)
            .doubted(is_link.then_some("the link may lead to another project"))
            .doubted(is_common.then_some("if it is another name, add it to the glossary"))
    };
    habit::slips(index, names).into_iter().map(finding).collect()
}
