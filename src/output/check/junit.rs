//! JUnit XML: a suite for each file, and a test for each finding.

use std::io::{self, Write};

use super::{Outcome, service};
use crate::findings::Diagnostic;
use crate::output::escape;

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let counts = |all: &[Diagnostic]| {
        let failures = all.iter().filter(|each| outcome.fails_on(each)).count();
        format!(r#"tests="{}" failures="{failures}" errors="0""#, all.len().max(1))
    };
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="glosslint" {}>"#, counts(&outcome.diagnostics))?;
    // Some services take a report with no tests for a broken one.
    if outcome.diagnostics.is_empty() {
        writeln!(out, r#"  <testsuite name="glosslint" {}>"#, counts(&[]))?;
        writeln!(out, "    <testcase name=\"no findings\" classname=\"glosslint\"/>\n  </testsuite>")?;
    }
    for of_file in outcome.diagnostics.chunk_by(|one, next| one.place.path == next.place.path) {
        let file = escaped(&service::path(&of_file[0].place, outcome));
        writeln!(out, r#"  <testsuite name="{file}" {}>"#, counts(of_file))?;
        of_file.iter().try_for_each(|each| case(out, each, &file, outcome.fails_on(each)))?;
        writeln!(out, "  </testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}

fn case(out: &mut dyn Write, each: &Diagnostic, file: &str, fails: bool) -> io::Result<()> {
    let (line, column, rule) = (each.place.start.line, each.place.start.column, each.rule.name());
    let details = format!("{file}:{line}:{column}: {}", escaped(&service::advice(each)));
    writeln!(out, r#"    <testcase name="{rule} at {line}:{column}" classname="{file}" file="{file}" line="{line}">"#)?;
    if fails {
        let (severity, message) = (each.severity.name(), escaped(&each.message));
        writeln!(out, r#"      <failure type="{severity}" message="{message}">{details}</failure>"#)?;
    } else {
        writeln!(out, "      <system-out>{details}</system-out>")?;
    }
    writeln!(out, "    </testcase>")
}

/// XML allows neither control characters nor the last two of the basic plane, even as references.
fn escaped(text: &str) -> String {
    escape::xml(text).replace('"', "&quot;")
}
