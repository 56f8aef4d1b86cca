//! `conflicting-short-form`: one long form, two acronyms.

use foldhash::HashMap;

use super::{Finding, Proposals};
use crate::glossary::Rank;
use crate::index::Index;
use crate::index::senses::{Sense, Source};
use crate::language::kinds;

pub fn check(index: &Index) -> Proposals {
    let mut by_form = HashMap::<&str, Vec<(&str, &Sense)>>::default();
    for (short, acronym) in index.acronyms.iter().filter(|(short, _)| kinds::looks_like_acronym(short)) {
        acronym.sure_senses().for_each(|sense| by_form.entry(&sense.form.key).or_default().push((short, sense)));
    }
    let mut findings = Proposals::default();
    for shorts in by_form.values().filter(|shorts| shorts.len() > 1) {
        let uses = |short: &str| index.usage.by_page(index.words.get(short)).map(<[_]>::len).sum::<usize>();
        let Some(&(usual, backing)) = shorts.iter().rev().max_by_key(|(short, sense)| (sense.rank(), uses(short)))
        else {
            continue;
        };
        let backing = &backing.sites[0];
        // `TF-A` and `TFA` differ; `CoT` and `COT` are a matter of case, and a glossary may allow both.
        let is_allowed = |short: &str| {
            short.eq_ignore_ascii_case(usual)
                || backing.entry().is_some_and(|entry| entry.term.spellings().any(|spelling| spelling == short))
        };
        for (short, sense) in shorts.iter().filter(|(short, _)| !is_allowed(short)) {
            let Some(site) = sense.sites.iter().find(|site| site.rank() != Some(Rank::Builtin)) else {
                continue;
            };
            let span = match site.source {
                Source::Glossary(entry) => entry.term.span.clone(),
                Source::Page(definition) => definition.short_span.clone(),
            };
            let finding = Finding::new(
                site.document,
                span,
                short,
                format!("`{}` is shortened to {short} here and to {usual} elsewhere", site.long),
            );
            findings.push(
                finding
                    .help("use one short form")
                    .related(backing.document, backing.span.clone(), format!("here it is {usual}"))
                    .once(),
            );
        }
    }
    findings
}
