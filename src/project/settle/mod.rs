//! Recording what a team decides, and carrying it through the pages. The command line and the language server both
//! write through here. Every change is worked out in memory, and then all its files are written or none.

mod adding;
pub mod comment;
mod entries;
mod known;
mod published;
mod questions;
mod record;
mod rename;
mod review;
mod toml_file;

pub use adding::OtherLongForm;
pub use questions::{About, Answer, Question};
pub use record::{AddOptions, Recorded};
pub use rename::{Leftover, Renamed, rename};
pub use review::{Done, Review};

pub use super::saving::{save, save_unless_stale};
use super::{Project, Request, Scope, saving, scope};
use crate::base::Result;
use crate::source::files::Files;

/// The project that the working directory, or the request's root, belongs to. It need not have a page yet. Above a
/// repository's only config, as in `docs/glosslint.toml`, it is that config's.
pub fn open(request: &Request) -> Result<Project> {
    let files = Files::default();
    let project = Project::load(scope::scopes(request, &files)?.swap_remove(0), request, files.clone())?;
    match &project.nested[..] {
        [only] if project.scope.config.is_none() => {
            Project::load(Scope::of_config(only.clone(), Vec::new()), request, files)
        }
        _ => Ok(project),
    }
}
