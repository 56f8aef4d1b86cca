//! What an export fails to hold. It is found by reading the export back, so that no loss goes unmentioned.

use std::collections::VecDeque;
use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::writers::{self, FIELDS};
use super::{Format, remark};
use crate::glossary::{self, Hint, Shape, Term, page};
use crate::language::squeeze;
use crate::output::record::Record;
use crate::prose::{self, Markup};

/// Remarks on how `text`, the export of `entries`, reads back differently. Line breaks are no difference.
pub fn of(entries: &[Record], text: &str, format: Format) -> Vec<String> {
    let terms = read_back(text, format);
    let names: HashSet<&str> = terms.iter().flat_map(Term::spellings).collect();
    let is_missing = |spelling: &str| !names.contains(squeeze(spelling).as_str());
    if format == Format::ValeReject {
        let lost = entries
            .iter()
            .flat_map(writers::rejected)
            .filter(|spelling| is_missing(writers::as_vale_rejects(spelling)));
        return remark("this format cannot hold", lost.map(String::as_str)).into_iter().collect();
    }
    let mut senses = HashMap::<String, VecDeque<Record>>::default();
    terms.iter().for_each(|term| senses.entry(squeeze(&term.name)).or_default().push_back(term.into()));
    let (mut lost, mut changed) = (Vec::new(), FIELDS.map(|_| Vec::new()));
    for entry in entries.iter().filter(|entry| !entry.is_rejected) {
        let Some(mut back) = senses.get_mut(&squeeze(&entry.name)).and_then(VecDeque::pop_front) else {
            lost.push(entry.name.as_str());
            continue;
        };
        // Vale has a line for each spelling, whose pattern says which cases pass.
        if format == Format::Vale && !entry.also.iter().any(|spelling| is_missing(spelling)) {
            (back.also, back.case) = (entry.also.clone(), entry.case);
        }
        for ((_, field), names) in FIELDS.iter().zip(&mut changed) {
            names.extend((squeeze(&field(entry)) != squeeze(&field(&back))).then_some(entry.name.as_str()));
        }
    }
    let rejected = entries.iter().filter(|entry| entry.is_rejected).map(|entry| entry.name.as_str());
    let mut remarks = vec![
        remark("only `--to vale-reject` can hold a word that is just rejected; left out", rejected),
        remark("this format leaves out, or reads back under another name, an entry of", lost),
    ];
    for ((header, _), names) in FIELDS.iter().zip(changed) {
        remarks.push(remark(&format!("this format loses or changes `{}` of", header.to_lowercase()), names));
    }
    remarks.into_iter().flatten().collect()
}

/// The terms that `text` gives as a named glossary.
fn read_back(text: &str, format: Format) -> Vec<Term> {
    let data = |shape| glossary::read_data(Path::new(""), text, &Hint { shape: Some(shape), ..Hint::default() });
    let page = |markup| page::read(text, &prose::read(text, markup, &[]), &Hint { is_named: true, ..Hint::default() });
    let contents = match format {
        Format::Toml => data(Shape::Toml),
        Format::Csv => data(Shape::Csv),
        Format::Vale | Format::ValeReject => data(Shape::Vale),
        Format::Tbx => data(Shape::Tbx),
        Format::Markdown | Format::Myst | Format::Mkdocs => page(Markup::Markdown),
        Format::Rst => page(Markup::Rst),
        Format::Asciidoc => page(Markup::Asciidoc),
    };
    contents.map(|contents| contents.terms).unwrap_or_default()
}
