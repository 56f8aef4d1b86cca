//! Entries as a definition list, which Sphinx and Asciidoctor publish as a glossary.

use foldhash::HashSet;

use crate::language::squeeze;
use crate::output::escape;
use crate::output::record::Record;
use crate::prose::Markup;

pub fn rst(entries: &[&Record], title: &str) -> String {
    format!("{title}\n{}\n\n.. glossary::\n{}", "=".repeat(title.len()), sphinx(entries, Markup::Rst, "   "))
}

pub fn myst(entries: &[&Record], title: &str) -> String {
    format!("# {title}\n\n```{{glossary}}{}```\n", sphinx(entries, Markup::Markdown, ""))
}

pub fn asciidoc(entries: &[&Record], title: &str) -> String {
    let entry = |(headwords, paragraphs): (Vec<String>, Vec<String>)| {
        format!("\n{}::\n{}\n", headwords.join("::\n"), paragraphs.join("\n+\n"))
    };
    let list: String = parts(entries, Markup::Asciidoc).map(entry).collect();
    format!("= {title}\n\n[glossary]{list}")
}

fn sphinx(entries: &[&Record], markup: Markup, margin: &str) -> String {
    let entry = |(headwords, paragraphs): (Vec<String>, Vec<String>)| {
        let headwords: String = headwords.iter().map(|headword| format!("{margin}{headword}\n")).collect();
        let paragraphs: Vec<String> = paragraphs.iter().map(|paragraph| format!("{margin}   {paragraph}\n")).collect();
        format!("\n{headwords}{}", paragraphs.join("\n"))
    };
    parts(entries, markup).map(entry).collect()
}

/// Each entry's headwords and paragraphs. One with nothing to say would share the next one's description, so it is left
/// out. Sphinx takes each headword once, so a further sense is told apart in brackets.
fn parts<'a>(entries: &'a [&Record], markup: Markup) -> impl Iterator<Item = (Vec<String>, Vec<String>)> + 'a {
    let mut seen = HashSet::default();
    entries.iter().enumerate().filter_map(move |(nth, entry)| {
        let escaped = |text: &String| escape::for_page(&squeeze(text), markup);
        let paragraphs: Vec<String> = entry.long.iter().chain(&entry.definition).map(escaped).collect();
        paragraphs.first()?;
        let name = match seen.insert(&entry.name) {
            true => entry.name.clone(),
            false => {
                let number = entries[..=nth].iter().filter(|other| other.name == entry.name).count();
                format!("{} ({})", entry.name, entry.long.clone().unwrap_or(number.to_string()))
            }
        };
        let also =
            entry.also.iter().filter(|also| entries.iter().all(|other| other.name != **also) && seen.insert(also));
        Some(([&name].into_iter().map(escaped).chain(also.map(escaped)).collect(), paragraphs))
    })
}
