//! Whether a page also has a spelling in its code. Then the prose may name that class, key or folder.

use std::sync::Arc;

use foldhash::HashMap;
use memchr::memmem;

use crate::facts::{Facts, Marks};
use crate::index::DocumentId;

/// How far back the start of an address is looked for.
const LONGEST_ADDRESS: usize = 200;

pub struct Echoes<'a> {
    read: &'a dyn Fn(DocumentId) -> Option<Arc<String>>,
    /// The page that was last asked about, its source if that could be read, and the answers so far.
    page: Option<DocumentId>,
    source: Option<Arc<String>>,
    known: HashMap<String, bool>,
}

impl<'a> Echoes<'a> {
    pub fn new(read: &'a dyn Fn(DocumentId) -> Option<Arc<String>>) -> Self {
        Self { read, page: None, source: None, known: HashMap::default() }
    }

    /// Also true of a page that can no longer be read.
    pub fn has(&mut self, page: DocumentId, facts: &Facts, written: &str) -> bool {
        if self.page.replace(page) != Some(page) {
            self.source = (self.read)(page);
            self.known.clear();
        }
        let Some(source) = &self.source else { return true };
        *self.known.entry(written.to_owned()).or_insert_with(|| is_in_code(source, facts, written))
    }
}

fn is_in_code(source: &str, facts: &Facts, written: &str) -> bool {
    memmem::find_iter(source.as_bytes(), written).any(|at| {
        let (before, after) = (&source.as_bytes()[..at], &source.as_bytes()[at + written.len()..]);
        // `Json` is a part of `toJsonText`, but not of `Jsonnet`.
        let starts_part =
            written.starts_with(char::is_uppercase) || !before.last().is_some_and(u8::is_ascii_alphabetic);
        let is_part = starts_part && !after.first().is_some_and(u8::is_ascii_lowercase);
        let is_prose =
            || facts.tokens[facts.tokens_in(&(at..at + 1))].iter().any(|token| !token.has(Marks::IDENTIFIER));
        let is_in_address = || {
            let own = before.iter().rev().take(LONGEST_ADDRESS).take_while(|byte| !byte.is_ascii_whitespace()).count();
            memmem::find(&before[at - own..], b"://").is_some()
        };
        is_part && !is_prose() && !is_in_address()
    })
}
