//! `glosslint conflicts`.

use std::path::PathBuf;

use clap::Args;

use super::console::Console;
use super::{ProjectOptions, Status};
use crate::base::Result;
use crate::output::conflicts::{self, Format};

#[derive(Args)]
pub struct Options {
    /// The files and folders to report on [default: the working directory]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
    /// How to show the conflicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let mut found = Vec::new();
    let projects = options.project.open(&options.paths, console)?;
    for project in &projects {
        console.tell(&[], &project.review(|subject| found.extend(conflicts::gather(subject))));
    }
    found.sort_by_key(|conflict| !conflict.is_likely_error);
    console.output(|out| conflicts::write(out, &found, options.format, console.colour))?;
    Ok(Status::failing_if(found.iter().any(|conflict| conflict.is_likely_error)))
}
