//! Output for people: one entry for each fault however many pages have it, the gravest last, and then a summary.

use std::io::{self, Write};
use std::ops::Range;

use codespan_reporting::diagnostic::{self as shown, Label};
use codespan_reporting::files::{self, Files, SimpleFile};
use codespan_reporting::term::{self, termcolor};

use super::{Outcome, digest};
use crate::base::{Rule, Severity};
use crate::findings::{Diagnostic, Fault, Place};
use crate::language::count;
use crate::output::text::{self, printable};
use crate::prose::Notebook;

/// With more faults than this, or more lines, each fault gets one line.
const MOST_IN_FULL: usize = 30;
const MOST_LINES: usize = 450;
const MOST_EXCERPTS: usize = 2;
const MOST_SIDES: usize = 6;
const MOST_LISTED: usize = 5;
const MOST_GLOSSARIES: usize = 12;

pub fn write(out: &mut dyn Write, outcome: &Outcome, colour: bool) -> io::Result<()> {
    let faults = Fault::all(&outcome.diagnostics);
    let is_brief = |faults: &[Fault]| outcome.shows_all || faults.len() <= MOST_IN_FULL;
    // The notes give way first.
    let notes = if is_brief(&faults) || outcome.lists_notes {
        0
    } else {
        faults.partition_point(|fault| fault.first().severity == Severity::Note)
    };
    let (counted, listed) = faults.split_at(notes);
    let full = is_brief(listed).then(|| in_full(listed, colour)).transpose()?;
    match full.filter(|text| outcome.shows_all || text.lines().count() <= MOST_LINES) {
        Some(text) => {
            out.write_all(text.as_bytes())?;
            digest::write(out, &[], counted)?;
        }
        None => digest::write(out, listed, counted)?,
    }
    summary(outcome).iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
}

fn in_full(faults: &[Fault], colour: bool) -> io::Result<String> {
    let mut buffer = if colour { termcolor::Buffer::ansi() } else { termcolor::Buffer::no_color() };
    for fault in faults {
        let mut excerpts = Excerpts::default();
        let entry = entry(fault, &mut excerpts);
        term::emit_to_write_style(&mut buffer, &term::Config::default(), &excerpts, &entry)
            .map_err(io::Error::other)?;
    }
    Ok(String::from_utf8_lossy(buffer.as_slice()).replace("##[", "##\u{200B}["))
}

fn entry(fault: &Fault, excerpts: &mut Excerpts) -> shown::Diagnostic<usize> {
    let (first, group) = (fault.first(), &fault.findings);
    let is_conflict = first.rule == Rule::ConflictingExpansion;
    // A conflict shows each wording once before it shows any twice.
    let mut seen = foldhash::HashSet::default();
    let (mut places, repeats): (Vec<&Diagnostic>, Vec<_>) =
        group.iter().partition(|each| !is_conflict || seen.insert(each.place.text().to_lowercase()));
    places.extend(repeats);
    let excerpted = if is_conflict { seen.len().min(MOST_SIDES) } else { MOST_EXCERPTS }.min(places.len());
    let wording = |each: &Diagnostic| {
        if is_conflict { format!("`{}`", crate::language::squeeze(each.place.text())) } else { String::new() }
    };
    let mut labels: Vec<_> =
        places[..excerpted].iter().map(|each| excerpts.label(&each.place, shown::LabelStyle::Primary, "")).collect();
    let mut said: Vec<String> = places[..excerpted].iter().map(|each| wording(each).to_lowercase()).collect();
    for (place, message) in first
        .related
        .iter()
        .filter(|(place, _)| !group.iter().take(64).any(|each| std::sync::Arc::ptr_eq(&each.place, place)))
    {
        let text = format!("`{}`", crate::language::squeeze(place.text())).to_lowercase();
        if labels.len() < excerpted + if is_conflict { MOST_SIDES } else { MOST_EXCERPTS } && !said.contains(&text) {
            labels.push(excerpts.label(place, shown::LabelStyle::Secondary, message));
            said.push(text);
        }
    }
    let mut notes = Vec::new();
    if let rest @ [_, ..] = &places[excerpted..] {
        let listed: Vec<String> = rest.iter().take(MOST_LISTED).map(|each| text::human_location(&each.place)).collect();
        let more =
            if rest.len() > MOST_LISTED { format!(", and {} more", rest.len() - MOST_LISTED) } else { String::new() };
        notes.push(format!("also at {}{more}", listed.join(", ")));
    }
    notes.extend((!first.help.is_empty()).then(|| format!("help: {}", first.help)));

    let severity = match first.severity {
        Severity::Error => shown::Severity::Error,
        Severity::Warning => shown::Severity::Warning,
        Severity::Note => shown::Severity::Note,
    };
    let notes = notes.iter().map(|note| text::without_controls(note)).collect();
    shown::Diagnostic::new(severity)
        .with_code(first.rule.name())
        .with_message(text::without_controls(&fault.title()))
        .with_labels(labels)
        .with_notes(notes)
}

fn summary(outcome: &Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    for project in &outcome.projects {
        lines.push(format!("Project {}: {}", project.folder, count(project.pages, "page")));
        let glossaries = project.glossaries.iter().take(MOST_GLOSSARIES);
        lines.extend(glossaries.map(|(path, terms)| format!("  glossary {path}: {}", count(*terms, "term"))));
        match project.glossaries.len() {
            0 => lines.push("  no glossary; `glosslint glossary draft` writes a first one".to_owned()),
            many if many > MOST_GLOSSARIES => lines.push(format!("  and {} more glossaries", many - MOST_GLOSSARIES)),
            _ => {}
        }
        lines.extend(project.skipped.iter().map(|line| format!("  {line}")));
    }
    lines.push(outcome.counts());
    lines.extend((outcome.known > 0).then(|| format!("Not shown: {} already known.", count(outcome.known, "finding"))));
    lines.extend((outcome.fixed > 0).then(|| format!("Fixed {}.", count(outcome.fixed, "finding"))));
    for (is_safe, flags) in [(true, "--fix"), (false, "--fix --unsafe-fixes")] {
        let fixable = outcome
            .diagnostics
            .iter()
            .filter(|each| !each.is_excused)
            .filter(|each| each.fix.as_ref().is_some_and(|fix| fix.is_made(true) && fix.is_safe == is_safe))
            .count();
        lines.extend((fixable > 0).then(|| format!("`{flags}` would fix {fixable}.")));
    }
    lines
}

/// Each excerpt as a file of its own that knows its true line and column. codespan would print a whole line.
#[derive(Default)]
struct Excerpts(Vec<(SimpleFile<String, String>, files::Location)>);

impl Excerpts {
    fn label(&mut self, place: &Place, style: shown::LabelStyle, message: &str) -> Label<usize> {
        let clean = |part: &str| part.split('\n').map(text::without_controls).collect::<Vec<_>>().join("\n");
        let [before, focus, after] = [place.before(), place.text(), place.after()].map(|part| match place.cell {
            Some(_) => clean(&Notebook::unescaped(part)),
            None => clean(part),
        });
        let range = before.len()..before.len() + focus.len();
        let (name, start) = text::whereabouts(place);
        let start = files::Location { line_number: start.line, column_number: start.column };
        self.0.push((SimpleFile::new(text::without_controls(&name), before + &focus + &after), start));
        Label::new(style, self.0.len() - 1, range).with_message(text::without_controls(message))
    }
}

impl<'a> Files<'a> for Excerpts {
    type FileId = usize;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, id: usize) -> Result<&'a str, files::Error> {
        Ok(self.0[id].0.name())
    }

    fn source(&'a self, id: usize) -> Result<&'a str, files::Error> {
        Ok(self.0[id].0.source())
    }

    fn line_index(&'a self, id: usize, byte: usize) -> Result<usize, files::Error> {
        self.0[id].0.line_index((), byte)
    }

    fn line_range(&'a self, id: usize, line: usize) -> Result<Range<usize>, files::Error> {
        self.0[id].0.line_range((), line)
    }

    fn line_number(&'a self, id: usize, line: usize) -> Result<usize, files::Error> {
        Ok(self.0[id].1.line_number + line)
    }

    fn location(&'a self, id: usize, _: usize) -> Result<files::Location, files::Error> {
        Ok(self.0[id].1)
    }
}
