//! `--since` and the baseline options: which findings are old news.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use crate::baseline::Baseline;
use crate::diagnostic::Diagnostic;
use crate::glossary::Shape;
use crate::language::count;
use crate::problem::{Problem, Result};
use crate::project::{Project, Request, Scope};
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
            let may_matter = |path: &Path| {
                let is_readable = project.config.markup.of(path).is_some() || Shape::of_data_file(path).is_some();
                let is_glossary = || {
                    !path.exists() && source::extension(path) != "json"
                        || crate::glossary::titles::says_glossary(&source::name(path)).is_some()
                };
                project.reads(path)
                    || project.scope.config.as_deref() == Some(path)
                    || is_readable
                        && path.starts_with(base)
                        && (project.config.markup.of(path).is_some() || is_glossary())
            };
            let past = project.as_it_was(request, git::snapshot(base, revision, may_matter)?)?;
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

/// `--write-baseline` and `--prune-baseline`. Entries for files that this run does not report on are kept.
pub fn write(options: &Options, projects: &[Project], selection: &Selection, console: &mut Console) -> Result<()> {
    let mut written = 0;
    for project in projects {
        let path = options.write_baseline.as_deref().map(source::absolute).or_else(|| options.baseline_path(project));
        let Some(path) = path else { continue };
        let (mut diagnostics, problems) = project.check(selection, |path| project.scope.reports_on(path));
        problems.iter().for_each(|problem| console.error(problem));
        let folder = folder_of(&path);
        let is_new_file = !options.prune_baseline && path.metadata().ok().is_none_or(|metadata| metadata.len() == 0);
        let mut baseline = if is_new_file { Baseline::default() } else { read(&path)? };
        let before = baseline.entries.len();
        if options.prune_baseline {
            let mut is_known = baseline.knows(&diagnostics, &folder).into_iter();
            diagnostics.retain(|_| is_known.next() == Some(true));
        }
        baseline.entries.retain(|entry| {
            let file = source::absolute(&folder.join(&entry.file));
            let is_unread =
                project.problems.iter().chain(&problems).any(|problem| problem.path.as_ref() == Some(&file));
            let is_of_another =
                projects.iter().any(|other| other.scope.base != project.scope.base && other.reads(&file));
            !project.scope.reports_on(&file) || is_unread || is_of_another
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
