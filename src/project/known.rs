//! Baselines and past revisions: which findings are old news.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::settings::{BaselineChoice, Settings};
use super::{Project, scope};
use crate::base::{Problem, Result, Rule};
use crate::findings::Diagnostic;
use crate::findings::baseline::Baseline;
use crate::findings::blame::{Age, Past};
use crate::source;
use crate::source::files::Files;

/// The baseline and the past revision that apply.
pub struct Known(Vec<Record>);

struct Record {
    baseline: Baseline,
    /// Its paths start from here.
    folder: PathBuf,
    /// A revision has none.
    file: Option<PathBuf>,
}

impl Known {
    pub fn of(project: &Project, settings: &Settings) -> Result<Self> {
        let mut known = Vec::new();
        if let Some(path) = project.baseline_path(&settings.baseline) {
            if project.files.is_draft(&path) {
                return Err(Problem::in_file(&path, scope::UNTRACKED));
            }
            known.push(Record { baseline: read(&path)?, folder: folder_of(&path), file: Some(path) });
        }
        if let Some(revision) = &settings.since {
            let (folder, past) = (project.scope.base.clone(), project.as_it_was(revision)?);
            let baseline =
                Baseline::of(&past.findings(&settings.selection, |_| true).0, &past.index(), &folder, |_| true);
            known.push(Record { baseline, folder, file: None });
        }
        Ok(Self(known))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn defined_acronyms(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|record| record.baseline.defined_acronyms())
    }

    /// The baseline file, if other checks than this release's wrote it.
    pub fn outdated(&self) -> Option<&Path> {
        self.0.iter().filter(|record| record.baseline.is_outdated()).find_map(|record| record.file.as_deref())
    }

    /// All of a project's findings, each with how new it is.
    pub fn judge(&self, mut findings: Vec<Diagnostic>, project: &Project) -> Vec<(Diagnostic, Age)> {
        let pasts: Vec<Past> =
            self.0.iter().map(|record| Past::new(&record.baseline, &record.folder, &project.corpus)).collect();
        let moved: Vec<Diagnostic> =
            findings.iter().filter_map(|each| pasts.last()?.moved_to_new_wording(each)).collect();
        if !moved.is_empty() {
            findings.extend(moved);
            findings.sort_by_key(|each| (each.document, each.place.span.start));
            findings.dedup_by(|later, kept| {
                later.rule == Rule::ConflictingExpansion
                    && later.rule == kept.rule
                    && Arc::ptr_eq(&later.place, &kept.place)
            });
        }
        let mut ages = vec![Age::New; findings.len()];
        for past in &pasts {
            let matched = past.matches(&findings, |path| project.files.exists(path));
            for ((finding, entry), age) in findings.iter().zip(matched).zip(&mut ages) {
                *age = if entry.is_some() { Age::Known } else { past.age(finding).min(*age) };
            }
        }
        // Only a record of the acronyms that the docs had can tell that a change has brought one.
        if self.0.iter().any(|record| record.baseline.lists_pages()) {
            let new = findings.iter_mut().zip(&ages).filter(|(_, age)| **age == Age::New);
            new.for_each(|(finding, _)| finding.severity = finding.severity_if_new);
        }
        findings.into_iter().zip(ages).collect()
    }
}

impl Project {
    pub(super) fn baseline_path(&self, choice: &BaselineChoice) -> Option<PathBuf> {
        Some(source::absolute(&match choice {
            BaselineChoice::None => return None,
            BaselineChoice::Configured => self.scope.config.as_ref()?.parent()?.join(self.config.baseline.as_ref()?),
            BaselineChoice::File(path) => path.clone(),
        }))
    }
}

pub fn folder_of(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).to_owned()
}

pub fn read(path: &Path) -> Result<Baseline> {
    if !path.exists() {
        return Err(Problem::in_file(
            path,
            format!(
                "there is no such baseline; `glosslint check --write-baseline {}` writes it",
                source::display(path)
            ),
        ));
    }
    let text = Files::default().text(path)?;
    Baseline::parse(&text).map_err(|problem| problem.located(path, &text))
}
