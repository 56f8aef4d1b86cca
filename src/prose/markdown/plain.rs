//! Runs of lines with no dialect syntax, which go into the draft in one piece. Most lines are such.

use super::inline::SPECIAL;
use crate::source::scan;

pub struct Run {
    pub end: usize,
    pub after_last_blank: Option<usize>,
}

/// The run that starts with the line at `from`. It holds no line that is indented over `max_indent`, and no blank line
/// at its start or after an empty one.
pub fn run(source: &[u8], from: usize, max_indent: usize) -> Run {
    let mut run = Run { end: from, after_last_blank: None };
    loop {
        let indent = source[run.end..].iter().take_while(|&&byte| byte == b' ').count();
        let first = run.end + indent;
        if source.get(first) == Some(&b'\n') && run.end > from && !source[..run.end].ends_with(b"\n\n") {
            run = Run { end: first + 1, after_last_blank: Some(first + 1) };
        } else if indent <= max_indent
            && starts_plainly(&source[first..])
            && let Some(next) = after_line(source, first)
        {
            run.end = next;
        } else {
            return run;
        }
    }
}

/// Whether `line` opens no block of a dialect and no fence, even in a list item.
#[inline]
fn starts_plainly(line: &[u8]) -> bool {
    match line {
        [b'i', b'm', b'p', b'o', b'r', b't', b' ', ..] | [b'e', b'x', b'p', b'o', b'r', b't', b' ', ..] => false,
        [b'a'..=b'z' | b'A'..=b'Z' | b'#' | b'|' | b'`' | b'"' | b'_' | 128.., ..] => true,
        [b'*', b'[', ..] | [b'-', b'-', ..] | [b'[', b'^' | b'/' | b'c' | b'T', ..] => false,
        [b'[', ..] => true,
        [b'-' | b'*' | b'0'..=b'9', ..] => line
            .iter()
            .find(|byte| !matches!(byte, b' ' | b'-' | b'*' | b'+' | b'.' | b')' | b'0'..=b'9'))
            .is_some_and(|byte| !matches!(byte, ..b' ' | b'~' | b':' | b'/' | b'>')),
        _ => false,
    }
}

/// Where the next line begins, if this one has no syntax from `at` on but for code spans in single backticks.
#[inline]
fn after_line(source: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at = scan::first(source, at..source.len(), |bytes| scan::is(bytes, SPECIAL) | scan::is(bytes, b"\n"));
        match source[at..] {
            [b'\n', ..] => return Some(at + 1),
            [b'`', next, ..] if next != b'`' => {
                at = scan::first(source, at + 1..source.len(), |bytes| scan::is(bytes, b"\n`"));
                matches!(source[at..], [b'`', next, ..] if next != b'`').then_some(())?;
            }
            [mark @ (b'[' | b'+'), next, ..] if next != mark => {}
            _ => return None,
        }
        at += 1;
    }
}
