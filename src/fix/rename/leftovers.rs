//! Where the old name still stands once a file has been renamed.

use super::obstacle::Obstacle;
use super::uses::Page;
use super::wording::Renaming;
use crate::base::Span;
use crate::fix::headings::{Edited, File, Layout, Role, Stretches};

/// How far an address is looked for on each side.
const REACH: usize = 200;

/// The spans are in the file as it will be. A use that nothing else stands in the way of is put down to the markup.
pub fn find(renaming: &Renaming, file: &File, longer_terms: &[String], edited: &Edited) -> Vec<(Span, Obstacle)> {
    let text = edited.text.as_ref().unwrap_or(&file.text);
    let Some(reading) = file.reading.filter(|_| file.role != Role::Other && renaming.may_be_in(text)) else {
        let traces = renaming.traces(text);
        return Vec::from_iter(traces.first().map(|first| (first.clone(), Obstacle::NotAPage(traces.len() - 1))));
    };
    let page = Page::new(renaming, reading, longer_terms, text);
    let layout = Layout::new(text, reading, &page.prose);
    let uses = page.uses();
    let seen = Stretches::new(uses.iter().map(|each| each.span.clone()));
    let mut left = Vec::new();
    for each in uses {
        let obstacle = match (each.edits, edited.link_that_keeps(&each.span)) {
            (Ok(edits), _) if edits.is_empty() => continue,
            _ if file.role == Role::Changelog => Obstacle::Changelog,
            _ if file.role == Role::Generated => Obstacle::Generated,
            (Err(obstacle), _) => obstacle,
            (Ok(_), Some(link)) => Obstacle::Link(link.to_owned()),
            (Ok(edits), None) if !layout.has_room(&edits) => Obstacle::Column,
            (Ok(_), None) => Obstacle::Markup,
        };
        left.push((each.span, obstacle));
    }
    let (comments, code) = (Stretches::new(page.prose.comments.iter().cloned()), Stretches::of_code(&page.prose));
    let (is_silenced, directives) = (page.silencer(), page.directives());
    for span in renaming.traces(text) {
        let obstacle = match () {
            () if seen.touch(&span) || directives.touch(&span) || is_silenced(&span, &text[span.clone()]) => continue,
            () if comments.touch(&span) => Obstacle::Comment,
            () if code.touch(&span) => Obstacle::Code,
            () if is_in_address(text, &span) => Obstacle::Address,
            () if text[span.clone()].contains(' ') => Obstacle::NotProse,
            () => Obstacle::Name,
        };
        left.push((span, obstacle));
    }
    left.sort_by_key(|(span, _)| span.start);
    left
}

fn is_in_address(text: &str, span: &Span) -> bool {
    let is_inside = |c: &char| !c.is_whitespace() && !"()[]<>\"'`".contains(*c);
    let before = text[..span.start].chars().rev().take(REACH).take_while(is_inside);
    let after: String = text[span.end..].chars().take(REACH).take_while(is_inside).collect();
    let opening = text[..span.start - before.clone().map(char::len_utf8).sum::<usize>()].trim_end_matches('`');
    let is_anchor = opening.ends_with("<<")
        || opening.ends_with("[[")
        || opening.ends_with(".. ") && text[opening.len()..].starts_with('_');
    is_anchor || before.chain(after.trim_end_matches('.').chars()).any(|c| matches!(c, '/' | '#' | '.'))
}
