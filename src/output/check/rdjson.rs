//! reviewdog's diagnostic format. Its paths start from the working directory, and its columns count bytes.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Outcome, service};
use crate::base::Severity;
use crate::findings::{Diagnostic, Place};
use crate::output::json;

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let diagnostics: Vec<Value> = outcome.diagnostics.iter().map(diagnostic).collect();
    json::write(out, &json!({ "source": { "name": "glosslint" }, "diagnostics": diagnostics }))
}

fn diagnostic(each: &Diagnostic) -> Value {
    // A reviewer accepts or declines each suggestion, so unsafe fixes are offered too.
    let suggestions = each.edit().into_iter().map(|(place, text)| json!({ "range": range(place), "text": text }));
    let related = service::related(each).map(|(place, text)| json!({ "message": text, "location": location(place) }));
    json!({
        // reviewdog posts it as a Markdown comment.
        "message": super::markdown::inert(&service::advice(each)),
        "location": location(&each.place),
        "severity": match each.severity {
            Severity::Error => "ERROR",
            Severity::Warning => "WARNING",
            Severity::Note => "INFO",
        },
        "code": { "value": each.rule.name() },
        "suggestions": suggestions.collect::<Vec<_>>(),
        "related_locations": related.collect::<Vec<_>>(),
    })
}

fn location(place: &Place) -> Value {
    json!({ "path": &*place.file, "range": range(place) })
}

fn range(place: &Place) -> Value {
    let [start, end] = [place.start, place.end].map(|at| json!({ "line": at.line, "column": at.utf8_column }));
    json!({ "start": start, "end": end })
}
