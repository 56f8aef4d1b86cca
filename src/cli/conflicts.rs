//! `glosslint conflicts`.

use clap::Args;

use super::console::Console;
use super::{Status, Targets};
use crate::base::Result;
use crate::output::conflicts::{self, Format, descriptions};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    targets: Targets,
    /// How to show the conflicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let (mut found, mut described) = (Vec::new(), Vec::new());
    let projects = options.targets.open(console)?;
    for project in &projects {
        let problems = project.review(|subject| {
            found.extend(conflicts::gather(subject));
            described.extend(descriptions::gather(subject));
        });
        console.tell(&[], &problems);
    }
    found.sort_by_key(|conflict| !conflict.is_likely_error);
    described.sort_by_key(|each| each.likeness.clone());
    console.output(|out| conflicts::write(out, &found, &described, options.format, console.colour))?;
    Ok(Status::failing_if(found.iter().any(|conflict| conflict.is_likely_error)))
}
