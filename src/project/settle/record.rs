//! From decisions to the changes that record them, and the project as it will be afterwards.

use std::path::{Path, PathBuf};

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
}

impl Project {
    /// The config that decisions go in, which need not exist yet.
    pub fn config_path(&self) -> PathBuf {
        self.scope.config.clone().unwrap_or_else(|| self.scope.base.join(config::FILE_NAME))
    }

    /// As [`Project::native_glossary`], for a change that cannot do without one.
    pub fn glossary_path(&self) -> Result<PathBuf> {
        let none = || Problem::new("these files are in no project that could keep a glossary; name their folder");
        self.native_glossary().ok_or_else(none)
    }

    pub fn record(&self, decisions: &[Decision]) -> Result<Recorded> {
        let (mut recorded, mut words, mut added) = (Recorded::default(), Vec::new(), Vec::new());
        for decision in decisions {
            match decision {
                Decision::Add(entry) => added.push(tidied(entry)?),
                Decision::Allow(word) => words.push(filled(word.trim(), "an acronym")?),
            }
        }
        let glossary = if added.is_empty() { None } else { Some(self.glossary_path()?) };
        if let Some(path) = &glossary {
            recorded.changes.extend(entries::edited(&self.files, path, |document| {
                added.iter().try_for_each(|entry| entries::add(document, entry).map(|all| recorded.other_senses = all))
            })?);
        }
        recorded.changes.extend(self.config_change(&words, glossary.as_deref())?);
        Ok(recorded)
    }

    /// The config with `words` as known, and naming `glossary` if that would not be read otherwise.
    pub(super) fn config_change(&self, words: &[&str], glossary: Option<&Path>) -> Result<Option<Rewrite>> {
        let is_found = |path: &Path| {
            self.config.find_glossaries && jobs::found(path, &self.scope.base, &self.config, true).is_some()
        };
        // A file that exists and is not read is hidden by an ignore file, or by a flag.
        let hidden = glossary.filter(|path| !self.reads(path) && (!is_found(path) || self.files.exists(path)));
        if words.is_empty() && hidden.is_none() {
            return Ok(None);
        }
        known::edited(&self.files, &self.config_path(), words, hidden)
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

    /// Adds the change that takes what `changes` mend out of the baseline. Fails if they would make the project's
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
    })
}
