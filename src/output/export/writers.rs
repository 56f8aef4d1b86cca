//! Entries in each format.

use foldhash::HashSet;

use super::{Format, pages};
use crate::glossary::Case;
use crate::language::casing::Casing;
use crate::language::{Article, dictionary, squeeze};
use crate::output::record::Record;
use crate::output::text::printable;
use crate::output::{escape, sheet};

type Field = fn(&Record) -> String;

/// Each field's header in a table, and its text.
pub const FIELDS: [(&str, Field); 10] = [
    ("Term", |entry| entry.name.clone()),
    ("Long form", |entry| entry.long.clone().unwrap_or_default()),
    ("Definition", |entry| entry.definition.clone().unwrap_or_default()),
    ("Also", |entry| entry.also.join("; ")),
    ("Avoid", |entry| entry.avoid.join("; ")),
    ("Case", |entry| entry.case_name().unwrap_or_default().to_owned()),
    ("Paths", |entry| entry.paths.join("; ")),
    ("Long-also", |entry| entry.long_also.join("; ")),
    ("Plural", |entry| entry.plural.clone().unwrap_or_default()),
    ("Article", |entry| entry.article.map(Article::text).unwrap_or_default().to_owned()),
];

pub fn write(all: &[Record], format: Format, only_abbreviations: bool) -> String {
    // A table with the first four columns is read back cell by cell, with nothing guessed.
    let (title, least) = if only_abbreviations { ("Abbreviations", 2) } else { ("Glossary", 4) };
    // Written as a term, a word that is only rejected would turn into one that is approved.
    let entries: Vec<&Record> = all.iter().filter(|entry| !entry.is_rejected).collect();
    match format {
        Format::Toml => entries.iter().map(|entry| entry.toml().join("\n") + "\n").collect::<Vec<_>>().join("\n"),
        Format::Csv => {
            let mut bytes = Vec::new();
            sheet::csv(&mut bytes, rows(&entries, least)).expect("the rows are of one width, and memory takes them");
            String::from_utf8_lossy(&bytes).into_owned()
        }
        Format::Markdown => format!("# {title}\n\n{}", sheet::escaped_markdown(rows(&entries, least))),
        Format::Rst => pages::rst(&entries, title),
        Format::Myst => pages::myst(&entries, title),
        Format::Asciidoc => pages::asciidoc(&entries, title),
        Format::Mkdocs => mkdocs(&entries),
        Format::Vale => {
            vale(entries.iter().flat_map(|entry| accepted(entry).map(|spelling| accepting(spelling, entry.case))))
        }
        Format::ValeReject => {
            vale(all.iter().flat_map(|entry| rejected(entry).map(|spelling| rejecting(spelling, entry))))
        }
        Format::Tbx => tbx(&entries, title),
    }
}

pub fn accepted(entry: &Record) -> impl Iterator<Item = &String> {
    [&entry.name].into_iter().chain(&entry.also)
}

pub fn rejected(entry: &Record) -> impl Iterator<Item = &String> {
    accepted(entry).filter(|_| entry.is_rejected).chain(&entry.avoid)
}

/// The header and the entries. After the first `least`, a column that no entry fills is left out.
fn rows<'a>(entries: &'a [&Record], least: usize) -> impl Iterator<Item = Vec<String>> + 'a {
    let is_filled = |field: Field| entries.iter().any(|entry| !field(entry).is_empty());
    let columns: Vec<_> =
        FIELDS[..least].iter().chain(FIELDS[least..].iter().filter(|(_, field)| is_filled(*field))).collect();
    let header = columns.iter().map(|(header, _)| (*header).to_owned()).collect();
    [header].into_iter().chain(entries.iter().map(move |entry| columns.iter().map(|(_, field)| field(entry)).collect()))
}

/// A tooltip has one text: the first sense's long form, or else its definition.
fn mkdocs(entries: &[&Record]) -> String {
    let mut seen = HashSet::default();
    let tips =
        entries.iter().filter_map(|entry| Some((&entry.name, entry.long.as_ref().or(entry.definition.as_ref())?)));
    let tips = tips.filter(|(name, _)| !name.contains([']', '\\']) && seen.insert(*name));
    tips.map(|(name, tip)| format!("{}\n", printable(&squeeze(&format!("*[{name}]: {tip}"))))).collect()
}

/// One regular expression a line.
fn vale(patterns: impl Iterator<Item = String>) -> String {
    let mut seen = HashSet::default();
    patterns
        .filter(|line| !line.is_empty() && seen.insert(line.clone()))
        .map(|line| format!("{}\n", printable(&line)))
        .collect()
}

fn escaped(spelling: &str) -> String {
    let mut pattern = String::new();
    for c in squeeze(spelling).chars() {
        let is_special = "\\.+*?()|[]{}^$".contains(c) || c == '#' && pattern.is_empty();
        pattern.extend(is_special.then_some('\\').into_iter().chain([c]));
    }
    pattern
}

/// Vale holds every use to an accepted spelling, even of plain English and at the start of a sentence.
fn accepting(spelling: &str, case: Case) -> String {
    let (pattern, mut words) = (escaped(spelling), spelling.split([' ', '-']));
    match pattern.chars().next() {
        Some(_) if case == Case::Any || case == Case::Auto && words.clone().all(dictionary::is_ordinary) => {
            format!("(?i){pattern}")
        }
        Some(first @ 'a'..='z')
            if words.next().is_some_and(|word| Casing::of(word) == Casing::Lower && dictionary::is_ordinary(word)) =>
        {
            format!("[{first}{}]{}", first.to_ascii_uppercase(), &pattern[1..])
        }
        _ => pattern,
    }
}

/// Vale rejects only the case that is listed. It joins the lines into one regex, so a flag must stay in its group.
fn rejecting(spelling: &str, entry: &Record) -> String {
    let is_exact = match entry.is_rejected {
        true => entry.case == Case::Exact,
        false => accepted(entry).any(|fine| fine.eq_ignore_ascii_case(spelling)),
    };
    let pattern = escaped(as_vale_rejects(spelling));
    let has_own_case = is_exact || entry.case != Case::Any && Casing::of(spelling) == Casing::Capitals;
    if has_own_case || pattern.is_empty() { pattern } else { format!("(?i:{pattern})") }
}

/// To Vale a match ends with a word, so it would never find `e.g.` before a space.
pub fn as_vale_rejects(spelling: &str) -> &str {
    spelling.trim_end_matches('.')
}

fn tbx(entries: &[&Record], title: &str) -> String {
    let concepts: String = entries.iter().enumerate().map(|(nth, entry)| concept(nth + 1, entry)).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tbx type="TBX-Basic" style="dca" xml:lang="en" xmlns="urn:iso:std:iso:30042:ed-2">
  <tbxHeader>
    <fileDesc>
      <sourceDesc><p>{title}, exported by glosslint</p></sourceDesc>
    </fileDesc>
  </tbxHeader>
  <text>
    <body>
{concepts}    </body>
  </text>
</tbx>
"#
    )
}

fn concept(number: usize, entry: &Record) -> String {
    let term = |text: &String, kind: Option<&str>, status: &str| {
        let kind = kind.map(|kind| format!(r#"<termNote type="termType">{kind}</termNote>"#)).unwrap_or_default();
        let status = format!(r#"<termNote type="administrativeStatus">{status}Term-admn-sts</termNote>"#);
        format!("<termSec><term>{}</term>{kind}{status}</termSec>", escape::xml(text))
    };
    let definition = |text: &String| format!(r#"<descrip type="definition">{}</descrip>"#, escape::xml(text));
    let mut lines: Vec<String> = entry.definition.iter().map(definition).collect();
    lines.push(term(&entry.name, entry.long.as_ref().map(|_| "acronym"), "preferred"));
    lines.extend(entry.long.iter().map(|long| term(long, Some("fullForm"), "preferred")));
    lines.extend(entry.also.iter().map(|also| term(also, None, "admitted")));
    lines.extend(entry.avoid.iter().map(|avoid| term(avoid, None, "deprecated")));
    let lines: String = lines.iter().map(|line| format!("          {line}\n")).collect();
    format!(
        "      <conceptEntry id=\"c{number}\">\n        <langSec xml:lang=\"en\">\n{lines}        </langSec>\n      </conceptEntry>\n"
    )
}
