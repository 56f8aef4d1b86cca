//! Conflicts for other programs, a pull request or a spreadsheet.

use std::io::{self, Write};

use serde_json::json;

use super::{Conflict, MOST_FORMS, MOST_PLACES, Site, Wording, differences};
use crate::output::record::Record;
use crate::output::text::{location, printable};
use crate::output::{escape, json, listed, sheet};

pub fn short(out: &mut dyn Write, conflicts: &[Conflict]) -> io::Result<()> {
    for conflict in conflicts {
        let forms = conflict.forms.iter().take(MOST_FORMS).map(|form| form.long.clone());
        let forms: Vec<String> = forms.chain(conflict.left_off()).collect();
        writeln!(out, "{}", printable(&format!("{} ({}): {}", conflict.short, conflict.likely(), forms.join(" | "))))?;
    }
    Ok(())
}

pub fn json(out: &mut dyn Write, conflicts: &[Conflict]) -> io::Result<()> {
    let form = |form: &Wording| {
        let sites: Vec<_> = form.sites.iter().map(|site| json::Site::from(&*site.place)).collect();
        json!({ "long": form.long, "sites": sites })
    };
    let conflict = |conflict: &Conflict| {
        let forms: Vec<_> = conflict.forms.iter().map(form).collect();
        json!({ "short": conflict.short, "likely": conflict.likely(), "forms": forms })
    };
    json::write(out, &json!({ "conflicts": conflicts.iter().map(conflict).collect::<Vec<_>>() }))
}

pub fn markdown(out: &mut dyn Write, conflicts: &[Conflict]) -> io::Result<()> {
    writeln!(out, "## Conflicting long forms\n\n{}", super::summary(conflicts))?;
    for conflict in conflicts {
        writeln!(out, "\n### {}: {}\n", escape::comment(&conflict.short), conflict.verdict())?;
        let header = ["Long form", "Places", "In a glossary", "Where"].map(str::to_owned).to_vec();
        let rows = conflict.forms.iter().take(MOST_FORMS).map(markdown_row);
        write!(out, "{}", sheet::markdown([header].into_iter().chain(rows)))?;
        conflict.left_off().map_or(Ok(()), |line| writeln!(out, "\n…{line}."))?;
        let settlement = &conflict.settlement;
        writeln!(out, "\n{}", settlement.advice(&escape::comment(&settlement.shown)))?;
        // No line of an entry starts with text from the docs, so none can close the fence.
        if !settlement.entry.is_empty() {
            writeln!(out, "\n```sh\n{}\n```\n", settlement.entry.join("\n"))?;
        }
        writeln!(out, "{}", settlement.then)?;
    }
    Ok(())
}

fn markdown_row(form: &Wording) -> Vec<String> {
    let location = |site: &Site| escape::comment(&location(&site.place));
    vec![
        differences::joined(&form.pieces, escape::comment, |words| format!("**{}**", escape::comment(words))),
        form.sites.len().to_string(),
        yes_or_no(form.is_in_glossary()),
        listed(form.sites.iter().take(MOST_PLACES).map(location), form.sites.len()),
    ]
}

pub fn csv(out: &mut dyn Write, conflicts: &[Conflict]) -> io::Result<()> {
    let header =
        ["short", "likely", "long", "differs", "places", "file", "line", "column", "glossary", "entry", "entry_file"];
    let rows = conflicts.iter().flat_map(|conflict| conflict.forms.iter().flat_map(|form| csv_rows(conflict, form)));
    sheet::csv(out, [header.map(str::to_owned).to_vec()].into_iter().chain(rows))
}

/// Each row has the entry that would make its own long form the right one.
fn csv_rows(conflict: &Conflict, form: &Wording) -> Vec<Vec<String>> {
    let differing: Vec<&str> = form.pieces.iter().filter(|piece| piece.differs).map(|piece| &*piece.text).collect();
    let row = |site: &Site| {
        vec![
            conflict.short.clone(),
            conflict.likely().to_owned(),
            form.long.clone(),
            differing.join("; "),
            form.sites.len().to_string(),
            site.place.file.to_string(),
            site.place.start.line.to_string(),
            site.place.start.column.to_string(),
            yes_or_no(site.is_entry),
            Record::new(&conflict.short, Some(&form.long)).toml().join("\n"),
            conflict.settlement.shown.clone(),
        ]
    };
    form.sites.iter().map(row).collect()
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.to_owned()
}
