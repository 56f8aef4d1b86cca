//! `glosslint conflicts`.

use clap::Args;

use super::console::Console;
use super::{Status, Targets};
use crate::base::Result;
use crate::output::across::{self, Member};
use crate::output::conflicts::{self, Format, descriptions, spellings};
use crate::project::Project;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    targets: Targets,
    /// How to show the conflicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let (mut found, mut described, mut split, mut members) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let projects = options.targets.open(console)?;
    for project in &projects {
        let problems = project.with_subject(|subject| {
            found.extend(conflicts::gather(subject));
            described.extend(descriptions::gather(subject));
            split.extend(spellings::gather(subject));
            members.push(Member::of(subject));
        });
        console.tell(&[], &problems);
    }
    // The projects inside one folder that is named were set apart on purpose.
    let are_compared = projects.len() > 1 && options.targets.paths.len() > 1;
    if let Some(all) = projects.into_iter().filter(|_| are_compared).reduce(Project::joined) {
        let problems = all.with_subject(|subject| {
            across::add(&mut found, conflicts::gather(subject), &members);
            described = descriptions::gather(subject);
            split = spellings::gather(subject);
        });
        console.tell(&[], &problems);
    }
    found.sort_by_key(|conflict| !conflict.is_likely_error);
    described.sort_by_key(|each| each.likeness.clone());
    split.sort_by_key(|each| std::cmp::Reverse(each.minority()));
    console.output(|out| conflicts::write(out, &found, &described, &split, options.format, console.colour))?;
    Ok(Status::failing_if(found.iter().any(|conflict| conflict.is_likely_error)))
}
