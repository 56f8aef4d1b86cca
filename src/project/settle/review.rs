//! Going through a project's faults one at a time. Each answer is saved at once, and can be taken back.

use std::path::PathBuf;

use super::published::is_native;
use super::questions::{self, About, Answer, Question, Topic};
use super::record::AddOptions;
use super::saving::{self, Saved};
use crate::base::{Problem, Result, Severity};
use crate::findings::{Decision, Entry, Selection};
use crate::project::{Project, Settings};

pub struct Review {
    project: Project,
    selection: Selection,
    /// The glossary that the user named for the entries.
    into: Option<PathBuf>,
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
    /// What it put in the glossary, or found there.
    entries: Vec<Entry>,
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
    /// The fixes that were dropped, and the entries that a page could not take.
    pub notices: Vec<Problem>,
}

impl Review {
    pub fn new(project: Project, selection: Selection, into: Option<PathBuf>) -> Self {
        let (questions, steps, latest, problems) = Default::default();
        let mut review = Self { project, selection, into, questions, steps, latest, problems };
        review.look();
        review
    }

    fn look(&mut self) {
        // An answer is to the files as they are now, so saving it fails if they are edited while the question waits.
        let project = &mut self.project;
        let glossaries = [project.native_glossary(), project.target_glossary(), self.into.clone()];
        for path in glossaries.into_iter().flatten().chain([project.config_path()]) {
            if let Ok(bytes) = project.files.bytes(&path) {
                project.files.set(path, bytes);
            }
        }
        (self.questions, self.problems) = questions::all(project, &self.selection);
        // Once a wording has been chosen, all that is left is to have the pages follow.
        let chosen = self.steps.iter().filter(|step| !step.entries.is_empty());
        for question in self.questions.iter_mut().filter(|each| chosen.clone().any(|step| step.topic == each.topic)) {
            question.answers.retain(|answer| matches!(answer, Answer::Fix(..) | Answer::Sense(..)));
        }
        let is_asked = |step: &Step, entry: &Entry| {
            step.topic.term == entry.name && step.topic.about == About::Description(entry.long.clone())
        };
        let made = chosen.filter(|step| step.saved.is_some()).flat_map(|step| &step.entries);
        let undescribed = made.filter(|entry| !self.steps.iter().any(|step| is_asked(step, entry)));
        self.questions.extend(undescribed.filter_map(|entry| questions::on_description(&self.project, entry)));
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
        let distance = |each: &&Question| {
            let (topic, latest) = (&each.topic, self.latest.as_ref());
            let follows = topic.is_description() || latest.is_some_and(|latest| latest.term == topic.term);
            (Some(topic) != latest, !follows, topic.is_description())
        };
        Some((self.open().min_by_key(distance)?, self.open().count()))
    }

    /// How many answers changed a file.
    pub fn decisions(&self) -> usize {
        self.steps.iter().filter(|step| step.saved.is_some()).count()
    }

    /// How many faults are left that an answer could settle, how many that only an edit can, and how many such notes.
    pub fn left(&self) -> (usize, usize, usize) {
        let faults = self.questions.iter().filter(|each| !each.topic.is_description());
        let by_hand = faults.clone().filter(|each| each.answers.is_empty());
        let (notes, by_hand) =
            (by_hand.clone().filter(|each| each.severity == Severity::Note).count(), by_hand.count());
        (faults.count() - by_hand, by_hand - notes, notes)
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Answers the next question. On an error no file has changed, and [`Review::refresh`] must follow.
    pub fn answer(&mut self, answer: &Answer) -> Result<Done> {
        let Some(topic) = self.question().map(|(question, _)| question.topic.clone()) else {
            return Ok(Done::default());
        };
        let (mut done, decisions) = (Done::default(), answer.decisions(&topic));
        let is_spelling = answer.is_spelling();
        let mut changes = if matches!(answer, Answer::Fix(..)) {
            let settings = Settings { selection: self.selection.clone(), ..Settings::default() };
            let (changes, dropped) = self.project.fix_only(&settings, &|finding| Topic::of(finding) == topic)?;
            (done.pages, done.notices) = (changes.len(), dropped);
            done.fixes = changes.iter().map(|change| change.fixes).sum();
            changes
        } else {
            let into = self.into.clone().filter(|path| is_native(path) || !is_spelling);
            let options = AddOptions { into, other_long_form: answer.other_long_form() };
            let recorded = self.project.record(&decisions, &options)?;
            done.recorded_in = recorded.changes.iter().map(|change| change.path.clone()).collect();
            done.notices = recorded.notices;
            recorded.changes
        };
        self.project.complete(&mut changes)?;
        let saved = if changes.is_empty() { None } else { Some(saving::save(&changes)?) };
        let entries =
            decisions.into_iter().filter_map(|each| if let Decision::Add(entry) = each { Some(entry) } else { None });
        let entries: Vec<Entry> = entries.filter(|_| !topic.is_description() && !is_spelling).collect();
        let is_final = entries.is_empty() || saved.is_none() && !matches!(answer, Answer::Choose(..));
        self.latest = match answer {
            Answer::Skip => None,
            Answer::Spell(_, entry) => Some(Topic { term: entry.name.clone(), ..topic.clone() }),
            _ => Some(topic.clone()),
        };
        self.steps.push(Step { topic, saved, entries, is_final });
        Ok(done)
    }

    /// Takes the last answer back, and returns its term. [`Review::refresh`] must follow.
    pub fn undo(&mut self) -> Result<Option<String>> {
        self.steps.last().and_then(|step| step.saved.as_ref()).map_or(Ok(()), Saved::undo)?;
        self.latest = self.steps.pop().map(|step| step.topic);
        Ok(self.latest.as_ref().map(|topic| topic.term.clone()))
    }
}
