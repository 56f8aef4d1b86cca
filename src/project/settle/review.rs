//! Going through a project's faults one at a time. Each answer is saved at once, and can be taken back.

use std::path::PathBuf;

use super::questions::{self, Answer, Question, Topic};
use super::saving::{self, Saved};
use crate::base::{Problem, Result};
use crate::findings::Selection;
use crate::project::{Project, Settings};

pub struct Review {
    project: Project,
    selection: Selection,
    questions: Vec<Question>,
    steps: Vec<Step>,
    /// The topic of the last step or undo, whose question comes before any other.
    latest: Option<Topic>,
    /// What kept some findings from being made, until it has been told.
    pub problems: Vec<Problem>,
}

struct Step {
    topic: Topic,
    saved: Option<Saved>,
    /// Its question is not asked again, even if some of the fault is left.
    is_final: bool,
}

/// What an answer changed.
#[derive(Default)]
pub struct Done {
    /// The glossary or config that now has the decision.
    pub recorded_in: Vec<PathBuf>,
    pub fixes: usize,
    pub pages: usize,
    /// The fixes that were dropped.
    pub notices: Vec<Problem>,
}

impl Review {
    pub fn new(project: Project, selection: Selection) -> Self {
        let (questions, steps, latest, problems) = Default::default();
        let mut review = Self { project, selection, questions, steps, latest, problems };
        review.look();
        review
    }

    fn look(&mut self) {
        // An answer is to the files as they are now, so saving it fails if they are edited while the question waits.
        let project = &mut self.project;
        for path in project.native_glossary().into_iter().chain([project.config_path()]) {
            if let Ok(bytes) = project.files.bytes(&path) {
                project.files.set(path, bytes);
            }
        }
        (self.questions, self.problems) = questions::all(project, &self.selection);
    }

    /// Reads the project again, as it is on the disk.
    pub fn refresh(&mut self) -> Result<()> {
        self.project = self.project.after(&[])?;
        self.look();
        Ok(())
    }

    fn open(&self) -> impl Iterator<Item = &Question> {
        let is_closed = |topic: &Topic| self.steps.iter().any(|step| step.is_final && step.topic == *topic);
        self.questions.iter().filter(move |each| !each.answers.is_empty() && !is_closed(&each.topic))
    }

    /// The next question, and how many are open. What follows from an answer comes first.
    pub fn question(&self) -> Option<(&Question, usize)> {
        let distance = |each: &&Question| match &self.latest {
            Some(latest) => (each.topic != *latest, each.topic.term != latest.term),
            None => (true, true),
        };
        Some((self.open().min_by_key(distance)?, self.open().count()))
    }

    /// How many answers changed a file.
    pub fn decisions(&self) -> usize {
        self.steps.iter().filter(|step| step.saved.is_some()).count()
    }

    /// How many faults are left that an answer could settle, and how many that only an edit can.
    pub fn left(&self) -> (usize, usize) {
        let by_hand = self.questions.iter().filter(|each| each.answers.is_empty()).count();
        (self.questions.len() - by_hand, by_hand)
    }

    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Answers the next question. On an error no file has changed, and [`Review::refresh`] must follow.
    pub fn answer(&mut self, answer: &Answer) -> Result<Done> {
        let Some(topic) = self.question().map(|(question, _)| question.topic.clone()) else {
            return Ok(Done::default());
        };
        let mut done = Done::default();
        let mut changes = if matches!(answer, Answer::Fix(..)) {
            let settings = Settings { selection: self.selection.clone(), ..Settings::default() };
            let (changes, dropped) = self.project.fix_only(&settings, &|finding| Topic::of(finding) == topic)?;
            (done.pages, done.notices) = (changes.len(), dropped);
            done.fixes = changes.iter().map(|change| change.fixes).sum();
            changes
        } else {
            let changes = self.project.record(&answer.decisions(&topic.term))?.changes;
            done.recorded_in = changes.iter().map(|change| change.path.clone()).collect();
            changes
        };
        self.project.complete(&mut changes)?;
        let saved = if changes.is_empty() { None } else { Some(saving::save(&changes)?) };
        let is_final = saved.is_none() || matches!(answer, Answer::Fix(..));
        self.latest = Some(topic.clone()).filter(|_| saved.is_some());
        self.steps.push(Step { topic, saved, is_final });
        Ok(done)
    }

    /// Takes the last answer back, and returns its term. [`Review::refresh`] must follow.
    pub fn undo(&mut self) -> Result<Option<String>> {
        self.steps.last().and_then(|step| step.saved.as_ref()).map_or(Ok(()), Saved::undo)?;
        self.latest = self.steps.pop().map(|step| step.topic);
        Ok(self.latest.as_ref().map(|topic| topic.term.clone()))
    }
}
