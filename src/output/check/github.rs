//! Workflow commands, which GitHub Actions shows as annotations on the changed lines.

use std::io::{self, Write};

use super::{Outcome, service};
use crate::base::Severity;
use crate::findings::Diagnostic;
use crate::language::count;
use crate::output::text::{self, printable};

/// GitHub shows this many of each level for a step, and drops the rest in silence.
const MOST_OF_A_LEVEL: usize = 10;

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let diagnostics = service::gravest_first(outcome);
    let mut left_off: Vec<&Diagnostic> = Vec::new();
    for level in diagnostics.chunk_by(|one, next| one.severity == next.severity) {
        let (shown, rest) = level.split_at(level.len().min(MOST_OF_A_LEVEL));
        shown.iter().try_for_each(|each| annotation(out, each, outcome))?;
        left_off.extend(rest);
    }
    if !left_off.is_empty() {
        let findings = count(left_off.len(), "more finding");
        writeln!(out, "GitHub shows {MOST_OF_A_LEVEL} annotations of each level, which leaves off {findings}:")?;
        super::short(out, left_off)?;
    }
    writeln!(out, "{}", outcome.tally())
}

fn annotation(out: &mut dyn Write, each: &Diagnostic, outcome: &Outcome) -> io::Result<()> {
    let level = if each.severity == Severity::Note { "notice" } else { each.severity.name() };
    let (start, end) = (each.place.start, each.place.end);
    // GitHub takes columns only within one line.
    let columns =
        if start.line == end.line { format!(",col={},endColumn={}", start.column, end.column) } else { String::new() };
    let file = data(&service::path(&each.place, outcome)).replace(':', "%3A").replace(',', "%2C");
    // The log shows only the message, so it names the place too.
    let mut lines = vec![format!("{}: {}", text::location(&each.place), service::advice(each))];
    lines.extend(each.related.iter().map(|(place, message)| format!("{}: {message}", text::location(place))));
    let message = lines.iter().map(|line| data(line)).collect::<Vec<_>>().join("%0A");
    writeln!(
        out,
        "::{level} file={file},line={},endLine={}{columns},title=glosslint {}::{message}",
        start.line, end.line, each.rule
    )
}

fn data(line: &str) -> String {
    printable(line).replace('%', "%25")
}
