//! Conflicts for a terminal.

use std::io::{self, Write};

use super::descriptions::{self, Described};
use super::spellings::{self, MOST_TERMS, SplitSpelling};
use super::{Conflict, MOST_FORMS, MOST_PLACES, Wording, differences};
use crate::language::{count, squeeze};
use crate::output::text::{location, printable};

const BOLD: &str = "1";
const MARKED: &str = "1;4;33";
const FAINT: &str = "2";
const LINE_WIDTH: usize = 78;

pub fn write(
    out: &mut dyn Write,
    conflicts: &[Conflict],
    described: &[Described],
    split: &[SplitSpelling],
    colour: bool,
) -> io::Result<()> {
    for conflict in conflicts {
        writeln!(out, "{}: {}\n", styled(&conflict.short, BOLD, colour), conflict.verdict())?;
        forms(out, conflict, colour)?;
        let settlement = &conflict.settlement;
        writeln!(out, "\n  {}", printable(&settlement.advice(&settlement.shown)))?;
        if !settlement.entry.is_empty() {
            writeln!(out)?;
            settlement.entry.iter().try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))?;
            writeln!(out)?;
        }
        writeln!(out, "  {}\n", settlement.then)?;
    }
    described.iter().try_for_each(|each| descriptions(out, each, colour))?;
    split.iter().take(MOST_TERMS).try_for_each(|each| split_spelling(out, each, colour))?;
    writeln!(out, "{}", super::summary(conflicts))?;
    descriptions::summary(described)
        .into_iter()
        .chain(spellings::summary(split))
        .try_for_each(|line| writeln!(out, "{line}"))
}

fn split_spelling(out: &mut dyn Write, split: &SplitSpelling, colour: bool) -> io::Result<()> {
    writeln!(out, "{}: {}\n", styled(split.term(), BOLD, colour), count(split.forms.len(), "spelling"))?;
    for form in split.forms.iter().take(MOST_FORMS) {
        writeln!(out, "  {}   {}", printable(&form.text), count(form.places.len(), "place"))?;
        let sentence =
            form.places.iter().take(1).map(|place| format!("{}: {}", location(place), squeeze(&place.excerpt)));
        places(out, sentence, colour)?;
    }
    writeln!(out)
}

fn descriptions(out: &mut dyn Write, described: &Described, colour: bool) -> io::Result<()> {
    writeln!(out, "{}: {}\n", styled(&described.term, BOLD, colour), printable(&described.verdict()))?;
    for form in described.forms.iter().take(MOST_FORMS) {
        wrapped(&form.text).iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
        places(out, form.places.iter().map(|place| location(place)), colour)?;
    }
    described.left_off().map_or(Ok(()), |line| writeln!(out, "  {line}"))?;
    writeln!(out)
}

/// A description in lines that are short enough to read.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < LINE_WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn places(out: &mut dyn Write, all: impl ExactSizeIterator<Item = String>, colour: bool) -> io::Result<()> {
    let more = (all.len() > MOST_PLACES).then(|| format!("and {} more", all.len() - MOST_PLACES));
    all.take(MOST_PLACES).chain(more).try_for_each(|line| writeln!(out, "      {}", styled(&line, FAINT, colour)))
}

fn forms(out: &mut dyn Write, conflict: &Conflict, colour: bool) -> io::Result<()> {
    let shown = || conflict.forms.iter().take(MOST_FORMS);
    let width = |form: &Wording| {
        let brackets = if colour { 0 } else { 2 * form.pieces.iter().filter(|piece| piece.differs).count() };
        form.long.chars().count() + brackets
    };
    let widest = shown().map(width).max().unwrap_or(0);
    for form in shown() {
        let marked = match colour {
            true => {
                differences::joined(&form.pieces, |words| printable(words).into(), |words| styled(words, MARKED, true))
            }
            false => printable(&differences::joined(&form.pieces, str::to_owned, |words| format!("[{words}]"))).into(),
        };
        let backing = if form.is_in_glossary() { ", in a glossary" } else { "" };
        let padding = " ".repeat(widest - width(form));
        writeln!(out, "  {marked}{padding}   {}{backing}", count(form.sites.len(), "place"))?;
        let lines =
            form.sites.iter().map(|site| location(&site.place) + if site.is_entry { " (glossary entry)" } else { "" });
        places(out, lines, colour)?;
    }
    conflict.left_off().map_or(Ok(()), |line| writeln!(out, "  {line}"))
}

fn styled(text: &str, style: &str, colour: bool) -> String {
    if colour { format!("\x1b[{style}m{}\x1b[0m", printable(text)) } else { printable(text).into_owned() }
}
