//! Recognising the lines that are dialect syntax.

use crate::base::Span;
use crate::source::lines::{self, Line};

/// The line without the `>` marks of block quotes.
pub fn unquoted<'a>(line: &Line<'a>) -> Line<'a> {
    let mut rest = *line;
    while rest.text.starts_with('>') {
        rest = rest.after(1);
    }
    rest
}

/// The length of the list marker that `text` starts with.
pub fn list_marker_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let digits = bytes.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
    matches!(
        (digits, &bytes[digits..]),
        (0, [b'-' | b'*' | b'+', b' ' | b'\t', ..]) | (1.., [b'.' | b')', b' ' | b'\t', ..])
    )
    .then_some(digits + 1)
}

/// The line without the marks of the quotes and list items that it opens or continues.
#[inline]
pub fn content<'a>(line: &Line<'a>) -> Line<'a> {
    if line.text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) {
        return *line;
    }
    let mut rest = unquoted(line);
    while let Some(marker) = list_marker_length(rest.text) {
        rest = unquoted(&rest.after(marker));
    }
    rest
}

/// The short and the long form of MkDocs' `*[SHORT]: long form`, and where the page goes on. The long form may have the
/// next line to itself.
pub fn abbreviation_line(source: &str, line: &Line) -> Option<(Span, Span, usize)> {
    let rest = line.text.strip_prefix("*[")?;
    let close = rest.find("]:").into_iter().chain(rest.find("] :")).min()? + 2;
    let (own, next) = (line.after(close + 1).after(1), Line::at(source, line.next));
    let long = if own.is_blank() && !next.is_blank() && !next.text.starts_with("*[") { next } else { own };
    Some((line.at + 2..line.at + close, long.span(), long.next))
}

/// For the opener of a MkDocs admonition or tab, the span of its title, which may be empty.
pub fn admonition_title(line: &Line) -> Option<Span> {
    let rest = ["!!!", "???", "==="].iter().find_map(|mark| line.text.strip_prefix(mark))?;
    let rest = rest.trim_start_matches(['+', '!']).trim_start();
    let is_opener = rest.starts_with('"') || !line.text.starts_with('=') && rest.starts_with(char::is_alphabetic);
    is_opener.then(|| match (line.text.find('"'), line.text.rfind('"')) {
        (Some(open), Some(close)) if open < close => line.at + open + 1..line.at + close,
        _ => line.end()..line.end(),
    })
}

/// Whether the text between braces may name a MyST role: `ref`, `py:func`.
pub fn is_role_name(inner: &str) -> bool {
    !inner.is_empty() && inner.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_:+".contains(&byte))
}

/// MyST's `(label)=`.
pub fn is_target(text: &str) -> bool {
    text.starts_with('(') && text.ends_with(")=")
}

/// Whether the line opens an MDX `import` or `export`, and is not a sentence that starts with that word.
pub fn is_module_statement(text: &str) -> bool {
    if let Some(rest) = text.strip_prefix("import ") {
        return rest.starts_with(['{', '*', '"', '\'']) || rest.contains(" from '") || rest.contains(" from \"");
    }
    let starts = ["const ", "let ", "var ", "function ", "default ", "async ", "class ", "{", "* "];
    text.strip_prefix("export ").is_some_and(|rest| starts.iter().any(|start| rest.starts_with(start)))
}

/// The length of the statement that `rest` starts with. It ends at a blank line outside brackets.
pub fn module_statement_length(rest: &str) -> Result<usize, usize> {
    let mut depth = 0_isize;
    for line in lines::lines(rest, 0..rest.len()) {
        if line.is_blank() && depth <= 0 {
            return Ok(line.start);
        }
        for byte in line.text.bytes() {
            depth += isize::from(b"{([".contains(&byte)) - isize::from(b"})]".contains(&byte));
        }
    }
    if depth <= 0 { Ok(rest.len()) } else { Err(rest.len()) }
}

/// Whether the text between braces is an attribute list: `{#id}`, `{ .class }`, `{: width=3}`.
pub fn is_attribute_list(inner: &str) -> bool {
    let inner = inner.trim_start();
    let key = inner.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    inner.starts_with(['#', '.', ':']) || key > 0 && inner[key..].starts_with('=')
}

/// Whether the line is the one under a table's header: `|---|:-:|`.
pub fn is_delimiter_row(text: &str) -> bool {
    text.bytes().all(|byte| b"|-: \t".contains(&byte)) && text.contains('-') && text.contains('|')
}

/// The cells of a row that starts with a bar.
pub fn cells(row: &Line) -> Vec<Span> {
    let bars = row.text.match_indices('|').filter(|(at, _)| !row.text[..*at].ends_with('\\'));
    let ends: Vec<usize> =
        bars.map(|(at, _)| row.at + at).chain((!row.text.ends_with('|')).then_some(row.end())).collect();
    ends.windows(2).map(|pair| pair[0] + 1..pair[1]).collect()
}

/// The marks of the quotes that `line` opens or continues, as a blank line inside them would have them.
pub fn quote_marks(line: &Line) -> String {
    let marks = line.text[..content(line).at - line.at].chars().map(|mark| if mark == '>' { mark } else { ' ' });
    marks.collect()
}
