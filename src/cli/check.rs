//! `glosslint check`.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use super::{ProjectOptions, Status};
use crate::base::limits::MAX_BYTES;
use crate::base::{Problem, Result, Severity};
use crate::findings::Selection;
use crate::language::{count, squeeze};
use crate::output::check::{self, Format, Outcome};
use crate::output::text;
use crate::project::baselines::{self, Renewal};
use crate::project::{self, BaselineChoice, Fixing, Project, Request, Settings};
use crate::source;
use crate::source::files::Files;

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
    /// Report only on this term; with --fix, also fix headings and what a baseline holds back (repeatable)
    #[arg(long = "term", value_name = "NAME", conflicts_with_all = ["write_baseline", "prune_baseline"])]
    terms: Vec<String>,
    /// With --term, report only where it is written exactly so (repeatable)
    #[arg(long = "text", value_name = "TEXT", requires = "terms")]
    texts: Vec<String>,
    /// Read only what git tracks or has staged, as the hook does
    #[arg(long)]
    tracked: bool,
    /// Give possible findings their rule's severity, as sure ones have
    #[arg(long)]
    strict: bool,
    /// In human output, show every fault with its source, however many there are
    #[arg(long)]
    all: bool,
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
    known: KnownOptions,
    /// The path of the page on standard input [default: stdin.md]
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,
}

#[derive(Args)]
#[group(id = "known")]
struct KnownOptions {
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

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let mut request = Request {
        only_tracked: options.tracked,
        keeps_text: true,
        fills_sparse: options.tracked || options.known.since.is_some(),
        ..options.project.request(&options.paths)
    };
    let mut files = Files::default();
    let stdin = take_stdin(options, &mut request, &mut files)?;
    let mut projects = console.open(request, &files)?;
    let settings = settings(options, &projects)?;
    if options.known.write_baseline.is_some() || options.known.prune_baseline {
        let renewal = if options.known.prune_baseline { Renewal::Prune } else { Renewal::Write };
        return renew_baselines(&projects, &settings, renewal, console);
    }
    let fixing = Fixing {
        makes_unsafe: options.unsafe_fixes,
        takes_old: !options.terms.is_empty(),
        makes_term_fixes: !options.terms.is_empty() && stdin.is_none(),
        writes: options.fix && stdin.is_none(),
    };
    let mut run = project::run(&mut projects, &settings, (options.fix || options.diff).then_some(fixing))?;
    let has_changes = !run.changes.is_empty();
    let patch = options.diff.then(|| project::patch(std::mem::take(&mut run.changes), &mut run.notices));
    console.tell(&run.notices, &run.problems);
    text::new_anchors(run.anchors, run.links).iter().for_each(|line| console.say(line));
    if run.fixable_known > 0 {
        let flags = if options.unsafe_fixes { "--fix --unsafe-fixes" } else { "--fix" };
        let findings = count(run.fixable_known, "known finding");
        console.say(&format!("Left alone: {findings} that `{flags}` could fix with `--no-baseline` or `--term NAME`."));
    }
    if let Some(patch) = patch {
        console.diff(&patch)?;
        return Ok(Status::failing_if(has_changes));
    }
    // Only the human format has a summary to say this in.
    if options.format != check::Format::Human {
        let skipped = run.outcome.projects.iter().flat_map(|project| &project.skipped);
        skipped.for_each(|line| console.notice(&Problem::new(line.clone())));
    }
    if options.format.needs_stored_bytes() {
        run.read_stored_bytes(&projects);
    }
    let outcome = Outcome {
        fail_on: Some(options.fail_on),
        shows_all: options.all,
        lists_notes: options.fail_on == Severity::Note || !options.select.is_empty() || !options.terms.is_empty(),
        ..run.outcome
    };
    match stdin.filter(|_| options.fix) {
        // As a filter: the page goes to standard output, so the findings go to standard error.
        Some(path) => {
            let page = run.changes.pop().map_or_else(|| files.bytes(&path), |change| Ok(change.after))?;
            console.output(|out| out.write_all(&page))?;
            let _ = check::write(&mut std::io::stderr(), &outcome, options.format, false);
        }
        None => console.output(|out| check::write(out, &outcome, options.format, console.colour))?,
    }
    Ok(Status::failing_if(outcome.diagnostics.iter().any(|each| outcome.fails_on(each))))
}

fn renew_baselines(
    projects: &[Project],
    settings: &Settings,
    renewal: Renewal,
    console: &mut Console,
) -> Result<Status> {
    let mut has_any = false;
    for project in projects {
        let Some(renewed) = baselines::renew(project, projects, settings, renewal)? else { continue };
        console.tell(&[], &renewed.problems);
        let removed = if renewal == Renewal::Prune { format!("; removed {}", renewed.removed) } else { String::new() };
        console.say(&format!(
            "{} lists {}{removed}.",
            source::display(&renewed.path),
            count(renewed.findings, "finding")
        ));
        has_any = true;
    }
    let none = || Problem::new("there is no baseline to prune; name one with --baseline or in glosslint.toml");
    has_any.then_some(Status::Clean).ok_or_else(none)
}

fn settings(options: &Options, projects: &[Project]) -> Result<Settings> {
    let known = &options.known;
    let baseline = match known.write_baseline.as_ref().or(known.baseline.as_ref()) {
        Some(path) => BaselineChoice::File(path.clone()),
        None if known.no_baseline => BaselineChoice::None,
        None => BaselineChoice::Configured,
    };
    Ok(Settings { selection: selection(options, projects)?, baseline, since: known.since.clone(), only: None })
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
    let selection = Selection {
        select: trimmed(&options.select),
        ignore: trimmed(&options.ignore),
        is_strict: options.strict,
        terms: options.terms.clone(),
        texts: options.texts.iter().map(|text| squeeze(text)).collect(),
    };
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
