//! The sentence around a place, without its markup.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Serialize;

use crate::base::{OPAQUE, Span};
use crate::findings::Place;
use crate::index::DocumentId;
use crate::output::Subject;
use crate::prose::{self, Piece, Prose};

/// How far a quote runs on each side of the place.
const CONTEXT_BYTES: usize = 240;

#[derive(Clone, Serialize)]
pub struct Quote {
    pub before: String,
    pub focus: String,
    pub after: String,
}

/// By document and span.
pub struct Quotes(HashMap<(DocumentId, Span), Quote>);

impl Quotes {
    pub fn gather<'a>(subject: &Subject, places: impl Iterator<Item = (DocumentId, &'a Place)>) -> Self {
        let mut by_page = BTreeMap::<DocumentId, Vec<&Span>>::new();
        places.for_each(|(document, place)| by_page.entry(document).or_default().push(&place.span));
        let mut quotes = HashMap::default();
        for (page, spans) in by_page {
            let Some((markup, _)) = &subject.index.document(page).page else { continue };
            let Some(text) = subject.texts.text(page) else { continue };
            let prose = prose::read(&text, *markup, &subject.index.config.markup.front_matter);
            let mut pieces: Vec<&Piece> = prose.pieces.iter().collect();
            pieces.sort_by_key(|piece| piece.source.start);
            quotes.extend(
                spans.into_iter().filter_map(|span| Some(((page, span.clone()), quote(&prose, &pieces, span)?))),
            );
        }
        Self(quotes)
    }

    /// A place that is no prose, as in a data file or a comment, is quoted as its source has it.
    pub fn of(&self, document: DocumentId, place: &Place) -> Quote {
        self.0.get(&(document, place.span.clone())).cloned().unwrap_or_else(|| {
            let [before, focus, after] = [place.before(), place.text(), place.after()].map(str::to_owned);
            Quote { before, focus, after }
        })
    }
}

/// Where the source's byte `at` is in the prose. `pieces` are in the order of the source.
fn in_prose(pieces: &[&Piece], at: usize) -> Option<usize> {
    let piece = pieces[..pieces.partition_point(|piece| piece.source.start <= at)].last()?;
    piece
        .source
        .contains(&at)
        .then(|| (piece.range.start + at - piece.source.start).min(piece.range.end.saturating_sub(1)))
}

fn quote(prose: &Prose, pieces: &[&Piece], span: &Span) -> Option<Quote> {
    let text = prose.text.as_str();
    let start = text.floor_char_boundary(in_prose(pieces, span.start)?);
    let end = text.ceil_char_boundary(in_prose(pieces, span.end.checked_sub(1)?)? + 1);
    let block = &prose.blocks.get(prose.blocks.partition_point(|block| block.range.end <= start))?.range;
    let (before, focus, after) = (text.get(block.start..start)?, text.get(start..end)?, text.get(end..block.end)?);
    let plain = |part: &str| part.replace(OPAQUE, "…");
    Some(Quote { before: plain(&sentence_start(before)), focus: plain(focus), after: plain(&sentence_end(after)) })
}

fn is_sentence_end(text: &str, at: usize) -> bool {
    text[at..].starts_with(['.', '!', '?']) && text[at + 1..].starts_with(char::is_whitespace)
}

fn sentence_start(before: &str) -> String {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT_BYTES))..];
    match near.char_indices().rfind(|&(at, _)| is_sentence_end(near, at)) {
        Some((at, _)) => near[at + 1..].trim_start().to_owned(),
        None if near.len() == before.len() => near.to_owned(),
        None => format!("…{}", near.split_once(' ').map_or(near, |(_, words)| words)),
    }
}

fn sentence_end(after: &str) -> String {
    let near = &after[..after.floor_char_boundary(CONTEXT_BYTES)];
    match near.char_indices().find(|&(at, _)| is_sentence_end(near, at)) {
        Some((at, _)) => near[..=at].to_owned(),
        None if near.len() == after.len() => near.to_owned(),
        None => format!("{}…", near.rsplit_once(' ').map_or(near, |(words, _)| words)),
    }
}
