//! Where a new entry goes: in the run that is most like it, and in alphabetical order if that run is.

use super::Edit;
use super::listing::{Entry, Layout, Listing};
use super::template::{self, NewEntry};
use crate::source::lines::Line;

/// An acronym goes among acronyms and a word among words, and then with most others.
pub fn run_for<'l, 'a>(listing: &'l Listing<'a>, has_long_form: bool) -> Option<&'l [Entry<'a>]> {
    let alike = |run: &&[Entry]| run.iter().filter(|entry| entry.term.long.is_some() == has_long_form).count();
    let runs = listing.runs().filter(|run| run.iter().any(|entry| !entry.term.is_rejected));
    runs.max_by_key(|run| (alike(run), run.len()))
}

fn key(headword: &str) -> String {
    headword
        .chars()
        .filter(|c| c.is_alphanumeric() || *c == ' ')
        .flat_map(char::to_lowercase)
        .collect::<String>()
        .trim()
        .to_owned()
}

/// An entry is sorted by the words that it starts with.
fn keys(listing: &Listing, run: &[Entry]) -> Vec<String> {
    let first = |entry: &Entry| match entry.layout {
        Layout::Term if listing.is_declared(entry) => key(Line::at(listing.text, entry.head).text),
        _ => key(entry
            .term
            .long
            .as_ref()
            .filter(|long| long.span.start < entry.term.span.start)
            .map_or(&entry.term.name, |long| &long.text)),
    };
    run.iter().map(first).collect()
}

/// How many entries come before the new one. A few that are out of order do not make a run unsorted.
fn position(keys: &[String], new: &str) -> Option<usize> {
    let in_order = keys.windows(2).filter(|pair| pair[0] <= pair[1]).count();
    if in_order * 5 < (keys.len() - 1) * 4 {
        return None;
    }
    let gains = keys.iter().scan(0_isize, |gain, key| {
        *gain += if key.as_str() <= new { 1 } else { -1 };
        Some(*gain)
    });
    std::iter::once(0).chain(gains).enumerate().max_by_key(|(_, gain)| *gain).map(|(at, _)| at)
}

/// The ways to put `new` among `run`, the likeliest first.
pub fn insertions(listing: &Listing, run: &[Entry], new: &NewEntry) -> Vec<Edit> {
    let (text, keys, own) = (listing.text, keys(listing, run), key(&new.sorts_as));
    let sorted = position(&keys, &own);
    let at = sorted.unwrap_or(run.len());
    let (before, after) = (at.checked_sub(1).map(|at| &run[at]), run.get(at));
    let shares_initial = |at: usize| keys.get(at).is_some_and(|key| key.chars().next() == own.chars().next());
    let (follows, precedes) = (at > 0 && shares_initial(at - 1), shares_initial(at));
    let section =
        sorted.filter(|_| !follows && !precedes).and_then(|_| in_new_section(listing, run, before, &own, new));
    let placed = gaps(listing, run).into_iter().filter_map(|gap| match (before, after) {
        (None, Some(after)) => Some((after.lines.start, [&new.lines, gap].concat())),
        (_, Some(after)) if precedes && !follows => Some((after.lines.start, [&new.lines, gap].concat())),
        (before, _) => Some((before?.lines.end, [gap, &new.lines].concat())),
    });
    let on_its_own_line = |(at, lines): (usize, String)| match at == 0 || text[..at].ends_with('\n') {
        true => (at..at, lines),
        false => (at..at, format!("\n{}", lines.trim_end_matches('\n'))),
    };
    section.into_iter().chain(placed).map(on_its_own_line).collect()
}

/// The blank lines that part the entries.
fn gaps(listing: &Listing, run: &[Entry]) -> Vec<&'static str> {
    let between = run.windows(2).filter_map(|pair| listing.text.get(pair[0].lines.end..pair[1].lines.start));
    let blank = between.filter(|gap| gap.trim().is_empty()).map(|gap| &"\n\n\n"[..gap.matches('\n').count().min(3)]);
    let is_one_line = Line::at(listing.text, run[0].lines.start).next == run[0].lines.end;
    match (template::by_count(blank).first(), run[0].layout) {
        (Some((gap, _)), _) => vec![gap],
        (None, Layout::Row) => vec![""],
        (None, Layout::Item | Layout::Term) if is_one_line => vec!["", "\n"],
        (None, _) => vec!["\n"],
    }
}

/// Under a heading for its first letter, in a glossary that has one for each letter in use.
fn in_new_section(
    listing: &Listing,
    run: &[Entry],
    before: Option<&Entry>,
    key: &str,
    new: &NewEntry,
) -> Option<(usize, String)> {
    let (text, letters) = (listing.text, listing.letters());
    let initial = key.chars().next().filter(|initial| initial.is_alphabetic())?;
    // From a letter's heading to its first entry: perhaps a table's header, or the start of a directive.
    let opening = |&(letter, start): &(char, usize)| {
        let first = run.iter().position(|entry| entry.lines.start > start)?;
        let is_own = letters.iter().all(|(_, other)| !(start + 1..run[first].lines.start).contains(other));
        is_own.then_some((letter, start, first))
    };
    let (letter, start, first) = letters.iter().rev().find_map(opening)?;
    let opening = with_letter(&text[start..run[first].lines.start], letter, initial);
    if let Some((_, own)) = letters.iter().find(|(letter, _)| letter.to_lowercase().eq([initial])) {
        let same = text[*own..].split_inclusive('\n').zip(opening.split_inclusive('\n'));
        let heading: usize = same.take_while(|(one, other)| one == other).map(|(line, _)| line.len()).sum();
        let heading = text[*own..own + heading].trim_end().len();
        let heading = heading + text[own + heading..].find('\n')? + 1;
        return Some((own + heading, [opening.get(heading..)?, &new.lines].concat()));
    }
    // And from the entry above that heading: perhaps the end of a table.
    let closing = first.checked_sub(1).and_then(|last| text.get(run[last].lines.end..start));
    let closing = closing.filter(|closing| !closing.contains(char::is_alphanumeric)).unwrap_or("\n");
    Some(match before {
        Some(before) => (before.lines.end, [closing, &opening, &new.lines].concat()),
        None => (letters[0].1, [&opening, &new.lines, closing].concat()),
    })
}

/// `text` with `new` wherever `old` stands alone, in that case.
fn with_letter(text: &str, old: char, new: char) -> String {
    let swapped = |word: &str| {
        let letter = word.trim_end_matches(|c: char| !c.is_alphanumeric());
        match letter.parse::<char>() {
            Ok(own) if own.to_lowercase().eq(old.to_lowercase()) => {
                let new = if own.is_uppercase() { new.to_uppercase().collect() } else { new.to_string() };
                new + &word[letter.len()..]
            }
            _ => word.to_owned(),
        }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric()).map(swapped).collect()
}
