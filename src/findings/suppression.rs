//! Suppression comments at work, and `unused-suppression` for those that did none.

use foldhash::HashMap;

use super::severities::{Rated, Severities};
use crate::base::{Doubts, Rule, RuleId, Severity, Span, did_you_mean};
use crate::doubts::Judged;
use crate::facts::suppressions::{DIRECTIVES, Kind, Suppression};
use crate::index::{DocumentId, Index};
use crate::language::inflection;
use crate::rules::Finding;

const RULE: RuleId = RuleId::BuiltIn(Rule::UnusedSuppression);

/// A suppression, and which of its names; a suppression with no names has just number 0.
type Clause = (usize, usize);

/// One page's suppressions, arranged so that each finding is looked up and not compared with them all.
#[derive(Default)]
struct Page<'a> {
    /// For each rule, the stretches where it is suppressed, in order and apart.
    stretches: HashMap<RuleId, Vec<(Span, Clause)>>,
    lines: HashMap<RuleId, Vec<(Span, Clause)>>,
    words: HashMap<&'a str, Clause>,
    used: foldhash::HashSet<Clause>,
}

pub fn apply(index: &Index, severities: &Severities, findings: &mut Vec<Rated>) {
    let with_comments = || index.pages().filter(|(_, facts)| !facts.suppressions.is_empty());
    let mut pages: HashMap<DocumentId, Page> =
        with_comments().map(|(id, facts)| (id, Page::new(index.config.all_rules(), &facts.suppressions))).collect();
    let keep = |pages: &mut HashMap<DocumentId, Page>, rated: &Rated| {
        pages.get_mut(&rated.finding.document).is_none_or(|page| !page.suppresses(index, rated))
    };
    findings.retain(|rated| keep(&mut pages, rated));

    for (id, facts) in with_comments() {
        let unused = facts
            .suppressions
            .iter()
            .enumerate()
            .flat_map(|(at, each)| faults(index, severities, id, (at, each), &pages[&id]));
        let unused: Vec<Rated> = unused
            .filter_map(|finding| severities.rate(index, &RULE, Judged { finding, doubts: Doubts::default() }))
            .collect();
        // Only a comment that names this rule silences it, or a bare `disable` would hide that it is unused.
        let is_silenced = facts.suppressions.iter().any(|each| each.names.iter().any(|name| name == RULE.name()));
        findings.extend(unused.into_iter().filter(|rated| !is_silenced || keep(&mut pages, rated)));
    }
}

impl<'a> Page<'a> {
    fn new(rules: impl IntoIterator<Item = RuleId>, suppressions: &'a [Suppression]) -> Self {
        let (mut page, rules) = (Self::default(), Vec::from_iter(rules));
        for (at, suppression) in suppressions.iter().enumerate() {
            if suppression.kind == Kind::Allow {
                page.words.extend(
                    suppression.names.iter().enumerate().map(|(nth, word)| (inflection::acronym(word), (at, nth))),
                );
                continue;
            }
            for rule in &rules {
                let nth = suppression
                    .names
                    .iter()
                    .position(|named| named == rule.name())
                    .or(suppression.names.is_empty().then_some(0));
                let Some(nth) = nth else { continue };
                let stretches = page.stretches.entry(rule.clone()).or_default();
                let open = stretches.last_mut().filter(|(span, _)| span.end == usize::MAX);
                match (&suppression.kind, open) {
                    (Kind::Disable, None) => stretches.push((suppression.span.start..usize::MAX, (at, nth))),
                    (Kind::Enable, Some((span, (opener, _)))) if suppressions[*opener].kind == Kind::Disable => {
                        span.end = suppression.span.start
                    }
                    (Kind::DisableFile, _) => *stretches = vec![(0..usize::MAX, (at, nth))],
                    (Kind::DisableNextLine(line), _) => {
                        page.lines.entry(rule.clone()).or_default().push((line.clone(), (at, nth)))
                    }
                    _ => {}
                }
            }
        }
        page
    }

    fn suppresses(&mut self, index: &Index, rated: &Rated) -> bool {
        let finding = &rated.finding;
        let written = index
            .document(finding.document)
            .facts()
            .filter(|_| !self.words.is_empty())
            .map(|facts| facts.written(facts.tokens_in(&finding.span), index.words));
        let clauses = self.clauses(&rated.rule, &finding.span, written.as_deref(), &finding.term);
        self.used.extend(clauses.into_iter().flatten());
        clauses.iter().any(Option::is_some)
    }

    fn clauses(&self, rule: &RuleId, at: &Span, written: Option<&str>, term: &str) -> [Option<Clause>; 3] {
        let holding = |by_rule: &HashMap<RuleId, Vec<(Span, Clause)>>| {
            let spans = by_rule.get(rule)?;
            let (span, clause) = spans.get(spans.partition_point(|(span, _)| span.end <= at.start))?;
            (span.start < at.end).then_some(*clause)
        };
        let allowed = written.map(inflection::acronym).into_iter().chain([term]).find_map(|word| self.words.get(word));
        [holding(&self.lines), holding(&self.stretches), allowed.copied()]
    }
}

/// Tells whether a page's comments would suppress a finding of `rule` on `term`, given its span and its text.
pub fn silencer<'a>(suppressions: &'a [Suppression], rule: Rule, term: &'a str) -> impl Fn(&Span, &str) -> bool + 'a {
    let page = Page::new([RuleId::BuiltIn(rule)], suppressions);
    move |span, written| page.clauses(&RuleId::BuiltIn(rule), span, Some(written), term).iter().any(Option::is_some)
}

/// What is wrong with one suppression.
fn faults(
    index: &Index,
    severities: &Severities,
    id: DocumentId,
    (at, suppression): (usize, &Suppression),
    page: &Page,
) -> Vec<Finding> {
    let finding = |term: &str, message| Finding::new(id, suppression.span.clone(), term, message);
    let mistake = |term: &str, message| Finding {
        severity: Some(Severity::Warning),
        ..finding(term, message).help("correct the name")
    };
    let unused = |term: &str, what: String| finding(term, format!("{what} suppresses nothing")).help("remove it");
    if let Kind::Unknown(word) = &suppression.kind {
        return vec![mistake(word, format!("`glosslint-{word}` is not a directive{}", did_you_mean(word, DIRECTIVES)))];
    }
    let is_unused = |nth| suppression.kind != Kind::Enable && !page.used.contains(&(at, nth));
    if suppression.names.is_empty() {
        return (is_unused(0) && !severities.is_partial())
            .then(|| unused("", "this comment".to_owned()))
            .into_iter()
            .collect();
    }
    let judge = |(nth, name): (usize, &String)| match index.config.rule_named(name) {
        _ if suppression.kind == Kind::Allow => {
            (is_unused(nth) && !severities.is_partial()).then(|| unused(name, format!("allowing `{name}`")))
        }
        Err(message) => Some(mistake(name, message)),
        // A rule that did not run proves nothing.
        Ok(rule) if rule == RULE || severities.of(&rule, &index.document(id).name, None).is_none() => None,
        Ok(_) => is_unused(nth).then(|| unused(name, format!("disabling `{name}`"))),
    };
    suppression.names.iter().enumerate().filter_map(judge).collect()
}
