//! Searching ahead for a closing mark, in linear time however many openers are never closed.

use std::cell::Cell;

use memchr::memmem;

use crate::base::Span;

/// How far a search looks once searches have used up the budget.
const SHORT_SIGHT: usize = 128;

/// Searches draw on a budget of some passes over the page, and no real page comes near it. One that succeeds is charged
/// too, since its caller may yet reject the construct and start again from the next opener.
pub struct Lookahead<'a> {
    pub text: &'a str,
    budget: Cell<usize>,
}

impl<'a> Lookahead<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::within(text, 0..text.len())
    }

    /// For reading only `span` of `text`.
    pub fn within(text: &'a str, span: Span) -> Self {
        Self { text: &text[..span.end], budget: Cell::new(span.len() * 16 + (span.len() * 64).min(1 << 20)) }
    }

    /// Runs `search` on the bytes from `from` to `limit`. It returns an offset into them, or how far it got.
    pub fn search(
        &self,
        from: usize,
        limit: usize,
        search: impl FnOnce(&'a [u8]) -> Result<usize, usize>,
    ) -> Option<usize> {
        let limit = if self.budget.get() == 0 { limit.min(from + SHORT_SIGHT) } else { limit };
        let outcome = search(self.text.as_bytes().get(from..limit.min(self.text.len()))?);
        let (Ok(passed) | Err(passed)) = outcome;
        self.budget.set(self.budget.get().saturating_sub(passed));
        Some(from + outcome.ok()?)
    }

    /// Where `closer` next begins, before `limit`.
    pub fn find_before(&self, closer: &str, from: usize, limit: usize) -> Option<usize> {
        self.search(from, limit, |bytes| find(bytes, closer.as_bytes()).ok_or(bytes.len()))
    }

    pub fn find(&self, closer: &str, from: usize) -> Option<usize> {
        self.find_before(closer, from, usize::MAX)
    }

    /// Where `closer` next begins, if no blank line comes first.
    pub fn find_in_paragraph(&self, closer: &str, from: usize) -> Option<usize> {
        let closer = closer.as_bytes();
        self.search(from, usize::MAX, |bytes| {
            for at in memchr::memchr2_iter(closer[0], b'\n', bytes) {
                if bytes[at..].starts_with(closer) {
                    return Ok(at);
                }
                if is_blank_line_after(bytes, at) {
                    return Err(at);
                }
            }
            Err(bytes.len())
        })
    }

    /// Just after the brace that closes the one at `open`, reading what lies between as JavaScript.
    pub fn balanced_braces(&self, open: usize) -> Option<usize> {
        self.search(open, usize::MAX, |bytes| braces(bytes).ok_or(bytes.len()))
    }
}

/// `memmem` costs more to set up than a near closer costs to find.
fn find(bytes: &[u8], needle: &[u8]) -> Option<usize> {
    match needle {
        [byte] => memchr::memchr(*byte, bytes),
        _ => {
            let near = &bytes[..bytes.len().min(256)];
            let found = memchr::memchr_iter(needle[0], near).find(|&at| bytes[at..].starts_with(needle));
            found.or_else(|| memmem::find(bytes, needle))
        }
    }
}

/// Whether `bytes[at]` ends a line and the next line is blank.
pub fn is_blank_line_after(bytes: &[u8], at: usize) -> bool {
    bytes[at] == b'\n' && bytes[at + 1..].iter().find(|byte| !matches!(byte, b' ' | b'\t' | b'\r')) == Some(&b'\n')
}

/// The length of the braced JavaScript that `bytes` starts with.
pub fn braces(bytes: &[u8]) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, 0);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth <= 1 => return Some(at + 1),
            b'}' => depth -= 1,
            b'/' if bytes.get(at + 1) == Some(&b'*') => at += find(&bytes[at + 2..], b"*/")? + 3,
            // A quote after a letter is an apostrophe in JSX text.
            b'\'' if at > 0 && bytes[at - 1].is_ascii_alphanumeric() => {}
            b'"' | b'\'' | b'`' => at += string_length(&bytes[at..]).map_or(0, |length| length - 1),
            // An escaped quote opens no string, or a run of them would each be read to the end.
            b'\\' => at += 1,
            _ => {}
        }
        at += 1;
    }
    None
}

fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match *bytes.get(at)? {
            b'\\' => at += 2,
            b'\n' if bytes[0] != b'`' => return None,
            byte if byte == bytes[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}
