//! A project read from its files and ready to check. This is the edge where I/O meets the core; the command line and
//! the language server both drive it.

pub mod jobs;
pub mod progress;
mod read;
pub mod scope;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use scope::{Request, Scope};

use crate::config::{self, Config, NamedGlossary};
use crate::diagnostic::{self, Diagnostic, Places};
use crate::facts::Vocabulary;
use crate::index::{Corpus, DocumentId, Index, Text};
use crate::parallel;
use crate::problem::{Problem, Result};
use crate::rules::engine::{self, Selection};
use crate::source::files::Files;
use crate::source::{self, Span};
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
    jobs: BTreeMap<PathBuf, Job>,
}

/// The projects that the request's paths belong to. Having no page at all is an error.
pub fn open(request: &Request, files: &Files) -> Result<Vec<Project>> {
    let mut scopes = scope::scopes(request, files)?;
    let mut projects: Vec<Project> = Vec::new();
    while let Some(scope) = scopes.pop() {
        let project = Project::load(scope, request, files.clone())?;
        for config in project.nested.iter().filter(|config| project.scope.reports_on(config)) {
            let mut nested = Scope::of_config(config.clone(), Vec::new());
            nested.targets.push(nested.base.clone());
            scopes.retain(|other| other.config != nested.config);
            projects.retain(|other| other.scope.config != nested.config);
            scopes.push(nested);
        }
        let is_empty = !project.jobs.values().any(|job| job.is_page);
        if is_empty && project.nested.is_empty() {
            let message = "there are no pages here to check; glosslint reads Markdown, MDX, reST, AsciiDoc, HTML and plain text, less what ignore files and `exclude` leave out";
            return Err(Problem::in_file(
                if project.scope.sources.len() == 1 { &project.scope.sources[0] } else { &project.scope.base },
                message,
            ));
        }
        projects.extend((!is_empty).then_some(project));
    }
    projects.sort_by(|one, other| one.scope.base.cmp(&other.scope.base));
    Ok(projects)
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
        let mut project = Self::new(scope, config, files);
        project.plan(request, &named)?;
        match project.read_all().into_iter().chain(project.empty_glossaries(&named)).next() {
            Some(problem) => Err(problem),
            None => Ok(project),
        }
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
        let mut project = Self::new(self.scope.clone(), config, files);
        project.plan(request, &named)?;
        project.read_all();
        Ok(project)
    }

    /// Just these glossaries, with no pages.
    pub fn of_glossaries(scope: Scope, config: Config, named: &[NamedGlossary]) -> Result<Self> {
        let mut project = Self::new(scope, config, Files::default());
        for glossary in named {
            jobs::add_named(&mut project.jobs, glossary, &project.scope.base, &project.config, &project.files)?;
        }
        project.read_all().into_iter().chain(project.empty_glossaries(named)).next().map_or(Ok(project), Err)
    }

    fn new(scope: Scope, config: Config, files: Files) -> Self {
        let (problems, notices, nested) = Default::default();
        Self { scope, config, files, corpus: Corpus::default(), problems, notices, nested, jobs: BTreeMap::new() }
    }

    fn plan(&mut self, request: &Request, named: &[NamedGlossary]) -> Result<()> {
        let (scope, config) = (&self.scope, &self.config);
        let mut paths = Vec::new();
        // A path that is named is read even if it is hidden or ignored, so it may need a listing of its own.
        for source in scope.sources.iter().chain(&scope.targets) {
            let listed = paths.partition_point(|path: &PathBuf| path < source);
            let is_inside = scope.sources.iter().any(|folder| source.starts_with(folder));
            if is_inside && !paths.get(listed).is_some_and(|path| path.starts_with(source)) {
                let (below, problems) = if self.files.is_folder(source) {
                    self.files.list(source)
                } else {
                    (vec![source.clone()], Vec::new())
                };
                paths.splice(listed..listed, below);
                self.problems.extend(problems);
            }
        }
        let is_nested_config = |path: &&PathBuf| {
            path.ends_with(config::FILE_NAME)
                && Some(*path) != scope.config.as_ref()
                && !config.exclude.matches(&source::relative(path, &scope.base))
        };
        self.nested = paths.iter().filter(|_| scope.splits).filter(is_nested_config).cloned().collect();
        paths.retain(|path| {
            !self.nested.iter().any(|config| config.parent().is_some_and(|folder| path.starts_with(folder)))
        });

        let finds_glossaries = config.find_glossaries && !request.no_find_glossaries;
        let found = paths.iter().filter_map(|path| jobs::found(path, &scope.base, config, finds_glossaries));
        self.jobs = found.map(|job| (job.path.clone(), job)).collect();
        for glossary in named {
            jobs::add_named(&mut self.jobs, glossary, &scope.base, config, &self.files)?;
        }
        for target in scope
            .targets
            .iter()
            .filter(|target| Some(*target) != scope.config.as_ref() && !scope.base.starts_with(target))
        {
            if !self.jobs.range(target.clone()..).next().is_some_and(|(path, _)| path.starts_with(target)) {
                let is_excluded = config.exclude.matches(&source::relative(target, &scope.base))
                    || config.markup.of(target).is_some();
                let why = if is_excluded {
                    "the config excludes it"
                } else if self.files.is_folder(target) {
                    "it holds no pages"
                } else {
                    "it is not a page"
                };
                self.notices.push(Problem::in_file(target, format!("skipped: {why}")));
            }
        }
        Ok(())
    }

    /// Reads every job, and returns the faults that leave the project without one of its glossaries.
    fn read_all(&mut self) -> Vec<Problem> {
        let (config, files) = (&self.config, &self.files);
        let (read, words) =
            read_jobs(&self.jobs.values().collect::<Vec<_>>(), |job, words| read::read(job, config, files, words));
        self.corpus.words = words;
        let mut fatal = Vec::new();
        for (job, read) in self.jobs.values().zip(read) {
            match read {
                Ok(read) => {
                    self.corpus.documents.extend(read.documents);
                    self.notices.extend(read.notices);
                }
                Err(problem) if !job.is_page || job.glossary.as_ref().is_some_and(|(hint, _)| hint.is_named) => {
                    fatal.push(problem)
                }
                Err(problem) if self.scope.reports_on(&job.path) => self.problems.push(problem),
                Err(problem) => self.notices.push(problem),
            }
        }
        fatal
    }

    fn empty_glossaries(&self, named: &[NamedGlossary]) -> Vec<Problem> {
        let gives_terms = |path: &Path| {
            self.corpus.documents.iter().any(|document| document.glossary.is_some() && document.path.starts_with(path))
        };
        let empty = named
            .iter()
            .filter(|glossary| jobs::builtin_name(&glossary.path).is_none() && !gives_terms(&glossary.path));
        let problem = |glossary: &NamedGlossary| {
            let cause = self.notices.iter().find(|notice| notice.path.as_ref() == Some(&glossary.path));
            let general = "it is empty, or laid out in a way that glosslint does not know; glosslint.toml can name its `shape` and `columns`";
            let message = format!("this glossary gives no terms: {}", cause.map_or(general, |cause| &cause.message));
            Problem { line: cause.and_then(|cause| cause.line), ..Problem::in_file(&glossary.path, message) }
        };
        empty.map(problem).collect()
    }

    /// Whether the project reads `path`, as a page or as a glossary.
    pub fn reads(&self, path: &Path) -> bool {
        self.jobs.contains_key(path)
    }

    /// Reads one of the project's files again from [`Project::files`]. On an error its old facts stay.
    pub fn reread(&mut self, path: &Path) -> Result<()> {
        let Some(job) = self.jobs.get(path) else { return Ok(()) };
        let read = parallel::guarded(|| read::read(job, &self.config, &self.files, &mut self.corpus.words));
        let read = read.map_err(|cause| Problem::in_file(path, cause))??;
        let documents = &mut self.corpus.documents;
        let old = documents.partition_point(|each| each.path.as_path() < path)
            ..documents.partition_point(|each| each.path.as_path() <= path);
        documents.splice(old, read.documents);
        Ok(())
    }

    pub fn index(&self) -> Index<'_> {
        Index::new(&self.corpus, &self.config)
    }

    /// The findings in the files that `wanted` accepts, and the files whose findings could not be placed.
    pub fn check(&self, selection: &Selection, wanted: impl Fn(&Path) -> bool) -> (Vec<Diagnostic>, Vec<Problem>) {
        let mut findings = engine::run(&self.index(), selection);
        let is_wanted: Vec<bool> = self.corpus.documents.iter().map(|document| wanted(&document.path)).collect();
        findings.retain(|rated| is_wanted[rated.finding.document]);
        let (places, problems) = self.places(findings.iter().flat_map(diagnostic::spans));
        (diagnostic::resolve(findings, &places, &self.corpus, &self.config), problems)
    }

    /// A document's text, read again unless it was kept.
    pub fn text(&self, id: DocumentId) -> Result<Arc<str>> {
        let document = &self.corpus.documents[id];
        match &document.text {
            Text::Kept(text) => Ok(text.clone()),
            Text::Dropped { digest } => match self.files.text(&document.path)? {
                text if source::digest(&text) == *digest => Ok(text.into()),
                _ => {
                    Err(Problem::in_file(&document.path, "it changed while it was being checked; run glosslint again"))
                }
            },
        }
    }

    /// Lines, columns and excerpts for `spans`. Each file is read once, and dropped again.
    pub fn places(&self, spans: impl Iterator<Item = (DocumentId, Span)>) -> (Places, Vec<Problem>) {
        let mut by_document = BTreeMap::<DocumentId, Vec<Span>>::new();
        spans.for_each(|(document, span)| by_document.entry(document).or_default().push(span));
        let by_document: Vec<_> = by_document.into_iter().collect();
        let locate = |(id, spans): &(DocumentId, Vec<Span>)| {
            let (path, text) = (&self.corpus.documents[*id].path, self.text(*id)?);
            parallel::guarded(|| (*id, diagnostic::locate(path, &text, spans.clone())))
                .map_err(|cause| Problem::in_file(path, cause))
        };
        let (mut places, mut problems) = (Places::default(), Vec::new());
        for located in parallel::map(&by_document, locate) {
            match located {
                Ok((id, located)) => places.insert(id, located),
                Err(problem) => problems.push(problem),
            }
        }
        (places, problems)
    }
}

/// Runs `read` on every job in parallel, and merges the threads' vocabularies. A panic costs only its own job.
fn read_jobs(
    jobs: &[&Job],
    read: impl Fn(&Job, &mut Vocabulary) -> Result<read::Read> + Sync,
) -> (Vec<Result<read::Read>>, Vocabulary) {
    progress::expect(jobs.len());
    let (results, vocabularies) = parallel::map_with(jobs, |words: &mut Vocabulary, job| {
        progress::advance();
        parallel::guarded(|| read(job, words)).map_err(|cause| Problem::in_file(&job.path, cause))?
    });
    let mut vocabularies = vocabularies.into_iter();
    let mut words = vocabularies.next().unwrap_or_default();
    let numbers: Vec<_> = vocabularies.map(|other| words.absorb(&other)).collect();
    let renumbered = |(thread, mut result): (usize, Result<read::Read>)| {
        if let (Ok(read), Some(other)) = (&mut result, thread.checked_sub(1)) {
            read.documents
                .iter_mut()
                .filter_map(|document| document.page.as_mut())
                .for_each(|(_, facts)| facts.renumber(&numbers[other]));
        }
        result
    };
    (results.into_iter().map(renumbered).collect(), words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_names_its_page_and_loses_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config::default();
        let jobs = ["a.md", "b.md", "c.md"].map(|name| {
            std::fs::write(folder.path().join(name), "Reload the ZRT.").unwrap();
            jobs::found(&folder.path().join(name), folder.path(), &config, false).unwrap()
        });
        let (results, _) = read_jobs(&jobs.each_ref(), |job, words| {
            assert!(job.name != "b.md", "a bug");
            read::read(job, &config, &Files::default(), words)
        });
        let problem = results[1].as_ref().err().unwrap().to_string();
        assert!(problem.contains("b.md") && problem.contains("a bug"), "{problem}");
        for result in [&results[0], &results[2]] {
            assert_eq!(result.as_ref().unwrap().documents[0].facts().unwrap().tokens.len(), 3);
        }
    }
}
