//! A project's faults as questions, each with the answers that would settle it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::adding::OtherLongForm;
use crate::base::{Confidence, Problem, Rule, RuleId, Severity};
use crate::findings::{self, Decision, Diagnostic, Entry, Place, Selection};
use crate::glossary::Rank;
use crate::index::conflicts;
use crate::index::senses::Sense;
use crate::language::squeeze;
use crate::output::defining;
use crate::project::Project;

/// One for each digit on the keyboard.
const MOST_WORDINGS: usize = 9;

/// Tells a question from the others, and stays when the project is read again.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic {
    pub about: About,
    pub term: String,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum About {
    /// What is only possible is asked about apart, so that no answer on sure findings rewrites it.
    Findings { rule: RuleId, is_possible: bool },
    /// What the entry with this long form is to say.
    Description(Option<String>),
}

impl Topic {
    pub fn of(finding: &Diagnostic) -> Self {
        // The sides of a conflict are shown together, however sure each is.
        let is_possible = finding.confidence == Confidence::Possible && finding.rule != Rule::ConflictingExpansion;
        Self { about: About::Findings { rule: finding.rule.clone(), is_possible }, term: finding.term.clone() }
    }

    pub fn is_description(&self) -> bool {
        matches!(self.about, About::Description(_))
    }
}

pub struct Question {
    pub topic: Topic,
    pub severity: Severity,
    pub title: String,
    pub pages: usize,
    /// Where it stands: under each of a conflict's wordings, or else all under no name.
    pub sides: Vec<(Option<String>, Vec<Arc<Place>>)>,
    /// The likeliest first.
    pub answers: Vec<Answer>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// The term stands for this, which was guessed or typed.
    Accept(String),
    /// The glossary is to have the term as it is spelled.
    List,
    /// The term stands for something that is yet to be typed.
    Type,
    /// The wording of this side is the right one.
    Choose(usize, String),
    /// The wording of this side is a sense beside the glossary's.
    Sense(usize, String),
    /// Each of these wordings is a sense of its own.
    Senses(Vec<String>),
    /// This is its description, which a page has or which was typed.
    Describe(String),
    /// Its description is yet to be typed.
    TypeDescription,
    /// The term needs no definition.
    Allow,
    /// Make this many fixes, which write these texts.
    Fix(usize, Vec<String>),
    Skip,
}

impl Answer {
    /// What becomes of another long form that the glossary has.
    pub(super) fn other_long_form(&self) -> OtherLongForm {
        match self {
            Self::Accept(_) | Self::Choose(..) => OtherLongForm::Replace,
            _ => OtherLongForm::Keep,
        }
    }

    pub(super) fn decisions(&self, topic: &Topic) -> Vec<Decision> {
        let term = &topic.term;
        match self {
            Self::Describe(text) => {
                let long = if let About::Description(long) = &topic.about { long.clone() } else { None };
                vec![Decision::Add(Entry {
                    name: term.clone(),
                    long,
                    definition: Some(text.clone()),
                    avoid: Vec::new(),
                })]
            }
            Self::Accept(long) | Self::Choose(_, long) | Self::Sense(_, long) => vec![Decision::add(term, Some(long))],
            Self::Senses(wordings) => wordings.iter().map(|long| Decision::add(term, Some(long))).collect(),
            Self::List => vec![Decision::add(term, None)],
            Self::Allow => vec![Decision::Allow(term.to_owned())],
            Self::Type | Self::TypeDescription | Self::Fix(..) | Self::Skip => Vec::new(),
        }
    }
}

/// Every fault, known to a baseline or not: those that fail a check before the notes, and the most widespread first.
/// One that only an edit by hand can settle has no answers.
pub fn all(project: &Project, selection: &Selection) -> (Vec<Question>, Vec<Problem>) {
    let (found, mut problems) = project.findings(selection, |path| project.scope.reports_on(path));
    let mut by_topic = BTreeMap::<Topic, Vec<&Diagnostic>>::new();
    for each in found.iter().filter(|each| selection.has_term(&each.term, each.place.text())) {
        by_topic.entry(Topic::of(each)).or_default().push(each);
    }
    let mut questions = on_conflicts(project, selection, &mut by_topic, &mut problems);
    questions.extend(by_topic.into_iter().map(|(topic, findings)| on_findings(topic, &findings)));
    questions.sort_by_key(|each| {
        let places: usize = each.sides.iter().map(|(_, places)| places.len()).sum();
        Reverse((each.severity > Severity::Note, each.pages, places))
    });
    (questions, problems)
}

fn on_findings(topic: Topic, findings: &[&Diagnostic]) -> Question {
    let first = findings[0];
    let is_unexplained = [Rule::UndefinedAcronym, Rule::MissingFromGlossary, Rule::MisspelledAcronym];
    let is_unexplained = is_unexplained.iter().any(|rule| first.rule == *rule);
    let mut answers: Vec<Answer> =
        fix(findings).into_iter().chain(first.long_form.clone().map(Answer::Accept)).collect();
    if is_unexplained {
        answers.extend([Answer::Type, Answer::Allow]);
    } else if first.decision() == Some(Decision::add(&first.term, None)) {
        answers.push(Answer::List);
    }
    if matches!(first.decision(), Some(Decision::Allow(_))) {
        answers.rotate_right(1);
    }
    let sides = vec![(None, findings.iter().map(|each| each.place.clone()).collect())];
    Question { topic, severity: severity(findings), title: first.message.clone(), pages: pages(&sides), sides, answers }
}

/// Takes the conflicts out of `by_topic`. Long forms that are likely separate senses have no finding, and are asked
/// about too.
fn on_conflicts(
    project: &Project,
    selection: &Selection,
    by_topic: &mut BTreeMap<Topic, Vec<&Diagnostic>>,
    problems: &mut Vec<Problem>,
) -> Vec<Question> {
    let (index, rule) = (project.index(), RuleId::BuiltIn(Rule::ConflictingExpansion));
    let all = conflicts::all(&index);
    let sites = all.iter().flat_map(conflicts::Conflict::sites);
    let (places, unplaced) = project.places(sites.map(|site| (site.document, site.span.clone())));
    problems.extend(unplaced);
    let severities = findings::Severities { config: &project.config, selection };
    let question = |mut conflict: conflicts::Conflict| {
        let topic = Topic {
            about: About::Findings { rule: rule.clone(), is_possible: false },
            term: conflict.short.to_owned(),
        };
        let is_asked_for = selection.has_term(conflict.short, conflict.short)
            && conflict.sites().map(|site| index.document(site.document)).any(|document| {
                project.scope.reports_on(&document.path) && severities.of(&rule, &document.name, None).is_some()
            });
        let found = by_topic.remove(&topic).or_else(|| (!conflict.is_likely_error && is_asked_for).then(Vec::new))?;
        findings::put_likeliest_first(conflict.short, &mut conflict.senses);
        let senses = &conflict.senses[..conflict.senses.len().min(MOST_WORDINGS)];
        let side = |sense: &&Sense| {
            let placed = sense.sites.iter().filter_map(|site| places.get(site.document, &site.span).cloned());
            (Some(sense.label.to_owned()), placed.collect())
        };
        let sides: Vec<_> = senses.iter().map(side).collect();
        let title = format!("{} is spelled out in {} ways", conflict.short, conflict.senses.len());
        let answers = conflict_answers(senses, &found);
        Some(Question { topic, severity: severity(&found), title, pages: pages(&sides), sides, answers })
    };
    all.into_iter().filter_map(question).collect()
}

fn conflict_answers(senses: &[&Sense], findings: &[&Diagnostic]) -> Vec<Answer> {
    let wordings = senses.iter().enumerate().filter(|(_, sense)| sense.rank() != Some(Rank::Native));
    let wordings: Vec<(usize, String)> = wordings.map(|(side, sense)| (side, sense.label.to_owned())).collect();
    // Once the native glossary has spoken, the pages follow it, or another entry adds a sense.
    if wordings.len() < senses.len() {
        return fix(findings)
            .into_iter()
            .chain(wordings.into_iter().map(|(side, long)| Answer::Sense(side, long)))
            .collect();
    }
    let all = Answer::Senses(wordings.iter().map(|(_, long)| long.clone()).collect());
    let mut answers: Vec<Answer> = wordings.into_iter().map(|(side, long)| Answer::Choose(side, long)).collect();
    answers.insert(if findings.is_empty() { 0 } else { answers.len() }, all);
    answers.push(Answer::Type);
    // A glossary that readers see may be right as it is.
    let is_listed = senses.iter().any(|sense| sense.rank() == Some(Rank::Other));
    fix(findings).filter(|_| is_listed).into_iter().chain(answers).collect()
}

/// Asks what an entry that has just been made is to say, unless some glossary describes the term.
pub fn on_description(project: &Project, entry: &Entry) -> Option<Question> {
    let (name, long) = (entry.name.as_str(), entry.long.as_deref());
    let glossaries = project.corpus.documents.iter().filter_map(|document| document.glossary.as_ref());
    let terms = glossaries.filter(|glossary| glossary.rank != Rank::Builtin).flat_map(|glossary| &glossary.terms);
    if terms
        .filter(|term| term.name == name && (long.is_none() || term.long_text() == long))
        .any(|term| term.definition.is_some())
    {
        return None;
    }
    let mut offer = None;
    project.with_subject(|subject| offer = defining::sentence(subject, name, long));
    let (sentence, place) = offer.unzip();
    let sides: Vec<_> = place.into_iter().map(|place| (None, vec![place])).collect();
    Some(Question {
        topic: Topic { about: About::Description(entry.long.clone()), term: entry.name.clone() },
        severity: Severity::Note,
        title: format!(
            "What should the glossary say of {name}{}?",
            long.map(|long| format!(" ({long})")).unwrap_or_default()
        ),
        pages: pages(&sides),
        sides,
        answers: sentence.map(Answer::Describe).into_iter().chain([Answer::TypeDescription]).collect(),
    })
}

fn fix(findings: &[&Diagnostic]) -> Option<Answer> {
    let texts: Vec<String> = findings.iter().filter_map(|each| Some(squeeze(&each.any_fix()?.replacement))).collect();
    let distinct: BTreeSet<&String> = texts.iter().collect();
    (!texts.is_empty()).then(|| Answer::Fix(texts.len(), distinct.into_iter().cloned().collect()))
}

fn severity(findings: &[&Diagnostic]) -> Severity {
    findings.iter().map(|each| each.severity).max().unwrap_or(Severity::Note)
}

fn pages(sides: &[(Option<String>, Vec<Arc<Place>>)]) -> usize {
    sides.iter().flat_map(|(_, places)| places).map(|place| &place.path).collect::<BTreeSet<_>>().len()
}
