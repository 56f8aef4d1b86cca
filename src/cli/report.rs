//! `glosslint report`.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::console::Console;
use super::{Status, Targets};
use crate::base::{Problem, Result};
use crate::findings::Selection;
use crate::output::html::{self, Links, Report, Repository};
use crate::project::{BaselineChoice, Project, Settings};
use crate::source::{self, git, write};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    targets: Targets,
    /// The HTML file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Link each place to its source: the repository's web address, or a pattern with {path} and {line}
    #[arg(long, value_name = "URL")]
    repository_url: Option<String>,
    /// Show what is new and what is fixed against this baseline [default: the config's]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Compare with no baseline, not even the config's
    #[arg(long, conflicts_with = "baseline")]
    no_baseline: bool,
    /// Give possible findings their rule's severity, as sure ones have
    #[arg(long)]
    strict: bool,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let repository = options.repository_url.as_deref().map(Repository::new).transpose().map_err(Problem::new)?;
    let (date, settings) = (date()?, settings(options));
    let mut projects = options.targets.open(console)?;
    let output = source::absolute(&options.output);
    if projects.iter().any(|project| is_input(project, &output) || project.is_baseline(&output, &settings)) {
        return Err(Problem::in_file(&output, "the report would overwrite this file of the project; name another"));
    }
    let holds_all = |folder: &&Path| projects.iter().all(|project| project.scope.base.starts_with(folder));
    let first = projects.first().map_or(source::working_directory(), |project| &project.scope.base);
    let folder = &first.ancestors().find(holds_all).unwrap_or(first).to_owned();
    // Whoever is sent the report cannot know where it was made.
    projects.iter_mut().for_each(|project| project.commands_run_in.clone_from(folder));
    let mut report = Report::new(Links { folder, top: git::work_tree(folder).unwrap_or(folder), repository });
    for project in &projects {
        let survey = project.survey(&settings, &projects)?;
        console.tell(&survey.notices, &survey.problems);
        console.tell(&[], &project.with_subject(|subject| report.add(subject, survey)));
    }
    let page = report
        .render(date, projects.first().and_then(Project::commit))
        .map_err(|error| Problem::new(format!("cannot make the report: {error}")))?;
    write::replace(&output, page.as_bytes())?;
    console.say(&format!("Wrote {}.", source::display(&output)));
    Ok(Status::Clean)
}

fn settings(options: &Options) -> Settings {
    let baseline = match &options.baseline {
        Some(path) => BaselineChoice::File(path.clone()),
        None if options.no_baseline => BaselineChoice::None,
        None => BaselineChoice::Configured,
    };
    Settings {
        baseline,
        selection: Selection { is_strict: options.strict, ..Selection::default() },
        ..Settings::default()
    }
}

/// Now, unless a reproducible build says when it is.
fn date() -> Result<DateTime<Utc>> {
    let Some(seconds) = std::env::var_os("SOURCE_DATE_EPOCH").filter(|seconds| !seconds.is_empty()) else {
        return Ok(Utc::now());
    };
    let date = seconds.to_str().and_then(|seconds| DateTime::from_timestamp(seconds.parse().ok()?, 0));
    date.ok_or_else(|| {
        Problem::new(format!(
            "SOURCE_DATE_EPOCH must be a number of seconds since 1970, not `{}`",
            seconds.to_string_lossy()
        ))
    })
}

/// A page, a glossary or the config. An earlier report is none of those.
fn is_input(project: &Project, path: &Path) -> bool {
    let is_read = project.reads(path) || project.scope.config.as_deref() == Some(path);
    is_read && !project.files.text(path).is_ok_and(|text| text.is_empty() || html::is_report(&text))
}
