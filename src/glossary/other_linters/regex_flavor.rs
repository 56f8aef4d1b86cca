//! Other tools' regexes and replacements, in the syntax of ours.

use std::iter::Peekable;
use std::str::Chars;

use regex_syntax::hir::literal::Extractor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavor {
    /// Its word characters and digits are ASCII, so a word ends where Japanese begins.
    JavaScript,
    /// Vale's, and Go's own.
    DotNet,
}

const WORD: &str = "0-9A-Za-z_";

impl Flavor {
    pub fn regex(self, pattern: &str) -> String {
        let (mut ours, mut rest) = (String::new(), pattern.chars().peekable());
        while let Some(c) = rest.next() {
            match c {
                '\\' => ours.push_str(&self.escape(rest.next(), false, &mut rest)),
                '[' => self.class(&mut rest, &mut ours),
                '{' if !opens_count(rest.clone()) => ours.push_str(r"\{"),
                c => ours.push(c),
            }
        }
        ours
    }

    /// To us, brackets, `&&`, `~~` and `--` within a class are operators.
    fn class(self, rest: &mut Peekable<Chars>, ours: &mut String) {
        ours.push('[');
        ours.extend(rest.next_if_eq(&'^'));
        let mut follows_set = false;
        while let Some(c) = rest.next() {
            let is_after_set = std::mem::replace(&mut follows_set, c == '\\' && rest.peek().is_some_and(is_set));
            match c {
                '\\' => ours.push_str(&self.escape(rest.next(), true, rest)),
                '[' if self == Self::DotNet && rest.peek() == Some(&':') => {
                    ours.extend(['['].into_iter().chain(rest.take_while(|&c| c != ']')).chain([']']));
                }
                '-' if is_after_set || ours.ends_with('-') => ours.push_str(r"\-"),
                '[' | '&' | '~' => ours.extend(['\\', c]),
                ']' => return ours.push(c),
                c => ours.push(c),
            }
        }
    }

    fn escape(self, escaped: Option<char>, is_in_class: bool, rest: &mut Peekable<Chars>) -> String {
        let is_ascii = self == Self::JavaScript;
        match escaped {
            Some('w') if is_ascii => format!("[{WORD}]"),
            Some('W') if is_ascii => format!("[^{WORD}]"),
            Some('d') if is_ascii => "[0-9]".to_owned(),
            Some('D') if is_ascii => "[^0-9]".to_owned(),
            Some('b') if is_ascii && !is_in_class => {
                format!("(?:(?<![{WORD}])(?=[{WORD}])|(?<=[{WORD}])(?![{WORD}]))")
            }
            Some(c @ ('p' | 'P' | 'u' | 'x')) if rest.peek() == Some(&'{') => {
                format!("\\{c}{}}}", rest.take_while(|&c| c != '}').collect::<String>())
            }
            Some(c) if c.is_ascii_alphanumeric() => format!("\\{c}"),
            Some(c) => regex::escape(&c.to_string()),
            None => "\\".to_owned(),
        }
    }
}

fn is_set(escaped: &char) -> bool {
    "wWdDsS".contains(*escaped)
}

/// Whether a brace with `rest` after it says how often, as in `{2,3}`. Any other is just a brace.
fn opens_count(mut rest: Peekable<Chars>) -> bool {
    rest.peek().is_some_and(char::is_ascii_digit) && rest.find(|c| !c.is_ascii_digit() && *c != ',') == Some('}')
}

/// A replacement in which `$1base` is a group and then text.
pub fn replacement(theirs: &str) -> String {
    let (mut ours, mut rest) = (String::new(), theirs.chars().peekable());
    while let Some(c) = rest.next() {
        match (c, rest.peek()) {
            ('$', Some('0'..='9')) => ours.extend(['$', '{'].into_iter().chain(rest.next()).chain(['}'])),
            ('$', Some('&')) => ours.extend(rest.next().map(|_| "${0}")),
            ('$', Some('{')) => ours.push('$'),
            ('$', Some('$')) => ours.extend(rest.next().map(|_| "$$")),
            ('$', _) => ours.push_str("$$"),
            (c, _) => ours.push(c),
        }
    }
    ours
}

/// The regex and whether it ignores case, if `text` is written as `/regex/flags`.
pub fn slashed(text: &str) -> Option<(&str, bool)> {
    let (pattern, flags) = text.strip_prefix('/')?.rsplit_once('/')?;
    (!pattern.is_empty() && flags.chars().all(|flag| "gimsuy".contains(flag))).then_some((pattern, flags.contains('i')))
}

pub fn is_plain(pattern: &str) -> bool {
    !pattern.contains(['\\', '[', '(', ')', '|', '?', '*', '+', '^', '$', '{', '.'])
}

/// Every string that `pattern` is meant to match, shortest first, if they are few.
pub fn spellings(pattern: &str) -> Option<Vec<String>> {
    // People write `Node.js` and `C++` as they are.
    if !pattern.contains(['\\', '[', '(', '|', '?', '*', '^', '$', '{']) && !pattern.contains(".+") {
        return Some(vec![pattern.to_owned()]).filter(|_| !pattern.is_empty());
    }
    let pattern = pattern.replace("\\.", ".").replace(".*", "\0*").replace(".+", "\0+").replace('.', "\\.");
    let pattern = pattern.replace("\\b", "").replace("\\s", " ");
    let literals = Extractor::new().limit_total(64).extract(&regex_syntax::parse(&pattern).ok()?);
    let strings = literals.literals().filter(|_| literals.is_exact())?.iter();
    let mut strings: Vec<String> =
        strings.map(|literal| String::from_utf8_lossy(literal.as_bytes()).into_owned()).collect();
    strings.sort_by_key(String::len);
    (!strings.is_empty() && strings.iter().all(|string| !string.is_empty())).then_some(strings)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(flavor: Flavor, pattern: &str, text: &str) -> bool {
        fancy_regex::Regex::new(&flavor.regex(pattern)).unwrap().is_match(text).unwrap()
    }

    #[test]
    fn what_is_an_operator_only_to_us_is_text() {
        for (pattern, text) in [(r"{{.*?}}", "{{a}}"), (r"[[&&]{2}", "[&"), (r"\<a\>", "<a>"), (r"^[\w-.]+$", "a-.")] {
            assert!(finds(Flavor::JavaScript, pattern, text) && finds(Flavor::DotNet, pattern, text), "{pattern}");
        }
        assert!(finds(Flavor::DotNet, r"[[:upper:]]\p{Ll}", "Ab"));
    }

    #[test]
    fn to_javascript_a_word_ends_where_japanese_begins() {
        assert!(finds(Flavor::JavaScript, r"\bquay\b", "このquayでは"));
        assert!(!finds(Flavor::DotNet, r"\bquay\b", "このquayでは"));
    }

    #[test]
    fn a_group_ends_with_its_digit() {
        assert_eq!(replacement("$1base64 $& US$ $$"), "${1}base64 ${0} US$$ $$");
    }
}
