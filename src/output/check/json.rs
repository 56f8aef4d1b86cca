//! The JSON of `check`.

use std::io::{self, Write};

use serde::Serialize;

use super::Outcome;
use crate::base::{Confidence, Doubt, Severity};
use crate::findings::{Diagnostic, Edit};
use crate::output::json::{self, Site};

#[derive(Serialize)]
struct Check<'a> {
    diagnostics: Vec<Finding<'a>>,
    summary: Summary,
}

#[derive(Serialize)]
struct Summary {
    files: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
}

#[derive(Serialize)]
struct Finding<'a> {
    rule: &'a str,
    severity: Severity,
    confidence: Confidence,
    doubts: Vec<Doubt>,
    message: &'a str,
    help: &'a str,
    term: &'a str,
    #[serde(flatten)]
    site: Site<'a>,
    end_line: usize,
    end_column: usize,
    text: &'a str,
    related: Vec<Related<'a>>,
    more_related: usize,
    repeats: Vec<Repeat>,
    fix: Option<Fix<'a>>,
}

#[derive(Serialize)]
struct Repeat {
    line: usize,
    column: usize,
}

#[derive(Serialize)]
struct Related<'a> {
    #[serde(flatten)]
    site: Site<'a>,
    message: &'a str,
}

#[derive(Serialize)]
struct Fix<'a> {
    replacement: &'a str,
    safe: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    wider: Option<WiderFix<'a>>,
}

#[derive(Serialize)]
struct WiderFix<'a> {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    replacement: &'a str,
}

fn wider(Edit { place, replacement }: &Edit) -> WiderFix<'_> {
    let (start, end) = (place.start, place.end);
    WiderFix { line: start.line, column: start.column, end_line: end.line, end_column: end.column, replacement }
}

fn finding(each: &Diagnostic) -> Finding<'_> {
    Finding {
        rule: each.rule.name(),
        severity: each.severity,
        confidence: each.confidence,
        doubts: each.doubts.iter().collect(),
        message: &each.message,
        help: &each.help,
        term: &each.term,
        site: Site::from(&*each.place),
        end_line: each.place.end.line,
        end_column: each.place.end.column,
        text: each.place.text(),
        related: each.related.iter().map(|(place, message)| Related { site: Site::from(&**place), message }).collect(),
        more_related: each.more_related,
        repeats: each.repeats_on_page.iter().map(|at| Repeat { line: at.line, column: at.column }).collect(),
        fix: each.fix.as_ref().map(|fix| Fix {
            replacement: &fix.replacement,
            safe: fix.is_safe,
            wider: each.wider_edit.as_ref().map(wider),
        }),
    }
}

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let [errors, warnings, notes] =
        [Severity::Error, Severity::Warning, Severity::Note].map(|severity| outcome.count(severity));
    let summary = Summary { files: outcome.files, errors, warnings, notes };
    json::write(out, &Check { diagnostics: outcome.diagnostics.iter().map(finding).collect(), summary })
}
