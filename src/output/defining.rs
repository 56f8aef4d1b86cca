//! The sentence of the docs that best says what a term is.

use std::sync::Arc;

use super::quotes::{Quote, Quotes};
use super::{Subject, uses};
use crate::findings::Place;
use crate::language::{dictionary, inflection, squeeze};

/// A term is defined early or not at all, and each page is parsed again to quote it.
const MOST_USES: usize = 400;

/// The sentence, and where the term stands in it.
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
        let quote = quotes.of(page, place);
        Some((rank(&quote, long)?, squeeze(&[quote.before, quote.focus, quote.after].concat()), place))
    });
    ranked.min_by_key(|(rank, ..)| *rank).map(|(_, sentence, place)| (sentence, place.clone()))
}

/// 0 for `The ZRT is a list of zones.`, 1 if the term is the subject of another verb, and 2 if it is only spelled out.
fn rank(quote: &Quote, long: Option<&str>) -> Option<u8> {
    let (before, after) = (squeeze(&quote.before).to_lowercase(), squeeze(&quote.after).to_lowercase());
    let is_whole = after.ends_with('.') && !before.contains('…') && !after.contains('…');
    let long = long.filter(|_| is_whole).map(str::to_lowercase);
    let spelled_out = long.and_then(|long| match before.strip_suffix(&format!("{long} (")) {
        Some(before) => Some((before.trim_end(), after.strip_prefix(')')?)),
        None => Some((before.as_str(), after.strip_prefix(&format!("({long})"))?)),
    });
    let (opening, rest) = spelled_out.unwrap_or((&before, &after));
    let is_subject = is_whole && (opening.is_empty() || dictionary::is_article(opening));
    match rest.split_whitespace().collect::<Vec<_>>()[..] {
        ["is", article, ..] if is_subject && dictionary::is_article(article) => Some(0),
        [verb, _, ..] if is_subject && spelled_out.is_some() && verb.ends_with('s') => Some(1),
        _ => spelled_out.map(|_| 2),
    }
}
