//! YAML and TOML front matter. Only the top-level fields that are prose are looked at.

use crate::base::Span;
use crate::source::lines::{self, Line};

/// The front matter's content, and where the page goes on after it.
pub fn front_matter_span(source: &str) -> Option<(Span, usize)> {
    if !source.trim_ascii_start().starts_with(['-', '+']) {
        return None;
    }
    let mut rest = lines::lines(source, 0..source.len()).skip_while(Line::is_blank);
    let opener = rest.next().filter(|line| matches!(line.text, "---" | "+++"))?;
    // A page may also open with a rule, and have another further down.
    let first = rest.clone().find(|line| !line.is_blank() && !line.text.starts_with('#'))?;
    let is_data = first.text == opener.text || first.text.starts_with(['[', '{']) || key_of(&first).is_some();
    let closer = rest.find(|line| line.indent == 0 && (line.text == opener.text || line.text == "..."))?;
    is_data.then_some((opener.next..closer.start, closer.next))
}

/// The key of a `key: value` or `key = value` line, and the rest of the line.
fn key_of<'a>(line: &Line<'a>) -> Option<(&'a str, Line<'a>)> {
    let end = line.text.find([':', '='])?;
    let key = line.text[..end].trim_end().trim_matches(['"', '\'']);
    (!key.is_empty() && key.split(' ').count() <= 3).then(|| (key, line.after(end + 1)))
}

/// Each of the `wanted` fields with the lines of its value, without quotes or a comment.
pub fn fields<'a>(source: &'a str, content: Span, wanted: &[String]) -> Vec<(&'a str, Vec<Span>)> {
    let mut found = Vec::new();
    let mut rest = lines::lines(source, content).peekable();
    while let Some(line) = rest.next() {
        if line.indent == 0 && line.text.starts_with('[') {
            break;
        }
        let is_wanted = |(key, _): &(&str, Line)| wanted.iter().any(|field| field.eq_ignore_ascii_case(key));
        let Some((key, value)) = key_of(&line).filter(|_| line.indent == 0).filter(is_wanted) else { continue };
        let is_block = value.text.starts_with(['>', '|']);
        let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| value.text.starts_with(quote));
        let mut parts = if is_block { Vec::new() } else { vec![value.after(quote.map_or(0, str::len))] };
        let is_open = |parts: &[Line]| {
            quote.is_some_and(|quote| quote.len() == 3 && !parts.last().is_some_and(|last| last.text.contains(quote)))
        };
        while let Some(more) = rest.next_if(|more| more.indent > 0 || more.is_blank() || is_open(&parts)) {
            parts.push(more);
        }
        parts.retain(|part| !part.is_blank());
        let mut spans: Vec<Span> = parts.iter().map(Line::span).collect();
        if let (Some(span), Some(last)) = (spans.last_mut(), parts.last()) {
            let cut = quote.map_or_else(|| last.text.find(" #").filter(|_| !is_block), |quote| last.text.rfind(quote));
            span.end = cut.map_or(span.end, |cut| span.start + cut);
        }
        found.push((key, spans));
    }
    found
}
