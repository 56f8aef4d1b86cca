//! A project read from its files and ready to check. This is the edge where I/O meets the core; the command line and
//! the language server both drive it.

pub mod baselines;
mod check;
mod commands;
mod configs;
mod contradictions;
mod corpus;
mod document;
mod findings;
mod fixing;
mod includes;
pub mod jobs;
mod joined;
mod known;
mod open;
mod past;
mod patterns;
mod plan;
mod reporting;
mod requested;
mod rule_files;
mod run;
mod saving;
pub mod scope;
mod searches;
mod settings;
pub mod settle;
pub mod setup;
mod site;
mod site_configs;
mod skipped;
mod term_fixes;
mod why;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub use configs::{config_files, read_config};
pub use fixing::Fixing;
pub use open::open;
pub use run::{patch, run};
pub use scope::{Request, Scope};
pub use settings::{BaselineChoice, Settings};

use crate::base::{Problem, Result, paths};
use crate::config::{Config, NamedGlossary};
use crate::glossary::Rank;
use crate::index::Corpus;
use crate::source::files::Files;
use crate::source::{self, git};
use jobs::Job;

/// The name by which a native glossary is found.
const NATIVE_GLOSSARY: &str = "glossary.toml";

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
    /// The folder in which the commands that are printed for it are to be run.
    pub commands_run_in: PathBuf,
    request: Request,
    named: Vec<NamedGlossary>,
    /// Every file that belongs to it, read or not, in order.
    listed: Vec<PathBuf>,
    linked_folders: Vec<PathBuf>,
    jobs: BTreeMap<PathBuf, Job>,
    /// The configs of its site, which may lead to glossaries.
    site_configs: Vec<PathBuf>,
    /// The files that were found as glossaries and give no terms, since they are broken or empty.
    broken_glossaries: BTreeSet<PathBuf>,
    /// The other tools' files that are in use, whether named or led to.
    pub rule_files: BTreeSet<PathBuf>,
    searched: searches::Searched,
}

impl Project {
    pub fn load(scope: Scope, request: &Request, mut files: Files) -> Result<Self> {
        let (config, text) = read_config(scope.config.as_deref(), &files)?;
        if let Some(top) = git::work_tree(&scope.base).filter(|_| request.fills_sparse) {
            files.fill_in(git::not_checked_out(top)?.contents(jobs::may_be_read(&scope, request, &config))?);
        }
        let named = jobs::named(request, &config, scope.config.as_deref().map(|path| (path, text.as_str())), &files);
        let named = named.into_iter().collect::<Result<Vec<_>>>()?;
        let mut project = Self::new(scope, request, config, named, files);
        project.plan()?;
        project.read_or_refuse()
    }

    /// Just these glossaries, with no pages.
    pub fn of_glossaries(scope: Scope, config: Config, named: &[NamedGlossary]) -> Result<Self> {
        let mut project = Self::new(scope, &Request::default(), config, named.to_vec(), Files::default());
        for glossary in named {
            jobs::add_named(&mut project.jobs, glossary, &project.scope.base, &project.config, &project.files)?;
        }
        jobs::mark_index_pages(&mut project.jobs);
        project.read_or_refuse()
    }

    fn new(scope: Scope, request: &Request, config: Config, named: Vec<NamedGlossary>, files: Files) -> Self {
        let (problems, notices, nested) = Default::default();
        Self {
            scope,
            config,
            files,
            corpus: Corpus::default(),
            problems,
            notices,
            nested,
            commands_run_in: source::working_directory().to_owned(),
            request: request.clone(),
            named,
            listed: Vec::new(),
            linked_folders: Vec::new(),
            jobs: BTreeMap::new(),
            site_configs: Vec::new(),
            broken_glossaries: BTreeSet::new(),
            rule_files: BTreeSet::new(),
            searched: searches::Searched::default(),
        }
    }

    /// Whether the project reads `path`, as a page or as a glossary.
    pub fn reads(&self, path: &Path) -> bool {
        self.jobs.contains_key(path)
    }

    /// The native glossary that decisions go in, which need not exist yet. Lone files have no folder to keep one in.
    pub fn native_glossary(&self) -> Option<PathBuf> {
        // One that comes with a shared config is not this project's to add to.
        let inherited = self.named.iter().rev().skip(self.config.own().glossaries.len());
        let inherited = inherited.take(self.config.glossaries.len() - self.config.own().glossaries.len());
        let is_shared = |path: &Path| {
            !path.starts_with(&self.scope.base) && inherited.clone().any(|named| path.starts_with(&named.path))
        };
        let natives =
            self.corpus.documents.iter().filter(|document| !is_shared(&document.path)).filter_map(|document| {
                let (glossary, path) =
                    (document.glossary.as_ref().filter(|each| each.rank == Rank::Native)?, &document.path);
                let is_other_name = paths::name(path) != NATIVE_GLOSSARY;
                Some((
                    !path.starts_with(&self.scope.base),
                    !glossary.is_named,
                    is_other_name,
                    path.components().count(),
                    path,
                ))
            });
        // A new file has to lie in a folder that is read, which the folder above several named ones is not.
        let new = || Some(self.scope.sources.iter().find(|path| self.files.is_folder(path))?.join(NATIVE_GLOSSARY));
        natives.min().map(|(.., path)| path.clone()).or_else(new)
    }
}
