//! A TOML file that is being edited in memory. Its comments, order, encoding and line ends are kept.

use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use crate::base::{Problem, Result};
use crate::fix::Rewrite;
use crate::source::files::Files;
use crate::source::{decode, lines};

/// What `edit` makes of the file at `path`, which need not exist; `None` if it changes nothing. `read` must accept the
/// text, before and after.
pub fn edited(
    files: &Files,
    path: &Path,
    read: impl Fn(&str) -> Result<()>,
    edit: impl FnOnce(&mut DocumentMut) -> Result<()>,
) -> Result<Option<Rewrite>> {
    let refusal = |cause: &str| Problem::in_file(path, format!("{cause}; it was left as it was"));
    let before = if files.exists(path) { files.bytes(path)? } else { Vec::new() };
    let (text, _) = decode::decode(before.clone()).map_err(refusal)?;
    read(&text).map_err(|problem| problem.located(path, &text))?;
    let plain = text.replace("\r\n", "\n");
    let (opening, body) = plain.split_at(opening_comments(&plain));
    let mut document = parse(body).map_err(|problem| refusal(&problem.message))?;
    let untouched = document.to_string();
    edit(&mut document).map_err(|problem| refusal(&problem.message))?;
    let edited = document.to_string();
    if edited == untouched {
        return Ok(None);
    }
    let is_apart = opening.is_empty() || opening.ends_with("\n\n") || !body.is_empty();
    let gap = if is_apart { "" } else { &"\n\n"[usize::from(opening.ends_with('\n'))..] };
    let edited = with_line_ends_of(&text, &[opening, gap, &edited].concat());
    read(&edited).map_err(|problem| refusal(&format!("the change would break it: {}", problem.message)))?;
    let after = decode::encode_like(&before, &edited).map_err(refusal)?;
    Ok(Some(Rewrite { path: path.to_owned(), before, after, fixes: 0 }))
}

/// Where the comments that open the file end. toml_edit would write above them, or move them with the first table.
fn opening_comments(text: &str) -> usize {
    let opening = || lines::lines(text, 0..text.len()).take_while(|line| line.is_blank() || line.text.starts_with('#'));
    let end = opening().last().map_or(0, |line| line.next);
    // Those after the last blank line are about the first table.
    opening().filter(|line| line.is_blank() && end < text.len()).last().map_or(end, |line| line.next)
}

pub fn parse(text: &str) -> Result<DocumentMut> {
    text.parse().map_err(|error: toml_edit::TomlError| Problem::new(error.message()))
}

/// `addition` with the line ends that `text` has.
pub fn with_line_ends_of(text: &str, addition: &str) -> String {
    if text.contains("\r\n") { addition.replace('\n', "\r\n") } else { addition.to_owned() }
}

pub fn text<'a>(table: &'a dyn TableLike, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
}

pub fn list<'a>(table: &'a dyn TableLike, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    table.get(key).and_then(Item::as_array).into_iter().flatten().filter_map(Value::as_str)
}

/// A comment on the old value's line stays.
pub fn set(table: &mut dyn TableLike, key: &str, wanted: &str) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(value) if value.as_str() == Some(wanted) => {}
        Some(value) => {
            let decor = value.decor().clone();
            *value = wanted.into();
            *value.decor_mut() = decor;
        }
        None => _ = table.insert(key, toml_edit::value(wanted)),
    }
}

/// Adds `word` to the list `key` unless it is there: on a line of its own, if the list is laid out in lines.
pub fn push(table: &mut dyn TableLike, key: &str, word: &str) {
    if list(table, key).any(|listed| listed == word) {
        return;
    }
    let Some(array) = table.entry(key).or_insert(toml_edit::value(Array::new())).as_array_mut() else { return };
    // What follows the last item belongs to that item, unless a comma parts them.
    let last = array.iter_mut().last();
    let suffix = last.map(|last| {
        let suffix = raw(last.decor().suffix()).to_owned();
        last.decor_mut().set_suffix("");
        suffix
    });
    let end = suffix.unwrap_or_default() + raw(Some(array.trailing()));
    let indent = array.iter().filter_map(|item| Some(raw(item.decor().prefix()).rsplit_once('\n')?.1)).last();
    let (prefix, trailing) = match (end.rsplit_once('\n'), indent) {
        (Some((comments, margin)), _) => (format!("{comments}\n{}", indent.unwrap_or("    ")), format!("\n{margin}")),
        (None, Some(indent)) => (format!("\n{indent}"), end.clone()),
        (None, None) => (if array.is_empty() { "" } else { " " }.to_owned(), end.clone()),
    };
    array.push_formatted(Value::from(word).decorated(prefix, ""));
    array.set_trailing(trailing);
}

/// Takes `word` out of the list `key`. The comments around it stay.
pub fn remove(table: &mut dyn TableLike, key: &str, word: &str) {
    let Some(array) = table.get_mut(key).and_then(Item::as_array_mut) else { return };
    loop {
        let Some(at) = array.iter().position(|item| item.as_str() == Some(word)) else { return };
        let removed = array.remove(at);
        let around = [removed.decor().prefix(), removed.decor().suffix()].map(raw).concat();
        let comments = if around.contains('#') { around.trim_end() } else { "" };
        let joined = |next: &str| match next.contains('\n') {
            true => format!("{comments}{next}"),
            false if at == 0 || !comments.is_empty() => around.clone(),
            false => next.to_owned(),
        };
        match array.get_mut(at) {
            Some(next) => {
                let prefix = joined(raw(next.decor().prefix()));
                next.decor_mut().set_prefix(prefix);
            }
            None => array.set_trailing(joined(raw(Some(array.trailing())))),
        }
    }
}

pub fn raw(text: Option<&toml_edit::RawString>) -> &str {
    text.and_then(toml_edit::RawString::as_str).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str, change: fn(&mut dyn TableLike, &str, &str)) -> String {
        let mut document = parse(text).unwrap();
        change(document.as_table_mut(), "a", "x");
        document.to_string()
    }

    #[test]
    fn a_list_keeps_its_layout_and_each_comment_its_line() {
        for (before, after) in [
            ("", "a = [\"x\"]\n"),
            ("a = [] # none\n", "a = [\"x\"] # none\n"),
            ("a = [ 'b' ]\n", "a = [ 'b', \"x\" ]\n"),
            ("a = [\n  'b', # why\n]\n", "a = [\n  'b', # why\n  \"x\",\n]\n"),
            ("a = [\n  'b' # why\n]\n", "a = [\n  'b', # why\n  \"x\"\n]\n"),
            ("a = [\n    # none yet\n]\n", "a = [\n    # none yet\n    \"x\"\n]\n"),
        ] {
            assert_eq!(changed(before, push), after);
        }
    }

    #[test]
    fn removing_a_word_loses_no_comment() {
        for (before, after) in [
            ("a = ['x', 'b']\n", "a = ['b']\n"),
            ("a = ['b', 'x']\n", "a = ['b']\n"),
            ("a = [\n  'b', # why\n  'x',\n]\n", "a = [\n  'b', # why\n]\n"),
            ("a = [\n  # both\n  'x', 'b',\n]\n", "a = [\n  # both\n  'b',\n]\n"),
        ] {
            assert_eq!(changed(before, remove), after);
        }
    }
}
