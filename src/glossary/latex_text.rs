//! The text that LaTeX source prints, near enough: commands and braces go, escapes and accents are resolved.

use foldhash::HashMap;

use super::words::WORDS;

/// How many macros one text may call, which ends those that call themselves.
const MOST_CALLS: usize = 32;

pub struct Printer<'a> {
    /// The text of each macro that the file defines.
    pub macros: HashMap<&'a str, &'a str>,
    /// The name of each entry, by its key.
    pub names: HashMap<&'a str, String>,
}

#[derive(Default)]
pub struct Printed {
    pub text: String,
    /// A command that prints something that cannot be known, so the text has a hole.
    pub unknown: Option<String>,
    calls: usize,
}

impl Printer<'_> {
    pub fn print(&self, latex: &str) -> Printed {
        let mut printed = Printed::default();
        self.print_to(latex, &mut printed);
        printed
    }

    fn print_to(&self, latex: &str, out: &mut Printed) {
        let mut rest = latex.chars();
        while let Some(c) = rest.next() {
            match c {
                '{' | '}' | '$' => {}
                '~' => out.text.push(' '),
                '%' => _ = rest.find(|&c| c == '\n'),
                '\\' if rest.as_str().starts_with(|c: char| c.is_ascii_alphabetic()) => {
                    let text = rest.as_str();
                    let (name, after) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
                    rest = self.command(name, after, out).chars();
                }
                '\\' => match rest.next() {
                    Some(accent @ ('\'' | '`' | '^' | '"' | '~')) => {
                        out.text.extend(rest.find(|&c| c != '{' && c != '\\').map(|letter| accented(accent, letter)))
                    }
                    Some(',' | '\\') => out.text.push(' '),
                    Some('-' | '/' | '@') | None => {}
                    Some(c) => out.text.push(c),
                },
                c => out.text.push(c),
            }
        }
    }

    /// Prints the command `name`, and returns what is left to print of the text `after` it.
    fn command<'t>(&self, name: &str, after: &'t str, out: &mut Printed) -> &'t str {
        let arguments = after.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(after, |(_, rest)| rest);
        let (first, later) = group(arguments).unwrap_or(("", after));
        if let Some(text) = self.macros.get(name).filter(|_| out.calls < MOST_CALLS) {
            out.calls += 1;
            self.print_to(text, out);
            return after;
        }
        if let Some((_, text)) = WORDS.latex_texts.iter().find(|(command, _)| *command == name) {
            out.text.push_str(text);
            return after;
        }
        match name {
            _ if WORDS.latex_hiding.has(name) => {}
            _ if WORDS.latex_references.has(&name.to_lowercase()) => {
                out.text.push_str(self.names.get(first).map_or(first, String::as_str));
            }
            _ => {
                let prints_own_text = first.is_empty() && !WORDS.latex_silent.has(name);
                out.unknown = out.unknown.take().or_else(|| prints_own_text.then(|| name.to_owned()));
                return if first.is_empty() { after } else { arguments };
            }
        }
        later
    }
}

/// The content of the braces that `text` starts with, and what follows them.
fn group(text: &str) -> Option<(&str, &str)> {
    let (inside, mut depth) = (text.strip_prefix('{')?, 1);
    let end = inside.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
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
