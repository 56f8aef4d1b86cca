//! Each acronym's clashing long forms, side by side, with what would settle them; the terms that glossaries
//! describe differently; and those that the docs spell in several ways.

pub mod descriptions;
mod differences;
mod formats;
mod human;
mod settle;
pub mod spellings;

use std::io::{self, Write};
use std::sync::Arc;

use foldhash::HashSet;

use descriptions::Described;
pub use differences::Piece;
pub use settle::Settlement;
use spellings::SplitSpelling;

use super::Subject;
use crate::findings::{Place, Places};
use crate::index::senses::Sense;
use crate::index::{DocumentId, conflicts};
use crate::language::{count, squeeze};

/// Output for people shows this many long forms of an acronym. JSON and CSV list all.
pub const MOST_FORMS: usize = 8;
/// Likewise, this many places of a long form.
pub const MOST_PLACES: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum)]
pub enum Format {
    /// Side by side, with the entry that would settle each
    #[default]
    Human,
    /// One line a conflict
    Short,
    /// A table for each conflict
    Markdown,
    /// One row a place
    Csv,
    Json,
}

pub struct Conflict {
    pub short: String,
    /// Otherwise the long forms are likely separate senses.
    pub is_likely_error: bool,
    /// The likeliest to be right first.
    pub forms: Vec<Wording>,
    pub settlement: Settlement,
}

/// One long form, with its variants.
pub struct Wording {
    pub long: String,
    /// `long`, cut where it starts or stops differing from its rival.
    pub pieces: Vec<Piece>,
    /// Glossary entries first.
    pub sites: Vec<Site>,
}

pub struct Site {
    pub document: DocumentId,
    pub place: Arc<Place>,
    pub is_entry: bool,
    /// Its long form is one that `conflicting-expansion` objects to, wherever the rule is on.
    pub is_at_fault: bool,
    /// What the entry says that the acronym means.
    pub description: Option<String>,
}

impl Conflict {
    fn likely(&self) -> &'static str {
        if self.is_likely_error { "error" } else { "senses" }
    }

    /// `2 long forms, likely an error`.
    pub fn verdict(&self) -> String {
        let likely = if self.is_likely_error { "an error" } else { "separate senses" };
        format!("{}, likely {likely}", count(self.forms.len(), "long form"))
    }

    /// Says how many long forms were left off, if any were.
    pub fn left_off(&self) -> Option<String> {
        let more = self.forms.len().checked_sub(MOST_FORMS).filter(|&more| more > 0)?;
        Some(format!("and {}; `glosslint conflicts --format csv` lists all", count(more, "more long form")))
    }
}

impl Wording {
    pub fn is_in_glossary(&self) -> bool {
        self.sites.iter().any(|site| site.is_entry)
    }
}

/// The conflicts that touch the paths reported on, the likely errors first.
pub fn gather(subject: &Subject) -> Vec<Conflict> {
    let mut found = conflicts::all(&subject.index);
    found.retain(|conflict| conflict.sites().any(|site| subject.reports_on(site.document)));
    let sites = found.iter().flat_map(conflicts::Conflict::sites);
    let places = subject.texts.places(sites.map(|site| (site.document, site.span.clone())).collect());
    let conflict = |mut conflict: conflicts::Conflict| {
        let settlement = settle::propose(subject, &mut conflict);
        let faults = conflicts::faults(&subject.index, &subject.index.acronyms[conflict.short]);
        let at_fault = faults.iter().map(|fault| (fault.site.document, fault.site.span.start)).collect();
        let senses = &conflict.senses;
        let forms =
            (0..senses.len()).map(|nth| wording(senses[nth], differences::rival(senses, nth), &places, &at_fault));
        let (short, is_likely_error) = (conflict.short.to_owned(), conflict.is_likely_error);
        Conflict { short, is_likely_error, forms: forms.collect(), settlement }
    };
    found.into_iter().map(conflict).collect()
}

fn wording(sense: &Sense, rival: &Sense, places: &Places, at_fault: &HashSet<(DocumentId, usize)>) -> Wording {
    let mut sites: Vec<_> = sense.sites.iter().collect();
    sites.sort_by_key(|site| std::cmp::Reverse(site.rank()));
    let placed = sites.into_iter().filter_map(|site| {
        let place = places.get(site.document, &site.span)?.clone();
        Some(Site {
            document: site.document,
            place,
            is_entry: site.entry().is_some(),
            is_at_fault: at_fault.contains(&(site.document, site.span.start)),
            description: site.entry().and_then(|entry| entry.term.definition.as_deref()).map(squeeze),
        })
    });
    let pieces = differences::pieces(sense.label, rival.label);
    Wording { long: sense.label.to_owned(), pieces, sites: placed.collect() }
}

fn summary(conflicts: &[Conflict]) -> String {
    let errors = conflicts.iter().filter(|conflict| conflict.is_likely_error).count();
    let senses = match conflicts.len() - errors {
        0 if errors == 0 => return "No conflicts.".to_owned(),
        0 => String::new(),
        rest => format!(", and {} that may have several senses", count(rest, "acronym")),
    };
    format!("{}{senses}.", count(errors, "likely error"))
}

pub fn write(
    out: &mut dyn Write,
    conflicts: &[Conflict],
    described: &[Described],
    split: &[SplitSpelling],
    format: Format,
    colour: bool,
) -> io::Result<()> {
    match format {
        Format::Human => human::write(out, conflicts, described, split, colour),
        Format::Short => formats::short(out, conflicts, described, split),
        Format::Markdown => formats::markdown(out, conflicts, described, split),
        Format::Csv => formats::csv(out, conflicts, described, split),
        Format::Json => formats::json(out, conflicts, described, split),
    }
}
