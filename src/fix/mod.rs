//! Fixes: which edits may be made, and making them without harm to the markup. Nothing here writes a file.

mod commonmark;
mod edits;
mod grammar;
pub mod headings;
pub mod rename;
mod structure;
pub mod term_fixes;

use std::path::PathBuf;

pub use edits::{has_markup, make_edits};
pub use grammar::wider_span;
use structure::Structure;

use crate::base::Span;
use crate::prose::Markup;

/// How often a page of `bytes` may be parsed again to find the edits that change its structure.
fn most_trials(bytes: usize) -> usize {
    ((32 << 20) / bytes.max(1)).clamp(32, 2048)
}

/// `text` with as many of `edits` as leave its structure alone, and how many those were.
pub fn apply(text: &str, markup: Markup, fields: &[String], edits: Vec<(Span, &str)>) -> (String, usize) {
    let structure = |text: &str| Structure::of(text, markup, fields);
    let before = structure(text);
    let kept = harmless_subset(text, &apart(edits), |trial| structure(&splice(text, trial)) == before);
    (splice(text, &kept), kept.len())
}

/// As many of the `changes` to `text` as are harmless together, in their order.
fn harmless_subset<T: Clone>(text: &str, changes: &[T], are_harmless: impl Fn(&[T]) -> bool) -> Vec<T> {
    let (mut kept, mut untried) = (Vec::new(), vec![changes]);
    // All at once; failing that, each half, and so on.
    for _ in 0..most_trials(text.len()) {
        let Some(batch) = untried.pop() else { break };
        let trial = [kept.as_slice(), batch].concat();
        if are_harmless(&trial) {
            kept = trial;
        } else if batch.len() > 1 {
            let (first, second) = batch.split_at(batch.len() / 2);
            untried.extend([second, first]);
        }
    }
    kept
}

/// The edits in order, with none that overlap. Of two that disagree on one span neither is made; of two that nest, the
/// outer is, and the next round sees what is left.
fn apart(mut edits: Vec<(Span, &str)>) -> Vec<(Span, &str)> {
    edits.sort_by_key(|(span, replacement)| (span.start, std::cmp::Reverse(span.end), *replacement));
    edits.dedup();
    let mut edits: Vec<_> = edits
        .chunk_by(|one, next| one.0 == next.0)
        .filter(|same| same.len() == 1)
        .map(|same| same[0].clone())
        .collect();
    edits.dedup_by(|later, kept| later.0.start < kept.0.end);
    edits
}

fn splice(text: &str, edits: &[(Span, impl AsRef<str>)]) -> String {
    let (mut spliced, mut from) = (String::with_capacity(text.len()), 0);
    for (span, replacement) in edits {
        spliced.extend([&text[from..span.start], replacement.as_ref()]);
        from = span.end;
    }
    spliced + &text[from..]
}

/// A file before and after its fixes.
#[derive(Clone)]
pub struct Rewrite {
    pub path: PathBuf,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    pub fixes: usize,
}
