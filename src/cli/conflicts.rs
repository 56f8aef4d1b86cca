//! `glosslint conflicts`, and how the commands that review a project get at it.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::console::Console;
use super::{ProjectOptions, Status};
use crate::diagnostic::Places;
use crate::index::DocumentId;
use crate::problem::{Problem, Result};
use crate::project::Project;
use crate::review::conflicts::{self, Format};
use crate::review::{Subject, Texts};
use crate::source::Span;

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
    review(&projects, console, |subject| found.extend(conflicts::gather(subject)));
    found.sort_by_key(|conflict| !conflict.is_likely_error);
    console.output(|out| conflicts::write(out, &found, options.format, console.colour))?;
    Ok(Status::failing_if(found.iter().any(|conflict| conflict.is_likely_error)))
}

/// Shows each project to `look`, and tells the user of the files that could not be read again meanwhile.
pub fn review(projects: &[Project], console: &mut Console, mut look: impl FnMut(&Subject)) {
    for project in projects {
        let texts = Rereading { project, problems: RefCell::default() };
        look(&Subject { index: project.index(), scope: &project.scope, texts: &texts });
        texts.problems.take().iter().for_each(|problem| console.error(problem));
    }
}

struct Rereading<'a> {
    project: &'a Project,
    problems: RefCell<BTreeSet<Problem>>,
}

impl Texts for Rereading<'_> {
    fn text(&self, document: DocumentId) -> Option<Arc<str>> {
        self.project.text(document).map_err(|problem| self.problems.borrow_mut().insert(problem)).ok()
    }

    fn places(&self, spans: Vec<(DocumentId, Span)>) -> Places {
        let (places, problems) = self.project.places(spans.into_iter());
        self.problems.borrow_mut().extend(problems);
        places
    }
}
