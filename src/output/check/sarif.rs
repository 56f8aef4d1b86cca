//! SARIF 2.1.0, as GitHub code scanning takes it.

use std::collections::BTreeSet;
use std::io::{self, Write};

use foldhash::HashMap;
use serde_json::{Value, json};

use super::{Outcome, line_hash, service};
use crate::base::catalogue::{self, Description};
use crate::base::{Rule, Severity};
use crate::findings::{Diagnostic, Place};
use crate::language::count;
use crate::output::{escape, explanation, json};

/// GitHub rejects a run with more.
const MOST_RESULTS: usize = 25_000;
const MOST_DESCRIPTION_CHARS: usize = 1024;

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let own = outcome.diagnostics.iter().filter(|each| each.rule.built_in().is_none());
    let custom: BTreeSet<&str> = own.map(|each| each.rule.name()).collect();
    let rules: Vec<Value> =
        Rule::all().map(catalogue::of).map(built_in_rule).chain(custom.into_iter().map(custom_rule)).collect();
    let mut hashes = HashMap::default();
    let with_line_hash = |each: &Diagnostic| {
        let of_file = || line_hash::of_lines(outcome.stored.get(&each.place.path).map_or(&[], Vec::as_slice));
        let lines: &Vec<_> = hashes.entry(each.place.path.clone()).or_insert_with(of_file);
        // A sheet's rows are not its file's lines.
        let (hash, nth) = lines[(each.place.start.line - 1).min(lines.len() - 1)];
        result(each, &format!("{hash:x}:{nth}"), outcome)
    };
    let results: Vec<Value> =
        service::gravest_first(outcome).into_iter().take(MOST_RESULTS).map(with_line_hash).collect();
    let left_off = outcome.diagnostics.len() - results.len();
    let notice = format!("Left off {}, the least severe, to keep to {MOST_RESULTS}.", count(left_off, "finding"));
    let notices = Vec::from_iter((left_off > 0).then(|| json!({ "level": "warning", "message": { "text": notice } })));
    let mut log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "glosslint", "semanticVersion": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "invocations": [{ "executionSuccessful": !outcome.is_incomplete, "toolExecutionNotifications": notices }],
            "columnKind": "unicodeCodePoints",
        }],
    });
    // Moved in, since `json!` would copy them.
    log["runs"][0]["results"] = results.into();
    json::write(out, &log)
}

fn built_in_rule(rule: &Description) -> Value {
    let why: String = crate::language::squeeze(&rule.why).chars().take(MOST_DESCRIPTION_CHARS).collect();
    let (help, severity) = (explanation::of(rule), rule.severity.severity());
    json!({
        "id": rule.name,
        "shortDescription": { "text": rule.summary },
        "fullDescription": { "text": why },
        "help": { "text": help, "markdown": help },
        "defaultConfiguration": { "enabled": severity.is_some(), "level": severity.unwrap_or(Severity::Warning) },
    })
}

fn custom_rule(name: &str) -> Value {
    let help =
        json!({ "text": format!("`{name}` is this project's own rule, under `custom-rules` in glosslint.toml.") });
    json!({ "id": name, "shortDescription": { "text": name }, "fullDescription": help, "help": help })
}

fn result(each: &Diagnostic, line_hash: &str, outcome: &Outcome) -> Value {
    let location = |place: &Place| {
        json!({
            "artifactLocation": { "uri": escape::url_path(&service::path(place, outcome)) },
            "region": {
                "startLine": place.start.line,
                "startColumn": place.start.column,
                "endLine": place.end.line,
                "endColumn": place.end.column,
            },
        })
    };
    let related = service::related(each)
        .zip(1..)
        .map(|((place, text), id)| json!({ "id": id, "physicalLocation": location(place), "message": message(&text) }));
    json!({
        "ruleId": each.rule.name(),
        "level": each.severity,
        "message": message(&service::advice(each)),
        "locations": [{ "physicalLocation": location(&each.place) }],
        "relatedLocations": related.collect::<Vec<_>>(),
        "partialFingerprints": { "primaryLocationLineHash": line_hash },
    })
}

/// In a SARIF message `[text](target)` is a link and `{0}` is a placeholder.
fn message(text: &str) -> Value {
    let unlinked = text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({ "text": unlinked.replace('{', "{{").replace('}', "}}") })
}
