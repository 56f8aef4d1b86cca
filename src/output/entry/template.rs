//! A new entry in the layout of its neighbours. An entry's source, with its own words taken out, is a template, and the
//! commonest template that has room for the new words is used.

use std::cmp::Reverse;

use foldhash::HashSet;
use unicode_width::UnicodeWidthStr;

use super::Wanted;
use super::listing::{Entry, Layout, Listing, is_underline};
use crate::base::Span;
use crate::source::lines;

/// These stand in a template for an entry's own words. No text that is written has control characters.
pub const NAME: &str = "\u{1}";
pub const LONG: &str = "\u{2}";
const DESCRIPTION: &str = "\u{3}";
const ANCHOR: &str = "\u{4}";

/// An entry's words, escaped.
pub struct Wording {
    pub name: String,
    pub long: Option<String>,
    pub definition: Option<String>,
}

pub struct NewEntry {
    /// Whole lines.
    pub lines: String,
    /// The words that it starts with.
    pub sorts_as: String,
}

impl NewEntry {
    pub fn new(lines: String, starts_with_long_form: bool, wanted: Wanted) -> Self {
        Self { lines, sorts_as: wanted.long.filter(|_| starts_with_long_form).unwrap_or(wanted.name).to_owned() }
    }
}

/// The commonest first, and of those the first.
pub fn by_count<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    /// Enough to show what is usual.
    const SAMPLE: usize = 400;
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items.take(SAMPLE) {
        match counts.iter_mut().find(|(other, _)| *other == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

/// Words in a template are part of the layout only if most entries have them. Otherwise they are one entry's own.
pub fn usual(templates: impl Iterator<Item = String>, entries: usize) -> Vec<String> {
    let is_usual = |(template, count): &(String, usize)| {
        !template.contains(char::is_alphanumeric) || *count > 1 && count * 2 > entries.min(100)
    };
    by_count(templates).into_iter().filter(is_usual).map(|(template, _)| template).collect()
}

fn anchor(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

/// `source`, from which the words have been taken, without the anchor that is made of `name`.
pub fn without_anchor(source: &str, name: &str) -> String {
    let anchor = anchor(name);
    let is_whole = |&(at, _): &(usize, &str)| {
        !source[..at].ends_with(char::is_alphanumeric)
            && !source[at + anchor.len()..].starts_with(char::is_alphanumeric)
    };
    match source.match_indices(&anchor).find(is_whole).filter(|_| !anchor.is_empty()) {
        Some((at, _)) => [&source[..at], ANCHOR, &source[at + anchor.len()..]].concat(),
        None => source.to_owned(),
    }
}

pub fn filled(template: &str, wording: &Wording) -> String {
    let Wording { name, long, definition } = wording;
    let template = template.replace(ANCHOR, &anchor(name)).replace(NAME, name);
    template
        .replace(LONG, long.as_deref().unwrap_or_default())
        .replace(DESCRIPTION, definition.as_deref().unwrap_or_default())
}

/// The ways to say both in one place, as templates.
pub fn bodies(wanted: Wanted) -> Vec<String> {
    match (wanted.long, wanted.definition) {
        (Some(_), Some(_)) => vec![format!("{LONG}. {DESCRIPTION}"), format!("Short for {LONG}. {DESCRIPTION}")],
        (Some(_), None) => vec![LONG.to_owned(), format!("Short for {LONG}.")],
        (None, _) => vec![DESCRIPTION.to_owned()],
    }
}

/// The entry's templates: with its long form as a part of its own, and as part of its description.
pub fn of_entry(listing: &Listing, entry: &Entry, start: usize) -> Vec<String> {
    let (text, term) = (listing.text, entry.term);
    let name = (term.span.clone(), NAME);
    let long = term.long.as_ref().map(|long| (long.span.clone(), LONG));
    let description = listing.description(term, entry.lines.clone());
    let is_plain = |at: usize| text[..at].ends_with([' ', '\t', '\n', ':', '>', '—', '–']);
    let described = |span: Span| (is_plain(span.start) && !span.is_empty()).then_some((span, DESCRIPTION));
    let slots = match (long, description) {
        (Some(long), Some(whole)) if whole.start == long.0.start => {
            let rest = text.get(long.0.end..whole.end).unwrap_or_default();
            let after = rest.trim_start_matches(|c: char| c.is_whitespace() || "*_.:—–".contains(c));
            let is_set_off = !rest[..rest.len() - after.len()].trim().is_empty();
            let after = described(whole.end - after.len()..whole.end).filter(|_| is_set_off);
            vec![after.map(|after| vec![name.clone(), long, after]), described(whole).map(|whole| vec![name, whole])]
        }
        (Some(long), Some(rest)) if long.0.end <= rest.start => {
            vec![described(rest).map(|rest| vec![name, long, rest])]
        }
        (_, Some(whole)) => vec![described(whole).map(|whole| vec![name, whole])],
        (Some(long), None) if term.definition.is_none() || entry.layout == Layout::Item => vec![Some(vec![name, long])],
        _ => Vec::new(),
    };
    let template = |mut slots: Vec<(Span, &str)>| {
        slots.sort_by_key(|(span, _)| span.start);
        let (mut template, mut at) = (String::new(), start);
        for (span, slot) in &slots {
            template.extend([text.get(at..span.start)?, slot]);
            at = span.end;
        }
        // What ends the line is layout, unless it closes a link or the like in the description.
        let rest = text.get(at..entry.lines.end)?.lines().next().unwrap_or_default();
        let is_layout = !template.ends_with(DESCRIPTION)
            || ["", "\\", "+", "<br>", "<br/>", "<br />", "</dd>"].contains(&rest.trim());
        template.extend(is_layout.then_some(rest));
        let template = without_anchor(&template.replace('\r', ""), &term.name);
        Some(if matches!(entry.layout, Layout::Heading(_)) { with_underlines(&template, |_| 2) } else { template })
    };
    slots.into_iter().flatten().filter_map(template).collect()
}

/// `text` with the lines above and below its title as long as `width` makes of the title's.
pub fn with_underlines(text: &str, width: impl Fn(usize) -> usize) -> String {
    let lines: Vec<&str> = text.split('\n').collect();
    let is_title = |line: &&&str| !line.trim().is_empty() && !is_underline(line.trim_end());
    let fitted = |(at, line): (usize, &&str)| {
        let title =
            at.checked_sub(1).map(|above| &lines[above]).filter(is_title).or(lines.get(at + 1).filter(is_title));
        match title.filter(|_| is_underline(line.trim_end()) && !line.starts_with("```")) {
            Some(title) => line[..1].repeat(width(title.trim_end().width()).max(2)) + &line[line.trim_end().len()..],
            None => (*line).to_owned(),
        }
    };
    lines.iter().enumerate().map(fitted).collect::<Vec<_>>().join("\n")
}

/// The templates for the name and one text, with `DESCRIPTION` for that text, that `template` has in it.
fn with_one_text(template: &str) -> Vec<String> {
    let parts: Vec<&str> =
        template.split(|c: char| [NAME, LONG, DESCRIPTION].iter().any(|slot| slot.starts_with(c))).collect();
    let has_name_first = template.find(NAME) < template.find(LONG).or(Some(usize::MAX));
    let of = |start: &str, between: &str, end: &str| [start, NAME, between, DESCRIPTION, end].concat();
    match parts[..] {
        [start, between, end] if has_name_first && !end.starts_with(')') => {
            vec![of(start, between, end.trim_start_matches('.'))]
        }
        [start, first, second, end] => match first.strip_suffix('(').zip(second.strip_prefix(')')) {
            Some((first, second)) => vec![of(start, &[first.trim_end(), second].concat(), end)],
            None => vec![of(start, first, end), of(start, second, end)],
        },
        _ => Vec::new(),
    }
}

/// The ways to write `wanted` among `run`, the likeliest first.
pub fn new_entries(listing: &Listing, run: &[Entry], wanted: Wanted, is_further_sense: bool) -> Vec<NewEntry> {
    let all = |start: fn(&Entry) -> usize| {
        usual(run.iter().flat_map(|entry| of_entry(listing, entry, start(entry))), run.len())
    };
    let mut templates = all(|entry| entry.lines.start);
    let has_labels = run.iter().filter(|entry| entry.lines.start < entry.head).count() * 2 > run.len();
    if has_labels {
        templates.extend(all(|entry| entry.head));
    }
    let has_room = |template: &&String| {
        (template.contains(LONG), template.contains(DESCRIPTION))
            == (wanted.long.is_some(), wanted.definition.is_some())
    };
    let mut fitting: Vec<String> = templates.iter().filter(has_room).cloned().collect();
    for template in templates.iter().flat_map(|template| with_one_text(template)) {
        let margin =
            template.split(DESCRIPTION).next().and_then(|above| above.rsplit_once('\n')).map(|(_, margin)| margin);
        let margin = margin.filter(|margin| margin.trim().is_empty() && wanted.long.and(wanted.definition).is_some());
        // A long form reads best as a paragraph of its own, where an entry can have several.
        let is_roomy = listing.is_declared(&run[0]) || matches!(run[0].layout, Layout::Heading(_));
        let paragraphs = margin.filter(|_| is_roomy).map(|margin| format!("{LONG}\n\n{margin}{DESCRIPTION}"));
        fitting.extend(paragraphs.into_iter().chain(bodies(wanted)).map(|body| template.replace(DESCRIPTION, &body)));
    }
    let is_abbreviation = listing.line(run[0].head).text.starts_with("*[");
    let wording = wanted.escaped(|text| if is_abbreviation { text.to_owned() } else { listing.escape(text) });
    // Sphinx takes each term once, so a further sense is told apart by its long form.
    let is_repeat = is_further_sense && wanted.long.is_some() && listing.is_declared(&run[0]);
    let mut entries = Vec::new();
    let mut seen = HashSet::default();
    for template in fitting.into_iter().filter(|template| seen.insert(template.clone())) {
        let template = if is_repeat { template.replacen(NAME, &format!("{NAME} ({LONG})"), 1) } else { template };
        let lines = filled(&template, &wording);
        let lines =
            if matches!(run[0].layout, Layout::Heading(_)) { with_underlines(&lines, |width| width) } else { lines };
        let is_long_first = template.find(LONG).is_some_and(|long| Some(long) < template.find(NAME));
        let wrapped = wrapped(listing, run, &lines).filter(|wrapped| *wrapped != lines);
        entries
            .extend(wrapped.into_iter().chain([lines]).map(|lines| NewEntry::new(lines + "\n", is_long_first, wanted)));
    }
    entries
}

/// `entry` with its last line wrapped as the descriptions of `run` are, if they are.
fn wrapped(listing: &Listing, run: &[Entry], entry: &str) -> Option<String> {
    let wraps = run.iter().filter_map(|entry| {
        let description = listing.description(entry.term, entry.lines.clone())?;
        let mut lines = lines::lines(listing.text, listing.line(description.start).start..description.end);
        let (first, second) = (lines.next()?, lines.next()?);
        Some((listing.text[first.start..first.end()].width(), &listing.text[second.start..second.at]))
    });
    let mut widths: Vec<usize> = wraps.clone().map(|(width, _)| width).collect();
    widths.sort_unstable();
    let width = *widths.get(widths.len() * 9 / 10)?;
    let margin = by_count(wraps.map(|(_, margin)| margin))[0].0;
    let (above, last) = entry.split_at(entry.rfind('\n').map_or(0, |at| at + 1));
    let text = last.trim_start();
    let own = &last[..last.len() - text.len()];
    let lines = wrap(text, width.max(60).saturating_sub(margin.width()));
    Some([above, own, &lines.join(&format!("\n{margin}"))].concat())
}

/// A word that is wider than `width` has a line to itself.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        // A line that starts with a mark or a number might open a list.
        let may_open_list = word.starts_with(|c: char| c.is_ascii_digit() || "-+*#=>:.|".contains(c))
            || word.len() == 2 && word.ends_with(['.', ')']);
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width || may_open_list => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
