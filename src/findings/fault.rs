//! Findings grouped as people count them: one fault, however many places have it.

use std::collections::BTreeMap;

use super::diagnostic::Diagnostic;
use crate::base::Rule;

pub struct Fault<'a> {
    /// At least one, in order of place.
    pub findings: Vec<&'a Diagnostic>,
}

impl<'a> Fault<'a> {
    /// The least grave first, then by rule, and then from the least used to the most.
    pub fn all(diagnostics: &'a [Diagnostic]) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Vec<&Diagnostic>>::new();
        for each in diagnostics {
            // The sides of a conflict have messages of their own.
            let message = if each.rule == Rule::ConflictingExpansion { "" } else { each.message.as_str() };
            groups.entry((each.severity, each.rule.name(), &each.term, message)).or_default().push(each);
        }
        let mut faults: Vec<Self> = groups.into_values().map(|findings| Self { findings }).collect();
        faults.sort_by_cached_key(|fault| (fault.first().severity, fault.first().rule.name(), fault.uses()));
        faults
    }

    /// All the uses that its findings stand for.
    pub fn uses(&self) -> usize {
        self.findings.iter().map(|each| each.uses()).sum()
    }

    pub fn first(&self) -> &'a Diagnostic {
        self.findings[0]
    }

    pub fn title(&self) -> String {
        let first = self.first();
        match self.findings.len() {
            1 => first.message.clone(),
            _ if self.findings.iter().any(|each| each.message != first.message) => {
                format!("{} is spelled out in more than one way", first.term)
            }
            places => format!("{} ({places} places)", first.message),
        }
    }
}
