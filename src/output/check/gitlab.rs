//! GitLab's Code Quality report.

use std::io::{self, Write};

use serde_json::json;

use super::{Outcome, service};
use crate::base::Severity;
use crate::findings::Diagnostic;
use crate::output::json;

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let item = |(each, fingerprint): (&Diagnostic, String)| {
        json!({
            "description": service::advice(each),
            "check_name": each.rule.name(),
            "fingerprint": fingerprint,
            "severity": match each.severity {
                Severity::Error => "major",
                Severity::Warning => "minor",
                Severity::Note => "info",
            },
            "location": {
                "path": service::path(&each.place, outcome),
                "lines": { "begin": each.place.start.line, "end": each.place.end.line },
            },
        })
    };
    json::write(out, &json::List(|| service::fingerprinted(outcome).map(item)))
}
