//! The likely answer to a finding, and the command that its help gives for it.

use foldhash::HashMap;

use super::commands::{Commands, Fixes};
use super::decision::Decision;
use super::diagnostic::Diagnostic;
use crate::base::{Confidence, Rule};
use crate::index::Index;
use crate::index::senses::{MOST_COMPARED, Sense};
use crate::knowledge::acronyms;

impl Diagnostic {
    /// The decision that most likely settles it, if one would.
    pub fn decision(&self) -> Option<Decision> {
        match (self.rule.built_in()?, &self.long_form) {
            (Rule::UndefinedAcronym, _) if self.confidence == Confidence::Possible => {
                Some(Decision::Allow(self.term.clone()))
            }
            (_, Some(long)) => Some(Decision::add(&self.term, Some(long))),
            (Rule::UndefinedAcronym, None) => Some(Decision::add(&self.term, None)),
            // Docs that always have their own spelling are fixed only once a glossary asks for it.
            (Rule::NameSpelling, None) if self.is_once => Some(Decision::add(&self.term, None)),
            _ => None,
        }
    }

    /// A conflict in which no glossary has the say.
    pub fn is_open_conflict(&self) -> bool {
        self.rule == Rule::ConflictingExpansion && self.expected.is_empty()
    }
}

/// Ends each help with the command that settles its finding. The fixes must have been made edits of the source.
pub fn advise(diagnostics: &mut [Diagnostic], index: &Index, commands: &Commands) {
    let mut likeliest = HashMap::<String, Option<&str>>::default();
    for each in diagnostics {
        if each.is_open_conflict() && each.any_fix().is_none() {
            let long = likeliest.entry(each.term.clone()).or_insert_with(|| likeliest_wording(index, &each.term));
            each.long_form = long.map(str::to_owned);
        }
        if each.rule == Rule::UndefinedAcronym && each.confidence == Confidence::Sure {
            let allow = commands.record(&Decision::Allow(each.term.clone()));
            each.help = format!("{}, or if readers know it, run `{allow}`", each.help);
            if each.long_form.is_none() {
                continue;
            }
        }
        if let Some(advice) = settling(each, commands) {
            each.help = [each.help.as_str(), if each.help.is_empty() { "" } else { "; " }, &advice].concat();
        }
    }
}

const TO_SETTLE: &str = "to settle it";

/// A help less the command that [`advise`] ended it with, for when that has been run.
pub fn without_command(help: &str) -> &str {
    help.rsplit_once(TO_SETTLE).map_or(help, |(own, _)| own.trim_end_matches("; "))
}

fn settling(finding: &Diagnostic, commands: &Commands) -> Option<String> {
    let (term, is_strict) = (finding.term.as_str(), finding.confidence == Confidence::Possible);
    let is_made = finding.any_fix().is_some_and(|fix| fix.is_made(true));
    let is_conflict = finding.rule == Rule::ConflictingExpansion;
    let lines = match finding.decision() {
        Some(decision) if is_conflict => vec![commands.record(&decision), commands.follow(term)],
        Some(decision) if finding.rule == Rule::NameSpelling => {
            let fixes = Fixes { term, makes_unsafe: true, ..Fixes::default() };
            vec![commands.record(&decision), commands.fix(&fixes)]
        }
        Some(decision) => vec![commands.record(&decision)],
        None if is_conflict && is_made => vec![commands.fix(&Fixes { is_strict, ..Fixes::of_long_forms(term) })],
        None if is_conflict => vec![commands.review(term)],
        None if is_made && finding.term_fix.is_some() => {
            let fixes = Fixes { term, makes_unsafe: true, is_strict, ..Fixes::default() };
            let line = commands.fix(&fixes);
            return Some(format!("{TO_SETTLE} on every page, headings and their links included, run `{line}`"));
        }
        None => return None,
    };
    Some(format!("{TO_SETTLE}, run `{}`", lines.join("` and then `")))
}

fn likeliest_wording<'a>(index: &Index<'a>, short: &str) -> Option<&'a str> {
    let mut senses: Vec<&Sense> = index.acronyms.get(short)?.sure_senses().collect();
    put_likeliest_first(short, &mut senses);
    senses.first().map(|sense| sense.label)
}

/// The long form that most files have; of several the standard one, or else the one most like all the others. Places
/// are not counted, since an entry's description often repeats its long form.
pub fn put_likeliest_first(short: &str, senses: &mut [&Sense]) {
    let compared = &senses[..senses.len().min(MOST_COMPARED)];
    let backing = |nth: &usize| {
        let sense = compared[*nth];
        let files = sense.sites.chunk_by(|one, next| one.document == next.document).count();
        (
            sense.rank(),
            files,
            acronyms::is_usual(short, &sense.form),
            acronyms::is_standard(short, &sense.form),
            compared.iter().map(|other| sense.form.likeness(&other.form)).sum::<usize>(),
        )
    };
    if let Some(best) = (0..compared.len()).rev().max_by_key(backing) {
        senses[..=best].rotate_right(1);
    }
}
