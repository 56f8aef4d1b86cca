//! The sentence of the docs that best says what a term is.

use std::sync::Arc;

use super::quotes::{Quote, Quotes};
use super::{Subject, uses};
use crate::findings::Place;
use crate::language::{casing, dictionary, inflection, squeeze};

/// A term is defined early or not at all, and each page is parsed again to quote it.
const MOST_USES: usize = 400;

/// What it says, and where the term stands in it.
pub fn sentence(subject: &Subject, name: &str, long: Option<&str>) -> Option<(String, Arc<Place>)> {
    let mut uses = uses::find(subject, &[vec![(name, inflection::plural(name))]]).remove(0);
    let senses = subject.index.acronyms.get(name).into_iter().flat_map(|acronym| &acronym.senses);
    let own = senses.filter(|sense| sense.wordings().any(|wording| Some(wording) == long));
    let defining: Vec<_> = own.flat_map(|sense| &sense.sites).map(|site| site.document).collect();
    uses.sort_by_key(|(page, _)| !defining.contains(page));
    uses.truncate(MOST_USES);
    let places = subject.texts.places(uses.clone());
    let placed = || uses.iter().filter_map(|(page, span)| Some((*page, places.get(*page, span)?)));
    let quotes = Quotes::gather(subject, placed().map(|(page, place)| (page, &**place)));
    let ranked = placed().filter_map(|(page, place)| {
        let (rank, text) = description(&quotes.of(page, place), long)?;
        Some((rank, text, place))
    });
    ranked.min_by_key(|(rank, ..)| *rank).map(|(_, sentence, place)| (sentence, place.clone()))
}

/// With its rank: 0 for `A list of zones.` from `The ZRT is a list of zones.`, and 1 for a whole sentence in which the
/// term is spelled out as the subject of another verb.
fn description(quote: &Quote, long: Option<&str>) -> Option<(u8, String)> {
    let (before, after) = (squeeze(&quote.before).to_lowercase(), squeeze(&quote.after).to_lowercase());
    let is_whole = after.ends_with('.') && !before.contains('…') && !after.contains('…');
    let long = long.filter(|_| is_whole).map(str::to_lowercase);
    let spelled_out = long.and_then(|long| match before.strip_suffix(&format!("{long} (")) {
        Some(before) => Some((before.trim_end(), after.strip_prefix(')')?)),
        None => Some((before.as_str(), after.strip_prefix(&format!("({long})"))?)),
    });
    let (opening, rest) = spelled_out.unwrap_or((&before, &after));
    let is_subject = is_whole && (opening.is_empty() || dictionary::is_article(opening));
    let (sentence, rest) =
        ([&*quote.before, &quote.focus, &quote.after].concat(), Vec::from_iter(rest.split_whitespace()));
    let words = Vec::from_iter(sentence.split_whitespace());
    match rest[..] {
        ["is", article, ..] if is_subject && dictionary::is_article(article) => {
            Some((0, casing::capitalise(&words.get(words.len().checked_sub(rest.len() - 1)?..)?.join(" "))))
        }
        [verb, _, ..] if is_subject && spelled_out.is_some() && verb.ends_with('s') && verb != "is" => {
            Some((1, words.join(" ")))
        }
        _ => None,
    }
}
