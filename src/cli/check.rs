//! `glosslint check`.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use super::known::{self, Known};
use super::{ProjectOptions, Status, fixing};
use crate::config::Severity;
use crate::diagnostic::Diagnostic;
use crate::problem::{Problem, Result};
use crate::project::{self, Project, Request, progress};
use crate::report::{self, Format, Outcome, ProjectSummary};
use crate::rules::engine::Selection;
use crate::source::files::{Files, MAX_BYTES};
use crate::source::{self, git};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("fixing").args(["fix", "diff"]))]
pub struct Options {
    /// The files and folders to report on, or - for standard input [default: the working directory]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
    /// How to show the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Run only these rules, even if they are off
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    select: Vec<String>,
    /// Do not run these rules
    #[arg(long, value_name = "RULES", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Exit 1 if a finding is at least this severe
    #[arg(long, value_name = "LEVEL", default_value = "warning")]
    fail_on: Severity,
    /// Apply the safe fixes, and report what remains
    #[arg(long)]
    fix: bool,
    /// Show what --fix would change, and change nothing
    #[arg(long)]
    diff: bool,
    /// With --fix or --diff, also make the fixes that may change the meaning
    #[arg(long, requires = "fixing")]
    unsafe_fixes: bool,
    #[command(flatten)]
    known: known::Options,
    /// The path of the page on standard input [default: stdin.md]
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let mut request = options.project.request(&options.paths);
    let mut files = Files::default();
    let stdin = take_stdin(options, &mut request, &mut files)?;
    let mut projects = progress::shown(|| project::open(&request, &files))?;
    let selection = selection(options, &projects)?;
    projects.iter().for_each(|project| console.tell_of(project));
    if options.known.writes() {
        known::write(&options.known, &projects, &selection, console)?;
        return Ok(Status::Clean);
    }

    let mut outcome =
        Outcome { fail_on: Some(options.fail_on), repository: repository(&projects), ..Outcome::default() };
    let mut changes = Vec::new();
    for project in &mut projects {
        let known = progress::shown(|| Known::of(&options.known, project, &request, &selection))?;
        let check = |project: &Project| {
            let (all, problems) = progress::shown(|| {
                project.check(&selection, |path| known.needs_all() || project.scope.reports_on(path))
            });
            let (new, known) = known.sift(all, &project.scope);
            Checked { new, known, problems }
        };
        let mut checked = check(project);
        if options.fix || options.diff {
            let mut planned = fixing::plan(project, &mut checked, options.unsafe_fixes, check, console);
            if options.fix && stdin.is_none() && !fixing::write(&mut planned, project, console) {
                checked = check(project);
            }
            changes.extend(planned);
        }
        checked.problems.iter().for_each(|problem| console.error(problem));
        outcome.files += project
            .corpus
            .pages()
            .filter(|(id, _)| project.scope.reports_on(&project.corpus.documents[*id].path))
            .count();
        outcome.known += checked.known;
        outcome.diagnostics.extend(checked.new);
        outcome.projects.push(summary(project));
    }
    outcome.fixed = changes.iter().map(|change| change.fixes).sum();
    outcome.is_incomplete = console.has_failed();
    if options.diff {
        console.output(|out| fixing::diff(out, &changes))?;
        return Ok(Status::failing_if(!changes.is_empty()));
    }
    let write = |out: &mut dyn std::io::Write| report::write(out, &outcome, options.format, console.colour);
    match stdin.filter(|_| options.fix) {
        // As a filter: the page goes to standard output, so the findings go to standard error.
        Some(path) => {
            let page = changes.pop().map_or_else(|| files.bytes(&path), |change| Ok(change.after))?;
            console.output(|out| out.write_all(&page))?;
            let _ = report::write(&mut std::io::stderr(), &outcome, options.format, false);
        }
        None => console.output(write)?,
    }
    Ok(Status::failing_if(outcome.diagnostics.iter().any(|each| outcome.fails_on(each))))
}

/// One pass over a project.
pub struct Checked {
    /// The findings to report.
    pub new: Vec<Diagnostic>,
    pub known: usize,
    pub problems: Vec<Problem>,
}

/// If a path is `-`, lays standard input over the file that it stands for, and returns that file's path.
fn take_stdin(options: &Options, request: &mut Request, files: &mut Files) -> Result<Option<PathBuf>> {
    if !request.paths.iter().any(|path| path == Path::new("-")) && options.stdin_filename.is_none() {
        return Ok(None);
    }
    if request.paths.iter().any(|path| path != Path::new("-")) {
        return Err(Problem::new("standard input cannot be checked together with other paths"));
    }
    let path = source::absolute(options.stdin_filename.as_deref().unwrap_or(Path::new("stdin.md")));
    let mut bytes = Vec::new();
    std::io::stdin()
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Problem::io(&path, "read standard input", &error))?;
    files.set(path.clone(), bytes);
    request.paths = vec![path.clone()];
    Ok(Some(path))
}

/// A name must be a rule of at least one of the projects.
fn selection(options: &Options, projects: &[Project]) -> Result<Selection> {
    let trimmed = |names: &[String]| names.iter().map(|name| name.trim().to_owned()).collect::<Vec<_>>();
    let selection = Selection { select: trimmed(&options.select), ignore: trimmed(&options.ignore) };
    for name in selection.select.iter().chain(&selection.ignore) {
        projects
            .iter()
            .map(|project| project.config.rule_named(name))
            .reduce(|one, other| one.or(other))
            .transpose()
            .map_err(Problem::new)?;
    }
    Ok(selection)
}

/// The working directory's repository if it holds the projects, as it does a submodule's; or else their own.
fn repository(projects: &[Project]) -> PathBuf {
    let here = source::working_directory();
    let base = projects.first().map_or(here, |project| &project.scope.base);
    git::work_tree(here).filter(|top| base.starts_with(top)).or_else(|| git::work_tree(base)).unwrap_or(here).to_owned()
}

pub fn summary(project: &Project) -> ProjectSummary {
    ProjectSummary {
        folder: source::display(&project.scope.base),
        pages: project.corpus.pages().count(),
        glossaries: project
            .corpus
            .glossaries()
            .into_iter()
            .map(|(path, terms)| (source::display(path), terms))
            .collect(),
    }
}
