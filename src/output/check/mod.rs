//! The formats of `check`.

mod digest;
mod github;
mod gitlab;
mod human;
mod json;
mod junit;
mod line_hash;
mod markdown;
mod rdjson;
mod sarif;
mod service;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use crate::base::Severity;
use crate::findings::Diagnostic;
use crate::language::count;
use crate::output::text::{self, printable};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum)]
pub enum Format {
    /// Grouped, with the source lines
    #[default]
    Human,
    /// One line a finding
    Short,
    /// For scripts
    Json,
    /// For GitHub code scanning and other SARIF viewers
    Sarif,
    /// Annotations in GitHub Actions
    Github,
    /// A GitLab Code Quality report
    Gitlab,
    /// JUnit XML
    Junit,
    /// For reviewdog
    Rdjson,
    /// For a job summary or a pull request comment
    Markdown,
}

impl Format {
    /// Its service counts in a file as that is stored, and not in its decoded text.
    pub fn needs_stored_bytes(self) -> bool {
        matches!(self, Self::Sarif | Self::Rdjson)
    }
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
    /// The least severity that fails the run.
    pub fail_on: Option<Severity>,
    /// Human output shows every fault with its source, however many there are.
    pub shows_all: bool,
    /// Notes were asked for, so a digest lists them too.
    pub lists_notes: bool,
    /// Some file could not be checked.
    pub is_incomplete: bool,
    /// The top of the repository, where a CI service's paths start.
    pub repository: PathBuf,
    /// The bytes of the files that the findings name, if the format [needs them](Format::needs_stored_bytes).
    pub stored: HashMap<Arc<Path>, Vec<u8>>,
}

#[derive(Debug)]
pub struct ProjectSummary {
    pub folder: String,
    pub pages: usize,
    /// Each glossary's path and number of terms.
    pub glossaries: Vec<(String, usize)>,
    /// A line for each kind of thing that may be docs and was not checked.
    pub skipped: Vec<String>,
}

impl Outcome {
    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub fn fails_on(&self, diagnostic: &Diagnostic) -> bool {
        !diagnostic.is_excused && self.fail_on.is_some_and(|level| diagnostic.severity >= level)
    }

    fn counts(&self) -> String {
        let counts =
            [Severity::Error, Severity::Warning, Severity::Note].map(|level| count(self.count(level), level.name()));
        let found = if self.diagnostics.is_empty() { "no findings".to_owned() } else { counts.join(", ") };
        format!("Checked {}: {found}.", count(self.files, "page"))
    }

    /// The outcome in one line.
    fn tally(&self) -> String {
        let mut tally = self.counts();
        tally.extend((self.known > 0).then(|| format!(" Not shown: {} already known.", count(self.known, "finding"))));
        tally.extend(self.is_incomplete.then_some(" Some files could not be checked; the log names them."));
        tally
    }
}

pub fn write(out: &mut dyn Write, outcome: &Outcome, format: Format, colour: bool) -> io::Result<()> {
    match format {
        Format::Human => human::write(out, outcome, colour),
        Format::Short => short(out, &outcome.diagnostics),
        Format::Json => json::write(out, outcome),
        Format::Sarif => sarif::write(out, outcome),
        Format::Github => github::write(out, outcome),
        Format::Gitlab => gitlab::write(out, outcome),
        Format::Junit => junit::write(out, outcome),
        Format::Rdjson => rdjson::write(out, outcome),
        Format::Markdown => markdown::write(out, outcome),
    }
}

fn short<'a>(out: &mut dyn Write, diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> io::Result<()> {
    for each in diagnostics {
        let line =
            [&text::location(&each.place), ": ", each.severity.name(), "[", each.rule.name(), "]: ", &each.message]
                .concat();
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}
