//! What `glosslint why` says of one word.

use std::io::{self, Write};
use std::sync::Arc;

use serde_json::json;

use super::json;
use super::text::{location, printable};
use crate::base::{Doubts, RuleId, Severity};
use crate::findings::Place;
use crate::language::{count, squeeze};

#[derive(Default)]
pub struct Why {
    pub definitions: Vec<(Arc<Place>, String)>,
    /// What holds for the word wherever it stands.
    pub remarks: Vec<String>,
    pub uses: Vec<WordUse>,
}

pub struct WordUse {
    pub place: Arc<Place>,
    pub rulings: Vec<Ruling>,
}

/// What became of a finding that a rule proposed.
pub struct Ruling {
    pub rule: RuleId,
    pub outcome: Outcome,
    pub message: String,
    pub doubts: Doubts,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Reported(Severity),
    Dropped,
    /// Another finding stands for it, or a comment suppresses it.
    NotShown,
}

impl Outcome {
    fn name(self) -> &'static str {
        match self {
            Self::Reported(severity) => severity.name(),
            Self::Dropped => "dropped",
            Self::NotShown => "not-shown",
        }
    }
}

pub fn human(out: &mut dyn Write, word: &str, why: &Why) -> io::Result<()> {
    let mut lines = vec![format!("`{word}`: {} in prose", count(why.uses.len(), "use"))];
    lines.extend(why.definitions.iter().map(|(place, text)| format!("  {}: {text}", location(place))));
    lines.extend(why.definitions.is_empty().then(|| "  no glossary or page defines it".to_owned()));
    lines.extend(why.remarks.iter().map(|remark| format!("  {remark}")));
    for WordUse { place, rulings } in &why.uses {
        lines.extend([String::new(), format!("{}: {}", location(place), squeeze(&place.excerpt))]);
        lines.extend(rulings.is_empty().then(|| "  no rule objects".to_owned()));
        for Ruling { rule, outcome, message, doubts } in rulings {
            let aside = if matches!(outcome, Outcome::NotShown) {
                " (another finding stands for it, or a comment suppresses it)"
            } else {
                ""
            };
            lines.push(format!("  {}[{rule}]: {message}{aside}", outcome.name()));
            lines.extend(doubts.iter().map(|doubt| format!("    {}: {}", doubt.name(), doubt.row().summary)));
        }
    }
    lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
}

pub fn json(out: &mut dyn Write, why: &Why) -> io::Result<()> {
    let with_site = |place: &Place, more: serde_json::Value| {
        let mut row = json!(json::Site::from(place));
        more.as_object().into_iter().flatten().for_each(|(key, value)| row[key] = value.clone());
        row
    };
    let ruling = |each: &Ruling| {
        let doubts: Vec<_> = each.doubts.iter().collect();
        json!({ "rule": each.rule.name(), "outcome": each.outcome.name(), "message": each.message, "doubts": doubts })
    };
    let word_use = |each: &WordUse| {
        let rulings: Vec<_> = each.rulings.iter().map(ruling).collect();
        with_site(&each.place, json!({ "text": each.place.text(), "findings": rulings }))
    };
    let definitions: Vec<_> =
        why.definitions.iter().map(|(place, text)| with_site(place, json!({ "text": text }))).collect();
    let uses: Vec<_> = why.uses.iter().map(word_use).collect();
    json::write(out, &json!({ "definitions": definitions, "remarks": why.remarks, "uses": uses }))
}
