//! What looks like docs and is not read, so that a check that passes can say so.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::Path;

use foldhash::HashSet;

use super::Project;
use crate::base::paths;
use crate::language::count;
use crate::prose::{self, Markup};
use crate::source;

/// In a line about linked folders.
const MOST_NAMED: usize = 5;

impl Project {
    /// The listed files that the project neither reads nor excludes.
    pub(super) fn skipped_files(&self) -> impl Iterator<Item = &Path> {
        let read: HashSet<&OsStr> = self.jobs.keys().map(|path| path.as_os_str()).collect();
        let skipped =
            self.listed.iter().filter(move |path| !read.contains(path.as_os_str())).map(|path| path.as_path());
        skipped.filter(|path| !self.is_excluded(path))
    }

    fn is_excluded(&self, path: &Path) -> bool {
        !self.config.exclude.is_empty() && self.config.exclude.matches(&paths::relative(path, &self.scope.base))
    }

    /// A line for each kind of thing that may be docs and was not checked.
    pub fn skipped(&self) -> Vec<String> {
        let (mut by_extension, mut apis) = (BTreeMap::<String, usize>::new(), 0);
        let is_wanted = |path: &Path| {
            self.scope.reports_on(path) && self.config.include.allows(&paths::relative(path, &self.scope.base))
        };
        for path in self.skipped_files() {
            let name = paths::name(path);
            let is_api = (name.contains("openapi") || name.contains("swagger"))
                && Markup::on_request(path) == Some(Markup::Openapi);
            let extension = prose::unsupported_extension(&name).or(name.ends_with(".xml").then_some("xml"));
            if (is_api || extension.is_some()) && is_wanted(path) {
                apis += usize::from(is_api);
                extension
                    .into_iter()
                    .for_each(|extension| *by_extension.entry(format!(".{extension}")).or_default() += 1);
            }
        }
        // XML is mostly data, but where there is more of it than of pages it may be DocBook or DITA.
        by_extension.retain(|extension, files| extension != ".xml" || *files > self.corpus.pages().count());
        let mut lines = Vec::new();
        if !by_extension.is_empty() {
            let kinds: Vec<String> =
                by_extension.iter().map(|(extension, files)| count(*files, &format!("{extension} file"))).collect();
            lines.push(format!("not read: {}; `markup.extensions` can name a reader", kinds.join(", ")));
        }
        lines.extend(
            (apis > 0)
                .then(|| format!("not read: {}; `include` can name OpenAPI files", count(apis, "API description"))),
        );

        let leads_inside =
            |link: &Path| self.scope.sources.iter().any(|folder| source::absolute(link).starts_with(folder));
        let links = self
            .linked_folders
            .iter()
            .filter(|link| self.scope.reports_on(link) && !self.is_excluded(link) && !leads_inside(link));
        let links: Vec<String> = links.map(|link| source::display(link)).collect();
        if !links.is_empty() {
            let more = if links.len() > MOST_NAMED { ", …" } else { "" };
            let names = links[..links.len().min(MOST_NAMED)].join(", ");
            lines.push(format!("not followed: {} ({names}{more})", count(links.len(), "linked folder")));
        }
        lines
    }
}
