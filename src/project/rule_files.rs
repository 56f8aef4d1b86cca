//! Reading other tools' rule files, and those that they lead to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::document::{self, Documents};
use super::jobs::Job;
use super::{Project, scope};
use crate::base::{Problem, Result, guarded, paths};
use crate::facts::Vocabulary;
use crate::glossary::other_linters::{Exemptions, Import, Inherited, ListKind};
use crate::glossary::{Hint, Shape};
use crate::source;

impl Project {
    /// Adds a job for each file that they lead to. A file is read once, so a circle of them ends.
    pub(super) fn read_rule_files(&mut self) -> BTreeMap<PathBuf, Result<Documents>> {
        let mut all = BTreeMap::new();
        let mut waiting: Vec<Job> = self.jobs.values().filter(|job| job.may_be_rule_file()).cloned().collect();
        while !waiting.is_empty() {
            let read_one = |job: &Job| {
                let read =
                    guarded(|| document::read(job, &self.config, &self.files, 0, &[], &mut Vocabulary::default()));
                read.map_err(|cause| Problem::in_file(&job.path, cause)).flatten()
            };
            let read: Vec<_> = waiting.par_iter().map(read_one).collect();
            for (job, mut read) in std::mem::take(&mut waiting).into_iter().zip(read) {
                if let Ok(read) = &mut read {
                    for (line, import) in std::mem::take(&mut read.imports) {
                        match self.follow(&job, &import) {
                            Ok(jobs) => waiting.extend(jobs),
                            Err(_) if import.inherited.list_kind == Some(ListKind::IgnoreFile) => {}
                            Err(cause) => {
                                read.notices.push(Problem { line: Some(line), ..Problem::in_file(&job.path, cause) })
                            }
                        }
                    }
                }
                all.insert(job.path, read);
            }
        }
        self.share_exemptions(&all);
        all
    }

    /// Gives each file's rules their own exemptions, and the shared ones of every file that the same config leads to.
    fn share_exemptions(&self, all: &BTreeMap<PathBuf, Result<Documents>>) {
        let files = || {
            all.iter().filter_map(|(path, read)| Some((path, self.root_of(path).unwrap_or(path), read.as_ref().ok()?)))
        };
        let mut shared = BTreeMap::<_, Vec<_>>::new();
        for (_, root, read) in files() {
            shared.entry(root).or_default().extend(read.exemptions.iter().filter(|each| each.is_shared));
        }
        for (path, root, read) in files() {
            let own = read.exemptions.iter().filter(|each| !each.is_shared);
            let list: Vec<_> = own.chain(shared[root].iter().copied()).cloned().collect();
            let pages =
                self.jobs[path].glossary.as_ref().map(|(hint, _)| hint.inherited.pages.clone()).unwrap_or_default();
            if let Some(rules) = read.documents.first().and_then(|document| document.glossary.as_ref()?.rules.as_ref())
            {
                rules.exemptions.get_or_init(|| Exemptions {
                    folder: root.parent().unwrap_or(root).to_owned(),
                    pages,
                    list,
                });
            }
        }
    }

    /// The named file that leads to the one at `path`.
    pub(super) fn root_of(&self, path: &Path) -> Option<&PathBuf> {
        self.jobs.get(path)?.glossary.as_ref()?.0.inherited.root.as_ref()
    }

    /// Adds the jobs for a reference in the file of `from`, and returns those that are new.
    fn follow(&mut self, from: &Job, import: &Import) -> std::result::Result<Vec<Job>, String> {
        let target = self.target_of(&from.path, import)?;
        let root = self.root_of(&from.path).unwrap_or(&from.path).clone();
        let inherited = Inherited { root: Some(root), ..import.inherited.clone() };
        let files = match self.files.is_folder(&target) {
            true => self
                .files
                .list(&target)
                .0
                .into_iter()
                .filter_map(|path| in_folder(path, import.shape, &inherited))
                .collect(),
            false => vec![(target, inherited)],
        };
        let mut added = Vec::new();
        for (path, inherited) in files {
            if self.jobs.get(&path).is_some_and(|job| job.glossary.as_ref().is_some_and(|(hint, _)| hint.is_named)) {
                continue;
            }
            let hint = Hint { is_named: true, shape: Some(import.shape), inherited, ..Hint::default() };
            let name = paths::relative(&path, &self.scope.base);
            let job = Job { name, markup: None, is_page: false, glossary: Some((hint, path.clone())), path };
            self.rule_files.insert(job.path.clone());
            self.jobs.insert(job.path.clone(), job.clone());
            added.push(job);
        }
        Ok(added)
    }

    fn target_of(&self, from: &Path, import: &Import) -> std::result::Result<PathBuf, String> {
        // Before its third version, Vale kept vocabularies in another folder.
        let names = [import.path.clone(), import.path.replace("config/vocabularies/", "Vocab/")];
        // textlint looks from the folder that it is run in, and its config may lie below that.
        let folders = [from.parent().unwrap_or(from), &self.scope.base];
        let places: Vec<PathBuf> =
            folders.iter().flat_map(|folder| names.iter().map(|name| source::absolute(&folder.join(name)))).collect();
        places.iter().find(|path| self.files.exists(path)).cloned().ok_or_else(|| {
            let advice = if import.shape == Shape::ValeRule { "; `vale sync` fetches packages" } else { "" };
            format!("`{}` was left out: {}{advice}", import.path, scope::missing(&places[0]))
        })
    }
}

/// A file of a Vale style or vocabulary, unless it is of another kind or a rule that is off.
fn in_folder(path: PathBuf, shape: Shape, inherited: &Inherited) -> Option<(PathBuf, Inherited)> {
    let inherited = inherited.for_file(path.file_stem()?.to_str()?);
    let counts = match shape {
        Shape::Vale => Shape::of_data_file(&path) == Some(Shape::Vale),
        _ => Shape::of_data_file(&path) == Some(Shape::Yaml) && !inherited.pages.is_none(),
    };
    counts.then_some((path, inherited))
}
