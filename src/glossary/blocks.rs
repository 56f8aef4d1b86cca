//! The ways that a run of blocks can list terms. They work on prose, so each serves every markup.

use super::entry::Entry;
use super::field::Field;
use super::headword::{self, LONGEST_HEADWORD};
use super::hint::Region;
use super::row::Row;
use super::{Contents, Hint, Shape, headers, lists, table, titles};
use crate::base::Problem;
use crate::base::limits::MAX_GLOSSARY_BLOCKS;
use crate::prose::{Block, Kind, Prose};

/// The terms in `blocks`, and the shape that gave most of them.
pub fn read(prose: &Prose, blocks: &[Block], hint: &Hint, part: Region) -> Result<(Contents, Shape), Problem> {
    if blocks.len() > MAX_GLOSSARY_BLOCKS {
        let message =
            format!("its terms take more than the limit of {MAX_GLOSSARY_BLOCKS} paragraphs, items and cells");
        return Err(Problem::new(format!("{message}; keep only those that these docs need")));
    }
    let of = |shape| {
        let entries = match shape {
            Shape::Table => return tables(prose, blocks, hint, part, |_| true),
            Shape::Headings => headings(prose, blocks),
            Shape::List => lists::entries(prose, blocks, hint.is_plain, part),
            Shape::Blocks => plain_blocks(prose, blocks),
            _ => definition_list(prose, blocks.iter()),
        };
        Ok(Contents::of_entries(entries.into_iter().map(|entry| Entry { is_discouraged: part.discourages, ..entry })))
    };
    if let Some(shape) = hint.shape {
        return Ok((of(shape)?, shape));
    }
    // Tables and lists may stand side by side, but the few that lie inside descriptions are no entries.
    let mut lists = [of(Shape::Table)?, of(Shape::DefinitionList)?, of(Shape::List)?];
    let most = lists.iter().map(|contents| contents.terms.len()).max().unwrap_or(0);
    let is_declared = blocks.iter().any(|block| block.in_glossary);
    if is_declared {
        lists[2] = Contents::default();
    }
    let (mut contents, mut has_tables) = (Contents::default(), false);
    for (index, list) in lists.into_iter().enumerate() {
        let is_apart =
            index == 0 && list.terms.iter().filter(|term| term.long.is_some()).count() * 2 > list.terms.len();
        if list.terms.len() * 4 > most || is_apart || most == 0 {
            has_tables |= index == 0;
            contents.extend(list);
        }
    }
    // A table whose header says that it lists terms does so, whatever shape the other entries have.
    let with_tables = |mut contents: Contents, has_tables: bool| {
        let more = (!has_tables && !is_declared).then(|| tables(prose, blocks, hint, part, table::is_headed_as_terms));
        contents.supplement(more.and_then(Result::ok).unwrap_or_default());
        contents
    };
    let alternatives = [Some(Shape::Headings), (hint.is_plain && part.is_whole_page).then_some(Shape::Blocks)];
    for shape in alternatives.into_iter().flatten().filter(|_| !is_declared) {
        let other = of(shape)?;
        if other.terms.len() >= contents.terms.len().max(1)
            && (shape == Shape::Headings || other.terms.len() > most * 2)
        {
            return Ok((with_tables(other, shape == Shape::Blocks), shape));
        }
    }
    Ok((with_tables(contents, has_tables), Shape::List))
}

/// The terms that the markup itself declares, wherever on the page they are.
pub fn declared(prose: &Prose, blocks: &[Block]) -> Contents {
    Contents::of_entries(definition_list(prose, blocks.iter().filter(|block| block.in_glossary)))
}

fn tables(
    prose: &Prose,
    blocks: &[Block],
    hint: &Hint,
    part: Region,
    is_wanted: fn(&[Row]) -> bool,
) -> Result<Contents, Problem> {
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
    tables.retain(|rows| is_wanted(rows));
    let (mut contents, mut first_error) = (Contents::default(), None);
    for rows in tables {
        // Under a section's title, a table of code is more likely one of settings than of terms.
        let is_code = |row: &&Row| row.cells.first().is_some_and(|cell| !cell.is_blank() && cell.is_code());
        let is_uncertain = !part.is_whole_page && rows.iter().filter(is_code).count() * 3 >= rows.len() * 2;
        match table::read(rows, &hint.columns) {
            Ok(table) if is_uncertain && table.spells_acronyms() => contents.extend(table),
            _ if is_uncertain => {}
            Ok(table) => contents.extend(table),
            Err(problem) => {
                contents.problems.push(problem.clone());
                first_error.get_or_insert(problem);
            }
        }
    }
    let is_only_content =
        hint.shape.is_some() || blocks.iter().filter(|block| !matches!(block.kind, Kind::Cell(_))).count() < 4;
    first_error.filter(|_| contents.terms.is_empty() && is_only_content).map_or(Ok(contents), Err)
}

/// Headwords that stand one above another share the description that follows.
fn definition_list<'a>(prose: &'a Prose, blocks: impl Iterator<Item = &'a Block>) -> Vec<Entry<'a>> {
    let (mut entries, mut is_open) = (Vec::<Entry>::new(), false);
    for block in blocks {
        let field = Field::of_block(prose, block);
        match (block.kind, entries.last_mut().filter(|_| is_open)) {
            (Kind::Term, _)
                if field.word_count() > LONGEST_HEADWORD
                    || field.text.ends_with(':') && titles::is_boilerplate(field.text) => {}
            (Kind::Term, Some(entry)) if entry.description.is_none() => {
                entry.headwords.push(headword::without_classifier(field))
            }
            (Kind::Term, _) => {
                entries.push(Entry::new(headword::without_classifier(field), None));
                is_open = true;
            }
            (Kind::Heading(_), _) => is_open = false,
            (_, Some(entry)) => entry.describe(field),
            _ => {}
        }
    }
    without_prefixes(entries)
}

/// A heading for each term, at the level that has most of them.
fn headings<'a>(prose: &'a Prose, blocks: &[Block]) -> Vec<Entry<'a>> {
    let mut by_level: [Vec<(Entry, bool)>; 8] = Default::default();
    for (at, block) in blocks.iter().enumerate() {
        let Kind::Heading(level) = block.kind else { continue };
        let headword = Field::of_block(prose, block);
        let says_glossary = titles::heads_glossary(headword.text).is_some();
        if titles::is_divider(headword.text)
            || titles::is_boilerplate(headword.text)
            || says_glossary
            || headword.text.ends_with('?')
            || headword.word_count() > LONGEST_HEADWORD
        {
            continue;
        }
        let mut entry = Entry::new(headword, None);
        let body = blocks[at + 1..].iter().take_while(|block| matches!(block.kind, Kind::Paragraph | Kind::Item));
        body.for_each(|block| entry.describe(Field::of_block(prose, block)));
        // A heading straight above deeper ones, a table or a definition list is a section's.
        let is_section =
            blocks.get(at + 1).is_some_and(|next| !matches!(next.kind, Kind::Heading(next) if next <= level));
        let is_sure = entry.description.is_some() || !is_section;
        if is_sure || describe_by_subheading(prose, &blocks[at + 1..], level, &mut entry) {
            by_level[usize::from(level).min(7)].push((entry, is_sure));
        }
    }
    let sure = |entries: &Vec<(Entry, bool)>| entries.iter().filter(|(_, is_sure)| *is_sure).count();
    without_prefixes(
        by_level.into_iter().rev().max_by_key(sure).into_iter().flatten().map(|(entry, _)| entry).collect(),
    )
}

/// Among terms, a heading whose text is under subheadings is one more. A sole subheading is a synonym, unless it is a
/// label such as `Definition`. `later` are the blocks after the heading.
fn describe_by_subheading<'a>(prose: &'a Prose, later: &[Block], level: u8, entry: &mut Entry<'a>) -> bool {
    let end = later.iter().position(|block| matches!(block.kind, Kind::Heading(next) if next <= level));
    let own = &later[..end.unwrap_or(later.len())];
    let is_heading = |block: &&Block| matches!(block.kind, Kind::Heading(_));
    let (above, body) = own.split_at(own.iter().take_while(is_heading).count());
    let is_label = |block: &Block| {
        headers::usual_role(prose.text_of(block)).is_some() || titles::is_boilerplate(prose.text_of(block))
    };
    if above.is_empty() || !body.iter().filter(is_heading).all(is_label) {
        return false;
    }
    entry.also.extend(above.iter().filter(|block| !is_label(block)).map(|block| Field::of_block(prose, block)));
    let body = body.iter().take_while(|block| matches!(block.kind, Kind::Paragraph | Kind::Item));
    body.for_each(|block| entry.describe(Field::of_block(prose, block)));
    entry.description.is_some()
}

/// Takes off the number or the section's name that most headwords start with. On a few, as in `802.11 frame` and
/// `xml:lang`, it is part of the term.
fn without_prefixes(mut entries: Vec<Entry>) -> Vec<Entry> {
    if entries.iter().filter(|entry| after_prefix(entry.headwords[0]).is_some()).count() * 2 > entries.len().max(2) {
        for headword in entries.iter_mut().flat_map(|entry| &mut entry.headwords) {
            *headword = after_prefix(*headword).unwrap_or(*headword);
        }
    }
    entries
}

/// `berth` in a standard's `3.1 berth`, and in mkdocs-ezglossary's `terms:berth`.
fn after_prefix(headword: Field) -> Option<Field> {
    let (prefix, rest) = headword.text.split_once([' ', ':'])?;
    let is_number = prefix.contains('.') && prefix.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_section = headword.text[prefix.len()..].starts_with(':')
        && rest.starts_with(char::is_alphanumeric)
        && !headword.is_code();
    (is_number || is_section).then(|| headword.part(rest))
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
