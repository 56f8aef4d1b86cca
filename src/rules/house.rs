//! What a team's rules for other tools find. A hit that only asks for another case is one of `term-casing`, and any
//! other one of `forbidden-term`.

use foldhash::{HashMap, HashSet};

use super::{Finding, Proposals};
use crate::base::{Authority, Rule, paths};
use crate::facts::Marks;
use crate::facts::patterns::{Match, Owner};
use crate::glossary::Case;
use crate::glossary::other_linters::{PatternRule, is_wording};
use crate::index::{DocumentId, Index};
use crate::language::squeeze;

/// `findings`, and the hits for `rule` at the places that have none yet.
pub fn added_to(mut findings: Proposals, index: &Index, rule: Rule) -> Proposals {
    let owners =
        index.corpus.pattern_rules().map(|(document, rules)| (Owner::Glossary(rules.digest), (document, rules)));
    let owners: HashMap<_, _> = owners.collect();
    if owners.is_empty() || findings.is_full() {
        return findings;
    }
    let accepted = Accepted::new(index);
    let mut taken: HashSet<_> = findings.iter().map(|finding| (finding.document, finding.span.clone())).collect();
    for (page, facts) in index.pages() {
        for found in
            facts.matches.iter().filter(|found| !found.is_fine() && is_recased(found) == (rule == Rule::TermCasing))
        {
            let Some(&(document, rules)) = owners.get(&found.owner) else { continue };
            let entry = &rules.rules[found.pattern];
            let is_own_entry = document == page
                && (found.marks.intersects(Marks::IN_CELL | Marks::IN_HEADWORD)
                    || entry.guidance.contains(&found.span.start));
            let is_excused = is_own_entry || entry.heeds_vocabulary && accepted.is_in(&found.text);
            if entry.paths.allows(&index.document(page).name) && !is_excused && taken.insert((page, found.span.clone()))
            {
                findings.push(finding(page, found, entry).related(document, entry.span.clone(), "the rule is here"));
            }
        }
    }
    findings
}

fn is_recased(found: &Match) -> bool {
    found.suggestions.first().is_some_and(|wanted| wanted.to_lowercase() == found.text.to_lowercase())
}

fn finding(page: DocumentId, found: &Match, entry: &PatternRule) -> Finding {
    let (text, wanted) = (&found.text, &found.suggestions);
    let message = match (&entry.message, wanted.first()) {
        (Some(message), _) => {
            let parts: Vec<_> =
                message.split("{text}").map(|part| part.replace("{wanted}", &either(wanted, part))).collect();
            squeeze(&parts.join(text))
        }
        (None, Some(wanted)) if is_recased(found) => format!("`{text}` should be `{wanted}`"),
        (None, _) => format!("a house rule says to avoid `{text}`"),
    };
    let term = entry.suggestions.first().filter(|term| is_wording(term) && !term.contains('$')).unwrap_or(text);
    let mut finding = Finding::new(page, found.span.clone(), term, message).help("use another word").suggest(wanted);
    finding.help.extend(entry.note.iter().map(|note| format!(" ({})", squeeze(note))));
    let fix = if let [only] = &wanted[..] { Some(only.clone()).filter(|only| is_wording(only)) } else { None };
    let finding = finding.fix(fix.filter(|_| found.stands_alone || is_recased(found)), found.marks).by(Authority::Team);
    // Part of a word, or a phrase that ends in a stop, may not be what the rule means.
    let finding = if found.stands_alone { finding } else { finding.declared_safe(false) };
    Finding { severity: entry.severity, ..finding }
}

/// `a or b`, or `a' or 'b` where the message has quotes around it.
fn either(suggestions: &[String], message: &str) -> String {
    let quote = ["'", "\"", "`"].into_iter().find(|quote| message.contains(&format!("{quote}{{wanted}}")));
    let quote = quote.unwrap_or_default();
    suggestions.join(&format!("{quote} or {quote}"))
}

/// The spellings in Vale's `accept.txt`: those whose case counts, and the others in lower case.
struct Accepted([HashSet<String>; 2]);

impl Accepted {
    /// In words.
    const LONGEST: usize = 6;

    fn new(index: &Index) -> Self {
        let mut sets: [HashSet<String>; 2] = Default::default();
        for entry in
            index.entries.iter().filter(|entry| paths::name(&index.document(entry.document).path) == "accept.txt")
        {
            match entry.term.case {
                Case::Any => sets[1].extend(entry.term.spellings().map(str::to_lowercase)),
                _ => sets[0].extend(entry.term.spellings().map(str::to_owned)),
            }
        }
        Self(sets)
    }

    fn is_in(&self, text: &str) -> bool {
        let words: Vec<&str> = text.split(' ').collect();
        let mut runs = (1..=Self::LONGEST).flat_map(|length| words.windows(length)).map(|run| run.join(" "));
        runs.any(|run| self.0[0].contains(&run) || self.0[1].contains(&run.to_lowercase()))
    }
}
