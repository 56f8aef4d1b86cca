//! Entries that are paragraphs or list items: bold terms, and lines of the form `term: description`.

use foldhash::HashMap;

use super::entry::Entry;
use super::field::Field;
use super::headword::{self, LONGEST_HEADWORD};
use super::hint::Region;
use super::titles::{self, TitleMatch};
use super::{Columns, Contents, guidance};
use crate::base::range_in;
use crate::language::{dictionary, kinds};
use crate::prose::{Block, Kind, Prose, Style};

/// Paragraphs and list items that open with a bold term, or read `term: description`.
pub fn entries<'a>(prose: &'a Prose, blocks: &[Block], is_plain: bool, part: Region) -> Vec<Entry<'a>> {
    let mut found: Vec<(u8, bool, Entry)> = Vec::new();
    let (mut is_open, mut is_navigation) = (false, part.is_index_page);
    for (at, block) in blocks.iter().enumerate() {
        if let Kind::Heading(_) = block.kind {
            is_navigation = part.is_index_page || titles::is_boilerplate(prose.text_of(block));
        }
        // The description in a definition list is no entry, whatever colons it has.
        let is_description = at > 0 && blocks[at - 1].kind == Kind::Term && block.kind == Kind::Paragraph;
        if !matches!(block.kind, Kind::Paragraph | Kind::Item) || is_description {
            is_open = false;
            continue;
        }
        let whole = Field::of_block(prose, block);
        let opens = |line| {
            marked_entry(prose, whole.part(line))
                .map(|entry| (true, entry))
                .or_else(|| Some((false, advising_entry(whole.part(line)).or_else(|| paired_entry(whole.part(line)))?)))
                .filter(|(_, entry)| !is_link_to_page(entry, is_navigation, part.title_match))
        };
        // Entries may stand on the lines of one paragraph, if most lines are entries.
        let lines: Vec<_> =
            whole.text.lines().filter(|line| !continues_styled_text(prose, line)).filter_map(opens).collect();
        let is_line_each =
            lines.len() > 1 && lines.len() * 3 >= whole.text.lines().count() * 2 || is_plain && !lines.is_empty();
        let entries =
            if is_line_each && whole.text.contains('\n') { lines } else { opens(whole.text).into_iter().collect() };
        if let Some((_, _, entry)) = found.last_mut().filter(|_| is_open && entries.is_empty()) {
            entry.describe(whole);
        }
        is_open |= !entries.is_empty();
        found.extend(entries.into_iter().map(|(is_marked, entry)| (block.depth, is_marked, entry)));
    }
    drop_labels(&mut found);
    // Under a section's title, a list of code is more likely one of settings or URLs than of terms.
    let is_code = |entry: &Entry| !part.is_whole_page && entry.headwords[0].is_code();
    let code = found.iter().map(|(_, _, entry)| entry).filter(|entry| is_code(entry));
    let are_terms = Contents::of_entries(code.cloned()).spells_acronyms();
    found.retain(|(_, _, entry)| are_terms || !is_code(entry));
    // Keep the depth, and the style, that most entries have.
    let mut counts = [[0_usize; 2]; 256];
    found.iter().for_each(|(depth, is_marked, _)| counts[usize::from(*depth)][usize::from(*is_marked)] += 1);
    let total = |depth: usize| counts[depth][0] + counts[depth][1];
    let most = (0..256).map(total).max().unwrap_or(0);
    let depth = (0..256).find(|&depth| total(depth) * 2 > most).unwrap_or(0);
    let keeps_plain = depth > 0 || counts[depth][0] > counts[depth][1];
    found
        .into_iter()
        .filter(|(own, is_marked, _)| usize::from(*own) == depth && (*is_marked || keeps_plain))
        .map(|(_, _, entry)| entry)
        .collect()
}

/// Whether bold type or a link runs on into `line` from the line before.
fn continues_styled_text(prose: &Prose, line: &str) -> bool {
    let start = range_in(&prose.text, line).start;
    prose.style_in(start.saturating_sub(1)..start).intersects(Style::STRONG | Style::EMPHASIS | Style::LINK)
}

/// A link to another page, with a word on what is there. Under a doubtful title, one that is followed by a definition is
/// a term all the same.
fn is_link_to_page(entry: &Entry, is_navigation: bool, title_match: TitleMatch) -> bool {
    let is_defined = || {
        let first_word = entry.description.and_then(|text| text.text.split(' ').next());
        first_word.is_some_and(dictionary::is_article) || Contents::of_entries([entry.clone()]).spells_acronyms()
    };
    (is_navigation || title_match < TitleMatch::Strong)
        && entry.headwords[0].is_link()
        && (is_navigation || !is_defined())
}

/// A line of a word list: `berth, not slip`, `slip → berth`, or `Use *berth* instead of *slip*`.
fn advising_entry(field: Field) -> Option<Entry> {
    let is_brief = |part: Field| (1..=4).contains(&part.word_count()) && !part.text.contains(['.', ':', '\n']);
    let arrow = [" → ", " -> ", " => "].iter().find_map(|arrow| field.text.split_once(arrow));
    let entry = match (arrow.map(|(old, new)| (field.part(old), field.part(new))), headword::split_aside(field)) {
        (Some((old, new)), _)
            if is_brief(old)
                && is_brief(new)
                && !kinds::looks_like_acronym(old.text)
                && !new.text.contains(['→', '>']) =>
        {
            Entry { instead: vec![new], ..Entry::new(old, None) }
        }
        _ if let Some(wanted) = guidance::subject(field) => Entry::new(wanted, Some(field)),
        (_, (word, Some(aside)))
            if is_brief(word) && aside.word_count() <= 8 && !aside.text.ends_with('.') && !aside.text.contains(':') =>
        {
            Entry::new(field, None)
        }
        _ => return None,
    };
    Some(entry)
}

/// Drops `Definition:`, `Source:` and the like, which recur under each real term.
fn drop_labels(found: &mut Vec<(u8, bool, Entry)>) {
    let mut counts = HashMap::<&str, usize>::default();
    found.iter().for_each(|(_, _, entry)| *counts.entry(entry.headwords[0].text).or_default() += 1);
    let total = found.len();
    found.retain(|(_, _, entry)| {
        let label = entry.headwords[0].text;
        let is_common = counts[label] > 2 && counts[label] * 16 > total && !kinds::looks_like_acronym(label);
        !is_common && (counts[label] == 1 || Columns::default().role_of(label).is_none())
    });
}

const SEPARATORS: [char; 8] = [':', '：', '-', '–', '—', '=', '.', ' '];

/// An entry whose headword is in bold, or in italics or code and then a colon or dash.
fn marked_entry<'a>(prose: &'a Prose, field: Field<'a>) -> Option<Entry<'a>> {
    let range = range_in(&prose.text, field.text);
    let pieces = prose.pieces_in(range.clone());
    let style = [Style::STRONG, Style::EMPHASIS, Style::CODE]
        .into_iter()
        .find(|&style| pieces.first().is_some_and(|first| first.style.contains(style)))?;
    let mut end =
        pieces.iter().take_while(|piece| piece.style.contains(style)).last()?.range.end.min(range.end) - range.start;
    // `**Term** (alias): description`.
    if let Some(close) =
        field.text[end..].strip_prefix(" (").and_then(|rest| rest.find(')')).filter(|&close| close < 80)
    {
        end += close + 3;
    }
    let (headword, rest) = (field.part(&field.text[..end]), &field.text[end..]);
    let is_parted = rest.trim_start().starts_with(&SEPARATORS[..6]) || headword.text.ends_with(':');
    let headword = headword.part(headword.text.trim_end_matches([':', '-', '–', '—']));
    let is_term = headword.word_count() <= LONGEST_HEADWORD + 2 && !titles::is_boilerplate(headword.text);
    let description = Some(field.part(rest.trim_start_matches(SEPARATORS))).filter(|text| !text.is_blank());
    let is_divider = description.is_none() && titles::is_divider(headword.text);
    (is_term && !is_divider && (style == Style::STRONG || is_parted)).then(|| Entry::new(headword, description))
}

/// `term: description`, `term - description`, `long form (LF)`, or an acronym and its long form parted by spaces.
fn paired_entry(field: Field) -> Option<Entry> {
    let start = &field.text[..field.text.floor_char_boundary(80)];
    let marks = [": ", ":\n", "：", " - ", " -- ", " – ", " — ", "—", " = ", "  "];
    let is_brief = |headword: Field| {
        headword.word_count() <= 5 && !headword.text.contains(['\n', ',']) && !headword.text.contains(". ")
    };
    let Some((at, mark)) = marks.iter().filter_map(|mark| Some((start.find(mark)?, mark))).min() else {
        let (outer, inner) = field.text.strip_suffix(')')?.split_once(" (")?;
        let is_pair = kinds::looks_like_acronym(inner) || kinds::looks_like_acronym(outer);
        return (is_pair && field.word_count() <= LONGEST_HEADWORD).then(|| Entry::new(field, None));
    };
    let (headword, description) = (field.part(&field.text[..at]), field.part(&field.text[at + mark.len()..]));
    let is_term = is_brief(headword)
        && !titles::is_boilerplate(headword.text)
        && (*mark != "  " || kinds::looks_like_acronym(headword.text));
    (is_term && !description.is_blank()).then(|| Entry::new(headword, Some(description)))
}
