//! What the JSON outputs share.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::text::is_control;
use crate::findings::Place;

/// Writes `value` and a line end.
pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(Inert(out), value)?;
    writeln!(out)
}

/// Escapes what JSON allows in a string but a terminal or a CI log would act on. It is given each run of text whole.
struct Inert<'a>(&'a mut dyn Write);

impl Write for Inert<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|&byte| byte < 0x7F && byte != b'#') {
            return self.0.write_all(bytes).map(|()| bytes.len());
        }
        // GitHub's runner obeys `##[` anywhere in a log.
        let text = String::from_utf8_lossy(bytes).replace("##[", "#\\u0023[");
        let is_direction_mark = |c: char| matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}');
        let mut from = 0;
        for (at, raw) in text.match_indices(|c: char| c > '~' && is_control(c) || is_direction_mark(c)) {
            self.0.write_all(&text.as_bytes()[from..at])?;
            raw.encode_utf16().try_for_each(|unit| write!(self.0, "\\u{unit:04x}"))?;
            from = at + raw.len();
        }
        self.0.write_all(&text.as_bytes()[from..]).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A list whose items are made as they are written, so that a long one takes no memory.
pub struct List<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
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
