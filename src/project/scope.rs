//! Which project a path belongs to. The project is what is read; the paths are what is reported on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::{Problem, Result, did_you_mean, paths};
use crate::config;
use crate::source::files::Files;
use crate::source::{self, git};

/// What the user asked for, as given.
#[derive(Clone, Default)]
pub struct Request {
    pub paths: Vec<PathBuf>,
    pub root: Option<PathBuf>,
    pub config: Option<PathBuf>,
    pub glossaries: Vec<PathBuf>,
    /// Look for no further glossaries, whatever the config says.
    pub no_find_glossaries: bool,
    /// Leave out what git does not track.
    pub only_tracked: bool,
    /// Take from git what a sparse checkout has left off the disk.
    pub fills_sparse: bool,
    /// The run is soon over, so it need not read a page again to see whether it changed.
    pub keeps_text: bool,
    pub progress: Option<Progress>,
}

/// Is called as each file of a project is read, with the number of them.
pub type Progress = Arc<dyn Fn(usize) + Send + Sync>;

/// One project. All paths are absolute.
#[derive(Debug, Clone)]
pub struct Scope {
    /// Patterns and the baseline's paths start from here.
    pub base: PathBuf,
    /// The folders and files that are read.
    pub sources: Vec<PathBuf>,
    /// The folders and files that are reported on.
    pub targets: Vec<PathBuf>,
    pub config: Option<PathBuf>,
    /// A folder inside that has a config of its own is a project of its own.
    pub splits: bool,
}

impl Scope {
    pub fn reports_on(&self, path: &Path) -> bool {
        self.targets.iter().any(|target| paths::is_within(path, target))
    }

    pub fn of_config(config: PathBuf, targets: Vec<PathBuf>) -> Self {
        let base = config.parent().unwrap_or(&config).to_owned();
        Self { sources: vec![base.clone()], base, targets, config: Some(config), splits: true }
    }
}

pub fn scopes(request: &Request, files: &Files) -> Result<Vec<Scope>> {
    let existing = |path: &PathBuf| existing(path, files);
    let root = request.root.as_ref().map(existing).transpose()?;
    let config = request.config.as_ref().map(existing).transpose()?;
    let mut targets = request.paths.iter().map(existing).collect::<Result<Vec<_>>>()?;
    if targets.is_empty() {
        let here = source::working_directory();
        targets.push(root.clone().filter(|root| !here.starts_with(root)).unwrap_or_else(|| here.to_owned()));
    }
    targets.sort();
    targets.dedup();

    if let Some(root) = root {
        if !files.is_folder(&root) {
            return Err(Problem::in_file(&root, "--root must be a folder"));
        }
        if let Some(outside) = targets.iter().find(|target| !target.starts_with(&root) && !root.starts_with(target)) {
            return Err(Problem::in_file(
                outside,
                format!("it is outside the project's root, {}", source::display(&root)),
            ));
        }
        let config = config.or_else(|| nearest_config(&root, files));
        let base = config
            .as_deref()
            .and_then(Path::parent)
            .filter(|folder| root.starts_with(folder))
            .unwrap_or(&root)
            .to_owned();
        return Ok(vec![Scope { base, sources: vec![root], targets, config, splits: false }]);
    }
    if let Some(config) = config {
        let scope = Scope::of_config(config.clone(), targets);
        let is_above = scope.targets.iter().all(|target| target.starts_with(&scope.base));
        let scope = if is_above { scope } else { without_config(scope.targets, files) };
        return Ok(vec![Scope { config: Some(config), splits: false, ..scope }]);
    }
    let mut by_config = BTreeMap::<_, Vec<PathBuf>>::new();
    targets.into_iter().for_each(|target| by_config.entry(nearest_config(&target, files)).or_default().push(target));
    let scope = |(config, targets)| match config {
        Some(config) => Scope::of_config(config, targets),
        None => without_config(targets, files),
    };
    Ok(by_config.into_iter().map(scope).collect())
}

/// The folders named; or, when only files are named, their git work tree, or failing that those files.
fn without_config(targets: Vec<PathBuf>, files: &Files) -> Scope {
    let only_files = !targets.iter().any(|target| files.is_folder(target));
    let source = |target: &PathBuf| git::work_tree(target).filter(|_| only_files).unwrap_or(target).to_owned();
    let mut sources: Vec<PathBuf> = targets.iter().map(source).collect();
    sources.sort();
    sources.dedup_by(|later, kept| later.starts_with(kept));
    let holds_all = |folder: &&Path| files.is_folder(folder) && sources.iter().all(|source| source.starts_with(folder));
    let base = sources[0].ancestors().find(holds_all).unwrap_or(source::working_directory()).to_owned();
    Scope { base, sources, targets, config: None, splits: true }
}

fn nearest_config(path: &Path, files: &Files) -> Option<PathBuf> {
    path.ancestors().map(|folder| folder.join(config::FILE_NAME)).find(|config| files.exists(config))
}

/// The absolute path, or an error that suggests a name beside it.
pub fn existing(path: &Path, files: &Files) -> Result<PathBuf> {
    let absolute = source::absolute(path);
    match files.exists(&absolute) || files.is_draft(&absolute) {
        true => Ok(absolute),
        false => Err(Problem::in_file(&absolute, missing(&absolute))),
    }
}

pub const UNTRACKED: &str = "git does not track it, so --tracked leaves it out until you `git add` it";

/// Why [`Files::exists`] denies that there is such a file.
pub fn missing(path: &Path) -> String {
    if path.exists() {
        return UNTRACKED.to_owned();
    }
    let beside = path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let names: Vec<String> = beside.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!("no such file or folder{}", did_you_mean(&name, names.iter().map(String::as_str)))
}
