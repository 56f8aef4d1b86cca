//! What must keep its width when the text beside it does not: a title's underline, and a table's columns.

use foldhash::{HashMap, HashSet};
use unicode_width::UnicodeWidthStr;

use super::file::{Edit, Reading, Stretches};
use crate::base::{Span, range_in};
use crate::fix::splice;
use crate::fix::structure::Structure;
use crate::prose::{Kind, Markup, Prose, Style};
use crate::source::lines::{self, Line};

pub struct Layout<'a> {
    text: &'a str,
    reading: Reading<'a>,
    is_rst: bool,
    headings: Stretches,
    /// Where the lines start whose columns only spaces part, each with its table's border if that is known.
    simple_rows: HashMap<usize, Option<Line<'a>>>,
    structure: Structure,
}

impl<'a> Layout<'a> {
    pub fn new(text: &'a str, reading: Reading<'a>, prose: &Prose) -> Self {
        let is_rst = reading.is_rst(text);
        let headings = prose.blocks.iter().filter(|block| matches!(block.kind, Kind::Heading(_) | Kind::Title));
        let cells = prose.blocks.iter().filter(|block| is_rst && matches!(block.kind, Kind::Cell(_)));
        let cells = cells.map(|cell| prose.pieces_in(cell.range.clone()));
        let rigid = cells.filter(|pieces| pieces.iter().all(|piece| piece.style.contains(Style::RIGID))).flatten();
        let rows = rigid.map(|piece| line_of(text, piece.source.start));
        let rows = rows.filter(|line| !["|", "+", "* ", "- "].iter().any(|mark| line.text.starts_with(mark)));
        Self {
            text,
            reading,
            is_rst,
            headings: Stretches::new(headings.map(|block| prose.source_span(block.range.clone()))),
            simple_rows: with_borders(text, &rows.map(|line| line.start).collect()),
            structure: Structure::without_names(text, reading.markup, reading.fields),
        }
    }

    /// The page with `edits` made, if it can be laid out again and then has the structure that it had.
    pub fn edited<'e>(&self, edits: impl Iterator<Item = &'e Edit>) -> Option<String> {
        let mut edits: Vec<Edit> = edits.cloned().collect();
        edits.sort_by_key(|(span, _)| span.start);
        edits.extend(self.refit(&edits)?);
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        edits.dedup();
        let is_apart = edits.array_windows().all(|[(one, _), (next, _)]| one.end <= next.start);
        let text = is_apart.then(|| splice(self.text, &edits))?;
        (Structure::without_names(&text, self.reading.markup, self.reading.fields) == self.structure).then_some(text)
    }

    /// Whether every column has room for `edits`, which in reST are in order.
    pub fn has_room(&self, edits: &[Edit]) -> bool {
        !self.is_rst || self.refit(edits).is_some()
    }

    fn refit(&self, mut edits: &[Edit]) -> Option<Vec<Edit>> {
        let mut further = Vec::new();
        while let Some((first, _)) = edits.first() {
            let line = line_of(self.text, first.start);
            let (own, later) = edits.split_at(edits.partition_point(|(span, _)| span.start < line.next).max(1));
            edits = later;
            if let Some(border) = self.simple_rows.get(&line.start) {
                let uneven = own.iter().any(|edit| self.growth(std::slice::from_ref(edit)) != 0);
                further.extend(if uneven { self.gaps(&line, border.as_ref()?, own)? } else { Vec::new() });
            } else if line.text.starts_with(['|', '+']) && line.text.ends_with(['|', '+']) {
                further.extend(self.padding(&line, own)?);
            } else if self.headings.touch(first) {
                further.extend(self.rules(&line, self.growth(own)));
            }
        }
        Some(further)
    }

    /// How many columns wider `edits` make their line.
    fn growth(&self, edits: &[Edit]) -> isize {
        edits.iter().map(|(span, text)| text.width() as isize - self.text[span.clone()].width() as isize).sum()
    }

    fn neighbours(&self, line: &Line) -> [Option<Line<'a>>; 2] {
        let above = line.start.checked_sub(1).map(|end| line_of(self.text, end));
        [above, (line.next < self.text.len()).then(|| Line::at(self.text, line.next))]
    }

    /// The spaces before each bar take up the difference. In reST they must; elsewhere it is only for the eye.
    fn padding(&self, row: &Line, edits: &[Edit]) -> Option<Vec<Edit>> {
        let is_aligned = |other: &Line| other.text.width() == row.text.width();
        if !self.is_rst && !self.neighbours(row).iter().flatten().any(is_aligned) {
            return Some(Vec::new());
        }
        let is_bar = |&at: &usize| {
            self.text[at..].starts_with(['|', '+'])
                && (at + 1 == row.end() || self.text[at..].starts_with('|') && self.text[..at].ends_with(' '))
        };
        let bar = |(span, _): &Edit| (span.end..row.end()).filter(|&at| self.text.is_char_boundary(at)).find(is_bar);
        let pad = |cell: &[Edit]| {
            let bar = bar(&cell[0])?;
            let spaces = self.text[..bar].trim_end_matches(' ').len()..bar;
            let (wanted, least) = (spaces.len() as isize - self.growth(cell), spaces.len().min(1) as isize);
            (wanted >= least || !self.is_rst).then(|| (spaces, " ".repeat(wanted.max(least) as usize)))
        };
        edits.chunk_by(|one, next| bar(one) == bar(next)).map(pad).collect()
    }

    /// In a simple table, the spaces before the next column take up the difference. The last column has no end.
    fn gaps(&self, row: &Line, border: &Line, edits: &[Edit]) -> Option<Vec<Edit>> {
        let line = Some(&self.text[row.start..row.end()]).filter(|line| line.is_ascii() && !line.contains('\t'))?;
        let rules = border.text.split(' ').filter(|rule| !rule.is_empty());
        let columns: Vec<Span> = rules.map(|rule| range_in(&self.text[border.start..], rule)).collect();
        let column = |(span, _): &Edit| columns.partition_point(|column| column.start <= span.start - row.start);
        let mut gaps = Vec::new();
        for cell in edits.chunk_by(|one, next| column(one) == column(next)) {
            let Some([own, next]) = columns.get(column(&cell[0]).checked_sub(1)?..)?.first_chunk() else { continue };
            let (end, growth) = (line[..next.start.min(line.len())].trim_end().len(), self.growth(cell));
            let new_end = end.checked_add_signed(growth).filter(|&new_end| new_end.max(end) <= own.end)?;
            let gap = (row.start + end..row.start + next.start, " ".repeat(next.start - new_end));
            gaps.extend((next.start < line.len()).then_some(gap));
        }
        Some(gaps)
    }

    /// A title's underline, and its overline. One that fitted the title fits it again.
    fn rules(&self, title: &Line, growth: isize) -> Vec<Edit> {
        let is_rule = |line: &Line| {
            let mark = line.text.chars().next().filter(char::is_ascii_punctuation);
            mark.is_some_and(|mark| line.text.chars().all(|c| c == mark))
        };
        let [above, below] = self.neighbours(title);
        let Some(below) = below.filter(is_rule).filter(|_| self.is_rst || !title.text.starts_with(['#', '='])) else {
            return Vec::new();
        };
        let above = above.filter(|above| self.is_rst && above.text == below.text);
        let (length, width) = (below.text.len(), title.text.width() + title.indent.saturating_sub(below.indent));
        let wanted = match () {
            () if length == width || above.is_some() || self.reading.markup == Markup::Asciidoc => {
                length.saturating_add_signed(growth)
            }
            () if self.is_rst => length.max(width.saturating_add_signed(growth)),
            () => length,
        };
        let rule = below.text[..1].repeat(wanted.max(length.min(4)));
        above.into_iter().chain([below]).map(|line| (line.span(), rule.clone())).collect()
    }
}

/// Those of the `rows` that are not of a CSV table, each with the next border of a simple table.
fn with_borders<'a>(text: &'a str, rows: &HashSet<usize>) -> HashMap<usize, Option<Line<'a>>> {
    let (mut all, mut waiting, mut csv_indent) = (HashMap::default(), Vec::new(), None);
    for line in lines::lines(text, 0..text.len()).take_while(|_| !rows.is_empty()).filter(|line| !line.is_blank()) {
        csv_indent = csv_indent.filter(|&indent| line.indent > indent);
        if line.text.starts_with(".. csv-table::") {
            csv_indent = Some(line.indent);
        } else if line.text.contains(' ') && line.text.chars().all(|c| matches!(c, '=' | ' ')) {
            all.extend(waiting.drain(..).map(|row| (row, Some(line))));
        } else if csv_indent.is_none() && rows.contains(&line.start) {
            waiting.push(line.start);
        }
    }
    all.extend(waiting.into_iter().map(|row| (row, None)));
    all
}

fn line_of(text: &str, at: usize) -> Line<'_> {
    Line::at(text, memchr::memrchr(b'\n', &text.as_bytes()[..at]).map_or(0, |end| end + 1))
}
