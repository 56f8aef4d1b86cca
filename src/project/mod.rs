//! A project read from its files and ready to check. This is the edge where I/O meets the core; the command line and
//! the language server both drive it.

mod findings;
pub mod jobs;
mod open;
mod plan;
pub mod progress;
mod read;
mod reading;
pub mod scope;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use open::open;
pub use scope::{Request, Scope};

use crate::config::{Config, NamedGlossary};
use crate::index::Corpus;
use crate::problem::{Problem, Result};
use crate::source::files::Files;
use jobs::Job;

pub struct Project {
    pub scope: Scope,
    pub config: Config,
    pub files: Files,
    pub corpus: Corpus,
    /// Files that were to be checked and could not be. The run goes on, and exits 2.
    pub problems: Vec<Problem>,
    /// What the user should know, though it fails nothing.
    pub notices: Vec<Problem>,
    /// The configs of the projects that lie inside this one, and that it leaves out.
    pub nested: Vec<PathBuf>,
    named: Vec<NamedGlossary>,
    jobs: BTreeMap<PathBuf, Job>,
}

/// The config at `path`, and its text.
pub fn read_config(path: Option<&Path>, files: &Files) -> Result<(Config, String)> {
    let Some(path) = path else { return Ok(Default::default()) };
    let text = files.text(path)?;
    Ok((Config::parse(&text).map_err(|flaw| flaw.in_file(path, &text))?, text))
}

impl Project {
    pub fn load(scope: Scope, request: &Request, files: Files) -> Result<Self> {
        let (config, text) = read_config(scope.config.as_deref(), &files)?;
        let named = jobs::named(request, &config, scope.config.as_deref().map(|path| (path, text.as_str())), &files);
        let named = named.into_iter().collect::<Result<Vec<_>>>()?;
        let mut project = Self::new(scope, config, named, files);
        project.plan(request)?;
        project.read_or_refuse()
    }

    /// This project as it was in `files`. What was missing or broken then is left out, and today's config stands in
    /// for one that was.
    pub fn as_it_was(&self, request: &Request, files: Files) -> Result<Self> {
        let path = self.scope.config.as_deref();
        let (config, text) = read_config(path, &files).or_else(|_| read_config(path, &self.files))?;
        let named: Vec<_> = jobs::named(request, &config, path.map(|path| (path, text.as_str())), &files)
            .into_iter()
            .flatten()
            .collect();
        let mut project = Self::new(self.scope.clone(), config, named, files);
        project.plan(request)?;
        project.read_all();
        Ok(project)
    }

    /// Just these glossaries, with no pages.
    pub fn of_glossaries(scope: Scope, config: Config, named: &[NamedGlossary]) -> Result<Self> {
        let mut project = Self::new(scope, config, named.to_vec(), Files::default());
        for glossary in named {
            jobs::add_named(&mut project.jobs, glossary, &project.scope.base, &project.config, &project.files)?;
        }
        project.read_or_refuse()
    }

    fn new(scope: Scope, config: Config, named: Vec<NamedGlossary>, files: Files) -> Self {
        let (problems, notices, nested) = Default::default();
        Self {
            scope,
            config,
            files,
            corpus: Corpus::default(),
            problems,
            notices,
            nested,
            named,
            jobs: BTreeMap::new(),
        }
    }

    /// Whether the project reads `path`, as a page or as a glossary.
    pub fn reads(&self, path: &Path) -> bool {
        self.jobs.contains_key(path)
    }
}
