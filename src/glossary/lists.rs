//! Entries that are paragraphs or list items: bold terms, and lines of the form `term: description`.

use foldhash::HashMap;

use super::entry::Entry;
use super::field::Field;
use super::headword::LONGEST_HEADWORD;
use super::{Columns, titles};
use crate::base::range_in;
use crate::language::kinds;
use crate::prose::{Block, Kind, Prose, Style};

/// Paragraphs and list items that open with a bold term, or read `term: description`.
pub fn entries<'a>(prose: &'a Prose, blocks: &[Block], is_plain: bool, is_whole_page: bool) -> Vec<Entry<'a>> {
    let mut found: Vec<(u8, bool, Entry)> = Vec::new();
    let mut is_open = false;
    for block in blocks {
        if !matches!(block.kind, Kind::Paragraph | Kind::Item) {
            is_open = false;
            continue;
        }
        let whole = Field::of_block(prose, block);
        let opens = |line| {
            marked_entry(prose, whole.part(line))
                .map(|entry| (true, entry))
                .or_else(|| Some((false, paired_entry(whole.part(line))?)))
        };
        // Entries may stand on the lines of one paragraph, if most lines are entries.
        let lines: Vec<_> = whole.text.lines().filter_map(opens).collect();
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
    found.retain(|(_, _, entry)| is_whole_page || !entry.headwords[0].is_code());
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
    let is_term = headword.word_count() <= LONGEST_HEADWORD + 2 && !titles::is_furniture(headword.text);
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
        && !titles::is_furniture(headword.text)
        && (*mark != "  " || kinds::looks_like_acronym(headword.text));
    (is_term && !description.is_blank()).then(|| Entry::new(headword, Some(description)))
}
