//! Conflicts for other programs, a pull request or a spreadsheet.

use std::io::{self, Write};

use serde_json::json;

use super::descriptions::{self, Described, Description};
use super::spellings::{self, MOST_TERMS, SpellingForm, SplitSpelling};
use super::{Conflict, MOST_FORMS, MOST_PLACES, Site, Wording, differences};
use crate::findings::Place;
use crate::output::record::Record;
use crate::output::text::{location, printable};
use crate::output::{escape, json, listed, sheet};

/// Stands where a conflict of long forms has `error` or `senses`.
const DEFINITIONS: &str = "definitions";
const SPELLINGS: &str = "spellings";

pub fn short(
    out: &mut dyn Write,
    conflicts: &[Conflict],
    described: &[Described],
    split: &[SplitSpelling],
) -> io::Result<()> {
    for conflict in conflicts {
        let forms = conflict.forms.iter().take(MOST_FORMS).map(|form| form.long.clone());
        let forms: Vec<String> = forms.chain(conflict.left_off()).collect();
        writeln!(out, "{}", printable(&format!("{} ({}): {}", conflict.short, conflict.likely(), forms.join(" | "))))?;
    }
    for each in described {
        let forms = each.forms.iter().take(MOST_FORMS).map(|form| form.text.clone());
        let forms: Vec<String> = forms.chain(each.left_off()).collect();
        writeln!(out, "{}", printable(&format!("{} ({DEFINITIONS}): {}", each.term, forms.join(" | "))))?;
    }
    for each in split.iter().take(MOST_TERMS) {
        writeln!(out, "{}", printable(&format!("{} ({SPELLINGS}): {}", each.term(), counted(each).join(" | "))))?;
    }
    Ok(())
}

fn counted(split: &SplitSpelling) -> Vec<String> {
    split.forms.iter().take(MOST_FORMS).map(|form| format!("{} ({})", form.text, form.places.len())).collect()
}

pub fn json(
    out: &mut dyn Write,
    conflicts: &[Conflict],
    described: &[Described],
    split: &[SplitSpelling],
) -> io::Result<()> {
    let form = |form: &Wording| {
        let sites: Vec<_> = form.sites.iter().map(|site| json::Site::from(&*site.place)).collect();
        json!({ "long": form.long, "sites": sites })
    };
    let conflict = |conflict: &Conflict| {
        let forms: Vec<_> = conflict.forms.iter().map(form).collect();
        json!({ "short": conflict.short, "likely": conflict.likely(), "forms": forms })
    };
    let description = |form: &Description| {
        let sites: Vec<_> = form.places.iter().map(|place| json::Site::from(&**place)).collect();
        json!({ "definition": form.text, "sites": sites })
    };
    let term = |each: &Described| json!({ "term": each.term, "forms": each.forms.iter().map(description).collect::<Vec<_>>() });
    let conflicts: Vec<_> = conflicts.iter().map(conflict).collect();
    let spelling = |form: &SpellingForm| {
        let sites: Vec<_> = form.places.iter().map(|place| json::Site::from(&**place)).collect();
        json!({ "text": form.text, "count": sites.len(), "sites": sites })
    };
    let spelled = |each: &SplitSpelling| json!({ "term": each.term(), "forms": each.forms.iter().map(spelling).collect::<Vec<_>>() });
    let (described, split): (Vec<_>, Vec<_>) =
        (described.iter().map(term).collect(), split.iter().map(spelled).collect());
    json::write(out, &json!({ "conflicts": conflicts, "definitions": described, "spellings": split }))
}

pub fn markdown(
    out: &mut dyn Write,
    conflicts: &[Conflict],
    described: &[Described],
    split: &[SplitSpelling],
) -> io::Result<()> {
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
    markdown_descriptions(out, described)?;
    let Some(summary) = spellings::summary(split) else { return Ok(()) };
    let row = |each: &SplitSpelling| vec![escape::comment(each.term()), escape::comment(&counted(each).join(", "))];
    let (header, rows) = (["Term", "Spellings"].map(str::to_owned).to_vec(), split.iter().take(MOST_TERMS).map(row));
    write!(out, "\n## Split spellings\n\n{summary}\n\n{}", sheet::markdown([header].into_iter().chain(rows)))
}

fn markdown_descriptions(out: &mut dyn Write, described: &[Described]) -> io::Result<()> {
    let Some(summary) = descriptions::summary(described) else { return Ok(()) };
    writeln!(out, "\n## Differing descriptions\n\n{summary}")?;
    let row = |form: &Description| {
        let places = form.places.iter().take(MOST_PLACES).map(|place| escape::comment(&location(place)));
        vec![escape::comment(&form.text), listed(places, form.places.len())]
    };
    for each in described {
        writeln!(out, "\n### {}: {}\n", escape::comment(&each.term), escape::comment(&each.verdict()))?;
        let header = ["Description", "Where"].map(str::to_owned).to_vec();
        write!(out, "{}", sheet::markdown([header].into_iter().chain(each.forms.iter().take(MOST_FORMS).map(row))))?;
        each.left_off().map_or(Ok(()), |line| writeln!(out, "\n…{line}."))?;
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

pub fn csv(
    out: &mut dyn Write,
    conflicts: &[Conflict],
    described: &[Described],
    split: &[SplitSpelling],
) -> io::Result<()> {
    let header = [
        "short",
        "likely",
        "long",
        "differs",
        "places",
        "file",
        "line",
        "column",
        "glossary",
        "entry",
        "entry_file",
        "definition",
    ];
    let rows = conflicts.iter().flat_map(|conflict| conflict.forms.iter().flat_map(|form| csv_rows(conflict, form)));
    sheet::csv(
        out,
        [header.map(str::to_owned).to_vec()]
            .into_iter()
            .chain(rows)
            .chain(described.iter().flat_map(csv_descriptions))
            .chain(split.iter().flat_map(csv_spellings)),
    )
}

fn csv_descriptions(described: &Described) -> Vec<Vec<String>> {
    let row = |form: &Description, place: &Place| {
        let [places, line, column] = [form.places.len(), place.start.line, place.start.column].map(|n| n.to_string());
        [&described.term, DEFINITIONS, "", "", &places, &place.file, &line, &column, "yes", "", "", &form.text]
            .map(str::to_owned)
            .to_vec()
    };
    described.forms.iter().flat_map(|form| form.places.iter().map(move |place| row(form, place))).collect()
}

/// A spelling stands in the column of long forms.
fn csv_spellings(split: &SplitSpelling) -> Vec<Vec<String>> {
    let row = |form: &SpellingForm, place: &Place| {
        let [places, line, column] = [form.places.len(), place.start.line, place.start.column].map(|n| n.to_string());
        [split.term(), SPELLINGS, &form.text, "", &places, &place.file, &line, &column, "no", "", "", ""]
            .map(str::to_owned)
            .to_vec()
    };
    split.forms.iter().flat_map(|form| form.places.iter().map(move |place| row(form, place))).collect()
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
            site.description.clone().unwrap_or_default(),
        ]
    };
    form.sites.iter().map(row).collect()
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.to_owned()
}
