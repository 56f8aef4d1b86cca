//! Telling a long form from a description. A wrong long form raises false errors, so in doubt there is none.

use super::field::Field;
use super::sentences;
use super::words::WORDS;
use crate::base::range_in;
use crate::language::casing::{self, Casing};
use crate::language::fit::{self, Cost, Fit, Short};
use crate::language::{dictionary, kinds, phrases};

/// How far into a description a long form is looked for.
const OPENING: usize = 400;
/// In bytes, of a label before the long form.
const LONGEST_FIELD: usize = 24;
/// What a fit may cost beyond the usual limit when the glossary all but says that it is the long form.
const LEEWAY: Cost = 6;
/// The most that a fit of initials and small words costs.
const CLEAN: Cost = 3;

/// What it costs for `long` to spell out `short`, if it does.
pub fn cost(short: &str, long: &str) -> Option<Cost> {
    let is_shorter = short.len() + 2 < long.len() && !long.contains(short);
    let letters = Short::new(short).filter(|_| is_shorter && is_abbreviation(short))?;
    letters.whole(long).filter(|&cost| cost <= letters.limit())
}

/// The long form that a description opens with or announces.
pub fn in_description<'a>(name: &str, description: Field<'a>) -> Option<Field<'a>> {
    let letters = Short::new(name).filter(|_| is_abbreviation(name))?;
    let text = &description.text[..description.text.floor_char_boundary(OPENING)];
    let sentence = text.split(". ").next().unwrap_or(text);
    let (rest, is_announced) = after_preamble(name, text);
    let long = with_abbreviation(name, rest)
        .or_else(|| first_line(name, description))
        .or_else(|| before_bracket(name, sentence, letters.limit()))
        .or_else(|| opening(name, &letters, rest, is_announced))
        .or_else(|| after_field(name, &letters, text))
        .or_else(|| loose_match(name, rest))
        .or_else(|| with_vendor_prefix(name, rest))
        .or_else(|| announced(name, &letters, sentence))
        .or_else(|| before_bracket(name, text, letters.strict_limit()))
        .or_else(|| in_bracket(name, &letters, text))?;
    Some(description.part(long)).filter(|long| !is_a_name_in_code(*long))
}

/// `Sensors: Tide Gauge Unit`, whose first word says what field the acronym is from.
fn after_field<'a>(name: &str, letters: &Short, text: &'a str) -> Option<&'a str> {
    let (_, rest) =
        text.split_once(": ").filter(|(field, _)| field.len() < LONGEST_FIELD && !field.contains(['.', ',']))?;
    let fitting = opening(name, letters, rest, false).filter(|long| is_clean(name, long));
    fitting.or_else(|| loose_match(name, text).and_then(|_| loose_match(name, rest)))
}

/// `tide gauge util` in code type is a command, however well it spells `TGU`. reST sets titles in such type too.
fn is_a_name_in_code(long: Field) -> bool {
    long.is_code() && !(long.text.contains(' ') && casing::is_title_case(long.text))
}

/// `Pier No. Allocation` and `U.S. Tide Survey`, which would be cut at the dot.
fn with_abbreviation<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let sentence = sentences::split_first(text).0;
    let last_dot = sentence.rfind(". ")? + 2;
    let long = &sentence[..last_dot + phrases::first_phrase(&sentence[last_dot..]).split(',').next()?.len()];
    // The abbreviation need give no letter, as in `HO7` for `Harbour Order No. 7`.
    let others: Vec<&str> = long.split_whitespace().filter(|word| !word.ends_with('.')).collect();
    let fits = cost(name, long).or_else(|| cost(name, &others.join(" "))).is_some();
    (casing::is_title_case(long) && !long.contains(['(', ':']) && fits).then_some(long)
}

/// A cell may have the long form on a line of its own, above the definition.
fn first_line<'a>(name: &str, description: Field<'a>) -> Option<&'a str> {
    let (line, rest) = description.text.split_once('\n').filter(|_| description.is_data())?;
    let line = line.trim_end_matches([' ', '\r', '.', ':']);
    (rest.trim_start().contains(' ') && is_clean(name, line) && first_phrase(line) == line).then_some(line)
}

/// The acronym that is spelled out in the midst of a long form, as in `Serial TG (Tide Gauge) Link`, with its own.
pub fn nested(description: Field) -> Option<(Field, Field)> {
    let (before, rest) = description.text[..description.text.floor_char_boundary(100)].split_once(" (")?;
    let ((start, short), (long, after)) = (before.rsplit_once(' ')?, rest.split_once(") ")?);
    let is_in_a_name =
        casing::is_title_case(start) && !start.contains(['.', ':']) && after.starts_with(char::is_uppercase);
    (is_in_a_name && kinds::looks_like_acronym(short) && cost(short, long).is_some())
        .then(|| (description.part(short), description.part(long)))
}

/// A long form that its column declares, less an article before it and a remark after it.
pub fn stated<'a>(name: &str, cell: Field<'a>) -> Field<'a> {
    let is_set_off = |long: &Field| {
        let range = range_in(cell.text, long.text);
        let after = cell.text[range.end..].trim_start();
        let is_list = after.starts_with(',') && !is_clean(name, long.text) && cost(name, cell.text).is_some();
        let is_first = range.start == 0 || cell.text[..range.start].eq_ignore_ascii_case("the ");
        is_first && !is_list && (after.is_empty() || after.starts_with(['(', ',', '.', ';', ':', '—']))
    };
    let is_bare = is_clean(name, cell.text) && !cell.text.ends_with('.');
    in_description(name, cell).filter(|long| !is_bare && is_set_off(long)).unwrap_or(cell)
}

/// The parts of an opening such as `Tide Table; Transit Time`, which may be a sense each.
pub fn alternatives(description: Field) -> Vec<Field> {
    let text = &description.text[..description.text.floor_char_boundary(OPENING)];
    let parts = text.split(". ").next().unwrap_or(text).split([',', ';']);
    let parts = parts.flat_map(|part| part.split(" or ")).flat_map(|part| part.split(" / "));
    parts.take(8).map(|part| description.part(phrases::first_phrase(phrases::unquoted(part)))).collect()
}

/// Whether the initials of `long` are just the letters of `short`.
pub fn is_clean(short: &str, long: &str) -> bool {
    cost(short, long).is_some_and(|cost| cost <= CLEAN)
}

/// An ordinary word or phrase has a description and no long form.
fn is_abbreviation(name: &str) -> bool {
    let is_word = |word: &str| !Casing::of(word).has_inner_capital() && dictionary::is_ordinary(word);
    let is_camel_case = || {
        Casing::of(name) == Casing::Mixed
            && fit::parts(name).iter().all(|part| part.text.len() > 2 && is_word(part.text))
    };
    !name.split([' ', '-']).all(is_word) && !is_camel_case()
}

/// `text` after `Definition:`, `TT is` or `Short for`, and whether those words promise a long form.
fn after_preamble<'a>(name: &str, text: &'a str) -> (&'a str, bool) {
    let label = |labels: &[&str]| labels.iter().find_map(|label| phrases::after(text, label));
    if let Some(rest) = WORDS.long_form_labels.iter().find_map(|label| phrases::after(text, label)) {
        return (rest, true);
    }
    let mut rest = label(&["definition:", "meaning:", "see"]).unwrap_or(text).trim_start_matches('*');
    if let Some(after) = rest.strip_prefix(name).filter(|after| after.starts_with([' ', ',', ':', '*'])) {
        rest = after.trim_start_matches([' ', ',', ':', '*']);
        if let Some(inside) = rest.strip_prefix('(') {
            return (phrases::after_lead_in(inside).map_or(inside, |(after, _)| after), true);
        }
        rest = phrases::after(rest, "is").filter(|_| phrases::after_lead_in(rest).is_none()).unwrap_or(rest);
    }
    match phrases::after_lead_in(rest).filter(|(_, words)| words.contains(' ')) {
        Some((after, _)) => (after, true),
        None => (rest.strip_prefix('(').filter(|inside| first_phrase(inside).contains(' ')).unwrap_or(rest), false),
    }
}

/// `… the Tide Table (TT) …`.
fn before_bracket<'a>(name: &str, text: &'a str, limit: Cost) -> Option<&'a str> {
    let fit = phrases::long_form_ending(&text[..text.find(&format!("({name})"))?], name)?;
    (fit.cost <= limit).then(|| &text[fit.range])
}

/// `… known as TT (Tide Table) …`.
fn in_bracket<'a>(name: &str, letters: &Short, text: &'a str) -> Option<&'a str> {
    let inside = text.split_once(&format!(" {name} ("))?.1.split_once(')')?.0;
    (cost(name, inside)? <= letters.strict_limit()).then_some(inside)
}

/// `… a nested acronym for Tide Table …`, unless that is history.
fn announced<'a>(name: &str, letters: &Short, sentence: &'a str) -> Option<&'a str> {
    let (before, rest) = WORDS.long_form_lead_ins.iter().find_map(|words| sentence.split_once(&format!("{words} ")))?;
    let fit = starting(name, rest).filter(|fit| fit.cost <= letters.strict_limit())?;
    (!before.contains("ormerly") && !before.contains("riginally")).then(|| &rest[fit.range])
}

/// The best long form that `text` starts with. It never ends in a small word, as `Search and` would for `S&A`.
fn starting(name: &str, text: &str) -> Option<Fit> {
    let is_finished = |fit: &Fit| {
        let last = text[fit.range.clone()].rsplit(' ').next().unwrap_or_default();
        !matches!(last, "and" | "or" | "of" | "the" | "a" | "an" | "for" | "to")
    };
    // A slash may part two wordings, and then the first one counts.
    let first_wording = text.split('/').next().unwrap_or(text);
    let tries = [(name, text), (&name.replace('&', "a"), text), (name, first_wording)];
    let fits = tries.into_iter().filter_map(|(name, text)| phrases::long_form_starting(text, name)).filter(is_finished);
    let is_cut = |fit: &Fit| !phrases::first_phrase(&text[fit.range.end..]).is_empty();
    fits.min_by_key(|fit| (is_cut(fit), fit.cost))
}

/// The long form that `text` opens with. The less it stands apart, the better it must fit.
fn opening<'a>(name: &str, letters: &Short, text: &'a str, is_announced: bool) -> Option<&'a str> {
    let phrase = first_phrase(text);
    let is_acronym = Casing::of(name).has_inner_capital();
    let fitting = starting(name, text).and_then(|fit| {
        let (long, after) = (&text[fit.range.clone()], first_phrase(&text[fit.range.end..]));
        let is_whole = after.is_empty() || after.starts_with(',');
        let limit = match () {
            () if is_announced || is_whole && is_acronym && !describes(name, phrase) => letters.limit() + LEEWAY,
            () if describes(name, long) => CLEAN,
            // The name goes on, so its start fits only by luck.
            () if casing::is_title_case(long) && after.starts_with(char::is_uppercase) && !is_one_word(after) => CLEAN,
            () if is_acronym || is_whole => letters.strict_limit(),
            () => 0,
        };
        // A short description is the long form, with any last word that gives no letter, unless its case sets it off.
        let goes_on = phrase == text
            && is_one_word(after)
            && !(casing::is_title_case(long) && Casing::of(after) == Casing::Lower);
        (fit.cost <= limit).then(|| if goes_on { &text[fit.range.start..] } else { long })
    });
    // One long word may give every letter more cheaply than the whole name does.
    let is_whole_name = || is_acronym && casing::is_title_case(phrase) && cost(name, phrase).is_some();
    fitting.or_else(|| is_whole_name().then_some(phrase))
}

fn first_phrase(text: &str) -> &str {
    phrases::unquoted(phrases::first_phrase(text))
}

fn is_one_word(text: &str) -> bool {
    !text.is_empty() && !text.contains([' ', ',', '\n'])
}

/// Whether `phrase` reads as a description: `A table of tides`, `Tool that times`, `Typed copy of Tide Table`.
fn describes(name: &str, phrase: &str) -> bool {
    let words: Vec<&str> = phrase.split(',').next().unwrap_or_default().split_whitespace().collect();
    let is_stray = |word: &str| {
        let gives_letter = name.to_lowercase().contains(|letter| word.starts_with(letter));
        Casing::of(word) == Casing::Lower && !dictionary::is_small(word) && !gives_letter
    };
    let mut after_stray = words.iter().skip_while(|word| !is_stray(word));
    !casing::is_title_case(phrase)
        && (matches!(words.first(), Some(&("A" | "An" | "a" | "an")))
            || words.iter().any(|word| WORDS.clause_words.has(word))
            || after_stray.any(|word| Casing::of(word) == Casing::Capitalised))
}

/// `Zentrix Marine Tide Table`, whose first words give no letter.
fn with_vendor_prefix<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let phrase =
        Some(first_phrase(text)).filter(|phrase| casing::is_title_case(phrase) && kinds::looks_like_acronym(name))?;
    let fit = phrases::long_form_ending(phrase, name).filter(|fit| fit.cost <= CLEAN)?;
    let vendor: Vec<&str> = phrase[..fit.range.start].split_whitespace().collect();
    (vendor.len() <= 2 && !vendor.iter().any(|word| dictionary::is_function_word(word) || dictionary::is_small(word)))
        .then_some(phrase)
}

/// A long form that the letters alone would not find.
fn loose_match<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let whole = Some(text.trim_end_matches('.')).filter(|whole| !whole.contains([';', '(']) && !whole.contains(". "));
    let mut clauses = whole.map(phrases::unquoted).into_iter().chain([first_phrase(text)]);
    clauses.find(|clause| is_loose(name, clause) || is_numeronym(name, clause))
}

/// A name in title case that gives most of the letters, one of its first two words the first: a long form that has
/// drifted from its acronym. `Vector Core in AI Core` is no such thing for `AIV`.
pub fn is_loose(name: &str, phrase: &str) -> bool {
    if phrase.len() > 100 || !kinds::looks_like_acronym(name) || phrase.contains(name) {
        return false;
    }
    let main: Vec<&str> =
        phrase.split_whitespace().filter(|word| !dictionary::is_small(word) && *word != "&").collect();
    let capitals: Vec<char> = name.chars().filter(char::is_ascii_uppercase).collect();
    let mut unused: Vec<char> = phrase.chars().collect();
    let mut take = |letter: &&char| unused.iter().position(|c| c == *letter).map(|at| unused.swap_remove(at)).is_some();
    // In `Acronym for Tide Gauge` the first word says what the rest is, and is no part of a name.
    let mut opening = phrase.split_whitespace().skip_while(|word| dictionary::is_article(word)).take(2);
    (2..=capitals.len() + 3).contains(&main.len())
        && main.iter().all(|word| !word.starts_with(char::is_lowercase))
        && opening.any(|word| capitals.first().is_some_and(|&first| word.starts_with(first)))
        && capitals.iter().filter(&mut take).count() * 2 > capitals.len()
}

/// `K8s` for `Kubernetes`.
fn is_numeronym(name: &str, word: &str) -> bool {
    let short = || format!("{}{}{}", &word[..1], word.len() - 2, &word[word.len() - 1..]);
    word.len() > 4 && word.is_ascii() && name.eq_ignore_ascii_case(&short())
}

#[cfg(test)]
mod tests {
    use super::super::field::Value;
    use super::*;

    #[track_caller]
    fn assert_long(name: &str, description: &str, long: Option<&str>) {
        let value = Value::new(description, 0..description.len(), description);
        assert_eq!(in_description(name, value.field()).map(|long| long.text), long, "{name}: {description}");
    }

    #[test]
    fn a_long_form_opens_the_description_or_is_announced() {
        for description in [
            "Tide Gauge Unit",
            "The Tide Gauge Unit logs the water level.",
            "**Tide Gauge Unit.** It logs the water level.",
            "(Tide Gauge Unit) logs the water level",
            "Definition: Tide Gauge Unit",
            "See Tide Gauge Unit.",
            "TGU stands for Tide Gauge Unit, a logger.",
            "TGU is a dated acronym for Tide Gauge Unit.",
            "A logger. Each pier has a Tide Gauge Unit (TGU).",
            "A logger. Crews say TGU (Tide Gauge Unit).",
        ] {
            assert_long("TGU", description, Some("Tide Gauge Unit"));
        }
    }

    #[test]
    fn a_description_is_no_long_form() {
        assert_long("TGU", "A tool for tall gauges under piers", None);
        assert_long("TGU", "Tool that guards users", None);
        assert_long("OpenTGU", "Open-source rewrite of Tide Gauge Unit", None);
        assert_long("TGU", "A logger, formerly an acronym for Tide Gauge Unit", None);
        assert_long("PIV", "Vector Core in Pier Core", None);
        assert_long("Buoy", "Beacon used off yards", None);
    }

    #[test]
    fn a_long_form_is_neither_cut_short_nor_run_on() {
        assert_long("S&A", "Search and Assist", Some("Search and Assist"));
        assert_long("DAA", "The Delegated Anchor Agent/Deck Agent moors ships.", Some("Delegated Anchor Agent"));
        assert_long("TGU", "Tide Gauge Unit firmware", Some("Tide Gauge Unit"));
        assert_long("TGU", "Zentrix Marine Tide Gauge Unit", Some("Zentrix Marine Tide Gauge Unit"));
        assert_long("BSP", "A Berth Support Crew ties ships up.", None);
    }

    #[test]
    fn a_long_form_may_have_loose_match() {
        assert_long("HMS", "Harbour Mooring Plan", Some("Harbour Mooring Plan"));
        assert_long("N8n", "Navigation", Some("Navigation"));
        assert!(!is_loose("SAMM", "Regional Sea Traffic Management"));
    }

    #[test]
    fn a_stated_long_form_loses_only_its_remark() {
        let read = |text: &str| stated("TGU", Value::new(text, 0..text.len(), text).field()).clean();
        assert_eq!(read("the Tide Gauge Unit (retired)"), "Tide Gauge Unit");
        assert_eq!(read("Water Logger"), "Water Logger");
    }
}
