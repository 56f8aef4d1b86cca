//! An entry as a row of a table: which column takes what, as the other rows show.

use super::cells::Row;
use super::listing::{Entry, Listing};
use super::template::{self, LONG, NAME, NewEntry, by_count};
use super::{Edit, Wanted};
use crate::glossary::Term;

/// A table's rows, and the columns in which they have the parts of an entry.
struct Table<'l, 'a> {
    rows: Vec<(&'l Term, Row<'a>)>,
    name: usize,
    long: Option<usize>,
    description: Option<usize>,
}

/// The shortest cell that has the start of `text`, whatever its markup.
fn column_of(row: &Row, text: &str) -> Option<usize> {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let start: String = letters(text).chars().take(24).collect();
    let cells = row.cells.iter().map(|cell| letters(cell)).enumerate();
    cells.filter(|(_, cell)| cell.contains(&start)).min_by_key(|(_, cell)| cell.len()).map(|(at, _)| at)
}

impl<'l, 'a> Table<'l, 'a> {
    fn of(listing: &Listing<'a>, run: &'l [Entry]) -> Option<Self> {
        let mut rows: Vec<_> =
            run.iter().take(400).filter_map(|entry| Some((entry.term, Row::of(listing, entry)?))).collect();
        let width = rows.iter().map(|(_, row)| row.cells.len());
        let width = by_count(width).into_iter().max_by_key(|(width, count)| (*count, *width))?.0;
        rows.retain(|(_, row)| row.cells.len() == width);
        let column = |part: fn(&Term) -> Option<&str>| {
            Some(by_count(rows.iter().filter_map(|(term, row)| column_of(row, part(term)?))).first()?.0)
        };
        let (long, description) = (column(Term::long_text), column(|term| term.definition.as_deref()));
        Some(Self { name: column(|term| Some(&term.name))?, long, description, rows })
    }

    fn is_aligned(&self) -> bool {
        self.rows.windows(2).filter(|pair| pair[0].1.lines_up_with(&pair[1].1)).count() * 2 > self.rows.len() - 1
    }

    /// The columns that might take a part: its usual one, or else each that no other part has.
    fn columns(&self, usual: Option<usize>, other: Option<usize>) -> Vec<usize> {
        let free = (0..self.rows[0].1.cells.len()).filter(|at| *at != self.name && Some(*at) != other);
        usual.map_or_else(|| free.chain(other.filter(|other| *other != self.name)).collect(), |usual| vec![usual])
    }

    /// The columns for the long form and for the description. They may be one, and the first may be the name's.
    fn placings(&self, wanted: Wanted) -> Vec<(Option<usize>, Option<usize>)> {
        let of = |part: Option<&str>, usual, other| match part {
            Some(_) => self.columns(usual, other).into_iter().map(Some).collect(),
            None => vec![None],
        };
        let descriptions: Vec<_> = of(wanted.definition, self.description, self.long);
        let longs: Vec<_> = of(wanted.long, self.long, self.description);
        longs.into_iter().flat_map(|long| descriptions.iter().map(move |description| (long, *description))).collect()
    }

    /// The name's cell as a template.
    fn headword(&self, has_long_form: bool) -> String {
        let templates = self.rows.iter().map(|(term, row)| {
            let cell = term
                .long_text()
                .map_or(row.cells[self.name].clone(), |long| row.cells[self.name].replacen(long, LONG, 1));
            let cell = cell.rsplit_once(&term.name).map(|(before, after)| [before, NAME, after].concat());
            template::without_anchor(&cell.unwrap_or_default(), &term.name)
        });
        let has_room = |template: &String| template.contains(NAME) && template.contains(LONG) == has_long_form;
        let plain = || if has_long_form { format!("{LONG} ({NAME})") } else { NAME.to_owned() };
        template::usual(templates, self.rows.len()).into_iter().find(has_room).unwrap_or_else(plain)
    }
}

/// The ways to write `wanted` as a row of the table of `run`, the likeliest first.
pub fn new_rows(listing: &Listing, run: &[Entry], wanted: Wanted) -> Vec<NewEntry> {
    let Some(table) = Table::of(listing, run) else { return Vec::new() };
    let (wording, mut rows) = (wanted.escaped(|text| listing.escape(text)), Vec::new());
    let Some((_, model)) =
        table.rows.iter().rev().max_by_key(|(_, row)| row.cells.iter().filter(|cell| !cell.is_empty()).count())
    else {
        return rows;
    };
    for (long, description) in table.placings(wanted) {
        let headword = table.headword(long == Some(table.name));
        let is_long_first = long.is_some_and(|long| long < table.name)
            || headword.contains(LONG) && headword.find(LONG) < headword.find(NAME);
        let is_shared = long.is_some() && (long == description || long == table.description);
        for body in template::bodies(if is_shared { wanted } else { Wanted { long: None, ..wanted } }) {
            let mut cells = vec![String::new(); model.cells.len()];
            let parts =
                [(long, LONG), (description.or(long.filter(|_| is_shared)), &body), (Some(table.name), &headword)];
            parts.iter().for_each(|(at, part)| at.iter().for_each(|&at| cells[at] = template::filled(part, &wording)));
            rows.extend(
                model.with(&cells, table.is_aligned()).map(|lines| NewEntry::new(lines, is_long_first, wanted)),
            );
        }
    }
    rows
}

/// The ways to have the row of `entry` say what is `wanted` of `term`.
pub fn amended(listing: &Listing, run: &[Entry], entry: &Entry, term: &Term, wanted: Wanted) -> Vec<Edit> {
    let Some((table, row)) = Table::of(listing, run).zip(Row::of(listing, entry)) else { return Vec::new() };
    let wording = wanted.escaped(|text| listing.escape(text));
    let own_long = term.long_text().and_then(|long| Some((column_of(&row, long)?, listing.escape(long))));
    let amended = |(long, description): (Option<usize>, Option<usize>)| {
        let mut cells = row.cells.clone();
        if let Some((at, new)) = description.zip(wording.definition.as_ref()) {
            let kept = own_long.as_ref().filter(|(own, _)| *own == at).map(|(_, long)| format!("{long}. "));
            let is_free = cells.get(at)?.is_empty() || kept.is_some() || Some(at) == table.description;
            cells[at] = is_free.then(|| kept.unwrap_or_default() + new)?;
        }
        match (&own_long, &wording.long) {
            (Some((at, old)), Some(new)) => cells[*at] = cells[*at].replacen(old, new, 1),
            (None, Some(new)) => {
                let cell = cells.get_mut(long?)?;
                *cell = match () {
                    () if long == Some(table.name) => format!("{cell} ({new})"),
                    () if cell.contains(char::is_alphanumeric) => format!("{new}. {cell}"),
                    () => new.clone(),
                };
            }
            _ => {}
        }
        Some((entry.lines.clone(), row.with(&cells, table.is_aligned())?))
    };
    table.placings(wanted).into_iter().filter_map(amended).collect()
}
