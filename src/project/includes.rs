//! What pages get from other files: the files that they include, and the text of the substitutions that they use.

use std::cell::LazyCell;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use foldhash::{HashMap, HashSet};

use super::jobs::Job;
use super::{Project, Scope};
use crate::base::paths;
use crate::facts::substitutions::{Shorts, Texts};
use crate::glossary::{Hint, Shape, site_config};
use crate::prose::{self, Include, Markup};
use crate::source::{git, walk};

/// Where site generators look for an included file, below the page's folder or one above it.
const FOLDERS: [&str; 5] = ["", "_includes", "partials", "includes", "snippets"];

impl Project {
    /// Finds the file of each include, and returns a job for each that is a page only because one includes it.
    pub(super) fn resolve_includes(&mut self, only: Option<&Path>) -> Vec<Job> {
        let (mut added, mut documents) = (Vec::new(), std::mem::take(&mut self.corpus.documents));
        let finder = LazyCell::new(|| Finder::new(self));
        for document in documents.iter_mut().filter(|each| only.is_none_or(|path| each.path == path)) {
            let Some((markup, facts)) = &mut document.page else { continue };
            for (include, target) in facts.includes.iter_mut().filter(|(_, target)| target.is_none()) {
                *target = finder.find(&include.path, &document.path);
                added.extend(target.as_ref().and_then(|path| self.job_for_included(path, include, *markup)));
            }
        }
        drop(finder);
        self.corpus.documents = documents;
        added.retain(|job: &Job| {
            !self.jobs.contains_key(&job.path) && self.jobs.insert(job.path.clone(), job.clone()).is_none()
        });
        added
    }

    /// `host` is the markup of the page that includes it, which is also its own unless its name tells another.
    fn job_for_included(&self, path: &Path, include: &Include, host: Markup) -> Option<Job> {
        if self.jobs.contains_key(path) {
            return None;
        }
        let name = paths::relative(path, &self.scope.base);
        let is_prose = !prose::is_never_a_page(path) && !prose::is_code_or_data(&paths::extension(path));
        let markup = match (self.config.markup.of(path), host) {
            _ if self.config.exclude.matches(&name) => return None,
            (Some(own), _) => Some(own).filter(|_| self.config.include.allows(&name))?,
            (None, Markup::Openapi) => Markup::on_request(path).filter(|own| *own == host)?,
            (None, _) if Shape::of_data_file(path) == Some(Shape::Yaml) => {
                let declares = self.files.text(path).is_ok_and(|text| site_config::may_declare(path, &text));
                return declares.then(|| self.job_for_abbreviations(path)).flatten();
            }
            // A part of a file of no known kind may be a comment in a program.
            (None, _) if !is_prose || !include.is_whole && !prose::is_template(&paths::extension(path)) => return None,
            (None, Markup::Notebook) => Markup::Markdown,
            (None, Markup::Python) => Markup::Rst,
            (None, _) => host,
        };
        let finds_glossaries = self.config.find_glossaries && !self.request.no_find_glossaries;
        let glossary = (finds_glossaries && markup != Markup::Openapi).then(|| (Hint::default(), path.to_owned()));
        Some(Job { path: path.to_owned(), name, markup: Some(markup), is_page: true, glossary })
    }

    /// Makes a definition of each `|name| (ACRONYM)` whose name some page gives a text that spells the acronym.
    pub(super) fn resolve_substitutions(&mut self) {
        let (mut texts, mut shorts) = (Texts::default(), Shorts::default());
        for (name, text) in self.corpus.pages().flat_map(|(_, facts)| facts.substitutions.texts()) {
            let known = texts.entry(name.to_owned()).or_default();
            known.extend((known.len() < 8 && !known.iter().any(|each| each == text)).then(|| text.to_owned()));
        }
        for (_, facts) in self.corpus.documents.iter_mut().filter_map(|document| document.page.as_mut()) {
            facts.substitutions.define_uses(&mut facts.definitions, &texts, &mut shorts);
        }
        for (_, facts) in self.corpus.documents.iter_mut().filter_map(|document| document.page.as_mut()) {
            facts.substitutions.define_texts(&mut facts.definitions, &shorts);
        }
    }
}

/// Finds the files that includes name. Most that are missing are known to be by their name alone.
struct Finder<'a> {
    project: &'a Project,
    /// The listed files, by their names.
    by_name: HashMap<&'a OsStr, HashSet<&'a OsStr>>,
    /// The folder that includes may not leave. With no config to mark the project's end, that is its repository.
    top: &'a Path,
}

impl<'a> Finder<'a> {
    fn new(project: &'a Project) -> Self {
        let (Scope { base, config, .. }, mut by_name) = (&project.scope, HashMap::<_, HashSet<_>>::default());
        for path in &project.listed {
            by_name.entry(path.file_name().unwrap_or_default()).or_default().insert(path.as_os_str());
        }
        Self { project, by_name, top: git::work_tree(base).filter(|_| config.is_none()).unwrap_or(base) }
    }

    /// The file that `written` names, from the page's folder or else the nearest one above it.
    fn find(&self, written: &str, page: &Path) -> Option<PathBuf> {
        let below = Path::new(written.trim_start_matches('/'));
        let is_from_page = written.starts_with("./") || written.starts_with("../");
        let folders = page.ancestors().skip(1).take_while(|folder| folder.starts_with(self.top));
        let folders = folders.take(if is_from_page { 1 } else { usize::MAX });
        let places = |folder: &Path| {
            let folder = folder.to_owned();
            FOLDERS.iter().map(move |name| joined(joined(folder.clone(), Path::new(name)), below))
        };
        let listed = self.by_name.get(below.file_name()?);
        listed
            .and_then(|listed| folders.clone().flat_map(places).find(|path| listed.contains(path.as_os_str())))
            .or_else(|| {
                let may_leave_the_walk =
                    below.iter().any(|part| part != "." && part.as_encoded_bytes().starts_with(b"."));
                let folders = folders.filter(|folder| may_leave_the_walk || !self.is_walked(folder));
                folders.flat_map(places).find(|path| self.is_unlisted(path))
            })
    }

    fn is_walked(&self, path: &Path) -> bool {
        self.project.scope.sources.iter().any(|folder| paths::is_within(path, folder))
    }

    /// Whether `path` is a file that the walk did not come to: a page in a hidden folder, or a file beside the folders
    /// that were named. One that git ignores is not there on every machine, and a link may lead anywhere.
    fn is_unlisted(&self, path: &Path) -> bool {
        let Project { config, files, .. } = self.project;
        let is_hidden = || walk::is_passed_over(path, self.top);
        path.starts_with(self.top)
            && if is_hidden() { config.markup.of(path).is_some() } else { !self.is_walked(path) }
            && files.exists(path)
            && !files.is_folder(path)
            && dunce::canonicalize(path).as_deref().unwrap_or(path).starts_with(self.top)
            && !walk::is_ignored(path, self.top)
    }
}

/// `below` from `folder`, without `.` and `..`, by its text alone.
pub fn joined(mut folder: PathBuf, below: &Path) -> PathBuf {
    for part in below.components() {
        match part {
            Component::ParentDir => _ = folder.pop(),
            Component::CurDir => {}
            part => folder.push(part),
        }
    }
    folder
}
