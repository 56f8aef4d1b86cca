//! `forbidden-term`: a spelling that the glossary says to avoid.

use super::Finding;
use crate::facts::Marks;
use crate::index::Index;
use crate::language::casing::{self, Casing};
use crate::language::inflection;

pub fn check(index: &Index) -> Vec<Finding> {
    let avoids_any = index.entries.iter().any(|entry| entry.term.is_rejected || !entry.term.avoid.is_empty());
    let mut findings = Vec::new();
    for (page, facts) in index.pages().take_while(|_| avoids_any) {
        for found in index.mentions.on(page) {
            let spellings = index.mentions.spellings(found, &index.document(page).name);
            let mut avoided = spellings.clone().filter(|(spelling, _)| spelling.is_avoided);
            let Some((spelling, is_plural)) = avoided.next() else { continue };
            let (term, written) = (spelling.entry.term, facts.written(found.tokens(), index.words));
            let (marks, span) = (facts.marks(found.tokens()), facts.span(found.tokens(), index.words));
            // Where an accepted spelling differs only in case, or the avoided one is an acronym, case matters.
            let is_exact =
                spellings.clone().any(|(other, _)| !other.is_avoided) || Casing::of(spelling.text) == Casing::Capitals;
            let is_part_of_name = marks.contains(Marks::SLUG) && facts.phrase(found.tokens(), index.words).is_joined();
            let is_own_entry = spelling.entry.document == page && marks.intersects(Marks::IN_CELL | Marks::IN_HEADWORD);
            if is_exact && !written.starts_with(spelling.text) || is_part_of_name || is_own_entry {
                continue;
            }
            if term.is_rejected {
                let finding =
                    Finding::new(page, span, &term.name, format!("`{written}` is on the list of rejected terms"));
                findings.push(finding.help("use another word").related(
                    spelling.entry.document,
                    term.span.clone(),
                    "rejected here",
                ));
                continue;
            }
            let wanted = if is_plural { inflection::plural(&term.name) } else { term.name.clone() };
            let wanted = casing::carried_over(&written, spelling.text, &wanted, marks.contains(Marks::STARTS_SENTENCE));
            let fix = avoided.all(|(other, _)| other.entry.term.name == term.name).then(|| wanted.clone());
            let finding = Finding::new(page, span, &term.name, format!("the glossary says to avoid `{written}`"));
            findings.push(finding.help(format!("write `{wanted}`")).entry(spelling.entry).fix(fix, false, marks));
        }
    }
    findings
}
