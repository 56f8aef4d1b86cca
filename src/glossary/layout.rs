//! Which column of a table holds what, by the config, the header or the cells.

use super::field::Field;
use super::headers;
use super::roles::{Column, Columns, Role};
use super::row::Row;
use crate::base::{Problem, did_you_mean};
use crate::language::fit::Short;
use crate::language::kinds;

const HOW_TO_SETTLE: &str = "name the columns in glosslint.toml, as in `glossaries = [{ path = \"…\", columns = { term = 1, definition = 2 } }]`";

const NO_COLUMN_OF_TERMS: &str = "no column reads as a column of terms";

/// Whether a table was refused for holding something else than terms, and not for being broken.
pub fn has_no_column_of_terms(problem: &Problem) -> bool {
    problem.message.starts_with(NO_COLUMN_OF_TERMS)
}

/// The role of each column, and how sure it is. A row may hold several entries side by side.
pub type Layout = Vec<Option<(Role, u8)>>;

pub fn of(header: Option<&Row>, body: &[Row], columns: &Columns) -> Result<Layout, Problem> {
    let titles = header.map_or(&[][..], |row| &row.cells);
    let width = if header.is_some() { titles.len() } else { body.iter().map(|row| row.cells.len()).max().unwrap_or(0) };
    let mut layout: Layout = (0..width.min(256)).map(|at| columns.role_of(titles.get(at)?.text)).collect();
    let at = header.or(body.first()).map_or(0, Row::start);
    for (role, column) in columns.named() {
        match column {
            Column::Number(number) => match layout.get_mut(usize::from(number.get()) - 1) {
                Some(slot) => *slot = Some((role, 0)),
                None => {
                    return Err(Problem::at(
                        at,
                        format!("the config names column {number}, but the table has {width}"),
                    ));
                }
            },
            Column::Header(name) if !layout.contains(&Some((role, 0))) => {
                let hint = did_you_mean(name, titles.iter().map(|cell| cell.text));
                return Err(Problem::at(
                    at,
                    format!("the config names the column `{name}`, which the table lacks{hint}"),
                ));
            }
            Column::Header(_) => {}
        }
    }
    headers::settle(&mut layout);
    let terms: Vec<usize> = (0..layout.len()).filter(|&at| matches!(layout[at], Some((Role::Term, _)))).collect();
    let surest = terms.iter().filter_map(|&at| layout[at]).min_by_key(|&(_, rank)| rank);
    terms.iter().for_each(|&at| _ = layout[at].take_if(|role| Some(*role) != surest));
    if let [one, other, ..] = terms.iter().filter(|&&at| layout[at].is_some()).collect::<Vec<_>>()[..]
        && (other - one != 2 || layout.len() % 2 == 1)
    {
        let (one, other) = (titles[*one].text, titles[*other].text);
        return Err(Problem::at(
            at,
            format!("both `{one}` and `{other}` could be the column of terms; {HOW_TO_SETTLE}"),
        ));
    }
    guess_the_rest(&mut layout, body);
    match layout.iter().flatten().any(|(role, _)| matches!(role, Role::Term | Role::Short)) || body.is_empty() {
        true => Ok(layout),
        false => Err(Problem::at(at, format!("{NO_COLUMN_OF_TERMS}; {HOW_TO_SETTLE}"))),
    }
}

/// Gives roles to the columns that no header explains, by what they hold.
fn guess_the_rest(layout: &mut Layout, body: &[Row]) {
    let sample = &body[..body.len().min(200)];
    let mostly = |at: usize, test: &dyn Fn(&Row, Field) -> bool| {
        let cells = sample.iter().filter_map(|row| Some((row, *row.cells.get(at).filter(|cell| !cell.is_blank())?)));
        cells.clone().filter(|&(row, cell)| test(row, cell)).count() * 2 > cells.count()
    };
    let has = |layout: &Layout, roles: &[Role]| {
        layout.iter().position(|slot| slot.is_some_and(|(role, _)| roles.contains(&role)))
    };
    let is_text =
        |&at: &usize| mostly(at, &|_, cell| cell.text.contains(char::is_alphabetic) && !cell.text.contains("://"));
    let mut free: Vec<usize> = (0..layout.len()).filter(|&at| layout[at].is_none()).filter(is_text).collect();
    let is_acronyms = |at: usize| mostly(at, &|_, cell| kinds::looks_like_acronym(cell.text));
    let is_headwords = |at: usize| mostly(at, &|_, cell| cell.word_count() <= 6 && !cell.text.ends_with('.'));
    if has(layout, &[Role::Term, Role::Short]).is_none() {
        if free.len() >= 4 && free.len().is_multiple_of(2) && free.iter().step_by(2).all(|&at| is_acronyms(at)) {
            free.iter()
                .enumerate()
                .for_each(|(nth, &at)| layout[at] = Some(([Role::Term, Role::Description][nth % 2], 4)));
            return;
        }
        let acronyms = free.iter().take(2).position(|&at| is_acronyms(at));
        let Some(first) = acronyms.or_else(|| free.iter().position(|&at| is_headwords(at))) else { return };
        layout[free.remove(first)] = Some((Role::Term, 4));
    }
    let Some(terms) = has(layout, &[Role::Short]).or(has(layout, &[Role::Term])) else { return };
    let spells = |row: &Row, cell: Field| {
        let short = row.cells.get(terms).and_then(|short| Short::new(short.text));
        short.is_some_and(|short| short.whole(cell.text).is_some_and(|cost| cost <= short.limit()))
    };
    if let Some(long) = free.iter().position(|&at| mostly(at, &spells))
        && has(layout, &[Role::Long]).is_none()
    {
        // As a description, since no header says that every cell of it is a long form.
        layout[free.remove(long)] = Some((Role::Description, 0));
    }
    let length =
        |at: usize| sample.iter().filter_map(|row| row.cells.get(at)).map(|cell| cell.text.len()).sum::<usize>();
    if let Some(&longest) = free.iter().max_by_key(|&&at| length(at))
        && !layout.iter().any(|slot| matches!(slot, Some((Role::Description, 1..))))
    {
        layout[longest] = Some((Role::Description, 4));
    }
}
