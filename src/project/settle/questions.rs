//! A project's faults as questions, each with the answers that would settle it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::adding::OtherLongForm;
use crate::base::{Confidence, Doubt, Effect, FaultKind, Problem, Rule, RuleId, Severity};
use crate::evidence::spellings::key;
use crate::findings::{self, Decision, Diagnostic, Entry, Place, Selection};
use crate::glossary::Rank;
use crate::index::conflicts;
use crate::index::senses::Sense;
use crate::language::squeeze;
use crate::output::conflicts::spellings::{self, SplitSpelling};
use crate::output::defining;
use crate::project::Project;

/// One for each digit on the keyboard.
const MOST_WORDINGS: usize = 9;
/// One key accepts no more spellings than its line can show.
const MOST_ACCEPTED: usize = 3;

/// Tells a question from the others, and stays when the project is read again.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic {
    pub about: About,
    pub term: String,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum About {
    /// What is doubtful is asked about apart, so that no answer on the other findings rewrites it.
    Findings { rule: RuleId, is_doubtful: bool },
    /// Which of the docs' spellings is right.
    Spelling,
    /// What the entry with this long form is to say.
    Description(Option<String>),
}

impl Topic {
    pub fn of(finding: &Diagnostic) -> Self {
        // The sides of a conflict are shown together, however sure each is.
        let is_doubtful = (finding.confidence == Confidence::Possible || doubt(finding).is_some())
            && finding.rule != Rule::ConflictingExpansion;
        Self { about: About::Findings { rule: finding.rule.clone(), is_doubtful }, term: finding.term.clone() }
    }

    pub fn is_description(&self) -> bool {
        matches!(self.about, About::Description(_))
    }
}

/// A reason to leave the text as it is, even if the team's own glossary says otherwise.
fn doubt(finding: &Diagnostic) -> Option<Doubt> {
    finding.any_fix().and_then(|_| finding.doubts.iter().find(|doubt| doubt.row().effect == Effect::Possible))
}

pub struct Question {
    pub topic: Topic,
    pub severity: Severity,
    pub title: String,
    pub pages: usize,
    /// How many uses an answer would settle.
    uses: usize,
    /// Where it stands: under each of a conflict's wordings, or else all under no name.
    pub sides: Vec<(Option<String>, Vec<Arc<Place>>)>,
    /// The likeliest first.
    pub answers: Vec<Answer>,
}

impl Question {
    /// The lowest is asked first.
    fn urgency(&self) -> u8 {
        match (&self.topic.about, self.severity) {
            (_, Severity::Error) => 0,
            (About::Findings { .. }, _) if self.sides.len() > 1 => 1,
            (About::Spelling, _) | (_, Severity::Warning) => 2,
            _ => 3,
        }
    }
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
    /// The spelling of this side is the right one, and this entry says so.
    Spell(usize, Entry),
    /// Every spelling is fine, and this entry says so.
    AnySpelling(Entry),
    /// These spellings are fine beside the term's own.
    Also(Vec<String>),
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
    /// It records how the term is written, and nothing that it means.
    pub(super) fn is_spelling(&self) -> bool {
        matches!(self, Self::Spell(..) | Self::AnySpelling(_) | Self::Also(_) | Self::List)
    }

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
                    ..Entry::default()
                })]
            }
            Self::Accept(long) | Self::Choose(_, long) | Self::Sense(_, long) => vec![Decision::add(term, Some(long))],
            Self::Senses(wordings) => wordings.iter().map(|long| Decision::add(term, Some(long))).collect(),
            Self::Spell(_, entry) | Self::AnySpelling(entry) => vec![Decision::Add(entry.clone())],
            Self::Also(also) => {
                vec![Decision::Add(Entry { name: term.clone(), also: also.clone(), ..Entry::default() })]
            }
            Self::List => vec![Decision::add(term, None)],
            Self::Allow => vec![Decision::Allow(term.to_owned())],
            Self::Type | Self::TypeDescription | Self::Fix(..) | Self::Skip => Vec::new(),
        }
    }
}

/// Every fault, known to a baseline or not, and every split spelling. Errors and conflicts come first and notes last, and
/// otherwise the one with most uses. One that only an edit by hand can settle has no answers.
pub fn all(project: &Project, selection: &Selection) -> (Vec<Question>, Vec<Problem>) {
    let (found, mut problems) = project.findings(selection, |path| project.scope.reports_on(path));
    let mut by_topic = BTreeMap::<Topic, Vec<&Diagnostic>>::new();
    for each in found.iter().filter(|each| selection.has_term(&each.term, each.place.text())) {
        by_topic.entry(Topic::of(each)).or_default().push(each);
    }
    let mut questions = on_conflicts(project, selection, &mut by_topic, &mut problems);
    let mut split = Vec::new();
    let spelling_rules = [Rule::InconsistentCasing, Rule::InconsistentSpelling].map(Rule::name);
    if selection.select.is_empty() || selection.select.iter().any(|rule| spelling_rules.contains(&rule.as_str())) {
        problems.extend(project.with_subject(|subject| split = spellings::gather(subject)));
    }
    split.retain(|each| selection.has_term(each.term(), ""));
    // A note on a split spelling would ask the same again.
    let keys: BTreeSet<String> = split.iter().map(|each| key(each.term())).collect();
    by_topic.retain(|topic, findings| {
        severity(findings) > Severity::Note || !is_spelling(findings[0]) || !keys.contains(&key(&topic.term))
    });
    questions.extend(by_topic.into_iter().map(|(topic, findings)| on_findings(topic, &findings)));
    questions.extend(split.iter().map(on_spelling));
    questions.sort_by_key(|each| (each.urgency(), Reverse(each.uses)));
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
    } else if first.decision() == Some(Decision::add(&first.term, None))
        || is_spelling(first) && first.doubts.iter().eq([Doubt::WeakMajority])
    {
        answers.push(Answer::List);
    }
    answers.extend(also(findings).filter(|_| !answers.is_empty() || first.severity > Severity::Note));
    if matches!(first.decision(), Some(Decision::Allow(_))) {
        answers.rotate_right(1);
    }
    // Only a few places are shown, and those whose fix might do harm are the ones to look at.
    let mut shown = findings.to_vec();
    shown.sort_by_key(|each| Reverse(each.any_fix().map(|_| each.doubts.iter().count())));
    let sides = vec![(None, shown.iter().map(|each| each.place.clone()).collect())];
    let title = doubt(first).map_or(first.message.clone(), |doubt| format!("{}; {}", first.message, doubt.row().help));
    let uses = findings.iter().map(|each| each.uses()).sum();
    Question { topic, severity: severity(findings), title, pages: pages(&sides), uses, sides, answers }
}

fn is_spelling(finding: &Diagnostic) -> bool {
    matches!(finding.kind, FaultKind::Case | FaultKind::ExactCase | FaultKind::Spacing)
}

/// Accepts what the findings object to, if that is a few spellings with no markup in them.
fn also(findings: &[&Diagnostic]) -> Option<Answer> {
    let written: BTreeSet<String> = findings.iter().map(|each| squeeze(each.place.text())).collect();
    let is_plain = written.len() <= MOST_ACCEPTED && !written.iter().any(|text| crate::fix::has_markup(text));
    (is_plain && is_spelling(findings[0])).then(|| Answer::Also(written.into_iter().collect()))
}

fn on_spelling(split: &SplitSpelling) -> Question {
    let forms = || split.forms.iter().take(MOST_WORDINGS);
    let sides: Vec<_> = forms().map(|form| (Some(form.text.clone()), form.places.clone())).collect();
    let choices = forms().enumerate().map(|(side, form)| Answer::Spell(side, split.choosing(form)));
    Question {
        topic: Topic { about: About::Spelling, term: split.term().to_owned() },
        severity: Severity::Note,
        title: format!("{} is written in {} ways", split.term(), split.forms.len()),
        pages: pages(&sides),
        uses: split.minority(),
        sides,
        answers: choices.chain([Answer::AnySpelling(split.keeping_all())]).collect(),
    }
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
            about: About::Findings { rule: rule.clone(), is_doubtful: false },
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
            (Some(sense.label.to_owned()), placed.collect::<Vec<_>>())
        };
        let sides: Vec<_> = senses.iter().map(side).collect();
        let title = format!("{} is spelled out in {} ways", conflict.short, conflict.senses.len());
        let answers = conflict_answers(senses, &found);
        let uses = sides.iter().map(|(_, places)| places.len()).sum();
        Some(Question { topic, severity: severity(&found), title, pages: pages(&sides), uses, sides, answers })
    };
    all.into_iter().filter_map(question).collect()
}

fn conflict_answers(senses: &[&Sense], findings: &[&Diagnostic]) -> Vec<Answer> {
    let wordings = senses.iter().enumerate().filter(|(_, sense)| sense.rank() != Some(Rank::Native));
    let wordings: Vec<(usize, String)> = wordings.map(|(side, sense)| (side, sense.label.to_owned())).collect();
    // Once the native glossary has a wording, the pages follow it, or another entry adds a sense.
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
        uses: 0,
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
