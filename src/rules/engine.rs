//! Running the rules: which of them, at what severity, and less what the pages suppress.

use super::{BUILT_IN, Finding, RULES, custom, suppression};
use crate::config::{Config, Level, Severity};
use crate::index::Index;
use crate::parallel;

/// The rules named by `--select` and `--ignore`.
#[derive(Debug, Clone, Default)]
pub struct Selection {
    pub select: Vec<String>,
    pub ignore: Vec<String>,
}

/// A finding with its rule's number and its severity.
#[derive(Debug, Clone)]
pub struct Rated {
    pub rule: usize,
    pub severity: Severity,
    pub finding: Finding,
}

pub struct Plan<'a> {
    config: &'a Config,
    selection: &'a Selection,
    names: Vec<&'a str>,
}

impl<'a> Plan<'a> {
    pub fn new(config: &'a Config, selection: &'a Selection) -> Self {
        Self { config, selection, names: config.rule_names().collect() }
    }

    pub fn default_level(&self, rule: usize) -> Level {
        BUILT_IN.get(rule).map_or_else(|| self.config.custom_rules[rule - BUILT_IN.len()].level, |rule| rule.severity)
    }

    /// The severity of a finding of `rule` in the file `name`, or `None` if the rule is off there.
    pub fn severity(&self, rule: usize, name: &str, own: Option<Severity>) -> Option<Severity> {
        let is_in = |list: &[String]| list.iter().any(|named| named == self.names[rule]);
        let is_selected = is_in(&self.selection.select);
        if is_in(&self.selection.ignore) || !is_selected && !self.selection.select.is_empty() {
            return None;
        }
        // Selecting a rule turns it on, except where an override turns it off.
        let everywhere = self.config.rules.get(self.names[rule]).copied();
        let default = self.default_level(rule).severity().map(|default| own.unwrap_or(default));
        match self.config.level(self.names[rule], name) {
            Some(Level::Off) if is_selected && everywhere == Some(Level::Off) => default.or(Some(Severity::Warning)),
            Some(level) => level.severity(),
            None => default.or(is_selected.then_some(Severity::Warning)),
        }
    }

    /// Whether the command line leaves any rule out.
    pub fn is_partial(&self) -> bool {
        !self.selection.select.is_empty() || !self.selection.ignore.is_empty()
    }

    fn is_on_somewhere(&self, rule: usize, index: &Index) -> bool {
        let is_overridden = self.config.overrides.iter().any(|each| each.rules.contains_key(self.names[rule]));
        let mut documents = index.corpus.documents.iter().take(if is_overridden { usize::MAX } else { 1 });
        documents.any(|document| self.severity(rule, &document.name, None).is_some())
    }

    pub fn rate(&self, index: &Index, rule: usize, finding: Finding) -> Option<Rated> {
        Some(Rated {
            rule,
            severity: self.severity(rule, &index.document(finding.document).name, finding.severity)?,
            finding,
        })
    }
}

/// Every finding of the project, in order of place.
pub fn run(index: &Index, selection: &Selection) -> Vec<Rated> {
    let plan = Plan::new(index.config, selection);
    let mut rules: Vec<usize> = (0..plan.names.len()).filter(|&rule| plan.is_on_somewhere(rule, index)).collect();
    // The slowest starts first, so that the other threads do not wait for it at the end.
    rules.sort_by_key(|&rule| plan.names[rule] != "inconsistent-spelling");
    let check = |&rule: &usize| {
        let findings =
            RULES.get(rule).map_or_else(|| custom::check(index, rule - RULES.len()), |(_, check)| check(index));
        findings.into_iter().filter_map(|finding| plan.rate(index, rule, finding)).collect::<Vec<_>>()
    };
    let mut findings: Vec<Rated> = parallel::map(&rules, check).into_iter().flatten().collect();
    suppression::apply(index, &plan, &mut findings);
    fn place(rated: &Rated) -> impl Ord {
        (rated.finding.document, rated.finding.span.start, rated.rule, rated.finding.span.end, &rated.finding.message)
    }
    findings.sort_by(|one, other| place(one).cmp(&place(other)));
    findings
}
