//! `glosslint report`.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::{Status, Targets};
use crate::base::{Problem, Result};
use crate::output::html::{self, Links, Report, Repository};
use crate::project::{Project, Settings};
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
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let repository = options.repository_url.as_deref().map(Repository::new).transpose().map_err(Problem::new)?;
    let projects = options.targets.open(console)?;
    let output = source::absolute(&options.output);
    if projects.iter().any(|project| is_input(project, &output)) {
        return Err(Problem::in_file(&output, "the report would overwrite this file of the project; name another"));
    }
    let holds_all = |folder: &&Path| projects.iter().all(|project| project.scope.base.starts_with(folder));
    let first = projects.first().map_or(source::working_directory(), |project| &project.scope.base);
    let folder = first.ancestors().find(holds_all).unwrap_or(first);
    let mut report = Report::new(Links { folder, top: git::work_tree(folder).unwrap_or(folder), repository });
    for project in &projects {
        let checked = project.check(&Settings::default())?;
        console.tell(&[], &checked.problems);
        console.tell(&[], &project.review(|subject| report.add(subject, &checked.new)));
    }
    let page = report.render().map_err(|error| Problem::new(format!("cannot make the report: {error}")))?;
    write::replace(&output, page.as_bytes())?;
    console.say(&format!("Wrote {}.", source::display(&output)));
    Ok(Status::Clean)
}

/// A page, a glossary or the config. An earlier report is none of those.
fn is_input(project: &Project, path: &Path) -> bool {
    let is_read = project.reads(path) || project.scope.config.as_deref() == Some(path);
    is_read && !project.files.text(path).is_ok_and(|text| text.is_empty() || html::is_report(&text))
}
