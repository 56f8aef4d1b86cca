//! The words in which one long form differs from another.

use serde::Serialize;
use similar::{Algorithm, DiffTag};

use crate::index::senses::{MOST_COMPARED, Sense};
use crate::language::fit::{self, Part};
use crate::language::{dictionary, forms};

#[derive(Serialize)]
pub struct Piece {
    pub text: String,
    pub differs: bool,
}

/// What the `nth` sense is compared with: the first, and for the first itself the nearest other.
pub fn rival<'i, 'a>(senses: &[&'i Sense<'a>], nth: usize) -> &'i Sense<'a> {
    let others = senses.iter().skip(1).take(if nth == 0 { MOST_COMPARED } else { 0 });
    others.rev().max_by_key(|other| senses[0].form.likeness(&other.form)).unwrap_or(&senses[0])
}

/// `long` in pieces, by turns shared with `rival` and not. Case, plurals and small words are no difference.
pub fn pieces(long: &str, rival: &str) -> Vec<Piece> {
    let (own, theirs) = (main_words(long), main_words(rival));
    let folded = |words: &[Part]| words.iter().map(|word| forms::fold(word.text)).collect::<Vec<_>>();
    let (mut pieces, mut at) = (Vec::new(), 0);
    for change in similar::capture_diff_slices(Algorithm::Myers, &folded(&own), &folded(&theirs)) {
        let words = &own[change.old_range()];
        if let (Some(first), Some(last), false) = (words.first(), words.last(), change.tag() == DiffTag::Equal) {
            let end = last.start + last.text.len();
            pieces.push(Piece { text: long[at..first.start].to_owned(), differs: false });
            pieces.push(Piece { text: long[first.start..end].to_owned(), differs: true });
            at = end;
        }
    }
    pieces.push(Piece { text: long[at..].to_owned(), differs: false });
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}

fn main_words(long: &str) -> Vec<Part<'_>> {
    fit::parts(long).into_iter().filter(|part| !dictionary::is_small(part.text)).collect()
}

/// The pieces as one text, each as `shared` or `differing` writes it.
pub fn joined(pieces: &[Piece], shared: impl Fn(&str) -> String, differing: impl Fn(&str) -> String) -> String {
    pieces.iter().map(|piece| if piece.differs { differing(&piece.text) } else { shared(&piece.text) }).collect()
}

#[cfg(test)]
mod tests {
    fn marked(long: &str, rival: &str) -> String {
        super::joined(&super::pieces(long, rival), str::to_owned, |words| format!("[{words}]"))
    }

    #[test]
    fn only_other_wording_is_marked() {
        assert_eq!(marked("Zone-Coherent Buses", "zone coherence bus"), "Zone-[Coherent] Buses");
        assert_eq!(marked("table of zone routes", "table for zone rules"), "table of zone [routes]");
        assert_eq!(marked("Zone Routing Table", "Zone Table"), "Zone [Routing] Table");
        assert_eq!(marked("Zone Table", "Zone Routing Table"), "Zone Table");
        assert_eq!(marked("zero round trip", "Zone Routing Table"), "[zero round trip]");
    }
}
