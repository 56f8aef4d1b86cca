//! JUnit XML: a suite for each file, and a test for each finding.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Outcome, service};
use crate::findings::Diagnostic;
use crate::output::escape::xml_characters;

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let mut report = Report::new("glosslint");
    for of_file in outcome.diagnostics.chunk_by(|one, next| one.place.path == next.place.path) {
        let file = xml_characters(&service::path(&of_file[0].place, outcome));
        report.add_test_suite(suite(&file, of_file.iter().map(|each| case(each, &file, outcome.fails_on(each)))));
    }
    // Some services take a report with no tests for a broken one.
    if outcome.diagnostics.is_empty() {
        report.add_test_suite(suite("glosslint", [TestCase::new("no findings", TestCaseStatus::success())]));
    }
    out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes())
}

fn suite(name: &str, cases: impl IntoIterator<Item = TestCase>) -> TestSuite {
    let mut suite = TestSuite::new(name);
    for mut case in cases {
        case.set_classname(name);
        suite.add_test_case(case);
    }
    suite
}

fn case(each: &Diagnostic, file: &str, fails: bool) -> TestCase {
    let (line, column) = (each.place.start.line, each.place.start.column);
    let details = format!("{file}:{line}:{column}: {}", xml_characters(&service::advice(each)));
    let mut case = TestCase::new(format!("{} at {line}:{column}", each.rule), TestCaseStatus::success());
    case.extra.extend([("file".into(), file.into()), ("line".into(), line.to_string().into())]);
    if fails {
        case.status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        case.status.set_type(each.severity.name()).set_message(xml_characters(&each.message)).set_description(details);
    } else {
        case.set_system_out(details);
    }
    case
}
