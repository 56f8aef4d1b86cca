//! YAML and TOML front matter. Only the top-level fields that are prose are looked at.

use saphyr_parser::{Event, ScalarStyle};
use toml::de::DeTable;

use crate::base::{Problem, Result, Span};
use crate::source::lines::{self, Line};
use crate::source::yaml;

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
    pub is_title: bool,
    /// In the source, without quotes.
    pub span: Span,
}

/// The texts of the `wanted` fields in `content`, and the fault that kept the parser from the rest.
pub fn fields(source: &str, content: Span, wanted: &[String]) -> (Vec<FieldText>, Option<Problem>) {
    let (text, mut found) = (&source[content.clone()], Vec::new());
    let is_wanted = |key: &str| wanted.iter().any(|field| field.eq_ignore_ascii_case(key));
    let mut add = |key: &str, span: Span, quotes: usize| {
        let span = content.start + span.start + quotes..content.start + span.end.saturating_sub(quotes);
        found.extend(
            (is_wanted(key) && !span.is_empty())
                .then(|| FieldText { is_title: key.eq_ignore_ascii_case("title"), span }),
        );
    };
    let is_toml = source[..content.start].trim_end().ends_with('+');
    let fault = if is_toml { toml_texts(text, &mut add) } else { yaml_texts(text, &mut add) }.err().map(|fault| {
        let message = format!("the front matter is not checked from here on: {}", fault.message);
        Problem::at(content.start + fault.offset.unwrap_or(0), message)
    });
    found.sort_by_key(|field| field.span.start);
    (found, fault)
}

/// Calls `add` with each top-level key, the span of its text or of each in its list, and the length of their quotes.
fn yaml_texts(text: &str, add: &mut impl FnMut(&str, Span, usize)) -> Result<()> {
    let (mut key, mut maps, mut lists) = (None, 0, 0);
    for event in yaml::events(text) {
        let (event, span) = event?;
        match event {
            Event::MappingStart(..) => maps += 1,
            Event::MappingEnd => maps -= 1,
            Event::SequenceStart(..) => lists += 1,
            Event::SequenceEnd => lists -= 1,
            Event::Scalar(name, ..) if key.is_none() && (maps, lists) == (1, 0) => {
                key = Some(name);
                continue;
            }
            Event::Scalar(_, style, ..) if maps == 1 => {
                let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
                add(key.as_deref().unwrap_or_default(), scalar_content(text, span, style), usize::from(is_quoted));
            }
            _ => {}
        }
        key.take_if(|_| (maps, lists) == (1, 0));
    }
    Ok(())
}

/// The parser's span takes in an anchor, a tag and the header of a block.
fn scalar_content(text: &str, span: Span, style: ScalarStyle) -> Span {
    let mut rest = &text[span.clone()];
    while rest.starts_with(['&', '!']) {
        rest = rest.trim_start_matches(|c: char| !c.is_whitespace()).trim_start();
    }
    if matches!(style, ScalarStyle::Literal | ScalarStyle::Folded) {
        rest = rest.split_once('\n').map_or("", |(_, body)| body);
    }
    span.end - rest.len()..span.end
}

fn toml_texts(text: &str, add: &mut impl FnMut(&str, Span, usize)) -> Result<()> {
    let (table, faults) = DeTable::parse_recoverable(text);
    for (key, value) in table.get_ref() {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        for item in items.iter().filter(|item| item.get_ref().is_str()) {
            let is_long = text[item.span()].starts_with(r#"""""#) || text[item.span()].starts_with("'''");
            add(key.get_ref(), item.span(), if is_long { 3 } else { 1 });
        }
    }
    faults.first().map_or(Ok(()), |fault| Err(Problem::from_toml(fault)))
}
