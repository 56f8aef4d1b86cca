//! Splitting text into words. URLs, paths, addresses and flags fall away here, whatever the markup.

use super::sieve::{Sieve, alphanumerics};
use crate::base::{OPAQUE, Span};
use crate::source::scan;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WordKind {
    Plain,
    /// Part of a name all in lower case, joined by hyphens or a slash: `vllm-ascend`.
    Slug,
    /// Has a dot, colon or underscore inside: `Node.js`, `build.rs`, `MAX_LEN`. Only a term spelled the same matches.
    Identifier,
}

pub trait Sink {
    fn word(&mut self, range: Span, kind: WordKind);
    fn not_prose(&mut self, _range: Span) {}
}

impl Sink for Vec<Span> {
    fn word(&mut self, range: Span, _: WordKind) {
        self.push(range);
    }
}

/// The words of a short text, such as a term.
pub fn ranges(text: &str) -> Vec<Span> {
    let mut found = Vec::new();
    Splitter::new(text).split(0..text.len(), &mut found);
    found
}

/// A text, ready to have parts of it split into words.
pub struct Splitter<'a> {
    text: &'a str,
    sieve: Sieve,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, sieve: Sieve::of(text.as_bytes()) }
    }

    #[inline]
    pub fn split(&self, range: Span, sink: &mut impl Sink) {
        let mut at = range.start;
        while at < range.end {
            let plain = self.sieve.plain_words(at..range.end);
            plain.words().for_each(|word| sink.word(word, WordKind::Plain));
            at = plain.end;
            if plain.is_cut_short {
                at = next_chunk(self.text, at..range.end, sink);
            }
        }
    }
}

/// Reads the chunk that `range` starts with, and returns where the next may begin.
#[inline(never)]
fn next_chunk(text: &str, range: Span, sink: &mut impl Sink) -> usize {
    let mut end = scan::first(text.as_bytes(), range.clone(), |bytes| !scan::within(bytes, b'!', b'~'));
    if text.as_bytes().get(end).is_none_or(|&byte| byte == b' ' || byte == b'\n') {
        chunk(text, range.start..end, sink);
        return end + 1;
    }
    let until = |from: usize, is_in: bool| text[from..range.end].find(|c| is_in_chunk(c) == is_in).map(|at| from + at);
    end = until(end, false).unwrap_or(range.end);
    chunk(text, range.start..end, sink);
    until(end, true).unwrap_or(range.end)
}

/// Letters of scripts that put spaces between words. Chinese and Japanese part English words as a space does.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || !c.is_ascii() && (c < '\u{2000}' && c.is_alphanumeric() || matches!(c, '\u{300}'..='\u{36F}' | '\u{AD}'))
}

fn is_in_chunk(c: char) -> bool {
    c.is_ascii_graphic() || is_letter(c) || c == '’' || c == OPAQUE
}

/// A run of text with no space in it.
fn chunk(text: &str, range: Span, sink: &mut impl Sink) {
    let chunk = &text[range.clone()];
    let bytes = chunk.as_bytes();
    let has = bytes.iter().fold(0, |has, &byte| has | CLASSES[usize::from(byte)]);
    if has & LETTER == 0 && !chunk.contains(is_letter) && !chunk.contains(['[', '(', ':']) {
        return;
    }
    if has & (SYMBOL | NOT_ASCII | SLASH | JOINER) == 0
        && bytes[0] != b'-'
        && !bytes.array_windows().any(|two| two == b"--")
    {
        return hyphenated(text, range, has, sink);
    }
    let is_address = has & SLASH != 0 && bytes.array_windows().any(|three| three == b"://");
    if is_address || has & JOINER != 0 && chunk.trim_start_matches('(').starts_with("www.") {
        return sink.not_prose(range);
    }
    if has & MAY_PART == 0 {
        return segment(text, range, sink);
    }
    let mut from = 0;
    let may_part = |&at: &usize| bytes.get(at).is_none_or(|&byte| CLASSES[usize::from(byte)] & MAY_PART != 0);
    for at in (0..=bytes.len()).filter(may_part) {
        let is_dash = at > 0 && bytes[at..].starts_with(b"--") && bytes[at - 1].is_ascii_alphanumeric();
        let is_ellipsis = bytes[at..].starts_with(b"...");
        if at < from
            || !is_dash && !is_ellipsis && bytes.get(at).is_some_and(|byte| CLASSES[usize::from(*byte)] & SYMBOL == 0)
        {
            continue;
        }
        // `name()` and `name[0]` are code.
        let is_call = matches!(bytes[at..], [b'(', b')', ..] | [b'[', b']', ..]) || bytes[..from].ends_with(b"][");
        if is_call && from < at {
            sink.not_prose(range.start + from..range.start + at);
        } else if from < at {
            segment(text, range.start + from..range.start + at, sink);
        }
        from = (at + 1 + usize::from(is_dash) + 2 * usize::from(is_ellipsis)).min(bytes.len());
    }
}

const LETTER: u8 = 1;
const CAPITAL: u8 = 1 << 1;
const HYPHEN: u8 = 1 << 2;
const SLASH: u8 = 1 << 3;
/// What makes an identifier.
const JOINER: u8 = 1 << 4;
const SYMBOL: u8 = 1 << 5;
const NOT_ASCII: u8 = 1 << 6;
/// What may end a segment: a bracket, a comma and their kin, or a doubled hyphen or dot.
const MAY_PART: u8 = 1 << 7;

/// Each byte's class, so that one pass tells which of the slower tests a run of text needs.
const CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([NOT_ASCII; 256], 0);
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'0'..=b'9' => LETTER,
            b'A'..=b'Z' => LETTER | CAPITAL,
            b'-' => HYPHEN | MAY_PART,
            b'/' => SLASH,
            b'.' => JOINER | MAY_PART,
            b'_' | b':' => JOINER,
            b'(' | b')' | b'[' | b']' | b',' | b';' | b'"' | b'!' | b'?' | b'|' | b'`' => SYMBOL | MAY_PART,
            _ => SYMBOL,
        };
        byte += 1;
    }
    classes
};

/// A run of text with no space, bracket or comma in it.
fn segment(text: &str, range: Span, sink: &mut impl Sink) {
    let unquoted = text[range.clone()].trim_start_matches(['\'', '’', '*']);
    let start = range.end - unquoted.len();
    let body = unquoted.trim_end_matches(['.', ':', '\'', '’', '*']);
    let body = body.strip_suffix("'s").or_else(|| body.strip_suffix("’s")).unwrap_or(body);
    let has = body.bytes().fold(0, |has, byte| has | CLASSES[usize::from(byte)]);
    if has & LETTER == 0 && !body.contains(is_letter) {
        return;
    }
    // A flag starts with a hyphen, and the name of an emoji with a colon.
    if has & (SYMBOL | NOT_ASCII) != 0 && is_code(body)
        || body.starts_with(['-', ':'])
        || has & SLASH != 0 && is_path(body)
    {
        return sink.not_prose(start..start + body.len());
    }
    if has & (SYMBOL | NOT_ASCII | SLASH | JOINER) == 0 {
        return hyphenated(text, start..start + body.len(), has, sink);
    }
    let is_slug = has & (HYPHEN | SLASH) != 0 && has & CAPITAL == 0;
    let mut at = start;
    for name in body.split('/') {
        if name.contains(['_', '.', ':']) {
            sink.word(at..at + name.len(), WordKind::Identifier);
        } else {
            compound(name, at, if is_slug { WordKind::Slug } else { WordKind::Plain }, sink);
        }
        at += name.len() + 1;
    }
}

/// A run of letters, digits and hyphens, which `has` those classes.
fn hyphenated(text: &str, range: Span, has: u8, sink: &mut impl Sink) {
    let kind = if has & (HYPHEN | CAPITAL) == HYPHEN { WordKind::Slug } else { WordKind::Plain };
    let mut at = range.start;
    while at < range.end {
        let length = alphanumerics(&text.as_bytes()[at..]).min(range.end - at);
        if length > 0 {
            sink.word(at..at + length, kind);
        }
        at += length + 1;
    }
}

/// Addresses, variables, placeholders and anchors.
fn is_code(body: &str) -> bool {
    body.bytes()
        .any(|byte| matches!(byte, b'@' | b'\\' | b'=' | b'$' | b'%' | b'<' | b'>' | b'{' | b'}' | b'~' | b'^' | b'*'))
        || !body.is_ascii() && body.contains(OPAQUE)
        || body.starts_with(['#', '&'])
        || body.trim_end_matches('#').contains('#')
}

/// `/srv/x`, `src/main.rs` and `a/b/c` are paths; `TCP/IP` and `and/or` are words.
fn is_path(body: &str) -> bool {
    let is_deep = body.bytes().filter(|&byte| byte == b'/').count() > 1;
    body.starts_with('/')
        || body.ends_with('/')
        || body.contains(['.', '_', ':'])
        || is_deep && body.split('/').any(|name| !name.contains(char::is_uppercase))
}

/// The words of `name`, which starts at `offset`. `R&D`, `don't`, `C++` and `C#` are one word each.
fn compound(name: &str, offset: usize, kind: WordKind, sink: &mut impl Sink) {
    let mut start = None;
    for (at, c) in name.char_indices().chain([(name.len(), ' ')]) {
        let after = name.get(at + c.len_utf8()..).unwrap_or_default();
        let binds = start.is_some()
            && match c {
                '&' | '\'' | '’' => after.starts_with(is_letter),
                '+' | '#' => after.is_empty() || after.starts_with(['+', '-']),
                _ => false,
            };
        if is_letter(c) || binds {
            start.get_or_insert(at);
        } else if let Some(start) = start.take() {
            sink.word(offset + start..offset + at, kind);
        }
    }
}

/// `O’Reilly` for `O'Reilly`, and the reverse.
pub fn with_other_apostrophe(text: &str) -> Option<String> {
    let swap = |own: char, other: &str| text.contains(own).then(|| text.replace(own, other));
    swap('\'', "’").or_else(|| swap('’', "'"))
}

#[cfg(test)]
mod tests {
    fn words(text: &str) -> Vec<&str> {
        super::ranges(text).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn addresses_paths_and_flags_fall_away() {
        assert_eq!(words("see https://a.b/c, me@a.b, /srv/x, C:\\x, --flag, <NAME> or f()"), ["see", "or"]);
    }

    #[test]
    fn symbols_that_belong_to_a_word_stay() {
        assert_eq!(
            words("C++, R&D (TCP/IP) and the NPU's Node.js."),
            ["C++", "R&D", "TCP", "IP", "and", "the", "NPU", "Node.js"]
        );
    }

    #[test]
    fn chinese_and_no_break_spaces_part_words() {
        assert_eq!(words("使用NPU（a\u{a0}b）。"), ["NPU", "a", "b"]);
    }
}
