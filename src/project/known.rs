//! Baselines and past revisions: which findings are old news.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use aho_corasick::AhoCorasick;
use foldhash::HashSet;

use super::settings::{BaselineChoice, Settings};
use super::{Project, jobs, read_config};
use crate::base::{Edition, Problem, Result, Rule};
use crate::config;
use crate::findings::Diagnostic;
use crate::findings::baseline::Baseline;
use crate::findings::blame::{self, Past, Verdict};
use crate::index::DocumentId;
use crate::source::files::Files;
use crate::source::{self, git};

/// The baseline and the past revision that apply.
pub struct Known(Vec<Record>);

struct Record {
    baseline: Baseline,
    /// Its paths start from here.
    folder: PathBuf,
    origin: Origin,
}

enum Origin {
    File(PathBuf),
    Revision(Files),
}

impl Known {
    pub fn of(project: &Project, settings: &Settings) -> Result<Self> {
        let mut known = Vec::new();
        if let Some(path) = project.baseline_path(&settings.baseline) {
            known.push(Record { baseline: read(&path)?, folder: folder_of(&path), origin: Origin::File(path) });
        }
        if let Some(revision) = &settings.since {
            let (folder, past) = (project.scope.base.clone(), as_it_was(project, revision)?);
            let baseline =
                Baseline::of(&past.findings(&settings.selection, |_| true).0, &past.index(), &folder, |_| true);
            known.push(Record { baseline, folder, origin: Origin::Revision(past.files) });
        }
        Ok(Self(known))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The baseline file, if it covers fewer checks than this release makes.
    pub fn outdated(&self) -> Option<&Path> {
        self.0.iter().filter(|record| record.baseline.edition < Edition::CURRENT).find_map(|record| {
            match &record.origin {
                Origin::File(path) => Some(path.as_path()),
                Origin::Revision(_) => None,
            }
        })
    }

    /// All of a project's findings, each with how new it is.
    pub fn judge(&self, mut findings: Vec<Diagnostic>, project: &Project) -> Vec<(Diagnostic, Verdict)> {
        let pasts: Vec<Past> = self.0.iter().map(|record| Past::new(&record.baseline, &project.corpus)).collect();
        let turned: Vec<Diagnostic> =
            findings.iter().filter_map(|each| pasts.last()?.turned_on_its_rival(each)).collect();
        if !turned.is_empty() {
            findings.extend(turned);
            findings.sort_by_key(|each| (each.document, each.place.span.start));
            findings.dedup_by(|later, kept| {
                later.rule == Rule::ConflictingExpansion
                    && later.rule == kept.rule
                    && Arc::ptr_eq(&later.place, &kept.place)
            });
        }
        let mut verdicts = vec![Verdict::New; findings.len()];
        for (record, past) in self.0.iter().zip(&pasts) {
            let matched =
                blame::matches(&record.baseline, &findings, &record.folder, |path| project.files.exists(path));
            let lines = OnceCell::new();
            for ((finding, entry), verdict) in findings.iter().zip(matched).zip(&mut verdicts) {
                let is_old_line = || {
                    lines
                        .get_or_init(|| record.origin.old_lines(&findings))
                        .contains(&(finding.document, finding.place.span.start))
                };
                *verdict =
                    if entry.is_some() { Verdict::Known } else { past.verdict(finding, is_old_line).min(*verdict) };
            }
        }
        findings.into_iter().zip(verdicts).collect()
    }
}

impl Origin {
    /// The findings whose lines the same pages had at the revision. A baseline file cannot tell.
    fn old_lines(&self, findings: &[Diagnostic]) -> HashSet<(DocumentId, usize)> {
        let Self::Revision(files) = self else { return HashSet::default() };
        let mut old = HashSet::default();
        for page in findings.chunk_by(|one, next| one.document == next.document) {
            let by_usage: Vec<&Diagnostic> = page.iter().filter(|each| each.is_by_usage).collect();
            let Some(Ok(text)) = by_usage.first().map(|first| files.text(&first.place.path)) else { continue };
            let excerpts = by_usage.iter().map(|each| each.place.excerpt.trim_matches('…').trim());
            let Ok(search) = AhoCorasick::new(excerpts) else { continue };
            let found =
                search.find_overlapping_iter(&text).take(text.len()).map(|found| by_usage[found.pattern().as_usize()]);
            old.extend(found.map(|each| (each.document, each.place.span.start)));
        }
        old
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
