//! Which files a project reads, and why a path that was named is not among them.

use std::path::{Path, PathBuf};

use super::{Project, jobs, scope};
use crate::base::{Problem, Result, paths};
use crate::config;
use crate::source::walk::Listing;

impl Project {
    pub(super) fn plan(&mut self) -> Result<()> {
        let Listing { mut paths, linked_folders, problems, notice } = self.list();
        self.problems.extend(problems);
        let idle = self.idle_patterns(&paths);
        self.nested = paths.iter().filter(|path| self.is_nested_config(path)).cloned().collect();
        paths.retain(|path| {
            !self.nested.iter().any(|config| config.parent().is_some_and(|folder| path.starts_with(folder)))
        });

        let (base, config) = (&self.scope.base, &self.config);
        let finds_glossaries = config.find_glossaries && !self.request.no_find_glossaries;
        let found = paths.iter().filter_map(|path| jobs::found(path, base, config, finds_glossaries));
        self.jobs = found.map(|job| (job.path.clone(), job)).collect();
        for glossary in &self.named {
            jobs::add_named(&mut self.jobs, glossary, base, config, &self.files)?;
        }
        jobs::mark_index_pages(&mut self.jobs);
        jobs::drop_unnamed_vocabularies(&mut self.jobs);
        (self.listed, self.linked_folders) = (paths, linked_folders);
        self.add_requested();
        if finds_glossaries {
            self.add_site_configs();
        }
        self.notices = self.untracked_config().into_iter().chain(notice).chain(idle).collect();
        Ok(())
    }

    /// The paths that were named and are not read. That is known only once the includes are.
    pub(super) fn skipped_targets(&self) -> Vec<Problem> {
        let notice =
            |target: &PathBuf| Some(Problem::in_file(target, format!("skipped: {}", self.why_skipped(target)?)));
        self.scope.targets.iter().filter_map(notice).collect()
    }

    /// Every file of the project, sorted.
    fn list(&self) -> Listing {
        let mut all = Listing::default();
        // A path that is named is read even if it is hidden or ignored, so it may need a listing of its own. Outer
        // folders come first, so one that holds a listed file has been listed whole.
        let mut named: Vec<&PathBuf> = self.scope.sources.iter().chain(&self.scope.targets).collect();
        named.sort();
        for path in named {
            let at = all.paths.partition_point(|listed| listed < path);
            let is_inside = self.scope.sources.iter().any(|folder| path.starts_with(folder));
            if !is_inside || all.paths.get(at).is_some_and(|listed| listed.starts_with(path)) {
                continue;
            }
            if self.files.is_folder(path) {
                let below = self.files.listing(path);
                all.paths.splice(at..at, below.paths);
                all.linked_folders.extend(below.linked_folders);
                all.problems.extend(below.problems);
                all.notice = all.notice.or(below.notice);
            } else if !self.files.is_draft(path) {
                all.paths.insert(at, path.clone());
            }
        }
        // Files that are named outside a repository have no project around them, but the glossary beside them is theirs.
        let beside = self.scope.base.join(super::NATIVE_GLOSSARY);
        if !self.scope.sources.iter().any(|path| self.files.is_folder(path))
            && self.files.exists(&beside)
            && let Err(at) = all.paths.binary_search(&beside)
        {
            all.paths.insert(at, beside);
        }
        all
    }

    /// The config that the same run would use without `--tracked`.
    fn untracked_config(&self) -> Option<Problem> {
        let nearest = self.scope.targets.iter().flat_map(|target| target.ancestors());
        let mut configs = nearest.take_while(|_| self.request.only_tracked).map(|each| each.join(config::FILE_NAME));
        let draft = configs.find(|path| self.files.is_draft(path) && path.exists())?;
        Some(Problem::in_file(&draft, scope::UNTRACKED)).filter(|_| self.request.config.is_none())
    }

    fn is_nested_config(&self, path: &Path) -> bool {
        self.scope.splits
            && path.ends_with(config::FILE_NAME)
            && self.scope.config.as_deref() != Some(path)
            && !self.config.exclude.matches(&paths::relative(path, &self.scope.base))
    }

    fn why_skipped(&self, target: &Path) -> Option<&'static str> {
        let is_read = self.jobs.range(target.to_owned()..).next().is_some_and(|(path, _)| path.starts_with(target));
        let holds_a_project = self.nested.iter().any(|config| config.starts_with(target));
        let is_the_project = self.scope.config.as_deref() == Some(target) || self.scope.base.starts_with(target);
        if is_read || holds_a_project || is_the_project {
            None
        } else if self.files.is_draft(target) {
            Some(scope::UNTRACKED)
        } else if self.config.exclude.matches(&paths::relative(target, &self.scope.base)) {
            Some("the config excludes it")
        } else if self.files.is_folder(target) {
            Some("it holds no pages")
        } else if self.config.markup.of(target).is_some() {
            Some("the config's `include` leaves it out")
        } else {
            Some("it is not a page")
        }
    }
}
