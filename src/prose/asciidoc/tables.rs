//! AsciiDoc tables. Rows are not marked, so they are counted off by the number of columns.

use crate::base::Span;
use crate::prose::Builder;
use crate::prose::lookahead::Lookahead;
use crate::source::lines;

pub fn read(out: &mut Builder, ahead: &Lookahead, body: Span, delimiter: u8, attributes: &str) {
    out.table();
    if delimiter != b'|' && delimiter != b'!' || attributes.contains("format=csv") {
        return separated(out, ahead, body, if delimiter == b':' { ':' } else { ',' });
    }
    let source = out.source;
    let bars: Vec<usize> = memchr::memchr_iter(delimiter, &source.as_bytes()[body.clone()])
        .map(|at| body.start + at)
        .filter(|&at| !source[..at].ends_with('\\'))
        .collect();
    let Some(&first) = bars.first() else { return };
    let first_line_end = lines::Line::at(source, first).next;
    let columns = column_count(attributes).unwrap_or_else(|| bars.partition_point(|&bar| bar < first_line_end));
    let mut column = 0;
    for (index, &bar) in bars.iter().enumerate() {
        let end = bars.get(index + 1).map_or(body.end, |&next| next - specifier(&source[bar + 1..next]).len());
        let specifier = specifier(&source[index.checked_sub(1).map_or(body.start, |last| bars[last] + 1)..bar]);
        if column >= columns {
            out.row();
            column = 0;
        }
        column += specifier
            .split_once('+')
            .and_then(|(span, _)| span.split('.').next()?.parse::<u8>().ok())
            .map_or(1, usize::from);
        out.cell(false);
        let content = lines::trim(source, bar + 1..end);
        if specifier.ends_with(['l', 'm']) {
            out.code_block(content);
        } else if source[content.clone()].contains('\n') {
            super::blocks(out, ahead, content, true);
        } else {
            super::inline::read(out, ahead, content);
        }
    }
    out.close();
}

fn separated(out: &mut Builder, ahead: &Lookahead, body: Span, separator: char) {
    for line in lines::lines(out.source, body).filter(|line| !line.is_blank()) {
        let mut start = line.at;
        for cell in line.text.split(separator) {
            out.cell(false);
            out.style = crate::prose::Style::RIGID;
            super::inline::read(out, ahead, start..start + cell.len());
            start += cell.len() + 1;
        }
        out.row();
    }
}

/// The specifier, such as `2+^a`, that `before` ends with and the next cell's bar follows.
fn specifier(before: &str) -> &str {
    let rest = before.strip_suffix(['a', 'd', 'e', 'h', 'l', 'm', 's']).unwrap_or(before);
    let rest = rest.trim_end_matches(|c: char| c.is_ascii_digit() || "+*.<^>".contains(c));
    let found = &before[rest.len()..];
    let starts_line = rest.is_empty() && before.len() < 8 && found.contains(['+', '*']) || rest.ends_with('\n');
    let is_marked = found.contains(['+', '*', '<', '^', '>']) || found == "a";
    if starts_line && !found.ends_with(|c: char| c.is_ascii_digit() || c == '.') || rest.ends_with(' ') && is_marked {
        found
    } else {
        ""
    }
}

/// The number of columns that `cols="1,2*"` or `cols=3` gives.
fn column_count(attributes: &str) -> Option<usize> {
    let value = attributes.split_once("cols=")?.1;
    let value = match value.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(['"', '\'']).next()?,
        None => value.split(',').next()?,
    };
    let repeats = |column: &str| column.split_once('*').and_then(|(count, _)| count.trim().parse::<u8>().ok());
    value
        .parse()
        .ok()
        .or_else(|| Some(value.split([',', ';']).map(|column| usize::from(repeats(column).unwrap_or(1))).sum()))
}
