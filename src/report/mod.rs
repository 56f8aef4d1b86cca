//! Findings in, bytes out. Knows nothing of rules or files.

pub mod catalogue;
mod human;
pub mod json;
pub mod text;

use std::io::{self, Write};

use crate::config::Severity;
use crate::diagnostic::Diagnostic;
use text::printable;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum)]
pub enum Format {
    /// Grouped, with the source lines
    #[default]
    Human,
    /// One line a finding
    Short,
    Json,
}

/// The outcome of `check`.
#[derive(Debug, Default)]
pub struct Outcome {
    /// In order of file and place.
    pub diagnostics: Vec<Diagnostic>,
    /// How many pages were reported on.
    pub files: usize,
    pub projects: Vec<ProjectSummary>,
    /// How many findings a baseline or `--since` held back.
    pub known: usize,
    pub fixed: usize,
}

#[derive(Debug)]
pub struct ProjectSummary {
    pub folder: String,
    pub pages: usize,
    /// Each glossary's path and number of terms.
    pub glossaries: Vec<(String, usize)>,
}

impl Outcome {
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }
}

pub fn write(out: &mut dyn Write, outcome: &Outcome, format: Format, colour: bool) -> io::Result<()> {
    match format {
        Format::Human => human::write(out, outcome, colour),
        Format::Short => short(out, outcome),
        Format::Json => json::check(out, outcome),
    }
}

fn short(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    for each in &outcome.diagnostics {
        let line =
            format!("{}: {}[{}]: {}", text::location(&each.place), each.severity.name(), each.rule, each.message);
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}
