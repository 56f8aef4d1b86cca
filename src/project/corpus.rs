//! Reading all of a project's files into its corpus, or one of them again.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Project;
use super::document::{self, Documents};
use super::jobs::{self, Job};
use super::searches::MatchCount;
use crate::base::limits::{MAX_DEFINITIONS, MAX_WORDS};
use crate::base::{Problem, Result, guarded};
use crate::config::NamedGlossary;
use crate::facts::{Vocabulary, WordId};

/// The room for pages' text, of which each file has an equal share.
const KEPT_BYTES: usize = 16 << 20;

impl Project {
    /// Reads every job. A check without one of the glossaries would mislead, so that is an error.
    pub(super) fn read_or_refuse(mut self) -> Result<Self> {
        self.read_all().into_iter().chain(self.empty_glossaries()).chain(self.too_large()).next().map_or(Ok(self), Err)
    }

    /// The refusal of a project whose index would take too much memory.
    fn too_large(&self) -> Option<Problem> {
        let definitions = || self.corpus.pages().map(|(id, facts)| (facts.definitions.len(), id));
        let (path, what) = if self.corpus.words.is_full() {
            let largest = self.jobs.keys().max_by_key(|path| path.metadata().map_or(0, |metadata| metadata.len()));
            (largest?, format!("{MAX_WORDS} different words"))
        } else if definitions().map(|(count, _)| count).sum::<usize>() > MAX_DEFINITIONS {
            (&self.corpus.documents[definitions().max()?.1].path, format!("{MAX_DEFINITIONS} definitions of acronyms"))
        } else {
            return None;
        };
        let message = format!("the project has more than the limit of {what}; exclude some pages, such as this one");
        Some(Problem::in_file(path, message))
    }

    /// Reads every job, and returns the faults that leave the project without one of its glossaries.
    pub(super) fn read_all(&mut self) -> Vec<Problem> {
        let mut early = self.read_rule_files();
        let documents = early.values().flatten().flat_map(|read| &read.documents);
        self.searched.rules = documents.filter_map(|document| document.glossary.as_ref()?.rules.clone()).collect();
        let (config, files, rules) = (&self.config, &self.files, &self.searched.rules);
        let room = if self.request.keeps_text { KEPT_BYTES / self.jobs.len().max(1) } else { 0 };
        let matches = MatchCount::default();
        let (read, words) = read_jobs(&self.jobs.values().collect::<Vec<_>>(), |job, words| {
            self.request.progress.iter().for_each(|progress| progress(self.jobs.len()));
            if early.contains_key(&job.path) {
                return Ok(Documents::default());
            }
            let mut read = document::read(job, config, files, room, rules, words)?;
            read.documents.iter_mut().filter_map(|each| each.page.as_mut()).for_each(|(_, facts)| matches.add(facts));
            Ok(read)
        });
        self.corpus.words = words;
        let mut fatal = Vec::new();
        for (path, read) in self.jobs.keys().cloned().zip(read).collect::<Vec<_>>() {
            fatal.extend(self.take_in(&path, early.remove(&path).unwrap_or(read)));
        }
        self.follow_includes(None);
        self.notices.splice(0..0, self.skipped_targets());
        self.search_again_if_needed();
        fatal
    }

    /// Adds what was read of the file at `path`, and returns its error if that leaves the project without a glossary.
    fn take_in(&mut self, path: &Path, read: Result<Documents>) -> Option<Problem> {
        let is_only_a_page = |job: &Job| job.is_page && job.glossary.as_ref().is_none_or(|(hint, _)| !hint.is_named);
        match read {
            Ok(read) => {
                self.rule_files.extend(read.is_rule_file.then(|| path.to_owned()).into_iter().chain(read.also_read));
                self.broken_glossaries.extend(read.is_broken_glossary.then(|| path.to_owned()));
                self.corpus.documents.extend(read.documents);
                self.notices.extend(read.notices);
            }
            Err(problem) if !is_only_a_page(&self.jobs[path]) => return Some(problem),
            Err(problem) if self.scope.reports_on(path) => self.problems.push(problem),
            Err(problem) => self.notices.push(problem),
        }
        None
    }

    /// Reads the files that pages include and that are not read yet, and then those that they include.
    fn follow_includes(&mut self, mut only: Option<&Path>) {
        let before = self.corpus.documents.len();
        while let added = self.resolve_includes(only.take())
            && !added.is_empty()
        {
            for job in added {
                let read = self.read_one(&job);
                self.take_in(&job.path, read);
            }
        }
        if self.corpus.documents.len() > before {
            self.corpus.documents.sort_by(|one, other| one.path.cmp(&other.path));
        }
        self.resolve_substitutions();
    }

    fn read_one(&mut self, job: &Job) -> Result<Documents> {
        let read =
            guarded(|| document::read(job, &self.config, &self.files, 0, &self.searched.rules, &mut self.corpus.words));
        read.map_err(|cause| Problem::in_file(&job.path, cause))?
    }

    /// A check without one of the glossaries would pass what it should not. Each has a notice that says what is wrong.
    pub(super) fn missing_glossaries(&self) -> impl Iterator<Item = Problem> {
        let message = "the pages were not checked against this glossary; repair it, or `exclude` it if it is none";
        self.broken_glossaries.iter().map(move |path| Problem::in_file(path, message))
    }

    /// The named glossaries that give no terms.
    pub fn empty_glossaries(&self) -> Vec<Problem> {
        let gives_terms = |path: &Path| {
            let mut giving = self.corpus.documents.iter().filter(|document| document.glossary.is_some());
            giving.any(|document| {
                document.path.starts_with(path)
                    || self.root_of(&document.path).is_some_and(|root| root.starts_with(path))
            })
        };
        let empty = self
            .named
            .iter()
            .filter(|glossary| jobs::builtin_name(&glossary.path).is_none() && !gives_terms(&glossary.path));
        let problem = |glossary: &NamedGlossary| {
            let cause = self.notices.iter().find(|notice| notice.path.as_ref() == Some(&glossary.path));
            let general = match self.rule_files.contains(&glossary.path) {
                true => "none of the rules that it turns on lists words",
                false => {
                    "it is empty, or laid out in a way that glosslint does not know; glosslint.toml can name its `shape` and `columns`"
                }
            };
            let message = format!("this glossary gives no terms: {}", cause.map_or(general, |cause| &cause.message));
            Problem { line: cause.and_then(|cause| cause.line), ..Problem::in_file(&glossary.path, message) }
        };
        empty.map(problem).collect()
    }

    /// Reads one of the project's files again from [`Project::files`]. On an error its old facts stay.
    pub fn reread(&mut self, path: &Path) -> Result<()> {
        let Some(job) = self.jobs.get(path).cloned() else { return Ok(()) };
        let read = self.read_one(&job)?;
        if self.corpus.words.is_full() {
            return Err(Problem::in_file(
                path,
                format!("it takes the project past the limit of {MAX_WORDS} different words"),
            ));
        }
        // It may now lead to other files, or say something else of them.
        if read.is_rule_file || self.rule_files.contains(path) {
            return Self::load(self.scope.clone(), &self.request, self.files.clone()).map(|project| *self = project);
        }
        let documents = &mut self.corpus.documents;
        let old = documents.partition_point(|each| each.path.as_path() < path)
            ..documents.partition_point(|each| each.path.as_path() <= path);
        documents.splice(old, read.documents);
        for told in [&mut self.problems, &mut self.notices] {
            told.retain(|problem| problem.path.as_deref() != Some(path));
        }
        self.notices.extend(read.notices);
        self.broken_glossaries.remove(path);
        self.broken_glossaries.extend(read.is_broken_glossary.then(|| path.to_owned()));
        self.follow_includes(Some(path));
        self.search_again_if_needed();
        Ok(())
    }
}

/// Runs `read` on every job in parallel, and merges the threads' vocabularies. A panic costs only its own job.
fn read_jobs(
    jobs: &[&Job],
    read: impl Fn(&Job, &mut Vocabulary) -> Result<Documents> + Sync,
) -> (Vec<Result<Documents>>, Vocabulary) {
    // Each thread numbers words in a vocabulary of its own, so no lock is ever waited for.
    let vocabularies: Vec<Mutex<Option<Vocabulary>>> =
        (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
    let read_one = |job: &&Job| {
        let thread = rayon::current_thread_index().unwrap_or(0);
        let mut words = vocabularies[thread].lock().unwrap_or_else(PoisonError::into_inner);
        let read = guarded(|| read(job, words.get_or_insert_default()));
        (thread, read.map_err(|cause| Problem::in_file(&job.path, cause)).flatten())
    };
    let results: Vec<_> = jobs.par_iter().with_max_len(4).map(read_one).collect();
    let vocabularies = vocabularies.into_iter().map(|words| words.into_inner().unwrap_or_else(PoisonError::into_inner));
    // The first thread's numbers stand.
    let mut words = None::<Vocabulary>;
    let merge = |other: Option<Vocabulary>| match &mut words {
        Some(words) => Some(words.absorb(&other?)),
        None => {
            words = other;
            None
        }
    };
    let numbers: Vec<Option<Vec<WordId>>> = vocabularies.map(merge).collect();
    let renumbered = |(thread, mut result): (usize, Result<Documents>)| {
        if let (Ok(read), Some(numbers)) = (&mut result, &numbers[thread]) {
            read.documents
                .iter_mut()
                .filter_map(|document| document.page.as_mut())
                .for_each(|(_, facts)| facts.renumber(numbers));
        }
        result
    };
    (results.into_iter().map(renumbered).collect(), words.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::source::files::Files;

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
            document::read(job, &config, &Files::default(), 0, &[], words)
        });
        let problem = results[1].as_ref().err().unwrap().shown_from(folder.path());
        assert!(problem.contains("b.md") && problem.contains("a bug"), "{problem}");
        for result in [&results[0], &results[2]] {
            assert_eq!(result.as_ref().unwrap().documents[0].facts().unwrap().tokens.len(), 3);
        }
    }
}
