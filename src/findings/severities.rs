//! Which rules are on where, and at what severity.

use crate::base::{Confidence, Doubts, Effect, Level, RuleId, Severity, Span, Waiver, catalogue};
use crate::config::Config;
use crate::doubts::Judged;
use crate::index::{DocumentId, Index};
use crate::language::{forms, squeeze};
use crate::rules::Finding;

/// What the command line asks of the rules. Each project has rules of its own, so they are given by name.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    pub select: Vec<String>,
    pub ignore: Vec<String>,
    /// A possible finding has its rule's severity, as a sure one does.
    pub is_strict: bool,
    /// Report only on these terms, if there are any.
    pub terms: Vec<String>,
    /// And only where one of these is written, letter for letter, if there are any.
    pub texts: Vec<String>,
}

/// What two names of one term have in common. Case, plurals and hyphens make no difference.
pub fn term_key(name: &str) -> String {
    forms::spelling(name).replace(|c: char| c == '-' || c.is_whitespace(), "")
}

impl Selection {
    pub fn leaves_out(&self, rule: &str) -> bool {
        self.ignore.iter().any(|name| name == rule) || !self.select.is_empty() && !self.names(rule)
    }

    /// Whether a finding on `term`, which is written `text`, is asked for.
    pub fn has_term(&self, term: &str, text: &str) -> bool {
        let is_named = |asked: &String| [term, text].iter().any(|own| term_key(asked) == term_key(own));
        (self.terms.is_empty() || self.terms.iter().any(is_named))
            && (self.texts.is_empty() || self.texts.contains(&squeeze(text)))
    }

    fn names(&self, rule: &str) -> bool {
        self.select.iter().any(|name| name == rule)
    }
}

/// A finding with its rule and its severity.
#[derive(Debug, Clone)]
pub struct Rated {
    pub rule: RuleId,
    pub severity: Severity,
    /// If a change has brought it. Some doubts do not excuse a new acronym.
    pub severity_if_new: Severity,
    pub confidence: Confidence,
    /// It is only possible, and its rule is not strict.
    pub is_held_back: bool,
    pub doubts: Doubts,
    pub finding: Finding,
}

impl Rated {
    /// The spans that it needs places for.
    pub fn spans(&self) -> impl Iterator<Item = (DocumentId, Span)> {
        let related = self.finding.related.iter().map(|(document, span, _)| (*document, span.clone()));
        related.chain([(self.finding.document, self.finding.span.clone())])
    }
}

pub struct Severities<'a> {
    pub config: &'a Config,
    pub selection: &'a Selection,
}

impl Severities<'_> {
    /// The severity of a finding of `rule` in the file `name`, or `None` if the rule is off there.
    pub fn of(&self, rule: &RuleId, name: &str, own: Option<Severity>) -> Option<Severity> {
        if self.selection.leaves_out(rule.name()) {
            return None;
        }
        // Selecting a rule turns it on, except where an override turns it off.
        let is_selected = self.selection.names(rule.name());
        let everywhere = self.config.rules.get(rule.name()).copied();
        let default = self.config.default_level(rule).severity().map(|default| own.unwrap_or(default));
        let selected =
            || rule.built_in().and_then(|rule| catalogue::of(rule).selected?.severity()).unwrap_or(Severity::Warning);
        match self.config.level(rule, name) {
            Some(Level::Off) if is_selected && everywhere == Some(Level::Off) => default.or(Some(selected())),
            Some(level) => level.severity(),
            None => default.or(is_selected.then(selected)),
        }
    }

    /// Whether the command line leaves any rule out.
    pub fn is_partial(&self) -> bool {
        !self.selection.select.is_empty() || !self.selection.ignore.is_empty()
    }

    /// The rules that are on for some file.
    pub fn rules_to_run(&self, index: &Index) -> Vec<RuleId> {
        let is_on = |rule: &RuleId| {
            let is_overridden = self.config.overrides.iter().any(|each| each.rules.contains_key(rule.name()));
            let mut documents = index.corpus.documents.iter().take(if is_overridden { usize::MAX } else { 1 });
            documents.any(|document| self.of(rule, &document.name, None).is_some())
        };
        self.config.all_rules().filter(is_on).collect()
    }

    pub fn rate(&self, index: &Index, rule: &RuleId, judged: Judged) -> Option<Rated> {
        let (is_possible, Judged { finding, doubts }) = (judged.is_possible(), judged);
        let full = self.of(rule, &index.document(finding.document).name, finding.severity)?;
        let is_held_back = is_possible && !self.selection.is_strict && !self.config.strict.covers(rule.name());
        let severity = if is_held_back { Severity::Note } else { full };
        let severity_if_new =
            if doubts.effect(&[Waiver::NewAcronym]) < Some(Effect::Possible) { full } else { severity };
        let confidence = if is_possible { Confidence::Possible } else { Confidence::Sure };
        Some(Rated { rule: rule.clone(), severity, severity_if_new, confidence, is_held_back, doubts, finding })
    }
}
