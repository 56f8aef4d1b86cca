//! Baselines and past revisions: which findings are old news.

use std::path::{Path, PathBuf};

use super::settings::{BaselineChoice, Settings};
use super::{Project, jobs, read_config};
use crate::base::{Problem, Result};
use crate::config;
use crate::findings::Diagnostic;
use crate::findings::baseline::Baseline;
use crate::source::files::Files;
use crate::source::{self, git};

/// Each baseline that applies, with the folder that its paths start from.
pub struct Known(Vec<(Baseline, PathBuf)>);

impl Known {
    pub fn of(project: &Project, settings: &Settings) -> Result<Self> {
        let mut known = Vec::new();
        if let Some(path) = project.baseline_path(&settings.baseline) {
            known.push((read(&path)?, folder_of(&path)));
        }
        if let Some(revision) = &settings.since {
            let base = &project.scope.base;
            let past = as_it_was(project, revision)?;
            known.push((Baseline::of(&past.findings(&settings.selection, |_| true).0, base), base.clone()));
        }
        Ok(Self(known))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For each of a project's findings, whether some baseline accounts for it.
    pub fn knows(&self, diagnostics: &[Diagnostic], files: &Files) -> Vec<bool> {
        let of_one =
            |(baseline, folder): &(Baseline, PathBuf)| baseline.knows(diagnostics, folder, |path| files.exists(path));
        let verdicts: Vec<Vec<bool>> = self.0.iter().map(of_one).collect();
        (0..diagnostics.len()).map(|at| verdicts.iter().any(|is_known| is_known[at])).collect()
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

/// The project at `revision`. The config of that time says which other files are worth taking out of git.
fn as_it_was(project: &Project, revision: &str) -> Result<Project> {
    let scope = &project.scope;
    let revision = git::Revision::open(&scope.base, revision)?;
    let is_config = |path: &Path| scope.config.as_deref() == Some(path) || path.ends_with(config::FILE_NAME);
    let past_config = read_config(scope.config.as_deref(), &revision.files(is_config)?).ok();
    let config = past_config.as_ref().map_or(&project.config, |(config, _)| config);
    let folder = scope.config.as_deref().map(folder_of).unwrap_or_default();
    let by_config = config.glossaries.iter().map(|glossary| folder.join(&glossary.get_ref().path));
    let named: Vec<PathBuf> =
        by_config.chain(project.request.glossaries.clone()).map(|path| source::absolute(&path)).collect();
    let is_below = |path: &Path, folders: &[PathBuf]| folders.iter().any(|folder| path.starts_with(folder));
    let is_found =
        |path: &Path| is_below(path, &scope.sources) && jobs::found(path, &scope.base, config, true).is_some();
    project.as_it_was(revision.files(|path| {
        is_config(path) || is_below(path, &named) || is_found(path) || project.rule_files.contains(path)
    })?)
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
