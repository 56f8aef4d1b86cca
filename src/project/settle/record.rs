//! From decisions to the changes that record them, and the project as it will be afterwards.

use std::path::{Path, PathBuf};

use super::adding::{Adding, OtherLongForm};
use super::published::is_native;
use super::{entries, known};
use crate::base::{Problem, Result};
use crate::config;
use crate::findings::{Decision, Entry};
use crate::fix::Rewrite;
use crate::language::squeeze;
use crate::project::{Project, Request, Scope, baselines, jobs};
use crate::source::files::Files;

/// Nothing has been written yet.
#[derive(Default)]
pub struct Recorded {
    /// None, if the files say it all already.
    pub changes: Vec<Rewrite>,
    /// The long forms that the glossary has for the term besides.
    pub other_senses: Vec<String>,
    /// The long forms that were replaced, each with its glossary.
    pub corrected: Vec<(PathBuf, String)>,
    /// Why a glossary that readers see did not get an entry.
    pub notices: Vec<Problem>,
}

/// How entries are to be added.
#[derive(Default)]
pub struct AddOptions {
    /// The glossary to write to, instead of [`Project::target_glossary`].
    pub into: Option<PathBuf>,
    pub other_long_form: OtherLongForm,
}

impl Project {
    /// The config that decisions go in, which need not exist yet.
    pub fn config_path(&self) -> PathBuf {
        self.scope.config.clone().unwrap_or_else(|| self.scope.base.join(config::FILE_NAME))
    }

    /// As [`Project::target_glossary`], for a change that cannot do without one.
    pub fn glossary_path(&self, options: &AddOptions) -> Result<PathBuf> {
        options.into.clone().or_else(|| self.target_glossary()).ok_or_else(no_project)
    }

    pub fn record(&self, decisions: &[Decision], options: &AddOptions) -> Result<Recorded> {
        let (mut words, mut added) = (Vec::new(), Vec::new());
        for decision in decisions {
            match decision {
                Decision::Add(entry) => added.push(tidied(entry)?),
                Decision::Allow(word) => words.push(filled(word.trim(), "an acronym")?),
            }
        }
        if added.is_empty() {
            return Ok(Recorded {
                changes: self.config_change(&words, None)?.into_iter().collect(),
                ..Recorded::default()
            });
        }
        let target = self.glossary_path(options)?;
        let mut adding = Adding::new(self, target.clone(), options.into.is_some());
        added.iter().try_for_each(|entry| adding.add(entry, options.other_long_form))?;
        let mut changes: Vec<Rewrite> = adding.changes().collect();
        let Adding { native: rest, corrected, mut other_senses, notices, .. } = adding;
        let native = || Some(target.clone()).filter(|path| is_native(path)).or_else(|| self.native_glossary());
        let native = if rest.is_empty() { None } else { Some(native().ok_or_else(no_project)?) };
        if let Some(path) = &native {
            changes.extend(entries::edited(&self.files, path, |document| {
                rest.iter().try_for_each(|(entry, other)| {
                    entries::add(document, entry, *other == OtherLongForm::Replace).map(|all| other_senses = all)
                })
            })?);
        }
        changes.extend(self.config_change(&words, native.as_deref())?);
        Ok(Recorded { changes, other_senses, corrected, notices })
    }

    /// The config with `words` as known, and naming the native `glossary` if that would not be read otherwise.
    pub(super) fn config_change(&self, words: &[&str], glossary: Option<&Path>) -> Result<Option<Rewrite>> {
        let is_found = |path: &Path| {
            self.config.find_glossaries && jobs::found(path, &self.scope.base, &self.config, true).is_some()
        };
        // A file that exists and is not read is hidden by an ignore file, or by a flag.
        let hidden = glossary.filter(|path| !self.reads(path) && (!is_found(path) || self.files.exists(path)));
        // A new native glossary must not draw later entries away from the one that readers see.
        let is_made = glossary.is_some_and(|path| !self.files.exists(path)) && self.config.add_to.is_none();
        let add_to = is_made.then(|| self.target_glossary()).flatten().filter(|path| !is_native(path));
        if words.is_empty() && hidden.is_none() && add_to.is_none() {
            return Ok(None);
        }
        known::edited(&self.files, &self.config_path(), words, hidden, add_to.as_deref())
    }

    /// The project read again from the disk, with `changes` laid over that.
    pub(super) fn after(&self, changes: &[Rewrite]) -> Result<Self> {
        let mut files = Files::default();
        changes.iter().for_each(|change| files.set(change.path.clone(), change.after.clone()));
        // A decision may have made the config, and an undo removed it again.
        let config = Some(self.config_path()).filter(|path| files.exists(path));
        let request = Request { progress: None, ..self.request.clone() };
        Self::load(Scope { config, ..self.scope.clone() }, &request, files)
    }

    /// Adds the change that takes what `changes` fix out of the baseline. Fails if they would make the project's
    /// glossary or config contradict itself.
    pub(super) fn complete(&self, changes: &mut Vec<Rewrite>) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let mut after = self.after(changes)?;
        self.refuse_contradiction(&after)?;
        // A decision holds for the whole project, whatever paths were named.
        after.scope.targets = after.scope.sources.clone();
        changes.extend(baselines::pruned(&after)?);
        Ok(())
    }

    /// Fails if `changes` would make the glossary contradict itself, which stops every check.
    pub fn vet(&self, changes: &[Rewrite]) -> Result<()> {
        if changes.is_empty() { Ok(()) } else { self.refuse_contradiction(&self.after(changes)?) }
    }

    fn refuse_contradiction(&self, after: &Self) -> Result<()> {
        let (had, mut has) = (self.contradictions(), after.contradictions());
        let Some(problem) = has.pop().filter(|_| has.len() >= had.len()) else { return Ok(()) };
        let message = format!("it was left as it was, since it would contradict itself: {}", problem.message);
        Err(Problem { message, line: None, ..problem })
    }
}

fn no_project() -> Problem {
    Problem::new("these files are in no project that could keep a glossary; name their folder")
}

fn filled<'a>(text: &'a str, what: &str) -> Result<&'a str> {
    if text.is_empty() { Err(Problem::new(format!("{what} cannot be empty"))) } else { Ok(text) }
}

/// Only a definition may have more than one line.
fn tidied(entry: &Entry) -> Result<Entry> {
    let line = |text: &str, what: &str| filled(&squeeze(text), what).map(str::to_owned);
    let definition = entry.definition.as_ref().map(|text| filled(text.trim(), "a definition").map(str::to_owned));
    Ok(Entry {
        name: line(&entry.name, "a term's name")?,
        long: entry.long.as_ref().map(|long| line(long, "a long form")).transpose()?,
        definition: definition.transpose()?,
        avoid: entry.avoid.iter().map(|word| line(word, "a spelling to avoid")).collect::<Result<_>>()?,
        also: entry.also.iter().map(|word| line(word, "another spelling")).collect::<Result<_>>()?,
        case: entry.case,
    })
}
