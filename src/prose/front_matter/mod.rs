//! YAML and TOML front matter. Only the top-level fields that are prose are looked at.

pub mod declarations;
mod yaml;

use toml::de::DeTable;

use super::{Builder, Kind, Style};
use crate::base::{Problem, Span};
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
    let is_data = first.text == opener.text || first.text.starts_with(['[', '{']) || is_field(first.text);
    let closer = rest.find(|line| line.indent == 0 && (line.text == opener.text || line.text == "..."))?;
    is_data.then_some((opener.next..closer.start, closer.next))
}

/// `key: value` or `key = value`.
fn is_field(line: &str) -> bool {
    let key = line.split_once([':', '=']).map_or("", |(key, _)| key.trim_end());
    !key.is_empty() && key.split(' ').count() <= 3
}

/// A text in one of the wanted fields.
pub struct FieldText {
    pub kind: Kind,
    /// In the source, without quotes.
    pub span: Span,
    pub style: Style,
}

/// A text as the parser of one language finds it.
struct Found {
    is_title: bool,
    /// In the front matter, without its quotes.
    span: Span,
    /// An alias repeats it, perhaps as a slug or a file's name.
    is_repeated: bool,
}

/// The texts of the `wanted` fields in order, and where the page goes on. A fault that hides some is reported.
pub fn fields(out: &mut Builder, wanted: &[String]) -> (Vec<FieldText>, usize) {
    let Some((content, end)) = front_matter_span(out.source) else { return (Vec::new(), 0) };
    let is_wanted = |key: &str| wanted.iter().any(|field| field.eq_ignore_ascii_case(key));
    let is_toml = out.source[..content.start].trim_end().ends_with('+');
    let text = &out.source[content.clone()];
    let (mut found, fault) = if is_toml { toml_texts(text, is_wanted) } else { yaml::texts(text, is_wanted) };
    if let Some(fault) = fault {
        let message = format!("the front matter is not checked from here on: {}", fault.message);
        out.problem(Problem::at(content.start + fault.offset.unwrap_or(0), message));
    }
    found.sort_by_key(|found| found.span.start);
    let texts = found.into_iter().filter(|found| !found.span.is_empty()).map(|found| {
        let span = content.start + found.span.start..content.start + found.span.end;
        let style = if found.is_repeated { Style::LOCKED } else { Style::empty() };
        FieldText { kind: if found.is_title { Kind::Title } else { Kind::Field }, span, style }
    });
    (texts.collect(), end)
}

/// Has `inline` write each of the `wanted` fields, and returns where the page goes on.
pub fn read(out: &mut Builder, wanted: &[String], inline: impl Fn(&mut Builder, Span)) -> usize {
    let (texts, end) = fields(out, wanted);
    for text in texts {
        out.open(text.kind);
        out.style = text.style;
        inline(out, text.span);
    }
    out.close();
    end
}

fn toml_texts(text: &str, is_wanted: impl Fn(&str) -> bool) -> (Vec<Found>, Option<Problem>) {
    let ((table, faults), mut found) = (DeTable::parse_recoverable(text), Vec::new());
    for (key, value) in table.get_ref().iter().filter(|(key, _)| is_wanted(key.get_ref())) {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        for item in items.iter().filter(|item| item.get_ref().is_str()) {
            let is_long = text[item.span()].starts_with(r#"""""#) || text[item.span()].starts_with("'''");
            let (is_title, quotes) = (key.get_ref().eq_ignore_ascii_case("title"), if is_long { 3 } else { 1 });
            let span = item.span().start + quotes..text.floor_char_boundary(item.span().end.saturating_sub(quotes));
            found.push(Found { is_title, span, is_repeated: false });
        }
    }
    (found, faults.first().map(Problem::from_toml))
}
