//! A first native glossary, from what the pages say. What needs a decision is written as a comment, since an entry
//! would settle it.

use std::cmp::Reverse;
use std::sync::Arc;

use super::record::{self, Record};
use super::undefined::{self, Undefined};
use super::{Subject, listed};
use crate::findings::{Diagnostic, Place, Places};
use crate::index::senses::{Acronym, Sense};
use crate::language::count;
use crate::output::text::printable;

/// Opens the comment above an entry that is commented out until someone completes it.
const UNDECIDED: &str = "DECIDE:";

/// Whether `text` is a draft with such an entry. One that has no other is not broken, though it gives no terms.
pub fn is_undecided(text: &str) -> bool {
    text.lines().filter_map(|line| line.strip_prefix("# ")).any(|comment| comment.starts_with(UNDECIDED))
}

const MOST_PLACES: usize = 2;
const MOST_FORMS: usize = 8;

#[derive(Default)]
pub struct GlossaryDraft {
    pub text: String,
    pub entries: usize,
    pub decisions: usize,
}

impl GlossaryDraft {
    /// Adds what the project's glossaries lack.
    pub fn add(&mut self, subject: &Subject, findings: &[Diagnostic]) {
        let index = &subject.index;
        let is_missing = |(short, acronym): &(&&str, &Acronym)| {
            let mut sites = acronym.senses.iter().flat_map(|sense| &sense.sites);
            !index.is_in_glossary(short) && sites.any(|site| subject.reports_on(site.document))
        };
        let defined: Vec<_> =
            index.acronyms.iter().filter(is_missing).map(|(short, acronym)| (*short, wordings(acronym))).collect();
        let senses = defined.iter().flat_map(|(_, senses)| senses.iter().take(MOST_FORMS));
        let sites = senses.flat_map(|sense| sense.sites.iter().take(MOST_PLACES));
        let places = subject.texts.places(sites.map(|site| (site.document, site.span.clone())).collect());

        self.separate();
        self.comment(&format!("Drafted by glosslint from the pages in {}/", subject.shown(subject.folder)));
        self.comment("An entry marked DECIDE is commented out, and counts for nothing until you complete it.");
        for (short, senses) in &defined {
            self.separate();
            self.defined(short, senses, &places);
        }
        for each in undefined::gather(findings, MOST_PLACES) {
            self.separate();
            self.undefined(&each);
        }
    }

    fn defined(&mut self, short: &str, senses: &[&Sense], places: &Places) {
        let origin = |sense: &Sense| {
            let sites = sense.sites.iter().take(MOST_PLACES).filter_map(|site| places.get(site.document, &site.span));
            locations(sites, sense.sites.len())
        };
        if let [sense] = senses
            && sense.is_sure()
        {
            self.comment(&format!("From {}", origin(sense)));
            self.text.extend(Record::new(short, Some(sense.label)).toml().into_iter().map(|line| line + "\n"));
            self.entries += 1;
            return;
        }
        self.decide(
            short,
            &match senses.len() {
                1 => "may be spelled out here, but the text leaves it in doubt".to_owned(),
                many => format!("has {many} long forms. Keep one, or write an entry for each sense"),
            },
        );
        for sense in senses.iter().take(MOST_FORMS) {
            let (long, uses) = (record::assignment("long", sense.label), count(sense.sites.len(), "place"));
            self.comment(&format!("{long}  # {uses}: {}", origin(sense)));
        }
        if senses.len() > MOST_FORMS {
            self.comment(&format!("# and {} more; `glosslint conflicts` lists them", senses.len() - MOST_FORMS));
        }
    }

    fn undefined(&mut self, each: &Undefined) {
        let (pages, places) = (count(each.pages, "page"), locations(each.places.iter(), each.pages));
        self.decide(&each.name, &format!("is never defined. It is used on {pages}: {places}"));
        let remark = if each.guess.is_some() { "  # a guess from its initials" } else { "" };
        self.comment(&(record::assignment("long", each.guess.as_deref().unwrap_or_default()) + remark));
    }

    fn decide(&mut self, short: &str, why: &str) {
        self.comment(&format!("{UNDECIDED} {short} {why}."));
        Record::new(short, None).toml().iter().for_each(|line| self.comment(line));
        self.decisions += 1;
    }

    fn comment(&mut self, line: &str) {
        self.text.push_str(&format!("# {}\n", printable(line)));
    }

    fn separate(&mut self) {
        self.text.extend((!self.text.is_empty()).then_some('\n'));
    }
}

/// The commonest first. Doubtful wordings count only where there is no other.
fn wordings<'i, 'a>(acronym: &'i Acronym<'a>) -> Vec<&'i Sense<'a>> {
    let mut senses: Vec<_> = acronym.sure_senses().collect();
    if senses.is_empty() {
        senses.extend(&acronym.senses);
    }
    senses.sort_by_key(|sense| Reverse(sense.sites.len()));
    senses
}

fn locations<'a>(places: impl Iterator<Item = &'a Arc<Place>>, total: usize) -> String {
    listed(places.map(|place| format!("{}:{}", place.file, place.start.line)), total)
}
