//! Recognising the lines that are block syntax.

use crate::source::lines::Line;

pub fn is_explicit_markup(text: &str) -> bool {
    text == ".." || text.starts_with(".. ") || text.starts_with("..\t") || text.starts_with("__ ")
}

pub fn is_adornment(text: &str) -> bool {
    let first = text.as_bytes().first().filter(|byte| byte.is_ascii_punctuation());
    text != "::" && text != ".." && first.is_some_and(|&first| text.bytes().all(|byte| byte == first))
}

/// The length of the bullet or enumerator that `text` starts with: `-`, `1.`, `#.`, `(a)`.
pub fn marker_length(text: &str) -> Option<usize> {
    let length = text.bytes().take(8).position(|byte| byte == b' ' || byte == b'\t').unwrap_or(text.len());
    let word = text.get(..length).filter(|word| word.len() < 8)?;
    let counter = word.strip_suffix(['.', ')']).map(|counter| counter.trim_start_matches('('));
    let is_enumerator = counter.is_some_and(|counter| match counter.as_bytes() {
        [single] => single.is_ascii_alphanumeric() || *single == b'#',
        digits => !digits.is_empty() && digits.iter().all(u8::is_ascii_digit),
    });
    (matches!(word, "-" | "*" | "+" | "•") || is_enumerator && length < text.len()).then_some(length)
}

/// The length of the options that open an item of an option list: `-f FILE, --file=FILE`.
pub fn options_length(text: &str) -> Option<usize> {
    text.starts_with(['-', '/', '+']).then_some(())?;
    let options = text.split("  ").next()?.split('\t').next()?;
    let is_option = |option: &str| {
        let (name, argument) = option.split_once([' ', '=']).unwrap_or((option, ""));
        let bare = name.strip_prefix("--").or(name.strip_prefix(['-', '/', '+']));
        bare.is_some_and(|bare| bare.starts_with(char::is_alphanumeric))
            && (!argument.contains([' ', '(']) || argument.starts_with('<') && argument.ends_with('>'))
    };
    options.split(", ").all(is_option).then_some(options.len())
}

/// The width of indentation. reST has a tab stop every eight columns.
pub fn width(indentation: &str) -> usize {
    indentation.bytes().fold(0, |width, byte| if byte == b'\t' { width + 8 - width % 8 } else { width + 1 })
}

/// Extensions add directives of both kinds, so the body of an unknown one is prose only if it reads as prose.
pub fn reads_as_sentence(line: &Line) -> bool {
    let is_words = line.text.split(' ').count() >= 4 && !line.text.contains(['=', '{', '}', ';', '>']);
    is_explicit_markup(line.text) || line.text.starts_with(char::is_uppercase) && is_words
}
