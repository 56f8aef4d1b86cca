//! The table of doubts, from `data/doubts.toml`: the reasons not to trust a finding or its fix.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::word_list::built_in;

/// In the order of the table. Users know each by its name in kebab case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    Code,
    Program,
    LongerName,
    OrdinaryWord,
    AnotherWord,
    OtherLanguage,
    DocsDisagree,
    Changelog,
    GeneratedPage,
    Quoted,
    UiLabel,
    LooksLikeCode,
    WeakMajority,
    AnotherName,
    AnotherSense,
    WordEnding,
    WidelyKnown,
    MayBeAName,
    Rewording,
    MayBeTyped,
    OutsideASentence,
    MayBeAWord,
    MayBeMeant,
}

/// From the weakest to the strongest. Each does all that the weaker ones do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    UnsafeFix,
    /// The finding is a note, unless the check is strict.
    Possible,
    /// One finding stands for all like it.
    Once,
    Drop,
}

/// Who says that the text is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Authority {
    /// A native entry, a named glossary or rule file, or the config.
    Team,
    FoundGlossary,
    /// What glosslint knows of English and the world, or a definition on a page.
    #[default]
    Knowledge,
    Majority,
}

/// What a rule says is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    Case,
    /// The case of a glossary entry that has `case = "exact"`.
    ExactCase,
    /// Spaces or hyphens.
    Spacing,
    Typo,
    Article,
    LongForm,
    Undefined,
    #[default]
    Other,
}

impl FaultKind {
    /// As the manual names them.
    pub fn label(self) -> &'static str {
        match self {
            Self::Case => "letter case",
            Self::ExactCase => "entries with `case = \"exact\"`",
            Self::Spacing => "spaces and hyphens",
            Self::Typo => "typos",
            Self::Article => "`a` and `an`",
            Self::LongForm => "long forms",
            Self::Undefined => "undefined acronyms",
            Self::Other => "other faults",
        }
    }
}

/// Where a doubt only makes the fix unsafe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Waiver {
    /// See [`Authority::Team`].
    Team,
    /// An acronym that a change brings.
    NewAcronym,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DoubtRow {
    pub id: Doubt,
    pub effect: Effect,
    /// No fix is offered, not even an unsafe one.
    #[serde(default)]
    pub blocks_fix: bool,
    /// The kinds of fault that it is about; all, if empty.
    #[serde(default)]
    pub only: Vec<FaultKind>,
    /// The authority whose findings it is not about.
    pub except: Option<Authority>,
    pub unless: Option<Waiver>,
    pub summary: String,
    /// What would settle it.
    #[serde(default)]
    pub help: String,
    /// A page that shows it, on the word between `«` and `»`.
    pub example: String,
}

#[derive(Deserialize)]
struct Table {
    doubt: Vec<DoubtRow>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| built_in(include_str!(concat!(env!("OUT_DIR"), "/doubts.json"))));

impl Doubt {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn row(self) -> &'static DoubtRow {
        &TABLE.doubt[self as usize]
    }

    /// Its effect where the `waivers` apply.
    pub fn effect(self, waivers: &[Waiver]) -> Effect {
        let row = self.row();
        if row.unless.is_some_and(|waiver| waivers.contains(&waiver)) { Effect::UnsafeFix } else { row.effect }
    }
}

impl Authority {
    pub fn waivers(self) -> &'static [Waiver] {
        if self == Self::Team { &[Waiver::Team] } else { &[] }
    }
}

/// The doubts that hold for one finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Doubts(u32);

impl Doubts {
    pub fn insert(&mut self, doubt: Doubt) {
        self.0 |= 1 << doubt as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Doubt> {
        Doubt::all().filter(move |&doubt| self.0 & 1 << doubt as u32 != 0)
    }

    /// The strongest wins.
    pub fn effect(self, waivers: &[Waiver]) -> Option<Effect> {
        self.iter().map(|doubt| doubt.effect(waivers)).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_a_row_for_each_doubt_in_order() {
        assert!(TABLE.doubt.iter().map(|row| row.id).eq(Doubt::all()));
    }
}
