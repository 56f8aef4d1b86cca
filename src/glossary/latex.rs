//! LaTeX's acronym packages: `glossaries`, `acronym` and `acro`.

use super::Contents;
use super::entry::Entry;
use super::field::Value;
use crate::base::{Problem, Span};
use crate::source::lines;

/// How far an argument may run. It keeps a file of unclosed braces cheap.
const LONGEST_ARGUMENT: usize = 8192;

pub fn read(text: &str) -> Contents {
    let mut contents = Contents::default();
    let mut at = 0;
    while let Some(found) = text[at..].find(['\\', '%']) {
        let start = at + found;
        if text[start..].starts_with('%') {
            at = lines::Line::at(text, start).next;
            continue;
        }
        let name = &text[start + 1..][..text[start + 1..].bytes().take_while(u8::is_ascii_alphabetic).count()];
        let mut arguments = Arguments { text, at: text.ceil_char_boundary(start + 1 + name.len().max(1)) };
        let parts = match name {
            "newacronym" | "newabbreviation" => Some(new_acronym(&mut arguments)),
            "acro" | "acrodef" | "newacro" => Some(acro(&mut arguments)),
            "DeclareAcronym" | "newglossaryentry" => Some(keyed(&mut arguments)),
            "longnewglossaryentry" => Some(long_entry(&mut arguments)),
            _ => None,
        };
        at = arguments.at;
        let Some(parts) = parts else { continue };
        let values =
            parts.map(|spans| spans.map(|span| span.map(|span| Value::new(text, span.clone(), &plain(&text[span])))));
        let entry = values.as_ref().and_then(|[name, long, description]| {
            let entry = Entry::new(name.as_ref()?.field(), description.as_ref().map(Value::field));
            Some(Entry { long: long.as_ref().map(Value::field), ..entry })
        });
        // `\acro{#1}{#2}` is the body of a macro.
        let is_template = entry.as_ref().is_some_and(|entry| entry.headwords[0].text.starts_with('#'));
        if !is_template && !entry.is_some_and(|entry| contents.add(entry)) {
            let message = format!("this `\\{name}` lacks an argument or a brace, so it was left out");
            contents.problems.push(Problem::at(start, message));
        }
    }
    contents
}

/// The name, the long form and the description.
type Parts = Option<[Option<Span>; 3]>;

/// `\newacronym[options]{key}{short}{long}`.
fn new_acronym(arguments: &mut Arguments) -> Parts {
    let options = arguments.next(b'[', b']');
    arguments.next(b'{', b'}')?;
    let (short, long) = (arguments.next(b'{', b'}')?, arguments.next(b'{', b'}')?);
    Some([Some(short), Some(long), options.and_then(|options| option(arguments.text, options, "description"))])
}

/// `\acro{key}[short]{long}`.
fn acro(arguments: &mut Arguments) -> Parts {
    let key = arguments.next(b'{', b'}')?;
    let short = arguments.next(b'[', b']').unwrap_or(key);
    Some([Some(short), Some(arguments.next(b'{', b'}')?), None])
}

/// `\DeclareAcronym{key}{short=…, long=…}` and `\newglossaryentry{key}{name=…, description=…}`.
fn keyed(arguments: &mut Arguments) -> Parts {
    let (key, options) = (arguments.next(b'{', b'}')?, arguments.next(b'{', b'}')?);
    let get = |name| option(arguments.text, options.clone(), name);
    Some([get("short").or_else(|| get("name")).or(Some(key)), get("long"), get("description")])
}

/// `\longnewglossaryentry{key}{name=…}{description}`.
fn long_entry(arguments: &mut Arguments) -> Parts {
    let [name, long, _] = keyed(arguments)?;
    Some([name, long, arguments.next(b'{', b'}')])
}

struct Arguments<'a> {
    text: &'a str,
    at: usize,
}

impl Arguments<'_> {
    /// The content of the next argument, if it opens with `open`.
    fn next(&mut self, open: u8, close: u8) -> Option<Span> {
        let mut rest = self.text[self.at..].trim_start();
        while let Some(comment) = rest.strip_prefix('%') {
            rest = comment.split_once('\n')?.1.trim_start();
        }
        let start = self.text.len() - rest.strip_prefix(char::from(open))?.len();
        let end = unbraced(self.text, start..self.text.len().min(start + LONGEST_ARGUMENT), close)?;
        self.at = end + 1;
        Some(start..end)
    }
}

/// The first `wanted` in `span` that is neither escaped nor inside braces.
fn unbraced(text: &str, span: Span, wanted: u8) -> Option<usize> {
    let (mut depth, mut is_escaped) = (0_usize, false);
    span.into_iter().find(|&at| {
        let byte = text.as_bytes()[at];
        let is_found = !is_escaped && depth == 0 && byte == wanted;
        match byte {
            b'{' if !is_escaped => depth += 1,
            b'}' if !is_escaped => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
        is_found
    })
}

/// The value of `name` in a list of `name=value` options.
fn option(text: &str, mut options: Span, name: &str) -> Option<Span> {
    while !options.is_empty() {
        let end = unbraced(text, options.clone(), b',').unwrap_or(options.end);
        if let Some((key, value)) = text[options.start..end].split_once('=')
            && key.trim_end().rsplit('\n').next().is_some_and(|key| key.trim() == name)
        {
            let value = lines::trim(text, end - value.len()..end);
            let braces = usize::from(text[value.clone()].starts_with('{') && text[value.clone()].ends_with('}'));
            return Some(value.start + braces..value.end - braces);
        }
        options.start = end + 1;
    }
    None
}

/// The text that LaTeX source prints, near enough: commands and braces go, escapes and accents are resolved.
fn plain(latex: &str) -> String {
    let mut text = String::new();
    let mut rest = latex.chars().peekable();
    while let Some(c) = rest.next() {
        match c {
            '{' | '}' | '$' => {}
            '~' => text.push(' '),
            '%' => _ = rest.find(|&c| c == '\n'),
            '\\' => match rest.next() {
                Some(accent @ ('\'' | '`' | '^' | '"' | '~')) => {
                    text.extend(rest.find(|&c| c != '{').map(|letter| accented(accent, letter)))
                }
                Some(first) if first.is_ascii_alphabetic() => {
                    let letters = std::iter::from_fn(|| rest.next_if(char::is_ascii_alphabetic));
                    match [first].into_iter().chain(letters).collect::<String>().as_str() {
                        "acroextra" | "label" | "index" | "cite" | "footnote" => skip_group(&mut rest),
                        "slash" => text.push('/'),
                        "ss" => text.push('ß'),
                        logo @ ("TeX" | "LaTeX") => text.push_str(logo),
                        _ => {}
                    }
                }
                Some(',' | '\\') => text.push(' '),
                Some('-') | None => {}
                Some(c) => text.push(c),
            },
            c => text.push(c),
        }
    }
    text
}

/// Skips an argument that is no part of the text around it.
fn skip_group(rest: &mut impl Iterator<Item = char>) {
    let mut depth = 0;
    rest.find(|&c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth <= 0
    });
}

fn accented(accent: char, letter: char) -> char {
    let row = match accent {
        '\'' => "áéíóúnÁÉÍÓÚN",
        '`' => "àèìòùnÀÈÌÒÙN",
        '^' => "âêîôûnÂÊÎÔÛN",
        '"' => "äëïöünÄËÏÖÜN",
        _ => "ãeiõuñÃEIÕUÑ",
    };
    "aeiounAEIOUN".find(letter).and_then(|index| row.chars().nth(index)).unwrap_or(letter)
}
