//! The places where a page spells out an acronym.

use super::Marks;
use crate::base::{Span, range_in};
use crate::knowledge::acronyms;
use crate::language::fit::{Cost, Fit, Short};
use crate::language::forms::Form;
use crate::language::{self, casing, dictionary, inflection, kinds, phrases, unspaced};
use crate::prose::{Block, Kind, Prose, Style};
use crate::source::scan;

#[derive(Debug, Clone)]
pub struct Definition {
    /// As written, without markup.
    pub short: String,
    pub long: String,
    pub short_span: Span,
    pub long_span: Span,
    /// What a fix to the long form must respect.
    pub marks: Marks,
    pub certainty: Certainty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// A definition only if the project spells the acronym out the same way elsewhere.
    Doubtful,
    /// It defines the acronym, but its wording or its edges are too unsure to accuse it of a conflict.
    Likely,
    Sure,
}

impl Definition {
    /// The acronym in the singular.
    pub fn acronym(&self) -> &str {
        inflection::acronym(&self.short)
    }

    pub fn start(&self) -> usize {
        self.short_span.start.min(self.long_span.start)
    }
}

/// How much more than the limit a doubtful definition may cost.
const DOUBT: Cost = 15;

/// What marks a phrase as a definition.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    /// Brackets, or words such as `stands for`.
    Explicit,
    /// A colon, a dash or the next cell, which usually lead to something else.
    Weak,
}

/// `acronyms` are the ranges of the words with a capital inside.
pub fn find(source: &str, prose: &Prose, mut acronyms: &[Span]) -> Vec<Definition> {
    let mut finder = Finder { prose, found: Vec::new() };
    // 0xEF begins a full-width bracket.
    let mut brackets =
        scan::each(prose.text.as_bytes(), 0..prose.text.len(), |bytes| scan::is(bytes, b"([\xEF")).peekable();
    let mut equals_signs = memchr::memchr_iter(b'=', prose.text.as_bytes()).peekable();
    for block in &prose.blocks {
        let next = [brackets.peek(), equals_signs.peek(), acronyms.first().map(|range| &range.start)];
        if next.map(|at| at.copied().unwrap_or(usize::MAX)).into_iter().min() >= Some(block.range.end) {
            continue;
        }
        let text = prose.text_of(block);
        while let Some(at) = brackets.next_if(|&at| at < block.range.end) {
            finder.bracket(text, at - block.range.start);
        }
        while let Some(at) = equals_signs.next_if(|&at| at < block.range.end) {
            finder.equals_sign(text, at - block.range.start);
        }
        let (own, later) = acronyms.split_at(acronyms.iter().take_while(|range| range.start < block.range.end).count());
        acronyms = later;
        for range in own {
            finder.beside(text, range.start - block.range.start..range.end - block.range.start);
        }
    }
    prose.blocks.array_windows().for_each(|[block, next]| finder.pair(block, next));
    for abbreviation in &prose.abbreviations {
        let short = &prose.text[abbreviation.short.clone()];
        let long = language::squeeze(&html_escape::decode_html_entities(&source[abbreviation.long.clone()]));
        let fits = Short::new(short).is_some_and(|short| short.whole(&long).is_some_and(|cost| cost <= short.limit()));
        finder.found.push(Definition {
            short: language::squeeze(short),
            long,
            short_span: prose.source_span(abbreviation.short.clone()),
            long_span: abbreviation.long.clone(),
            marks: Marks::empty(),
            certainty: if fits { Certainty::Sure } else { Certainty::Likely },
        });
    }
    finder.found.sort_by_key(|found| (found.short_span.start, std::cmp::Reverse(found.certainty)));
    finder.found.dedup_by_key(|found| found.short_span.start);
    finder.found
}

struct Finder<'a> {
    prose: &'a Prose,
    found: Vec<Definition>,
}

impl Finder<'_> {
    /// Records `short` and `within[fit.range]`, which are slices of the prose, if they fit well enough.
    fn add(&mut self, short: &str, within: &str, fit: Option<Fit>, cue: Cue) -> bool {
        let Some((fit, letters)) = fit.and_then(|fit| Some((fit, Short::new(short)?))) else { return false };
        let long = &within[fit.range];
        let long = ["'s", "’s"].iter().find_map(|ending| long.strip_suffix(ending)).unwrap_or(long);
        certainty(short, &letters, long, fit.cost, cue).is_some_and(|certainty| self.record(short, long, certainty))
    }

    /// Says whether it is beyond doubt a definition.
    fn record(&mut self, short: &str, long: &str, mut certainty: Certainty) -> bool {
        let (short_range, long_range) = (range_in(&self.prose.text, short), range_in(&self.prose.text, long));
        let style = self.prose.style_in(long_range.clone());
        // Code is spelled as the program needs it: `async fn in trait`.
        if style.contains(Style::CODE) {
            certainty = certainty.min(Certainty::Likely);
        }
        self.found.push(Definition {
            short: language::squeeze(short),
            long: language::squeeze(long),
            short_span: self.prose.source_span(short_range),
            long_span: self.prose.source_span(long_range),
            marks: Marks::of_style(style),
            certainty,
        });
        certainty > Certainty::Doubtful
    }

    fn long_before(&mut self, before: &str, short: &str, cue: Cue) -> bool {
        phrases::may_be_short_form(short) && self.add(short, before, phrases::long_form_ending(before, short), cue)
    }

    fn long_after(&mut self, short: &str, after: &str, cue: Cue) -> bool {
        if !phrases::may_be_short_form(short) {
            return false;
        }
        // After a weak cue, `PR: please review this` fits too; so the phrase must end, or the letters be many.
        let stands_alone = |fit: &Fit| {
            let rest = phrases::first_phrase(&after[fit.range.end..]).trim_start();
            let is_ended =
                rest.is_empty() || rest.starts_with([',', '"', '”']) || after[fit.range.end..].starts_with('\n');
            let is_list = rest.split_once(',').is_some_and(|(word, _)| !word.contains(' '));
            cue == Cue::Explicit
                || is_ended
                || fit.cost <= 2 && (short.len() > 2 || is_list) && after[fit.range.clone()].contains(' ')
        };
        self.add(short, after, phrases::long_form_starting(after, short).filter(stands_alone), cue)
    }

    /// `long form (LF)`, `LF (long form)` and `(long form, LF)`.
    fn bracket(&mut self, text: &str, at: usize) {
        let Some(opener) = text[at..].chars().next().filter(|c| matches!(c, '(' | '[' | '（')) else { return };
        let (before, rest) = (&text[..at], &text[at + opener.len_utf8()..]);
        let rest = &rest[..rest.floor_char_boundary(160)];
        let inside = &rest
            [..scan::first(&text.as_bytes()[at + opener.len_utf8()..], 0..rest.len(), |bytes| scan::is(bytes, b")]"))];
        let inside = if inside.is_ascii() { inside } else { inside.split('）').next().unwrap_or_default() };
        let has_capital = |text: &[u8]| text.iter().fold(false, |has, byte| has | byte.is_ascii_uppercase());
        if inside.len() > 4
            && !has_capital(inside.as_bytes())
            && !has_capital(&before.as_bytes()[at.saturating_sub(5)..])
        {
            return;
        }
        let is_trade_mark = matches!(inside, "TM" | "SM") && before.ends_with(char::is_alphanumeric);
        if is_trade_mark || is_list_of_names(inside) {
            return;
        }
        let first = phrases::unquoted(inside.split([',', ';', ':', '，']).next().unwrap_or_default());
        let named = inside
            .contains([' ', '\n'])
            .then(|| phrases::after_lead_ins(inside))
            .flatten()
            .and_then(|rest| rest.split([',', ';']).next())
            .unwrap_or(first);
        let short = phrases::unquoted(named.strip_suffix("for short").unwrap_or(named));
        if self.long_before(before, short, Cue::Explicit) {
            return;
        }
        let short_before = last_name(before);
        let long = || phrases::after_lead_in(inside.trim_start()).map_or(inside, |(rest, _)| rest);
        if casing::Casing::of(short_before).has_inner_capital() && self.long_after(short_before, long(), Cue::Explicit)
        {
            return;
        }
        // `(LF for short, see below)`, `(LF 2.0)` and `(LF/Other)`.
        if let Some((word, _)) = short.split_once(|c: char| c.is_whitespace() || c == '/')
            && kinds::looks_like_acronym(word)
            && self.long_before(before, word, Cue::Weak)
        {
            return;
        }
        if let Some((long, short)) = inside.rsplit_once([',', ';', '，'])
            && kinds::looks_like_acronym(phrases::unquoted(short))
            && self.long_before(long, phrases::unquoted(short), Cue::Weak)
        {
            return;
        }
        if !inside.is_ascii() || !before.ends_with(|c: char| c.is_ascii() && c != ' ') {
            self.in_translation(before.trim_end(), inside.trim());
        }
    }

    /// `区域路由表（ZRT）`, `ZRT（区域路由表）` and `ZRT（区域路由表，Zone Routing Table）`. No letters bear a
    /// translation out, so it explains the acronym and is in no conflict.
    fn in_translation(&mut self, before: &str, inside: &str) {
        let (first, second) = inside.split_once([',', '，', '、']).unwrap_or((inside, ""));
        let is_short =
            |word: &str| word.is_ascii() && kinds::looks_like_acronym(word) && phrases::may_be_short_form(word);
        if let Some(long) = unspaced::name_ending(before).filter(|_| is_short(inside)) {
            self.record(inside, long, Certainty::Likely);
        } else if unspaced::name_ending(first).is_some_and(|name| name == first && name.chars().count() > 2) {
            let short = last_name(before);
            _ = is_short(short)
                && (self.long_after(short, second, Cue::Explicit) || self.record(short, first, Certainty::Likely));
        }
    }

    /// `LF = long form`.
    fn equals_sign(&mut self, text: &str, at: usize) {
        let short = last_name(&text[..at]);
        if kinds::looks_like_acronym(short) {
            self.long_after(short, &text[at + 1..], Cue::Weak);
        }
    }

    /// `LF: long form`, `LF stands for long form` and `long form, or LF`, for the word at `range`.
    fn beside(&mut self, text: &str, range: Span) {
        let (next, previous) = (&text.as_bytes()[range.end..], &text.as_bytes()[..range.start]);
        let may_follow_lead_in = match previous {
            [.., one, other, b' ' | b'\n'] => {
                matches!(&[*one, *other], b"or" | b"as" | b"to" | b"ed" | b"ka" | b"er" | b"th")
            }
            _ => matches!(previous, [.., b'"' | b'\'' | 0x9C]),
        };
        if may_follow_lead_in
            && !matches!(next, [b'-' | b'/', ..])
            && let Some(before) = phrases::before_lead_in(&text[..range.start])
        {
            self.long_before(before, &text[range.clone()], Cue::Weak);
        }
        if phrases::after(text[range.end..].trim_start_matches(['"', '”', ' ', '\n']), "for")
            .is_some_and(|rest| rest.starts_with("short"))
        {
            let before = phrases::unquoted(&text[..range.start]);
            self.long_before(before.strip_suffix(" or").unwrap_or(before), &text[range.clone()], Cue::Explicit);
        }
        // `Set the LF first, which stands for long form`.
        let comma = next.iter().take(32).position(|byte| matches!(byte, b',' | b'.')).filter(|&at| at > 0);
        if let Some(long) =
            comma.and_then(|at| phrases::after(text[range.end + at + 1..].trim_start(), "which stands for"))
        {
            self.long_after(&text[range.clone()], long, Cue::Explicit);
        }
        // Most acronyms are followed by a word that announces nothing.
        if matches!(next, [] | [b'.' | b')', ..])
            || matches!(next, [b' ' | b'\n', first, ..] if first.is_ascii_alphanumeric() && !matches!(first, b'h' | b'i' | b's' | b'a' | b'w'))
        {
            return;
        }
        let mut after = text[range.end..].trim_start_matches(['"', '”', '\'', '’']);
        // In `ZRT/ZRC: zone routing table`, the first of the pair is spelled out.
        if let Some(pair) = after.strip_prefix('/') {
            after = pair.trim_start_matches(|c: char| c.is_ascii_uppercase());
        }
        let rest = after.trim_start();
        let short = || last_name(&text[..range.end]);
        let mark = rest
            .chars()
            .next()
            .filter(|c| matches!(c, ':' | '：' | '–' | '—') || *c == '-' && rest.len() < after.len());
        if let Some(mark) = mark {
            self.long_after(short(), rest.trim_start_matches(mark), Cue::Weak);
        } else if let Some((long, words)) =
            phrases::after_lead_in(phrases::after(rest, "here").unwrap_or(rest).trim_start_matches([',', ' ']))
        {
            match words {
                "for" => {}
                "or" | "i.e." => _ = rest.starts_with(',') && self.long_after(short(), long, Cue::Weak),
                _ => _ = self.long_after(short(), long, Cue::Explicit),
            }
        }
        // `A ZRT is a zone routing table.`
        if let Some(long) = ["is a", "is an", "is the"].iter().find_map(|words| phrases::after(rest, words)) {
            let is_exact = |fit: &Fit| fit.cost <= 2 && range.len() > 2;
            self.add(short(), long, phrases::long_form_starting(long, short()).filter(is_exact), Cue::Weak);
        }
    }

    /// Two cells of a row, or a headword and its description.
    fn pair(&mut self, block: &Block, next: &Block) {
        let is_row = matches!((block.kind, next.kind), (Kind::Cell(_), Kind::Cell(cell)) if !cell.starts_row);
        if !is_row && (block.kind, next.kind) != (Kind::Term, Kind::Paragraph) {
            return;
        }
        if block.range.len().min(next.range.len()) > 12 {
            return;
        }
        let (first, second) = (self.prose.text_of(block), self.prose.text_of(next));
        if first.len() <= 12 && kinds::looks_like_acronym(first) {
            self.long_after(first, second, Cue::Weak);
        } else if is_row && second.len() <= 12 && kinds::looks_like_acronym(second) {
            let is_whole = |fit: &Fit| fit.range.start == 0;
            self.add(second, first, phrases::long_form_ending(first, second).filter(is_whole), Cue::Weak);
        }
    }
}

fn certainty(short: &str, letters: &Short, long: &str, cost: Cost, cue: Cue) -> Option<Certainty> {
    let has_capital = short.contains(char::is_uppercase);
    let limit = if cue == Cue::Explicit && has_capital { letters.limit() } else { letters.strict_limit() };
    let is_one_word = !long.contains([' ', '-', '\n']) && !casing::Casing::of(long).has_inner_capital();
    let is_clause = || {
        long.split_whitespace()
            .skip(1)
            .any(|word| dictionary::is_function_word(word) && !dictionary::is_small(word) && cost > 2)
    };
    // `Jackson (JSON)` says what the product is for.
    let is_aside = || {
        is_one_word
            && long.starts_with(char::is_uppercase)
            && short.len() > 2
            && acronyms::is_listed(short)
            && !acronyms::is_standard(short, &Form::new(long))
    };
    // `Torvik Monitor (TM)` may be a trade mark.
    let is_unsure = || {
        cost > letters.sure_limit(casing::is_title_case(long))
            || is_one_word
            || short == "TM"
            || !short.split([' ', '-', '/']).any(kinds::looks_like_acronym)
            || long.contains(',') && cost > 9
            || long.split_whitespace().next().is_some_and(|first| matches!(first, "and" | "or"))
            || is_clause()
    };
    match cost {
        _ if cost > limit + DOUBT => None,
        _ if cost > limit || is_aside() => Some(Certainty::Doubtful),
        _ if is_unsure() => Some(Certainty::Likely),
        _ => Some(Certainty::Sure),
    }
}

/// The word that `text` ends with, hyphens and all.
fn last_name(text: &str) -> &str {
    let text = text.trim_end().trim_end_matches(['"', '”', '\'', '’', '*']);
    let length = text
        .bytes()
        .rev()
        .take(24)
        .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'/' | b'&' | b'_'))
        .count();
    text[text.len() - length..].trim_start_matches('-')
}

/// `MQX, Relay, Hopper`.
fn is_list_of_names(inside: &str) -> bool {
    let is_name =
        |item: &str| item.starts_with(char::is_uppercase) && item.bytes().all(|byte| byte.is_ascii_alphanumeric());
    inside.as_bytes().array_windows().filter(|two| *two == b", ").count() > 1 && inside.split(", ").all(is_name)
}
