//! LaTeX's acronym packages: `glossaries`, `acronym` and `acro`.

use foldhash::HashMap;

use super::Contents;
use super::entry::Entry;
use super::field::Value;
use super::latex_text::Printer;
use crate::base::{Problem, Span};
use crate::source::lines;

/// How far an argument may run. It keeps a file of unclosed braces cheap.
const LONGEST_ARGUMENT: usize = 8192;

pub fn read(text: &str) -> Contents {
    let (commands, macros) = commands(text);
    let mut printer = Printer { macros, names: HashMap::default() };
    let name_of = |parts: &Parts| Some((&text[parts.key.clone()], printer.print(&text[parts.name.clone()]).text));
    printer.names = commands.iter().filter_map(|(.., parts)| name_of(parts.as_ref()?)).collect();
    let mut contents = Contents::default();
    for (start, command, parts) in commands {
        // `\acro{#1}{#2}` is the body of a macro.
        if parts.as_ref().is_some_and(|parts| text[parts.name.clone()].starts_with('#')) {
            continue;
        }
        let problem = parts.map_or(Err("lacks an argument or a brace, so it was left out".to_owned()), |parts| {
            add(text, &parts, &printer, &mut contents)
        });
        contents.problems.extend(problem.err().map(|cause| Problem::at(start, format!("this `\\{command}` {cause}"))));
    }
    contents
}

fn add(text: &str, parts: &Parts, printer: &Printer, contents: &mut Contents) -> Result<(), String> {
    let print = |span: &Span| {
        let printed = printer.print(&text[span.clone()]);
        (Value::new(text, span.clone(), &printed.text), printed)
    };
    let ((name, of_name), long) = (print(&parts.name), parts.long.as_ref().map(print));
    if let Some(unknown) = of_name.unknown {
        return Err(format!("has `\\{unknown}` in its name, which is not defined here, so it was left out"));
    }
    let description = parts.description.as_ref().map(|span| print(span).0);
    let unknown = long.as_ref().and_then(|(_, printed)| printed.unknown.clone());
    let entry = Entry {
        long: long.as_ref().filter(|_| unknown.is_none()).map(|(long, _)| long.field()),
        ..Entry::new(name.field(), description.as_ref().map(Value::field))
    };
    match (contents.add(entry), unknown) {
        (false, _) => Err("has no name, so it was left out".to_owned()),
        (_, Some(unknown)) => {
            Err(format!("has `\\{unknown}` in its long form, which is not defined here, so that was left out"))
        }
        _ => Ok(()),
    }
}

/// A command that makes an entry, with where it starts.
type Command<'a> = (usize, &'a str, Option<Parts>);

/// Those commands, and the text of each macro that takes no argument.
fn commands(text: &str) -> (Vec<Command<'_>>, HashMap<&str, &str>) {
    let (mut commands, mut macros) = (Vec::new(), HashMap::default());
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
            "newcommand" | "renewcommand" | "providecommand" | "def" => {
                macros.extend(new_macro(&mut Arguments { ..arguments }));
                None
            }
            _ => None,
        };
        at = arguments.at;
        commands.extend(parts.map(|parts| (start, name, parts)));
    }
    (commands, macros)
}

struct Parts {
    key: Span,
    name: Span,
    long: Option<Span>,
    description: Option<Span>,
}

/// `\newcommand{\name}{text}` and `\def\name{text}`.
fn new_macro<'a>(arguments: &mut Arguments<'a>) -> Option<(&'a str, &'a str)> {
    let text = arguments.text;
    let rest = text[arguments.at..].trim_start_matches(['*', '{']).strip_prefix('\\')?;
    let (name, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    arguments.at = text.len() - rest.strip_prefix('}').unwrap_or(rest).len();
    Some((name, &text[arguments.next(b'{', b'}')?]))
}

/// `\newacronym[options]{key}{short}{long}`.
fn new_acronym(arguments: &mut Arguments) -> Option<Parts> {
    let options = arguments.next(b'[', b']');
    let key = arguments.next(b'{', b'}')?;
    let (short, long) = (arguments.next(b'{', b'}')?, arguments.next(b'{', b'}')?);
    let description = options.and_then(|options| option(arguments.text, options, "description"));
    Some(Parts { key, name: short, long: Some(long), description })
}

/// `\acro{key}[short]{long}`.
fn acro(arguments: &mut Arguments) -> Option<Parts> {
    let key = arguments.next(b'{', b'}')?;
    let short = arguments.next(b'[', b']').unwrap_or(key.clone());
    Some(Parts { key, name: short, long: Some(arguments.next(b'{', b'}')?), description: None })
}

/// `\DeclareAcronym{key}{short=…, long=…}` and `\newglossaryentry{key}{name=…, description=…}`.
fn keyed(arguments: &mut Arguments) -> Option<Parts> {
    let (key, options) = (arguments.next(b'{', b'}')?, arguments.next(b'{', b'}')?);
    let get = |name| option(arguments.text, options.clone(), name);
    let name = get("short").or_else(|| get("name")).unwrap_or(key.clone());
    Some(Parts { key, name, long: get("long"), description: get("description") })
}

/// `\longnewglossaryentry{key}{name=…}{description}`.
fn long_entry(arguments: &mut Arguments) -> Option<Parts> {
    let parts = keyed(arguments)?;
    Some(Parts { description: arguments.next(b'{', b'}'), ..parts })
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
