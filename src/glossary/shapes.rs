//! The ways that a run of blocks can list terms. They work on prose, so each serves every markup.

use super::entry::Entry;
use super::field::Field;
use super::page::Hint;
use super::table::{self, Row};
use super::{Reading, Shape, Term, titles};
use crate::language::{phrases, shape};
use crate::problem::Flaw;
use crate::prose::{Block, Kind, Prose, Style};

const LONGEST_HEADWORD: usize = 10;

/// The terms in `blocks`, and the shape that gave most of them.
pub fn read(prose: &Prose, blocks: &[Block], hint: &Hint, is_whole_page: bool) -> Result<(Reading, Shape), Flaw> {
    let of = |shape| {
        let entries = match shape {
            Shape::Table => return tables(prose, blocks, hint),
            Shape::Headings => headings(prose, blocks),
            Shape::List => list(prose, blocks, hint.is_plain),
            Shape::Blocks => plain_blocks(prose, blocks),
            _ => definition_list(prose, blocks.iter()),
        };
        Ok(Reading { terms: terms(entries), ..Reading::default() })
    };
    if let Some(shape) = hint.shape {
        return Ok((of(shape)?, shape));
    }
    // Tables and lists may stand side by side, but the few that lie inside descriptions are no entries.
    let mut lists = [of(Shape::Table)?, of(Shape::DefinitionList)?, of(Shape::List)?];
    let most = lists.iter().map(|reading| reading.terms.len()).max().unwrap_or(0);
    let is_declared = blocks.iter().any(|block| block.in_glossary);
    if is_declared {
        lists[2] = Reading::default();
    }
    let mut reading = Reading::default();
    for (index, list) in lists.into_iter().enumerate() {
        let is_apart =
            index == 0 && list.terms.iter().filter(|term| term.long.is_some()).count() * 2 > list.terms.len();
        if list.terms.len() * 4 > most || is_apart || most == 0 {
            reading.extend(list);
        }
    }
    reading.terms.sort_by_key(|term| term.span.start);
    let rivals = [Some(Shape::Headings), (hint.is_plain && is_whole_page).then_some(Shape::Blocks)];
    for shape in rivals.into_iter().flatten().filter(|_| !is_declared) {
        let rival = of(shape)?;
        if rival.terms.len() >= reading.terms.len().max(1) && (shape == Shape::Headings || rival.terms.len() > most * 2)
        {
            return Ok((rival, shape));
        }
    }
    Ok((reading, Shape::List))
}

/// The terms that the markup itself declares, wherever on the page they are.
pub fn declared(prose: &Prose, blocks: &[Block]) -> Vec<Term> {
    terms(definition_list(prose, blocks.iter().filter(|block| block.in_glossary)))
}

fn terms(entries: Vec<Entry>) -> Vec<Term> {
    entries.into_iter().filter_map(Entry::into_term).collect()
}

fn tables(prose: &Prose, blocks: &[Block], hint: &Hint) -> Result<Reading, Flaw> {
    let mut tables: Vec<Vec<Row>> = Vec::new();
    for block in blocks {
        let Kind::Cell(cell) = block.kind else { continue };
        if cell.starts_table || tables.is_empty() {
            tables.push(Vec::new());
        }
        let Some(rows) = tables.last_mut() else { continue };
        if cell.starts_row || rows.is_empty() {
            rows.push(Row { cells: Vec::new(), is_header: true });
        }
        let Some(row) = rows.last_mut() else { continue };
        row.cells.push(Field::of_block(prose, block));
        row.is_header &= cell.is_header;
    }
    let (mut reading, mut first_error) = (Reading::default(), None);
    for rows in tables {
        match table::read(rows, &hint.columns) {
            Ok(table) => reading.extend(table),
            Err(flaw) => {
                reading.flaws.push(flaw.clone());
                first_error.get_or_insert(flaw);
            }
        }
    }
    let is_only_hope =
        hint.shape.is_some() || blocks.iter().filter(|block| !matches!(block.kind, Kind::Cell(_))).count() < 4;
    first_error.filter(|_| reading.terms.is_empty() && is_only_hope).map_or(Ok(reading), Err)
}

/// Headwords that stand one above another share the description that follows.
fn definition_list<'a>(prose: &'a Prose, blocks: impl Iterator<Item = &'a Block>) -> Vec<Entry<'a>> {
    let (mut entries, mut is_open) = (Vec::<Entry>::new(), false);
    for block in blocks {
        let field = Field::of_block(prose, block);
        match (block.kind, entries.last_mut().filter(|_| is_open)) {
            (Kind::Term, _)
                if field.word_count() > LONGEST_HEADWORD
                    || field.text.ends_with(':') && titles::is_furniture(field.text) => {}
            (Kind::Term, Some(entry)) if entry.description.is_none() => entry.headwords.push(field),
            (Kind::Term, _) => {
                entries.push(Entry::new(field, None));
                is_open = true;
            }
            (Kind::Heading(_), _) => is_open = false,
            (_, Some(entry)) => entry.describe(field),
            _ => {}
        }
    }
    entries
}

/// A heading for each term, at the level that has most of them.
fn headings<'a>(prose: &'a Prose, blocks: &[Block]) -> Vec<Entry<'a>> {
    let mut by_level: [Vec<Entry>; 8] = Default::default();
    for (at, block) in blocks.iter().enumerate() {
        let Kind::Heading(level) = block.kind else { continue };
        let headword = Field::of_block(prose, block);
        let says_glossary = titles::says_glossary(headword.text).is_some();
        if titles::is_divider(headword.text)
            || titles::is_furniture(headword.text)
            || says_glossary
            || headword.word_count() > LONGEST_HEADWORD
        {
            continue;
        }
        let mut entry = Entry::new(headword, None);
        let body =
            blocks[at + 1..].iter().take(2).take_while(|block| matches!(block.kind, Kind::Paragraph | Kind::Item));
        body.for_each(|block| entry.describe(Field::of_block(prose, block)));
        // A heading straight above deeper ones, a table or a definition list is a section's.
        let is_section =
            blocks.get(at + 1).is_some_and(|next| !matches!(next.kind, Kind::Heading(next) if next <= level));
        if entry.description.is_some() || !is_section {
            by_level[usize::from(level).min(7)].push(entry);
        }
    }
    by_level.into_iter().rev().max_by_key(Vec::len).unwrap_or_default()
}

/// Paragraphs and list items that open with a bold term, or read `term: description`.
fn list<'a>(prose: &'a Prose, blocks: &[Block], is_plain: bool) -> Vec<Entry<'a>> {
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

const SEPARATORS: [char; 8] = [':', '：', '-', '–', '—', '=', '.', ' '];

/// An entry whose headword is in bold, or in italics or code and then a colon or dash.
fn marked_entry<'a>(prose: &'a Prose, field: Field<'a>) -> Option<Entry<'a>> {
    let range = phrases::range_in(&prose.text, field.text);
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
        let is_pair = shape::looks_like_acronym(inner) || shape::looks_like_acronym(outer);
        return (is_pair && field.word_count() <= LONGEST_HEADWORD).then(|| Entry::new(field, None));
    };
    let (headword, description) = (field.part(&field.text[..at]), field.part(&field.text[at + mark.len()..]));
    let is_term = is_brief(headword)
        && !titles::is_furniture(headword.text)
        && (*mark != "  " || shape::looks_like_acronym(headword.text));
    (is_term && !description.is_blank()).then(|| Entry::new(headword, Some(description)))
}

/// Plain text in which a short block is a headword, and the blocks after it are its long form and description.
fn plain_blocks<'a>(prose: &'a Prose, blocks: &[Block]) -> Vec<Entry<'a>> {
    let is_headword =
        |line: Field| line.word_count() <= 6 && !line.text.ends_with(['.', ':', ',', ';', '!', '?', '。']);
    let mut entries: Vec<Entry> = Vec::new();
    for block in blocks.iter().filter(|block| block.kind == Kind::Paragraph) {
        let mut rest = Field::of_block(prose, block);
        // The headword and the long form may be the first lines of the description's block.
        for _ in 0..3 {
            let (first, later) = match rest.text.split_once('\n') {
                Some((first, later)) if is_headword(rest.part(first)) => (rest.part(first), Some(rest.part(later))),
                _ => (rest, None),
            };
            let opens_block = first.text.as_ptr() == prose.text_of(block).as_ptr();
            match entries.last_mut() {
                _ if titles::is_divider(first.text) => {}
                Some(entry) if entry.description.is_none() || !opens_block || !is_headword(first) => {
                    entry.describe(first)
                }
                _ if is_headword(first) => entries.push(Entry::new(first, None)),
                _ => {}
            }
            let Some(later) = later else { break };
            rest = later;
        }
    }
    entries
}
