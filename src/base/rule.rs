//! Which rule a finding is of.

use std::fmt;
use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

/// A built-in rule. Users know it by its name in kebab case, and see the rules in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    UndefinedAcronym,
    ConflictingExpansion,
    TermCasing,
    ForbiddenTerm,
    MisspelledTerm,
    GlossaryDuplicate,
    WrongArticle,
    NameSpelling,
    MisspelledAcronym,
    NonstandardExpansion,
    AcronymPlural,
    ExpansionVariant,
    AmbiguousAcronym,
    ConflictingShortForm,
    ConflictingDefinition,
    InconsistentCasing,
    InconsistentSpelling,
    UsedBeforeDefined,
    MissingFromGlossary,
    RedundantAcronym,
    UnexpandedFirstUse,
    RedefinedAcronym,
    UnusedDefinition,
    UnusedTerm,
    UnusedSuppression,
}

impl Rule {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleId {
    BuiltIn(Rule),
    /// One of a team's own, with its place among them in the config.
    Custom {
        number: usize,
        name: Arc<str>,
    },
}

impl RuleId {
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(rule) => rule.name(),
            Self::Custom { name, .. } => name,
        }
    }

    pub fn built_in(&self) -> Option<Rule> {
        if let Self::BuiltIn(rule) = self { Some(*rule) } else { None }
    }
}

impl PartialEq<Rule> for RuleId {
    fn eq(&self, rule: &Rule) -> bool {
        self.built_in() == Some(*rule)
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
