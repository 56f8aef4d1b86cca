//! `glosslint why`.

use clap::Args;

use super::console::Console;
use super::inspect::Listing;
use super::{Status, Targets};
use crate::base::Result;
use crate::output::why::{self, Why};

#[derive(Args)]
pub struct Options {
    /// The word or phrase, in any case
    word: String,
    #[command(flatten)]
    targets: Targets,
    /// How to show the answer
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let mut all = Why::default();
    for project in options.targets.open(console)? {
        let (own, problems) = project.why(&options.word);
        console.tell(&[], &problems);
        all.definitions.extend(own.definitions);
        all.remarks.extend(own.remarks);
        all.uses.extend(own.uses);
    }
    console.output(|out| match options.format {
        Listing::Human => why::human(out, &options.word, &all),
        Listing::Json => why::json(out, &all),
    })?;
    Ok(Status::Clean)
}
