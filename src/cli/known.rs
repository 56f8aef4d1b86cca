//! `--since` and the baseline options: which findings are old news.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use crate::baseline::Baseline;
use crate::config;
use crate::diagnostic::Diagnostic;
use crate::language::count;
use crate::problem::{Problem, Result};
use crate::project::{self, Project, Request, Scope, jobs};
use crate::rules::engine::Selection;
use crate::source::files::Files;
use crate::source::{self, git, write};

#[derive(Args)]
#[group(id = "known")]
pub struct Options {
    /// Report only what is new since this branch left that git revision
    #[arg(long, value_name = "REV")]
    since: Option<String>,
    /// Do not report the findings that this file lists [default: the config's]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Report the findings in the config's baseline too
    #[arg(long, conflicts_with_all = ["baseline", "prune_baseline"])]
    no_baseline: bool,
    /// Write the current findings to this file, as a baseline
    #[arg(long, value_name = "FILE", conflicts_with_all = ["since", "baseline", "fixing", "prune_baseline"])]
    write_baseline: Option<PathBuf>,
    /// Remove what has been fixed from the baseline, and add nothing
    #[arg(long, conflicts_with_all = ["since", "fixing", "select", "ignore"])]
    prune_baseline: bool,
}

impl Options {
    pub fn writes(&self) -> bool {
        self.write_baseline.is_some() || self.prune_baseline
    }

    fn baseline_path(&self, project: &Project) -> Option<PathBuf> {
        let configured = || Some(project.scope.config.as_ref()?.parent()?.join(project.config.baseline.as_ref()?));
        self.baseline.clone().or_else(configured).filter(|_| !self.no_baseline).map(|path| source::absolute(&path))
    }
}

/// Each baseline that applies, with the folder that its paths start from.
pub struct Known(Vec<(Baseline, PathBuf)>);

impl Known {
    pub fn of(options: &Options, project: &Project, request: &Request, selection: &Selection) -> Result<Self> {
        let mut known = Vec::new();
        if let Some(path) = options.baseline_path(project) {
            known.push((read(&path)?, folder_of(&path)));
        }
        if let Some(revision) = &options.since {
            let base = &project.scope.base;
            let past = as_it_was(project, request, revision)?;
            known.push((Baseline::of(&past.check(selection, |_| true).0, base), base.clone()));
        }
        Ok(Self(known))
    }

    /// Old findings are matched over the whole project, or one that moved could excuse a new one.
    pub fn needs_all(&self) -> bool {
        !self.0.is_empty()
    }

    /// The new findings in the paths that are reported on, and how many there were known.
    pub fn sift(&self, diagnostics: Vec<Diagnostic>, scope: &Scope) -> (Vec<Diagnostic>, usize) {
        if self.0.is_empty() {
            return (diagnostics, 0);
        }
        let verdicts: Vec<Vec<bool>> =
            self.0.iter().map(|(baseline, folder)| baseline.knows(&diagnostics, folder)).collect();
        let reported = diagnostics.into_iter().enumerate().filter(|(_, each)| scope.reports_on(&each.place.path));
        let (old, new): (Vec<_>, Vec<_>) = reported.partition(|(at, _)| verdicts.iter().any(|is_known| is_known[*at]));
        (new.into_iter().map(|(_, each)| each).collect(), old.len())
    }
}

/// The project at `revision`. The config of that time says which other files are worth taking out of git.
fn as_it_was(project: &Project, request: &Request, revision: &str) -> Result<Project> {
    let scope = &project.scope;
    let revision = git::Revision::open(&scope.base, revision)?;
    let is_config = |path: &Path| scope.config.as_deref() == Some(path) || path.ends_with(config::FILE_NAME);
    let past_config = project::read_config(scope.config.as_deref(), &revision.files(is_config)?).ok();
    let config = past_config.as_ref().map_or(&project.config, |(config, _)| config);
    let folder = scope.config.as_deref().map(folder_of).unwrap_or_default();
    let by_config = config.glossaries.iter().map(|glossary| folder.join(&glossary.get_ref().path));
    let named: Vec<PathBuf> = by_config.chain(request.glossaries.clone()).map(|path| source::absolute(&path)).collect();
    let is_below = |path: &Path, folders: &[PathBuf]| folders.iter().any(|folder| path.starts_with(folder));
    let is_found =
        |path: &Path| is_below(path, &scope.sources) && jobs::found(path, &scope.base, config, true).is_some();
    project.as_it_was(request, revision.files(|path| is_config(path) || is_below(path, &named) || is_found(path))?)
}

fn folder_of(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).to_owned()
}

fn read(path: &Path) -> Result<Baseline> {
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
    Baseline::parse(&text).map_err(|flaw| flaw.in_file(path, &text))
}

/// `--write-baseline` and `--prune-baseline`. Entries for files and rules that this run leaves out are kept.
pub fn write(options: &Options, projects: &[Project], selection: &Selection, console: &mut Console) -> Result<()> {
    let mut written = 0;
    for project in projects {
        let path = options.write_baseline.as_deref().map(source::absolute).or_else(|| options.baseline_path(project));
        let Some(path) = path else { continue };
        let (mut diagnostics, problems) = project.check(selection, |_| true);
        problems.iter().for_each(|problem| console.error(problem));
        let folder = folder_of(&path);
        let is_new_file = !options.prune_baseline && path.metadata().ok().is_none_or(|metadata| metadata.len() == 0);
        let mut baseline = if is_new_file { Baseline::default() } else { read(&path)? };
        let before = baseline.entries.len();
        if options.prune_baseline {
            let mut is_known = baseline.knows(&diagnostics, &folder).into_iter();
            diagnostics.retain(|_| is_known.next() == Some(true));
        }
        diagnostics.retain(|each| project.scope.reports_on(&each.place.path));
        baseline.entries.retain(|entry| {
            let file = source::absolute(&folder.join(&entry.file));
            let is_unread =
                project.problems.iter().chain(&problems).any(|problem| problem.path.as_ref() == Some(&file));
            let is_of_another =
                projects.iter().any(|other| other.scope.base != project.scope.base && other.reads(&file));
            let is_left_out = selection.ignore.contains(&entry.rule)
                || !selection.select.is_empty() && !selection.select.contains(&entry.rule);
            !project.scope.reports_on(&file) || is_unread || is_of_another || is_left_out
        });
        baseline.entries.extend(Baseline::of(&diagnostics, &folder).entries);
        write::replace(&path, baseline.to_text().as_bytes())?;
        let removed = if options.prune_baseline {
            format!("; removed {}", before.saturating_sub(baseline.entries.len()))
        } else {
            String::new()
        };
        console.say(&format!(
            "{} lists {}{removed}.",
            source::display(&path),
            count(baseline.entries.len(), "finding")
        ));
        written += 1;
    }
    if written == 0 {
        Err(Problem::new("there is no baseline to prune; name one with --baseline or in glosslint.toml"))
    } else {
        Ok(())
    }
}
