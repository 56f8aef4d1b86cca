//! `glosslint conflicts`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::console::Console;
use super::inspect::{self, Listing};
use super::{ProjectOptions, Status};
use crate::index::conflicts;
use crate::problem::Result;
use crate::report::json::Site;

#[derive(Args)]
pub struct Options {
    /// The files and folders to report on [default: the working directory]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    project: ProjectOptions,
    /// How to show the conflicts
    #[arg(long, value_enum, default_value_t)]
    format: Listing,
}

pub fn run(options: &Options, console: &mut Console) -> Result<Status> {
    let (mut rows, mut has_error) = (Vec::new(), false);
    for project in options.project.open(&options.paths, console)? {
        let index = project.index();
        let mut found = conflicts::all(&index);
        found.retain(|conflict| {
            conflict.sites().any(|site| project.scope.reports_on(&index.document(site.document).path))
        });
        let (places, problems) = project
            .places(found.iter().flat_map(|conflict| conflict.sites()).map(|site| (site.document, site.span.clone())));
        problems.iter().for_each(|problem| console.error(problem));
        for conflict in &found {
            let forms = conflict.senses.iter().map(|sense| {
                let sites: Vec<Site> = sense
                    .sites
                    .iter()
                    .filter_map(|site| Some(Site::from(&**places.get(site.document, &site.span)?)))
                    .collect();
                json!({ "long": sense.label, "sites": sites })
            });
            let likely = if conflict.is_likely_error { "error" } else { "senses" };
            let labels: Vec<&str> = conflict.senses.iter().map(|sense| sense.label).collect();
            rows.push((
                format!("{} ({likely}): {}", conflict.short, labels.join(" | ")),
                json!({ "short": conflict.short, "likely": likely, "forms": forms.collect::<Vec<_>>() }),
            ));
            has_error |= conflict.is_likely_error;
        }
    }
    inspect::list(console, options.format, "conflicts", rows)?;
    Ok(Status::failing_if(has_error))
}
