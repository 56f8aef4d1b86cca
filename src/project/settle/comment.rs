//! "Allow on this page": writing a `glosslint-allow` comment.

use super::toml_file::with_line_ends_of;
use crate::facts::suppressions::{self, Kind};
use crate::prose::{self, Markup, Prose};
use crate::source::lines::{self, Line};

/// Where to insert what, so that the page allows `word` and reads as it did. `None` if no such place is found.
pub fn insertion(text: &str, markup: Markup, fields: &[String], word: &str) -> Option<(usize, String)> {
    if word.is_empty() || word.contains(['"', '\n']) || word.contains("--") || word.contains("*/") {
        return None;
    }
    let before = prose::read(text, markup, fields);
    let name = if word.contains([' ', ',']) { format!("\"{word}\"") } else { word.to_owned() };
    let existing = suppressions::find(text, &before).into_iter().find(|each| each.kind == Kind::Allow);
    let extended = existing.map(|existing| (existing.span.end, format!(" {name}")));
    let comment = comment(text, markup, &format!("glosslint-allow {name}"));
    // At the top, a reST comment would swallow an indented first block.
    let added = [top(text, markup), text.len()].map(|at| (at, set_apart(text, at, markup, &comment)));
    extended.into_iter().chain(added).find(|(at, addition)| {
        let text = [&text[..*at], addition, &text[*at..]].concat();
        let after = prose::read(&text, markup, fields);
        let allows =
            |each: &suppressions::Suppression| each.kind == Kind::Allow && each.names.iter().any(|name| name == word);
        reads_the_same(&before, &after) && suppressions::find(&text, &after).iter().any(allows)
    })
}

fn comment(text: &str, markup: Markup, directive: &str) -> String {
    match markup {
        Markup::Markdown | Markup::Html | Markup::Notebook => format!("<!-- {directive} -->"),
        Markup::Mdx => format!("{{/* {directive} */}}"),
        Markup::Asciidoc => format!("// {directive}"),
        Markup::Openapi | Markup::Python => format!("# {directive}"),
        Markup::Text if !text.trim_start().starts_with(".. ") => directive.to_owned(),
        Markup::Rst | Markup::Text => format!(".. {directive}"),
    }
}

/// After what must come first: front matter, an HTML prolog, and a Markdown title, which site generators look for there.
fn top(text: &str, markup: Markup) -> usize {
    let start = prose::front_matter_span(text).map_or(0, |(_, after)| after);
    let leads = |line: &Line| match markup {
        Markup::Markdown | Markup::Mdx => line.text.starts_with("# "),
        Markup::Html => ["<?xml", "<!doctype"].iter().any(|prolog| line.text.to_lowercase().starts_with(prolog)),
        Markup::Rst | Markup::Asciidoc | Markup::Text | Markup::Notebook | Markup::Openapi => false,
        Markup::Python => line.text.starts_with('#'),
    };
    let written = lines::lines(text, start..text.len()).filter(|line| !line.is_blank());
    written.take_while(leads).last().map_or(start, |line| line.next)
}

/// The comment on a line of its own at `at`, with the blank lines that keep it out of its neighbours.
fn set_apart(text: &str, at: usize, markup: Markup, comment: &str) -> String {
    let gap = if matches!(markup, Markup::Html | Markup::Asciidoc) { "" } else { "\n" };
    let line_end = if at == 0 || text[..at].ends_with('\n') { "" } else { "\n" };
    let above = if at == 0 { "" } else { gap };
    let below = if Line::at(text, at).is_blank() { "" } else { gap };
    with_line_ends_of(text, &format!("{line_end}{above}{comment}\n{below}"))
}

fn reads_the_same(before: &Prose, after: &Prose) -> bool {
    before.text.split_whitespace().eq(after.text.split_whitespace())
        && before.blocks.iter().map(|block| block.kind).eq(after.blocks.iter().map(|block| block.kind))
}
