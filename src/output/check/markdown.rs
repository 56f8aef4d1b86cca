//! Markdown for a job summary or one pull request comment: an item for each fault, however many places have it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Outcome, service};
use crate::findings::{Diagnostic, Place};
use crate::language::count;
use crate::output::text::printable;

/// A GitHub comment holds 65,536 characters.
const MOST_BYTES: usize = 60_000;
const MOST_PLACES: usize = 5;
/// Shows as nothing, and parts what would otherwise be read together.
const BREAK: char = '\u{200B}';

pub fn write(out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
    let mut groups = BTreeMap::<_, Vec<&Diagnostic>>::new();
    for each in &outcome.diagnostics {
        groups.entry((Reverse(each.severity), each.rule.name(), &each.message)).or_default().push(each);
    }
    let (mut items, mut left_off) = (String::new(), 0);
    for group in groups.values() {
        match (left_off == 0).then(|| item(group, outcome)).filter(|item| items.len() + item.len() <= MOST_BYTES) {
            Some(item) => items.push_str(&item),
            None => left_off += group.len(),
        }
    }
    writeln!(out, "## glosslint\n\n{}", outcome.tally())?;
    if !items.is_empty() {
        write!(out, "\n{items}")?;
    }
    if left_off > 0 {
        writeln!(out, "\nLeft off for length: {}. `glosslint check` shows them all.", count(left_off, "finding"))?;
    }
    Ok(())
}

fn item(group: &[&Diagnostic], outcome: &Outcome) -> String {
    let place =
        |place: &Place| inert(&format!("`{}:{}`", service::path(place, outcome).replace('`', "'"), place.start.line));
    let first = group[0];
    let mut places: Vec<String> = group.iter().take(MOST_PLACES).map(|each| place(&each.place)).collect();
    places.extend((group.len() > MOST_PLACES).then(|| format!("and {} more", group.len() - MOST_PLACES)));
    let mut lines = vec![format!("**{}** `{}`: {}", first.severity.name(), first.rule, inert(&first.message))];
    lines.push(format!("at {}", places.join(", ")));
    let related = first.related.iter().take(MOST_PLACES);
    lines.extend(related.map(|(other, message)| format!("{}: {}", place(other), inert(message))));
    lines.extend((!first.help.is_empty()).then(|| format!("help: {}", inert(&first.help))));
    format!("- {}\n", lines.join("\n  - "))
}

/// A message as Markdown that can do nothing but show what it has between backticks as code.
pub fn inert(message: &str) -> String {
    let mut markdown = String::new();
    for (nth, part) in printable(message).split('`').enumerate().filter(|(_, part)| !part.is_empty()) {
        if nth % 2 == 0 {
            escape(part, &mut markdown);
        } else {
            markdown.extend(markdown.ends_with('`').then_some(BREAK));
            markdown.extend(["`", part, "`"]);
        }
    }
    markdown
}

/// Mentions, issue numbers and bare addresses are linked after escapes are undone, so they are broken instead.
fn escape(text: &str, markdown: &mut String) {
    for c in text.replace("://", ":\u{200B}//").replace("www.", "www\u{200B}.").chars() {
        markdown.extend("\\*_[]<>&|~$#!".contains(c).then_some('\\'));
        markdown.push(c);
        markdown.extend(matches!(c, '@' | '#').then_some(BREAK));
    }
}
