//! A table of terms, whether it came from a page, a CSV file or a workbook.

use super::entry::Entry;
use super::field::Field;
use super::layout::{self, Layout};
use super::roles::{self, Columns, Role};
use super::row::Row;
use super::{Contents, headers, sentences, titles};
use crate::base::Problem;
use crate::language::kinds;

/// How many rows of title and notes may stand above the header.
const HEADER_SEARCH: usize = 12;

pub fn read(mut rows: Vec<Row>, columns: &Columns) -> Result<Contents, Problem> {
    rows.retain(|row| row.filled().next().is_some());
    let header = rows.iter().take(HEADER_SEARCH).position(|row| is_header(row, columns));
    // With no header, a title is a row of one cell above rows of several.
    let first = header.map_or_else(
        || rows.iter().take(HEADER_SEARCH).position(|row| row.filled().count() > 1 && !row.is_header).unwrap_or(0),
        |header| header + 1,
    );
    let (above, body) = rows.split_at(first);
    let header = header.and(above.last());
    let mut layout = layout::of(header, body, columns)?;
    if let Some(header) = header.filter(|_| roles::are_explicit(layout.iter().flatten().copied())) {
        // A column that the config names keeps its role.
        for (slot, cell) in layout.iter_mut().zip(&header.cells).filter(|(slot, _)| !matches!(slot, Some((_, 0)))) {
            *slot = headers::explicit_role(cell.text).map(|role| (role, 2)).or(*slot);
        }
    }
    // Its headers say what to use and what not, rather than what the terms are.
    let is_style_table = header.is_some_and(|header| {
        let roles = header.cells.iter().map(|cell| columns.role_of(cell.text)).zip(&layout);
        roles.into_iter().any(|(own, settled)| {
            settled.is_some() && matches!(own, Some((Role::Use, 2) | (Role::Avoid, 2..) | (Role::Instead, _)))
        })
    });
    let is_list = body.iter().filter(|row| row.filled().count() == 1).count() * 2 > body.len();
    let mut contents = Contents::default();
    let mut examples = Vec::new();
    for row in body {
        let is_repeated_header =
            header.is_some_and(|header| header.cells.iter().map(|c| c.text).eq(row.cells.iter().map(|c| c.text)));
        let only = row.filled().next().filter(|_| row.filled().count() == 1);
        let is_divider = only.is_some_and(|cell| {
            titles::is_divider(cell.text) && !roles::are_explicit(layout.iter().flatten().copied())
                || !is_list && row.cells.len() == 1 && layout.len() > 1 && !kinds::looks_like_acronym(cell.text)
        });
        if is_style_table && is_example(row, &layout) {
            examples.push(row.start());
        } else if !is_repeated_header && !is_divider {
            read_row(row, &layout, header.is_some(), is_style_table, &mut contents);
        }
    }
    let message = "this row, and any like it, shows sentences rather than terms, so it was left out";
    contents
        .problems
        .extend(examples.first().filter(|_| !contents.terms.is_empty()).map(|&at| Problem::at(at, message)));
    Ok(contents)
}

/// Whether a row of `Do | Don't` shows how to write a sentence. `For example, … | e.g., …` still names a term.
fn is_example(row: &Row, layout: &Layout) -> bool {
    let cells = |wanted| {
        let own = row.cells.iter().zip(layout).filter(move |(_, role)| role.is_some_and(|(role, _)| role == wanted));
        own.map(|(cell, _)| *cell)
    };
    let is_sentence = |cell: Field| {
        let bare = without_ellipsis(cell);
        let is_cut = bare.text.len() < cell.text.len() || sentences::without_stop(cell.text).len() < cell.text.len();
        is_cut && bare.word_count() > 1
            || cell.text.split([',', ';', '\n']).any(|item| item.split_whitespace().count() > 5)
    };
    cells(Role::Avoid).any(is_sentence) || cells(Role::Term).any(|cell| without_ellipsis(cell).word_count() > 8)
}

fn without_ellipsis(cell: Field) -> Field {
    let rest = cell.text.strip_suffix("...").or(cell.text.strip_suffix('…'));
    rest.map_or(cell, |rest| cell.part(rest.trim_end().trim_end_matches(',')))
}

fn read_row(row: &Row, layout: &Layout, has_header: bool, is_style_table: bool, contents: &mut Contents) {
    let mut roles: Vec<(usize, Role, u8)> =
        layout.iter().enumerate().filter_map(|(at, role)| role.map(|(role, rank)| (at, role, rank))).collect();
    let is_paired = roles.len() >= 4 && roles.iter().step_by(2).all(|(_, role, _)| *role == roles[0].1);
    let width = if is_paired { 2 } else { roles.len().max(1) };
    for group in roles.chunks_mut(width) {
        group.sort_by_key(|&(_, _, rank)| rank);
        let is_explicit = roles::are_explicit(group.iter().map(|&(_, role, rank)| (role, rank)));
        let mut entry = Entry { is_explicit, ..Entry::default() };
        let cells = group.iter().filter_map(|&(at, role, _)| Some((role, *row.cells.get(at)?)));
        for (role, cell) in cells.clone() {
            role.fill(&mut entry, if is_style_table { without_ellipsis(cell) } else { cell });
        }
        // A word to avoid with nothing to use in its place.
        if is_style_table && entry.headwords.is_empty() && entry.short.is_none() {
            (entry.headwords, entry.is_deprecated) = (std::mem::take(&mut entry.avoid), true);
        }
        let is_unused_half = is_paired && cells.into_iter().all(|(_, cell)| cell.is_blank());
        let cause = if entry.paths.is_empty() { "no term" } else { "no term, or a path that is no valid pattern" };
        if !contents.add(entry) && !is_unused_half {
            contents.problems.push(Problem::at(row.start(), format!("this row has {cause}, so it was left out")));
        }
    }
    if has_header && row.cells.iter().skip(layout.len()).any(|cell| !cell.is_blank()) {
        contents
            .problems
            .push(Problem::at(row.start(), "this row has more cells than the header; the extra ones were left out"));
    }
}

/// Whether the first column is headed as one of terms beyond doubt, or some column as one of words to avoid.
pub fn is_headed_as_terms(rows: &[Row]) -> bool {
    let roles = rows.iter().take(1).flat_map(Row::filled).map(|cell| Columns::default().role_of(cell.text));
    roles
        .enumerate()
        .any(|column| matches!(column, (0, Some((Role::Term | Role::Short, 1))) | (_, Some((Role::Avoid, 1..=2)))))
}

fn is_header(row: &Row, columns: &Columns) -> bool {
    // `Term` is a header even when the config takes the terms from another column.
    let role = |cell: &Field| columns.role_of(cell.text).or_else(|| Columns::default().role_of(cell.text));
    let roles: Vec<(Role, u8)> = row.filled().filter_map(role).collect();
    let (filled, known) = (row.filled().count(), roles.len());
    let are_labels = row.filled().all(|cell| cell.word_count() <= 4 && !cell.text.ends_with('.'));
    match filled {
        // `Glossary` alone above a table is its title.
        1 => known == 1 && row.cells.len() == 1 && row.is_header,
        _ => row.is_header || known >= 2 || are_labels && roles.iter().any(|&(_, rank)| rank <= 1),
    }
}
