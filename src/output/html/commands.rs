//! The commands that settle a fault, ready to paste into a shell.

use serde::Serialize;

use crate::base::Rule;
use crate::findings::Fault;

#[derive(Serialize)]
pub struct Command {
    /// What it is for.
    purpose: String,
    line: String,
}

/// Those that the findings' own help does not give already.
pub fn of_fault(fault: &Fault) -> Vec<Command> {
    let (first, mut commands) = (fault.first(), Vec::new());
    let mut offer = |purpose: String, start: &str, rest: String| {
        if !first.help.contains(start) {
            commands.push(Command { purpose, line: format!("{start} {rest}") });
        }
    };
    let term = quoted(&first.term);
    if first.rule == Rule::UndefinedAcronym {
        let long = quoted(first.long_form.as_deref().unwrap_or("LONG FORM"));
        offer("To define it".to_owned(), "glosslint glossary add", format!("{term} --long {long}"));
        offer("If readers need no definition".to_owned(), "glosslint allow", term.clone());
    }
    let fixes: Vec<_> = fault.findings.iter().filter_map(|each| each.fix.as_ref()).collect();
    if !fixes.is_empty() {
        let purpose = match fault.findings.len() {
            1 => "To fix it".to_owned(),
            places if places == fixes.len() => "To fix every place".to_owned(),
            places => format!("To fix {} of the {places} places", fixes.len()),
        };
        let flags = if fixes.iter().all(|fix| fix.is_safe) { "--fix" } else { "--fix --unsafe-fixes" };
        offer(purpose, "glosslint check --term", format!("{term} {flags}"));
    }
    commands
}

/// One word for a POSIX shell, in which nothing is expanded.
fn quoted(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_./+".contains(c));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
