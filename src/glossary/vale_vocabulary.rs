//! Vale's `accept.txt` and `reject.txt`: one regular expression a line.

use std::cmp::Reverse;

use super::field::Value;
use super::other_linters::regex_flavor::{self, Flavor};
use super::other_linters::{RuleBuilder, RuleFile, vale};
use super::{Case, Contents, Hint, Term};
use crate::base::{Problem, Severity};
use crate::facts::patterns::Capitals;
use crate::language::casing::Casing;
use crate::language::dictionary::{self, Lists};
use crate::source::lines;

pub fn read(text: &str, is_rejected: bool, hint: &Hint) -> Contents {
    let mut contents = Contents::default();
    let severity = hint.inherited.severity(Severity::Error);
    let is_off = severity.is_none();
    let mut model = RuleBuilder { bounds: vale::word_bounds(), ..RuleBuilder::default() };
    // Only patterns can have the level, the pages and the scopes that `.vale.ini` gives `Vale.Terms` and `Vale.Avoid`.
    let is_configured = hint.inherited.root.is_some();
    if is_configured {
        (model.rule.severity, contents.rules.places) = (severity, hint.inherited.places.clone().unwrap_or_default());
        model.rule.message = is_rejected.then(|| "the vocabulary says to avoid `{text}`".to_owned());
        vale::exempt_comments(if is_rejected { "Vale.Avoid" } else { "Vale.Terms" }, &mut contents.rules);
    }
    let mut casings = Vec::new();
    let lines = lines::lines(text, 0..text.len()).filter(|line| !line.is_blank() && !line.text.starts_with('#'));
    for line in lines.take_while(|_| !(is_rejected && is_off)) {
        let written = line.text.replace('\u{A0}', " ");
        let pattern = written.replace("(?i)", "").replace("(?i:", "(?:");
        let ignores_case = pattern.len() < written.len();
        let Some(mut spellings) =
            regex_flavor::spellings(&pattern.replace("(?-i)", "")).filter(|_| !(is_configured && is_rejected))
        else {
            let place = Value::new(text, line.span(), line.text);
            match is_rejected {
                true => contents.rules.add(model.regex(&written, &place, Flavor::DotNet).grouped()),
                false => contents
                    .problems
                    .push(Problem::at(line.at, "this pattern is not a short list of spellings, so it was left out")),
            }
            continue;
        };
        if is_configured && !is_off {
            let place = Value::new(text, line.span(), line.text);
            casings.extend(spellings.iter().map(|spelling| (spelling.clone(), place.clone(), ignores_case)));
        }
        let case = match () {
            () if ignores_case => Case::Any,
            () if is_rejected || spellings.iter().all(|spelling| sets_case(spelling, hint.is_named && !is_off)) => {
                Case::Exact
            }
            () => Case::Auto,
        };
        let name = spellings.remove(0);
        contents.terms.push(Term {
            name,
            span: line.span(),
            also: spellings,
            case,
            is_rejected,
            is_cased_by_linter: is_configured,
            ..Term::default()
        });
    }
    add_casing_rules(casings, model, &mut contents.rules);
    contents
}

/// A rule for each accepted word or phrase, which asks for one of the cases that the list has it in. Each spelling comes
/// with its place, and whether any case is fine.
fn add_casing_rules(mut spellings: Vec<(String, Value, bool)>, mut model: RuleBuilder, file: &mut RuleFile) {
    (model.rule.ignores_case, model.rule.is_of_a_term, model.advice.capitals) = (true, true, Capitals::OfSentence);
    spellings.sort_by_cached_key(|(spelling, ..)| (Reverse(spelling.len()), spelling.to_lowercase()));
    for same in spellings.chunk_by(|one, next| one.0.to_lowercase() == next.0.to_lowercase()) {
        if !same.iter().any(|(.., is_any_case)| *is_any_case) {
            let mut wanted: Vec<&String> = same.iter().map(|(spelling, ..)| spelling).collect();
            wanted.dedup();
            file.add(model.words(&same[0].0, &same[0].1).suggesting(wanted));
        }
    }
}

/// To Vale every spelling is exact, and one such as `GitHub` is to any glossary. But a list that was only found may be
/// kept just for spell checking, so there a word in lower case, or an everyday one such as `Go`, says nothing.
fn sets_case(spelling: &str, is_enforced: bool) -> bool {
    let words = || spelling.split([' ', '-']);
    let has_inner_capitals = words().all(|word| Casing::of(word).has_inner_capital() && !dictionary::is_ordinary(word));
    let is_everyday = words().all(|word| dictionary::lists(word).intersects(Lists::EVERYDAY | Lists::FUNCTION));
    !has_inner_capitals && (is_enforced || spelling.contains(char::is_uppercase) && !is_everyday)
}
