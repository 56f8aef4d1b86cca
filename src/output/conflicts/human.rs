//! Conflicts for a terminal.

use std::io::{self, Write};

use super::{Conflict, MOST_FORMS, MOST_PLACES, Wording, differences};
use crate::language::count;
use crate::output::text::{location, printable};

const BOLD: &str = "1";
const MARKED: &str = "1;4;33";
const FAINT: &str = "2";

pub fn write(out: &mut dyn Write, conflicts: &[Conflict], colour: bool) -> io::Result<()> {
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
    writeln!(out, "{}", super::summary(conflicts))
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
        let places = form.sites.iter().take(MOST_PLACES);
        let lines = places.map(|site| location(&site.place) + if site.is_entry { " (glossary entry)" } else { "" });
        let more = (form.sites.len() > MOST_PLACES).then(|| format!("and {} more", form.sites.len() - MOST_PLACES));
        lines.chain(more).try_for_each(|line| writeln!(out, "      {}", styled(&line, FAINT, colour)))?;
    }
    conflict.left_off().map_or(Ok(()), |line| writeln!(out, "  {line}"))
}

fn styled(text: &str, style: &str, colour: bool) -> String {
    if colour { format!("\x1b[{style}m{}\x1b[0m", printable(text)) } else { printable(text).into_owned() }
}
