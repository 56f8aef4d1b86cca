//! Changing an entry that is no row of a table, with as little as will do.

use super::listing::{Entry, Layout, Listing};
use super::{Edit, Wanted, template};
use crate::base::Span;
use crate::glossary::Term;
use crate::language::squeeze;

/// The ways to have `entry` say what is `wanted` of `term`, the likeliest first.
pub fn edits(listing: &Listing, run: &[Entry], entry: &Entry, term: &Term, wanted: Wanted) -> Vec<Edit> {
    let mut edits = Vec::new();
    // An entry that has nothing but its name and long form loses nothing by being written anew.
    let is_bare = |template: &String| !template.contains(char::is_alphanumeric);
    if term.definition.is_none()
        && wanted.definition.is_some()
        && template::of_entry(listing, entry, entry.head).iter().any(is_bare)
    {
        let last = term.long.iter().map(|long| long.span.end).fold(term.span.end, usize::max);
        if entry.lines == (entry.head..listing.line(last).next) {
            let entries =
                template::new_entries(listing, run, Wanted { long: wanted.long.or(term.long_text()), ..wanted }, false);
            edits.extend(entries.into_iter().map(|new| (entry.lines.clone(), new.lines)));
        }
    }
    edits.extend(in_place(listing, entry, term, wanted));
    edits
}

fn in_place(listing: &Listing, entry: &Entry, term: &Term, wanted: Wanted) -> Option<Edit> {
    let (text, wording) = (listing.text, wanted.escaped(|text| listing.escape(text)));
    let description = listing.description(term, entry.lines.clone());
    let mut changes: Vec<(Span, String)> = Vec::new();
    match (&term.long, wording.long) {
        (Some(old), Some(new)) if Some(&*old.text) != wanted.long => {
            // Markup within it would be lost.
            let written = squeeze(&text[old.span.clone()]);
            (written == old.text || written == listing.escape(&old.text)).then_some(())?;
            changes.push((old.span.clone(), new));
        }
        (None, Some(new)) => {
            let first = listing.spans[listing.block_at(description.as_ref()?.start)?].start;
            let at = if first > term.span.end && text[..first].ends_with([' ', '\n']) {
                first
            } else {
                description.as_ref()?.start
            };
            changes.push((at..at, new + ". "));
        }
        _ => {}
    }
    if let Some(new) = wording.definition {
        let long = term.long.as_ref().map(|long| &long.span);
        changes.push(match (description, long) {
            (Some(old), Some(long)) if old.start == long.start => (long.end..old.end, format!(". {new}")),
            (Some(old), _) => (old, new),
            (None, long) => {
                let end = listing.line(long?.end).end();
                (end..end, format!("{} {new}", if text[..end].ends_with('.') { "" } else { "." }))
            }
        });
    }
    let (mut lines, mut at) = (String::new(), entry.lines.start);
    for (span, new) in &changes {
        lines.extend([text.get(at..span.start)?, new]);
        at = span.end;
    }
    lines.push_str(text.get(at..entry.lines.end)?);
    let is_title_changed = changes.iter().any(|(span, _)| listing.line(span.start).start == entry.head);
    if matches!(entry.layout, Layout::Heading(_)) && is_title_changed {
        let title = lines
            .split_inclusive('\n')
            .take(text[entry.lines.start..entry.head].lines().count() + 2)
            .map(str::len)
            .sum();
        lines = template::with_underlines(&lines[..title], |width| width) + &lines[title..];
    }
    Some((entry.lines.clone(), lines))
}
