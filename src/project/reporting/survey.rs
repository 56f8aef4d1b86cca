//! A check, and what the report needs beside it: which rules ran, and what has been fixed since the baseline.

use std::path::Path;

use foldhash::HashSet;

use crate::base::{Level, Problem, Result, paths};
use crate::findings::baseline::KnownFinding;
use crate::findings::{Severities, blame};
use crate::output::html::{Comparison, Coverage, Fixed, Survey};
use crate::project::{BaselineChoice, Project, Settings, known};
use crate::source;

impl Project {
    /// The other `projects` may share its baseline.
    pub fn survey(&self, settings: &Settings, projects: &[Project]) -> Result<Survey> {
        let checked = self.check(settings)?;
        let compare = |path: &Path| self.compare_with(path, settings, projects);
        Ok(Survey {
            baseline: self.baseline_path(&settings.baseline).as_deref().map(compare).transpose()?,
            rules: self.coverage(settings),
            new: checked.new,
            known: checked.known,
            unreadable: self.problems.clone(),
            passed_over: self.notices.iter().cloned().chain(self.skipped().into_iter().map(Problem::new)).collect(),
            problems: checked.problems,
            notices: checked.notices,
        })
    }

    /// Whether `path` is the baseline that `settings` choose, or the config's.
    pub fn is_baseline(&self, path: &Path, settings: &Settings) -> bool {
        [&settings.baseline, &BaselineChoice::Configured]
            .iter()
            .any(|choice| self.baseline_path(choice).as_deref() == Some(path))
    }

    fn coverage(&self, settings: &Settings) -> Vec<Coverage> {
        let severities = Severities { config: &self.config, selection: &settings.selection };
        let documents = || self.corpus.documents.iter().filter(|document| self.scope.reports_on(&document.path));
        let coverage = |rule| {
            let on = documents().filter(|document| severities.of(&rule, &document.name, None).is_some()).count();
            let is_usual = self.config.default_level(&rule) != Level::Off;
            Coverage { rule, is_usual, files_on: on, files_off: documents().count() - on }
        };
        self.config.all_rules().map(coverage).collect()
    }

    /// An entry that no finding accounts for is fixed, unless its file was not read or its rule did not run there.
    fn compare_with(&self, path: &Path, settings: &Settings, projects: &[Project]) -> Result<Comparison> {
        let (baseline, folder) = (known::read(path)?, known::folder_of(path));
        // Of the whole project, or a finding that moved out of the paths named would seem fixed.
        let (findings, problems) = self.findings(&settings.selection, |_| true);
        let matched: HashSet<usize> = blame::Past::new(&baseline, &folder, &self.corpus)
            .matches(&findings, |path| self.files.exists(path))
            .into_iter()
            .flatten()
            .collect();
        let severities = Severities { config: &self.config, selection: &settings.selection };
        let fixed = |entry: &KnownFinding| {
            let file = source::absolute(&folder.join(&entry.file));
            let is_of_file = |problem: &Problem| problem.path.as_ref().is_none_or(|path| *path == file);
            let is_unchecked = self.problems.iter().chain(&problems).any(is_of_file)
                || self.notices.iter().any(|notice| notice.path.as_ref() == Some(&file))
                || self.files.exists(&file) && !self.reads(&file);
            let is_of_another = projects.iter().any(|other| other.scope.base != self.scope.base && other.reads(&file));
            let rule = self.config.all_rules().find(|rule| rule.name() == entry.rule)?;
            severities.of(&rule, &paths::relative(&file, &self.scope.base), None)?;
            (self.scope.reports_on(&file) && !is_unchecked && !is_of_another).then(|| Fixed {
                file,
                rule,
                term: entry.term.clone(),
                text: entry.text.clone(),
            })
        };
        let unmatched = baseline.entries.iter().enumerate().filter(|(at, _)| !matched.contains(at));
        Ok(Comparison { path: path.to_owned(), fixed: unmatched.filter_map(|(_, entry)| fixed(entry)).collect() })
    }
}
