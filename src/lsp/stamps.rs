//! Noticing what changed on the disk, without reading it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::glossary::Shape;
use crate::project::{self, Request, Scope, jobs};
use crate::source::files::Files;

/// The size and time of every file that a project may read; `None` for one that is not on the disk.
///
/// They are taken without the project, so that one that cannot be loaded is followed too.
#[derive(Default)]
pub struct Stamps {
    files: BTreeMap<PathBuf, Option<(u64, SystemTime)>>,
    /// The config and those that it extends, as far as they could be read.
    pub configs: Vec<PathBuf>,
}

impl Stamps {
    /// `rule_files` are those that the project was last seen to use, since one may lead to others anywhere.
    pub fn take(scope: &Scope, files: &Files, rule_files: &BTreeSet<PathBuf>) -> Self {
        let (config, text) = project::read_config(scope.config.as_deref(), files).unwrap_or_default();
        let configs = scope.config.iter().flat_map(|path| project::config_files(path, files)).collect::<Vec<_>>();
        let config_file = scope.config.as_deref().map(|path| (path, text.as_str()));
        let named = jobs::named(&Request::default(), &config, config_file, files);
        let named = named.into_iter().flatten().map(|glossary| glossary.path).filter(|path| path.is_absolute());
        let may_be_read = |path: &PathBuf| config.markup.of(path).is_some() || Shape::of_data_file(path).is_some();
        let list = |path: PathBuf| match files.is_folder(&path) {
            true => files.list(&path).0.into_iter().filter(may_be_read).collect(),
            false => vec![path],
        };
        let stamp = |path: PathBuf| {
            let stamp = path.metadata().and_then(|metadata| Ok((metadata.len(), metadata.modified()?))).ok();
            (path, stamp)
        };
        let roots = scope.sources.iter().chain(&configs).chain(rule_files).cloned().chain(named);
        Self { files: roots.flat_map(list).map(stamp).collect(), configs }
    }

    pub fn has(&self, path: &Path) -> bool {
        self.files.contains_key(path)
    }

    /// Whether no file has come or gone since `older`.
    pub fn has_the_files_of(&self, older: &Self) -> bool {
        self.files.keys().eq(older.files.keys())
    }

    /// The files of `older` that have been written or deleted since.
    pub fn changed_since<'a>(&self, older: &'a Self) -> impl Iterator<Item = &'a PathBuf> {
        older.files.iter().filter(|(path, stamp)| self.files.get(*path) != Some(stamp)).map(|(path, _)| path)
    }
}
