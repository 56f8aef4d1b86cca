//! What the JSON outputs share.

use std::io::{self, Write};

use serde::Serialize;

use crate::findings::Place;

/// Writes `value` and a line end.
pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    // GitHub's runner obeys `##[` anywhere in a log. In JSON that can only be inside a string, where an escape hides it.
    writeln!(out, "{}", serde_json::to_string_pretty(value)?.replace("##[", "#\\u0023["))
}

#[derive(Serialize)]
pub struct Site<'a> {
    file: &'a str,
    line: usize,
    column: usize,
}

impl<'a> From<&'a Place> for Site<'a> {
    fn from(place: &'a Place) -> Self {
        Self { file: &place.file, line: place.start.line, column: place.start.column }
    }
}
