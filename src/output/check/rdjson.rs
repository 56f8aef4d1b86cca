//! reviewdog's diagnostic format. Its paths start from the working directory, and its columns count bytes.

use std::io::{self, Write};

use foldhash::HashSet;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Outcome, service};
use crate::base::Severity;
use crate::findings::{Diagnostic, Place};
use crate::output::json;
use crate::source::lines::Position;

#[derive(Serialize)]
struct Report<L> {
    source: Value,
    diagnostics: L,
}

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    // In a file that is not UTF-8 with line feeds, reviewdog would put a suggestion in the wrong place.
    let is_plain = |bytes: &[u8]| {
        str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0') && (text.contains('\n') || !text.contains('\r')))
    };
    let plain: HashSet<_> = outcome.stored.iter().filter(|(_, bytes)| is_plain(bytes)).map(|(path, _)| path).collect();
    let diagnostics =
        || outcome.diagnostics.iter().map(|each| diagnostic(each, plain.contains(&each.place.path), outcome));
    json::write(out, &Report { source: json!({ "name": "glosslint" }), diagnostics: json::List(diagnostics) })
}

fn diagnostic(each: &Diagnostic, takes_suggestions: bool, outcome: &Outcome) -> Value {
    let location = |place: &Place| json!({ "path": &*place.file, "range": range(place, outcome) });
    // A reviewer accepts or declines each suggestion, so unsafe fixes are offered too.
    let edit = each.edit().filter(|_| takes_suggestions);
    let suggestions = edit.into_iter().map(|(place, text)| json!({ "range": range(place, outcome), "text": text }));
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

fn range(place: &Place, outcome: &Outcome) -> Value {
    const BOM: &[u8] = "\u{FEFF}".as_bytes();
    let has_bom = outcome.stored.get(&place.path).is_some_and(|bytes| bytes.starts_with(BOM));
    let column = |at: Position| at.utf8_column + if has_bom && at.line == 1 { BOM.len() } else { 0 };
    let [start, end] = [place.start, place.end].map(|at| json!({ "line": at.line, "column": column(at) }));
    json!({ "start": start, "end": end })
}
