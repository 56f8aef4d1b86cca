//! A project as it was at a git revision.

use std::path::Path;

use super::{Project, Request, jobs, read_config};
use crate::base::Result;
use crate::config;
use crate::source::files::Files;
use crate::source::git::Revision;
use crate::source::walk;

impl Project {
    /// What was missing or broken then is left out, and today's config stands in for one that was.
    pub(super) fn as_it_was(&self, revision: &str) -> Result<Self> {
        let (scope, request) = (&self.scope, &Request { progress: None, ..self.request.clone() });
        let mut revision = Revision::open(&scope.base, revision)?;
        revision.follow(&scope.base)?;
        let path = scope.config.as_deref();
        let configs = path.map(|path| super::config_files(path, &self.files)).unwrap_or_default();
        let then = Files::at_revision(&revision.files, &|each| configs.iter().any(|config| config == each))?;
        let (config, text) = read_config(path, &then).or_else(|_| read_config(path, &self.files))?;
        // A glossary may have moved with the config.
        for glossary in jobs::named_paths(scope, request, &config) {
            revision.follow(&glossary)?;
        }
        let may_be_read = jobs::may_be_read(scope, request, &config);
        // Projects end where they do today, so that moving a config brings in no old page and takes no definition away.
        let is_gone_border = |path: &Path| {
            let is_read_today = |folder: &Path| self.jobs.keys().any(|each| each.starts_with(folder));
            path.ends_with(config::FILE_NAME) && path.parent().is_some_and(is_read_today)
        };
        let is_wanted = |path: &Path| may_be_read(path) && !is_gone_border(path) || self.is_led_to(path);
        let mut files = Files::at_revision(&revision.files, &is_wanted)?;
        // No revision has a glossary that is built, or the packages that `vale sync` fetches, so they count as unchanged.
        let glossaries = self.corpus.documents.iter().filter(|each| each.glossary.is_some()).map(|each| &each.path);
        let fetched = self
            .rule_files
            .iter()
            .chain(glossaries.filter(|path| walk::is_ignored(path, revision.files.top)))
            .filter(|path| !files.exists(path) && walk::would_leave_out(path, &scope.base));
        files.fill_in(fetched.filter_map(|path| Some((path.clone(), self.files.bytes(path).ok()?))).collect());
        files.fill_in(self.nested.iter().map(|config| (config.clone(), Vec::new())).collect());

        let named = jobs::named(request, &config, path.map(|path| (path, text.as_str())), &files);
        let mut past = Self::new(scope.clone(), request, config.clone(), named.into_iter().flatten().collect(), files);
        past.plan()?;
        past.read_all();
        Ok(past)
    }

    /// Whether the project reads `path` today for some other reason than its name.
    fn is_led_to(&self, path: &Path) -> bool {
        self.jobs.contains_key(path)
            || self.rule_files.contains(path)
            || self.site_configs.iter().any(|each| each == path)
    }
}
