//! YAML's events, with their places as bytes.

use saphyr_parser::{Event, Parser};

use crate::base::{Problem, Result, Span};

/// The events of `text`, up to and including the first error.
pub fn events(text: &str) -> impl Iterator<Item = Result<(Event<'_>, Span)>> {
    // The parser counts characters.
    let offsets: Vec<usize> =
        if text.is_ascii() { Vec::new() } else { text.char_indices().map(|(at, _)| at).collect() };
    let byte = move |index: usize| {
        if offsets.is_empty() { index.min(text.len()) } else { offsets.get(index).map_or(text.len(), |at| *at) }
    };
    let mut has_failed = false;
    Parser::new_from_str(text).map_while(move |event| {
        (!std::mem::replace(&mut has_failed, event.is_err())).then(|| match event {
            Ok((event, span)) => Ok((event, byte(span.start.index())..byte(span.end.index().max(span.start.index())))),
            Err(error) => Err(Problem::at(byte(error.marker().index()), format!("invalid YAML: {}", error.info()))),
        })
    })
}
